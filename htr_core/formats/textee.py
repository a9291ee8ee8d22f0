"""ACE JSON in TextEE's layout: a line per window, with spans counted in that window's tokens.

TextEE ignores keys that it does not know. Ours hold what it has no place for, above all
`offsets`: code points in the whole document, end exclusive.
"""

from collections import defaultdict
from typing import Any

from htr_core.documents import Argument, Document, Event, Span
from htr_core.formats.json_text import SCORE_DIGITS, json_line
from htr_core.formats.report import WriteReport
from htr_core.segmentation import sentences_of, split_words
from htr_core.spans import cut_at_edges, merge_overlapping, overlapping_range

UNKNOWN_ENTITY_TYPE = "UNK"

_Record = dict[str, Any]


def write(document: Document, report: WriteReport) -> bytes:
    """A window is a sentence, or as many as it takes to hold an event with its arguments."""
    sentences = sentences_of(document)
    extents = [_extent(event) for event in document.events]
    windows = merge_overlapping(sentences + extents)
    tokens = _tokens(document, windows, report)
    windows = [window for window in windows if _within(tokens, window)] or [(0, len(document.text))]
    events: defaultdict[int, list[Event]] = defaultdict(list)
    for event in document.events:
        events[overlapping_range(windows, event.trigger)[0]].append(event)

    records = []
    written = 0
    for index, span in enumerate(windows):
        window = _Window(document, f"{document.id}-{index}", span, _within(tokens, span))
        records.append(window.record(events[index]))
        records[-1] |= _set(text_before=document.text[written : span[0]])
        written = span[1]
    records[0] |= _set(date=document.date, split=document.split, meta=document.meta)
    records[-1] |= _set(text_after=document.text[written:])

    _note_changes(document, records, len(set(windows) - set(sentences)), report)
    return b"".join(map(json_line, records))


def _spans_of(event: Event) -> list[Span]:
    return [event.trigger, *(argument.span for argument in event.arguments)]


def _extent(event: Event) -> Span:
    starts, ends = zip(*_spans_of(event), strict=True)
    return min(starts), max(ends)


def _within(tokens: list[Span], span: Span) -> list[Span]:
    return tokens[slice(*overlapping_range(tokens, span))]


def _tokens(document: Document, windows: list[Span], report: WriteReport) -> list[Span]:
    spans = [span for event in document.events for span in _spans_of(event)]
    words = cut_at_edges(document.tokens or split_words(document.text), windows)
    # A span over nothing but white space still needs a token to point at.
    words += [span for span in set(spans) if not _within(words, span)]
    tokens = cut_at_edges(words, spans)
    split = len(set(words) - set(tokens))
    report.note("Words split because a span starts or ends inside them", document.id, split)
    return tokens


def _note_changes(
    document: Document, records: list[_Record], widened: int, report: WriteReport
) -> None:
    types = [entity["entity_type"] for record in records for entity in record["entity_mentions"]]
    suggested = sum(event.score is not None for event in document.events)
    for change, count in {
        "Events that are model output, marked by their 'score'": suggested,
        "Windows made wider than a sentence to hold a whole event": widened,
        "Entity mentions, which cover arguments only, not every entity in the text": len(types),
        f"Entity mentions of unknown type, written as {UNKNOWN_ENTITY_TYPE}": types.count(
            UNKNOWN_ENTITY_TYPE
        ),
    }.items():
        report.note(change, document.id, count)
    report.note_left_out(document, "pos")


def _set(**values: Any) -> _Record:
    return {key: value for key, value in values.items() if value not in (None, "", {})}


def _score(item: Event | Argument) -> _Record:
    return {} if item.score is None else {"score": round(item.score, SCORE_DIGITS)}


class _Window:
    """Builds one line. Arguments with the same mention share one entity."""

    def __init__(self, document: Document, name: str, span: Span, tokens: list[Span]) -> None:
        self._document = document
        self._name = name
        self._span = span
        self._tokens = tokens
        self._entities: dict[object, _Record] = {}

    def record(self, events: list[Event]) -> _Record:
        mentions = [self._event(event, number) for number, event in enumerate(events)]
        return {
            "doc_id": self._document.id,
            "wnd_id": self._name,
            "lang": "en",
            "text": self._document.quote(self._span),
            "tokens": [self._document.quote(token) for token in self._tokens],
            "entity_mentions": list(self._entities.values()),
            "event_mentions": mentions,
            "offsets": self._span,
            "token_offsets": self._tokens,
        }

    def _event(self, event: Event, number: int) -> _Record:
        return {
            "id": f"{self._name}-EV{number}",
            "event_type": event.type,
            "trigger": self._position(event.trigger) | _set(head_offsets=event.head),
            "arguments": [self._argument(argument) for argument in event.arguments],
            **_set(attributes=event.attributes, cluster=event.cluster, origin=event.origin),
            **_score(event),
        }

    def _argument(self, argument: Argument) -> _Record:
        position = self._position(argument.span)
        entity = self._entities.setdefault(
            (argument.span, argument.head, argument.entity_type, argument.cluster),
            {
                "id": f"{self._name}-E{len(self._entities)}",
                "entity_type": argument.entity_type or UNKNOWN_ENTITY_TYPE,
                **position,
                **_set(head_offsets=argument.head, cluster=argument.cluster),
            },
        )
        return {"entity_id": entity["id"], "role": argument.role, **position, **_score(argument)}

    def _position(self, span: Span) -> _Record:
        start, end = overlapping_range(self._tokens, span)
        return {"text": self._document.quote(span), "start": start, "end": end, "offsets": span}
