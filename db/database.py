"""Transactions and migrations."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Engine, func, inspect, select
from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlalchemy.orm import Session

from db.engines import SERVER_LOCK, WAIT_SECONDS, describe, engines_for, postgresql_url
from db.errors import WorkspaceError


class Database:
    """A workspace's database, brought up to the current schema. Safe to share among threads."""

    def __init__(self, url: URL) -> None:
        self.name = describe(url)
        self._reader, self._writer = engines_for(url)
        # SQLite's own waiting is by ever longer sleeps, which makes a busy server slow.
        self._turn = threading.Lock()
        try:
            self._migrate()
        except WorkspaceError:
            self.close()
            raise

    @classmethod
    def in_file(cls, path: Path) -> "Database":
        return cls(URL.create("sqlite", database=str(path)))

    @classmethod
    def on_server(cls, url: str) -> "Database":
        return cls(postgresql_url(url))

    def read(self) -> AbstractContextManager[Session]:
        """A snapshot, which never waits for writers."""
        return self._transaction(self._reader)

    @contextmanager
    def write(self) -> Iterator[Session]:
        """Keep it short: every other writer waits for it."""
        if not self._turn.acquire(timeout=WAIT_SECONDS):
            raise WorkspaceError(f"The database {self.name} is busy. Try again in a moment.")
        try:
            with self._transaction(self._writer) as session:
                yield session
        finally:
            self._turn.release()

    @contextmanager
    def only_server(self) -> Iterator[None]:
        """Servers in several folders can name one PostgreSQL database, so it has a lock too."""
        if self._reader.dialect.name == "sqlite":
            yield
            return
        with self._reader.connect() as connection:
            connection.detach()  # closing it must end the lock, not return it to the pool
            if not connection.scalar(select(func.pg_try_advisory_lock(SERVER_LOCK))):
                raise WorkspaceError(f"Another HTR server is using {self.name}. Stop it first.")
            connection.commit()
            yield

    def close(self) -> None:
        self._reader.dispose()

    @contextmanager
    def _transaction(self, engine: Engine) -> Iterator[Session]:
        try:
            with Session(engine) as session, session.begin():
                yield session
        except IntegrityError:
            raise
        except DBAPIError as error:
            remedy = (
                "it is HTR's, that you may write to its folder and that the disk has room"
                if engine.dialect.name == "sqlite"
                else "its server runs, and that the address, user and password are right"
            )
            cause = str(error.orig).partition("\n")[0].rstrip(".")
            raise WorkspaceError(
                f"The database {self.name} cannot be used: {cause}. Check that {remedy}."
            ) from error

    def _migrate(self) -> None:
        config = Config(attributes={})
        location = str(Path(__file__).with_name("migrations"))
        config.set_main_option("script_location", location.replace("%", "%%"))
        scripts = ScriptDirectory.from_config(config)
        with self.read() as session:
            found = MigrationContext.configure(session.connection()).get_current_revision()
            is_foreign = not found and inspect(session.connection()).get_table_names()
        if found == scripts.get_current_head():
            return
        if is_foreign:
            raise WorkspaceError(
                f"{self.name} holds another program's tables, and was left untouched. "
                "Give HTR an empty database."
            )
        if found and found not in {script.revision for script in scripts.walk_revisions()}:
            raise WorkspaceError(
                f"{self.name} was written by a newer version of HTR, and was left untouched. "
                "Upgrade HTR to open it."
            )
        with self.write() as session:
            config.attributes["connection"] = session.connection()
            command.upgrade(config, "head")
