"""Hashing passwords with Argon2id, and checking them under a throttle."""

import math
import threading
from unicodedata import normalize

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from db import Database, accounts, logins
from htr_core.errors import InputError
from htr_core.wording import count
from server.accounts.access import AccessError

MIN_LENGTH = 8
MAX_LENGTH = 256
_hasher = PasswordHasher()
_turns = threading.Semaphore(2)  # each hash takes 64 MiB


class WrongPasswordError(AccessError):
    status = 401


class ThrottledError(AccessError):
    status = 429


def hash_new(password: str) -> str:
    if not MIN_LENGTH <= len(password) <= MAX_LENGTH:
        raise InputError(f"Choose a password of {MIN_LENGTH} to {MAX_LENGTH} characters.")
    with _turns:
        return _hasher.hash(_canonical(password))


def log_in(database: Database, name: str, password: str, address: str) -> str:
    """The token of a new login. A refusal does not tell whether the name exists."""
    if wait := logins.note_attempt(database, name, address):
        minutes = count(math.ceil(wait.total_seconds() / 60), "minute")
        raise ThrottledError(f"Too many failed attempts. Try again in {minutes}.")
    account = accounts.find(database, name)
    token = None
    if account is None:
        hash_new("as slow as a real check")
    elif _matches(account.password_hash, password):
        token = logins.begin(database, account.user.id, account.password_hash)
    if token is None:
        raise WrongPasswordError("The name or the password is wrong, or the account is disabled.")
    logins.forgive(database, name, address)
    return token


def change(database: Database, name: str, old: str, new: str, address: str) -> str:
    """End all of the user's logins, and give the token of a new one."""
    password_hash = hash_new(new)
    try:
        log_in(database, name, old, address)
    except WrongPasswordError:
        raise InputError("The current password is wrong.") from None
    accounts.reset(database, accounts.named(database, name).user, password_hash)
    return log_in(database, name, new, address)


def _matches(password_hash: str, password: str) -> bool:
    try:
        with _turns:
            return _hasher.verify(password_hash, _canonical(password))
    except VerifyMismatchError:
        return False


def _canonical(password: str) -> str:
    """Keyboards differ in how they spell an accented letter."""
    return normalize("NFKC", password)
