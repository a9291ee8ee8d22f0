"""Who is asking, and what they may do."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum
from unicodedata import normalize

from sqlalchemy import exists, func, select
from sqlalchemy.orm import Session

from db.database import Database
from db.errors import WorkspaceError
from db.models import ProjectRow, UserRow
from db.models.deletions import DeletionRow
from db.models.teams import AccountRow, MemberRow

MAX_NAME_LENGTH = 60
ACCOUNTS_ON = exists(AccountRow.user_id).correlate(None)
# The first migration makes this user, who does all the work while there are no accounts.
FIRST_USER_ID = select(func.min(UserRow.id)).correlate(None).scalar_subquery()


class Right(IntEnum):
    """Each includes those before it."""

    ANNOTATE = 1
    DESIGN = 2
    OWN = 3


ROLES = {Right.ANNOTATE: "annotator", Right.DESIGN: "designer", Right.OWN: "owner"}


@dataclass(frozen=True)
class User:
    id: int
    name: str
    rights: Mapping[int, Right]
    """By project id."""
    may_start_projects: bool
    has_account: bool

    def may(self, right: Right, project_id: int) -> bool:
        return self.rights.get(project_id, 0) >= right


def accounts_on(database: Database) -> bool:
    with database.read() as session:
        return bool(session.scalar(select(ACCOUNTS_ON)))


def first_user(database: Database) -> User:
    """The person who works alone, and whose work the first account takes over."""
    with database.read() as session:
        return user_in(session, session.scalars(select(FIRST_USER_ID)).one())


def user_in(session: Session, user_id: int) -> User:
    has_accounts, first_id = session.execute(select(ACCOUNTS_ON, FIRST_USER_ID)).one()
    if has_accounts:
        held = select(MemberRow.project_id, MemberRow.right).filter_by(user_id=user_id)
        rights = {project_id: Right(right) for project_id, right in session.execute(held)}
    else:
        rights = dict.fromkeys(session.scalars(select(ProjectRow.id)), Right.OWN)
    deleted = set(session.scalars(select(DeletionRow.hidden_id)))
    return User(
        user_id,
        session.get_one(UserRow, user_id).name,
        {project_id: right for project_id, right in rights.items() if project_id not in deleted},
        may_start_projects=user_id == first_id or Right.OWN in rights.values(),
        has_account=session.get(AccountRow, user_id) is not None,
    )


def find(session: Session, name: str) -> UserRow | None:
    """Names differ by more than case. SQLite's own `lower` knows only ASCII."""
    wanted = fold(name)
    return next((row for row in session.scalars(select(UserRow)) if fold(row.name) == wanted), None)


def find_or_add(session: Session, name: str) -> UserRow:
    row = find(session, name) or UserRow(name=checked_name(name))
    session.add(row)
    session.flush()
    return row


def checked_name(name: str) -> str:
    name = " ".join(name.split())
    if not (0 < len(name) <= MAX_NAME_LENGTH and name.isprintable()):
        raise WorkspaceError(f"Give the user a name of 1 to {MAX_NAME_LENGTH} visible characters.")
    return name


def fold(name: str) -> str:
    return normalize("NFKC", " ".join(name.split())).casefold()
