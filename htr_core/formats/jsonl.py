"""HTR's own format: one JSON document per line."""

import math
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from htr_core.documents import Argument, Document, Event
from htr_core.errors import InputError, OnError
from htr_core.formats.checks import checked_document
from htr_core.formats.json_text import SCORE_DIGITS, Record, json_line
from htr_core.formats.layouts import layout_of
from htr_core.formats.report import WriteReport
from htr_core.formats.sources.source import Source


def read(source: Source, on_error: OnError) -> Iterator[Document]:
    for place, record in source.records(on_error):
        try:
            yield document_of(record)
        except InputError as error:
            on_error(InputError(f"{place}: {error}"))


def write(document: Document, report: WriteReport) -> bytes:
    """One line, without the keys that are unset. Nothing is left out."""
    record = document.model_dump(exclude_defaults=True)
    # An empty list says that there are none, and spares every reader a check for the key.
    for event in record.setdefault("events", []):
        for item in (event, *event.setdefault("arguments", [])):
            for scored in (item, *item.get("reason", {}).get("runners_up", ())):
                if "score" in scored:
                    scored["score"] = round(scored["score"], SCORE_DIGITS)
    return json_line(record)


def document_of(record: Record) -> Document:
    """A document that was given no id has an empty one. An error names no place."""
    if (layout := layout_of(record)) not in (None, "jsonl"):
        raise InputError(f"this record is in the {layout} format. Put it in a file of its own.")
    fields, unknown = _split_keys(record, Document)
    if "text" not in fields:
        others = ", ".join(map(repr, list(record)[:10])) or "none"
        raise InputError(f"there is no 'text'. Put the document under that key. Found: {others}.")
    for key in ("id", "date", "split"):
        if type(fields.get(key)) in (int, float):
            fields[key] = str(fields[key])
    unknown_in_events = list(_clean_events(fields.get("events")))
    document = checked_document(**fields)
    document.id = fields.get("id", "")
    for key, value in unknown.items():
        while key in document.meta:
            key += "_"
        document.meta[key] = value
    if unknown_in_events:
        document.preserved["jsonl"] = unknown_in_events
    return document


def _split_keys(record: dict[str, Any], model: type[BaseModel]) -> tuple[dict[str, Any], ...]:
    """The model's fields, in any letter case and without nulls, and all other keys."""
    fields: dict[str, Any] = {}
    unknown: dict[str, Any] = {}
    for key, value in record.items():
        field = key if key.lower() in record else key.lower()
        if field not in model.model_fields:
            unknown[key] = value
        elif value is not None and not (isinstance(value, float) and math.isnan(value)):
            fields[field] = value
    return fields, unknown


def _clean_events(events: Any) -> Iterator[dict[str, Any]]:
    """Leave only known keys in events and arguments. Yield the rest, with what they were on."""
    for event, unknown in _clean(events, Event):
        owner = {"type": event.get("type"), "trigger": event.get("trigger")}
        if unknown:
            yield owner | {"keys": unknown}
        for argument, unknown in _clean(event.get("arguments"), Argument):
            if unknown:
                filler = {"role": argument.get("role"), "span": argument.get("span")}
                yield owner | filler | {"keys": unknown}


def _clean(items: Any, model: type[BaseModel]) -> Iterator[tuple[dict[str, Any], dict[str, Any]]]:
    for index, item in enumerate(items if isinstance(items, list) else ()):
        if isinstance(item, dict):
            items[index], unknown = _split_keys(item, model)
            yield items[index], unknown
