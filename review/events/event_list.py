"""A person's events and suggestions, filtered."""

from functools import partial
from typing import get_args

import streamlit as st

from db import documents, labels
from db.search import events
from db.search.events import Filters, Found
from htr_core.documents import Origin
from review.events import deciding, rows
from server import page

_GROUPS = 8
_ALL_SCORES = (0, 100)
_LONGEST_SEARCH = 200


def show(current: page.Current) -> None:
    database, layer = current.database, current.layer
    with database.read() as session:
        names = labels.ids_to_names(session, layer.project_id)
    if "events-state" not in st.session_state:
        counts = documents.count_by_status(database, layer)
        is_done = 0 < counts["finished"] == sum(counts.values())
        st.session_state["events-state"] = "confirmed" if is_done else "suggested"
    filters = _filters({id_: name for kind, _, id_, name in names.rows() if kind == "event type"})
    key = f"events-{layer.id}-{filters}"
    found = rows.paged(partial(events.find, database, layer, filters), key)
    deciding.show_last_action(current)
    if not found.total:
        if filters == Filters(filters.state):
            st.info(f"You have no {filters.state} events.")
        else:
            st.info(f"No {filters.state} event matches. Loosen a filter, or choose another state.")
        return
    if not filters.trigger:
        _show_groups(events.groups(database, layer, filters, _GROUPS), names)
    with rows.listing(found, f"{filters.state} event", key) as buttons:
        if filters.state == "suggested":
            with buttons:
                deciding.show_buttons(current, filters, names)
        for each in found.rows:
            _show_event(current, each, names)


def _filters(type_names: dict[str, str]) -> Filters:
    """Review links here with a type and a trigger in the address."""
    for name in ("type", "trigger"):
        if name in st.query_params:
            st.session_state[f"events-{name}"] = st.query_params.pop(name)
    if st.session_state.get("events-type") not in type_names:
        st.session_state["events-type"] = None
    states, types, trigger, nearby, document, last = st.columns([1.8, 3, 2, 2, 2, 2.4])
    state = states.selectbox(
        "State", get_args(events.State), format_func=str.capitalize, key="events-state"
    )
    type_id = types.selectbox(
        "Type",
        sorted(type_names, key=type_names.__getitem__),
        index=None,
        format_func=type_names.__getitem__,
        placeholder="Any",
        key="events-type",
    )
    words = [
        trigger.text_input("Trigger", key="events-trigger", max_chars=_LONGEST_SEARCH),
        nearby.text_input("Words near it", max_chars=_LONGEST_SEARCH),
        document.text_input("Document", max_chars=_LONGEST_SEARCH),
    ]
    scores = origin = None
    if state == "suggested":
        low, high = last.slider("Confidence", *_ALL_SCORES, _ALL_SCORES, step=5, format="%d%%")
        scores = None if (low, high) == _ALL_SCORES else (low / 100, high / 100)
    elif state == "confirmed":
        origin = last.selectbox("Origin", get_args(Origin), index=None, placeholder="Any")
    trigger_words, nearby_words, document_name = (each.strip() for each in words)
    return Filters(state, type_id, trigger_words, nearby_words, document_name, scores, origin)


def _show_groups(groups: list[events.Group], names: labels.Labels) -> None:
    def narrow_to(group: events.Group) -> None:
        st.session_state.update({"events-type": group.type_id, "events-trigger": group.trigger})

    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        if groups:
            st.caption("Most alike", width="content")
        for index, group in enumerate(groups):
            name = names.label("event type", group.type_id).rpartition(":")[2]
            label = f"{page.plain(group.trigger)} :gray[{page.plain(name)} · {group.size:,}]"
            st.button(label, key=f"group-{index}", on_click=narrow_to, args=(group,))


def _show_event(current: page.Current, found: Found, names: labels.Labels) -> None:
    event = names.apply(found.event)
    detail = event.origin or "" if event.score is None else f"{event.score:.0%}"
    rows.show_row(
        found.document,
        {"project": current.project.id, "document": found.document_id, "event": found.key},
        found.quote,
        f"{page.plain(event.type)} :gray[{detail}]",
        deciding.arguments_of(found, names),
    )
