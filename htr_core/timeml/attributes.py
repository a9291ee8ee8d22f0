"""TimeML's six attributes for any trigger. They are rules over the cached tags and tree."""

from collections.abc import Iterator
from itertools import groupby

from htr_core.encoding.cache import Array
from htr_core.encoding.words import WordTable
from htr_core.ontology import Ontology
from htr_core.timeml.classes import event_class
from htr_core.timeml.syntax import Syntax
from htr_core.timeml.verb_groups import verb_group

_PARTS_OF_SPEECH = {
    "VERB": "VERB",
    "AUX": "VERB",
    "NOUN": "NOUN",
    "PROPN": "NOUN",
    "ADJ": "ADJECTIVE",
    "ADP": "PREPOSITION",
}


def attributes_of(table: WordTable, heads: Array, ontology: Ontology) -> Iterator[dict[str, str]]:
    """For each head word. Where the ontology redefines an attribute, only its values are given."""
    redefined = {each.name: each.values for each in ontology.attributes}
    placed = zip(table.passage[heads].tolist(), heads.tolist(), strict=True)
    for passage, group in groupby(placed, key=lambda each: each[0]):
        syntax = Syntax(table, passage)
        for _, head in group:
            yield {
                name: value
                for name, value in _attributes(syntax, head - syntax.start).items()
                if name not in redefined or value in redefined[name]
            }


def _attributes(syntax: Syntax, word: int) -> dict[str, str]:
    return {
        "class": event_class(syntax, word),
        "pos": _PARTS_OF_SPEECH.get(syntax.tag(word), "OTHER"),
        **verb_group(syntax, word)._asdict(),
    }
