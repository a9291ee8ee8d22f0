"""Events as EVENT and MAKEINSTANCE, with HTR's elements for what those cannot hold."""

from collections.abc import Mapping, Sequence

from htr_core.documents import Argument, Document, Event, Span
from htr_core.formats.json_text import SCORE_DIGITS
from htr_core.formats.preserved import Ids, originals
from htr_core.formats.timeml.markup import ALLOWED, KeptEvent, Markup
from htr_core.formats.xml import Builder, attributes_of, from_string
from htr_core.timeml import EVENT

_FILLERS = {"class": "OCCURRENCE", "tense": "NONE", "aspect": "NONE", "pos": "OTHER"}
"""TimeML requires these, so they are written even for an event that does not say."""
_POLARITIES = {"POSITIVE": "POS", "NEGATIVE": "NEG"}


class EventWriter:
    def __init__(self, markup: Markup, builder: Builder, ids: Ids) -> None:
        self._markup = markup
        self._builder = builder
        self._ids = ids
        self._used: set[str] = set()

    def add(self, document: Document, imported: Sequence[KeptEvent], *, inline: bool) -> None:
        """Inline marks cannot overlap, so there the events on overlapping triggers share one."""
        events, kept = document.events, originals(document.events, imported)
        groups: list[list[int]] = []
        for at in sorted(range(len(events)), key=lambda at: _order(events[at].trigger)):
            if inline and groups and events[at].trigger[0] < events[groups[-1][0]].trigger[1]:
                groups[-1].append(at)
            else:
                groups.append([at])
        marks: dict[int, tuple[Span, dict[str, str]]] = {}
        for group in groups:
            original = next(filter(None, (kept[at] for at in group)), None)
            marks |= dict.fromkeys(group, self._mark(events[group[0]], original))
        for at, event in enumerate(events):
            self._instance(event, kept[at], *marks[at])

    def _mark(self, event: Event, kept: KeptEvent | None) -> tuple[Span, dict[str, str]]:
        given = attributes_of(from_string(kept.event)) if kept else {}
        eid = self._id(given.pop("eid", None), "e")
        # Such attributes as `stem` describe the words.
        given = given if kept and kept.trigger == event.trigger else {}
        own = {"eid": eid, "class": _standard_values(event)["class"]} | _ont_type(event)
        element = self._builder.element("EVENT", own | given)
        self._markup.marks.append((event.trigger, element))
        return event.trigger, own

    def _instance(
        self, event: Event, kept: KeptEvent | None, marked: Span, mark: dict[str, str]
    ) -> None:
        given = attributes_of(from_string(kept.instance)) if kept and kept.instance else {}
        eiid = self._id(given.pop("eiid", None), "ei")
        values = _standard_values(event) | {"class": mark["class"]}
        grammar = {name: value for name, value in values.items() if name != "class"}
        # An instance with no type of its own would take that of its EVENT.
        typed = {"ont_type": event.type} if "ont_type" in mark else _ont_type(event)
        names = {"eiid": eiid, "eventID": mark["eid"]}
        self._add("MAKEINSTANCE", names | typed | grammar | given)
        if event.score is not None:
            self._builder.note("Events that are model output, marked by a CONFIDENCE element")
            confidence = {"confidenceValue": _score(min(max(event.score, 0), 1))}
            self._add("CONFIDENCE", {"tagType": "MAKEINSTANCE", "tagID": eiid} | confidence)

        owner = {"eventID": mark["eid"], "eventInstanceID": eiid}
        if event.trigger != marked:
            self._builder.note("Triggers that overlap another and share its EVENT; see TRIGGER")
        if event.trigger != marked or event.head or event.origin or event.cluster is not None:
            details = {"origin": event.origin, "cluster": event.cluster}
            self._add("TRIGGER", owner | self._place(event.trigger, event.head) | details)
        self._add_attributes(event, values, owner)
        for argument in event.arguments:
            self._add_argument(argument, owner)

    def _add_attributes(self, event: Event, values: dict[str, str], owner: dict[str, str]) -> None:
        if unset := {name: value for name, value in values.items() if name not in event.attributes}:
            self._add("UNSET", owner | unset)
        stated = {name.lower() for name in event.attributes}
        for name, filler in _FILLERS.items():
            if name not in stated and values[name] == filler:
                change = (
                    f"Events whose required '{name}' is the default {filler}, not an annotation"
                )
                self._builder.note(change)
        for name, value in event.attributes.items():
            if values.get(name) != value:
                self._add("ATTRIBUTE", owner | {"name": name, "value": value})

    def _add_argument(self, argument: Argument, owner: dict[str, str]) -> None:
        self._builder.note("Arguments, written as ARGUMENT elements, which other tools ignore")
        details = {"entityType": argument.entity_type, "cluster": argument.cluster}
        details["score"] = None if argument.score is None else _score(argument.score)
        place = self._place(argument.span, argument.head)
        self._add("ARGUMENT", owner | {"role": argument.role} | place | details)

    def _place(self, span: Span, head: Span | None) -> dict[str, object]:
        place = {"start": span[0], "end": span[1], "text": self._markup.text[slice(*span)]}
        return place | ({"headStart": head[0], "headEnd": head[1]} if head else {})

    def _id(self, wanted: str | None, prefix: str) -> str:
        name = wanted if wanted and wanted not in self._used else self._ids.new(prefix)
        self._used.add(name)
        return name

    def _add(self, tag: str, attributes: Mapping[str, object]) -> None:
        self._markup.rest.append(self._builder.element(tag, attributes))


def _standard_values(event: Event) -> dict[str, str]:
    """TimeML's own attributes. ACE's `Tense: Past` and `Polarity: Negative` count too."""
    values = dict(_FILLERS)
    for key, value in sorted(event.attributes.items(), key=lambda item: item[0] in ALLOWED):
        name, value = key.lower(), _POLARITIES.get(value.upper(), value.upper())
        if value in ALLOWED.get(name, ()) and values.get(name) != "NEG":
            values[name] = value
    modality = event.attributes.get("modality")
    return values if modality is None else values | {"modality": modality}


def _ont_type(event: Event) -> dict[str, str]:
    return {} if event.type == EVENT else {"ont_type": event.type}


def _order(span: Span) -> Span:
    return span[0], -span[1]


def _score(score: float) -> str:
    return f"{score:.{SCORE_DIGITS}f}"
