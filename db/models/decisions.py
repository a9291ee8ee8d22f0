"""People's work. Types, roles, entity types and attributes are named by their stable ids."""

from sqlalchemy import Index, UniqueConstraint, text
from sqlalchemy.orm import Mapped, mapped_column, relationship

from db.models.base import Base, Created, Id, Json, OptionalJson, reference

_IN_DOUBT = text("look_again IS NOT NULL")


class LayerRow(Base):
    """One annotator's work in a project or, with no user, its gold version."""

    __tablename__ = "layers"
    __table_args__ = (UniqueConstraint("project_id", "user_id"),)

    id: Mapped[Id]
    project_id: Mapped[int] = mapped_column(reference("projects"))
    user_id: Mapped[int | None] = mapped_column(reference("users"))


class _InLayer:
    id: Mapped[Id]
    document_id: Mapped[int] = mapped_column(reference("documents"))
    layer_id: Mapped[int] = mapped_column(reference("layers"))


class StatusRow(_InLayer, Base):
    """Exists once work on a document has begun."""

    __tablename__ = "statuses"
    __table_args__ = (
        UniqueConstraint("document_id", "layer_id"),
        Index(None, "layer_id", "finished_version_id", "document_id"),
    )

    finished_version_id: Mapped[int | None] = mapped_column(reference("ontology_versions"))


class _Spanned:
    start: Mapped[int]
    end: Mapped[int]
    head_start: Mapped[int | None]
    head_end: Mapped[int | None]


class MentionRow(_InLayer, _Spanned, Base):
    __tablename__ = "mentions"
    __table_args__ = (Index(None, "document_id", "layer_id", "start"),)

    entity_type_id: Mapped[str | None]
    cluster: Mapped[str | None]


class ArgumentRow(Base):
    __tablename__ = "arguments"

    id: Mapped[Id]
    event_id: Mapped[int] = mapped_column(reference("events"), index=True)
    mention_id: Mapped[int] = mapped_column(reference("mentions"), index=True)
    role_id: Mapped[str]

    mention: Mapped[MentionRow] = relationship(lazy="joined")


class EventRow(_InLayer, _Spanned, Base):
    __tablename__ = "events"
    __table_args__ = (
        UniqueConstraint("document_id", "layer_id", "key"),
        Index("ix_events_in_doubt", "layer_id", sqlite_where=_IN_DOUBT, postgresql_where=_IN_DOUBT),
    )

    key: Mapped[str]
    """Names the decision through every edit, rejection and undo."""
    type_id: Mapped[str]
    attributes: Mapped[Json]
    cluster: Mapped[str | None]
    origin: Mapped[str]
    suggestion: Mapped[OptionalJson]
    """A copy of the suggestion that it started from."""
    look_again: Mapped[OptionalJson]

    arguments: Mapped[list[ArgumentRow]] = relationship(
        cascade="all, delete-orphan", lazy="selectin", order_by=ArgumentRow.id
    )


class RejectionRow(_InLayer, Base):
    __tablename__ = "rejections"
    __table_args__ = (UniqueConstraint("document_id", "layer_id", "key"),)

    key: Mapped[str]
    type_id: Mapped[str]
    start: Mapped[int]
    end: Mapped[int]
    event: Mapped[Json]
    """The event as it stood, so that it can be accepted after all."""
    suggestion: Mapped[OptionalJson]


class HistoryRow(_InLayer, Base):
    """Only ever appended. The latest entry for a key is the row version of that decision."""

    __tablename__ = "history"
    __table_args__ = (
        Index(None, "document_id", "layer_id", "key"),
        Index(None, "layer_id", "document_id"),
    )

    operation_id: Mapped[str] = mapped_column(unique=True)
    user_id: Mapped[int] = mapped_column(reference("users"))
    version_id: Mapped[int] = mapped_column(reference("ontology_versions"))
    action: Mapped[str]
    key: Mapped[str]
    before: Mapped[OptionalJson]
    after: Mapped[OptionalJson]
    undoes: Mapped[str | None]
    step: Mapped[str | None] = mapped_column(index=True)
    """Shared by the entries of one key press or one bulk action, which are undone together."""
    created: Mapped[Created]
