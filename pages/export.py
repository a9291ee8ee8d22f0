"""Downloading the finished documents."""

import streamlit as st

from db import corpus
from htr_core import formats
from server import exporting, page


def render() -> None:
    current = page.require_project()
    page.heading("Export", current)
    finished = corpus.finished(current.database, current.layer)
    if not finished.documents:
        st.info(page.plain(exporting.nothing_to_export(finished)))
        page.link("review", "Review documents")
        return
    choice, contents = st.columns([1, 2], gap="large")
    with choice:
        name = st.radio(
            "Format", formats.FORMATS, format_func=lambda each: formats.FORMATS[each].title
        )
        download = formats.write_download(finished.documents, name, current.project.name)
        st.download_button(
            "Download", download.data, download.file_name, type="primary", on_click="ignore"
        )
    with contents:
        left, right = st.columns(2)
        left.metric("Finished documents", f"{download.report.documents:,}", border=True)
        right.metric("Confirmed events", f"{download.report.events:,}", border=True)
        st.caption(
            "An export holds whole finished documents, with their event-free sentences, and only "
            "the events that a person confirmed."
        )
        if caveats := exporting.caveats(finished):
            st.warning(page.bullets(caveats))
        if notes := download.report.notes:
            st.info(f"What this format changes or leaves out:\n{page.bullets(notes)}")
