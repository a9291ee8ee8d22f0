"""The middle pane: everything about the chosen type. Only the open tab is drawn."""

from typing import NamedTuple

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from htr_core import EventType
from ontology_editor import definition, inputs, roles, shared_labels
from ontology_editor.changes import type_path
from ontology_editor.desk import Desk
from ontology_editor.history import confirm_removal

_TABS = ["Definition", "Roles", "Guidelines", "Attributes", "Entity types"]


class Opened(NamedTuple):
    """What the designer has in view. Advice is drawn last, into the places given here."""

    roles: bool = False
    anchor_advice: DeltaGenerator | None = None
    description_advice: DeltaGenerator | None = None


def show_editor(desk: Desk, event_type: EventType) -> Opened:
    path = type_path(event_type.id)
    with inputs.row():
        inputs.name(desk, path, "Type name")
        if st.button("Delete type", icon=":material/delete:", type="tertiary"):
            confirm_removal(desk.current, event_type.id)
    tabs = st.tabs(_TABS, key="editor-tab", on_change="rerun")
    name, tab = next((name, tab) for name, tab in zip(_TABS, tabs, strict=True) if tab.open)
    with tab:
        match name:
            case "Definition":
                definition.show_description(desk, event_type)
                definition.show_anchors(desk, event_type)
                advice = None if event_type.open else _advice_place("Advice on anchors")
                definition.show_examples(desk, event_type)
                definition.show_openness(desk, event_type)
                return Opened(anchor_advice=advice)
            case "Roles":
                advice = _advice_place("Advice on descriptions")
                roles.show_roles(desk, event_type)
                return Opened(roles=True, description_advice=advice)
            case "Guidelines":
                label = "Notes for annotators. The model never reads them."
                inputs.notes(desk, path, label, height=320)
            case "Attributes":
                shared_labels.show_attributes(desk)
            case _:
                shared_labels.show_entity_types(desk)
    return Opened()


def _advice_place(title: str) -> DeltaGenerator | None:
    place = st.expander(title, key=title, icon=":material/lightbulb:", on_change="rerun")
    return place if place.open else None
