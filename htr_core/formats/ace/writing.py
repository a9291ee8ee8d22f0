"""TextEE and OneIE lines. Their loaders ignore unknown keys, so HTR's hold what else there is."""

from collections.abc import Iterator

from htr_core.documents import Document, Event, Span
from htr_core.formats.ace.records import KeptEvent
from htr_core.formats.ace.windows import Window, Windows
from htr_core.formats.json_text import Record, json_line, only_set
from htr_core.formats.mentions import UNKNOWN_ENTITY_TYPE, Relation
from htr_core.formats.preserved import Ids
from htr_core.formats.report import WriteReport
from htr_core.spans import overlapping_range


def write_textee(document: Document, report: WriteReport) -> bytes:
    lines = []
    for name, text, content, kept in _Lines(document, report).parts("ace"):
        if not content["relation_mentions"]:
            del content["relation_mentions"]
        names = {"doc_id": document.id, "wnd_id": name, "lang": "en", "text": text}
        lines.append(json_line(names | content | kept))
    return b"".join(lines)


def write_oneie(document: Document, report: WriteReport) -> bytes:
    lines = []
    for name, text, content, kept in _Lines(document, report).parts("oneie"):
        for entity in content["entity_mentions"]:
            entity.setdefault("mention_type", UNKNOWN_ENTITY_TYPE)
        if "pieces" not in kept:
            change = "Lines whose 'pieces' are whole tokens, to be cut by your model's tokenizer"
            report.note(change, document.id)
        tokens = content["tokens"]
        names = {"doc_id": document.id, "sent_id": name, "sentence": text}
        pieces = {"pieces": tokens, "token_lens": [1] * len(tokens)}
        lines.append(json_line(names | content | pieces | kept))
    return b"".join(lines)


class _Lines:
    def __init__(self, document: Document, report: WriteReport) -> None:
        self._document = document
        self._report = report
        self._windows = Windows(document, report)
        self._inventory = self._windows.inventory
        self._ids = Ids(each.id for each in self._inventory.mentions)
        self._entity_ids = [
            each.id or self._ids.new(f"{document.id}-E") for each in self._inventory.mentions
        ]
        self._event_ids = {str(each.keys.get("id")) for each in self._windows.leftovers.events}
        suggested = sum(event.score is not None for event in document.events)
        report.note("Events that are model output, marked by their 'score'", document.id, suggested)

    def parts(self, layout: str) -> Iterator[tuple[str, str, Record, Record]]:
        """Each window's id, its text, what the layouts have in common, and its imported keys."""
        windows, quote = self._windows, self._document.quote
        kept_keys = windows.kept_keys(layout, self._report)
        rows = zip(windows.windows, windows.spacing(), kept_keys, strict=True)
        for number, (window, spacing, kept) in enumerate(rows):
            name = f"{self._document.id}-{number}"
            content = {
                "tokens": [quote(token) for token in window.tokens],
                "entity_mentions": [self._entity(at, window) for at in window.mentions],
                "relation_mentions": [self._relation(*each) for each in window.relations],
                "event_mentions": [
                    self._event(f"{name}-EV{index}", event, original, window)
                    for index, (event, original) in enumerate(window.events)
                ],
            }
            yield name, quote(window.span), content | spacing, kept or {}

    def _entity(self, position: int, window: Window) -> Record:
        mention = self._inventory.mentions[position]
        entity_type = UNKNOWN_ENTITY_TYPE if mention.entity_type is None else mention.entity_type
        return (
            {"id": self._entity_ids[position], "entity_type": entity_type}
            | mention.keys
            | self._position(mention.span, window)
            | only_set(head_offsets=mention.head, cluster=mention.cluster)
        )

    def _relation(self, relation: Relation, ends: list[int]) -> Record:
        arguments = [
            {
                "entity_id": self._entity_ids[at],
                "role": filler.role,
                "text": self._document.quote(self._inventory.mentions[at].span),
            }
            for filler, at in zip(relation.arguments, ends, strict=True)
        ]
        name = relation.id or self._ids.new(f"{self._document.id}-R")
        return {"id": name, "relation_type": relation.type, **relation.keys, "arguments": arguments}

    def _event(self, name: str, event: Event, kept: KeptEvent | None, window: Window) -> Record:
        while name in self._event_ids:
            name += "+"
        parts = dict(kept.parts) if kept else {}
        trigger = self._position(event.trigger, window) | only_set(head_offsets=event.head)
        arguments = [
            {"entity_id": self._entity_ids[self._inventory.position_of(each)], "role": each.role}
            | parts.get(each.span, {})
            | self._position(each.span, window)
            | only_set(score=each.score)
            for each in event.arguments
        ]
        return {
            "id": name,
            **(kept.keys if kept else {}),
            "event_type": event.type,
            "trigger": parts.get(event.trigger, {}) | trigger,
            "arguments": arguments,
            **only_set(**event.model_dump(include={"attributes", "cluster", "origin", "score"})),
        }

    def _position(self, span: Span, window: Window) -> Record:
        start, end = overlapping_range(window.tokens, span)
        return {"text": self._document.quote(span), "start": start, "end": end, "offsets": span}
