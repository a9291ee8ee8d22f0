"""What differs between two ontologies, in words."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import Any, Literal, NamedTuple

from htr_core import EventType, Ontology
from htr_core.ontology.parts import LISTS, by_id, differing

Mark = Literal["added", "removed", "same"]
_NOUNS = {"event_types": "", "entity_types": "Entity type ", "attributes": "Attribute "}
_REWORDING = 0.9
"""Texts at least this alike are taken for a correction, and not for a new meaning."""
_MOST_WORDS_COMPARED = 2000


class Line(NamedTuple):
    label: str
    pieces: list[tuple[Mark, str]]
    is_list: bool = False


@dataclass
class Difference:
    """One type, entity type or attribute, or the settings."""

    id: str
    title: str
    state: Literal["added", "removed", "changed"]
    lines: list[Line] = field(default_factory=list)


def describe(old: Ontology, new: Ontology, thresholds: tuple[float, float]) -> list[Difference]:
    found = []
    settings = [
        *_text("Name", old.name, new.name),
        *_text("Threshold", *map("{:.0%}".format, thresholds)),
    ]
    for name in LISTS:
        before, after = by_id(getattr(old, name)), by_id(getattr(new, name))
        if [id_ for id_ in before if id_ in after] != [id_ for id_ in after if id_ in before]:
            settings.append(Line("Order", [("same", f"The {_label(name)} are in a new order.")]))
        for id_, title in differing(old, new, name).items():
            state = _state(before.get(id_), after.get(id_))
            lines = list(_lines(before.get(id_), after[id_])) if id_ in after else []
            found.append(Difference(id_, _NOUNS[name] + title, state, lines))
    found.sort(key=lambda each: each.state == "removed")
    return [Difference("", "Whole ontology", "changed", settings), *found] if settings else found


def seems_redefined(old: EventType, new: EventType) -> bool:
    """Annotators go by descriptions, notes and roles. Anchors and examples guide only the model."""
    texts = [(old.description, new.description), (old.notes, new.notes)]
    rewritten = any(a and SequenceMatcher(None, a, b).ratio() < _REWORDING for a, b in texts)
    return rewritten or bool(by_id(new.roles).keys() - by_id(old.roles).keys())


def _state(old: Any, new: Any) -> Literal["added", "removed", "changed"]:
    return "changed" if old and new else "added" if new else "removed"


def _label(key: str) -> str:
    return key.replace("counter_", "counter-").replace("_", " ")


def _lines(old: Any, new: Any, owner: str = "") -> Iterator[Line]:
    """`old` is None for a part that is new."""
    for key, value in new:
        was = getattr(old, key, None)
        label = f"{owner}: {_label(key)}" if owner else _label(key).capitalize()
        if key == "id" or value == was or (key == "name" and not old):
            continue
        if key == "roles":
            before, after = by_id(was or []), by_id(value)
            yield from _entries(
                label, *({k: v.name for k, v in e.items()} for e in (before, after))
            )
            for id_, role in after.items():
                if id_ in before:
                    yield from _lines(before[id_], role, role.name)
        elif isinstance(value, list):
            yield from _entries(label, *({e: e for e in side} for side in (was or [], value)))
        elif isinstance(value, bool):
            yield from _text(label, "yes" if was else "", "yes" if value else "")
        else:
            yield from _text(label, was or "", value or "")


def _entries(label: str, old: dict[str, str], new: dict[str, str]) -> Iterator[Line]:
    pieces: list[tuple[Mark, str]] = [("removed", old[key]) for key in old if key not in new]
    pieces += [("added", new[key]) for key in new if key not in old]
    if pieces:
        yield Line(label, pieces, is_list=True)
    elif list(old) != list(new):
        yield Line(label, [("same", "In a new order.")])


def _text(label: str, old: str, new: str) -> Iterator[Line]:
    if old == new:
        return
    before, after = old.split(), new.split()
    matcher = SequenceMatcher(None, before[:_MOST_WORDS_COMPARED], after[:_MOST_WORDS_COMPARED])
    blocks = [*matcher.get_matching_blocks()[:-1], (len(before), len(after), 0)]
    pieces: list[tuple[Mark, str]] = []
    i = j = 0
    for next_i, next_j, size in blocks:
        pieces += [("removed", " ".join(before[i:next_i])), ("added", " ".join(after[j:next_j]))]
        i, j = next_i + size, next_j + size
        pieces.append(("same", " ".join(before[next_i:i])))
    yield Line(label, [piece for piece in pieces if piece[1]])
