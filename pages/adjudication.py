"""Ruling on what annotators differ about."""

import streamlit as st

from db import adjudication
from htr_core.wording import count
from review.adjudication.component import show_desk
from server import page


def render() -> None:
    current = page.require_project()
    with st.spinner("Comparing the annotators' work…"):
        docket = adjudication.docket(current.database, current.layer)
    with st.container(horizontal=True, vertical_alignment="center"):
        page.heading("Adjudication", current)
        if docket.outdated:
            st.button(
                f"Update {count(len(docket.outdated), 'outdated gold version')}",
                help="Takes in what the annotators have changed, where that needs no new ruling.",
                on_click=_bring_up_to_date,
                args=(current,),
            )
    if any(docket.queues.values()):
        show_desk(current, docket)
    else:
        st.info(
            "There is nothing to adjudicate. When two people finish the same document and differ, "
            "you settle their differences here. One person's finished work needs no adjudication."
        )
        page.link("team", "Assign documents with an overlap")
    if docket.agreed:
        st.caption(f"The annotators agree fully on {count(docket.agreed, 'document')}.")
    if docket.withheld:
        st.caption(f"Hidden until you finish them too: {count(docket.withheld, 'document')}.")


def _bring_up_to_date(current: page.Current) -> None:
    updated = adjudication.bring_up_to_date(current.database, current.layer)
    st.toast(f"Updated {count(updated, 'gold version')}. Any others need a ruling.")
