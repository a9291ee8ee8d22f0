"""A role description taken apart: its scene, its entity type and its character."""

from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import Literal

import numpy as np

from htr_core.encoding.descriptions import kind_words
from htr_core.encoding.tags import FUNCTION_TAGS, relation_ids, tag_ids
from htr_core.encoding.words import WordTable

Part = Literal["scene", "entity type", "character"]

_ONE_ACTION_LIKENESS = 0.5
_VERB, _AUXILIARY, _PREPOSITION, _PUNCTUATION = tag_ids("VERB", "AUX", "ADP", "PUNCT")
_QUESTION_WORDS = {"who", "whom", "whose", "what", "which", "where", "when", "why", "how"}
_JOINERS = tag_ids("CCONJ", "PUNCT")
_CONJUNCT = relation_ids("conj")[0]


@dataclass(frozen=True)
class Anatomy:
    pieces: list[tuple[str, Part | None]]
    """The whole description, in order."""
    kinds: list[str]
    """The head noun of each kind of thing that it names."""
    has_character: bool
    """Whether it says what the participant does, or what is done to it."""
    detached: list[str]
    """A description for each character, if it has several."""


def dissect(table: WordTable, passage: int, scene: set[int]) -> Anatomy:
    """`scene` holds the stems of the words that stand for the event."""
    words = table.words_in(passage).tolist()
    kinds = [
        [words[place] for place in kind]
        for kind in kind_words([table.spelling(word) for word in words])
    ]
    # Without "who" or "that", as in "The person arrested", the opening runs on into the verb.
    kinds = [_up_to_a_verb(table, kind) for kind in kinds]
    kinds = [kind for kind in kinds if table.spelling(kind[0]).lower() not in _QUESTION_WORDS]
    clause = [word for word in words if not kinds or word > kinds[-1][-1]]
    while clause and table.tag[clause[-1]] == _PUNCTUATION:
        clause.pop()
    parts: dict[int, Part] = dict.fromkeys(clause, "character")
    parts |= {word: "entity type" for kind in kinds for word in kind}
    nouns = [kind[-1] for kind in kinds]
    verbs = [word for word in clause if table.tag[word] == _VERB]
    # "Who is attacked" is the character itself; "used in the attack" sets the scene.
    for word in set(words) - {*nouns, *verbs[:1], *_conjuncts(table, verbs)}:
        if table.stem[word] in scene and table.tag[word] not in FUNCTION_TAGS:
            parts[word] = "scene"
    return Anatomy(
        _pieces(table, words, parts),
        [table.spelling(noun) for noun in nouns],
        bool(verbs) or any(table.predicate_logit[word] > 0 for word in clause),
        _detach(table, words, _conjuncts(table, verbs)),
    )


def _up_to_a_verb(table: WordTable, kind: list[int]) -> list[int]:
    for place, (before, word) in enumerate(pairwise(kind), 1):
        if table.tag[word] == _VERB and table.parent[word] == before:
            return kind[:place]
    return kind


def _conjuncts(table: WordTable, verbs: list[int]) -> list[int]:
    """The verbs of a list such as "talks, visits or writes"."""
    later = [verb for verb in verbs[1:] if table.relation[verb] == _CONJUNCT]
    return [verbs[0], *later] if later else []


def _pieces(
    table: WordTable, words: list[int], parts: dict[int, Part]
) -> list[tuple[str, Part | None]]:
    text, pieces, done = table.texts[table.passage[words[0]]], [], 0
    for part, group in groupby(words, parts.get):
        run = list(group)
        start, end = table.span[run[0], 0], table.span[run[-1], 1]
        pieces += [(text[done:start], None), (text[start:end], part)]
        done = end
    return [piece for piece in pieces if piece[0]]


def _detach(table: WordTable, words: list[int], verbs: list[int]) -> list[str]:
    """Near synonyms, such as "injured or wounded", are one character."""
    meanings = table.meanings(np.array(verbs, np.int64))
    if not verbs or (meanings @ meanings.T).min() >= _ONE_ACTION_LIKENESS:
        return []
    text: str = table.texts[table.passage[words[0]]]
    starts = [_with_auxiliaries(table, verbs[0])]
    ends = []
    for before, verb in pairwise(verbs):
        joiners = [word for word in range(before, verb) if table.tag[word] in _JOINERS]
        if not joiners:
            return []
        starts.append(joiners[-1] + 1)
        ends.append(_without_joiners(table, joiners[-1]))
    ends.append(_without_joiners(table, words[-1]))

    def quote(first: int, last: int) -> str:
        return text[table.span[first, 0] : table.span[last, 1]]

    opening, auxiliaries = text[: table.span[starts[0], 0]], text[table.span[starts[0], 0] :]
    auxiliaries = auxiliaries[: table.span[verbs[0], 0] - len(opening)]
    # In "who buys or sells goods" and "who is hit or bombed", the verbs share their neighbours.
    # A preposition or particle belongs to its own verb.
    after = min(verbs[-1] + 1, words[-1])
    shares_ending = starts[-1] == verbs[-1] and table.tag[after] != _PREPOSITION
    ending = text[table.span[verbs[-1], 1] : table.span[ends[-1], 1]] if shares_ending else ""
    detached = []
    for start, verb, end in zip(starts, verbs, ends, strict=True):
        borrows = start == verb != verbs[0] and not table.spelling(verb).endswith("s")
        action = (auxiliaries if borrows else "") + quote(start, end)
        detached.append(f"{opening}{action}{ending if end == verb != verbs[-1] else ''}.")
    return detached


def _with_auxiliaries(table: WordTable, verb: int) -> int:
    while table.tag[verb - 1] == _AUXILIARY:
        verb -= 1
    return verb


def _without_joiners(table: WordTable, word: int) -> int:
    while table.tag[word] in _JOINERS:
        word -= 1
    return word
