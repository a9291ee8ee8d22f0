"""What one browser tab remembers of its work on a project. The draft itself is in the database."""

import uuid
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, TypeVar

import streamlit as st

from htr_core import HtrError, Ontology
from htr_core.ontology import InvalidOntologyError
from ontology_editor import drafts, threshold
from ontology_editor.accuracy import Gold
from ontology_editor.changes import ClashError
from ontology_editor.preview import Place, Setting, View
from server.page import Current

_Result = TypeVar("_Result")


@dataclass
class Desk:
    current: Current
    before: Setting
    """As it was before the last edit."""
    now: Setting
    last_edit: Hashable = None
    """Names this tab's last edit. None if the last change came from elsewhere."""
    type_id: str | None = None
    since_published: bool = False
    view: View = "all"
    page: int = 0
    shown: list[Place] = field(default_factory=list)
    is_marking: bool = False
    """While hits are being marked, the rows keep their places under the pointer."""
    anchor_entry: tuple[str, list[str]] = ("", [])
    """The id of the latest entry in the anchor box, and the anchors that it has added."""
    inputs: dict[Hashable, Any] = field(default_factory=dict)
    gold: dict[str, Gold] = field(default_factory=dict)
    problems: dict[Hashable, str] = field(default_factory=dict)

    @classmethod
    def open(cls, current: Current) -> "Desk":
        """Forgets what rests on the documents, since more may have been read or finished."""
        key = f"desk-{current.project.id}"
        if key not in st.session_state:
            setting = Setting(drafts.read(current), threshold.read(current))
            st.session_state[key] = cls(current, setting, setting)
        desk: Desk = st.session_state[key]
        desk.gold, desk.is_marking = {}, False
        desk.refresh()
        return desk

    def refresh(self) -> Ontology:
        """The draft. A change that came from elsewhere counts as the last edit."""
        self._follow(
            None, self.now, Setting(drafts.read(self.current), threshold.read(self.current))
        )
        return self.now.ontology

    def edit(self, name: Hashable, change: Callable[..., _Result], *args: Any) -> _Result:
        """Save a change. Changes in a row under one name, such as keystrokes, are one edit."""

        def observed(draft: Ontology) -> tuple[Ontology, _Result, Ontology]:
            return draft.model_copy(deep=True), change(draft, *args), draft

        self.problems.clear()
        old, result, new = drafts.apply(self.current, observed)
        saved = Ontology.from_data(new.model_dump())
        self._follow(name, Setting(old, self.now.threshold), Setting(saved, self.now.threshold))
        return result

    def attempt(
        self, place: Hashable, change: Callable[..., _Result], *args: Any, name: Hashable = None
    ) -> _Result | None:
        """An edit whose failure goes to `problems`, to be shown at `place`."""
        try:
            return self.edit(name or uuid.uuid4(), change, *args)
        except HtrError as error:
            self.problems[place] = message_of(error)
            return None

    def set_threshold(self, value: float) -> None:
        self.problems.clear()
        if (theirs := threshold.read(self.current)) not in (self.now.threshold, value):
            self.problems["page"] = str(ClashError(f"{theirs:.0%}", f"{value:.0%}"))
            return
        threshold.write(self.current, value)
        self._follow("threshold", self.now, self.now._replace(threshold=value))

    def undo(self) -> None:
        before, now = self.before, self.now
        if before.threshold != now.threshold:
            self.set_threshold(before.threshold)
        else:
            self.attempt("page", drafts.replace, now.ontology, before.ontology)
        self.inputs.clear()
        self.before, self.last_edit = self.now, None

    def choose(self, type_id: str) -> None:
        self.type_id = type_id
        self.problems.clear()
        self.show("all")

    def show(self, view: View, page: int = 0) -> None:
        self.view, self.page, self.is_marking = view, page, False

    def _follow(self, name: Hashable, old: Setting, new: Setting) -> None:
        if old == new:
            return
        if name is None or name != self.last_edit or old != self.now:
            self.before = old
        self.now, self.last_edit = new, name
        if name != ("mark", self.type_id):
            self.show("near" if self.view == "near" and name == "threshold" else "all")


def message_of(error: HtrError) -> str:
    """To stand beside a field, where the place needs no mention."""
    return error.problems[0].message if isinstance(error, InvalidOntologyError) else str(error)
