import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from hypothesis import example, given
from hypothesis import strategies as st

from db import Database, WorkspaceError, settings
from db.models import Base, SettingRow
from db.models.base import AnyText


def test_the_migrations_build_exactly_the_models(workspace):
    with workspace.database.read() as session:
        context = MigrationContext.configure(session.connection())
        assert compare_metadata(context, Base.metadata) == []


def test_a_workspace_from_a_newer_version_is_refused_untouched(tmp_path):
    path = tmp_path / "htr.sqlite3"
    Database.in_file(path).close()
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    before = path.read_bytes()
    with pytest.raises(WorkspaceError, match="newer version"):
        Database.in_file(path)
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]


def test_a_file_that_is_no_database_is_named(tmp_path):
    path = tmp_path / "htr.sqlite3"
    path.write_text("shopping list\n" * 100)
    with pytest.raises(WorkspaceError, match=r"htr\.sqlite3 cannot be used"):
        Database.in_file(path)


def test_concurrent_writers_lose_no_update(workspace):
    settings.put(workspace.database, "last_project", "0")

    def increment(_):
        with workspace.database.write() as session:
            row = session.get_one(SettingRow, "last_project")
            row.value = str(int(row.value) + 1)

    with ThreadPoolExecutor(10) as pool:
        list(pool.map(increment, range(100)))
    assert settings.get(workspace.database, "last_project") == "100"


@given(st.text("\0\uffff01a"))
@example("\uffff0\0")
def test_text_is_stored_without_nul_and_comes_back_whole(text):
    stored = AnyText().process_bind_param(text, None)
    assert "\0" not in stored
    assert AnyText().process_result_value(stored, None) == text
