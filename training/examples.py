"""The one shape that every training corpus is read into. Spans count words, end exclusive."""

import gzip
import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from torch import Tensor

from htr_core.documents import Span
from htr_core.encoding.tags import Link

Json = dict[str, Any]

PLACE, TIME = "(place)", "(time)"
COMMON_ROLES = {
    PLACE: ["The place where it happens.", "The location of the event.", "Where did it happen?"],
    TIME: ["The time when it happens.", "The date of the event.", "When did it happen?"],
}
LINK_OF_COMMON_ROLE = {PLACE: Link.PLACE, TIME: Link.TIME}


@dataclass
class Filler:
    role: str | None
    link: Link
    span: Span
    kinds: list[int] = field(default_factory=list)
    """Common nouns that could name what kind of thing it is, as places in a `KindTable`."""


@dataclass
class Frame:
    """A predicate, with the ways in which each of its roles can be described."""

    predicate: int
    roles: dict[str, list[str]]
    fillers: list[Filler]
    links_are_complete: bool
    """False where unmarked words may still be the predicate's place or time."""


@dataclass
class Example:
    words: list[str]
    frames: list[Frame]
    is_predicate: dict[int, bool] = field(default_factory=dict)
    tree_is_gold: bool = False
    tags: list[int] = field(default_factory=list)
    parents: list[int] = field(default_factory=list)
    relations: list[int] = field(default_factory=list)


@dataclass
class EncodedExamples:
    examples: list[Example]
    features: list[Tensor]


def read_records(path: Path) -> list[Json]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]
