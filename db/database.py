"""Transactions, on a database that is brought up to the current schema as it opens."""

import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from sqlalchemy import URL, Engine, func, select
from sqlalchemy.orm import Session

from db import schema
from db.engines import (
    SERVER_LOCK,
    WAIT_SECONDS,
    describe,
    engines_for,
    explaining,
    postgresql_url,
    sqlite_url,
)
from db.errors import RestoredError, StorageError, WorkspaceError
from db.models import SettingRow

BeforeUpgrade = Callable[["Database"], object]
_WORKSPACE_ID = select(SettingRow.value).filter_by(name="workspace_id")


class Database:
    """A workspace's database. Safe to share among threads."""

    def __init__(
        self, url: URL, before_upgrade: BeforeUpgrade | None = None, name: str | None = None
    ) -> None:
        self.name = name or describe(url)
        self.is_file = url.get_backend_name() == "sqlite"
        self._reader, self._writer = engines_for(url)
        # SQLite's own waiting is by ever longer sleeps, which makes a busy server slow.
        self._turn = threading.Lock()
        try:
            self._migrate(before_upgrade)
            with self.read() as session:
                self.workspace_id: str = session.scalars(_WORKSPACE_ID).one()
                """As it was on opening. A restore changes the stored one."""
        except WorkspaceError:
            self.close()
            raise

    @classmethod
    def in_file(cls, path: Path, before_upgrade: BeforeUpgrade | None = None) -> "Database":
        return cls(sqlite_url(path), before_upgrade)

    @classmethod
    def on_server(cls, url: str, before_upgrade: BeforeUpgrade | None = None) -> "Database":
        return cls(postgresql_url(url), before_upgrade)

    def read(self) -> AbstractContextManager[Session]:
        """A snapshot, which never waits for writers."""
        return self._transaction(self._reader)

    @contextmanager
    def write(self) -> Iterator[Session]:
        """Keep it short: every other writer waits for it. After a restore, it is refused."""
        if not self._turn.acquire(timeout=WAIT_SECONDS):
            raise StorageError(self.name, "it is busy", "Try again in a moment.")
        try:
            with self._transaction(self._writer) as session:
                if session.scalar(_WORKSPACE_ID) != self.workspace_id:
                    raise RestoredError
                yield session
        finally:
            self._turn.release()

    def was_restored(self) -> bool:
        """If so, open it again."""
        with self.read() as session:
            return session.scalar(_WORKSPACE_ID) != self.workspace_id

    def run_alone(self, statement: str, *parameters: str) -> None:
        """For what SQLite cannot do inside a transaction."""
        alone = self._reader.execution_options(alone=True)
        with explaining(self.name), alone.connect() as connection:
            connection.exec_driver_sql(statement, parameters)

    @contextmanager
    def only_server(self) -> Iterator[None]:
        """Servers in several folders can name one PostgreSQL database, so it has a lock too."""
        if self.is_file:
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
        with explaining(self.name), Session(engine) as session, session.begin():
            yield session

    def _migrate(self, before_upgrade: BeforeUpgrade | None) -> None:
        with self.read() as session:
            found = schema.version_in(session, self.name)
        if self.is_file:  # only now, since it changes the file
            self.run_alone("PRAGMA journal_mode=WAL")
        if found == (newest := schema.versions()[-1]):
            return
        with self._transaction(self._writer) as session:
            # Another process may have done it while this one waited.
            if before_upgrade and schema.version_in(session, self.name) not in (None, newest):
                before_upgrade(self)
            schema.upgrade(session, newest)
