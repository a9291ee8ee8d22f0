"""A pair of ACE files for each document. Event mentions in one cluster are one `event`."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from lxml import etree

from htr_core.documents import Document, Event
from htr_core.formats import xml
from htr_core.formats.apf.charseqs import holds, part
from htr_core.formats.apf.entities_out import Entities, Names
from htr_core.formats.apf.reading import SUFFIX
from htr_core.formats.apf.sgm import Sgm, new_markup, restored_markup
from htr_core.formats.apf.vocabulary import (
    ATTRIBUTES,
    AUTHOR,
    KEY,
    OWNERS,
    TIME,
    KeptEvent,
    Leftovers,
    remark,
)
from htr_core.formats.file_names import FileNames, Parts
from htr_core.formats.json_text import only_set
from htr_core.formats.mentions import MENTIONS, RELATIONS, UNKNOWN_ENTITY_TYPE, Inventory
from htr_core.formats.preserved import originals
from htr_core.formats.report import WriteReport
from htr_core.formats.xml import Builder, Element
from htr_core.ontology import Ontology
from htr_core.spans import extent_of

_FILLERS = dict(zip(ATTRIBUTES, ("Asserted", "Positive", "Specific", "Unspecified"), strict=True))
_ANY_TIME = "Time-Within"
_Mentions = list[tuple[Event, KeptEvent | None]]


def write(documents: Iterable[Document], report: WriteReport) -> Parts:
    names = FileNames()
    for document in documents:
        name, pair = names.take(document.id), _Pair(document, report)
        yield f"{name}.sgm", pair.sgm.markup.encode()
        yield name + SUFFIX, pair.annotations(f"{name}.sgm")


class _Pair:
    def __init__(self, document: Document, report: WriteReport) -> None:
        self._document = document
        self._builder = Builder(document.id, report)
        self._kept = Leftovers.load(document, KEY, report)
        self.sgm = Sgm(restored_markup(document.text, self._kept.tags))
        if not self._kept.source_file or self.sgm.text != document.text:
            self._kept, self.sgm = Leftovers(), Sgm(new_markup(document.text, document.date))
        elements = list(map(xml.from_string, self._kept.elements))
        used = {each.get("ID") for element in elements for each in element.iter(etree.Element)}
        inventory = Inventory(document, report)
        reserved = {each.cluster for each in document.events}
        reserved |= {each.cluster for each in inventory.mentions}
        reserved |= {xml.from_string(each.mention).get("ID") for each in self._kept.events}
        reserved |= {each.event_id for each in self._kept.events}
        self._names = Names(used, reserved, self._builder)
        self._entities = Entities(elements, inventory, self.sgm, self._names, self._builder)

        inventory.note_added(document, report)
        is_imported = bool(self._kept.source_file)
        lost = ["sentences"] * (not is_imported) + ["date"] * (self.sgm.date != document.date)
        kept = [MENTIONS, *([KEY, RELATIONS] if is_imported else [])]
        report.note_left_out(document, *lost, "tokens", "pos", "split", "meta", kept=kept)
        report.note_left_out_of_events(document, "head", "origin")
        report.note_left_out_of_arguments(document, "score")

    def annotations(self, uri: str) -> bytes:
        usual = f'<source_file TYPE="text" AUTHOR="{AUTHOR}"/>'
        root = xml.from_string(self._kept.source_file or usual)
        root.attrib.update({"URI": uri, "ENCODING": "UTF-8"})
        body = self._builder.element("document", {"DOCID": self._document.id})
        root.append(body)
        ranks = {tag: rank for rank, tag in enumerate(OWNERS)}
        body.extend(sorted(self._entities.elements, key=lambda e: ranks.get(e.tag, len(ranks))))
        events = self._document.events
        groups: defaultdict[object, _Mentions] = defaultdict(list)
        for at, kept in enumerate(originals(events, self._kept.events)):
            event = events[at]
            shared = event.cluster, event.type, *map(event.attributes.get, ATTRIBUTES)
            groups[at if event.cluster is None else shared].append((event, kept))
        body.extend(map(self._event, groups.values()))
        etree.indent(root)
        return xml.to_file(root)

    def _event(self, mentions: _Mentions) -> Element:
        first, builder = mentions[0][0], self._builder
        kind, colon, subtype = first.type.partition(":")
        given = {"ID": self._names.of_cluster("EV", first.cluster), "TYPE": kind}
        given["SUBTYPE"] = subtype if colon else UNKNOWN_ENTITY_TYPE
        given |= {key.upper(): first.attributes.get(key, _filler(first, key)) for key in ATTRIBUTES}
        element = builder.element("event", given)
        unset = [key.upper() for key in ATTRIBUTES if key not in first.attributes]
        builder.note("Required event attributes that are defaults, not annotations", len(unset))
        unset += ["SUBTYPE"] * (not colon) + ["ID"] * (first.cluster is None)
        remark(element, unset=" ".join(unset))

        arguments = [pair for _, kept in mentions if kept for pair in kept.unmentioned]
        children = [self._mention(*each, given["ID"], arguments) for each in mentions]
        for name, role in dict.fromkeys(arguments):
            element.append(builder.element("event_argument", {"REFID": name, "ROLE": role}))
        element.extend(children)
        return element

    def _mention(
        self, event: Event, kept: KeptEvent | None, owner: str, arguments: list[tuple[str, str]]
    ) -> Element:
        """Adds the entity and the role of each of its arguments to `arguments`."""
        sgm, builder = self.sgm, self._builder
        element = xml.from_string(kept.mention) if kept else builder.element("event_mention")
        element.set("ID", self._names.new(f"{owner}-", element.get("ID")))
        anchor = part("anchor", event.trigger, sgm, builder)
        if kept and kept.trigger != event.trigger:
            element[:] = [each for each in element if holds(each, anchor)]
        if element.find("extent") is None:
            extent = extent_of([event.trigger, *(each.span for each in event.arguments)])
            element.insert(0, part("extent", extent, sgm, builder))
        element.append(anchor)
        for argument in event.arguments:
            entity, mention = self._entities.ids_of(argument)
            imported = [
                role for span, role in (kept.times if kept else ()) if span == argument.span
            ]
            for role in self._roles(argument.role, imported):
                child = builder.element("event_mention_argument", {"REFID": mention, "ROLE": role})
                child.append(part("extent", argument.span, sgm, builder))
                element.append(child)
                arguments.append((entity, role))
        remark(element, **only_set(score=event.score))
        self._note_changes(event)
        return element

    def _roles(self, role: str, imported: list[str]) -> list[str]:
        if role == TIME and not imported:
            self._builder.note(f"Time arguments, written as {_ANY_TIME}")
        elif role.startswith(f"{TIME}-"):
            self._builder.note(f"Time-* roles, which an import reads as {TIME}")
        return (imported or [_ANY_TIME]) if role == TIME else [role]

    def _note_changes(self, event: Event) -> None:
        note, roles = self._builder.note, _ace_roles().get(event.type)
        own = (each.role for each in event.arguments if not each.role.startswith(TIME))
        note(
            "Events with a type or role that ACE's DTD lacks", roles is None or not roles >= {*own}
        )
        note("Attributes left out, as APF has only four", len(event.attributes.keys() - ATTRIBUTES))
        note("Events that are model output, marked by an instruction", event.score is not None)


def _filler(event: Event, key: str) -> str:
    """What TimeML's attribute says, if it says anything."""
    timeml = event.attributes.get(key.lower(), "")
    if key == "Tense" and timeml in ("PAST", "PRESENT", "FUTURE"):
        return timeml.title()
    return "Negative" if (key, timeml) == ("Polarity", "NEG") else _FILLERS[key]


@cache
def _ace_roles() -> dict[str, set[str]]:
    """By event type. A role of any type is allowed on each."""
    types = Ontology.load("ace").event_types
    roles = {role.name for each in types for role in each.roles}
    return dict.fromkeys((each.name for each in types), roles)
