"""The events of a `Markup`: one for each MAKEINSTANCE, or for an EVENT that has none."""

from collections import defaultdict

from lxml import etree

from htr_core.documents import Argument, Event, Span
from htr_core.errors import InputError
from htr_core.formats import xml
from htr_core.formats.checks import Faults, Model, check_quote, checked
from htr_core.formats.preserved import as_original
from htr_core.formats.timeml.markup import ALLOWED, EXTENSIONS, KeptEvent, Markup
from htr_core.formats.xml import Element
from htr_core.timeml import EVENT

_STANDARD = (*ALLOWED, "modality")
_EDITED = (*_STANDARD, "ont_type", "eventID")


class EventReader:
    def __init__(self, markup: Markup, faults: Faults) -> None:
        self.events: list[Event] = []
        self.kept: list[KeptEvent] = []
        self.unused: list[Element] = []
        """Those of `markup.rest` that are no part of an event."""
        self._text = markup.text
        self._faults = faults
        marks = {
            xml.required(mark, "eid", faults): (span, mark)
            for span, mark in markup.marks
            if is_trigger(span, mark)
        }
        instances = [
            e for e in markup.rest if e.tag == "MAKEINSTANCE" and e.get("eventID") in marks
        ]
        owned: defaultdict[str | None, list[Element]] = defaultdict(list)
        owners = marks.keys() | {xml.required(each, "eiid", faults) for each in instances}
        is_instance = set(instances)
        for element in markup.rest:
            owner = element.get("eventInstanceID") or element.get("eventID") or element.get("tagID")
            is_score = element.tag == "CONFIDENCE" and element.get("attributeName") is None
            if owner in owners and (is_score or element.tag in EXTENSIONS):
                owned[owner].append(element)
            elif element.tag in EXTENSIONS:
                raise xml.fault(element, f"names {owner!r}, which is no event here.", faults)
            elif element not in is_instance:
                self.unused.append(element)

        for instance in instances:
            eid = instance.get("eventID", "")
            self._add(*marks[eid], instance, owned.pop(eid, []) + owned[instance.get("eiid")])
        with_instance = {instance.get("eventID") for instance in instances}
        for eid, (span, mark) in marks.items():
            if eid not in with_instance:
                self._add(span, mark, None, owned[eid])

    def _add(self, span: Span, mark: Element, instance: Element | None, own: list[Element]) -> None:
        given = xml.attributes_of(mark) | ({} if instance is None else xml.attributes_of(instance))
        attributes = {name: _spelling(name, given[name]) for name in _STANDARD if name in given}
        event = Event(type=given.get("ont_type", EVENT), trigger=span, attributes=attributes)
        for element in sorted(own, key=lambda each: each.tag != "UNSET"):
            event = self._extended(event, element)
        self.events.append(event)
        unedited = None if instance is None else _unedited(instance)
        self.kept.append(KeptEvent(**as_original(event), event=_unedited(mark), instance=unedited))

    def _extended(self, event: Event, element: Element) -> Event:
        get, faults = element.get, self._faults
        if element.tag == "UNSET":
            # A value that another tool has changed since is an annotation after all.
            event.attributes = {
                k: value for k, value in event.attributes.items() if get(k) != value
            }
        elif element.tag == "ATTRIBUTE":
            name, value = (xml.required(element, key, faults) for key in ("name", "value"))
            event.attributes[name] = value
        elif element.tag == "ARGUMENT":
            fields = {"role": xml.required(element, "role", faults), "span": self._span(element)}
            score = get("score")
            details: dict[str, object] = {"entity_type": get("entityType")}
            details["score"] = xml.number(element, score, "score", faults) if score else None
            event.arguments.append(self._checked(Argument, element, fields | details))
        elif element.tag == "TRIGGER":
            place = {"trigger": self._span(element), "origin": get("origin")}
            return self._checked(Event, element, dict(event) | place)
        else:
            score = xml.required(element, "confidenceValue", faults)
            event.score = xml.number(element, score, "confidenceValue", faults)
        return event

    def _checked(self, model: type[Model], element: Element, fields: dict[str, object]) -> Model:
        has_head = element.get("headStart") is not None
        head = xml.offsets(element, "headStart", "headEnd", self._faults) if has_head else None
        try:
            return checked(model, fields | {"head": head, "cluster": element.get("cluster")})
        except InputError as error:
            raise xml.fault(element, error, self._faults) from None

    def _span(self, element: Element) -> Span:
        return quoted_span(element, self._text, element.get("text"), self._faults)


def is_trigger(span: Span, mark: Element) -> bool:
    return mark.tag == "EVENT" and span[0] < span[1]


def quoted_span(element: Element, text: str, quoted: str | None, faults: Faults) -> Span:
    span = xml.offsets(element, "start", "end", faults)
    try:
        return check_quote(text, span, quoted)
    except InputError as error:
        raise xml.fault(element, error, faults) from None


def _spelling(name: str, value: str) -> str:
    return value.upper() if value.upper() in ALLOWED.get(name, ()) else value


def _unedited(element: Element) -> str:
    kept = {key: value for key, value in xml.attributes_of(element).items() if key not in _EDITED}
    return xml.to_string(etree.Element(element.tag, kept))
