"""Documents from JSON records, whose text, id and date may lie under other keys than HTR's."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from htr_core.documents import Document
from htr_core.errors import InputError, OnError
from htr_core.formats import jsonl
from htr_core.formats.sources.columns import (
    ROWS_LOOKED_AT,
    Columns,
    Layout,
    Record,
    find,
    layout_of,
)
from htr_core.formats.sources.source import Source

_OWN = ("text", "id", "date")


def layout(source: Source, columns: Columns, on_error: OnError) -> Layout | None:
    """None where there is no record to go by. Reading the file will say why."""
    keys = list(_plain(source.sample.record))
    text, id_, date = own = [find(keys, name, name) for name in _OWN]
    choices = {columns.text, columns.id, columns.date} - {None, *own}
    if "events" in source.sample.record:  # the choices may be meant for a table given with it
        choices &= set(keys)
    if text and not choices and not columns.date_order:
        return Layout(keys, text, id_, date, is_native=True)
    top = []
    with suppress(InputError):
        for _, record in islice(source.records(lambda _: None), ROWS_LOOKED_AT):
            top.append(_plain(record))
    return layout_of(top, columns, source.name, on_error) if top else None


def documents(source: Source, layout: Layout | None, on_error: OnError) -> Iterator[Document]:
    if not layout or layout.is_native:
        yield from jsonl.read(source, on_error)
        return
    for place, record in source.records(on_error):
        others = {
            f"{key}_" if key.lower() in _OWN else key: value
            for key, value in layout.others(record).items()
        }
        try:
            if record.get(layout.text) is None:
                raise InputError(f"there is no {layout.text!r}. Add it, or remove the record.")
            yield jsonl.document_of(others | layout.fields(record, place, on_error))
        except InputError as error:
            on_error(InputError(f"{place}: {error}"))


def _plain(record: Record) -> Record:
    """The values that could be a text, an id or a date."""
    return {key: value for key, value in record.items() if not isinstance(value, list | dict)}
