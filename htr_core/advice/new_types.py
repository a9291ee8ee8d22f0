"""Frequent event words that no type covers, and the types that they suggest."""

from dataclasses import dataclass

import numpy as np

from htr_core.advice.definitions import anchored_stems
from htr_core.advice.uses import Use, clusters, sample, unit, use_of
from htr_core.advice.vocabulary import Term, event_terms
from htr_core.encoding.shards import Array
from htr_core.extraction.analysis import Analysis
from htr_core.extraction.anchors import parse_anchor
from htr_core.ontology import Ontology

_MOST_TERMS = 300
_COVERED_SHARE = 0.3
_ONE_TYPE_LIKENESS = 0.4
_FEWEST_USES = 3
_MOST_ANCHORS = 6
_USES_SHOWN = 12


@dataclass(frozen=True)
class Proposal:
    name: str
    """One that the ontology does not have yet."""
    anchors: list[str]
    occurrences: int
    uses: list[Use]


def uncovered_terms(analysis: Analysis, ontology: Ontology, hits: Array) -> list[Term]:
    """The commonest event words that are no anchor and are seldom among the words of `hits`."""
    table, anchored = analysis.corpus.words, anchored_stems(ontology.event_types)
    is_hit = np.zeros(len(table), bool)
    is_hit[hits] = True
    terms = [
        term
        for term in event_terms(analysis)
        if not term.is_phrase
        and parse_anchor(term.text).stems not in anchored
        and is_hit[term.words].mean() < _COVERED_SHARE
    ]
    return terms[:_MOST_TERMS]


def propose_types(
    analysis: Analysis, ontology: Ontology, *, threshold: float | None = None, limit: int = 9
) -> list[Proposal]:
    """Groups of uncovered words that mean much the same. The largest come first."""
    hits = analysis.triggers(ontology, threshold=threshold).words
    terms = uncovered_terms(analysis, ontology, hits)
    groups = clusters(np.array([term.vector for term in terms]), _ONE_TYPE_LIKENESS)
    proposals = [
        _proposal(analysis, ontology, [terms[row] for row in rows[:_MOST_ANCHORS]])
        for rows in groups
    ]
    frequent = [each for each in proposals if each.occurrences >= _FEWEST_USES]
    # Several words for one thing are better evidence of a type than one common word.
    return sorted(frequent, key=lambda each: -each.occurrences * len(each.anchors))[:limit]


def unused_name(ontology: Ontology, word: str) -> str:
    names = {each.name for each in ontology.event_types}
    numbered = (f"{word.capitalize()} {number}" for number in range(2, len(names) + 3))
    return next(name for name in (word.capitalize(), *numbered) if name not in names)


def _proposal(analysis: Analysis, ontology: Ontology, terms: list[Term]) -> Proposal:
    table = analysis.corpus.words
    centre = unit(np.sum([len(term.words) * term.vector for term in terms], axis=0))
    central = max(terms, key=lambda term: term.vector @ centre)
    shown = [sample(table, term.words, _USES_SHOWN // len(terms)) for term in terms]
    return Proposal(
        unused_name(ontology, central.text),
        [term.text for term in terms],
        sum(len(term.words) for term in terms),
        [use_of(analysis.corpus, word) for word in np.concatenate(shown)],
    )
