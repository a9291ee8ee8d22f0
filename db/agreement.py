"""How far a project's annotators agree: with each other before adjudication, and with gold."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import Any, Literal

from pydantic import BaseModel
from sqlalchemy import ColumnElement, select

from db import first_versions, gold, sample
from db.database import Database
from db.finishers import Finishers, Sides
from db.models import DocumentRow
from db.remembered import Remembered
from htr_core import Ontology
from htr_core.adjudication import Side
from htr_core.metrics import Agreement, Comparison

Mode = Literal["blind", "assisted"]
"""Work on the test sample is blind."""
MODES: tuple[Mode, ...] = ("blind", "assisted")
_HEADLINE = {"documents", "trigger_f1", "argument_f1", "event_f1", "type_kappa", "role_kappa"}
_Layers = tuple[int, ...]
"""The ids of a pair of layers, or of the one that is compared with gold."""
_Compared = dict[int, dict[_Layers, Comparison]]
"""By document id."""

_between = Remembered[int, dict[_Layers, Comparison]]()
_with_gold = Remembered[int, dict[_Layers, Comparison]]()
_pooled = Remembered[tuple[_Layers, Mode], tuple[Comparison, Agreement]]()


class Pair(BaseModel):
    annotators: tuple[str, str]
    agreement: Agreement


class Pooled(BaseModel):
    overall: Agreement
    """The pairs' counts added up. A document with three finishers counts three times."""
    pairs: list[Pair]


class ProjectAgreement(BaseModel):
    modes: dict[Mode, Pooled]
    """Only those in which two people have finished a document."""

    def summary(self) -> dict[str, Any]:
        """The main figures, with nobody's name."""
        return {
            mode: pooled.overall.model_dump(include=_HEADLINE) | {"pairs": len(pooled.pairs)}
            for mode, pooled in self.modes.items()
        }


def of_project(
    database: Database, project_id: int, among: ColumnElement[bool] | None = None
) -> ProjectAgreement:
    """`among` is a condition on `DocumentRow`."""
    with database.read() as session:
        work = Finishers(session, project_id, among)

        def compare(ids: list[int]) -> Iterator[tuple[int, dict[_Layers, Comparison]]]:
            for id_, sides in _named_sides(work, ids):
                pairs = combinations(sorted(sides.keys() & work.names), 2)
                yield id_, {(a, b): _compare(sides[a], sides[b]) for a, b in pairs}

        shared = {id_: work.stamp(id_) for id_ in work.versions if len(work.of(id_)) > 1}
        found = _pool(work, _between.answers(session, shared, compare))
    modes = {}
    for mode in MODES:
        overall, pairs = Comparison(), []
        for ((one, other), its_mode), (comparison, result) in found.items():
            if its_mode == mode:
                overall.update(comparison)
                names = work.names[one], work.names[other]
                pairs.append(Pair(annotators=names, agreement=result))
        if pairs:
            modes[mode] = Pooled(overall=overall.result(), pairs=pairs)
    return ProjectAgreement(modes=modes)


def against_gold(
    database: Database, project_id: int, among: ColumnElement[bool] | None = None
) -> dict[tuple[str, Mode], Agreement]:
    """Each annotator as the first side, and gold as the second.

    Gold is what was adjudicated, or what two finishers agree on. Nobody is scored against work
    that is theirs alone.
    """
    with database.read() as session:
        work = Finishers(session, project_id, among)
        settled = gold.settle_work(work).layers

        def compare(ids: list[int]) -> Iterator[tuple[int, dict[_Layers, Comparison]]]:
            for id_, sides in _named_sides(work, ids):
                people = sides.keys() & work.names
                yield id_, {(n,): _compare(sides[n], sides[settled[id_]]) for n in people}

        scored = {id_: work.stamp(id_) for id_ in settled if len(work.versions[id_]) > 1}
        found = _pool(work, _with_gold.answers(session, scored, compare))
    return {(work.names[id_], mode): result for ((id_,), mode), (_, result) in found.items()}


class Namer:
    """Gives names to the types and roles of events that were loaded for the purpose."""

    def __init__(self, ontology: Ontology) -> None:
        self._types = {each.id: each.name for each in ontology.event_types}
        self._roles = {(t.id, role.id): role.name for t in ontology.event_types for role in t.roles}

    def name(self, side: Side) -> Side:
        """Changes the events in place."""
        for event in side.document.events:
            for argument in event.arguments:
                argument.role = self._roles[event.type, argument.role]
            event.type = self._types[event.type]
        return Side(side.document, {self._types[each] for each in side.unchecked})


def _named_sides(work: Finishers, document_ids: list[int]) -> Iterator[tuple[int, Sides]]:
    namer = Namer(work.latest.ontology)
    for id_, sides in first_versions.sides(work, document_ids):
        yield id_, {layer_id: namer.name(side) for layer_id, side in sides.items()}


def _compare(one: Side, other: Side) -> Comparison:
    comparison = Comparison()
    comparison.add(one.document, other.document, [*one.unchecked, *other.unchecked])
    return comparison


def _pool(
    work: Finishers, compared: _Compared
) -> dict[tuple[_Layers, Mode], tuple[Comparison, Agreement]]:
    """The documents' counts added up, in the order of the keys."""
    blind, parts = _blind_ids(work), defaultdict[tuple[_Layers, Mode], list[Comparison]](list)
    for id_ in sorted(compared):
        for layers, comparison in compared[id_].items():
            parts[layers, "blind" if id_ in blind else "assisted"].append(comparison)

    def add_up(key: tuple[_Layers, Mode]) -> tuple[Comparison, Agreement]:
        total = Comparison()
        for comparison in parts[key]:
            total.update(comparison)
        return total, total.result()

    found = _pooled.answers(work.session, parts, lambda keys: ((k, add_up(k)) for k in keys))
    return {key: found[key] for key in sorted(found)}


def _blind_ids(work: Finishers) -> set[int]:
    query = select(DocumentRow.id).filter_by(project_id=work.project_id).where(sample.BLIND)
    return set(work.session.scalars(query))
