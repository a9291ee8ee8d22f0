"""Documents from the rows of a CSV, TSV or Excel file. Other columns become metadata."""

import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from htr_core import tables
from htr_core.documents import Document
from htr_core.errors import InputError, OnError
from htr_core.formats.report import Notice
from htr_core.formats.sources.columns import ROWS_LOOKED_AT, Columns, Layout, find, layout_of
from htr_core.formats.sources.source import Source

MAX_COLUMNS = 16_384  # Excel's own
MAX_UNPACKED = 1_000_000_000
_ROWS_ABOVE_HEADINGS = 20
_NO_HEADING = re.compile(r"[\d\W]+$|(\S+\s+){4}|.*\s.*[.!?]$")  # a number, a date or a sentence
_CONTENT = re.compile(r"[^\s\-=_*+|:`]")


@dataclass(frozen=True)
class Table:
    place: str
    """What goes before a row's number in a message."""
    headings: list[str]
    top: list[tables.Row]
    """The first rows below the headings."""
    rest: Iterator[tables.Row]
    fit: tuple[bool, float, int]
    """Whether it names its text, how regular it is, and how wide. The best fit is the largest."""

    def layout(self, source: Source, columns: Columns, on_error: OnError) -> Layout:
        records = [self._record(cells) for _, cells in self.top]
        if not records:
            raise InputError(f"{source.name} has no rows below its headings.")
        return layout_of(records, columns, source.name, on_error)

    def documents(self, layout: Layout, on_error: OnError) -> Iterator[Document]:
        for number, cells in chain(self.top, self.rest):
            place = f"{self.place} {number}"
            if any(map(str.strip, cells[len(self.headings) :])):
                advice = "Put quotes around text that holds the delimiter, or add a heading."
                on_error(InputError(f"{place}: more cells than headings. {advice}"))
                continue
            record = self._record(cells)
            if record[layout.text].strip() == layout.text:  # joined files repeat their headings
                continue
            if not record[layout.text].strip():
                on_error(Notice(f"{place} has nothing under {layout.text!r}, and was passed over."))
                continue
            fields = layout.fields(record, place, on_error)
            meta = {
                key: cell.strip() for key, cell in layout.others(record).items() if cell.strip()
            }
            document = Document(text=fields["text"], date=fields.get("date"), meta=meta)
            document.id = fields.get("id", "").strip()
            yield document

    def _record(self, cells: list[str]) -> dict[str, str]:
        return dict.fromkeys(self.headings, "") | dict(zip(self.headings, cells, strict=False))


def in_text(source: Source, columns: Columns, on_error: OnError) -> Iterator[Table]:
    """The one table of a text file, split by the delimiter that fits it best."""

    def table(delimiter: str, on_fault: OnError) -> Table:
        rows = tables.split(source.whole_lines(), delimiter, source.name, on_fault)
        return _table(rows, f"{source.name}, line", columns)

    yield table(max(tables.DELIMITERS, key=lambda each: table(each, lambda _: None).fit), on_error)


def in_workbook(source: Source, columns: Columns, on_error: OnError) -> Iterator[Table]:
    """Each sheet that names a text column, or else the first sheet that has rows."""
    sheets = tables.sheets(io.BytesIO(source.data()), source.name, MAX_COLUMNS, MAX_UNPACKED)
    found = {
        title: _table(rows, f"{source.name}, sheet {title!r}, row", columns)
        for title, rows in sheets
    }
    filled = [title for title in found if found[title].top]
    if not filled:
        raise InputError(f"{source.name} has no rows below its headings.")
    chosen = [title for title in filled if found[title].fit[0]] or filled[:1]
    if others := [repr(title) for title in filled if title not in chosen]:
        on_error(Notice(f"{source.name}: sheets without a text column: {', '.join(others)}."))
    yield from (found[title] for title in chosen)


def _table(rows: Iterable[tables.Row], place: str, columns: Columns) -> Table:
    filled = (row for row in rows if any(map(_CONTENT.search, row[1])))
    top = list(islice(filled, ROWS_LOOKED_AT))
    above = [[cell.strip() for cell in cells] for _, cells in top[:_ROWS_ABOVE_HEADINGS]]
    widths = [sum(map(bool, cells)) for cells in above]
    naming = [at for at, cells in enumerate(above) if find(cells, "text", columns.text)]
    # A title above the headings fills fewer cells than they do.
    usual = max(Counter(widths).items(), key=lambda each: each[::-1], default=(0, 0))[0]
    wide = [at for at, width in enumerate(widths) if width >= usual]
    at = min(naming, key=lambda each: (widths[each] < 2, each)) if naming else min(wide, default=0)
    cells = above[at] if above else []
    if not naming and any(map(_NO_HEADING.match, cells)):
        cells, at = [""] * max(map(len, above)), at - 1
    below = top[at + 1 :]
    regular = sum(len(row) == len(cells) > 1 for _, row in below) / max(len(below), 1)
    return Table(
        place, _distinct(cells), below, filled, (bool(naming), regular, sum(map(bool, cells)))
    )


def _distinct(cells: Sequence[str]) -> list[str]:
    headings: dict[str, None] = {}
    for number, cell in enumerate(cells, 1):
        heading = cell or f"column {number}"
        while heading in headings:
            heading += f" {number}"
        headings[heading] = None
    return list(headings)
