"""Searching events, documents and flags, and deciding suggestions in bulk."""

import streamlit as st

from review.events import event_list, other_lists
from server import page

_LISTS = {
    "Events": event_list.show,
    "Documents": other_lists.show_documents,
    "Flags": other_lists.show_flags,
}


def render() -> None:
    current = page.require_project()
    with st.container(horizontal=True, vertical_alignment="center"):
        page.heading("Events", current)
        chosen = st.segmented_control(
            "List", list(_LISTS), default="Events", required=True, label_visibility="collapsed"
        )
    _LISTS[chosen](current)
