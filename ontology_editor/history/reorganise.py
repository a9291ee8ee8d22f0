"""The form for renaming, moving, merging, splitting or deleting a published type or role."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle
from typing import Any, TypeVar

import streamlit as st

from db.history import reorganising, usage
from db.history.changes import Change, Delete, Merge, MoveRole, Rename, Split, likely_role
from db.ontologies import Version
from htr_core import EventType, Ontology, Role
from htr_core.ontology import new_id
from htr_core.ontology.parts import by_id
from htr_core.wording import count
from ontology_editor.history import showing
from ontology_editor.history.confirming import confirm
from server import page

_Part = TypeVar("_Part", EventType, Role)
_VERBS = ["Rename", "Move", "Merge", "Split", "Delete"]


def show_reorganise(current: page.Current, latest: Version) -> None:
    ontology = latest.ontology
    if not ontology.event_types:
        st.info("The published ontology has no event types yet.")
        return
    left, right = st.columns([2, 3], gap="large")
    with left:
        event_type = _choose("Event type", ontology.event_types, "Choose a type")
        role = _choose("Role", event_type.roles, "The whole type") if event_type else None
        verb = st.segmented_control("Change", _VERBS, default="Rename", required=True)
        change = _Form(ontology, event_type, role).ask(verb) if event_type else None
    with right, st.container(border=True):
        if not event_type:
            st.caption(
                "Choose a type to see what a change would touch. Each change is published as a "
                "version of its own, loses no decision, and can be undone."
            )
            return
        role_id = role.id if role else None
        used = usage.count(current.database, current.project.id)[event_type.id, role_id]
        annotations = showing.in_words(used.annotations, role_id)
        st.markdown(
            f"**{page.plain((role or event_type).name)}** has {annotations} "
            f"in {count(used.documents, 'document')}."
        )
        showing.show_annotations(current, ontology, event_type.id, role_id)
        if change:
            confirm(current, partial(reorganising.plan, change), verb)


def _choose(label: str, parts: Sequence[_Part], placeholder: str) -> _Part | None:
    known: dict[str, _Part] = by_id(list(parts))
    chosen = st.selectbox(label, known, None, lambda id_: known[id_].name, placeholder=placeholder)
    return known.get(chosen or "")


class _Form:
    """Each method asks for one kind of change, and returns None until it knows enough."""

    def __init__(self, ontology: Ontology, event_type: EventType, role: Role | None) -> None:
        self._type, self._role = event_type, role
        self._others = [each for each in ontology.event_types if each is not event_type]
        self._subject: dict[str, Any] = {"type_id": event_type.id, "role_id": role and role.id}

    def ask(self, verb: str) -> Change | None:
        if verb == "Delete":
            return Delete(**self._subject)
        forms = {"Rename": self._rename, "Move": self._move, "Merge": self._merge}
        return forms.get(verb, self._split)()

    def _rename(self) -> Change | None:
        old = (self._role or self._type).name
        name = st.text_input("New name", old).strip()
        return Rename(**self._subject, name=name) if name != old else None

    def _move(self) -> Change | None:
        if self._role:
            target = _choose("To the type", self._others, "Choose a type")
            st.caption(
                "Events keep their type, so the role's arguments cannot follow it. To give them "
                "to another role of this type, merge the two."
            )
            return MoveRole(**self._subject, to_type_id=target.id) if target else None
        groups = {each.name.rpartition(":")[0] for each in self._others} - {""}
        group = st.selectbox(
            "To the group",
            ["", *sorted(groups)],
            None,
            lambda each: each or "No group",
            placeholder="Choose a group, or type a new one",
            accept_new_options=True,
        )
        if group is None:
            return None
        name = ":".join(filter(None, (group.strip(" :"), self._type.name.rpartition(":")[2])))
        return Rename(**self._subject, name=name)

    def _merge(self) -> Change | None:
        if self._role:
            siblings = [each for each in self._type.roles if each is not self._role]
            into = _choose("Into the role", siblings, "Choose a role")
            return Merge(**self._subject, into_id=into.id) if into else None
        target = _choose("Into the type", self._others, "Choose a type")
        if not target:
            return None
        roles = {}
        names = {"": "A role of its own"} | {each.id: each.name for each in target.roles}
        for role, column in zip(self._type.roles, cycle(st.columns(2))):
            twin = likely_role(role, target)
            label, index = (
                f"{page.plain(role.name)} becomes",
                list(names).index(twin.id if twin else ""),
            )
            roles[role.id] = column.selectbox(label, names, index, names.__getitem__) or new_id()
        return Merge(**self._subject, into_id=target.id, roles=roles)

    def _split(self) -> Change | None:
        noun = "role" if self._role else "type"
        name = st.text_input(f"Name of the new {noun}").strip()
        description = st.text_input("Its description")
        if self._role:
            taken = st.multiselect("Descriptions that go to it", self._role.descriptions)
        else:
            anchors = self._type.anchors
            taken = st.multiselect("Anchors that go to it", anchors, accept_new_options=True)
        details: dict[str, Any] = {"name": name, "description": description, "taken": taken}
        return Split(**self._subject, **details) if name else None
