"""Which columns of a table, or keys of JSON records, hold the text, the id and the date."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from htr_core.errors import InputError, OnError
from htr_core.formats.report import Notice
from htr_core.formats.sources import dates

Record = Mapping[str, Any]
ROWS_LOOKED_AT = 200

# Compared by their letters and digits alone. The likeliest comes first.
_TEXT = "text fulltext articletext documenttext body content article story sentence message"
_ID = "id docid documentid articleid storyid uid identifier"
_DATE = "date published publishedat publicationdate publishdate pubdate datepublished dct created"
_USUAL = {"text": _TEXT.split(), "id": _ID.split(), "date": [*_DATE.split(), "createdat"]}
_NAMED = 20


@dataclass(frozen=True)
class Columns:
    """A user's choice. None leaves a column to be recognised, and "" says that there is none."""

    text: str | None = None
    id: str | None = None
    date: str | None = None
    date_order: dates.DateOrder | None = None


class ColumnError(InputError):
    """The user must choose among `headings`."""

    def __init__(self, message: str, headings: Sequence[str]) -> None:
        listed = ", ".join(repr(each[:40]) for each in headings[:_NAMED]) or "none"
        super().__init__(f"{message} Its columns are: {listed}.")
        self.headings = list(headings)


@dataclass
class Layout:
    """The columns of one table, by their headings."""

    headings: list[str]
    text: str
    id: str | None
    date: str | None
    date_order: dates.DateOrder | None = None
    is_native: bool = False
    """Whether these are HTR's own records, to be taken as they are."""
    _has_warned: bool = field(default=False, init=False)

    def fields(self, record: Record, place: str, on_error: OnError) -> dict[str, Any]:
        """The text, id and date that a row has, under those names."""
        chosen = {"text": self.text, "id": self.id, "date": self.date}
        found = {name: record.get(key) for name, key in chosen.items() if key is not None}
        if isinstance(date := found.get("date"), str):
            found["date"] = dates.iso_date(date, self.date_order) or None
            if not (self.date_order or self._has_warned) and dates.is_ambiguous(date):
                self._has_warned = True
                on_error(
                    Notice(
                        f"{place}: {date!r} may have the day or the month first, so such dates "
                        "stay as typed. Give the date order (--date-order dmy or mdy)."
                    )
                )
        return found

    def others(self, record: Record) -> dict[str, Any]:
        return {key: record[key] for key in record if key not in (self.text, self.id, self.date)}


def find(headings: Sequence[str], kind: str, chosen: str | None) -> str | None:
    """The heading that was chosen, or else the likeliest for a `kind` of column."""
    if chosen in headings or chosen == "":
        return chosen or None
    by_key = {_key(each): each for each in reversed(headings)}
    return next(filter(None, map(by_key.get, [_key(chosen)] if chosen else _USUAL[kind])), None)


def layout_of(records: Sequence[Record], columns: Columns, name: str, on_error: OnError) -> Layout:
    """From a table's first rows."""
    headings = list(dict.fromkeys(key for record in records for key in record))
    found: dict[str, str | None] = {}
    for kind, chosen in {"text": columns.text, "id": columns.id, "date": columns.date}.items():
        found[kind] = find(headings, kind, chosen)
        if chosen and not found[kind]:
            raise ColumnError(f"{name} has no column {chosen!r}.", headings)
    text = found["text"]
    if not text:
        if not (text := _only_prose(records, headings)):
            message = f"{name} has no 'text'. Choose the column that holds it (--text-column)."
            raise ColumnError(message, headings)
        on_error(Notice(f"{name} has no 'text', so the text was taken from {text!r}."))
    typed = (str(record.get(found["date"] or "")) for record in records)
    order = columns.date_order or dates.order_shown_by(typed)
    return Layout(headings, text, found["id"], found["date"], order)


def _only_prose(records: Sequence[Record], headings: Sequence[str]) -> str | None:
    """The column that holds sentences, and far more words than any other."""
    words = dict.fromkeys(headings, 0)
    for record in records:
        for key, cell in record.items():
            words[key] += len(cell.split()) if isinstance(cell, str) else 0
    most, runner_up = [*sorted(words.values(), reverse=True), 0, 0][:2]
    is_clear = most >= 3 * max(runner_up, len(records))
    return max(words, key=words.__getitem__) if is_clear else None


def _key(heading: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", heading)).casefold() or heading
