"""TimeML's six attributes for any trigger. They are rules over the cached tags and tree."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import groupby

import numpy as np

from htr_core.encoding.shards import Array
from htr_core.encoding.words import WordTable
from htr_core.extraction.corpus import EncodedCorpus
from htr_core.extraction.phrases import trigger_head
from htr_core.ontology import Ontology
from htr_core.ontology.timeml_attributes import TIMEML_VALUES
from htr_core.timeml.classes import event_class
from htr_core.timeml.syntax import Syntax
from htr_core.timeml.verb_groups import verb_group

Classes = Mapping[tuple[str, str], str]
"""By a lemma and the class that the rules give it, the class that people gave it instead."""

_PARTS_OF_SPEECH = {
    "VERB": "VERB",
    "AUX": "VERB",
    "NOUN": "NOUN",
    "PROPN": "NOUN",
    "ADJ": "ADJECTIVE",
    "ADP": "PREPOSITION",
}


def attributes_of(
    table: WordTable, heads: Array, ontology: Ontology, learnt: Classes
) -> Iterator[dict[str, str]]:
    """For each head word. Where the ontology redefines an attribute, only its values are given."""
    redefined = {each.name: each.values for each in ontology.attributes}
    for syntax, word in _in_their_passages(table, heads):
        by_rule = event_class(syntax, word)
        attributes = {
            "class": learnt.get((syntax.lemma(word), by_rule), by_rule),
            "pos": _PARTS_OF_SPEECH.get(syntax.tag(word), "OTHER"),
            **verb_group(syntax, word)._asdict(),
        }
        yield {
            name: value
            for name, value in attributes.items()
            if name not in redefined or value in redefined[name]
        }


def learn_classes(corpus: EncodedCorpus) -> Classes:
    """A class replaces the rules' own where most of a word's marked uses have it."""
    marked = [
        (trigger_head(corpus.words, words), event.attributes["class"])
        for index, document in enumerate(corpus.documents)
        for event in document.events
        if event.attributes.get("class") in TIMEML_VALUES["class"]
        and len(words := corpus.words_in(index, event.trigger))
    ]
    placed = _in_their_passages(corpus.words, np.array([head for head, _ in marked], np.int64))
    votes: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for (syntax, word), (_, chosen) in zip(placed, marked, strict=True):
        votes[syntax.lemma(word), event_class(syntax, word)][chosen] += 1
    return {
        (lemma, by_rule): chosen
        for (lemma, by_rule), counts in votes.items()
        for chosen, count in counts.items()
        if chosen != by_rule and 2 * count > counts.total()
    }


def _in_their_passages(table: WordTable, words: Array) -> Iterator[tuple[Syntax, int]]:
    placed = zip(table.passage[words].tolist(), words.tolist(), strict=True)
    for passage, group in groupby(placed, key=lambda each: each[0]):
        syntax = Syntax(table, passage)
        yield from ((syntax, word - syntax.start) for _, word in group)
