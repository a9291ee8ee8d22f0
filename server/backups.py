"""Backing a workspace up, and restoring it. Neither needs its server to stop."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from db import Database, WorkspaceError, backups, people, projects, restoring
from db.errors import DamagedError
from htr_core.wording import count
from server.workspace import (
    backup_name,
    folder_of,
    new_backup_path,
    open_workspace,
    server_lock,
    set_database_aside,
)


def back_up(folder: Path | None, out: Path | None) -> Path:
    """To a new file: `out`, one in the folder `out`, or else one in the workspace."""
    workspace = open_workspace(folder, create=False)
    with closing(workspace.database) as database:
        if out is None:
            out = new_backup_path(workspace.folder, "backup")
        elif out.is_dir():
            out /= backup_name("backup")
        elif out.exists():
            raise WorkspaceError(f"{out} exists already. Name a new file, or a folder.")
        backups.write(database, out)
    return out


def restore(folder: Path | None, file: Path) -> list[str]:
    """Returns what to tell the user."""
    folder = folder_of(folder)
    with backups.opened(file) as backup:
        try:
            kept = new_backup_path(folder, "before-restore")
            _replace(folder, backup, partial(backups.write, path=kept))
        except DamagedError:
            kept = new_backup_path(folder, "damaged")
            with server_lock(folder):
                set_database_aside(folder, kept)
                _replace(folder, backup, lambda _empty: None)
        logins = "Everybody logs in again." if people.accounts_on(backup) else "It has no accounts."
        return [
            f"Restored {count(len(projects.list_all(backup)), 'project')} to {folder}. {logins}",
            f"What the workspace held until now is kept as {kept}.",
        ]


def _replace(folder: Path, backup: Database, keep: Callable[[Database], None]) -> None:
    with closing(open_workspace(folder).database) as target:
        restoring.restore(backup, target, partial(keep, target))
