"""`htr move`: a workspace's rows from SQLite to PostgreSQL."""

from typing import Annotated

import typer

from cli.options import Workspace
from cli.terminal import tell


def move(
    database: Annotated[
        str, typer.Option(metavar="URL", help="An empty database: postgresql://USER@HOST/NAME")
    ],
    workspace: Workspace = None,
) -> None:
    """Move a workspace from SQLite to PostgreSQL. Stop its server first."""
    from server.moving import move_to_server

    tell(move_to_server(workspace, database))
