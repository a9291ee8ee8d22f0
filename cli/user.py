"""`htr user`: accounts, for whoever can read the workspace folder. It works while serving."""

import sys
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from cli.options import DatabaseUrl, ProjectName, Workspace
from cli.terminal import plain, tell
from htr_core.errors import InputError

if TYPE_CHECKING:
    from db import Database

user = typer.Typer(
    help="Add and manage accounts. The first one turns logins on.",
    no_args_is_help=True,
    rich_markup_mode=None,
)
_Name = Annotated[str, typer.Argument(metavar="NAME", show_default=False)]
_Role = Literal["annotator", "designer", "owner"]


@user.command()
def add(name: _Name, workspace: Workspace = None, database_url: DatabaseUrl = None) -> None:
    """Make an account. The password is asked for, or read from standard input."""
    from db import accounts, people
    from server.workspace import open_workspace

    name = people.checked_name(name)
    password_hash = _new_password_hash()
    opened = open_workspace(workspace)
    was_alone = not people.accounts_on(opened.database)
    added = accounts.add(opened.database, name, password_hash)
    tell(f"Added {added.name} to the workspace in {opened.folder}.")
    first = people.first_user(opened.database)
    if not was_alone:
        tell("Give them a role on a project's Team page, or with `htr user grant`.")
    elif added.id == first.id:
        tell(f"Everyone must now log in. {added.name} has all the projects and work made so far.")
    else:
        tell(
            f"Everyone must now log in. {added.name} owns every project, and keeps the work "
            f"imported under that name. The work done alone is kept under the name {first.name}, "
            "which can be given an account too."
        )


@user.command()
def reset(name: _Name, workspace: Workspace = None, database_url: DatabaseUrl = None) -> None:
    """Set a new password. It logs the user out, and forgets their failed logins."""
    from db import accounts

    database = _open(workspace)
    found = accounts.named(database, name).user
    accounts.reset(database, found, _new_password_hash())
    tell(f"{found.name} has a new password, and is logged out everywhere.")


@user.command("list")
def list_(workspace: Workspace = None, database_url: DatabaseUrl = None) -> None:
    """Show the accounts and their roles."""
    from db import accounts, projects
    from db.people import ROLES

    database = _open(workspace)
    known = accounts.list_all(database)
    if not known:
        tell("There are no accounts, so nobody has to log in. Add one with `htr user add NAME`.")
    for account in known:
        roles = [
            f"{ROLES[account.user.rights[project.id]]} in {plain(project.name)}"
            for project in projects.list_for(database, account.user)
        ]
        state = "disabled" if account.disabled else "active"
        print(account.user.name, state, ", ".join(roles) or "in no project", sep="\t")


@user.command()
def grant(
    name: _Name,
    role: Annotated[_Role, typer.Argument(metavar="ROLE", help="annotator, designer or owner.")],
    project: ProjectName = None,
    workspace: Workspace = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Give a user a role in a project. It replaces the one that they have."""
    from db import accounts, members, projects
    from db.people import ROLES

    database = _open(workspace)
    found, chosen = accounts.named(database, name).user, projects.named(database, project)
    right = next(right for right, each in ROLES.items() if each == role)
    members.set_right(database, chosen.id, found.id, right)
    tell(f"{found.name} is now {role} in {chosen.name}.")


@user.command()
def revoke(
    name: _Name,
    project: ProjectName = None,
    workspace: Workspace = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Take a user out of a project. Their work stays."""
    from db import accounts, members, projects

    database = _open(workspace)
    found, chosen = accounts.named(database, name).user, projects.named(database, project)
    if chosen.id not in found.rights:
        raise InputError(f"{found.name} is not a member of {chosen.name}.")
    members.set_right(database, chosen.id, found.id, None)
    tell(f"{found.name} is no longer a member of {chosen.name}. Their work stays.")


@user.command()
def disable(name: _Name, workspace: Workspace = None, database_url: DatabaseUrl = None) -> None:
    """Log a user out and keep them out. Their roles and work stay."""
    _set_disabled(name, workspace, disabled=True)


@user.command()
def enable(name: _Name, workspace: Workspace = None, database_url: DatabaseUrl = None) -> None:
    """Let a disabled user log in again."""
    _set_disabled(name, workspace, disabled=False)


@user.command()
def rename(
    name: _Name,
    new_name: Annotated[str, typer.Argument(metavar="NEW_NAME")],
    workspace: Workspace = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Change a user's name. Their password, roles and work stay."""
    from db import accounts

    database = _open(workspace)
    found = accounts.named(database, name).user
    accounts.rename(database, found.id, new_name)
    tell(f"{found.name} is now {new_name}.")


def _set_disabled(name: str, workspace: Workspace, *, disabled: bool) -> None:
    from db import accounts

    database = _open(workspace)
    found = accounts.named(database, name).user
    accounts.set_disabled(database, found.id, disabled)
    tell(f"{found.name} {'can no longer log in' if disabled else 'can log in'}.")


def _open(workspace: Workspace) -> "Database":
    from server.workspace import open_workspace

    return open_workspace(workspace, create=False).database


def _new_password_hash() -> str:
    """Never from an argument, which other users and the shell's history would see."""
    from server.accounts.passwords import hash_new

    if sys.stdin.isatty():
        asked = typer.prompt("Password", hide_input=True, confirmation_prompt=True, err=True)
        return hash_new(asked)
    line = sys.stdin.buffer.readline().decode("utf-8-sig", "replace").rstrip("\r\n")
    if not line:
        raise InputError("Run this in a terminal, or give the password on standard input.")
    return hash_new(line)
