"""A backup is one SQLite file, whichever database it came from, with the schema that it had."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import JSON, MetaData, text
from sqlalchemy.orm import Session

from db import schema
from db.copying import replace_rows
from db.database import Database
from db.engines import engines_for, explaining, sqlite_url
from db.errors import DamagedError, StorageError, WorkspaceError

_SQLITE_HEADER = b"SQLite format 3\0"


def write(database: Database, path: Path) -> None:
    """One snapshot, while others go on working. The file appears whole or not at all."""
    try:
        with tempfile.TemporaryDirectory(prefix=".htr-", dir=path.parent) as folder:
            staged = Path(folder, path.name)
            staged.touch(0o600)  # it holds the documents, and the passwords' hashes
            if database.is_file:
                database.run_alone("VACUUM INTO ?", str(staged))
            else:
                _copy_rows(database, staged)
            with staged.open("ab") as file:
                os.fsync(file.fileno())
            staged.replace(path)
    except DamagedError:
        raise
    except (OSError, StorageError) as error:
        cause = error.cause if isinstance(error, StorageError) else error.strerror
        raise WorkspaceError(
            f"The backup {path} was not written, and nothing was changed: {cause}. "
            "Check that its folder exists, may be written to and has room."
        ) from error


@contextmanager
def opened(path: Path) -> Iterator[Database]:
    """A checked copy with the current schema, which may be changed. The backup is only read."""
    with tempfile.TemporaryDirectory(prefix="htr-") as folder:
        copy = Path(folder, "backup")
        _copy_file(path, copy)
        try:
            with closing(Database(sqlite_url(copy), name=str(path))) as database:
                with database.read() as session:
                    verdict = session.scalar(text("PRAGMA integrity_check(1)"))
                    orphan = session.execute(text("PRAGMA foreign_key_check")).first()
                if verdict != "ok" or orphan:
                    raise _damaged(path)
                yield database
        except DamagedError as error:
            raise _damaged(path) from error


def _damaged(path: Path) -> WorkspaceError:
    return WorkspaceError(f"{path} is damaged, so nothing was restored. Try another backup.")


def _copy_file(path: Path, copy: Path) -> None:
    try:
        with path.open("rb") as file:
            # SQLite would take an empty file for an empty workspace.
            if file.read(len(_SQLITE_HEADER)) != _SQLITE_HEADER:
                raise WorkspaceError(f"{path} is no backup. Name a file that `htr backup` wrote.")
        shutil.copyfile(path, copy)
        if (journal := Path(f"{path}-wal")).exists():  # a workspace's own file may have one
            shutil.copyfile(journal, f"{copy}-wal")
    except OSError as error:
        raise WorkspaceError(f"Cannot read {path} into {copy.parent.parent}: {error}.") from error


def _copy_rows(database: Database, path: Path) -> None:
    """The models describe only the newest schema, so the tables are read from the file."""
    engine, _ = engines_for(sqlite_url(path))
    tables = MetaData()
    try:
        with (
            database.read() as reading,
            explaining(str(path)),
            Session(engine) as writing,
            writing.begin(),
        ):
            schema.upgrade(writing, str(schema.version_in(reading, database.name)))
            tables.reflect(writing.connection())
            for table in tables.tables.values():
                for column in table.columns:
                    if isinstance(column.type, JSON):
                        column.type = JSON(none_as_null=True)
            replace_rows(reading, writing, tables)
    finally:
        engine.dispose()
