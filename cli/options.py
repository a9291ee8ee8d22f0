"""Options that several commands share."""

import os
from pathlib import Path
from typing import Annotated

import typer

from htr_core.decoding import check_encoding
from htr_core.encoding.spreading import SCHEDULER_VARIABLE, connect
from htr_core.formats import WRITABLE


def _use_database(url: str | None) -> None:
    if url:
        os.environ["HTR_DATABASE"] = url


def _use_scheduler(address: str | None) -> None:
    """Through the environment, so that the server's job processes use it too."""
    if address:
        connect(address)
        os.environ[SCHEDULER_VARIABLE] = address


DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        callback=_use_database,
        help="PostgreSQL in place of SQLite: postgresql://USER@HOST/NAME. It is remembered.",
    ),
]
Scheduler = Annotated[
    str | None,
    typer.Option(
        metavar="ADDRESS",
        envvar=SCHEDULER_VARIABLE,
        callback=_use_scheduler,
        help="A Dask scheduler whose workers do the encoding. They get your text.",
    ),
]
Output = Annotated[
    Path | None,
    typer.Option(
        "--output",
        "-o",
        metavar="OUT",
        readable=False,
        help="The file to write, or the folder if each document is a file. Default: stdout.",
    ),
]
OutputFormat = Annotated[
    str,
    typer.Option("--to", metavar="FORMAT", parser=str.lower, help=f"One of {', '.join(WRITABLE)}."),
]
Encoding = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        parser=check_encoding,
        help="The documents' text encoding, if not UTF-8, UTF-16 or Windows-1252.",
    ),
]
ProjectName = Annotated[
    str | None, typer.Option(metavar="NAME", help="Needed if there are several projects.")
]
Workspace = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR",
        file_okay=False,
        help="The folder of your projects. Default: $HTR_WORKSPACE, or the user data folder.",
    ),
]
