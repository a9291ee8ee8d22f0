"""The labels that all event types share: attributes and entity types."""

import re
from collections.abc import Callable
from typing import Any

import streamlit as st

from ontology_editor import changes, inputs
from ontology_editor.changes import Field, Path
from ontology_editor.desk import Desk


def show_attributes(desk: Desk) -> None:
    st.caption(
        "Annotators can set these on events of every type. Every event also has TimeML's class, "
        "pos, tense, aspect, polarity and modality, which are filled in for them."
    )
    _show_list(desk, "attributes", "attribute", _show_values, values=["Yes", "No"])


def show_entity_types(desk: Desk) -> None:
    st.caption("The kinds of mention that can fill a role, in every event type.")
    _show_list(desk, "entity_types", "entity type", _show_description)


def _show_list(
    desk: Desk, name: str, noun: str, show_fields: Callable[[Desk, Path], None], **defaults: Any
) -> None:
    for label in getattr(desk.now.ontology, name):
        path = name, label.id
        with st.container(key=f"label-{name}-{label.id}", gap="xxsmall"):
            with inputs.row():
                inputs.name(desk, path, f"{noun.capitalize()} name")
                st.button(
                    "",
                    f"delete-{name}-{label.id}",
                    f"Delete this {noun}",
                    on_click=desk.attempt,
                    args=("page", changes.remove_part, path),
                    icon=":material/delete:",
                    type="tertiary",
                )
            show_fields(desk, path)
    inputs.adder(desk, Field((), name), noun, **defaults)


def _show_values(desk: Desk, path: Path) -> None:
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
    inputs.notes(desk, path, "Notes", placeholder="Notes", height=68, label_visibility="collapsed")


def _show_description(desk: Desk, path: Path) -> None:
    field, label = Field(path, "description"), "Entity type description"
    inputs.text(desk, field, label, placeholder=label, label_visibility="collapsed")
