"""Makes sure that what was typed reaches the server before the page is left."""

import streamlit as st

from ontology_editor.panel import static

_KEY = "saving"


def guard_edits() -> None:
    """The browser sends a token behind its last edit, and leaves once the token comes back."""
    received = st.session_state.get(_KEY, {}).get("sent")
    component = st.components.v2.component(_KEY, js=static("saving.js"))
    component(data={"received": received}, key=_KEY, on_sent_change=lambda: None)
