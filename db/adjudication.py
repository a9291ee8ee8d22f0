"""What an adjudicator sees and rules on. `layer` is always the adjudicator's own."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import select
from sqlalchemy.orm import Session

from db import assignments, gold, gold_writing, rulings
from db.database import Database
from db.errors import ConflictError, WorkspaceError
from db.finishers import Finishers
from db.models import DocumentRow
from db.projects import Layer
from htr_core import Document, Ontology
from htr_core.adjudication import Merged, merge

Queue = Literal["open", "waiting", "adjudicated"]


@dataclass(frozen=True)
class Docket:
    queues: dict[Queue, list[tuple[int, str]]]
    """The ids and names of documents. Those that wait for somebody are in `waiting` alone."""
    agreed: int
    outdated: list[int]
    """Those of `open` that have a gold version already."""
    withheld: int
    """Others have finished these, and the adjudicator has to finish them too before looking."""


@dataclass(frozen=True)
class Case:
    document: Document
    ontology: Ontology
    standing: gold.Standing
    annotators: dict[int, str]
    """The finishers' names by layer id, in the order of the questions' sides."""
    unchecked: dict[str, set[str]]
    """The ids of the types that each of them has yet to look for, by name."""
    awaited: list[str]
    merged: Merged
    rulings: dict[str, str]


def docket(database: Database, layer: Layer) -> Docket:
    query = select(DocumentRow.id, DocumentRow.name, assignments.revealed_to(layer))
    with database.read() as session:
        settled = gold.settle_in(session, layer.project_id)
        rows = session.execute(query.filter_by(project_id=layer.project_id)).all()
    names = {id_: name for id_, name, revealed in rows if revealed}
    standings = {id_: each for id_, each in settled.standings.items() if id_ in names}
    queues: dict[Queue, list[tuple[int, str]]] = {"open": [], "waiting": [], "adjudicated": []}
    agreed, outdated = 0, []
    for id_, standing in standings.items():
        if standing == "adjudicated":
            queues["adjudicated"].append((id_, names[id_]))
        elif id_ in settled.awaited:
            queues["waiting"].append((id_, names[id_]))
        elif standing in ("disputed", "outdated"):
            queues["open"].append((id_, names[id_]))
            outdated += [id_] if standing == "outdated" else []
        else:
            agreed += standing == "agreed"
    return Docket(queues, agreed, outdated, len(settled.standings) - len(standings))


def case(database: Database, layer: Layer, document_id: int) -> Case:
    with database.read() as session:
        work = _work_on(session, layer, document_id)
        [(_, sides)] = work.sides([document_id])
        finishers = work.of(document_id)
        ruled = rulings.of_documents(session, [document_id])[document_id]
        return Case(
            document=sides[finishers[0]].document,
            ontology=work.latest.ontology,
            standing=gold.settle_work(work).standings[document_id],
            annotators={each: work.names[each] for each in finishers},
            unchecked={work.names[each]: work.unchecked(document_id, each) for each in finishers},
            awaited=[work.names[each] for each in work.awaited.get(document_id, ())],
            merged=merge([sides[each] for each in finishers], ruled),
            rulings=ruled,
        )


def rule(
    database: Database, layer: Layer, document_id: int, choices: Mapping[str, str | None]
) -> None:
    """Save choices by their questions' keys. Saving them again changes nothing."""
    own = select(DocumentRow.id).filter_by(id=document_id, project_id=layer.project_id)
    with database.write() as session:
        if session.scalar(own):
            rulings.put(session, document_id, layer.user_id, choices)


def conclude(
    database: Database, layer: Layer, document_id: int, finishers: list[int], correct: bool = False
) -> None:
    """Write the gold version. `finishers` are the layers that the adjudicator compared.

    With `correct`, the adjudicator's own version becomes a copy of it, to be changed in Review.
    """
    with database.read() as session:
        work = _work_on(session, layer, document_id)
        if work.of(document_id) != finishers:
            raise ConflictError(
                "Somebody has just finished or reopened this document. Your rulings are kept. "
                "Look at it again."
            )
        [plan] = gold_writing.plans(work, [document_id])
    if plan.obstacle:
        raise ConflictError(plan.obstacle)
    gold_writing.carry_out(database, gold.layer(database, layer.project_id, layer.user_id), plan)
    if correct:
        gold_writing.copy_for_correction(database, layer, plan)


def bring_up_to_date(database: Database, layer: Layer) -> int:
    """Rewrite each outdated gold version that needs no new ruling. Returns how many."""
    outdated = docket(database, layer).outdated
    with database.read() as session:
        work = Finishers(session, layer.project_id)
        still = [each for each in outdated if work.of(each) and each not in work.awaited]
        ready = [each for each in gold_writing.plans(work, still) if not each.obstacle]
    gold_layer = gold.layer(database, layer.project_id, layer.user_id)
    for plan in ready:
        gold_writing.carry_out(database, gold_layer, plan)
    return len(ready)


def _work_on(session: Session, layer: Layer, document_id: int) -> Finishers:
    among = (DocumentRow.id == document_id) & assignments.revealed_to(layer)
    work = Finishers(session, layer.project_id, among)
    if not work.of(document_id):
        raise WorkspaceError(
            "There is nothing to compare here: no annotator has finished this document, or you "
            "have yet to finish it yourself."
        )
    return work
