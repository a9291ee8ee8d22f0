"""From a head word to the phrase that an annotator would mark, and back.

A run of words is a pair of rows of the word table, the last one included.
"""

from collections.abc import Collection

import numpy as np

from htr_core.encoding.shards import Array
from htr_core.encoding.tags import FUNCTION_TAGS, NOMINAL_TAGS, relation_ids, tag_ids
from htr_core.encoding.words import WordTable

Run = tuple[int, int]

_NAME, _VERB = tag_ids("PROPN", "VERB")
_PARTICLE, _FLAT, _COMPOUND = relation_ids("compound:prt", "flat", "compound")
_OUTSIDE_ANY_PHRASE = set(relation_ids("case", "mark", "cc", "punct", "parataxis", "discourse"))
_INSIDE_A_NOUN_PHRASE = set(
    relation_ids("det", "amod", "compound", "flat", "nummod", "fixed")
    + relation_ids("nmod", "nmod:poss", "nmod:desc", "nmod:unmarked")
)
_ASIDES = set(relation_ids("acl:relcl", "acl", "appos", "parataxis"))
_LOOSE_EDGES = set(tag_ids("PUNCT", "CCONJ"))


def trigger_head(table: WordTable, words: Array) -> int:
    """The word of a marked trigger that stands for it."""
    is_content = ~np.isin(table.tag[words], FUNCTION_TAGS)
    return int(words[np.argmax(table.predicate_logit[words] + 20 * is_content)])


def argument_head(table: WordTable, words: Array) -> int:
    """The word of a marked argument that the others hang from."""
    parents = table.parent[words]
    hangs_outside = (parents < words[0]) | (parents > words[-1]) | (parents == words)
    children = (parents[None, :] == words[:, None]).sum(1)
    is_content = ~np.isin(table.tag[words], FUNCTION_TAGS)
    return int(words[np.lexsort((children, hangs_outside, is_content))[-1]])


def with_particles(table: WordTable, words: Array) -> Array:
    """A run for each word: itself, and the particle that follows it, as in "gunned down"."""
    after = np.minimum(words + 1, len(table) - 1)
    joined = (table.parent[after] == words) & (table.relation[after] == _PARTICLE)
    return np.column_stack([words, np.where(joined, after, words)])


class Tree:
    """One passage's dependency tree. A predicted tree may have cycles, and that does no harm."""

    def __init__(self, table: WordTable, passage: int) -> None:
        self._start = start = int(table.starts[passage])
        words = slice(start, start + int(table.sizes[passage]))
        self._tags: list[int] = table.tag[words].tolist()
        self._relations: list[int] = table.relation[words].tolist()
        self._children: list[list[int]] = [[] for _ in self._tags]
        for word, parent in enumerate((table.parent[words] - start).tolist()):
            if parent != word:
                self._children[parent].append(word)

    def name(self, head: int) -> Run:
        """The head word, or the whole name that it is part of."""
        word = head - self._start
        parts = {word} | {
            child
            for child in self._children[word]
            if self._tags[word] == _NAME == self._tags[child]
            and self._relations[child] in (_FLAT, _COMPOUND)
        }
        first, last = _run_around(word, parts)
        return first + self._start, last + self._start

    def phrase(self, head: int, taken: Collection[int]) -> Run:
        """The head's phrase, without asides, and without branches that hold a `taken` word."""
        word = head - self._start
        others = {each - self._start for each in taken} - {word}
        parts = {word}
        for child in self._children[word]:
            if self._belongs(word, child) and not (branch := self._branch(child, word)) & others:
                parts |= branch
        # Hyphens and commas between modifiers hang from the head itself.
        parts |= {each for each in self._children[word] if self._tags[each] in _LOOSE_EDGES}
        first, last = _run_around(word, parts)
        while first < word and self._tags[first] in _LOOSE_EDGES:
            first += 1
        while last > word and self._tags[last] in _LOOSE_EDGES:
            last -= 1
        name = self.name(head)
        return min(first + self._start, name[0]), max(last + self._start, name[1])

    def _belongs(self, word: int, child: int) -> bool:
        if self._tags[word] in NOMINAL_TAGS:
            return self._relations[child] in _INSIDE_A_NOUN_PHRASE
        return self._relations[child] not in _OUTSIDE_ANY_PHRASE

    def _branch(self, top: int, head: int) -> set[int]:
        branch, waiting = {top}, [top]
        keeps_asides = self._tags[head] == _VERB
        while waiting:
            for child in self._children[waiting.pop()]:
                is_new = child not in branch and child != head
                if is_new and (keeps_asides or self._relations[child] not in _ASIDES):
                    branch.add(child)
                    waiting.append(child)
        return branch


def _run_around(word: int, parts: set[int]) -> Run:
    first = last = word
    while first - 1 in parts:
        first -= 1
    while last + 1 in parts:
        last += 1
    return first, last
