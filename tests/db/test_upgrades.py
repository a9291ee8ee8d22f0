"""A workspace of each schema version, as the code of its time wrote it."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from seeding import Seeded
from sqlalchemy import text
from sqlalchemy.orm import Session
from transferring import finished_work, run

from db import WorkspaceError, learnable, people, projects, schema, steps
from db.engines import engines_for, postgresql_url
from server.workspace import DATABASE_FILE, open_workspace


def old_workspace(folder, version):
    folder.mkdir()
    script = Path(__file__).with_name("workspaces") / f"{version}.sql"
    with closing(sqlite3.connect(folder / DATABASE_FILE)) as connection:
        connection.executescript(script.read_text(encoding="utf-8"))
    return folder / DATABASE_FILE


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.row_factory = sqlite3.Row
        tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        return {
            name: [dict(row) for row in connection.execute(f"SELECT * FROM {name}")]
            for [name] in tables.fetchall()
        }


def assert_work_goes_on(workspace):
    old = Seeded.__new__(Seeded)
    old.workspace, old.database = workspace, workspace.database
    old.project = projects.named(old.database, "Harbour")
    old.layer = projects.layer_of(old.database, old.project.id, people.first_user(old.database).id)
    old.ids = learnable.document_ids(old.database, old.project.id)
    [document] = finished_work(old.database, old.layer).documents
    assert [
        (each.type, document.quote(each.trigger), len(each.arguments)) for each in document.events
    ] == [("Conflict:Attack", "shelled", 3), ("Justice:Arrest-Jail", "arrested", 2)]
    assert old.view(1).document.text.endswith(" \0 😀")
    assert [each.verdict for each in old.view(1).decisions.values()] == ["rejected"]

    steps.take_back(old.database, old.layer, "undo")
    old.accept_all_and_finish(1)
    both = finished_work(old.database, old.layer).documents
    assert [len(each.events) for each in both] == [2, 2]


@pytest.mark.parametrize("version", schema.versions())
def test_each_version_opens_whole_after_a_backup(tmp_path, version):
    file = old_workspace(tmp_path / "old", version)
    before = contents(file)
    assert all(before.values()), "the fixture fills every table"
    workspace = open_workspace(file.parent)

    kept = list(file.parent.glob("backups/*before-upgrade.sqlite3"))
    assert list(map(contents, kept)) == ([] if version == schema.versions()[-1] else [before])
    after = contents(file)
    for table in before.keys() - {"alembic_version"}:
        columns = before[table][0].keys()
        assert [{name: row[name] for name in columns} for row in after[table]] == before[table]
    assert_work_goes_on(workspace)


@pytest.mark.parametrize("version", schema.versions())
def test_a_backup_of_each_version_is_restored_and_only_read(tmp_path, workspace, version):
    file = old_workspace(tmp_path / "old", version)
    before = file.read_bytes()
    assert run("restore", file, "--workspace", workspace.folder).code == 0
    assert (list(file.parent.iterdir()), file.read_bytes()) == ([file], before)
    assert_work_goes_on(open_workspace(workspace.folder))


def test_without_a_backup_nothing_is_upgraded(tmp_path):
    file = old_workspace(tmp_path / "old", "0001")
    before = contents(file)
    (file.parent / "backups").touch()
    with pytest.raises(WorkspaceError, match="cannot be used"):
        open_workspace(file.parent)
    assert contents(file) == before


def test_postgresql_is_backed_up_before_an_upgrade_too(tmp_path, postgresql):
    url = postgresql.new_database()
    _, engine = engines_for(postgresql_url(url))
    with Session(engine) as session, session.begin():
        schema.upgrade(session, "0001")
        session.execute(text("INSERT INTO projects (name, created) VALUES ('Old', now())"))
    engine.dispose()
    open_workspace(tmp_path, database_url=url).database.close()
    [kept] = map(contents, tmp_path.glob("backups/*before-upgrade.sqlite3"))
    assert kept["alembic_version"] == [{"version_num": "0001"}]
    assert [each["name"] for each in kept["projects"]] == ["Old"]
