"""How the work is going, and how good it is."""

import streamlit as st

from review.quality import agreement, drawing, learning, progress, sample, suggestions
from server import page

_PARTS = {
    "Progress": progress.show,
    "Suggestions": suggestions.show,
    "Learning": learning.show,
    "Test sample": sample.show,
    "Agreement": agreement.show_between,
    "Against gold": agreement.show_against_gold,
}


def render() -> None:
    current = page.require_project()
    page.heading("Quality", current)
    drawing.add_style()
    tabs = st.tabs(list(_PARTS), key="part", on_change="rerun", bind="query-params")
    for tab, show in zip(tabs, _PARTS.values(), strict=True):
        if tab.open:
            with tab:
                show(current)
