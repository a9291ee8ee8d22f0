"""The list of commands, and the one place where a failure becomes a message."""

import io
import os
import sys
from importlib import metadata
from typing import Annotated

import typer

from cli.agreement import agreement
from cli.backup import backup, restore
from cli.cache import cache
from cli.convert import convert
from cli.corpus import corpus
from cli.evaluate import evaluate
from cli.export import export
from cli.extract import extract
from cli.importing import import_
from cli.move import move
from cli.serve import serve
from cli.terminal import tell
from cli.user import user
from htr_core.errors import HtrError

htr = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
_ON_FILES = (extract, evaluate, convert, agreement)
for command in (serve, *_ON_FILES, import_, export, backup, restore, move, cache):
    htr.command(command.__name__.rstrip("_"))(command)
htr.add_typer(corpus, name="corpus")
htr.add_typer(user, name="user")


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"htr {metadata.version('htr')}")
        raise typer.Exit


@htr.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    """Build event corpora: describe event types, get suggestions, correct them and export."""


def run() -> None:
    """Run the command line. With HTR_DEBUG=1, a failure shows its traceback."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A console may lack a label's letters.
    try:
        htr(prog_name="htr")
    except Exception as error:
        if os.environ.get("HTR_DEBUG") == "1":
            raise
        tell(_explain(error), "Error")
        sys.exit(1)


def _explain(error: Exception) -> str:
    if isinstance(error, HtrError | OSError):
        return str(error)
    return f"unexpected {type(error).__name__}: {error}. Run with HTR_DEBUG=1 to see where."
