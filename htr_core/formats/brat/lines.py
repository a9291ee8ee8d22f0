"""The lines of an `.ann` file, and what is kept of them."""

import re
from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel, StringConstraints

from htr_core.documents import Origin, Span
from htr_core.formats.preserved import Kept, KeptSpan, Original

KEY = "brat"
NOTE = "HTR"
"""The type of the comments that hold what brat has no place for."""
FLAG = "true"
"""The value of an attribute that is either there or not."""
BLANK = "␣"
"""What a line quotes for a span of nothing but white space."""

_PAIR, _OFFSETS = r"(?=\S+:\S)\S++", r"[0-9]{1,12} +[0-9]{1,12}"
_SHAPES = {
    "T": rf"\S++ +{_OFFSETS}(?: *; *{_OFFSETS})*+",
    "E": rf"{_PAIR}(?: +{_PAIR})*+(?=\s*$)",
    "R": rf"\S++(?: +{_PAIR})++",
    "N": r"\S++ +\S++ +\S++",
    "#": r"\S++ +\S++",
    **dict.fromkeys("*AM", r"\S++(?: +\S++)++"),
}
_PATTERNS = {
    kind: re.compile(rf"(\S++)[ \t]++({shape})(?:[ \t](.*))?", re.DOTALL)
    for kind, shape in _SHAPES.items()
}
_PIECE = re.compile(r"[^\x00-\x1f\x85\u2028\u2029]+")

Name = Annotated[str, StringConstraints(pattern=r"^\S+$")]


@dataclass(frozen=True)
class Line:
    id: str
    words: list[str]
    """The type, and what follows it."""
    text: str = ""
    number: int = 0

    @classmethod
    def parse(cls, line: str, number: int = 0) -> "Line | None":
        """Spaces may stand for tabs, as they do once an editor has saved the file."""
        line = line.lstrip("\ufeff \t")
        pattern = _PATTERNS.get(line[:1])
        if not (match := pattern and pattern.fullmatch(line.replace("\xa0", " "))):
            return None
        return cls(match[1], match[2].split(), line[match.end(2) :].strip(" \t"), number)

    @property
    def kind(self) -> str:
        return "A" if self.id[0] == "M" else self.id[0]

    @property
    def fragments(self) -> list[Span]:
        edges = list(map(int, " ".join(self.words[1:]).replace(";", " ").split()))
        return sorted(zip(edges[::2], edges[1::2], strict=True))

    @property
    def pairs(self) -> list[tuple[str, str]]:
        """Each name with the id that it points at."""
        words = self.words if self.kind == "E" else self.words[1:]
        return [(name, target) for name, _, target in (word.rpartition(":") for word in words)]

    @property
    def references(self) -> set[str]:
        if self.kind in "ER":
            return {target for _, target in self.pairs}
        return set() if self.kind == "T" else set(self.words[1 : None if self.kind == "*" else 2])

    def __str__(self) -> str:
        has_text = self.text or self.kind in "N#"
        return f"{self.id}\t{' '.join(self.words)}" + (f"\t{self.text}" if has_text else "")


class Note(BaseModel):
    """The JSON of an HTR comment, on an event or a mention."""

    span: Span | None = None
    """Where that has white space at an edge, which brat cannot mark."""
    head: Span | None = None
    cluster: str | None = None
    origin: Origin | None = None
    score: float | None = None
    scores: dict[str, float] = {}
    """Those of an event's arguments, by their numbered role."""


class KeptEvent(Original):
    id: Name
    trigger_id: Name
    references: list[tuple[KeptSpan, Name]] = []
    """The arguments that are events: the trigger and id of each."""


class Leftovers(Kept):
    events: list[KeptEvent] = []
    fragments: dict[str, list[KeptSpan]] = {}
    """Those of each discontinuous span, by its id."""
    lines: list[Annotated[str, StringConstraints(pattern=r"^[^\r\n]+$")]] = []
    """Relations, equivalences, notes, normalisations and the attributes of entities."""
    spellings: dict[str, Name] = {}
    """The file's own name for each label that HTR would spell differently."""
    flags: list[str] = []
    """The attributes that have no value."""


def visible_pieces(text: str, span: Span) -> list[Span]:
    """A span cut at line breaks and tabs, which a line cannot quote. None is blank at an edge."""
    pieces = []
    for match in _PIECE.finditer(text, *span):
        if piece := match[0].strip():
            start = match.start() + match[0].index(piece)
            pieces.append((start, start + len(piece)))
    return pieces
