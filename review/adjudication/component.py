"""Mounts the adjudicator's desk. From then on it talks to its routes, and never reruns the page."""

import streamlit as st

from db.adjudication import Docket
from server.page import Current

# Inline scripts run from a blob, where only a full address can be imported.
_LOADER = """
export default async (component) =>
  (await import(`${location.origin}/api/review/adjudication/static/main.js`)).mount(component);
"""


def show_desk(current: Current, docket: Docket) -> None:
    """It opens the document in the address, or else the first one to adjudicate."""
    data = {
        "workspace": current.workspace.id,
        "user": current.user.id,
        "project": current.project.id,
        "queues": docket.queues,
    }
    st.components.v2.component("adjudication", js=_LOADER)(data=data, key="adjudication")
