"""What the background learner has done. All of it can be made again from the decisions."""

from sqlalchemy.orm import Mapped, mapped_column

from db.models.base import Base, Created, Id, reference


class LearnerRow(Base):
    """A project's newest learner. Its weights are a file in the cache folder."""

    __tablename__ = "learners"

    project_id: Mapped[int] = mapped_column(reference("projects"), primary_key=True)
    paused: Mapped[bool] = mapped_column(default=False)
    round: Mapped[int] = mapped_column(default=0)
    """Counts the learners that were fitted."""
    digest: Mapped[str] = mapped_column(default="")
    """Of all that the learner was fitted on. It names the file."""
    checked_round: Mapped[int] = mapped_column(default=0)
    checked_work: Mapped[int] = mapped_column(default=0)
    """How much work the project held at the last cross-validation."""
    check_wanted: Mapped[bool] = mapped_column(default=False)


class SuggestedRow(Base):
    """Which of the project's learners made a document's suggestions. Without a row, none did."""

    __tablename__ = "suggested_rounds"

    document_id: Mapped[int] = mapped_column(reference("documents"), primary_key=True)
    round: Mapped[int]


class CurvePointRow(Base):
    __tablename__ = "curve_points"

    id: Mapped[Id]
    project_id: Mapped[int] = mapped_column(reference("projects"), index=True)
    basis: Mapped[str]
    events: Mapped[int]
    scored_events: Mapped[int]
    trigger_f1: Mapped[float]
    argument_f1: Mapped[float]
    zero_shot_trigger_f1: Mapped[float]
    zero_shot_argument_f1: Mapped[float]
    created: Mapped[Created]
