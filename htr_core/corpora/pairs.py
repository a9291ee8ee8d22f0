"""How one corpus, the target, differs from another, the source."""

from collections import Counter
from collections.abc import Iterator

import numpy as np
from pydantic import BaseModel
from scipy.special import rel_entr

from htr_core.corpora.duplicates import NO_MATCH, Matches, find_matches
from htr_core.corpora.marking import Marking
from htr_core.corpora.overlap import SentenceOverlap, count_overlap
from htr_core.corpora.survey import Survey

_EXAMPLES = 3
_EXAMPLE_LENGTH = 400
_FEWEST_EVENTS = 20  # on words in common, for a comparison of their marking to mean something


class SharedSentence(BaseModel):
    source: str
    target: str


class SharedWords(BaseModel):
    """The words that both corpora use, each weighted by its count in the one that uses it less."""

    source_marked: float
    """The share of them that the source marks as events."""
    target_marked: float
    overlap: float
    """1 if each word is marked as often in both, and 0 if no word is marked in both."""


class Pair(SentenceOverlap):
    js_divergence: float | None
    oov_rate: float | None
    """The share of the target's distinct words that the source lacks."""
    oov_token_rate: float | None
    examples: list[SharedSentence]
    marking: dict[str, SharedWords]
    """Under `all`, `verb` and `noun`, where there are enough events to compare."""


def compare_pair(source: Survey, target: Survey) -> Pair:
    known, words = source.vocabulary, target.vocabulary
    unknown = [count for form, count in words.items() if form not in known]
    comparable = bool(known and words)
    matches = find_matches(target.prints, source.prints)
    same_tags = bool(source.untagged_because) == bool(target.untagged_because)
    return Pair(
        **dict(count_overlap(source.name, target.name, matches)),
        js_divergence=js_divergence(known, words) if comparable else None,
        oov_rate=len(unknown) / len(words) if comparable else None,
        oov_token_rate=sum(unknown) / words.total() if comparable else None,
        examples=list(_examples(source, target, matches)),
        marking=dict(_shared_words(source.marking, target.marking)) if same_tags else {},
    )


def js_divergence(first: Counter[str], second: Counter[str]) -> float:
    """In natural logarithms: 0 for the same distribution, and 0.693 with no word in common."""
    counts = np.array([(first[form], second[form]) for form in sorted(first | second)])
    shares = counts / counts.sum(0)
    return float(rel_entr(shares, shares.mean(1, keepdims=True)).sum() / 2)


def _examples(source: Survey, target: Survey, matches: Matches) -> Iterator[SharedSentence]:
    for found in (matches.same, matches.nearly):
        for place in np.flatnonzero(found != NO_MATCH)[:_EXAMPLES]:
            yield SharedSentence(
                source=source.sentences[found[place]][:_EXAMPLE_LENGTH],
                target=target.sentences[place][:_EXAMPLE_LENGTH],
            )


def _shared_words(source: Marking, target: Marking) -> Iterator[tuple[str, SharedWords]]:
    common = [word for word in source.occurrences if word in target.occurrences]
    for part in ("all", "verb", "noun"):
        words = [word for word in common if part in ("all", word.part_of_speech)]
        uses = np.array([[each.occurrences[word] for word in words] for each in (source, target)])
        marked = np.array([[each.marked[word] for word in words] for each in (source, target)])
        weights = uses.min(0)
        events = weights * marked / uses
        if events.sum(1).max() >= _FEWEST_EVENTS:
            shares = events.sum(1) / weights.sum()
            overlap = 2 * events.min(0).sum() / events.sum()
            yield (
                part,
                SharedWords(source_marked=shares[0], target_marked=shares[1], overlap=overlap),
            )
