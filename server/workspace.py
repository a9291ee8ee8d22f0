"""The folder that holds a user's projects."""

import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout

from db import Database, WorkspaceError, settings

_DATABASE_FILE = "htr.sqlite3"
_FOLDER_VARIABLE = "HTR_WORKSPACE"


@dataclass(frozen=True)
class Workspace:
    folder: Path
    database: Database
    id: str


def open_workspace(folder: Path | None, *, create: bool = True) -> Workspace:
    """Open `folder`, or else $HTR_WORKSPACE, or else the one in the user's data folder."""
    default = os.environ.get(_FOLDER_VARIABLE) or platformdirs.user_data_path("htr", False)
    folder = Path(folder or default).expanduser().resolve()
    if not create and not (folder / _DATABASE_FILE).exists():
        raise WorkspaceError(f"There is no workspace in {folder}. Name one with --workspace.")
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise _unusable(folder, error) from error
    database = Database.in_file(folder / _DATABASE_FILE)
    workspace_id = str(settings.get(database, "workspace_id"))
    return Workspace(folder, database, workspace_id)


def serve_from(folder: Path | None) -> Workspace:
    """Choose the workspace of this process, before anything has asked for it."""
    if folder:
        os.environ[_FOLDER_VARIABLE] = str(folder)
    return served()


@cache
def served() -> Workspace:
    """The workspace of this process. A second server on it would run every job twice."""
    workspace = open_workspace(None)
    try:
        _server_lock(workspace.folder).acquire(blocking=False)
    except Timeout:
        raise WorkspaceError(
            f"Another HTR server is using {workspace.folder}. Use that one, stop it, "
            "or name another folder with --workspace."
        ) from None
    except OSError as error:
        raise _unusable(workspace.folder, error) from error
    return workspace


@cache  # keeps the lock alive, and so held, until the process ends
def _server_lock(folder: Path) -> FileLock:
    return FileLock(folder / "server.lock", thread_local=False)


def _unusable(folder: Path, error: OSError) -> WorkspaceError:
    return WorkspaceError(
        f"{folder} cannot be used as a workspace: {error.strerror}. "
        "Name a folder that you may write to with --workspace."
    )
