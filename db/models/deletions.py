"""What was deleted. Its rows stay, so no id is used twice and migrations reach them too."""

from sqlalchemy import ColumnElement, SQLColumnExpression, select
from sqlalchemy.orm import Mapped, mapped_column

from db.models.base import Base, Created, reference


class DeletionRow(Base):
    """Hides a project: one that was deleted, or a bin that holds another's deleted documents."""

    __tablename__ = "deletions"

    key: Mapped[str] = mapped_column(primary_key=True)
    project_id: Mapped[int] = mapped_column(reference("projects"), index=True)
    hidden_id: Mapped[int] = mapped_column(reference("projects"), unique=True)
    """The bin, or else `project_id`."""
    title: Mapped[str]
    """The project's name, or the first document's."""
    documents: Mapped[int]
    version_id: Mapped[int] = mapped_column(reference("ontology_versions"))
    """The latest at the time."""
    user_id: Mapped[int] = mapped_column(reference("users"))
    created: Mapped[Created]


def is_live(project_id: SQLColumnExpression[int]) -> ColumnElement[bool]:
    return project_id.not_in(select(DeletionRow.hidden_id))
