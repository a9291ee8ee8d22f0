"""Who is logged in, and who has tried too often. Times are in UTC."""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import delete, select

from db import people
from db.database import Database
from db.models.base import now
from db.models.teams import AccountRow, LoginAttemptRow, LoginRow

LIFETIME = timedelta(hours=12)
THROTTLE_PERIOD = timedelta(minutes=15)
# A name's own limit is the widest, so that a guesser at one address cannot lock its owner out.
MOST_FAILURES_OF_NAME_AT_ADDRESS = 5
MOST_FAILURES_AT_ADDRESS = 30
MOST_FAILURES_OF_NAME = 50


@dataclass(frozen=True)
class Login:
    user_id: int
    stamp: str
    """No secret. It differs between logins, and changes with a lost right or a restore."""


def find(database: Database, token: str) -> Login | None:
    """The login that `token` stands for. Without accounts, anyone is the first user."""
    query = (
        select(AccountRow)
        .join(LoginRow, LoginRow.user_id == AccountRow.user_id)
        .where(LoginRow.token_digest == _digest(token), LoginRow.expires > now())
    )
    with database.read() as session:
        if account := session.scalar(query):
            return Login(account.user_id, f"{_digest(token)[:16]}-{account.rights_lost}")
        alone = session.scalar(select(people.FIRST_USER_ID).where(~people.ACCOUNTS_ON))
        return Login(alone, database.workspace_id[:16]) if alone else None


def begin(database: Database, user_id: int, password_hash: str) -> str | None:
    """A new token, unless the account changed while its password was being checked."""
    token = secrets.token_urlsafe(32)
    with database.write() as session:
        account = session.get_one(AccountRow, user_id)
        if account.disabled or account.password_hash != password_hash:
            return None
        session.execute(delete(LoginRow).where(LoginRow.expires <= now()))
        session.add(
            LoginRow(token_digest=_digest(token), user_id=user_id, expires=now() + LIFETIME)
        )
    return token


def end(database: Database, token: str) -> None:
    with database.write() as session:
        session.execute(delete(LoginRow).filter_by(token_digest=_digest(token)))


def note_attempt(database: Database, name: str, address: str) -> timedelta | None:
    """Count an attempt as failed until `forgive`, or say how long it must wait.

    Counting first means that guesses sent all at once are limited too.
    """
    same_name = LoginAttemptRow.name == people.fold(name)
    same_address = LoginAttemptRow.address == address
    limits = (
        (same_name & same_address, MOST_FAILURES_OF_NAME_AT_ADDRESS),
        (same_address, MOST_FAILURES_AT_ADDRESS),
        (same_name, MOST_FAILURES_OF_NAME),
    )
    latest_first = select(LoginAttemptRow.created).order_by(LoginAttemptRow.created.desc())
    since = now() - THROTTLE_PERIOD
    with database.write() as session:
        session.execute(delete(LoginAttemptRow).where(LoginAttemptRow.created <= since))
        blocking = [
            session.scalar(latest_first.where(alike).offset(most - 1).limit(1))
            for alike, most in limits
        ]
        if any(blocking):
            return max(filter(None, blocking)) - since
        session.add(LoginAttemptRow(name=people.fold(name), address=address))
    return None


def forgive(database: Database, name: str, address: str) -> None:
    with database.write() as session:
        session.execute(delete(LoginAttemptRow).filter_by(name=people.fold(name), address=address))


def _digest(token: str) -> str:
    """A copy of the database must not let anyone in."""
    return hashlib.sha256(token.encode()).hexdigest()
