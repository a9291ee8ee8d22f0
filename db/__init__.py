"""The workspace's tables and every query. Functions take a `Database` and return plain objects."""

from db.database import Database
from db.errors import ConflictError, WorkspaceError

__all__ = ["ConflictError", "Database", "WorkspaceError"]
