"""How accuracy grows with annotated events: python -m benchmarks.learning SETS [--all NAME]"""

import random
import time
from pathlib import Path
from statistics import fmean
from typing import Annotated

import typer

import htr_core
from benchmarks.tables import print_table
from htr_core import Document
from htr_core.metrics import evaluate
from training.sets import AnnotatedSet, find_sets

SIZES = (0, 25, 100, 300)
_DRAWS = 3


def splits(one: AnnotatedSet, pool_size: int | None) -> list[tuple[list[Document], list[Document]]]:
    """Documents to learn from, beside those to score. With no train split, the set is folded."""
    if pool := one.split("train")[:pool_size]:
        draws = [random.Random(seed).sample(pool, len(pool)) for seed in range(_DRAWS)]
        return [(draw, one.documents) for draw in draws]
    folds = [one.documents[start::_DRAWS] for start in range(_DRAWS)]
    return [([each for each in one.documents if each not in fold], fold) for fold in folds]


def first_events(documents: list[Document], count: int) -> list[Document]:
    """Whole documents, until they hold `count` events."""
    taken: list[Document] = []
    for document in documents:
        if count <= 0:
            break
        taken.append(document)
        count -= len(document.events)
    return taken


def measure(one: AnnotatedSet, taught: list[Document], scored: list[Document]) -> dict[str, float]:
    contexts = one.analysis.context_sentences(one.ontology)
    examples, analysis = htr_core.analyze(taught), htr_core.analyze(scored)
    start = time.perf_counter()
    learner = examples.learn(one.ontology, contexts=contexts)
    seconds = time.perf_counter() - start
    whole, given = (
        evaluate(
            scored,
            analysis.extract(one.ontology, contexts=contexts, learner=learner, given_triggers=mode),
        )
        for mode in (False, True)
    )
    return {
        "trigger F1": whole.trigger.classification.head.f1,
        "argument F1, triggers given": given.argument.classification.head.f1,
        "argument F1, end to end": whole.argument.classification.head.f1,
        "trigger F1, exact span": whole.trigger.classification.exact.f1,
        "end to end, exact span": whole.argument.classification.exact.f1,
        "seconds to learn": seconds / 100,  # The table shows hundredths.
    }


def main(
    folder: Path,
    pool: Annotated[
        list[str] | None, typer.Option(help="NAME=N: draw from a set's first N documents.")
    ] = None,
    whole: Annotated[
        list[str] | None, typer.Option("--all", help="Also learn from all of this set.")
    ] = None,
) -> None:
    """FOLDER holds the annotated sets."""
    sets = find_sets(folder)
    limits = {name: int(size) for name, size in (each.split("=") for each in pool or [])}
    drawn = [splits(one, limits.get(one.name)) for one in sets]
    for size in SIZES:
        results = [
            [measure(one, first_events(taught, size), scored) for taught, scored in its]
            for one, its in zip(sets, drawn, strict=True)
        ]
        rows = {
            name: [fmean(draw[name] for draw in draws) for draws in results]
            for name in results[0][0]
        }
        print_table(f"{size} events", [one.name for one in sets], rows)
    for one in (one for one in sets if one.name in (whole or [])):
        result = measure(one, one.split("train"), one.documents)
        print_table("all events", [one.name], {name: [value] for name, value in result.items()})


if __name__ == "__main__":
    typer.run(main)
