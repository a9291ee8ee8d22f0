"""The event types, grouped by the part of the name before a colon."""

from collections import Counter, defaultdict

import streamlit as st

from htr_core import EventType, Ontology
from ontology_editor import inputs
from ontology_editor.changes import Field
from ontology_editor.desk import Desk
from ontology_editor.panel import show_panel


def show_search() -> str:
    return st.text_input(
        "Search types",
        type="search",
        live=inputs.PAUSE,
        placeholder="Search types",
        label_visibility="collapsed",
        key="type-search",
    )


def show_tree(desk: Desk, query: str, published: Ontology, counts: Counter[str] | None) -> None:
    families: defaultdict[str, list[tuple[str, EventType]]] = defaultdict(list)
    for event_type in desk.now.ontology.event_types:
        if _matches(event_type, query):
            family, _, rest = event_type.name.partition(":")
            families[family if rest else ""].append((rest or event_type.name, event_type))
    show_panel(
        "tree",
        {"choose": desk.choose},
        families=families,
        chosen=desk.type_id,
        published={each.id: each for each in published.event_types},
        counts=counts,
        query=query,
    )


def show_adder(desk: Desk) -> None:
    inputs.adder(desk, Field((), "event_types"), "type")


def _matches(event_type: EventType, query: str) -> bool:
    roles = (role.name for role in event_type.roles)
    text = " ".join([event_type.name, event_type.description, *event_type.anchors, *roles])
    return all(word in text.casefold() for word in query.casefold().split())
