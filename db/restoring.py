"""Puts a backup in place of all that a database holds, in one transaction."""

import uuid
from collections.abc import Callable

from sqlalchemy import delete

from db import accounts, learning, people, projects, settings
from db.accounts import Account
from db.copying import replace_rows
from db.database import Database
from db.models.teams import LoginAttemptRow, LoginRow


def restore(backup: Database, target: Database, keep: Callable[[], object]) -> None:
    """`backup` is a copy that may be changed. `keep` runs while nobody else can write."""
    with target.write() as writing:
        keep()
        _carry_over(accounts.list_all(target), backup)
        known = projects.list_all(backup)
        with backup.write() as session:
            session.execute(delete(LoginRow))
            session.execute(delete(LoginAttemptRow))
            for project in known:  # their learners' files may be gone
                learning.note_change(session, project.id)
        # To processes and browsers that know the old id, this is now another workspace.
        settings.put(backup, "workspace_id", uuid.uuid4().hex)
        with backup.read() as reading:
            replace_rows(reading, writing)


def _carry_over(present: list[Account], backup: Database) -> None:
    """Who may log in, and with which password, does not go back in time."""
    if not present:
        return
    names = {people.fold(each.user.name) for each in present}
    for account in accounts.list_all(backup):
        if people.fold(account.user.name) not in names:
            accounts.set_disabled(backup, account.user.id, True)
    # In a backup without accounts, the first to be added owns every project.
    for account in sorted(present, key=lambda each: each.disabled):
        known = accounts.find(backup, account.user.name)
        user = known.user if known else accounts.add(backup, account.user.name, "")
        accounts.reset(backup, user, account.password_hash)
        accounts.set_disabled(backup, user.id, account.disabled)
