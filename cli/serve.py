"""`htr serve`. It imports the app late, to keep `--help` quick."""

from typing import Annotated

import typer

from cli.options import DatabaseUrl, Scheduler, Workspace


def serve(
    workspace: Workspace = None,
    port: Annotated[int, typer.Option(min=1, max=65535, metavar="N", help="The port.")] = 8501,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="The address to listen on.")
    ] = "127.0.0.1",
    url: Annotated[
        str | None,
        typer.Option(
            "--url",
            metavar="URL",
            envvar="HTR_URL",
            help="The address that people open, behind a proxy or under a host name.",
        ),
    ] = None,
    database_url: DatabaseUrl = None,
    scheduler: Scheduler = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
) -> None:
    """Start the app."""
    import app

    app.serve(workspace, port, host, url, open_browser=not no_browser)
