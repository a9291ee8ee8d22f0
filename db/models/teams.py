"""Who may log in, what they may do, and which documents are theirs."""

from datetime import datetime

from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from db.models.base import Base, Created, Id, reference


class AccountRow(Base):
    """Never deleted: the first row turns accounts on for good."""

    __tablename__ = "accounts"

    user_id: Mapped[int] = mapped_column(reference("users"), primary_key=True)
    password_hash: Mapped[str]
    disabled: Mapped[bool] = mapped_column(default=False)
    rights_lost: Mapped[int] = mapped_column(default=0)
    """How often a right was taken away. Pages that were drawn before that must not live on."""


class LoginRow(Base):
    __tablename__ = "logins"

    token_digest: Mapped[str] = mapped_column(primary_key=True)
    user_id: Mapped[int] = mapped_column(reference("users"), index=True)
    expires: Mapped[datetime]


class LoginAttemptRow(Base):
    """A recent attempt that has not succeeded."""

    __tablename__ = "login_attempts"

    id: Mapped[Id]
    name: Mapped[str]
    address: Mapped[str]
    created: Mapped[Created]


class MemberRow(Base):
    __tablename__ = "members"

    project_id: Mapped[int] = mapped_column(reference("projects"), primary_key=True)
    user_id: Mapped[int] = mapped_column(reference("users"), primary_key=True)
    right: Mapped[int]


class AssignmentRow(Base):
    __tablename__ = "assignments"

    document_id: Mapped[int] = mapped_column(reference("documents"), primary_key=True)
    layer_id: Mapped[int] = mapped_column(reference("layers"), primary_key=True, index=True)


class SentBackRow(Base):
    """The latest comment with which a document went back to an annotator."""

    __tablename__ = "sent_back"
    __table_args__ = (UniqueConstraint("layer_id", "document_id"),)

    id: Mapped[Id]
    document_id: Mapped[int] = mapped_column(reference("documents"))
    layer_id: Mapped[int] = mapped_column(reference("layers"))
    comment: Mapped[str]
    created: Mapped[Created]
