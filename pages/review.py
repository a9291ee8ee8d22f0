"""Correcting one document's events."""

import streamlit as st

from db import documents
from review.component import show_workbench
from server import page


def render() -> None:
    current = page.require_project()
    first = documents.next_to_review(current.database, current.layer)
    if first is None:
        page.heading("Review", current)
        st.info("There is nothing to review yet.")
        page.link("documents", "Add documents")
        return
    show_workbench(current, first)
