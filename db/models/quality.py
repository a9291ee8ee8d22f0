"""How annotators' differences were settled. The gold version itself is a layer like any other."""

from sqlalchemy.orm import Mapped, mapped_column

from db.models.base import Base, reference


class RulingRow(Base):
    """The answer to one question of `htr_core.adjudication`."""

    __tablename__ = "rulings"

    document_id: Mapped[int] = mapped_column(reference("documents"), primary_key=True)
    key: Mapped[str] = mapped_column(primary_key=True)
    choice: Mapped[str]
    user_id: Mapped[int] = mapped_column(reference("users"))


class AdjudicationRow(Base):
    """A document's gold version follows from its rulings, and from history up to this point."""

    __tablename__ = "adjudications"

    document_id: Mapped[int] = mapped_column(reference("documents"), primary_key=True)
    last_history_id: Mapped[int]
