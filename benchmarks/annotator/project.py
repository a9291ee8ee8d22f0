"""Annotates a whole set in a real workspace, and checks what comes out."""

import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from functools import cache, partial
from pathlib import Path

from benchmarks.annotator import keys
from benchmarks.annotator.plans import Planner
from benchmarks.annotator.playing import Sitting
from db import (
    finished_work,
    importing,
    jobs,
    labels,
    learnable,
    learning,
    ontologies,
    operations,
    people,
    projects,
    review,
)
from db.projects import Layer
from htr_core import Document, Ontology
from review import proposals
from server.jobs import run_next
from server.learning.suggesting import BATCH_SENTENCES, batches, suggest
from server.learning.taught import refit
from server.pre_annotation import pre_annotate
from server.workspace import Workspace, open_workspace

_GROWTH_BETWEEN_ROUNDS = 1.2
_EVENTS_BETWEEN_ROUNDS = 10


class Help(StrEnum):
    BLANK = "blank"
    ZERO_SHOT = "zero-shot"
    LEARNING = "learning"


@contextmanager
def new_project(
    ontology: Ontology, documents: list[Document], *, finished: bool
) -> Iterator[tuple[Workspace, Layer]]:
    """In a temporary workspace, with learning paused. Only finished documents keep events."""
    with tempfile.TemporaryDirectory() as folder:
        workspace = open_workspace(Path(folder))
        database = workspace.database
        user_id = people.first_user(database).id
        project = projects.create(database, "Benchmark", ontology, user_id)
        learning.set_paused(database, project.id, True)
        layer = projects.layer_of(database, project.id, user_id)
        if not finished:
            documents = [each.model_copy(update={"events": []}) for each in documents]
        report = importing.add_documents(database, layer, documents, is_corpus=finished)
        if report.added != len(documents):
            raise SystemExit(f"Only {report.added} of {len(documents)} documents were imported.")
        yield workspace, layer
        database.close()


def annotate(ontology: Ontology, gold: list[Document], help_: Help) -> list[Counter[str]]:
    """The actions on each document, by what they were for."""
    with new_project(ontology, gold, finished=False) as (workspace, layer):
        database = workspace.database
        if help_ != Help.BLANK:  # without it there are no suggestions, and no proposals
            run_next(workspace, jobs.PRE_ANNOTATION, pre_annotate)
        ids = learnable.document_ids(database, layer.project_id)
        to_ids = labels.names_to_ids(ontology).apply
        to_find_type = cache(partial(keys.to_find_type, ontology))
        actions = []
        for stretch in _between_rounds(gold):
            if help_ == Help.LEARNING and stretch.start:
                _learn(workspace, layer, ids[stretch])
            for id_, document in zip(ids[stretch], gold[stretch], strict=True):
                propose = cache(partial(proposals.propose, database, layer, id_))
                propose_role = cache(partial(proposals.propose_role, database, layer, id_))
                planner = Planner(ontology, to_find_type, propose, propose_role)
                sitting = Sitting(review.view(database, layer, id_), planner)
                sitting.annotate([*map(to_ids, document.events)])
                if refused := operations.apply(database, layer, sitting.operations):
                    raise SystemExit(f"Operations on {document.id} were refused: {refused}")
                actions.append(sitting.actions)
        with finished_work.reading(database, layer.project_id) as export:
            if [*map(_content, export.documents)] != [*map(_content, gold)]:
                raise SystemExit("The export differs from the gold.")
    return actions


def _between_rounds(gold: list[Document]) -> Iterator[slice]:
    """The app learns after every few decisions. To save time, this waits far longer."""
    start = learnt = events = 0
    for end, document in enumerate(gold, start=1):
        events += len(document.events)
        if events >= learnt * _GROWTH_BETWEEN_ROUNDS + _EVENTS_BETWEEN_ROUNDS or end == len(gold):
            yield slice(start, end)
            start, learnt = end, events


def _learn(workspace: Workspace, layer: Layer, ahead: list[int]) -> None:
    """The background job's round, less its checks, which change nothing in documents ahead."""
    database, project_id = workspace.database, layer.project_id
    version = ontologies.latest(database, project_id)
    taught = refit(database, project_id, learnable.to_learn_from(database, project_id), version)
    for batch in batches(database, ahead, BATCH_SENTENCES):
        suggest(database, version, batch, taught)


def _content(document: Document) -> object:
    return document.text, sorted(
        (event.trigger, event.type, sorted({(each.span, each.role) for each in event.arguments}))
        for event in document.events
    )
