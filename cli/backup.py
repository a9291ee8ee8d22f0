"""`htr backup` and `htr restore`."""

from pathlib import Path
from typing import Annotated

import typer

from cli.options import DatabaseUrl, Workspace
from cli.terminal import tell


def backup(
    out: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="OUT",
            readable=False,
            help="A new file, or a folder. Default: the workspace's backups folder.",
        ),
    ] = None,
    workspace: Workspace = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Copy every project and account into one file, and print its path. The server may run."""
    from server.backups import back_up

    print(back_up(workspace, out))


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="What `htr backup` wrote.")],
    workspace: Workspace = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Take the whole workspace back to a backup, after backing it up. The server may run."""
    from server import backups

    for line in backups.restore(workspace, file):
        tell(line)
