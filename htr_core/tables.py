"""The rows of text in a CSV, TSV or Excel file, one at a time."""

import csv
import datetime
import re
import warnings
from collections import deque
from collections.abc import Iterable, Iterator
from typing import IO, Any

from htr_core import archives
from htr_core.errors import InputError, OnError

DELIMITERS = "\t;,|"
MAX_CELL_CHARACTERS = 10_000_000
MAX_SHEET_ROWS = 1_048_576  # Excel's own

Row = tuple[int, list[str]]
"""The line or row on which it starts, and its cells."""

csv.field_size_limit(MAX_CELL_CHARACTERS)


def split(lines: Iterable[str], delimiter: str, name: str, on_error: OnError) -> Iterator[Row]:
    """Lines keep their ends. A row with a stray quote costs only its first line."""
    feed, number = _Feed(lines), 1
    reader = csv.reader(feed, delimiter=delimiter, skipinitialspace=True, strict=True)
    while True:
        try:
            cells = next(reader, None)
        except csv.Error as error:
            if not (cells := _despite_spaces(feed.taken, delimiter)):
                feed.keep_first_line()
            if not cells and delimiter == "\t":  # TSV is mostly written without any quoting
                cells = feed.taken[0].rstrip("\r\n").split("\t")
            if not cells:
                is_long = "field limit" in str(error)
                on_error(InputError(f"{name}, line {number}: {_TOO_LONG if is_long else _STRAY}"))
        if cells is None:
            return
        yield number, cells
        number += len(feed.taken)
        feed.taken.clear()


_STRAY = "a quote is never closed, or stands inside a quoted cell. Close it, or double it."
_TOO_LONG = f"a cell is over the limit of {MAX_CELL_CHARACTERS:,} characters. Check its quotes."


def _despite_spaces(lines: list[str], delimiter: str) -> list[str]:
    """The cells of a row whose only fault is a space after a closing quote."""
    tight = re.sub(rf'" +(?=[{delimiter}\r\n]|$)', '"', "".join(lines))
    try:
        return next(csv.reader([tight], delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return []


class _Feed:
    """Lines for the csv reader, of which those of the current row can be given again."""

    def __init__(self, lines: Iterable[str]) -> None:
        self.taken: list[str] = []
        self._again: deque[str] = deque()
        self._lines = iter(lines)

    def __iter__(self) -> "_Feed":
        return self

    def __next__(self) -> str:
        self.taken.append(self._again.popleft() if self._again else next(self._lines))
        return self.taken[-1]

    def keep_first_line(self) -> None:
        self._again.extendleft(reversed(self.taken[1:]))
        del self.taken[1:]


def sheets(
    file: IO[bytes], name: str, columns: int, most_bytes: int
) -> Iterator[tuple[str, Iterator[Row]]]:
    """The title and the rows of each visible sheet, up to a number of columns."""
    import openpyxl  # slow to import

    archives.open_archive(file, name, most_bytes)
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions
            workbook = openpyxl.load_workbook(file, read_only=True, data_only=True)
    except Exception as error:  # a damaged workbook can fail in any of openpyxl's parsers
        raise _unreadable(name) from error
    for sheet in workbook.worksheets:
        if sheet.sheet_state == "visible":
            yield sheet.title, _rows(sheet, name, columns)


def _rows(sheet: Any, name: str, columns: int) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs state them wrongly
    try:
        for number, row in enumerate(sheet.iter_rows(values_only=True), 1):
            if number > MAX_SHEET_ROWS:
                raise ValueError("more rows than a sheet can have")
            yield number, list(map(_as_text, row[:columns]))
    except Exception as error:
        raise _unreadable(name) from error


def _as_text(cell: object) -> str:
    if isinstance(cell, datetime.datetime):
        return cell.isoformat().removesuffix("T00:00:00")
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    # Excel writes a carriage return or another control character as an escape.
    text = "" if cell is None else str(cell)
    return re.sub(r"_x(00[01][0-9A-F])_", lambda escape: chr(int(escape[1], 16)), text)


def _unreadable(name: str) -> InputError:
    return InputError(f"{name} cannot be read as a spreadsheet. Save it as .xlsx, or as CSV.")
