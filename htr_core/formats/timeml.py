"""Inline TimeML in the TempEval-3 layout.

TRIGGER, ATTRIBUTE and ARGUMENT are extensions of ours. Their offsets are code points in TEXT,
end exclusive.
"""

import datetime
import re
from collections.abc import Mapping

from lxml import etree

from htr_core.documents import Document, Event, Span
from htr_core.formats.json_text import SCORE_DIGITS
from htr_core.formats.report import WriteReport
from htr_core.spans import overlapping_range

_FORBIDDEN = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_ISO_DATE = re.compile(r"(\d{4})(?:-(\d\d)(?:-(\d\d))?)?(?=$|[T ]\d\d:)", re.ASCII)
_UNKNOWN_DATE = "XXXX-XX-XX"
# The first value is written when an event does not say.
_REQUIRED = {
    "class": ("OCCURRENCE", "PERCEPTION", "REPORTING", "ASPECTUAL", "STATE", "I_STATE", "I_ACTION"),
    "tense": ("NONE", "PAST", "PRESENT", "FUTURE", "INFINITIVE", "PRESPART", "PASTPART"),
    "aspect": ("NONE", "PROGRESSIVE", "PERFECTIVE", "PERFECTIVE_PROGRESSIVE"),
    "pos": ("OTHER", "ADJECTIVE", "NOUN", "VERB", "PREPOSITION"),
}
_POLARITIES = {"POS": "POS", "POSITIVE": "POS", "NEG": "NEG", "NEGATIVE": "NEG"}


def write(document: Document, report: WriteReport) -> bytes:
    """One XML file. An EVENT marks a trigger, and each event on it is a MAKEINSTANCE."""
    return _File(document, report).content()


class _File:
    def __init__(self, document: Document, report: WriteReport) -> None:
        self._document = document
        self._report = report
        self._root = etree.Element("TimeML")

    def content(self) -> bytes:
        document = self._document
        self._add("DOCID", {}).text = self._legal(document.id)
        self._add_date()
        events = sorted(document.events, key=lambda event: (event.trigger[0], -event.trigger[1]))
        marked = self._add_text(events)
        for number, event in enumerate(events, start=1):
            index, _ = overlapping_range(marked, event.trigger)
            self._add_instance(event, f"ei{number}", f"e{index + 1}", marked[index])
        self._report.note_left_out(document, "sentences", "tokens", "pos", "split", "meta")
        self._root.text = "\n"
        return etree.tostring(self._root, encoding="UTF-8", xml_declaration=True) + b"\n"

    def _add_date(self) -> None:
        date = self._document.date
        value = _date_value(date or "")
        if date and value == _UNKNOWN_DATE:
            self._note(f"Dates that are not YYYY-MM-DD, kept as text with the value {value}")
        attributes = {"type": "DATE", "value": value, "functionInDocument": "CREATION_TIME"}
        timex = etree.SubElement(self._add("DCT", {}), "TIMEX3", {"tid": "t0"} | attributes)
        timex.text = self._legal(date or value)

    def _add_text(self, events: list[Event]) -> list[Span]:
        """Mark each trigger that overlaps no earlier one, and return those."""
        text = self._legal(self._document.text)
        element = self._add("TEXT", {})
        first_events: list[Event] = []
        for event in events:
            if not first_events or event.trigger[0] >= first_events[-1].trigger[1]:
                first_events.append(event)
        starts = [event.trigger[0] for event in first_events] + [len(text)]
        element.text = text[: starts[0]]
        for number, event in enumerate(first_events, start=1):
            attributes = {"eid": f"e{number}", "class": self._required(event, "class")}
            mark = etree.SubElement(element, "EVENT", attributes)
            mark.set("ont_type", self._legal(event.type))
            mark.text = text[slice(*event.trigger)]
            mark.tail = text[event.trigger[1] : starts[number]]
        return [event.trigger for event in first_events]

    def _add_instance(self, event: Event, eiid: str, eid: str, marked: Span) -> None:
        grammar = {name: self._required(event, name) for name in ("tense", "aspect", "pos")}
        polarity = _POLARITIES.get(_attribute(event, "polarity"))
        instance = {"eiid": eiid, "eventID": eid, "ont_type": event.type, "polarity": polarity}
        self._add("MAKEINSTANCE", instance | grammar)
        if event.score is not None:
            self._note("Events that are model output, marked by a CONFIDENCE element")
            score = _score(min(max(event.score, 0), 1))
            self._add(
                "CONFIDENCE", {"tagType": "MAKEINSTANCE", "tagID": eiid, "confidenceValue": score}
            )
        if event.trigger != marked:
            self._note("Triggers that overlap another, whose EVENT they share; see their TRIGGER")
        owner = {"eventID": eid, "eventInstanceID": eiid}
        if event.trigger != marked or event.head or event.origin or event.cluster:
            details = {"origin": event.origin, "cluster": event.cluster}
            self._add("TRIGGER", owner | _offsets(event.trigger, event.head) | details)
        for name, value in event.attributes.items():
            self._add("ATTRIBUTE", owner | {"name": name, "value": value})
        for argument in event.arguments:
            self._note("Arguments, written as ARGUMENT elements, which other TimeML tools ignore")
            details = {"entityType": argument.entity_type, "cluster": argument.cluster}
            details["score"] = None if argument.score is None else _score(argument.score)
            offsets = _offsets(argument.span, argument.head)
            self._add("ARGUMENT", owner | {"role": argument.role} | offsets | details)

    def _required(self, event: Event, name: str) -> str:
        value, allowed = _attribute(event, name), _REQUIRED[name]
        if value in allowed:
            return value
        self._note(f"Events whose required '{name}' is the default {allowed[0]}, not an annotation")
        return allowed[0]

    def _add(self, tag: str, attributes: Mapping[str, str | None]) -> etree._Element:
        given = {
            name: self._legal(value) for name, value in attributes.items() if value is not None
        }
        element = etree.SubElement(self._root, tag, given)
        element.tail = "\n"
        return element

    def _legal(self, text: str) -> str:
        """A space for each character that XML forbids, so that offsets stay."""
        text, count = _FORBIDDEN.subn(" ", text)
        self._note("Control characters that XML forbids, each replaced by a space", count)
        return text

    def _note(self, change: str, count: int = 1) -> None:
        self._report.note(change, self._document.id, count)


def _attribute(event: Event, name: str) -> str:
    values = (value for key, value in event.attributes.items() if key.lower() == name)
    return next(values, "").upper()


def _date_value(date: str) -> str:
    match = _ISO_DATE.match(date.strip())
    if not match:
        return _UNKNOWN_DATE
    try:
        datetime.date(*(int(part or 1) for part in match.groups()))
    except ValueError:
        return _UNKNOWN_DATE
    return match[0]


def _offsets(span: Span, head: Span | None) -> dict[str, str]:
    offsets = {"start": str(span[0]), "end": str(span[1])}
    return offsets | ({"headStart": str(head[0]), "headEnd": str(head[1])} if head else {})


def _score(score: float) -> str:
    return f"{score:.{SCORE_DIGITS}f}"
