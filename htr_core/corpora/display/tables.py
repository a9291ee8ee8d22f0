"""Tables whose every string is plain text. Whoever draws one escapes it."""

from collections.abc import Sequence
from dataclasses import dataclass

MISSING = "–"
FLAG = "†"


@dataclass(frozen=True)
class Cell:
    text: str
    heat: float | None = None
    """From 0 to 1, in a heat map."""
    inflated: bool = False
    """By repeated or shared sentences."""


@dataclass(frozen=True)
class Table:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    """Each begins with its heading."""
    caption: str = ""
    flag_note: str = ""
    """What FLAG means here."""
    holds_text: bool = False
    """Sentences, not figures."""

    @property
    def has_flags(self) -> bool:
        return any(cell.inflated for row in self.rows for cell in row)


@dataclass(frozen=True)
class Section:
    title: str
    tables: Sequence[Table]
    notes: Sequence[str] = ()


def cells(*texts: str) -> list[Cell]:
    return [Cell(text) for text in texts]


def figure(value: float | None, form: str = ".3f") -> str:
    return MISSING if value is None else format(value, form)
