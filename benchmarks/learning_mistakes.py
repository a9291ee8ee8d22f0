"""How many planted mistakes the queue finds: python -m benchmarks.learning_mistakes SETS"""

import copy
import random
import re
from collections.abc import Iterator
from pathlib import Path

import typer

from benchmarks.annotator.project import new_project
from benchmarks.tables import print_rows
from db import jobs, learnable, learning, review
from htr_core import Document, Event, Ontology
from htr_core.documents import Span, overlap
from server.jobs import run_next
from server.learning.job import learn
from server.pre_annotation import pre_annotate
from training.sets import find_sets

KINDS = ("missed event", "wrong type", "false event", "wrong role", "missed argument")
_SHARE = 0.1

Planted = list[tuple[Span, str]]


def plant(document: Document, ontology: Ontology, chance: random.Random) -> Planted:
    """Spoil about a tenth of the events, in place. Returns each one's trigger and kind."""
    planted: Planted = []
    for event in [each for each in document.events if chance.random() < _SHARE]:
        kind, span = chance.choice(KINDS), event.trigger
        roles = [each.name for each in ontology.event_type(event.type).roles]
        argument = chance.choice(event.arguments) if event.arguments else None
        if kind == "missed event":
            document.events.remove(event)
        elif kind == "wrong type":
            other = chance.choice([t for t in ontology.event_types if t.name != event.type])
            kept = {role.name for role in other.roles}
            event.type, event.arguments = other.name, [a for a in event.arguments if a.role in kept]
        elif (
            kind == "false event"
            and (span := _unmarked_word(document, chance) or span) != event.trigger
        ):
            document.events.append(Event(type=event.type, trigger=span))
        elif kind == "wrong role" and argument and len(roles) > 1:
            argument.role = chance.choice([each for each in roles if each != argument.role])
        elif kind == "missed argument" and argument:
            event.arguments.remove(argument)
        else:
            continue
        planted.append((span, kind))
    return planted


def _unmarked_word(document: Document, chance: random.Random) -> Span | None:
    free = [
        word.span()
        for word in re.finditer(r"\w{5,}", document.text)
        if not any(overlap(word.span(), event.trigger) for event in document.events)
    ]
    return chance.choice(free) if free else None


def queued(ontology: Ontology, documents: list[Document]) -> list[list[Span]]:
    """The spans that the background job doubts in each of these finished documents."""
    with new_project(ontology, documents, finished=True) as (workspace, layer):
        database = workspace.database
        run_next(workspace, jobs.PRE_ANNOTATION, pre_annotate)
        learning.ask_for_check(database, layer.project_id)
        run_next(workspace, learning.JOB, learn)
        ids = learnable.document_ids(database, layer.project_id)
        return [[d.span for d in review.view(database, layer, id_).doubts.values()] for id_ in ids]


def main(folder: Path, seed: int = 0) -> None:
    """FOLDER holds the annotated sets."""
    columns = ["Set", "events", "queued", "of them planted", "planted mistakes found", *KINDS]
    print_rows(columns, _rows(folder, seed))


def _rows(folder: Path, seed: int) -> Iterator[list[object]]:
    for one in find_sets(folder):
        chance, documents = random.Random(seed), copy.deepcopy(one.documents)
        planted = [plant(each, one.ontology, chance) for each in documents]
        doubted = queued(one.ontology, documents)
        outcomes = [
            (kind, any(overlap(span, other) for other in spans))
            for its, spans in zip(planted, doubted, strict=True)
            for span, kind in its
        ]
        found, size = sum(hit for _, hit in outcomes), sum(map(len, doubted))
        yield [
            *(one.name, sum(len(each.events) for each in documents), size),
            *(f"{found / max(size, 1):.0%}", f"{found} of {len(outcomes)}"),
            *(f"{outcomes.count((k, True))} of {[o for o, _ in outcomes].count(k)}" for k in KINDS),
        ]


if __name__ == "__main__":
    typer.run(main)
