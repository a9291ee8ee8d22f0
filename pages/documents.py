"""Adding documents, and the list of them."""

import math
from itertools import chain

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from db import documents, jobs
from db.importing import ImportReport, add_documents
from htr_core import Document, formats
from htr_core.errors import InputError
from server import page
from server.wording import count

_PAGE_SIZE = 15
_COLUMNS = [4, 8, 2.2, 1.8]
_BADGES = {"waiting": "gray", "to review": "blue", "in progress": "orange", "finished": "green"}


def render() -> None:
    current = page.require_project()
    page.heading("Documents", current)
    adding, listing = st.columns([1, 2.4], gap="large")
    with adding:
        _add(current)
    with listing:
        with st.container():  # so that the list keeps its place as the bar comes and goes
            page.show_job(current, jobs.PRE_ANNOTATION, "Pre-annotation")
        _list(current)


def _add(current: page.Current) -> None:
    # Kept in the session, since the page runs again when pre-annotation ends.
    report_key = f"import-report-{current.project.id}"
    upload, paste = st.tabs(["Upload files", "Paste text"])
    with upload, st.form("upload", clear_on_submit=True, border=False):
        files = st.file_uploader(
            "Text files, or jsonl with a document on each line", accept_multiple_files=True
        )
        if st.form_submit_button("Import files", type="primary"):
            with st.spinner("Adding documents"):
                st.session_state[report_key] = _add_files(current, files or [])
    with paste, st.form("paste", clear_on_submit=True, border=False):
        name = st.text_input("Name (optional)", max_chars=200).strip()
        text = st.text_area("Text", height=180)
        if st.form_submit_button("Import text", type="primary"):
            st.session_state[report_key] = _add_text(current, name, text)
    if report := st.session_state.get(report_key):
        _show_report(report)
        st.button(
            "Dismiss", type="tertiary", on_click=st.session_state.pop, args=(report_key, None)
        )


def _add_files(current: page.Current, files: list[UploadedFile]) -> ImportReport:
    if not files:
        return ImportReport(problems=["Choose one or more files first."])
    faults: list[InputError] = []
    found = chain.from_iterable(
        formats.read_bytes(file.name, file.getvalue(), on_error=faults.append) for file in files
    )
    report = add_documents(current.database, current.layer, found)
    report.problems[:0] = map(str, faults)
    return report


def _add_text(current: page.Current, name: str, text: str) -> ImportReport:
    if not text.strip():
        return ImportReport(problems=["Paste some text first."])
    return add_documents(current.database, current.layer, [Document(id=name, text=text)])


def _show_report(report: ImportReport) -> None:
    if report.added:
        lines = [f"Added {count(report.added, 'document')}."]
        if report.annotations:
            lines.append(f"Kept {count(report.annotations, 'event')} as imported annotations.")
        if report.suggestions:
            lines.append(f"Kept {count(report.suggestions, 'scored event')} as suggestions.")
        st.success(" ".join(lines))
    if report.repeated:
        st.info(f"Skipped {count(report.repeated, 'text')} that the project had already.")
    if report.problems:
        st.warning(f"**{count(len(report.problems), 'problem')}**\n{page.bullets(report.problems)}")


def _list(current: page.Current) -> None:
    counts = documents.count_by_status(current.database, current.layer)
    if not any(counts.values()):
        st.info("No documents yet. Those that you add are pre-annotated in the background.")
        return
    with st.container(horizontal=True, horizontal_alignment="distribute"):
        status = st.segmented_control(
            "Status",
            documents.STATUSES,
            format_func=lambda each: f"{each.capitalize()} · {counts[each]:,}",
            key="status",
            label_visibility="collapsed",
        )
        total = counts[status] if status else sum(counts.values())
        number = st.pagination(max(1, math.ceil(total / _PAGE_SIZE)), key=f"page-{status}")
    offset = (number - 1) * _PAGE_SIZE
    listed = documents.list_page(current.database, current.layer, status, offset, _PAGE_SIZE)
    if not listed:
        st.caption("No document has this status.")
    with st.container(gap="xsmall"):
        for each in listed:
            name, opening, badge, events = st.columns(_COLUMNS, vertical_alignment="center")
            name.page_link(
                page.page_at("review"),
                label=f":primary[{page.plain(each.name)}]",
                query_params={"project": str(current.project.id), "document": str(each.id)},
            )
            opening.caption(page.plain(each.opening), wrap=False)
            badge.markdown(f":{_BADGES[each.status]}-badge[{each.status.capitalize()}]")
            events.caption(count(each.events, "event") if each.events else "")
