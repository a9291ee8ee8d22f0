"""Which words of a marked span the labeller should point at."""

from htr_core.documents import Span
from htr_core.encoding.tags import FUNCTION_TAGS, NOMINAL_TAGS, relation_ids, tag_ids
from training.examples import Example

_CONJUNCT, _NOUN_MODIFIER = relation_ids("conj", "nmod")
(_NUMBER,) = tag_ids("NUM")
_QUANTITIES = frozenset(
    "all any both bunch couple dozen dozens each few group groups half handful hundreds lot "  # noqa: SIM905
    "lots majority many millions most much none number pair percent rest scores series several "
    "some tens thousands".split()
)


def heads_of(example: Example, span: Span) -> list[int]:
    """The span's head word, and the nouns that are joined to it by "and" or "or"."""
    inside = range(*span)
    parents = example.parents

    def rank(word: int) -> tuple[bool, bool, int]:
        hangs_outside = parents[word] not in inside or parents[word] == word
        children = sum(parents[other] == word for other in inside)
        return example.tags[word] not in FUNCTION_TAGS, hangs_outside, children

    def nouns_under(word: int, relation: int) -> list[int]:
        return [
            child
            for child in range(word + 1, span[1])
            if parents[child] == word
            and example.relations[child] == relation
            and example.tags[child] in NOMINAL_TAGS
        ]

    if not inside:
        return []
    head = max(inside, key=rank)
    # Annotators of events mark "people" in "tens of thousands of people".
    while _counts(example, head) and (counted := nouns_under(head, _NOUN_MODIFIER)):
        head = counted[0]
    return [head, *nouns_under(head, _CONJUNCT)]


def _counts(example: Example, word: int) -> bool:
    is_quantity = example.words[word].lower() in _QUANTITIES or example.tags[word] == _NUMBER
    return is_quantity and example.words[word + 1 : word + 2] == ["of"]
