"""What a person compares on a project's Corpora page. Nobody else sees it."""

from sqlalchemy.orm import Mapped, mapped_column

from db.models.base import Base, Created, Id, Json, OptionalJson, reference


class ComparisonRow(Base):
    """A person's latest request of one kind. It waits while it has neither result nor error."""

    __tablename__ = "comparisons"

    project_id: Mapped[int] = mapped_column(reference("projects"), primary_key=True)
    user_id: Mapped[int] = mapped_column(reference("users"), primary_key=True)
    kind: Mapped[str] = mapped_column(primary_key=True)
    token: Mapped[str]
    """New with each request, so that a job cannot answer one that was replaced."""
    request: Mapped[Json]
    saved: Mapped[Json]
    """The steps that are finished, from which a job carries on after a restart."""
    result: Mapped[OptionalJson]
    error: Mapped[str | None]
    created: Mapped[Created]


class UploadRow(Base):
    """A corpus from files, kept only to be compared."""

    __tablename__ = "uploaded_corpora"

    id: Mapped[Id]
    project_id: Mapped[int] = mapped_column(reference("projects"), index=True)
    user_id: Mapped[int] = mapped_column(reference("users"))
    name: Mapped[str]
    documents: Mapped[bytes]
    """Compressed JSON."""
