"""Projects, their documents and ontologies, and what the model makes of them."""

from sqlalchemy import Index, UniqueConstraint, false
from sqlalchemy.orm import Mapped, mapped_column

from db.models.base import Base, Created, Id, Json, OptionalJson, reference


class SettingRow(Base):
    __tablename__ = "settings"

    name: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[str]


class UserRow(Base):
    __tablename__ = "users"

    id: Mapped[Id]
    name: Mapped[str] = mapped_column(unique=True)


class ProjectRow(Base):
    __tablename__ = "projects"

    id: Mapped[Id]
    name: Mapped[str] = mapped_column(unique=True)
    created: Mapped[Created]


class DraftRow(Base):
    __tablename__ = "ontology_drafts"

    project_id: Mapped[int] = mapped_column(reference("projects"), primary_key=True)
    ontology: Mapped[Json]
    threshold: Mapped[float]
    row_version: Mapped[int]


class VersionRow(Base):
    """Never changed, except that `contexts` is set once, when there is text to take them from."""

    __tablename__ = "ontology_versions"
    __table_args__ = (UniqueConstraint("project_id", "number"),)

    id: Mapped[Id]
    project_id: Mapped[int] = mapped_column(reference("projects"))
    number: Mapped[int]
    ontology: Mapped[Json]
    threshold: Mapped[float]
    contexts: Mapped[OptionalJson]
    gaps: Mapped[Json]
    """By type id, the earlier versions whose finished documents are not finished for it."""
    summary: Mapped[str] = mapped_column(default="")
    change: Mapped[OptionalJson]
    """The reorganisation that made it, if one did."""
    undoes: Mapped[int | None]
    """The number of the version that it takes back."""
    user_id: Mapped[int] = mapped_column(reference("users"))
    created: Mapped[Created]


class LabelRow(Base):
    """The last published name of every label, kept after the label leaves the ontology."""

    __tablename__ = "labels"

    project_id: Mapped[int] = mapped_column(reference("projects"), primary_key=True)
    kind: Mapped[str] = mapped_column(primary_key=True)
    type_id: Mapped[str] = mapped_column(primary_key=True)
    """The event type of a role. Empty for other kinds."""
    label_id: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str]


class DocumentRow(Base):
    __tablename__ = "documents"
    __table_args__ = (
        UniqueConstraint("project_id", "name"),
        UniqueConstraint("project_id", "digest"),
        # So that counting and listing need not read past each document's text.
        Index(
            "ix_documents_state",
            *("project_id", "id", "in_test_sample", "encoded", "suggested_version_id"),
        ),
    )

    id: Mapped[Id]
    project_id: Mapped[int] = mapped_column(reference("projects"), index=True)
    name: Mapped[str]
    """The id that the document has in files."""
    digest: Mapped[str]
    text: Mapped[str]
    sentences: Mapped[Json]
    tokens: Mapped[OptionalJson]
    pos: Mapped[OptionalJson]
    date: Mapped[str | None]
    split: Mapped[str | None]
    meta: Mapped[Json]
    preserved: Mapped[Json]
    in_test_sample: Mapped[bool] = mapped_column(server_default=false())
    """Annotated with no suggestions, and never used for previews or learning."""
    encoded: Mapped[bool] = mapped_column(default=False)
    suggested_version_id: Mapped[int | None] = mapped_column(reference("ontology_versions"))
    created: Mapped[Created]


class SuggestionRow(Base):
    """Disposable model output. No decision points here."""

    __tablename__ = "suggestions"

    document_id: Mapped[int] = mapped_column(reference("documents"), primary_key=True)
    type_id: Mapped[str] = mapped_column(primary_key=True)
    start: Mapped[int] = mapped_column(primary_key=True)
    end: Mapped[int] = mapped_column(primary_key=True)
    score: Mapped[float | None]
    teaching_value: Mapped[float | None]
    """The higher, the more the model would learn from a decision on it."""
    event: Mapped[Json]
    imported: Mapped[bool]
    """It came in a file, so predicting again could not bring it back and must leave it."""


class JobRow(Base):
    __tablename__ = "jobs"

    id: Mapped[Id]
    project_id: Mapped[int] = mapped_column(reference("projects"), index=True)
    kind: Mapped[str]
    state: Mapped[str] = mapped_column(default="queued", index=True)
    step: Mapped[str] = mapped_column(default="")
    done: Mapped[int] = mapped_column(default=0)
    total: Mapped[int] = mapped_column(default=0)
    error: Mapped[str] = mapped_column(default="")
    created: Mapped[Created]
