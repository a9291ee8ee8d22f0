"""The commands that work on a workspace. They import the app late, to keep `--help` quick."""

from pathlib import Path
from typing import Annotated

import typer

from cli.options import Output, OutputFormat
from cli.terminal import tell
from htr_core.formats import check_output

Workspace = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR",
        file_okay=False,
        help="The folder of your projects. Default: $HTR_WORKSPACE, or the user data folder.",
    ),
]


def serve(
    workspace: Workspace = None,
    port: Annotated[int, typer.Option(min=1, max=65535, metavar="N", help="The port.")] = 8501,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="The address to listen on.")
    ] = "127.0.0.1",
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
) -> None:
    """Start the app."""
    import app

    app.serve(workspace, port, host, open_browser=not no_browser)


def export(
    out: Output = None,
    format: OutputFormat = "jsonl",
    workspace: Workspace = None,
    project: Annotated[
        str | None, typer.Option(metavar="NAME", help="Needed if there are several projects.")
    ] = None,
) -> None:
    """Write a project's finished documents and confirmed events."""
    check_output(format, out)

    from server.exporting import export_project

    tell(export_project(workspace, project, format, out))
