"""Accepting or rejecting what the filters find, after a preview, and taking that back."""

from typing import get_args

import streamlit as st

from db import bulk_decisions, labels, steps
from db.search import events
from db.search.events import Filters, Found
from db.search.results import Page
from htr_core.wording import count
from server import page

_INCLUDED = "Include"
_STATES: dict[steps.Direction, str] = {"undo": "decided", "redo": "put back"}


def show_buttons(current: page.Current, filters: Filters, names: labels.Labels) -> None:
    for action in get_args(bulk_decisions.Action):
        if st.button(f"{action.capitalize()} these…"):
            found = events.find(
                current.database, current.layer, filters, 0, bulk_decisions.MOST_AT_ONCE
            )
            _preview(current, action, found, names)


def show_last_action(current: page.Current) -> None:
    """While a bulk action is the next thing to undo or redo."""
    for direction, state in _STATES.items():
        step = steps.upcoming(current.database, current.layer, direction)
        if step and step.bulk:
            with st.container(horizontal=True, vertical_alignment="center", border=True):
                st.markdown(f"{count(step.size, 'suggestion')} {state} in bulk.", width="content")
                if st.button(direction.capitalize(), key=f"{direction}-{step.id}"):
                    with st.spinner("Saving"):
                        steps.take_back(current.database, current.layer, direction, step)
                    st.rerun()


def arguments_of(found: Found, names: labels.Labels) -> str:
    roles = (names.label("role", each.role, found.event.type) for each in found.event.arguments)
    return " · ".join(map(": ".join, zip(roles, found.argument_words, strict=True)))


@st.dialog("Preview", width="large")
def _preview(
    current: page.Current, action: bulk_decisions.Action, found: Page[Found], names: labels.Labels
) -> None:
    """It holds on to `found`, so that what is decided is what was shown."""
    advice = "Untick any that you would rather look at. One undo takes it all back."
    if found.total > len(found.rows):
        advice += f" These are the first {len(found.rows)} of {found.total:,}."
    st.caption(advice)
    table = [
        {
            _INCLUDED: True,
            "Text": " ".join(f"{each.quote.before}⟦{each.quote.words}⟧{each.quote.after}".split()),
            "Type": names.label("event type", each.event.type),
            "Confidence": each.event.score,
            "Arguments": arguments_of(each, names),
            "Document": each.document,
        }
        for each in found.rows
    ]
    edited = st.data_editor(
        table,
        disabled=["Text", "Type", "Confidence", "Arguments", "Document"],
        column_config={"Confidence": st.column_config.NumberColumn(format="percent")},
    )
    chosen = [each for each, row in zip(found.rows, edited, strict=True) if row[_INCLUDED]]
    label = f"{action.capitalize()} {count(len(chosen), 'suggestion')}"
    if st.button(label, type="primary", disabled=not chosen):
        with st.spinner("Saving"):
            decided = bulk_decisions.decide(current.database, current.layer, action, chosen)
        if decided < len(chosen):
            st.toast(f"{len(chosen) - decided} had been decided or replaced meanwhile.")
        st.rerun()
