"""Labels by id and by name.

Stored events are `htr_core.Event`s whose type, roles, entity types and attribute keys are ids.
Events for the engine and for files carry names instead.
"""

from collections.abc import Callable, Iterator
from typing import Literal

from sqlalchemy import select
from sqlalchemy.orm import Session

from db.models import LabelRow
from htr_core import Event, Ontology
from htr_core.documents import Reason
from htr_core.errors import OntologyError
from htr_core.ontology.model import TIMEML_ATTRIBUTES

Kind = Literal["event type", "role", "entity type", "attribute"]
_Key = tuple[str, str, str]  # the kind, the event type of a role or else "", and the label


class Labels:
    """Rewrites events' labels, from names to ids or from ids to names."""

    def __init__(self, table: dict[_Key, str]) -> None:
        self._table = table

    def label(self, kind: Kind, label: str, event_type: str = "") -> str:
        try:
            return self._table[kind, event_type, label]
        except KeyError:
            owner = f" for {event_type!r}" if event_type else ""
            raise OntologyError(f"the ontology has no {kind} {label!r}{owner}") from None

    def apply(self, event: Event) -> Event:
        """A relabelled copy. Raises `OntologyError` for an unknown label."""
        result = event.model_copy()  # part by part, since a deep copy is slow
        result.arguments = [each.model_copy() for each in event.arguments]
        result.type = self.label("event type", event.type)
        result.attributes = {
            self.label("attribute", name): value for name, value in event.attributes.items()
        }
        result.reason = self._relabelled(result.reason, "event type", "")
        for argument in result.arguments:
            argument.role = self.label("role", argument.role, event.type)
            if argument.entity_type:
                argument.entity_type = self.label("entity type", argument.entity_type)
            argument.reason = self._relabelled(argument.reason, "role", event.type)
        return result

    def _relabelled(self, reason: Reason | None, kind: Kind, event_type: str) -> Reason | None:
        if not reason:
            return None
        runners_up = [
            each.model_copy(update={"label": label})
            for each in reason.runners_up
            if (label := self._table.get((kind, event_type, each.label)))
        ]
        return reason.model_copy(update={"runners_up": runners_up})

    def rows(self) -> list[tuple[str, str, str, str]]:
        """The kind, the event type of a role, the label and what it becomes."""
        return [(*key, value) for key, value in self._table.items()]


def names_to_ids(ontology: Ontology) -> Labels:
    return Labels(
        {(kind, owner, name): id_ for kind, owner, id_, name in _walk(ontology, lambda _, n: n)}
    )


def ids_to_names(session: Session, project_id: int) -> Labels:
    """TimeML's attributes, and every label that was ever published, under its last name."""
    query = select(LabelRow.kind, LabelRow.type_id, LabelRow.label_id, LabelRow.name)
    rows = session.execute(query.filter_by(project_id=project_id)).all()
    return Labels(
        {("attribute", "", each.id): each.name for each in TIMEML_ATTRIBUTES}
        | {(kind, type_id, id_): name for kind, type_id, id_, name in rows}
    )


def remember(session: Session, project_id: int, ontology: Ontology) -> None:
    for kind, type_id, id_, name in _walk(ontology, lambda id_, _: id_):
        session.merge(
            LabelRow(project_id=project_id, kind=kind, type_id=type_id, label_id=id_, name=name)
        )


def share_roles(session: Session, project_id: int, type_id: str, with_type_id: str) -> None:
    """Events that join another type may bring deleted roles, which need a name there too."""
    roles = select(LabelRow.label_id, LabelRow.name).filter_by(project_id=project_id, kind="role")
    known = dict(session.execute(roles.filter_by(type_id=with_type_id)).all())
    session.add_all(
        LabelRow(project_id=project_id, kind="role", type_id=with_type_id, label_id=id_, name=name)
        for id_, name in session.execute(roles.filter_by(type_id=type_id)).all()
        if id_ not in known
    )


def _walk(
    ontology: Ontology, owner: Callable[[str, str], str]
) -> Iterator[tuple[Kind, str, str, str]]:
    """Kind, owner, id and name of each label. `owner` picks a role's type's id or its name."""
    for event_type in ontology.event_types:
        yield "event type", "", event_type.id, event_type.name
        for role in event_type.roles:
            yield "role", owner(event_type.id, event_type.name), role.id, role.name
    yield from (("entity type", "", each.id, each.name) for each in ontology.entity_types)
    yield from (("attribute", "", each.id, each.name) for each in ontology.event_attributes)
