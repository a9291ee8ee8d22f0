"""Moves a workspace from its SQLite file to a PostgreSQL server."""

from contextlib import closing
from pathlib import Path

from db import Database, WorkspaceError
from db.copying import copy_into_empty
from htr_core.wording import count
from server.workspace import (
    DATABASE_FILE,
    folder_of,
    open_file,
    record_database,
    server_lock,
    set_database_aside,
)


def move_to_server(folder: Path | None, url: str) -> str:
    """The file is kept under another name, so that nothing goes on writing to it."""
    folder = folder_of(folder)
    file, kept = folder / DATABASE_FILE, folder / "before-move.sqlite3"
    if not file.exists():
        raise WorkspaceError(f"{folder} has no SQLite database to move. Name another --workspace.")
    with server_lock(folder):
        with closing(open_file(folder)) as source, closing(Database.on_server(url)) as target:
            rows = copy_into_empty(source, target)
        record_database(folder, url)
        set_database_aside(folder, kept)
    return (
        f"Copied {count(rows, 'row')} to {target.name}, which {folder} uses from now on. "
        f"The old database is kept as {kept.name}."
    )
