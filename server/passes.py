"""The notice that leads to a short pass."""

import streamlit as st

from db import ontologies, passes
from htr_core.wording import count
from server import page

_TYPES_NAMED = 5


def show_waiting(current: page.Current, latest: ontologies.Version) -> None:
    waiting = passes.waiting(current.database, current.layer)
    if not waiting:
        return
    names = list(passes.by_type_name(waiting, latest))
    if len(names) > _TYPES_NAMED:
        names[_TYPES_NAMED - 1 :] = [count(len(names) - _TYPES_NAMED + 1, "more type")]
    with st.container(border=True, horizontal=True, vertical_alignment="center"):
        st.markdown(
            f":orange-badge[Short pass] {count(len(waiting), 'finished document')} to check for "
            f"{page.plain(', '.join(names))}.",
            width="stretch",
        )
        if st.button("Start the pass"):
            address = {"project": str(current.project.id), "document": str(next(iter(waiting)))}
            st.switch_page(page.page_at("review"), query_params=address)
