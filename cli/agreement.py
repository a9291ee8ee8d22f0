"""`htr agreement`: how far two people's annotations of the same documents agree."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from cli.inputs import Inputs
from cli.options import Encoding
from cli.tables import AsJson, new_table, print_json
from cli.terminal import plain, tell
from htr_core.errors import InputError
from htr_core.metrics import Agreement
from htr_core.metrics.file_agreement import measure_agreement
from htr_core.wording import count
from review.quality import cells

_MOST_CONFUSIONS = 10


def agreement(
    first: Annotated[
        Path, typer.Argument(metavar="A", help="One person's annotations: a file or a folder.")
    ],
    second: Annotated[
        Path, typer.Argument(metavar="B", help="Another person's, of the same documents.")
    ],
    as_json: AsJson = False,
    encoding: Encoding = None,
) -> None:
    """Measure agreement on triggers, types, arguments and whole events: F1 and kappa."""
    inputs = Inputs(encoding)
    documents = inputs.documents([first]), inputs.documents([second])
    if inputs.skipped:
        raise InputError("Agreement on part of the documents would mislead. Fix those above.")
    result = measure_agreement(*documents)
    for path, events, alone in (
        (first, result.triggers.first, result.only_first),
        (second, result.triggers.second, result.only_second),
    ):
        if alone:
            tell(f"Left out: {count(alone, 'document')} that only {path} holds.", "Warning")
        if not events:
            tell(f"{path} has no events in the documents that both hold.", "Warning")
    if as_json:
        print_json(result)
        return
    apart = {"Blind: ": result.blind, "Assisted: ": result.assisted}
    console = Console()
    for title, part in (apart if result.blind else {"": result}).items():
        for table in _tables(title, part) if part else ():
            console.print(table)


def _tables(title: str, result: Agreement) -> Iterator[Table]:
    table = new_table(f"{title}{count(result.documents, 'document')}", *cells.MEASURE_COLUMNS)
    for name, row in cells.measure_rows(result).items():
        table.add_row(name, *row)
    yield table
    table = new_table("Event type", *(each.replace(" ", "\n") for each in cells.AGREEMENT_COLUMNS))
    for name, figures in result.by_type.items():
        table.add_row(plain(name), *cells.agreement_cells(figures))
    yield table
    if result.confusions:
        table = new_table("Most confused, A / B", "Times")
        for each in result.confusions[:_MOST_CONFUSIONS]:
            labels = f"{each.first} / {each.second}" + (f" in {each.type}" if each.type else "")
            table.add_row(plain(labels), f"{each.count:,}")
        yield table
