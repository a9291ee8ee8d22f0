"""Places that wait for a second look."""

from sqlalchemy import Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from db.models.base import Base, Id, OptionalJson, reference


class DoubtRow(Base):
    """A closed one is kept, so that its source cannot raise it again."""

    __tablename__ = "doubts"
    __table_args__ = (
        UniqueConstraint("document_id", "layer_id", "key"),
        Index(None, "layer_id", "source"),
    )

    id: Mapped[Id]
    document_id: Mapped[int] = mapped_column(reference("documents"))
    layer_id: Mapped[int] = mapped_column(reference("layers"))
    key: Mapped[str]
    source: Mapped[str]
    start: Mapped[int]
    end: Mapped[int]
    why: Mapped[str]
    proposed: Mapped[OptionalJson]
    closed: Mapped[bool]
