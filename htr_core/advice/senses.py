"""The different things that an anchor means in the documents."""

from dataclasses import dataclass

import numpy as np

from htr_core.advice.definitions import hits_of
from htr_core.advice.uses import Use, clusters, most_typical, sample, use_of
from htr_core.extraction.analysis import Analysis
from htr_core.extraction.anchors import parse_anchor
from htr_core.ontology import EventType, Ontology

_MOST_USES = 200
_MOST_SENSES = 6
_ONE_SENSE_LIKENESS = 0.55


@dataclass(frozen=True)
class Sense:
    uses: list[Use]
    """The most typical first, so that a few of them as counter-examples switch the sense off."""
    hits: int
    """How many of them the type finds."""


def senses_of(
    analysis: Analysis,
    ontology: Ontology,
    event_type: EventType,
    anchor: str,
    *,
    threshold: float | None = None,
) -> list[Sense]:
    """The commonest first, from a sample of the anchor's uses. Edits do not regroup them."""
    table = analysis.corpus.words
    words = sample(table, parse_anchor(anchor).find(table).heads, _MOST_USES)
    meanings = table.meanings(words).numpy()
    is_hit = np.isin(words, hits_of(analysis, ontology, event_type, threshold))
    groups = sorted(clusters(meanings, _ONE_SENSE_LIKENESS), key=len, reverse=True)
    return [
        Sense(
            [use_of(analysis.corpus, word) for word in words[rows[most_typical(meanings[rows])]]],
            int(is_hit[rows].sum()),
        )
        for rows in groups[:_MOST_SENSES]
    ]
