"""SQLite and PostgreSQL, set up to act alike: readers see a snapshot, and writers take turns."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError

from db.errors import DamagedError, StorageError, WorkspaceError

WAIT_SECONDS = 30
"""How long a writer waits for its turn."""
SERVER_LOCK = 0x48545201

_WRITERS_LOCK = 0x48545200
_SQLITE_REMEDIES = {
    sqlite3.SQLITE_BUSY: "Another program is writing to it. Try again in a moment.",
    sqlite3.SQLITE_FULL: "Make room on its disk.",
}
RESTORE_REMEDY = "Bring back a backup with `htr restore`, which keeps this file too."


def sqlite_url(path: Path) -> URL:
    return URL.create("sqlite", database=str(path))


def postgresql_url(text: str) -> URL:
    try:
        url = make_url(text.strip())
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgresql", "postgres"):
        # It is not repeated, since it may hold a password.
        raise WorkspaceError("Give the database as postgresql://USER@HOST:PORT/NAME.")
    return url.set(drivername="postgresql+psycopg")


def describe(url: URL) -> str:
    """For messages: a path, or an address without its password."""
    if url.get_backend_name() == "sqlite":
        return str(url.database)
    return str(URL.create("postgresql", url.username, None, url.host, url.port, url.database))


def engines_for(url: URL) -> tuple[Engine, Engine]:
    """One for reading and one for writing, over the same connections."""
    if url.get_backend_name() == "sqlite":
        engine = create_engine(url, max_overflow=-1)
        event.listen(engine, "connect", _configure_sqlite)
        event.listen(engine, "begin", _begin_sqlite)
    else:
        engine = _postgresql_engine(url)
        event.listen(engine, "begin", _begin_postgresql)
    return engine, engine.execution_options(writes=True)


@contextmanager
def explaining(name: str) -> Iterator[None]:
    """Turns a driver's failure into its cause and a remedy."""
    try:
        yield
    except IntegrityError:
        raise
    except DBAPIError as error:
        cause = str(error.orig).partition("\n")[0].rstrip(".")
        if isinstance(error.orig, sqlite3.Error):
            code = getattr(error.orig, "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise DamagedError(name, cause, RESTORE_REMEDY) from error
            remedy = _SQLITE_REMEDIES.get(
                code, "Check that its disk has room, and that you may write to it and its folder."
            )
        else:
            remedy = (
                "Check that its server runs and has room, "
                "and that the address, user and password are right."
            )
        raise StorageError(name, cause, remedy) from error


def _postgresql_engine(url: URL) -> Engine:
    try:
        return create_engine(
            url,
            pool_size=10,
            max_overflow=40,
            pool_pre_ping=True,
            connect_args={"connect_timeout": 10, "client_encoding": "utf8"},
        )
    except ImportError:
        raise WorkspaceError(
            "PostgreSQL needs its driver. In HTR's folder, run: pip install '.[postgresql]'"
        ) from None


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    # The driver's own transactions begin too late, and lose concurrent updates.
    connection.isolation_level = None
    for pragma in (f"busy_timeout={WAIT_SECONDS * 1000}", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: Connection) -> None:
    options = connection.get_execution_options()
    if not options.get("alone"):
        connection.exec_driver_sql("BEGIN IMMEDIATE" if options.get("writes") else "BEGIN")


def _begin_postgresql(connection: Connection) -> None:
    if connection.get_execution_options().get("writes"):
        # A writer must see all that was committed while it waited, whatever the server's default.
        connection.exec_driver_sql(
            "SET TRANSACTION ISOLATION LEVEL READ COMMITTED; "
            f"SET LOCAL lock_timeout = '{WAIT_SECONDS}s'; "
            f"SELECT pg_advisory_xact_lock({_WRITERS_LOCK})"
        )
    else:
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
