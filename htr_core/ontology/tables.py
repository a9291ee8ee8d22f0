"""The rows of text in a CSV, TSV or Excel file."""

import csv
import io
import zipfile
from collections.abc import Iterable, Iterator
from itertools import islice

from htr_core.decoding import decode
from htr_core.errors import InputError, OntologyError
from htr_core.ontology.yaml_file import MAX_SIZE

_SUFFIXES = (".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xls", ".ods")
MAX_ROWS = 20_000
MAX_COLUMNS = 100

_MAX_UNPACKED = 10 * MAX_SIZE
Table = Iterator[list[str]]


def is_spreadsheet(name: str) -> bool:
    return name.lower().endswith(_SUFFIXES)


def candidates(data: bytes, name: str) -> Iterator[Table]:
    """Each sheet of a workbook, or a text file as each usual delimiter would split it."""
    if len(data) > MAX_SIZE:
        raise OntologyError(f"{name} is over {MAX_SIZE // 10**6} MB, the limit for an ontology.")
    if zipfile.is_zipfile(io.BytesIO(data)):
        yield from (_as_text(sheet, name) for sheet in _sheets(data, name))
        return
    try:
        text = decode(data, name)
    except InputError as error:
        raise _unreadable(name) from error
    yield from (_as_text(_split(text, delimiter, name), name) for delimiter in "\t;,|")


def _sheets(data: bytes, name: str) -> list[list[tuple[object, ...]]]:
    import openpyxl  # slow to import

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(each.file_size for each in archive.infolist()) > _MAX_UNPACKED:
                raise OntologyError(f"{name} is too large. Save the sheet of types by itself.")
        workbook = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        sheets = []
        for sheet in workbook.worksheets:
            if sheet.sheet_state == "visible":
                sheet.reset_dimensions()  # some programs state them wrongly
                rows = sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True)
                sheets.append(list(islice(rows, MAX_ROWS + 1)))
    except OntologyError:
        raise
    except Exception as error:  # a damaged workbook can fail in any of openpyxl's parsers
        raise _unreadable(name) from error
    return sheets


def _split(text: str, delimiter: str, name: str) -> Table:
    """An open quote would swallow the rows after it, and so also the empty line added here."""
    lines = io.StringIO(f"{text}\n\n", newline=None)
    row: list[str] = []
    try:
        for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=True):
            yield row
    except csv.Error as error:
        raise OntologyError(f"{name}: {error}. Check that every quote is closed.") from error
    if row:
        raise OntologyError(f"{name}: a quote is never closed, in {row[-1][:40]!r}. Close it.")


def _as_text(rows: Iterable[Iterable[object]], name: str) -> Table:
    for number, row in enumerate(rows, 1):
        if number > MAX_ROWS:
            raise OntologyError(
                f"{name} has over {MAX_ROWS:,} rows, the limit. Delete those below the table."
            )
        yield ["" if cell is None else str(cell).replace("\xa0", " ").strip() for cell in row]


def _unreadable(name: str) -> OntologyError:
    return OntologyError(f"{name} cannot be read as a spreadsheet. Save it as .xlsx, or as CSV.")
