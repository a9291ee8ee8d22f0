"""How far a project's annotators agree: with each other before adjudication, and with gold."""

from collections import defaultdict
from itertools import combinations
from typing import Any, Literal

from pydantic import BaseModel
from sqlalchemy import ColumnElement, select

from db import first_versions, gold, sample
from db.database import Database
from db.finishers import Finishers
from db.models import DocumentRow
from htr_core import Ontology
from htr_core.adjudication import Side
from htr_core.metrics import Agreement, Comparison

Mode = Literal["blind", "assisted"]
"""Work on the test sample is blind."""
MODES: tuple[Mode, ...] = ("blind", "assisted")
_HEADLINE = {"documents", "trigger_f1", "argument_f1", "event_f1", "type_kappa", "role_kappa"}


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
    found: defaultdict[Mode, defaultdict[tuple[int, int], Comparison]]
    found = defaultdict(lambda: defaultdict(Comparison))
    with database.read() as session:
        work = Finishers(session, project_id, among)
        blind, namer = _blind_ids(work), Namer(work.latest.ontology)
        shared = [each for each in work.versions if len(work.of(each)) > 1]
        for id_, sides in first_versions.sides(work, shared):
            named = {each: namer.name(sides[each]) for each in work.of(id_)}
            for pair in combinations(named, 2):
                _add(
                    found["blind" if id_ in blind else "assisted"][pair],
                    named[pair[0]],
                    named[pair[1]],
                )
    modes = {}
    for mode in filter(found.__contains__, MODES):
        overall, pairs = Comparison(), []
        for (one, other), comparison in sorted(found[mode].items()):
            overall.update(comparison)
            names = work.names[one], work.names[other]
            pairs.append(Pair(annotators=names, agreement=comparison.result()))
        modes[mode] = Pooled(overall=overall.result(), pairs=pairs)
    return ProjectAgreement(modes=modes)


def against_gold(
    database: Database, project_id: int, among: ColumnElement[bool] | None = None
) -> dict[tuple[str, Mode], Agreement]:
    """Each annotator as the first side, and gold as the second.

    Gold is what was adjudicated, or what two finishers agree on. Nobody is scored against work
    that is theirs alone.
    """
    found: defaultdict[tuple[int, Mode], Comparison] = defaultdict(Comparison)
    with database.read() as session:
        work = Finishers(session, project_id, among)
        blind, namer = _blind_ids(work), Namer(work.latest.ontology)
        settled = gold.settle_work(work).layers
        scored = [each for each in settled if len(work.versions[each]) > 1]
        for id_, sides in first_versions.sides(work, scored):
            named = {each: namer.name(side) for each, side in sides.items()}
            for each in work.of(id_):
                mode: Mode = "blind" if id_ in blind else "assisted"
                _add(found[each, mode], named[each], named[settled[id_]])
    return {(work.names[id_], mode): found[id_, mode].result() for id_, mode in sorted(found)}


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


def _add(comparison: Comparison, one: Side, other: Side) -> None:
    comparison.add(one.document, other.document, [*one.unchecked, *other.unchecked])


def _blind_ids(work: Finishers) -> set[int]:
    query = select(DocumentRow.id).filter_by(project_id=work.project_id).where(sample.BLIND)
    return set(work.session.scalars(query))
