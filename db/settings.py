"""Named values that belong to the workspace as a whole."""

from typing import Literal

from db.database import Database
from db.models import SettingRow

Name = Literal["workspace_id", "last_project", "device"]


def get(database: Database, name: Name) -> str | None:
    with database.read() as session:
        row = session.get(SettingRow, name)
        return row.value if row else None


def put(database: Database, name: Name, value: str) -> None:
    with database.write() as session:
        session.merge(SettingRow(name=name, value=value))
