"""HTR's own format: one JSON document per line."""

import io
import math
from collections.abc import Callable, Iterator
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import from_json, to_json

from htr_core.documents import Argument, Document, Event
from htr_core.errors import InputError
from htr_core.formats.recognition import check_layout
from htr_core.formats.report import WriteReport

SCORE_DIGITS = 4


def read(text: str, name: str, on_error: Callable[[InputError], None]) -> Iterator[Document]:
    """The documents on the good lines. One that was given no id has an empty one."""
    for number, line in enumerate(io.StringIO(text, newline=None), start=1):
        if line.strip():
            try:
                yield _document(line)
            except InputError as error:
                on_error(InputError(f"{name}, line {number}: {error}"))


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


def json_line(record: dict[str, Any]) -> bytes:
    """Compact UTF-8 JSON that is still one line to readers that split at Unicode line breaks."""
    line = to_json(record, inf_nan_mode="null")
    for line_break in "\x85\u2028\u2029":
        line = line.replace(line_break.encode(), b"\\u%04x" % ord(line_break))
    return line + b"\n"


def _document(line: str) -> Document:
    try:
        # Joined files keep a BOM at the start of each part.
        record = from_json(line.strip("\ufeff\n"))
    except ValueError as error:
        cause = str(error).replace("line 1 column", "column")
        raise InputError(f"not valid JSON ({cause}). Write one whole document per line.") from None
    if not isinstance(record, dict):
        raise InputError('expected an object, such as {"text": "Rebels shelled the port."}.')
    check_layout("this", record)
    fields, unknown = _split_keys(record, Document)
    if "text" not in fields:
        others = ", ".join(map(repr, list(record)[:10])) or "none"
        raise InputError(f"there is no 'text'. Put the document under that key. Found: {others}.")
    for key in ("id", "date", "split"):
        if type(fields.get(key)) in (int, float):
            fields[key] = str(fields[key])
    unknown_in_events = list(_clean_events(fields.get("events")))
    try:
        document = Document.model_validate(fields)
    except ValidationError as error:
        raise InputError(_explain(error)) from None
    if not document.text.strip():
        raise InputError("the text is empty. Fill it in or remove the line.")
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


def _explain(error: ValidationError) -> str:
    fault = error.errors()[0]
    if fault["type"] == "value_error":
        return f"{fault['ctx']['error']}."
    steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in fault["loc"])
    place = "".join(steps).removeprefix(".")
    if fault["type"] == "missing":
        return f"{place} is missing. Add it."
    if fault["type"] in ("tuple_type", "too_long"):
        return f"{place} should be a pair of character offsets, such as [7, 14]."
    return f"{place}: {fault['msg']}."
