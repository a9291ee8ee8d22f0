"""The parts of a role description: the kind of thing that it names, and the whole."""

from collections.abc import Sequence

import torch
from torch import Tensor

SUMMARY_PARTS = 3

_ARTICLES = {"the", "a", "an", "any", "some", "this", "each"}
_JOINERS = {"or", "and", ",", "/"}
_CLAUSE_OPENERS = frozenset(
    "who whom whose which that what where when why how of in on at to from for by with "  # noqa: SIM905
    "into against about under being is are was were used . ; : ( ?".split()
)
_LONGEST_OPENING = 9


def kind_words(words: Sequence[str]) -> list[list[int]]:
    """Word positions of each kind of thing that a description opens with.

    "The side effect or disease that it causes" names "side effect" and "disease".
    """
    kinds: list[list[int]] = [[]]
    for place, word in enumerate(word.lower() for word in words[:_LONGEST_OPENING]):
        if word in _CLAUSE_OPENERS or (word in _ARTICLES and kinds[-1]):
            break
        if word in _JOINERS:
            kinds.append([])
        elif word not in _ARTICLES:
            kinds[-1].append(place)
    return [kind for kind in kinds if kind] or [[0]]


def summarise(words: Sequence[str], features: Tensor) -> Tensor:
    """Three vectors: the kinds, all words, and the last, which tells "from" and "to" apart."""
    kinds = [place for kind in kind_words(words) for place in kind]
    last = max((place for place, word in enumerate(words) if word.isalpha()), default=0)
    return torch.stack([features[kinds].mean(0), features.mean(0), features[last]])
