"""A CSV table with a row per event, for a spreadsheet. No cell can run as a formula."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from htr_core.documents import Document, Event, Span
from htr_core.formats.file_names import Parts
from htr_core.formats.json_text import json_text, only_set
from htr_core.formats.report import WriteReport
from htr_core.formats.sources.source import Sample
from htr_core.segmentation import sentences_of
from htr_core.spans import merge_overlapping, overlapping_range

COLUMNS = (
    "document", "event_type", "trigger", "start", "end", "arguments", "sentence", "attributes",
    "cluster", "origin", "score", "date", "split", "argument_offsets",
)  # fmt: skip
CONTEXT = 500
"""How many characters of a trigger's sentence are shown on each side of it."""

# A spreadsheet that expects another separator starts a cell after a semicolon, tab or line break.
_FORMULA = re.compile(
    r"""(^|[;\t\r\n])(?=[ "\xa0]{0,100}[=+\-@＝＋－＠])|^(?=[\t\r\n]|\s+[=+\-@])"""
)


def recognise(sample: Sample) -> bool:
    return re.split(r"\W+", sample.start[:200].lstrip('"'))[:5] == list(COLUMNS[:5])


def write(documents: Iterable[Document], report: WriteReport) -> Parts:
    # Without the byte-order mark, Excel takes UTF-8 for the system's own encoding.
    yield "", "\ufeff".encode() + _lines([COLUMNS])
    for document in documents:
        report.note("Documents whose text was left out, but for events' sentences", document.id)
        report.note("Documents with no event, and so no row", document.id, not document.events)
        report.note_left_out(document, "meta", "tokens", "pos")
        report.note_left_out_of_events(document, "head")
        yield "", _lines(_rows(document, report))


def _rows(document: Document, report: WriteReport) -> Iterator[list[str]]:
    triggers = [event.trigger for event in document.events]
    sentences = merge_overlapping(sentences_of(document) + triggers) if triggers else []
    for event in document.events:
        values = _cells(document, event, sentences[overlapping_range(sentences, event.trigger)[0]])
        cells = ["" if value is None else str(value).replace("\0", " ") for value in values]
        safe = [_FORMULA.sub(r"\1'", cell) for cell in cells]
        changed = sum(before != after for before, after in zip(cells, safe, strict=True))
        report.note("Cells given an apostrophe, so that they are no formula", document.id, changed)
        yield safe


def _cells(document: Document, event: Event, sentence: Span) -> list[object]:
    start, end = event.trigger
    arguments = [only_set(**each.model_dump(exclude={"reason"})) for each in event.arguments]
    return [
        document.id,
        event.type,
        document.quote(event.trigger),
        start,
        end,
        " | ".join(f"{each.role}: {document.quote(each.span)}" for each in event.arguments),
        document.quote((max(sentence[0], start - CONTEXT), min(sentence[1], end + CONTEXT))),
        " | ".join(f"{name}: {value}" for name, value in event.attributes.items()),
        event.cluster,
        event.origin,
        only_set(score=event.score).get("score"),
        document.date,
        document.split,
        json_text(arguments),
    ]


def _lines(rows: Iterable[Sequence[str]]) -> bytes:
    buffer = io.StringIO()
    csv.writer(buffer).writerows(rows)
    return buffer.getvalue().encode()
