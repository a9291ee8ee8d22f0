"""Correcting events, through a document or down a queue."""

import streamlit as st

from db import ontologies, review
from review.component import show_workbench
from server import page


def render() -> None:
    current = page.require_project()
    first = review.first_document(current.database, current.layer)
    has_types = ontologies.latest(current.database, current.project.id).ontology.event_types
    if first is not None and has_types:
        show_workbench(current, first)
        return
    page.heading("Review", current)
    if first is None:
        st.info("There is nothing to review yet.")
    else:
        st.info("There is nothing to review until the ontology is published with an event type.")
    page.link("", "See the next step")
