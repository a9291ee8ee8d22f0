"""Which version of each document stands for the project, and which documents have none yet."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from db import assignments, rulings
from db.database import Database
from db.finishers import Finishers, Sides
from db.models import DocumentRow, LayerRow, StatusRow
from db.models.quality import AdjudicationRow
from db.projects import Layer
from db.remembered import Remembered
from htr_core.adjudication import Side, differ, merge

Standing = Literal["alone", "agreed", "disputed", "adjudicated", "outdated"]

_compared = Remembered[int, Standing]()


@dataclass(frozen=True)
class Settlement:
    """Every key is the id of a document that somebody has finished, in import order."""

    standings: dict[int, Standing]
    layers: dict[int, int]
    """The gold layer, or else that of the only finisher, or of one of finishers who agree."""
    awaited: dict[int, list[int]]
    """The layers that have yet to finish, although assigned or begun."""

    @property
    def disputed(self) -> list[int]:
        """Finishers differ and nobody has adjudicated, so these are not in `layers`."""
        return [id_ for id_, standing in self.standings.items() if standing == "disputed"]

    @property
    def outdated(self) -> list[int]:
        """Their gold version stands, but no longer follows from the annotators' work."""
        return [id_ for id_, standing in self.standings.items() if standing == "outdated"]


def layer(database: Database, project_id: int, user_id: int) -> Layer:
    """The gold layer, made if need be, for changes in the name of that user."""
    with database.write() as session:
        row = session.scalar(select(LayerRow).filter_by(project_id=project_id, user_id=None))
        session.add(row := row or LayerRow(project_id=project_id))
        session.flush()
        return Layer(row.id, project_id, user_id)


def settle(database: Database, project_id: int) -> Settlement:
    with database.read() as session:
        return settle_in(session, project_id)


def settle_in(
    session: Session, project_id: int, among: ColumnElement[bool] | None = None
) -> Settlement:
    """`among` is a condition on `DocumentRow`."""
    return settle_work(Finishers(session, project_id, among))


def for_previews(session: Session, viewer: Layer) -> dict[int, int]:
    """By document id, the layer whose finished work a preview may use: never the test sample's.

    That is the settled one where the viewer may see other people's work, and else their own.
    """
    usable = ~DocumentRow.in_test_sample
    revealed = assignments.revealed_to(viewer)
    own = select(StatusRow.document_id, StatusRow.layer_id).join(DocumentRow)
    own = own.where(StatusRow.layer_id == viewer.id, StatusRow.finished_version_id.is_not(None))
    settled = settle_in(session, viewer.project_id, usable & revealed).layers
    return dict(session.execute(own.where(usable, ~revealed)).all()) | settled


def settle_work(work: Finishers) -> Settlement:
    standings = _standings(work)
    layers = {}
    for id_, standing in standings.items():
        if work.gold_id and work.has_gold(id_):
            layers[id_] = work.gold_id
        elif standing == "agreed":
            layers[id_] = min(work.of(id_), key=lambda each: len(work.unchecked(id_, each)))
        elif standing == "alone":
            [layers[id_]] = work.of(id_)
    return Settlement(standings, layers, work.awaited)


def _standings(work: Finishers) -> dict[int, Standing]:
    found: dict[int, Standing] = {
        id_: "adjudicated" if work.has_gold(id_) else "alone" for id_ in work.versions
    }
    if all(len(layers) == 1 for layers in work.versions.values()):
        return found
    in_question = _in_question(work)
    ruled = rulings.of_documents(work.session, [id_ for id_ in in_question if work.has_gold(id_)])

    def compare(ids: list[int]) -> Iterator[tuple[int, Standing]]:
        plain = work.plainly_agree([id_ for id_ in ids if not work.has_gold(id_)])
        for id_, agreed in plain.items():
            yield id_, "agreed" if agreed else "disputed"
        for id_, sides in work.sides([id_ for id_ in ids if id_ not in plain]):
            yield id_, _compare(work, id_, sides, ruled[id_])

    stamps = {id_: (work.stamp(id_), ruled[id_]) for id_ in in_question}
    return found | _compared.answers(work.session, stamps, compare)


def _in_question(work: Finishers) -> list[int]:
    """The documents whose standing depends on their events."""
    adjudications = select(AdjudicationRow.document_id, AdjudicationRow.last_history_id)
    seen = dict(work.session.execute(adjudications).all())
    return sorted(
        id_
        for id_, last in work.last_changes.items()
        if not work.has_gold(id_) or any(last[each].id > seen.get(id_, 0) for each in work.of(id_))
    )


def _compare(work: Finishers, document_id: int, sides: Sides, ruled: dict[str, str]) -> Standing:
    annotators = [sides[each] for each in work.of(document_id)]
    gold = sides.get(work.gold_id or 0)
    if not gold:
        return "disputed" if differ(annotators) else "agreed"
    merged = merge(annotators, ruled)
    wanted = gold.document.model_copy(update={"events": merged.events})
    checked_since = any(set(gold.unchecked) - set(each.unchecked) for each in annotators)
    if merged.unanswered or checked_since or differ([Side(gold.document), Side(wanted)]):
        return "outdated"
    return "adjudicated"
