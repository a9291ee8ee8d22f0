"""DyGIE++: a document per line, with tokens counted from its start and ends inclusive."""

from collections.abc import Iterator
from typing import Any

from htr_core.documents import Document, Span
from htr_core.errors import InputError, OnError
from htr_core.formats.ace import records
from htr_core.formats.ace.assembly import Assembly
from htr_core.formats.ace.reading import read_each
from htr_core.formats.ace.text import merged
from htr_core.formats.checks import UNSTATED_SCORE, checked
from htr_core.formats.json_text import Foreign, Record
from htr_core.formats.sources.source import Source

OWN_KEY = "_htr"
DATASET = "htr"
_Item = list[Any]


class _Line(Foreign):
    doc_key: str
    sentences: list[list[str]]
    ner: list[list[_Item]] = []
    relations: list[list[_Item]] = []
    events: list[list[list[_Item]]] = []
    predicted_events: list[list[list[_Item]]] = []
    clusters: list[list[Span]] = []
    event_clusters: list[list[Span]] = []


class _Own(records.Passage):
    scores: list[float | None] = []


def read(source: Source, on_error: OnError) -> Iterator[Document]:
    return read_each(source, on_error, _assemble)


def _assemble(record: Record, spare_name: str) -> Assembly:
    line = checked(_Line, record)
    assembly = Assembly(line.doc_key or spare_name, "dygie")
    keys = {
        key: value for key, value in line.unknown.items() if (key, value) != ("dataset", DATASET)
    }
    assembly.is_annotated = "events" in line.model_fields_set
    own = keys.pop(OWN_KEY, None)
    if not (isinstance(own, list) and all(isinstance(each, dict) for each in own)):
        own = []
    spacing = own if len(own) == len(line.sentences) else [{}] * len(line.sentences)
    passages = [
        checked(_Own, each | {"tokens": tokens})
        for each, tokens in zip(spacing, line.sentences, strict=True)
    ]
    stretches = [assembly.add_passage(each, {}) for each in passages]
    if keys:
        assembly.leftovers.keys = keys
        assembly.leftovers.windows = [
            records.KeptWindow(span=each.span, tokens=len(each.tokens), keys={})
            for each in stretches
        ]
    if any(line.events) and any(line.predicted_events):
        assembly.warnings.append("'predicted_events' were passed over for the annotated 'events'")
    scores = [
        score
        for passage, events in zip(passages, line.events, strict=False)
        for score in passage.scores or [None] * len(events)
    ]
    annotations = checked(records.Annotations, _Annotations(line).record(scores))
    assembly.annotate(annotations, merged(stretches, assembly.text))
    return assembly


class _Annotations:
    """A line's lists as TextEE's mentions."""

    def __init__(self, line: _Line) -> None:
        self._line = line
        self._entities: list[Record] = []
        self._by_span: dict[Span, Record] = {}

    def record(self, scores: list[float | None]) -> Record:
        line = self._line
        for item in _flat(line.ner):
            entity = self._add_entity(_positions(item, 2, "ner"))
            entity["entity_type"] = item[2]
        for number, cluster in enumerate(line.clusters, start=1):
            for span in cluster:
                self._entity(span)["cluster"] = f"C{number}"
        relations = [self._relation(item) for item in _flat(line.relations)]
        is_predicted = not any(line.events)
        items = _flat(line.predicted_events if is_predicted else line.events)
        events = [self._event(item, is_predicted) for item in items]
        if not is_predicted and len(scores) == len(events):
            events = [event | {"score": score} for event, score in zip(events, scores, strict=True)]
        clusters = enumerate(line.event_clusters, start=1)
        cluster_at = {start: f"EV{number}" for number, spans in clusters for start, _ in spans}
        for event in events:
            event["cluster"] = cluster_at.get(event["trigger"]["start"])
        return {
            "entity_mentions": self._entities,
            "relation_mentions": relations,
            "event_mentions": events,
        }

    def _add_entity(self, span: list[int] | Span) -> Record:
        entity = {"id": f"E{len(self._entities) + 1}", "start": span[0], "end": span[1] + 1}
        self._entities.append(entity)
        self._by_span.setdefault((span[0], span[1]), entity)
        return entity

    def _entity(self, span: list[int] | Span) -> Record:
        return self._by_span.get((span[0], span[1])) or self._add_entity(span)

    def _relation(self, item: _Item) -> Record:
        ends = _positions(item, 4, "relations")
        fillers = {"Arg-1": self._entity(ends[:2]), "Arg-2": self._entity(ends[2:])}
        arguments = [{"role": role, "entity_id": each["id"]} for role, each in fillers.items()]
        return {"relation_type": item[4], "arguments": arguments}

    def _event(self, items: list[_Item], is_predicted: bool) -> Record:
        [token] = _positions(items[0] if items else [], 1, "events")
        arguments = [
            {
                "entity_id": self._entity(_positions(item, 2, "events"))["id"],
                "role": item[2],
                "score": item[4] if is_predicted and len(item) > 4 else None,
            }
            for item in items[1:]
        ]
        stated = items[0][3] if len(items[0]) > 3 else UNSTATED_SCORE
        return {
            "event_type": items[0][1],
            "trigger": {"start": token, "end": token + 1},
            "arguments": arguments,
            "score": stated if is_predicted else None,
        }


def _flat(sentences: list[list[Any]]) -> list[Any]:
    return [item for sentence in sentences for item in sentence]


def _positions(item: _Item, count: int, key: str) -> list[int]:
    """The token numbers that an item starts with, before its label."""
    numbers = item[:count]
    if len(item) > count and isinstance(item[count], str) and all(type(n) is int for n in numbers):
        return numbers
    raise InputError(
        f"{str(item)[:60]} in '{key}' should be {count} token number(s) and a label. Correct it."
    )
