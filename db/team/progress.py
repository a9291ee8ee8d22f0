"""How far each person has come with their documents."""

from dataclasses import dataclass

from sqlalchemy import Select, exists, func, select

from db import assignments, projects
from db.database import Database
from db.models import LayerRow, StatusRow
from db.models.teams import AssignmentRow, SentBackRow
from db.projects import Annotator


@dataclass(frozen=True)
class Progress:
    annotator: Annotator
    not_begun: int
    """Of those assigned."""
    in_progress: int
    sent_back: int
    """Of those in progress."""
    finished: int

    @property
    def unfinished(self) -> int:
        return self.not_begun + self.in_progress

    @property
    def total(self) -> int:
        return self.unfinished + self.finished


def of_project(database: Database, project_id: int) -> list[Progress]:
    """The members, and anyone else who has work in the project."""
    begun = exists().where(
        StatusRow.document_id == AssignmentRow.document_id,
        StatusRow.layer_id == AssignmentRow.layer_id,
    )
    queries = (
        _by_layer(AssignmentRow, project_id).where(~begun),
        _by_layer(StatusRow, project_id).where(StatusRow.finished_version_id.is_(None)),
        _by_layer(SentBackRow, project_id).where(assignments.UNANSWERED),
        _by_layer(StatusRow, project_id).where(StatusRow.finished_version_id.is_not(None)),
    )
    with database.read() as session:
        counts = [dict(session.execute(query).all()) for query in queries]
    found = [
        Progress(each, *(by_layer.get(each.layer.id, 0) for by_layer in counts))
        for each in projects.annotators(database, project_id)
    ]
    return [each for each in found if each.annotator.right or each.total]


def _by_layer(
    row: type[AssignmentRow | StatusRow | SentBackRow], project_id: int
) -> Select[int, int]:
    layers = select(LayerRow.id).filter_by(project_id=project_id)
    return select(row.layer_id, func.count()).where(row.layer_id.in_(layers)).group_by(row.layer_id)
