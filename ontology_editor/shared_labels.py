"""The labels that all event types share: attributes and entity types."""

import re

import streamlit as st

from ontology_editor import changes, inputs
from ontology_editor.changes import Field, Path
from ontology_editor.desk import Desk


def show_attributes(desk: Desk) -> None:
    st.caption("Annotators can set these on events of every type.")
    for attribute in desk.now.ontology.attributes:
        path = ("attributes", attribute.id)
        with st.container(key=f"label-attribute-{attribute.id}", gap="xxsmall"):
            _show_name(desk, path, "attribute")
            inputs.bound(
                desk,
                Field(path, "values"),
                st.text_input,
                "Values",
                read=lambda text: inputs.distinct(*re.split("[,;]", text)),
                write=", ".join,
                placeholder="Values, with commas between them",
                label_visibility="collapsed",
            )
            inputs.notes(
                desk,
                path,
                "Notes",
                placeholder="Notes",
                height=68,
                label_visibility="collapsed",
            )
    inputs.adder(desk, Field((), "attributes"), "attribute", values=["Yes", "No"])


def show_entity_types(desk: Desk) -> None:
    st.caption("The kinds of mention that can fill a role, in every event type.")
    for entity_type in desk.now.ontology.entity_types:
        path = ("entity_types", entity_type.id)
        with st.container(key=f"label-entity-{entity_type.id}", gap="xxsmall"):
            _show_name(desk, path, "entity type")
            inputs.text(
                desk,
                Field(path, "description"),
                "Entity type description",
                placeholder="Description",
                label_visibility="collapsed",
            )
    inputs.adder(desk, Field((), "entity_types"), "entity type")


def _show_name(desk: Desk, path: Path, noun: str) -> None:
    key = "-".join(path)
    with inputs.row():
        with st.container(key=f"name-{key}", gap="xsmall"):
            inputs.name(desk, path, f"{noun.capitalize()} name", label_visibility="collapsed")
        st.button(
            "",
            f"delete-{key}",
            f"Delete this {noun}",
            on_click=desk.attempt,
            args=("page", changes.remove_part, path),
            icon=":material/delete:",
            type="tertiary",
        )
