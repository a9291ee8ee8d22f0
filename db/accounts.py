"""The operator's changes to accounts. Passwords arrive here already hashed."""

from dataclasses import dataclass

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from db import members, people
from db.database import Database
from db.errors import WorkspaceError
from db.models import ProjectRow, UserRow
from db.models.teams import AccountRow, LoginAttemptRow, LoginRow, MemberRow
from db.people import Right, User


@dataclass(frozen=True)
class Account:
    user: User
    password_hash: str
    disabled: bool


def add(database: Database, name: str, password_hash: str) -> User:
    """The first account owns every project, and is the user who has worked alone so far.

    Keeping that user's id also carries over what still waits in their browser. A name that came
    with an import keeps its own work instead.
    """
    with database.write() as session:
        is_first = not session.scalar(select(people.ACCOUNTS_ON))
        if is_first and not people.find(session, name):
            alone = session.scalars(select(UserRow).filter_by(id=people.FIRST_USER_ID)).one()
            alone.name = people.checked_name(name)
        user = people.find_or_add(session, name)
        if session.get(AccountRow, user.id):
            raise WorkspaceError(
                f"{user.name} has an account already. Give it a new password with `htr user reset`."
            )
        session.add(AccountRow(user_id=user.id, password_hash=password_hash))
        if is_first:
            session.execute(delete(MemberRow).where(MemberRow.user_id != user.id))
            for project_id in session.scalars(select(ProjectRow.id)).all():
                members.set_right_in(session, project_id, user.id, Right.OWN)
        return people.user_in(session, user.id)


def find(database: Database, name: str) -> Account | None:
    with database.read() as session:
        user = people.find(session, name)
        row = session.get(AccountRow, user.id) if user else None
        return _account(session, row) if row else None


def named(database: Database, name: str) -> Account:
    if account := find(database, name):
        return account
    raise WorkspaceError(f"There is no account named {name!r}. See `htr user list`.")


def list_all(database: Database) -> list[Account]:
    with database.read() as session:
        rows = session.scalars(select(AccountRow).order_by(AccountRow.user_id))
        return [_account(session, row) for row in rows.all()]


def reset(database: Database, user: User, password_hash: str) -> None:
    """It also ends the user's logins, and lifts the throttle on their name."""
    with database.write() as session:
        session.get_one(AccountRow, user.id).password_hash = password_hash
        session.execute(delete(LoginRow).filter_by(user_id=user.id))
        session.execute(delete(LoginAttemptRow).filter_by(name=people.fold(user.name)))


def set_disabled(database: Database, user_id: int, disabled: bool) -> None:
    with database.write() as session:
        session.get_one(AccountRow, user_id).disabled = disabled
        if disabled:
            session.execute(delete(LoginRow).filter_by(user_id=user_id))


def rename(database: Database, user_id: int, name: str) -> None:
    with database.write() as session:
        holder = people.find(session, name)
        if holder and holder.id != user_id:
            raise WorkspaceError(f"There is already a user named {holder.name!r}.")
        session.get_one(UserRow, user_id).name = people.checked_name(name)


def _account(session: Session, row: AccountRow) -> Account:
    return Account(people.user_in(session, row.user_id), row.password_hash, row.disabled)
