"""Choosing the projects and files to compare."""

from collections import defaultdict
from pathlib import PurePath

import streamlit as st

from corpora.requests import MOST_CORPORA, REPORT, Request, Source
from db import comparisons, uploaded_corpora
from db.projects import MAX_NAME_LENGTH
from htr_core import Document
from htr_core.corpora.parts import read_in_parts
from htr_core.errors import InputError
from htr_core.formats import EmptyError, Notice, Reading
from server import page


def choose(current: page.Current, offered: dict[Source, str], last: Request | None) -> None:
    key = f"corpora-chosen-{current.project.id}"
    first = last.sources.values() if last else [Source("project", current.project.id)]
    st.session_state[key] = [each for each in st.session_state.get(key, first) if each in offered]
    with st.container(horizontal=True, vertical_alignment="bottom"):
        chosen = st.multiselect(
            "Projects and files to compare",
            offered,
            format_func=offered.__getitem__,
            max_selections=MOST_CORPORA,
            placeholder="Choose one or more",
            key=key,
        )
        with st.popover("Add files"):
            _files(current, offered, key)
        request = Request(sources={offered[each]: each for each in chosen}).model_dump()
        arguments = (current.database, current.layer, REPORT, request)
        st.button(
            "Compare", type="primary", disabled=not chosen, on_click=comparisons.ask, args=arguments
        )
    if problems := st.session_state.get("corpora-problems"):
        st.warning(page.bullets(problems))
        st.button(
            "Dismiss", type="tertiary", on_click=st.session_state.pop, args=("corpora-problems",)
        )


def _files(current: page.Current, offered: dict[Source, str], chosen_key: str) -> None:
    with st.form("corpora-files", clear_on_submit=True, border=False):
        st.file_uploader(
            "Files in any format that HTR imports, or zip archives",
            accept_multiple_files=True,
            key="corpora-uploads",
        )
        st.text_input(
            "Name, to make one corpus of them all",
            max_chars=MAX_NAME_LENGTH,
            placeholder="Without one, each file is a corpus",
            help="Files named like train.conll and test.conll become that corpus's parts.",
            key="corpora-name",
        )
        st.form_submit_button("Add", type="primary", on_click=_add, args=(current, chosen_key))
    for source, name in offered.items():
        if source.kind == "files":
            st.button(
                f"Remove {page.plain(name)}",
                key=f"corpora-remove-{source.id}",
                type="tertiary",
                on_click=uploaded_corpora.remove,
                args=(current.database, current.layer, source.id),
            )


def _add(current: page.Current, chosen_key: str) -> None:
    given = " ".join(st.session_state["corpora-name"].split())
    problems: list[str] = []
    st.session_state["corpora-problems"] = problems
    groups: defaultdict[str, dict[str, bytes]] = defaultdict(dict)
    for file in st.session_state["corpora-uploads"] or ():
        # By stem, since brat and ACE keep a text and its annotations in two files.
        name = given or PurePath(file.name).stem.removesuffix(".apf")[:MAX_NAME_LENGTH]
        if file.name in groups[name]:
            problems.append(f"Two files are named {file.name}. Add the second by itself.")
        groups[name].setdefault(file.name, file.getvalue())
    if not groups:
        problems.append("Choose one or more files first.")
    elif len(groups) > MOST_CORPORA:
        problems.append(
            f"At most {MOST_CORPORA} corpora are compared. Name these to make them one."
        )
        return
    for name, files in groups.items():
        if (documents := _read(files, problems)) is not None:
            added = uploaded_corpora.add(current.database, current.layer, name, documents)
            chosen = [*st.session_state[chosen_key], Source("files", added)]
            st.session_state[chosen_key] = chosen[-MOST_CORPORA:]


def _read(files: dict[str, bytes], problems: list[str]) -> list[Document] | None:
    """None if nothing could be read. Empty files make an empty corpus."""
    faults: list[InputError] = []
    reading = Reading(faults.append)
    found = read_in_parts(list(files), lambda names: reading.of_files({n: files[n] for n in names}))
    documents = list(found)
    problems += map(str, faults)
    is_unreadable = any(not isinstance(fault, EmptyError | Notice) for fault in faults)
    return None if is_unreadable and not documents else documents
