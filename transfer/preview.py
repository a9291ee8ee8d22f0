"""What uploaded files hold, and the choices to make before they are imported."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

import streamlit as st
from streamlit.delta_generator import DeltaGenerator
from streamlit.runtime.uploaded_file_manager import UploadedFile

from db import ontologies, projects
from db.importing import CLASH, Treatment
from db.people import Right
from htr_core import Document
from htr_core.formats.recognition import TITLES
from htr_core.formats.sources.spool import Spool
from htr_core.wording import count
from server import page
from transfer import adding, importing, label_mapping, uploads
from transfer.importing import Survey

_SHOWN = 5
_OPENING = 300
_SURVEY = "import-survey"
_TREATMENTS: dict[Treatment, str] = {
    "finished": "Finished work",
    "draft": "Work in progress",
    "suggestions": "Suggestions",
}


def show(current: page.Current, files: Sequence[UploadedFile]) -> None:
    read = uploads.read(files)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.subheader("Preview", anchor=False)
        with st.popover("Format and encoding", type="tertiary"):
            uploads.choose_format(files)
        st.button("Cancel", on_click=_end, args=(current, None))
        is_wanted = st.button("Import files", type="primary", disabled=not read.documents)
    summary = st.container()
    found = _survey(current, read.documents)
    if read.headings:
        uploads.choose_columns(files, read)
    _show_documents(read.documents)

    annotator, treatment = None, None
    if found.annotations or found.predictions:
        annotator, treatment = _choose_work(current, found)
    ontology = ontologies.latest(current.database, current.project.id).ontology
    renames = label_mapping.choose(found.census, ontology)
    with summary:
        if is_wanted:
            bar, layer = st.progress(0.0, "Importing"), current.layer
            if annotator:
                layer = projects.layer_named(current.database, current.project.id, annotator)
            outcome = importing.carry_out(
                current.database,
                layer,
                importing.survey(current.database, layer, read.documents),
                treatment,
                renames,
                partial(_advance, bar),
            )
            outcome.report.problems[:0] = read.problems
            outcome.notices.extend(read.notices)
            _end(current, outcome)
            st.rerun()
        _summarise(read, found, label_mapping.count_unknown(found.census, ontology))


def _advance(bar: DeltaGenerator, done: int, total: int) -> None:
    bar.progress(done / total, f"Importing: {done:,} of {total:,}")


def _end(current: page.Current, outcome: importing.Outcome | None) -> None:
    uploads.forget()
    st.session_state.pop(_SURVEY, None)
    adding.start_afresh(current, outcome)


def _survey(current: page.Current, documents: Spool) -> Survey:
    kept: Survey | None = st.session_state.get(_SURVEY)
    if not kept or kept.documents is not documents:
        kept = importing.survey(current.database, current.layer, documents)
        st.session_state[_SURVEY] = kept
    return kept


def _summarise(read: uploads.Read, found: Survey, unknown_labels: int) -> None:
    contents = [f"**{count(len(read.documents), 'document')}**"]
    if found.annotations:
        contents.append(count(found.annotations, "annotated event"))
    if found.predictions:
        contents.append(count(found.predictions, "predicted event"))
    if unknown_labels:
        contents.append(f":orange[{count(unknown_labels, 'unknown label')}]")
    if found.known:
        contents.append(f"{found.known:,} in the project already")
    kinds = ", ".join(f"{TITLES[name]} ({count(n, 'file')})" for name, n in read.formats.items())
    st.markdown(f"{' · '.join(contents)} &nbsp; :gray[{kinds}]")
    problems = read.problems + [f"{name}: {CLASH}" for name in found.clashes]
    if problems:
        with st.container(height=150 if len(problems) > 3 else "content", border=False):
            st.warning(f"**Will not be imported: {len(problems):,}**\n{page.bullets(problems)}")
    if notices := read.notices:
        with st.container(height=120 if len(notices) > 3 else "content", border=False):
            st.info(page.bullets(notices))


def _show_documents(documents: Spool) -> None:
    if rows := list(map(_row, islice(documents, _SHOWN))):
        used = [name for name in rows[0] if any(row[name] for row in rows)]
        st.table([{name: page.plain(row[name]) for name in used} for row in rows], hide_index=True)


def _row(document: Document) -> dict[str, str]:
    events = (f"{document.quote(each.trigger)} ({each.type})" for each in document.events[:3])
    return {
        "Id": _cut(document.id, 40),
        "Date": _cut(document.date or "", 30),
        "Text": _cut(document.text[:_OPENING], 110),
        "Events": _cut(", ".join(events), 60),
        "Metadata": _cut(", ".join(document.meta), 40),
    }


def _cut(text: str, length: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= length else text[: length - 1] + "…"


def _choose_work(current: page.Current, found: Survey) -> tuple[str | None, Treatment | None]:
    """Only an owner may import in another's name."""
    left, right = st.columns(2, gap="small")
    usual = "Finished work; those with a score, suggestions"
    if not (found.annotations and found.predictions):
        usual = _TREATMENTS["finished" if found.annotations else "suggestions"]
    treatment = left.selectbox(
        "The events become", _TREATMENTS, None, _TREATMENTS.__getitem__, placeholder=usual
    )
    name = None
    if current.may(Right.OWN):
        known = projects.annotators(current.database, current.project.id)
        name = right.selectbox(
            "Annotator",
            [each.name for each in known if each.layer != current.layer],
            index=None,
            placeholder="Me, or type another name",
            accept_new_options=True,
        )
    return name, treatment
