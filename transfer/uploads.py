"""Uploaded files, read once for each choice of options, and the inputs for those options."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from htr_core.errors import InputError
from htr_core.formats import Columns, Notice, Reading
from htr_core.formats.recognition import TITLES
from htr_core.formats.sources.columns import ColumnError, Layout
from htr_core.formats.sources.dates import DateOrder
from htr_core.formats.sources.spool import Spool

_KEPT = "import-read"
_ORDERS: dict[DateOrder, str] = {"dmy": "Day first", "mdy": "Month first"}
_ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be", "cp1252", "cp1250", "cp1251", "mac-roman")


@dataclass(frozen=True)
class Read:
    documents: Spool
    faults: list[InputError]
    formats: Counter[str]
    layout: Layout | None

    @property
    def problems(self) -> list[str]:
        return [_for_page(each) for each in self.faults if not isinstance(each, Notice)]

    @property
    def notices(self) -> list[str]:
        return [_for_page(each) for each in self.faults if isinstance(each, Notice)]

    @property
    def headings(self) -> list[str]:
        """Of the first table that lacks a text column, or else of the first."""
        asked = (each.headings for each in self.faults if isinstance(each, ColumnError))
        return next(asked, self.layout.headings if self.layout else [])


def read(files: Sequence[UploadedFile]) -> Read:
    """By the choices that `choose_columns` and `choose_format` drew in the last run."""
    chosen = st.session_state.get
    columns = Columns(*(chosen(_key(files, name)) for name in ("text", "id", "date", "order")))
    options = (chosen(_key(files, "format")), chosen(_key(files, "encoding")), columns)
    stamp = (_key(files, ""), options)
    if chosen(_KEPT, (None,))[0] != stamp:
        faults: list[InputError] = []
        reading = Reading(faults.append, *options)
        with st.spinner("Reading the files"):
            documents = Spool(reading.of_files(_by_name(files)))
        found = Read(documents, faults, reading.formats_met, reading.first_layout)
        st.session_state[_KEPT] = stamp, found
    kept: Read = st.session_state[_KEPT][1]
    return kept


def forget() -> None:
    st.session_state.pop(_KEPT, None)


def choose_columns(files: Sequence[UploadedFile], found: Read) -> None:
    layout = found.layout
    *places, last = st.columns(4, gap="small")
    used = (layout.text, layout.id, layout.date) if layout else (None, None, None)
    for place, name, heading in zip(places, ("text", "id", "date"), used, strict=True):
        place.selectbox(
            f"{name.capitalize()} column",
            found.headings if name == "text" else [*found.headings, ""],
            index=None,
            placeholder=heading or ("Choose one" if name == "text" else "None"),
            format_func=lambda each: each or "None",
            key=_key(files, name),
        )
    if layout and layout.date and not layout.is_native:
        last.selectbox(
            "Dates like 01/02/2024",
            _ORDERS,
            index=None,
            placeholder=_ORDERS[layout.date_order] if layout.date_order else "Keep as typed",
            format_func=_ORDERS.__getitem__,
            key=_key(files, "order"),
        )


def choose_format(files: Sequence[UploadedFile]) -> None:
    st.selectbox(
        "Format",
        TITLES,
        index=None,
        placeholder="Recognised",
        format_func=TITLES.__getitem__,
        key=_key(files, "format"),
    )
    st.selectbox(
        "Text encoding",
        _ENCODINGS,
        index=None,
        placeholder="Recognised",
        accept_new_options=True,
        key=_key(files, "encoding"),
    )


def _for_page(fault: InputError) -> str:
    """Without the name of the command's option, since the page has an input for it."""
    return re.sub(r" \(--[a-z -]+\)", "", str(fault))


def _key(files: Sequence[UploadedFile], name: str) -> str:
    """Other files start with no choices."""
    return f"import-{hash(tuple(each.file_id for each in files))}-{name}"


def _by_name(files: Sequence[UploadedFile]) -> dict[str, bytes]:
    """Files from several folders may share a name."""
    uses: Counter[str] = Counter()
    contents = {}
    for file in files:
        uses[file.name] += 1
        folder = f"upload {uses[file.name]}/" if uses[file.name] > 1 else ""
        contents[folder + file.name] = file.getvalue()
    return contents
