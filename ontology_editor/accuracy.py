"""One type's precision and recall, and its roles', on the documents finished for that type."""

from collections import defaultdict

import numpy as np

from db import finished_types
from htr_core import Event
from htr_core.metrics import evaluate
from htr_core.metrics.results import Score
from ontology_editor.findings import Findings
from server.analyses import Analysed
from server.page import Current

MOST_DOCUMENTS = 300
"""So that an edit stays quick however much has been finished."""
TRIGGER = ""

Gold = dict[int, list[Event]]
"""Confirmed events, labelled by id, by their document's place in the analysis."""


def load_gold(current: Current, analysed: Analysed, type_id: str) -> Gold:
    by_id = finished_types.events_of_type(current.database, current.layer, type_id, MOST_DOCUMENTS)
    return {at: by_id[id_] for at, id_ in enumerate(analysed.document_ids) if id_ in by_id}


def measure(hits: Findings, type_id: str, gold: Gold) -> defaultdict[str, Score]:
    """By role id, and under `TRIGGER` for the type itself. Spans match by their head words."""
    judged = hits.only(hits.is_of(type_id) & np.isin(hits.triggers.documents, list(gold)))
    role_ids = {role.name: role.id for role in judged.type_at(0).roles} if len(judged) else {}
    predicted: Gold = {index: [] for index in gold}
    for index, event in zip(judged.triggers.documents.tolist(), judged.events(), strict=True):
        event.type = type_id
        for argument in event.arguments:
            argument.role = role_ids[argument.role]
        predicted[index].append(event)
    documents = hits.analysis.documents
    with_events = [index for index in gold if gold[index] or predicted[index]]
    wanted, found = (
        [documents[index].model_copy(update={"events": side[index]}) for index in with_events]
        for side in (gold, predicted)
    )
    result = evaluate(wanted, found)
    scores = defaultdict(Score, {role: levels.head for role, levels in result.by_role.items()})
    scores[TRIGGER] = result.trigger.classification.head
    return scores
