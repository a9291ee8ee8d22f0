"""Actions for each gold event: python -m benchmarks.annotator SETS [--with blank] [--only NAME]"""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.annotator.project import Help, annotate
from training.sets import find_sets

_PURPOSES = ("triggers and types", "arguments", "accepting and moving on", "rejecting", "finishing")


def main(
    folder: Path,
    helps: Annotated[list[Help] | None, typer.Option("--with", help="Default: all three.")] = None,
    only: Annotated[list[str] | None, typer.Option(help="The name of a set to run.")] = None,
) -> None:
    """FOLDER holds the annotated sets. Every run checks that its export equals the gold."""
    columns = ["Set", "Help", "actions", "of blank", "second half", *_PURPOSES]
    print(f"| {' | '.join(columns)} |\n{'|---' * len(columns)}|")
    for one in (each for each in find_sets(folder) if not only or each.name in only):
        gold = list({each.text: each for each in one.documents}.values())  # a text is stored once
        events = [len(each.events) for each in gold]
        half, blank = len(events) // 2, None
        for help_ in helps or Help:
            actions = annotate(one.ontology, gold, help_)
            total = sum(actions, Counter[str]())
            blank = total.total() if help_ == Help.BLANK else blank
            cells = [
                f"{total.total() / sum(events):.2f}",
                f"{total.total() / blank:.1%}" if blank else "",
                f"{sum(each.total() for each in actions[half:]) / sum(events[half:]):.2f}",
                *(f"{total[purpose] / sum(events):.2f}" for purpose in _PURPOSES),
            ]
            print(f"| {one.name} | {help_} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    typer.run(main)
