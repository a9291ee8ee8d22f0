"""Which documents should get a new learner's suggestions, and in what order."""

from collections.abc import Collection
from itertools import chain, zip_longest

from sqlalchemy import ColumnElement, Select, exists, func, select

from db import assignments, ontologies, suggestions
from db.database import Database
from db.models import DocumentRow, HistoryRow, LayerRow, StatusRow, SuggestionRow
from db.models.learning import SuggestedRow
from db.ontologies import Version
from db.projects import Layer

_PEOPLE = 10
_AHEAD = 20
MOST_LISTED = 1000

_ROUND = func.coalesce(
    select(SuggestedRow.round)
    .where(SuggestedRow.document_id == DocumentRow.id)
    .correlate(DocumentRow)
    .scalar_subquery(),
    0,
)
_IN_PROGRESS = exists().where(
    StatusRow.document_id == DocumentRow.id, StatusRow.finished_version_id.is_(None)
)


def ahead(database: Database, version: Version, round_: int, barred: Collection[int]) -> list[int]:
    """In turn, the next documents of those who worked last, and the head of the teaching queue."""
    project_id = version.project_id
    stale = _older_than(version, round_, barred).where(~_IN_PROGRESS)
    last = select(func.max(HistoryRow.id)).join(LayerRow).where(LayerRow.project_id == project_id)
    places = select(HistoryRow.layer_id, HistoryRow.user_id, HistoryRow.document_id).where(
        HistoryRow.id.in_(last.group_by(HistoryRow.layer_id))
    )
    teaching = stale.join(SuggestionRow).where(SuggestionRow.teaching_value.is_not(None))
    with database.read() as session:
        queries = [
            stale.where(assignments.open_to(Layer(layer_id, project_id, user_id))).order_by(
                DocumentRow.id < document_id, DocumentRow.id
            )
            for layer_id, user_id, document_id in session.execute(
                places.order_by(HistoryRow.id.desc()).limit(_PEOPLE)
            )
        ]
        queries.append(teaching.order_by(SuggestionRow.teaching_value.desc()))
        lists = [session.scalars(query.limit(_AHEAD)).all() for query in queries]
    return list(dict.fromkeys(filter(None, chain.from_iterable(zip_longest(*lists)))))


def stalest(
    database: Database, version: Version, round_: int, barred: Collection[int], *, begun: bool
) -> list[int]:
    """Some of those whose suggestions are older than that round, the oldest first."""
    stale = _older_than(version, round_, barred).order_by(_ROUND, DocumentRow.id).limit(MOST_LISTED)
    with database.read() as session:
        return list(session.scalars(stale if begun else stale.where(~_IN_PROGRESS)))


def unshared(database: Database, project_id: int, among: Collection[int]) -> list[int]:
    """Those that still need suggestions, and that one person at most has or may take."""
    query = select(DocumentRow.id).where(DocumentRow.id.in_(among), ~assignments.shared(project_id))
    with database.read() as session:
        needed = ~suggestions.settled(ontologies.latest_in(session, project_id))
        return list(session.scalars(query.where(needed).order_by(DocumentRow.id)))


def _older_than(version: Version, round_: int, barred: Collection[int]) -> Select[int]:
    """Those without this version's suggestions are left to pre-annotation."""
    stale: ColumnElement[bool] = round_ > _ROUND
    return select(DocumentRow.id).where(
        DocumentRow.project_id == version.project_id,  # a deleted one keeps its version
        DocumentRow.suggested_version_id == version.id,
        DocumentRow.id.not_in(barred),
        ~suggestions.settled(version),
        stale,
    )
