"""`htr evaluate`: predicted events scored against gold ones."""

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
from htr_core import metrics
from htr_core.errors import InputError
from htr_core.wording import count
from review.quality.cells import percent


def evaluate(
    gold: Annotated[
        Path, typer.Argument(metavar="GOLD", help="Annotated documents, in any format.")
    ],
    predicted: Annotated[
        Path, typer.Argument(metavar="PREDICTED", help="The same documents with predicted events.")
    ],
    as_json: AsJson = False,
    encoding: Encoding = None,
) -> None:
    """Score predicted events: precision, recall, F1 and Hit@k."""
    inputs = Inputs(encoding)
    gold_documents, predicted_documents = inputs.documents([gold]), inputs.documents([predicted])
    if inputs.skipped:
        raise InputError("A score over part of the documents would mislead. Fix those above.")
    result = metrics.evaluate(gold_documents, predicted_documents)
    gold_events = [event for document in gold_documents for event in document.events]
    if not gold_events:
        tell(f"{gold} holds no events, so every figure is 0.", "Warning")
    elif any(event.score is not None for event in gold_events):
        tell(f"{gold} holds model output (events with a score). Gold comes first.", "Warning")
    if as_json:
        print_json(result)
    else:
        console = Console()
        for table in _tables(result):
            console.print(table)


def _tables(result: metrics.Evaluation) -> Iterator[Table]:
    overall = {
        "Trigger identification": result.trigger.identification,
        "Trigger classification": result.trigger.classification,
        "Argument identification": result.argument.identification,
        "Argument classification": result.argument.classification,
    }
    yield _scores(f"{count(result.documents, 'document')}, in %", overall)
    yield _scores("Event type", result.by_type)
    yield _scores("Role", result.by_role)
    table = new_table("On gold spans", "Items", *(f"Hit@{k}" for k in result.type_hits.at))
    for name, hits in (("Event types", result.type_hits), ("Roles", result.role_hits)):
        shares = (percent(share, hits.items) for share in hits.at.values())
        table.add_row(name, f"{hits.items:,}", *shares)
    yield table


def _scores(title: str, rows: dict[str, metrics.Levels]) -> Table:
    table = new_table(title, "Gold", "Found", "Head\nP", "R", "F1", "Exact\nP", "R", "F1")
    for name, levels in rows.items():
        shares = (
            percent(share)
            for score in (levels.head, levels.exact)
            for share in (score.precision, score.recall, score.f1)
        )
        table.add_row(plain(name), f"{levels.head.gold:,}", f"{levels.head.predicted:,}", *shares)
    return table
