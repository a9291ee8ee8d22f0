"""Labels that the model cannot tell apart: two types, or two roles of one type."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from htr_core.advice.definitions import some_events
from htr_core.advice.uses import Use
from htr_core.documents import Argument, Event
from htr_core.extraction.analysis import Analysis
from htr_core.extraction.anchors import anchors_of
from htr_core.extraction.prototypes import descriptions_of
from htr_core.ontology import EventType, Ontology
from htr_core.segmentation import spell_words, stem_of

_CLOSE_SHARE = 0.5
"""A runner-up with this much of the winner's score could as well have won."""
_LEAST_CONTESTED_SHARE = 0.15

Pair = tuple[str, ...]


class Contest(NamedTuple):
    use: Use
    """The trigger."""
    arguments: list[Argument]
    """The one that two roles compete for. Empty where types compete."""
    scores: dict[str, float]


@dataclass(frozen=True)
class Overlap:
    labels: Pair
    same_wording: list[str]
    """The anchors, or the descriptions, that both have."""
    contested: list[Contest]
    total: int
    """The examined hits or arguments that went to either label."""


def overlapping_types(
    analysis: Analysis, ontology: Ontology, *, threshold: float | None = None
) -> list[Overlap]:
    """Pairs of types that share an anchor or come close on many hits. The worst come first."""
    found = some_events(analysis, ontology, None, threshold)
    wording = [
        (anchor.lemmas, anchor.text, each.name)
        for each in ontology.event_types
        for anchor in anchors_of(each)
    ]
    choices = [
        (event.type, event, Use(analysis.documents[index], event.trigger)) for index, event in found
    ]
    return _overlaps(wording, choices)


def confused_roles(
    analysis: Analysis, ontology: Ontology, event_type: EventType, *, threshold: float | None = None
) -> list[Overlap]:
    """Pairs of a type's roles that share a description or come close on many arguments."""
    found = some_events(analysis, ontology, event_type, threshold)
    wording = [
        (tuple(stem_of(word) for word in spell_words(text) if word.isalnum()), text, role.name)
        for role in event_type.roles
        for text in descriptions_of(role)
    ]
    choices = [
        (each.role, each, Use(analysis.documents[index], event.trigger))
        for index, event in found
        for each in event.arguments
    ]
    return _overlaps(wording, choices)


def _overlaps(
    wording: Iterable[tuple[object, str, str]],
    choices: Sequence[tuple[str, Event | Argument, Use]],
) -> list[Overlap]:
    """`wording` holds a text's normal form, the text and its label; `choices` the winners."""
    owners: defaultdict[object, dict[str, str]] = defaultdict(dict)
    for form, text, label in wording:
        owners[form][label] = text
    same: defaultdict[Pair, list[str]] = defaultdict(list)
    for texts in owners.values():
        for labels in combinations(sorted(texts), 2):
            same[labels].append(texts[labels[0]])

    contested: defaultdict[Pair, list[Contest]] = defaultdict(list)
    for label, choice, use in choices:
        score, arguments = choice.score or 0, [choice] if isinstance(choice, Argument) else []
        for rival in choice.reason.runners_up if choice.reason else ():
            if rival.score >= _CLOSE_SHARE * score:
                contest = Contest(use, arguments, {label: score, rival.label: rival.score})
                contested[tuple(sorted(contest.scores))].append(contest)

    won = Counter(label for label, _, _ in choices)
    overlaps = [
        Overlap(labels, same[labels], contested[labels], sum(won[label] for label in labels))
        for labels in sorted({*same, *contested})
    ]
    return sorted(filter(_matters, overlaps), key=lambda each: -len(each.contested))


def _matters(overlap: Overlap) -> bool:
    often = len(overlap.contested) >= max(2, _LEAST_CONTESTED_SHARE * overlap.total)
    return often or bool(overlap.same_wording)
