"""Every test here that has a workspace runs on both kinds of database."""

import pytest
from seeding import seeded

from server.workspace import open_workspace

__all__ = ["seeded"]


@pytest.fixture(params=["sqlite", "postgresql"])
def workspace(request, tmp_path):
    on_server = request.param == "postgresql"
    url = request.getfixturevalue("postgresql").new_database() if on_server else None
    opened = open_workspace(tmp_path / "workspace", database_url=url)
    yield opened
    opened.database.close()
