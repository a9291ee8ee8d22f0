"""What the shipped TimeML detector gains from review, and from annotated documents.

python -m benchmarks.timeml ../shared/bench/timeml [--split dev]
"""

import time
from pathlib import Path
from statistics import fmean

import typer

import htr_core
from benchmarks.corpora import load
from benchmarks.tables import print_rows
from htr_core import Document, Learner, Ontology
from htr_core.corpora.parts import Parts
from htr_core.metrics import evaluate
from htr_core.spans import overlapping_range
from htr_core.timeml import EVENT

SENTENCES = (3, 10, 30, 100, 300)
ONTOLOGY = Ontology.load("timeml")


def main(folder: Path, split: str = "test", stretches: int = 3) -> None:
    """FOLDER holds te3/ and meantime/. Each figure is a mean over stretches of training text."""
    for parts in load(folder, split):
        print_rows([f"{parts.name}, sentences", "reviewed", "finished"], curve(parts, stretches))


def curve(parts: Parts, stretches: int) -> list[list[str]]:
    test, (train,) = htr_core.analyze(parts.test), parts.train

    def f1(learner: Learner | None) -> float:
        found = test.extract(ONTOLOGY, learner=learner)
        return evaluate(parts.test, found).trigger.classification.exact.f1

    rows = [["none", *[f"{f1(None):.3f}"] * 2]]
    total = len(train.sentences or ())
    for count in SENTENCES:
        starts = [(total - count) * (2 * at + 1) // (2 * stretches) for at in range(stretches)]
        some = [_stretch(train, start, count) for start in starts]
        reviewed = fmean(f1(_from_review(each)) for each in some)
        finished = fmean(f1(htr_core.analyze([each]).learn(ONTOLOGY)) for each in some)
        rows.append([str(count), f"{reviewed:.3f}", f"{finished:.3f}"])
    whole, began = htr_core.analyze([train]), time.process_time()
    learner = whole.learn(ONTOLOGY)
    seconds = time.process_time() - began
    return [*rows, [f"all {total:,}, in {seconds:.0f} CPU seconds", "", f"{f1(learner):.3f}"]]


def _stretch(document: Document, start: int, count: int) -> Document:
    sentences = (document.sentences or [])[start : start + count]
    triggers = [event.trigger for event in document.events]
    first, end = overlapping_range(triggers, (sentences[0][0], sentences[-1][1]))
    return Document(text=document.text, sentences=sentences, events=document.events[first:end])


def _from_review(gold: Document) -> Learner:
    """Each suggestion is accepted or rejected. No missing event is added, and nothing finished."""
    right = {event.trigger for event in gold.events}
    (suggested,) = htr_core.analyze([gold]).extract(ONTOLOGY)
    accepted = [event for event in suggested.events if event.trigger in right]
    rejected = [(0, e.trigger, EVENT) for e in suggested.events if e.trigger not in right]
    reviewed = htr_core.analyze([gold.model_copy(update={"events": accepted})])
    return reviewed.learn(ONTOLOGY, finished_for=[[]], rejected=rejected)


if __name__ == "__main__":
    typer.run(main)
