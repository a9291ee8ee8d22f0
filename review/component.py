"""Mounts the workbench. From then on it talks to `review.routes`, and never reruns the page."""

import streamlit as st

from review.proposals import warm_up
from server.page import Current

# Inline scripts run from a blob, where only a full address can be imported.
_LOADER = """
export default async (component) =>
  (await import(`${location.origin}/api/review/static/main.js`)).mount(component);
"""


def show_workbench(current: Current, first_document_id: int) -> None:
    """It opens the document in the address, or else `first_document_id`."""
    data = {
        "workspace": current.workspace.id,
        "user": current.layer.user_id,
        "project": current.project.id,
        "firstDocument": first_document_id,
    }
    st.components.v2.component("review", js=_LOADER)(data=data, key="review")
    warm_up(current.database, current.layer, first_document_id)
