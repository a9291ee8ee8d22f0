import stat

import pytest
from filling import every_row
from seeding import Seeded, story
from sqlalchemy import text

from db import Database, WorkspaceError, projects
from server.moving import move_to_server
from server.workspace import open_workspace, server_lock


def test_a_moved_workspace_is_whole_and_goes_on_growing(tmp_path, postgresql):
    before = Seeded(open_workspace(tmp_path), story(), story("odd", " \0 \uffff 😀"))
    before.accept_all_and_finish()
    rows = every_row(before.database)
    before.database.close()

    assert "before-move.sqlite3" in move_to_server(tmp_path, postgresql.new_database())
    moved = open_workspace(tmp_path)
    assert moved.database.name.startswith("postgresql://")
    assert every_row(moved.database) == rows
    assert not (tmp_path / "htr.sqlite3").exists()
    assert stat.S_IMODE((tmp_path / "database.url").stat().st_mode) == 0o600
    Seeded(moved, story()).accept_all_and_finish()
    assert len(projects.list_all(moved.database)) == 2


def test_nothing_is_moved_over_work_or_from_under_a_server(tmp_path, postgresql):
    url = postgresql.new_database()
    theirs = Seeded(open_workspace(tmp_path / "theirs", database_url=url), story())
    rows = every_row(theirs.database)
    Seeded(open_workspace(tmp_path), story())
    with pytest.raises(WorkspaceError, match="already holds projects"):
        move_to_server(tmp_path, url)
    with server_lock(tmp_path), pytest.raises(WorkspaceError, match="Another HTR server"):
        move_to_server(tmp_path, postgresql.new_database())
    with pytest.raises(WorkspaceError, match="htr move"):
        open_workspace(tmp_path, database_url=url)
    assert every_row(theirs.database) == rows
    assert len(projects.list_all(open_workspace(tmp_path).database)) == 1


def test_one_database_has_one_server(postgresql):
    url = postgresql.new_database()
    first, second = Database.on_server(url), Database.on_server(url)
    with first.only_server(), pytest.raises(WorkspaceError, match="Another"), second.only_server():
        pass


def test_another_programs_database_is_left_alone(postgresql):
    url = postgresql.new_database()
    with Database.on_server(url).write() as session:
        session.execute(text("DROP TABLE alembic_version"))
    with pytest.raises(WorkspaceError, match="another program's tables"):
        Database.on_server(url)


def test_an_outage_is_explained_without_the_password_and_heals(tmp_path, postgresql):
    url = postgresql.new_database().replace("htr@", "htr:swordfish@")
    seeded = Seeded(open_workspace(tmp_path, database_url=url), story())
    operation = seeded.operation("accept", next(iter(seeded.view().suggestions)))
    postgresql.stop()
    try:
        with pytest.raises(WorkspaceError, match="its server runs") as failure:
            seeded.apply(operation)
    finally:
        postgresql.start()
    assert "swordfish" not in str(failure.value)
    assert seeded.apply(operation) == {}
    assert len(seeded.view().decisions) == 1


@pytest.mark.parametrize("url", ["mysql://htr:swordfish@db/htr", "swordfish", "postgres://a:b:c/d"])
def test_a_wrong_address_is_explained(url):
    with pytest.raises(WorkspaceError, match=r"^Give the database as postgresql://USER@\S+$"):
        Database.on_server(url)
