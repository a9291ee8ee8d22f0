"""Zero-shot accuracy of the default method: python -m benchmarks.accuracy SETS"""

from pathlib import Path

import numpy as np
import typer

import htr_core
from benchmarks.measures import by_measure, headline, trigger_f1, with_triggers
from benchmarks.tables import print_table
from htr_core import DEFAULT_THRESHOLD, Document, Learner, Ontology
from htr_core.metrics import evaluate
from htr_core.metrics.matching import items_of, pair_by_head
from training.mixing import annotate, fit_mixing
from training.sets import AnnotatedSet, find_sets

_BINS = 10


def held_out_constants(sets: list[AnnotatedSet]) -> list[Learner | None]:
    """For each set, the constants fitted on the others. A lone set gets the shipped ones."""
    if len(sets) < 2:
        return [None]
    annotated = [annotate(each) for each in sets]
    others = [annotated[:place] + annotated[place + 1 :] for place in range(len(sets))]
    return [Learner(fit_mixing(each), {}, {}) for each in others]


def calibration_error(scored: list[tuple[float, bool]]) -> float:
    """The mean gap between score and precision, over ten bins of equal width."""
    scores, right = np.array(scored, float).T
    bins = (scores * _BINS).astype(int)
    return float(np.abs(np.bincount(bins, scores - right)).sum() / len(scores))


def _judged(gold: list[Document], found: list[Document]) -> dict[str, list[tuple[float, bool]]]:
    """The score of each trigger, and of each argument of a right trigger, and if it is right."""
    judged: dict[str, list[tuple[float, bool]]] = {"triggers": [], "arguments": []}
    for truth, document in zip(gold, found, strict=True):
        items = items_of(document)
        right = {id(a): b for a, b in pair_by_head(items, items_of(truth)) if a.label == b.label}
        for event, item in zip(document.events, items, strict=True):
            judged["triggers"].append((event.score or 0, id(item) in right))
            if id(item) in right:
                pairs = pair_by_head(item.arguments, right[id(item)].arguments)
                fitting = {id(a) for a, b in pairs if a.label == b.label}
                judged["arguments"] += [
                    (argument.score or 0, id(its) in fitting)
                    for argument, its in zip(event.arguments, item.arguments, strict=True)
                ]
    return judged


def _calibration(one: AnnotatedSet, learner: Learner | None) -> dict[str, float]:
    found = one.analysis.extract(one.ontology, threshold=DEFAULT_THRESHOLD / 2, learner=learner)
    return {name: calibration_error(each) for name, each in _judged(one.documents, found).items()}


def _without_care(one: AnnotatedSet, learner: Learner | None) -> dict[str, float]:
    def triggers(ontology: Ontology) -> float:
        found = one.analysis.extract(ontology, learner=learner)
        return trigger_f1(one.documents, found)

    def with_anchors(count: int) -> Ontology:
        ontology = one.ontology.model_copy(deep=True)
        for event_type in ontology.event_types:
            del event_type.anchors[count:]
        return ontology

    names_only = one.ontology.model_copy(deep=True)
    for role in (role for event_type in names_only.event_types for role in event_type.roles):
        role.descriptions = []
    given = one.analysis.extract(names_only, given_triggers=True, learner=learner)
    return {
        "trigger F1, whole corpus": triggers(one.ontology),
        "each sentence pasted alone": trigger_f1(one.documents, _one_by_one(one, learner)),
        "three anchors a type": triggers(with_anchors(3)),
        "one anchor a type": triggers(with_anchors(1)),
        "no anchors": triggers(with_anchors(0)),
        "argument F1, triggers given, role names only": (
            evaluate(one.documents, given).argument.classification.head.f1
        ),
    }


def _one_by_one(one: AnnotatedSet, learner: Learner | None) -> list[Document]:
    found = []
    for document in one.analysis.documents:
        events = []
        for sentence in document.sentences or []:
            alone = htr_core.analyze([Document(text=document.text, sentences=[sentence])])
            triggers = alone.triggers(one.ontology, learner=learner)
            events += with_triggers(alone, one.ontology, triggers)[0].events
        found.append(document.model_copy(update={"events": events}))
    return found


def main(folder: Path) -> None:
    """FOLDER holds the annotated sets."""
    sets = find_sets(folder)
    names = [each.name for each in sets]
    held_out = list(zip(sets, held_out_constants(sets), strict=True))
    results = [headline(one.analysis, one.ontology, learner=its) for one, its in held_out]
    print_table("constants from the other sets", names, by_measure(results))
    results = [headline(one.analysis, one.ontology) for one in sets]
    print_table("shipped constants", names, by_measure(results))
    print_table("calibration error", names, by_measure([_calibration(*each) for each in held_out]))
    print_table("the same, shipped", names, by_measure([_calibration(one, None) for one in sets]))
    print_table("with less to go on", names, by_measure([_without_care(*e) for e in held_out]))


if __name__ == "__main__":
    typer.run(main)
