"""What tells the model where a type occurs: its description, anchors and examples."""

import re
from functools import partial

import streamlit as st

from htr_core import EventType, Ontology
from htr_core.errors import OntologyError
from ontology_editor import changes, inputs
from ontology_editor.changes import Field, type_path
from ontology_editor.desk import Desk
from ontology_editor.panel import show_panel
from ontology_editor.sentences import unstarred

_MOST_WORDS_IN_ANCHOR = 6
_MOST_ANCHORS_AT_ONCE = 100
_LISTS = {"examples": "Examples", "counter_examples": "Counter-examples"}


def show_description(desk: Desk, event_type: EventType) -> None:
    field = Field(type_path(event_type.id), "description")
    inputs.text(desk, field, "Description", placeholder="One sentence that says what happens")


def show_openness(desk: Desk, event_type: EventType) -> None:
    """Offered while no other type is open, since only one can be."""
    if desk.now.ontology.open_type in (None, event_type):
        field = Field(type_path(event_type.id), "open")
        inputs.bound(desk, field, st.toggle, "Open type: every event that no other type takes")


def show_anchors(desk: Desk, event_type: EventType) -> None:
    def remove(type_id: str, anchor: str) -> None:
        desk.attempt("anchors", changes.remove_anchors, type_id, [anchor])

    show_panel(
        "anchors",
        {"type": partial(_type_anchors, desk), "remove": remove},
        type=event_type,
        typed=desk.anchor_entry[1],
        problem=desk.problems.get("anchors"),
    )


def show_examples(desk: Desk, event_type: EventType) -> None:
    def remove(type_id: str, name: str, example: str) -> None:
        field = Field(type_path(type_id), name)
        desk.attempt("examples", changes.swap_entries, field, [example], [])

    def add(name: str) -> None:
        field, example = Field(type_path(event_type.id), name), st.session_state[key]
        desk.attempt("examples", changes.swap_entries, field, [], [example.strip() or "*"])
        if not desk.problems:
            st.session_state[key] = ""

    lists = {
        name: [(each, *unstarred(each)) for each in getattr(event_type, name)] for name in _LISTS
    }
    show_panel("examples", {"remove": remove}, type=event_type, lists=lists, titles=_LISTS)
    key = f"example-{event_type.id}"
    with st.form(f"{key}-form", border=False):
        st.text_input(
            "New example",
            key=key,
            placeholder="A sentence with stars around its trigger: Rebels *shelled* the port.",
            label_visibility="collapsed",
            autocomplete="off",
        )
        with inputs.row():
            st.form_submit_button("Add example", on_click=add, args=("examples",))
            st.form_submit_button("Add counter-example", on_click=add, args=("counter_examples",))
    inputs.show_problem_at(desk, "examples")


def _type_anchors(desk: Desk, type_id: str, entry: str, text: str) -> None:
    """Each pause replaces what the pause before it added, so that half a word never stays."""
    field = Field(type_path(type_id), "anchors")
    old = desk.anchor_entry[1] if desk.anchor_entry[0] == entry else []
    typed = inputs.distinct(*re.split("[,;\t\n]", text))
    added = desk.attempt("anchors", _swap_typed, field, old, typed, name=entry)
    if added is None:
        problem = desk.problems["anchors"]
        desk.attempt("anchors", _swap_typed, field, old, [], name=entry)
        desk.problems["anchors"] = f"Not added. {problem}"
    desk.anchor_entry = entry, added or []


def _swap_typed(ontology: Ontology, field: Field, old: list[str], typed: list[str]) -> list[str]:
    """Returns those that were new: typing "diet" must not take "die" away on the way."""
    longest = max((len(each.split()) for each in typed), default=0)
    if longest > _MOST_WORDS_IN_ANCHOR or len(typed) > _MOST_ANCHORS_AT_ONCE:
        raise OntologyError(
            f"This looks like running text. Add up to {_MOST_ANCHORS_AT_ONCE} words or short "
            "phrases at a time, with commas between them. A sentence belongs under Examples."
        )
    others = set(changes.part(ontology, field.owner).anchors) - set(old)
    changes.swap_entries(ontology, field, [each for each in old if each not in typed], typed)
    return [each for each in typed if each not in others]
