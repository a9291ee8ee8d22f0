"""The versions of the schema, and the way from an older one to a newer."""

from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect
from sqlalchemy.orm import Session

from db.errors import WorkspaceError


@cache
def versions() -> list[str]:
    """Oldest first."""
    scripts = ScriptDirectory.from_config(_config())
    return [script.revision for script in scripts.walk_revisions()][::-1]


def version_in(session: Session, name: str) -> str | None:
    """None for an empty database. Refuses one that this HTR must not change."""
    found = MigrationContext.configure(session.connection()).get_current_revision()
    if not found and inspect(session.connection()).get_table_names():
        raise WorkspaceError(
            f"{name} holds another program's tables, and was left untouched. "
            "Name a database that HTR made, or an empty one."
        )
    if found and found not in versions():
        raise WorkspaceError(
            f"{name} was written by a newer version of HTR, and was left untouched. "
            "Upgrade HTR to open it."
        )
    return found


def upgrade(session: Session, version: str) -> None:
    config = _config()
    config.attributes["connection"] = session.connection()
    command.upgrade(config, version)


def _config() -> Config:
    config = Config(attributes={})
    location = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", location.replace("%", "%%"))
    return config
