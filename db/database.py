"""Connections, transactions and migrations."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DatabaseError, IntegrityError
from sqlalchemy.orm import Session

from db.errors import WorkspaceError

_BUSY_TIMEOUT_MS = 30_000


class Database:
    """A workspace's database, brought up to the current schema. Safe to share among threads."""

    def __init__(self, url: URL) -> None:
        self._engine = create_engine(url)
        self._writer = self._engine.execution_options(writes=True)
        if self._engine.dialect.name == "sqlite":
            event.listen(self._engine, "connect", _configure_sqlite)
            event.listen(self._engine, "begin", _begin_sqlite)
        self._migrate()

    @classmethod
    def in_file(cls, path: Path) -> "Database":
        return cls(URL.create("sqlite", database=str(path)))

    def read(self) -> AbstractContextManager[Session]:
        """A snapshot, which never waits for writers."""
        return self._transaction(self._engine)

    def write(self) -> AbstractContextManager[Session]:
        """Keep it short: on SQLite, every other writer waits for it.

        Other databases do not wait, so read `with_for_update` what you check and then change.
        """
        return self._transaction(self._writer)

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _transaction(self, engine: Engine) -> Iterator[Session]:
        try:
            with Session(engine) as session, session.begin():
                yield session
        except IntegrityError:
            raise
        except DatabaseError as error:
            raise WorkspaceError(
                f"The database {engine.url.database} cannot be used: {error.orig}. Check that it "
                "is HTR's, that you may write to its folder and that the disk has room."
            ) from error

    def _migrate(self) -> None:
        config = Config(attributes={})
        location = str(Path(__file__).with_name("migrations"))
        config.set_main_option("script_location", location.replace("%", "%%"))
        scripts = ScriptDirectory.from_config(config)
        with self.read() as session:
            found = MigrationContext.configure(session.connection()).get_current_revision()
        if found == scripts.get_current_head():
            return
        if found and found not in {script.revision for script in scripts.walk_revisions()}:
            self.close()
            raise WorkspaceError(
                f"{self._engine.url.database} was written by a newer version of HTR, and was left "
                "untouched. Upgrade HTR to open it."
            )
        with self.write() as session:
            config.attributes["connection"] = session.connection()
            command.upgrade(config, "head")


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    # The driver's own transactions begin too late, and lose concurrent updates.
    connection.isolation_level = None
    for pragma in (
        f"busy_timeout={_BUSY_TIMEOUT_MS}",
        "journal_mode=WAL",
        "synchronous=FULL",
        "foreign_keys=ON",
    ):
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: Connection) -> None:
    writes = connection.get_execution_options().get("writes")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")
