"""Every row of one database into another, of either kind."""

from sqlalchemy import MetaData, Table, delete, func, insert, select
from sqlalchemy.orm import Session

from db.database import Database
from db.errors import WorkspaceError
from db.models import Base, ProjectRow
from db.models.teams import AccountRow

_ROWS_AT_ONCE = 1000


def copy_into_empty(source: Database, target: Database) -> int:
    """One snapshot, in one transaction. Returns the number of rows."""
    with source.read() as reading, target.write() as writing:
        if any(writing.scalar(select(each).limit(1)) for each in (ProjectRow, AccountRow)):
            raise WorkspaceError(
                f"{target.name} already holds projects or accounts, and was left untouched. "
                "Name an empty database."
            )
        return replace_rows(reading, writing)


def replace_rows(reading: Session, writing: Session, metadata: MetaData = Base.metadata) -> int:
    tables = metadata.sorted_tables
    for table in reversed(tables):
        writing.execute(delete(table))
    return sum(_copy(table, reading, writing) for table in tables)


def _copy(table: Table, reading: Session, writing: Session) -> int:
    query = select(table).order_by(*table.primary_key).execution_options(yield_per=_ROWS_AT_ONCE)
    copied = 0
    for rows in reading.execute(query).mappings().partitions():
        writing.execute(insert(table), [dict(row) for row in rows])
        copied += len(rows)
    key = table.autoincrement_column
    if key is not None and copied and writing.get_bind().dialect.name == "postgresql":
        # Its counter has not seen the ids that were copied, and would hand them out again.
        counter = func.pg_get_serial_sequence(table.name, key.name)
        writing.execute(select(func.setval(counter, func.max(key))))
    return copied
