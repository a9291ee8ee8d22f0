"""Correcting events, through a document or down a queue."""

import streamlit as st

from db import review
from review.component import show_workbench
from server import page


def render() -> None:
    current = page.require_project()
    first = review.first_document(current.database, current.layer)
    if first is None:
        page.heading("Review", current)
        st.info("There is nothing to review yet.")
        page.link("documents", "Add documents")
        return
    show_workbench(current, first)
