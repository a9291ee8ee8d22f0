"""The folder that holds a user's projects, or names the database server that does."""

import os
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache, partial
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout

from db import Database, WorkspaceError, backups

DATABASE_FILE = "htr.sqlite3"

_URL_FILE = "database.url"
_FOLDER_VARIABLE = "HTR_WORKSPACE"
_SECONDS_BETWEEN_LOOKS = 0.25
_held_until_exit = ExitStack()


@dataclass(frozen=True)
class Workspace:
    folder: Path
    database: Database

    @property
    def id(self) -> str:
        """A restore gives a new one, so that nothing meant for the old state lands on the new."""
        return self.database.workspace_id


def folder_of(folder: Path | None) -> Path:
    """`folder`, or else $HTR_WORKSPACE, or else the one in the user's data folder."""
    default = os.environ.get(_FOLDER_VARIABLE) or platformdirs.user_data_path("htr", False)
    return Path(folder or default).expanduser().resolve()


def open_workspace(
    folder: Path | None, *, create: bool = True, database_url: str | None = None
) -> Workspace:
    """A database server, given here or in $HTR_DATABASE, is remembered for later commands."""
    folder = folder_of(folder)
    file, url_file = folder / DATABASE_FILE, folder / _URL_FILE
    with _explaining(folder):
        recorded = url_file.read_text(encoding="utf-8").strip() if url_file.exists() else None
        url = database_url or os.environ.get("HTR_DATABASE") or recorded
        if not (create or url or file.exists()):
            raise WorkspaceError(f"There is no workspace in {folder}. Name one with --workspace.")
        if url and not recorded and file.exists():
            raise WorkspaceError(
                f"{folder} keeps its projects in SQLite. Take them to PostgreSQL with `htr move`, "
                "or name another folder with --workspace."
            )
        folder.mkdir(0o700, parents=True, exist_ok=True)
    database = Database.on_server(url, partial(_keep, folder)) if url else open_file(folder)
    if url and url != recorded:
        record_database(folder, url)
    return Workspace(folder, database)


def open_file(folder: Path) -> Database:
    return Database.in_file(folder / DATABASE_FILE, partial(_keep, folder))


def _keep(folder: Path, old: Database) -> None:
    backups.write(old, new_backup_path(folder, "before-upgrade"))


def backup_name(reason: str) -> str:
    now = datetime.now(UTC)
    return f"{now:%Y-%m-%d-%H%M%S}.{now.microsecond // 1000:03}-{reason}.sqlite3"


def new_backup_path(folder: Path, reason: str) -> Path:
    with _explaining(folder):
        folder.mkdir(0o700, parents=True, exist_ok=True)
        (folder / "backups").mkdir(0o700, exist_ok=True)
    return folder / "backups" / backup_name(reason)


def set_database_aside(folder: Path, kept: Path) -> None:
    """A journal is left if a program had the file open. It belongs with the file."""
    with _explaining(folder):
        for suffix in ("-wal", "-shm", ""):
            if (part := folder / f"{DATABASE_FILE}{suffix}").exists():
                part.replace(f"{kept}{suffix}")


def record_database(folder: Path, url: str) -> None:
    unfinished = folder / f"{_URL_FILE}.partial"
    with _explaining(folder):
        unfinished.touch(0o600)  # it may hold a password
        unfinished.write_text(url + "\n", encoding="utf-8")
        unfinished.replace(folder / _URL_FILE)


def serve_from(folder: Path | None) -> Workspace:
    """Choose the workspace of this process, before anything has asked for it."""
    if folder:
        os.environ[_FOLDER_VARIABLE] = str(folder)
    return served()


def served() -> Workspace:
    """The workspace of this process."""
    return _followed().latest()


class Followed:
    """Opens a workspace anew after a restore, and so outdates every cache keyed by its database."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._looked_at = time.monotonic()
        self._opening = threading.Lock()

    def latest(self) -> Workspace:
        """Looking only now and then is safe, since an outdated database refuses every write."""
        if time.monotonic() - self._looked_at > _SECONDS_BETWEEN_LOOKS:
            self._looked_at, known = time.monotonic(), self._workspace
            with suppress(WorkspaceError):  # the caller's own query will meet the same failure
                if known.database.was_restored():
                    self._reopen(known)
        return self._workspace

    def _reopen(self, outdated: Workspace) -> None:
        with self._opening:
            if self._workspace is outdated:
                self._workspace = open_workspace(outdated.folder)
                outdated.database.close()


@cache
def _followed() -> Followed:
    """A second server on the workspace would run every job twice."""
    workspace = open_workspace(None)
    _held_until_exit.enter_context(server_lock(workspace.folder))
    _held_until_exit.enter_context(workspace.database.only_server())
    return Followed(workspace)


@contextmanager
def server_lock(folder: Path) -> Iterator[None]:
    lock = FileLock(folder / "server.lock", thread_local=False)
    with _explaining(folder):
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise WorkspaceError(
                f"Another HTR server is using {folder}. Use that one, stop it, "
                "or name another folder with --workspace."
            ) from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def _explaining(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise WorkspaceError(
            f"{folder} cannot be used as a workspace: {error.strerror}. "
            "Name a folder that you may write to with --workspace."
        ) from error
