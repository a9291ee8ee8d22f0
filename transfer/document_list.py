"""The project's documents, a page at a time."""

import math
from functools import partial

import streamlit as st

from db import documents
from htr_core.wording import count
from server import deleting, page

_PAGE_SIZE = 15
_COLUMNS = [3.6, 7, 2.2, 3.2]
_BADGES = {"waiting": "gray", "to review": "blue", "in progress": "orange", "finished": "green"}


def show(current: page.Current) -> None:
    database, layer = current.database, current.layer
    if not documents.list_page(database, layer, None, 0, 1):
        st.info("No documents yet. Those that you add are pre-annotated in the background.")
        return
    search = st.text_input(
        "Search",
        placeholder="Search ids and texts",
        icon=":material/search:",
        max_chars=200,
        label_visibility="collapsed",
    ).strip()
    counts = documents.count_listed(database, layer, search)
    with st.container(horizontal=True, horizontal_alignment="distribute"):
        status = st.segmented_control(
            "Status",
            documents.STATUSES,
            format_func=lambda each: f"{each.capitalize()} · {counts[each]:,}",
            key="status",
            label_visibility="collapsed",
        )
        total = counts[status] if status else sum(counts.values())
        pages = max(1, math.ceil(total / _PAGE_SIZE))
        number = st.pagination(pages, key=f"page-{status}-{search}")
    offset = (number - 1) * _PAGE_SIZE
    listed = documents.list_page(database, layer, status, offset, _PAGE_SIZE, search)
    if not listed:
        st.caption("No document matches." if search else "No document has this status.")
    with st.container(gap="xsmall"):
        for each in listed:
            _row(current, each)
    every_id = partial(documents.listed_ids, database, layer, status, search)
    deleting.offer_to_delete(current, {each.id: each.name for each in listed}, total, every_id)


def _row(current: page.Current, each: documents.Listed) -> None:
    name, opening, badge, work = st.columns(_COLUMNS, vertical_alignment="center")
    name.page_link(
        page.page_at("review"),
        label=f":primary[{page.plain(each.name)}]" if each.is_open else page.plain(each.name),
        query_params={"project": str(current.project.id), "document": str(each.id)},
        disabled=not each.is_open,
    )
    opening.caption(page.plain(each.opening), wrap=False)
    if each.is_open:
        badge.markdown(f":{_BADGES[each.status]}-badge[{each.status.capitalize()}]")
    else:
        badge.caption("Not yours")
    facts = [count(each.events, "event")] if each.events else []
    if each.finished_by_others:
        facts.append(f"finished by {count(each.finished_by_others, 'other')}")
    work.caption(", ".join(facts), wrap=False)
