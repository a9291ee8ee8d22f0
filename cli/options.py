"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from htr_core.decoding import check_encoding
from htr_core.formats import FORMATS

Output = Annotated[
    Path | None,
    typer.Option(
        "--output",
        "-o",
        metavar="OUT",
        readable=False,
        help="The file to write, or the folder for timeml. Default: standard output.",
    ),
]
OutputFormat = Annotated[
    str,
    typer.Option("--to", metavar="FORMAT", parser=str.lower, help=f"One of {', '.join(FORMATS)}."),
]
Encoding = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        parser=check_encoding,
        help="The documents' text encoding, if not UTF-8, UTF-16 or Windows-1252.",
    ),
]
