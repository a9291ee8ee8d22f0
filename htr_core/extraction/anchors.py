"""Anchor words and phrases, and where they occur."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import normalize

from htr_core.encoding.shards import Array
from htr_core.encoding.stems import word_codes
from htr_core.encoding.words import WordTable
from htr_core.extraction.lexicon import load_lexicon
from htr_core.extraction.phrases import trigger_head
from htr_core.ontology import EventType, parse_example
from htr_core.segmentation import lemma_of, spell_words, stem_of

_LONGEST_GAP = 3
"""Words that may follow a phrase's first word, as in "took *the two men* into custody"."""
_NAME_WORDS = re.compile(r"[A-Z]+(?![a-z])|[^\W\d_][^\W\d_A-Z]*")
_EMPTY_NAME_WORDS = {"event", "type", "other", "unspecified", "generic", "and", "or", "of", "the"}
_EMPTY_VERBS = {"be", "do", "get", "go", "happen", "have", "make", "occur", "take", "use"}


class Occurrences(NamedTuple):
    heads: Array
    words: Array
    """A row for each occurrence, and a column for each word of the anchor."""

    def only(self, rows: Array) -> "Occurrences":
        return Occurrences(self.heads[rows], self.words[rows])

    @property
    def runs(self) -> Array:
        """First and last word; the head alone where other words interrupt a phrase."""
        unbroken = self.words[:, -1] - self.words[:, 0] < self.words.shape[1]
        return np.where(unbroken[:, None], self.words[:, [0, -1]], self.heads[:, None])

    def meanings(self, table: WordTable) -> Tensor:
        """All of a phrase counts, or "open fire" would mean no more than "open"."""
        parts = [table.meanings(words) for words in (self.heads, *self.words.T)]
        return normalize(torch.stack(parts).sum(0))


@dataclass(frozen=True)
class Anchor:
    text: str
    stems: tuple[int, ...]
    lemmas: tuple[int, ...]

    def find(self, table: WordTable) -> Occurrences:
        """In any inflection or letter case, and as other words of the same family."""
        words = table.stems.words_with(self.stems[0])[:, None]
        if len(self.stems) > 1:
            words = self._completed(table, words[:, 0])
            heads = np.array([trigger_head(table, phrase) for phrase in words], np.int64)
        else:
            heads = words[:, 0]
        return Occurrences(heads, words)

    def _completed(self, table: WordTable, firsts: Array) -> Array:
        found = []
        for gap in range(_LONGEST_GAP + 1):
            steps = np.array([0, *range(gap + 1, gap + len(self.stems))])
            words = firsts[firsts + steps[-1] < len(table), None] + steps
            words = words[table.passage[words[:, 0]] == table.passage[words[:, -1]]]
            found.append(words[(table.stem[words] == self.stems).all(1)])
            firsts = np.setdiff1d(firsts, found[-1][:, 0])
        return np.concatenate(found)


@lru_cache(maxsize=20_000)
def parse_anchor(text: str) -> Anchor:
    words = spell_words(text) or [text]
    stems, lemmas = (word_codes([form(word) for word in words]) for form in (stem_of, lemma_of))
    return Anchor(text, tuple(stems.tolist()), tuple(lemmas.tolist()))


def anchors_of(event_type: EventType) -> list[Anchor]:
    """Its anchors and the triggers of its examples. With neither, words that stand in."""
    texts = [*event_type.anchors]
    for example in event_type.examples:
        sentence, (start, end) = parse_example(example)
        texts.append(sentence[start:end])
    distinct: dict[tuple[int, ...], Anchor] = {}
    for anchor in map(parse_anchor, texts or _stand_ins(event_type)):
        distinct.setdefault(anchor.lemmas, anchor)
    return list(distinct.values())


def _stand_ins(event_type: EventType) -> list[str]:
    """The words of its name and, if none of them names an action, its description's actions."""
    subtype = re.split(r"[:./](?=.)", event_type.name)[-1]
    words = [word for word in label_words(subtype) if word not in _EMPTY_NAME_WORDS]
    if not any(map(_names_an_action, words)):
        actions = filter(_names_an_action, spell_words(event_type.description))
        words += [word.lower() for word in actions if lemma_of(word) not in _EMPTY_VERBS]
    return words or [event_type.name]


def _names_an_action(word: str) -> bool:
    return load_lexicon().share_as_predicate(parse_anchor(word).stems[0]) > 0.5


def label_words(label: str) -> list[str]:
    """`ExplosiveDevice` and `explosive_device` both give "explosive" and "device"."""
    return [word.lower() for word in _NAME_WORDS.findall(label)]
