"""Named values that belong to the workspace as a whole or, given `user_id`, to one user."""

from typing import Literal

from db.database import Database
from db.models import SettingRow

Name = Literal["workspace_id", "last_project", "device"]


def get(database: Database, name: Name, user_id: int | None = None) -> str | None:
    with database.read() as session:
        row = session.get(SettingRow, _key(name, user_id))
        return row.value if row else None


def put(database: Database, name: Name, value: str, user_id: int | None = None) -> None:
    with database.write() as session:
        session.merge(SettingRow(name=_key(name, user_id), value=value))


def _key(name: Name, user_id: int | None) -> str:
    return f"{name}:{user_id}" if user_id else name
