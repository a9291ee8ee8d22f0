"""Inputs that save one field of the draft as it is typed, and say why when they cannot."""

import uuid
from collections.abc import Callable, Hashable
from typing import Any

import streamlit as st

from htr_core import HtrError
from ontology_editor import changes
from ontology_editor.changes import ClashError, Field
from ontology_editor.desk import Desk, message_of
from server.page import plain

PAUSE = "100ms"
_LONGEST_QUOTE = 1_000


class Binding:
    """Ties a field to one widget, or to several. `gather` makes the field's value of theirs."""

    def __init__(
        self, desk: Desk, field: Field, saved: Any, typed: list[Any], gather: Callable[..., Any]
    ) -> None:
        self._desk, self._field, self._gather = desk, field, gather
        self.seen, self.typed = saved, typed
        self.failure: HtrError | None = None
        # New keys for a new value, so that a widget's stale text can never be saved over it.
        self._prefix = f"input-{uuid.uuid4().hex}"

    def widget(self, index: int = 0) -> dict[str, Any]:
        """The arguments that bind a widget."""
        key = f"{self._prefix}-{index}"
        st.session_state.setdefault(key, self.typed[index])
        return {"key": key, "on_change": self._save, "args": (index, key)}

    def show_failure(self) -> None:
        if isinstance(self.failure, ClashError):
            self._show_clash(self.failure)
        elif self.failure:
            show_problem(f"Not saved. {message_of(self.failure)}")

    def _save(self, index: int, key: str) -> None:
        self.typed[index] = st.session_state[key]
        self._desk.inputs[self._field] = self
        self._store()

    def _store(self) -> None:
        value = self._gather(*self.typed)
        try:
            self._desk.edit(self._field, changes.set_field, self._field, self.seen, value)
        except changes.RemovedError as error:
            self._desk.problems["page"] = str(error)
        except HtrError as error:
            self.failure = error
        else:
            self.seen, self.failure = value, None

    def _show_clash(self, clash: ClashError) -> None:
        def overrule() -> None:
            self.seen = clash.theirs
            self._store()

        theirs, yours = (
            plain(changes.in_words(value)[:_LONGEST_QUOTE]) or "(empty)"
            for value in (clash.theirs, clash.yours)
        )
        st.warning(
            "Somebody else has just changed this, so yours is not saved yet.  \n"
            f"**Theirs:** {theirs}  \n**Yours:** {yours}"
        )
        forget = self._desk.inputs.pop
        with row():
            key = self._prefix
            st.button("Keep theirs", f"{key}-theirs", on_click=forget, args=(self._field, None))
            st.button("Use mine", f"{key}-mine", on_click=overrule)


def bind(
    desk: Desk, field: Field, gather: Callable[..., Any], spread: Callable[[Any], list[Any]]
) -> Binding:
    """What was typed stays, unless the field has since been changed from elsewhere."""
    saved = getattr(changes.part(desk.now.ontology, field.owner), field.name)
    binding: Binding | None = desk.inputs.get(field)
    if binding is None or (binding.seen != saved and not binding.failure):
        binding = desk.inputs[field] = Binding(desk, field, saved, spread(saved), gather)
    return binding


def bound(
    desk: Desk,
    field: Field,
    widget: Callable[..., object],
    label: str,
    read: Callable[[Any], Any] = lambda value: value,
    write: Callable[[Any], Any] = lambda value: value,
    **options: Any,
) -> None:
    """One widget for one field, with any message below it."""
    binding = bind(desk, field, read, lambda saved: [write(saved)])
    with st.container(gap="xxsmall"):  # so that a message does not remount the inputs after it
        widget(label, **binding.widget(), **options)
        binding.show_failure()


def text(desk: Desk, field: Field, label: str, **options: Any) -> None:
    bound(desk, field, st.text_input, label, str.strip, live=PAUSE, autocomplete="off", **options)


def name(desk: Desk, owner: changes.Path, label: str) -> None:
    """Saved on Enter or on leaving, since a name that is half typed may be empty or taken."""
    with st.container(key=f"name-{'-'.join(owner)}"):
        bound(
            desk,
            Field(owner, "name"),
            st.text_input,
            label,
            str.strip,
            placeholder=label,
            label_visibility="collapsed",
            autocomplete="off",
        )


def notes(desk: Desk, owner: changes.Path, label: str, **options: Any) -> None:
    bound(desk, Field(owner, "notes"), st.text_area, label, str.strip, **options)


def adder(desk: Desk, field: Field, noun: str, **values: Any) -> None:
    """A box that adds a named part to a list."""
    key = f"add-{'-'.join((*field.owner, field.name))}"

    def add() -> None:
        label = st.session_state[key]
        if id_ := desk.attempt(field, lambda o: changes.add_part(o, field, name=label, **values)):
            st.session_state[key] = ""
            if field.name == "event_types":
                desk.choose(id_)
                st.session_state["editor-tab"] = "Definition"

    with st.form(f"{key}-form", border=False), row():
        st.text_input(
            f"New {noun}",
            key=key,
            placeholder=f"New {noun}",
            label_visibility="collapsed",
            autocomplete="off",
        )
        st.form_submit_button("Add", on_click=add)
    show_problem_at(desk, field)


def row() -> Any:
    return st.container(horizontal=True, wrap=False, gap="xsmall")


def distinct(*entries: str) -> list[str]:
    """As the ontology keeps a list."""
    return list(dict.fromkeys(filter(None, map(str.strip, entries))))


def show_problem_at(desk: Desk, place: Hashable) -> None:
    if place in desk.problems:
        show_problem(desk.problems[place])


def show_problem(message: str) -> None:
    st.error(plain(message))
