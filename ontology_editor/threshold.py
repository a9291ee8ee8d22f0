"""The score from which the draft's preview counts a trigger as a hit."""

import streamlit as st

from htr_core import DEFAULT_THRESHOLD
from server.page import Current


def read(current: Current) -> float:
    return float(st.session_state.get(f"threshold-{current.project.id}", DEFAULT_THRESHOLD))


def write(current: Current, value: float) -> None:
    st.session_state[f"threshold-{current.project.id}"] = value
