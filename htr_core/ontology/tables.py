"""The tables that a file of types and roles may hold."""

import io
from collections.abc import Iterable, Iterator
from typing import NoReturn

from htr_core import archives, tables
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
    if data.startswith(archives.SIGNATURES):
        try:
            for _, rows in tables.sheets(io.BytesIO(data), name, MAX_COLUMNS, _MAX_UNPACKED):
                yield _tidy(rows, name)
        except InputError as error:
            _refuse(error)
        return
    try:
        text = decode(data, name)
    except InputError as error:
        raise OntologyError(
            f"{name} cannot be read as a spreadsheet. Save it as .xlsx, or as CSV."
        ) from error
    for delimiter in tables.DELIMITERS:
        yield _tidy(tables.split(io.StringIO(text, newline=None), delimiter, name, _refuse), name)


def _tidy(rows: Iterable[tables.Row], name: str) -> Table:
    try:
        for number, (_, cells) in enumerate(rows, 1):
            if number > MAX_ROWS:
                raise OntologyError(
                    f"{name} has over {MAX_ROWS:,} rows, the limit. Delete those below the table."
                )
            yield [cell.replace("\xa0", " ").strip() for cell in cells]
    except InputError as error:
        _refuse(error)


def _refuse(error: InputError) -> NoReturn:
    raise OntologyError(str(error)) from error
