"""The folder that holds a user's projects, or names the database server that does."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout

from db import Database, WorkspaceError, settings

DATABASE_FILE = "htr.sqlite3"

_URL_FILE = "database.url"
_FOLDER_VARIABLE = "HTR_WORKSPACE"
_held_until_exit = ExitStack()


@dataclass(frozen=True)
class Workspace:
    folder: Path
    database: Database
    id: str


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
    database = Database.on_server(url) if url else Database.in_file(file)
    if url and url != recorded:
        record_database(folder, url)
    return Workspace(folder, database, str(settings.get(database, "workspace_id")))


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


@cache
def served() -> Workspace:
    """The workspace of this process. A second server on it would run every job twice."""
    workspace = open_workspace(None)
    _held_until_exit.enter_context(server_lock(workspace.folder))
    _held_until_exit.enter_context(workspace.database.only_server())
    return workspace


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
