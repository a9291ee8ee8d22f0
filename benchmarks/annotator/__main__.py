"""Actions for each gold event: python -m benchmarks.annotator SETS [--with blank] [--only NAME]"""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.annotator.project import Help, annotate
from benchmarks.tables import print_rows
from training.sets import AnnotatedSet, find_sets

_PURPOSES = ("triggers and types", "arguments", "accepting and moving on", "rejecting", "finishing")


def main(
    folder: Path,
    helps: Annotated[list[Help] | None, typer.Option("--with", help="Default: all three.")] = None,
    only: Annotated[list[str] | None, typer.Option(help="The name of a set to run.")] = None,
) -> None:
    """FOLDER holds the annotated sets. Every run checks that its export equals the gold."""
    columns = ["Set", "Help", "actions", "of blank", "second half", *_PURPOSES]
    sets = [each for each in find_sets(folder) if not only or each.name in only]
    print_rows(columns, _rows(sets, helps or list(Help)))


def _rows(sets: list[AnnotatedSet], helps: list[Help]) -> Iterator[list[str]]:
    for one in sets:
        gold = list({each.text: each for each in one.documents}.values())  # a text is stored once
        events = [len(each.events) for each in gold]
        half, blank = len(events) // 2, None
        for help_ in helps:
            actions = annotate(one.ontology, gold, help_)
            total = sum(actions, Counter[str]())
            blank = total.total() if help_ == Help.BLANK else blank
            yield [
                one.name,
                help_,
                f"{total.total() / sum(events):.2f}",
                f"{total.total() / blank:.1%}" if blank else "",
                f"{sum(each.total() for each in actions[half:]) / sum(events[half:]):.2f}",
                *(f"{total[purpose] / sum(events):.2f}" for purpose in _PURPOSES),
            ]


if __name__ == "__main__":
    typer.run(main)
