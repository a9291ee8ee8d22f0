"""A type's roles, each with its descriptions."""

import streamlit as st

from htr_core import EventType, Role
from ontology_editor import inputs
from ontology_editor.changes import Field, Path, type_path
from ontology_editor.desk import Desk
from ontology_editor.history import confirm_removal
from server.page import plain

_KINDS = {None: "Participant", "time": "Time", "place": "Place"}


def show_roles(desk: Desk, event_type: EventType) -> None:
    if not event_type.roles:
        st.caption("No roles yet. Add one for each kind of participant, such as Attacker.")
    for role in event_type.roles:
        with st.container(key=f"label-{event_type.id}-{role.id}", gap="xxsmall"):
            _show_role(desk, event_type, role)
    inputs.adder(desk, Field(type_path(event_type.id), "roles"), "role")


def _show_role(desk: Desk, event_type: EventType, role: Role) -> None:
    path = (*type_path(event_type.id), "roles", role.id)
    key = "-".join(path)
    with inputs.row():
        inputs.name(desk, path, "Role name")
        details = st.popover(
            _KINDS[role.group], type="tertiary", key=f"details-{key}", on_change="rerun"
        )
        if st.button(
            "", f"delete-{key}", "Delete this role", icon=":material/delete:", type="tertiary"
        ):
            confirm_removal(desk.current, event_type.id, role.id)
    if details.open:
        with details:
            _show_details(desk, path, role)
    _show_descriptions(desk, path, role)


def _show_descriptions(desk: Desk, path: Path, role: Role) -> None:
    binding = inputs.bind(desk, Field(path, "descriptions"), inputs.distinct, list)
    if not binding.typed or binding.typed[-1]:
        binding.typed.append("")
    for index in range(len(binding.typed)):
        st.text_input(
            f"{plain(role.name)} description {index + 1}",
            placeholder="Add a description"
            if index
            else "Describe it: The victim who is attacked.",
            label_visibility="collapsed",
            live=inputs.PAUSE,
            autocomplete="off",
            **binding.widget(index),
        )
    binding.show_failure()


def _show_details(desk: Desk, path: Path, role: Role) -> None:
    inputs.bound(
        desk,
        Field(path, "group"),
        st.radio,
        "Kind of role",
        read={label: group for group, label in _KINDS.items()}.get,
        write=_KINDS.get,
        options=list(_KINDS.values()),
        horizontal=True,
    )
    declared = [each.name for each in desk.now.ontology.entity_types]
    options = inputs.distinct(*declared, *role.entity_types)
    field = Field(path, "entity_types")
    inputs.bound(desk, field, st.multiselect, "Entity types", options=options, placeholder="Any")
    inputs.notes(desk, path, "Guideline notes for this role")
