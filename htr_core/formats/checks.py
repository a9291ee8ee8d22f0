"""What every reader checks, and how it names the place of a fault."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from htr_core.documents import Document, Span
from htr_core.errors import InputError, OnError
from htr_core.formats.report import Notice

UNSTATED_SCORE = 1.0
"""Marks a prediction whose file gives no probability."""
SHOWN = 60
"""How much of a text a message quotes."""

_BLANKS = r"\s\x00-\x1f\ufeff\ufffe\uffff"
_INVISIBLE = re.compile(f"[{_BLANKS}]+")
VISIBLE = re.compile(f"[^{_BLANKS}]")
Model = TypeVar("Model", bound=BaseModel)


@dataclass(frozen=True)
class Faults:
    """Words the faults of one file."""

    name: str
    on_error: OnError

    def error(self, line: int | None, cause: object) -> InputError:
        return InputError(f"{self._place(line)}: {cause}")

    def warn(self, line: int | None, cause: str) -> None:
        self.on_error(Notice(f"{self._place(line)}: {cause}"))

    def _place(self, line: int | None) -> str:
        return f"{self.name}, line {line}" if line else self.name


def checked(model: type[Model], record: object) -> Model:
    """The error gives the path to the first fault, and names no file."""
    try:
        return model.model_validate(record)
    except ValidationError as error:
        raise InputError(_explain(error)) from None


def checked_document(**fields: Any) -> Document:
    """A document with text, and with every span inside it."""
    document = checked(Document, fields)
    if not document.text.strip():
        raise InputError("the text is empty. Fill it in or remove the document.")
    return document


def squeezed(text: str) -> str:
    """What is compared of a quotation. Tools respace it, and XML cannot hold every character."""
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def check_quote(text: str, span: Span, quoted: str | None) -> Span:
    """Return the span, if it lies in the text and selects what the file quotes."""
    start, end = span
    if not 0 <= start < end <= len(text):
        raise InputError(
            f"[{start}, {end}] is empty or lies outside the text, which has {len(text):,} "
            "characters. Correct the offsets."
        )
    if quoted is not None and squeezed(quoted) != squeezed(text[start:end]):
        raise mismatch(f"[{start}, {end}]", quoted, text[start:end])
    return span


def mismatch(offsets: str, quoted: str, found: str) -> InputError:
    return InputError(
        f"{offsets} should be {quoted[:SHOWN]!r}, but the text has {found[:SHOWN]!r} there. "
        "Correct the offsets, or restore the text that was annotated."
    )


def _explain(error: ValidationError) -> str:
    fault = error.errors()[0]
    if fault["type"] == "value_error":
        return f"{fault['ctx']['error']}."
    steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in fault["loc"])
    place = "".join(steps).removeprefix(".") or "the record"
    if fault["type"] == "missing":
        return f"{place} is missing. Add it."
    if fault["type"] in ("tuple_type", "too_long"):
        return f"{place} should be a pair of offsets, such as [7, 14]."
    if fault["type"] == "model_type":
        return f"{place} should be an object with keys and values."
    return f"{place}: {fault['msg']}."
