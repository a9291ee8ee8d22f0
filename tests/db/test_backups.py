"""`htr backup` and `htr restore`, beside a process that has the workspace open."""

import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from filling import every_row, fill
from seeding import Seeded, add_account, story, wait_until
from transferring import run

from db import accounts, logins, people, projects
from db.errors import RestoredError
from db.people import Right
from server.workspace import DATABASE_FILE, Followed, open_workspace, server_lock

CHANGED_BY_A_RESTORE = ("settings", "logins", "login_attempts")


def back_up(workspace, *options):
    done = run("backup", "--workspace", workspace.folder, *options)
    assert done.code == 0, done.said
    return Path(done.out.decode().strip())


def restore(folder, file):
    done = run("restore", file, "--workspace", folder)
    assert done.code == 0, done.said
    return open_workspace(folder)


def rows(workspace):
    return every_row(workspace.database, but=CHANGED_BY_A_RESTORE)


def test_every_row_comes_back_and_so_can_what_a_restore_replaced(workspace, tmp_path):
    owner = fill(workspace)
    assert [name for name, held in every_row(workspace.database).items() if not held] == []
    earlier, file = rows(workspace), back_up(workspace)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    owner.accept_all_and_finish(2)
    Seeded(workspace, story())
    later = rows(workspace)

    assert rows(restore(workspace.folder, file)) == earlier
    assert rows(restore(tmp_path / "elsewhere", file)) == earlier
    [replaced] = workspace.folder.glob("backups/*before-restore.sqlite3")
    again = restore(workspace.folder, replaced)
    assert rows(again) == later
    Seeded(again, story()).accept_all_and_finish()


def test_a_backup_taken_amid_decisions_is_one_moment(workspace, tmp_path):
    project = Seeded(workspace, *(story(f"d{number}", f" {number}") for number in range(8)))
    with ThreadPoolExecutor(1) as annotator:
        work = [annotator.submit(project.accept_all_and_finish, index) for index in range(8)]
        files = [back_up(workspace, "-o", tmp_path / f"{number}") for number in range(3)]
        for each in work:
            each.result()
    for file in files:
        held = rows(restore(tmp_path / "elsewhere", file))
        assert len(held["events"]) == sum(each.action == "accept" for each in held["history"])


def test_nothing_from_before_a_restore_lands_after_it(workspace):
    project = Seeded(workspace, story("first", " 1"))
    file, followed = back_up(workspace), Followed(workspace)
    project.add(story())
    queued = project.operation("accept", next(iter(project.view(1).suggestions)), 1)

    project.database = restore(workspace.folder, file).database
    project.ids.pop()
    project.add(story("another", " With the id that the first one had."))
    assert project.ids[1] == queued.document
    outdated, project.database = project.database, workspace.database
    with pytest.raises(RestoredError):
        project.apply(queued)
    wait_until(lambda: followed.latest().id == outdated.workspace_id != workspace.id)


def test_a_backup_from_before_accounts_does_not_open_the_workspace(seeded):
    file, database = back_up(seeded.workspace), seeded.database
    olga = add_account(database, "olga")
    add_account(database, "ann")
    token = logins.begin(database, olga.id, accounts.named(database, "olga").password_hash)

    database = restore(seeded.workspace.folder, file).database
    assert logins.find(database, "") is logins.find(database, token) is None
    assert {each.user.name: each.user.rights for each in accounts.list_all(database)} == {
        "olga": {seeded.project.id: Right.OWN},
        "ann": {},
    }
    assert people.first_user(database).name == "olga"


def test_old_passwords_names_and_logins_do_not_come_back(seeded):
    database = seeded.database
    olga, ann, bob = (add_account(database, name) for name in ("olga", "ann", "bob"))
    token = logins.begin(database, olga.id, accounts.named(database, "olga").password_hash)
    file = back_up(seeded.workspace)
    accounts.reset(database, olga, "new hash")
    accounts.set_disabled(database, ann.id, True)
    accounts.rename(database, bob.id, "robert")

    database = restore(seeded.workspace.folder, file).database
    assert logins.find(database, token) is None
    assert accounts.named(database, "olga").password_hash == "new hash"
    enabled = [each.user.name for each in accounts.list_all(database) if not each.disabled]
    assert enabled == ["olga", "robert"]


def run_sql(statement):
    def change(file):
        with closing(sqlite3.connect(file)) as connection, connection:
            connection.execute(statement)

    return change


def overwrite(file, share=0.5):
    data = file.read_bytes()
    kept = int(len(data) * share)
    file.write_bytes(data[:kept] + b"x" * (len(data) - kept))


def test_a_bad_backup_is_refused_and_nothing_changes(seeded, tmp_path):
    faults = [
        (run_sql("UPDATE alembic_version SET version_num = '9999'"), "newer version"),
        (run_sql("DROP TABLE alembic_version"), "another program's tables"),
        (run_sql("DELETE FROM documents"), "is damaged"),
        (overwrite, "is damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:9000]), "is damaged"),
        (lambda file: file.write_bytes(b""), "is no backup"),
        (Path.unlink, "Cannot read"),
    ]
    before = every_row(seeded.database)
    for number, (spoil, message) in enumerate(faults):
        spoil(file := back_up(seeded.workspace, "-o", tmp_path / f"{number}"))
        said = run("restore", file, "--workspace", seeded.workspace.folder).said
        assert message in said
        assert str(file) in said
    assert every_row(seeded.database) == before


def test_a_backup_replaces_no_file_and_leaves_no_half(seeded, tmp_path):
    command = "backup", "--workspace", seeded.workspace.folder, "-o"
    (out := tmp_path / "out").mkdir()
    file = back_up(seeded.workspace, "-o", out)
    assert "exists already" in run(*command, file).said
    assert "was not written" in run(*command, out / "no" / "such").said
    assert list(out.iterdir()) == [file]


@pytest.mark.parametrize("share", [0, 0.5])
def test_a_damaged_database_names_the_remedy_and_is_kept_aside(tmp_path, share):
    workspace = open_workspace(tmp_path)
    Seeded(workspace, story(), name="Saved")
    file = back_up(workspace)
    workspace.database.close()
    overwrite(tmp_path / DATABASE_FILE, share)

    assert "htr restore" in run("backup", "--workspace", tmp_path).said
    with server_lock(tmp_path):
        assert "stop it" in run("restore", file, "--workspace", tmp_path).said
    assert projects.named(restore(tmp_path, file).database, None).name == "Saved"
    [kept] = tmp_path.glob("backups/*damaged.sqlite3")
    assert kept.read_bytes().endswith(b"xxxx")
