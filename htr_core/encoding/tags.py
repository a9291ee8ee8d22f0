"""The labeller's vocabularies. Tags and relations are those of Universal Dependencies."""

from enum import IntEnum

TAGS = (  # noqa: SIM905
    "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X"
).split()

RELATIONS = (  # noqa: SIM905
    "dep acl acl:relcl advcl advmod amod appos aux aux:pass case cc ccomp compound compound:prt "
    "conj cop csubj det discourse expl fixed flat iobj list mark nmod nmod:desc nmod:poss "
    "nmod:unmarked nsubj nsubj:pass nummod obj obl obl:agent obl:unmarked parataxis punct root "
    "vocative xcomp"
).split()


class Link(IntEnum):
    """What a word is to a predicate, in the groups that events need."""

    NONE = 0
    PARTICIPANT = 1
    PLACE = 2
    TIME = 3
    CIRCUMSTANCE = 4


def tag_ids(*names: str) -> list[int]:
    return [TAGS.index(name) for name in names]


def relation_ids(*names: str) -> list[int]:
    return [RELATIONS.index(name) for name in names]


FUNCTION_TAGS = tag_ids("ADP", "AUX", "CCONJ", "DET", "PART", "PUNCT", "SCONJ")
NOMINAL_TAGS = tag_ids("NOUN", "PROPN", "PRON", "NUM")
