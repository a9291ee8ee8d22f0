"""Words and phrases that a type could take as anchors, each tried on the documents."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from htr_core.advice.definitions import anchored_stems, place_of, vectors_of, with_anchor
from htr_core.advice.uses import Use, use_of
from htr_core.advice.vocabulary import Term, event_terms
from htr_core.extraction.analysis import Analysis
from htr_core.extraction.anchors import parse_anchor
from htr_core.ontology import EventType, Ontology

_MOST_TRIALS = 12
_USES_SHOWN = 12
_LEAST_LIKENESS = 0.4
_DESCRIPTION_WEIGHT = 0.5
_FREQUENCY_WEIGHT = 0.05


@dataclass(frozen=True)
class Suggestion:
    anchor: str
    gained: int
    """Hits that the type would have with this anchor and has not now."""
    taken_from: dict[str, int]
    """Those of them that other types have now."""
    lost: int
    uses: list[Use]
    """The surest of the gained hits, those on the anchor itself first."""


def suggest_anchors(
    analysis: Analysis,
    ontology: Ontology,
    event_type: EventType,
    *,
    threshold: float | None = None,
    limit: int = 8,
) -> list[Suggestion]:
    """The best first. Each count is what adding that one anchor does to `analysis.extract`."""
    place = place_of(ontology, event_type)
    before = analysis.triggers(ontology, threshold=threshold)
    own = before.words[before.types == place]
    suggestions: list[Suggestion] = []
    for term in _candidates(analysis, ontology, place)[:_MOST_TRIALS]:
        after = analysis.triggers(with_anchor(ontology, place, term.text), threshold=threshold)
        after = after.only(after.types == place)
        gained = after.only(~np.isin(after.words, own))
        is_spelled = np.isin(gained.words, term.words)
        if not is_spelled.any():
            continue
        losers = before.types[np.isin(before.words, gained.words)].tolist()
        surest = gained.words[np.lexsort((-gained.scores, ~is_spelled))[:_USES_SHOWN]]
        suggestions.append(
            Suggestion(
                term.text,
                len(gained.words),
                dict(Counter(ontology.event_types[each].name for each in losers).most_common()),
                int(np.isin(own, after.words, invert=True).sum()),
                [use_of(analysis.corpus, word) for word in surest],
            )
        )
        if len(suggestions) == limit:
            break
    return suggestions


def _candidates(analysis: Analysis, ontology: Ontology, place: int) -> list[Term]:
    """Terms that are nearer to this type than to any other. Each head word comes once."""
    terms = event_terms(analysis)
    if not terms:
        return []
    types = np.array(
        [
            (each.centroid + _DESCRIPTION_WEIGHT * each.description).numpy()
            for each in vectors_of(analysis, ontology.event_types)
        ]
    )
    types /= np.linalg.norm(types, axis=1, keepdims=True)
    likeness = np.array([term.vector for term in terms]) @ types.T
    merit = likeness[:, place] + _FREQUENCY_WEIGHT * np.log([len(term.words) for term in terms])
    fitting = np.flatnonzero((likeness.argmax(1) == place) & (likeness[:, place] > _LEAST_LIKENESS))
    taken, own = anchored_stems(ontology.event_types), anchored_stems([ontology.event_types[place]])
    by_stem: dict[int, Term] = {}
    for row in fitting[np.argsort(-merit[fitting], kind="stable")]:
        term = terms[row]
        if (term.stem,) not in own and parse_anchor(term.text).stems not in taken:
            by_stem.setdefault(term.stem, term)
    return list(by_stem.values())
