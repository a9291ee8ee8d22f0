"""The pieces that the advice panels are made of."""

from collections.abc import Callable

import streamlit as st
from streamlit.delta_generator import DeltaGenerator


def section(title: str, note: str, key: str) -> DeltaGenerator:
    """Returns the place for its rows."""
    st.markdown(f"#### {title}", anchors=False)
    st.caption(note)
    return st.container(gap="xsmall", key=key)


def finding(label: str, action: str, subject: str, act: Callable[[], None]) -> DeltaGenerator:
    """A row with a button that acts on its subject. Returns the place for the evidence."""
    row = st.container(horizontal=True, gap="xsmall", wrap=False)
    evidence = row.expander(label)
    row.button(action, key=f"advice-{action}-{subject}", on_click=act)
    return evidence
