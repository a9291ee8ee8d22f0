"""Adding documents, and the list of them."""

import streamlit as st

from db import jobs
from server import deleting, page
from transfer import adding, document_list, preview


def render() -> None:
    current = page.require_project()
    page.heading("Documents", current)
    left, right = st.columns([1, 2.4], gap="large")
    with left:
        uploads = adding.show(current)
    with right:
        if uploads:
            preview.show(current, uploads)
            return
        with st.container():  # so that the list keeps its place as the bar comes and goes
            page.show_job(current, jobs.PRE_ANNOTATION, "Pre-annotation")
        document_list.show(current)
    with left:
        deleting.show_deleted_documents(current)
