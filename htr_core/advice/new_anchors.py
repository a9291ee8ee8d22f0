"""Words and phrases that a type could take as anchors, each tried on the documents."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from htr_core.advice.definitions import anchored_stems, place_of, vectors_of, with_anchor
from htr_core.advice.uses import Use, use_of
from htr_core.advice.vocabulary import Term, event_terms
from htr_core.encoding.shards import Array
from htr_core.extraction.analysis import Analysis
from htr_core.extraction.anchors import parse_anchor
from htr_core.ontology import EventType, Ontology

_MOST_TRIALS = 12
_USES_SHOWN = 12
_FAINTEST_SCORE = 0.005
_LEAST_LIKENESS = 0.3
_FREQUENCY_POWER = 0.25
_LEAST_MERIT = 0.1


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
    for term in _candidates(analysis, ontology, place, own)[:_MOST_TRIALS]:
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


def _candidates(analysis: Analysis, ontology: Ontology, place: int, hits: Array) -> list[Term]:
    """Terms whose uses come closest to being hits already. Each head word comes once."""
    event_type = ontology.event_types[place]
    faint = analysis.triggers(ontology, threshold=_FAINTEST_SCORE)
    faint = faint.only(faint.types == place)
    scores, is_hit = (
        np.zeros(len(analysis.corpus.words)),
        np.zeros(len(analysis.corpus.words), bool),
    )
    scores[faint.words], is_hit[hits] = faint.scores, True
    centroid = vectors_of(analysis, [event_type])[0].centroid.numpy()
    merits = {
        term: scores[term.words].mean() * len(term.words) ** _FREQUENCY_POWER
        for term in event_terms(analysis)
        if term.vector @ centroid > _LEAST_LIKENESS and not is_hit[term.words].all()
    }
    taken, own = anchored_stems(ontology.event_types), anchored_stems([event_type])
    by_stem: dict[int, Term] = {}
    for term in sorted(merits, key=lambda term: -merits[term]):
        is_new = (term.stem,) not in own and parse_anchor(term.text).stems not in taken
        if is_new and merits[term] >= _LEAST_MERIT:
            by_stem.setdefault(term.stem, term)
    return list(by_stem.values())
