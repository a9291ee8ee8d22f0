"""How much trigger F1 the five best suggested anchors add to one anchor for each type.

python -m benchmarks.anchor_advice BENCH_FOLDER
"""

from pathlib import Path
from statistics import mean

import typer

import htr_core
from benchmarks.measures import trigger_f1
from benchmarks.tables import print_rows
from htr_core import Analysis, Ontology
from htr_core.advice import suggest_anchors
from training.sets import AnnotatedSet, find_sets

SUGGESTIONS = 5


def with_anchors(ontology: Ontology, anchors: list[list[str]]) -> Ontology:
    changed = ontology.model_copy(deep=True)
    for event_type, its_anchors in zip(changed.event_types, anchors, strict=True):
        event_type.anchors = its_anchors
    return changed


def with_suggestions(analysis: Analysis, ontology: Ontology) -> Ontology:
    """Every type takes the top of its list as it first appears, with nobody choosing."""
    anchors = []
    for event_type in ontology.event_types:
        best = suggest_anchors(analysis, ontology, event_type, limit=SUGGESTIONS)
        anchors.append([*event_type.anchors, *(each.anchor for each in best)])
    return with_anchors(ontology, anchors)


def measure(annotated: AnnotatedSet) -> list[float]:
    """Trigger F1 with first anchors alone, with suggestions too, and with the full ontology."""
    gold, full = annotated.documents, annotated.ontology
    # The model is given no gold event, so that none can shape a suggestion.
    analysis = htr_core.analyze(each.model_copy(update={"events": []}) for each in gold)
    bare = with_anchors(full, [each.anchors[:1] for each in full.event_types])
    return [
        100 * trigger_f1(gold, analysis.extract(ontology))
        for ontology in (bare, with_suggestions(analysis, bare), full)
    ]


def main(folder: Path) -> None:
    rows = {each.name: measure(each) for each in find_sets(folder)}
    rows["mean"] = [mean(column) for column in zip(*rows.values(), strict=True)]
    print_rows(
        ["Set", "First anchor", "With five suggested", "Gain", "Full ontology"],
        (
            [name, f"{before:.1f}", f"{after:.1f}", f"{after - before:+.1f}", f"{full:.1f}"]
            for name, (before, after, full) in rows.items()
        ),
    )


if __name__ == "__main__":
    typer.run(main)
