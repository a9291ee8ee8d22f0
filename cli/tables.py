"""Figures for standard output."""

from typing import Annotated

import typer
from pydantic import BaseModel
from rich import box
from rich.table import Column, Table

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, with figures from 0 to 1.")]


def print_json(figures: BaseModel) -> None:
    """As UTF-8, whatever the console's encoding."""
    typer.echo(figures.model_dump_json(indent=1).encode())


def new_table(title: str, *figures: str) -> Table:
    """A column of names under `title`, then one for each figure."""
    columns = (Column(name, justify="right", no_wrap=True) for name in figures)
    first = Column(title, overflow="fold")
    return Table(first, *columns, box=box.SIMPLE_HEAD, padding=(0, 0, 0, 1), pad_edge=False)
