"""The words and phrases that name events in a corpus. No ontology is involved."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from htr_core.advice.uses import sample, unit
from htr_core.encoding.shards import Array
from htr_core.encoding.tags import relation_ids, tag_ids
from htr_core.encoding.words import WordTable
from htr_core.extraction.analysis import Analysis
from htr_core.extraction.anchors import parse_anchor
from htr_core.ontology.fields import MAX_ANCHOR
from htr_core.segmentation import lemma_of

_MOST_WORDS = 3000
_MOST_PHRASES = 1000
_USES_IN_A_MEAN = 30
_LEAST_PREDICATE_LOGIT = -1.0
_EVENT_TAGS = tag_ids("VERB", "NOUN", "ADJ")
_PARTICLE, _OBJECT, _COMPOUND = relation_ids("compound:prt", "obj", "compound")
_NOUN, _VERB = tag_ids("NOUN", "VERB")
_LIGHT_VERBS = parse_anchor("be have do get make take give put let keep seem become use").stems
# To the labeller "leader" and "government" are predicates too. These tell them from "explosion".
_HAPPENINGS = (
    "The {} took place last week.",
    "incident meeting attack change treatment arrival reaction purchase decision",
)
_THINGS = (
    "They saw the {} last week.",
    "person leader worker organization government building device document substance number",
)
_EVENT_NOUN = 0.05
# The lemmatiser gives these verbs a letter too many. Their stems are right all the same.
_OVERSPELT = {
    "annexe", "cancell", "develope", "drenche", "evene", "fixe", "growe", "labell", "mixe", "playe",
    "proclaime", "singe", "sweare", "thanke", "thinke", "travell", "winge",
}  # fmt: skip


@dataclass(frozen=True, eq=False)
class Term:
    text: str
    """In its dictionary form, as it would be written as an anchor."""
    stem: int
    """Of its head word."""
    words: Array
    """The head word of each use."""
    vector: Array

    @property
    def is_phrase(self) -> bool:
        return " " in self.text


@lru_cache(maxsize=2)
def event_terms(analysis: Analysis) -> list[Term]:
    """The commonest ones first. Words of one family, such as "bomb" and "bombing", are one term."""
    table = analysis.corpus.words
    is_event = (table.predicate_logit > _LEAST_PREDICATE_LOGIT) & np.isin(table.tag, _EVENT_TAGS)
    heads = np.flatnonzero(is_event)
    alone = heads[~np.isin(table.stem[heads], _LIGHT_VERBS)]
    runs = [*_groups(table, alone, alone, 1, _MOST_WORDS), *_phrases(table, heads)]
    happening = _mean_noun(analysis, *_HAPPENINGS) - _mean_noun(analysis, *_THINGS)
    terms = [
        term
        for term in (_term(table, words, step) for words, step in runs)
        if _could_be_an_anchor(term)
        and ((table.tag[term.words] == _VERB).mean() > 0.5 or term.vector @ happening > _EVENT_NOUN)
    ]
    return sorted(terms, key=lambda term: (-len(term.words), term.text))


def _mean_noun(analysis: Analysis, template: str, nouns: str) -> Array:
    table = analysis.reader.read_definitions([template.format(noun) for noun in nouns.split()])
    return unit(table.meanings(table.starts + template.split().index("{}")).numpy().sum(0))


def dictionary_form(table: WordTable, word: int) -> str:
    """A noun such as "meeting" stays one, though the lemmatiser would make a verb of it."""
    spelling = table.spelling(word).lower()
    if table.tag[word] != _VERB and spelling.endswith("ing"):
        return spelling
    lemma = lemma_of(spelling)
    return lemma[:-1] if lemma in _OVERSPELT and lemma != spelling else lemma


def _phrases(table: WordTable, heads: Array) -> Iterator[tuple[Array, int]]:
    """Such as "blow up" and, if they recur, "open fire" and "air strike"."""
    for step, relation, fewest in ((1, _PARTICLE, 1), (1, _OBJECT, 2), (-1, _COMPOUND, 2)):
        others = (heads + step).clip(0, len(table) - 1)
        joined = (table.parent[others] == heads) & (table.relation[others] == relation)
        joined &= (relation == _PARTICLE) | (table.tag[others] == _NOUN)
        yield from _groups(table, heads[joined], others[joined], fewest, _MOST_PHRASES // 3)


def _groups(
    table: WordTable, heads: Array, others: Array, fewest: int, most: int
) -> Iterator[tuple[Array, int]]:
    """The heads that share both stems, and the step from them to the other word."""
    keys = table.stem[heads] * 31 + table.stem[others]
    order = np.argsort(keys, kind="stable")
    _, firsts, counts = np.unique(keys[order], return_index=True, return_counts=True)
    for group in np.argsort(-counts, kind="stable")[:most]:
        if counts[group] >= fewest:
            rows = order[firsts[group] : firsts[group] + counts[group]]
            yield heads[rows], int(others[rows[0]] - heads[rows[0]])


def _term(table: WordTable, words: Array, step: int) -> Term:
    some = sample(table, words, _USES_IN_A_MEAN)
    [(text, _)] = Counter(_spell(table, word, step) for word in some.tolist()).most_common(1)
    vector = unit(table.meanings(some).numpy().sum(0))
    return Term(text, int(table.stem[words[0]]), words, vector)


def _spell(table: WordTable, word: int, step: int) -> str:
    parts = {word + step: table.spelling(word + step).lower(), word: dictionary_form(table, word)}
    return " ".join(parts[each] for each in sorted(parts))


def _could_be_an_anchor(term: Term) -> bool:
    return 1 < len(term.text) <= MAX_ANCHOR and term.text.replace(" ", "").isalpha()
