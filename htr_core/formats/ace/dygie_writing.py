"""A DyGIE++ line. Every key that starts with an underscore must have an entry per sentence."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from htr_core.documents import Document, Event, Span, overlap
from htr_core.formats.ace.dygie_reading import DATASET, OWN_KEY
from htr_core.formats.ace.windows import Window, Windows
from htr_core.formats.json_text import Record, json_line, only_set
from htr_core.formats.mentions import UNKNOWN_ENTITY_TYPE
from htr_core.formats.report import WriteReport
from htr_core.spans import overlapping_range


def write(document: Document, report: WriteReport) -> bytes:
    report.note_left_out_of_events(document, "head", "attributes", "origin")
    report.note_left_out_of_arguments(document, "head", "score")
    return json_line(_Line(document, report).record())


class _Line:
    def __init__(self, document: Document, report: WriteReport) -> None:
        self._document = document
        self._report = report
        self._windows = Windows(document, report)
        self._mentions = self._windows.inventory.mentions
        position_of = self._windows.inventory.position_of
        self._fillers = {position_of(each) for e in document.events for each in e.arguments}

    def record(self) -> Record:
        document, windows = self._document, self._windows.windows
        events = [[self._event(event) for event, _ in window.events] for window in windows]
        record = {
            "doc_key": document.id,
            "dataset": DATASET,
            "sentences": [list(map(document.quote, window.tokens)) for window in windows],
            "ner": list(map(self._entities, windows)),
            "relations": list(map(self._relations, windows)),
            "events": events,
        }
        clusters = only_set(
            clusters=self._clusters(
                (each.cluster, self._range(each.span)) for each in self._mentions
            ),
            event_clusters=self._clusters(
                (e.cluster, (self._token(e),) * 2) for e in document.events
            ),
        )
        own = list(map(self._own, windows, self._windows.spacing()))
        self._note_changes()
        return record | clusters | self._kept_keys() | {OWN_KEY: own}

    def _entities(self, window: Window) -> list[list[Any]]:
        """A mention of no type that only a cluster or a relation names is not listed."""
        mentions = ((at, self._mentions[at]) for at in window.mentions)
        return [
            [*self._range(each.span), each.entity_type or UNKNOWN_ENTITY_TYPE]
            for at, each in mentions
            if each.entity_type or at in self._fillers
        ]

    def _relations(self, window: Window) -> list[list[Any]]:
        pairs = [(relation, ends) for relation, ends in window.relations if len(ends) == 2]
        self._note("Relations left out, as they join no pair", len(window.relations) - len(pairs))
        return [
            [*(edge for at in ends for edge in self._range(self._mentions[at].span)), relation.type]
            for relation, ends in pairs
        ]

    def _event(self, event: Event) -> list[list[Any]]:
        arguments = ([*self._range(each.span), each.role] for each in event.arguments)
        return [[self._token(event), event.type], *arguments]

    def _token(self, event: Event) -> int:
        """The first of the trigger's head, or else of the trigger."""
        first, last = self._range(event.trigger)
        head = event.head if event.head and overlap(event.head, event.trigger) else event.trigger
        return min(max(self._range(head)[0], first), last)

    def _own(self, window: Window, spacing: Record) -> Record:
        scores = [only_set(score=event.score).get("score") for event, _ in window.events]
        is_scored = any(event.score is not None for event, _ in window.events)
        text = {"text": self._document.quote(window.span)}
        return text | spacing | ({"scores": scores} if is_scored else {})

    def _clusters(self, members: Iterable[tuple[str | None, Span]]) -> list[list[Span]]:
        clusters = defaultdict(list)
        for name, span in members:
            if name is not None:
                clusters[name].append(span)
        self._note("Clusters, which lost their names", len(clusters))
        return list(clusters.values())

    def _kept_keys(self) -> Record:
        """Most have an entry for each sentence or token, so they fit only if those are the same."""
        leftovers = self._windows.leftovers
        fits = None not in self._windows.kept_keys("dygie", self._report)
        return {key: value for key, value in leftovers.keys.items() if fits or key == "dataset"}

    def _note_changes(self) -> None:
        events, tokens = self._document.events, self._windows.tokens
        shortened = sum(tokens[self._token(each)] != each.trigger for each in events)
        self._note("Triggers shortened to one token", shortened)
        spans = [each.span for event in events for each in event.arguments]
        ranges = zip(spans, map(self._range, spans), strict=True)
        trimmed = sum((tokens[first][0], tokens[last][1]) != span for span, (first, last) in ranges)
        self._note("Arguments that lost white space at an edge", trimmed)
        suggested = sum(event.score is not None for event in events)
        self._note(f"Events that are model output, marked by 'scores' in '{OWN_KEY}'", suggested)
        details = sum(bool(each.keys) for each in self._mentions)
        details += len(self._windows.leftovers.events)
        self._note("Imported mentions whose id and extra keys were left out", details)

    def _range(self, span: Span) -> Span:
        """Its first and last token."""
        first, after = overlapping_range(self._windows.tokens, span)
        return first, after - 1

    def _note(self, change: str, count: int) -> None:
        self._report.note(change, self._document.id, count)
