"""The event mentions of an `.apf.xml` file, named as the built-in `ace` ontology names them."""

from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from typing import Any

from htr_core.documents import Argument, Document, Event
from htr_core.errors import InputError, OnError
from htr_core.formats import xml
from htr_core.formats.apf import vocabulary
from htr_core.formats.apf.charseqs import REMEDY, Charseqs
from htr_core.formats.apf.sgm import Sgm, new_markup
from htr_core.formats.apf.vocabulary import TIME, KeptEvent, Leftovers, remarked, stated
from htr_core.formats.checks import Faults
from htr_core.formats.json_text import only_set
from htr_core.formats.mentions import (
    RELATIONS,
    Filler,
    Mention,
    Relation,
    Relations,
    preserved_mentions,
)
from htr_core.formats.preserved import as_original
from htr_core.formats.report import Notice
from htr_core.formats.sources.source import Sample, Source
from htr_core.formats.xml import Element

SUFFIX = ".apf.xml"


def recognise(sample: Sample) -> bool:
    return sample.file_name.endswith(SUFFIX)


def companions(source: Source) -> list[str]:
    is_usual = source.file_name.lower().endswith(SUFFIX)
    return [(source.file_name[: -len(SUFFIX)] if is_usual else source.path.stem) + ".sgm"]


def read(source: Source, on_error: OnError) -> Iterator[Document]:
    """The document of a pair, or an error if any span of its events does not fit the text."""
    faults, [sgm_name] = Faults(source.name, on_error), companions(source)
    root = xml.parse(source.text(), faults)
    if not (other := source.beside(sgm_name)):
        raise InputError(f"{source.name} is one half of an ACE document. Put {sgm_name} beside it.")
    sgm = Sgm(other.text())
    if not sgm.text.strip():
        raise faults.error(None, f"its .sgm file holds no text. {REMEDY}")
    if len(found := root.findall("document")) != 1:
        raise faults.error(None, f"it should hold one <document> in a <source_file>. {REMEDY}")
    annotations = _Annotations(root, sgm, faults)
    events = sorted(annotations.events(), key=lambda event: event.trigger)
    if misfits := list(annotations.misfits()):
        verdict = "None is a trigger or an argument, so the document was read."
        on_error(Notice(f"{misfits[0]} Such spans in this file: {len(misfits):,}. {verdict}"))
    yield Document(
        id=xml.required(found[0], "DOCID", faults),
        text=sgm.text,
        sentences=sgm.sentences([event.trigger for event in events]) or None,
        events=events,
        date=sgm.date,
        preserved=annotations.preserved(events),
    )


class _Annotations:
    def __init__(self, root: Element, sgm: Sgm, faults: Faults) -> None:
        self._root = root
        self._sgm = sgm
        self._faults = faults
        self._is_own = root.get("AUTHOR") == vocabulary.AUTHOR
        self._charseqs = Charseqs(sgm, faults, trims=not self._is_own)
        self._elements = [each for each in root.iterfind("document/*") if each.tag != "event"]
        self._mentions = vocabulary.mentions_in(self._elements)
        self._kept: list[KeptEvent] = []

    def events(self) -> Iterator[Event]:
        for event in self._root.iterfind("document/event"):
            unmentioned = self._unmentioned(event)
            for mention in event.iterchildren("event_mention"):
                yield self._event(event, mention, unmentioned)

    def misfits(self) -> Iterator[str]:
        """What is wrong with each `charseq` that does not fit, wherever it stands."""
        for charseq in self._root.iter("charseq"):
            try:
                self._charseqs.span(charseq)
            except InputError as error:
                yield str(error).removesuffix(f" {REMEDY}")

    def preserved(self, events: list[Event]) -> dict[str, Any]:
        mentions = []
        for name in self._mentions:
            with suppress(InputError):  # among the misfits
                mentions.append(self._mention(name))
        relations = list(self._relations())
        related = {each.mention for relation in relations for each in relation.arguments}
        kept = Leftovers()
        if not self._adds_nothing():
            kept = Leftovers(
                tags=self._sgm.tags,
                source_file=xml.to_string(xml.emptied(self._root)),
                elements=list(map(xml.to_string, self._elements)),
                events=self._kept,
            )
        return (
            preserved_mentions(mentions, events, related if not kept.tags else self._mentions)
            | Relations(relations=relations).under(RELATIONS)
            | kept.under(vocabulary.KEY)
        )

    def _event(self, event: Element, mention: Element, unmentioned: list[Any]) -> Event:
        arguments, times = [], []
        for element in mention.iterchildren("event_mention_argument"):
            argument = self._argument(element)
            if argument.role.startswith(f"{TIME}-"):
                times.append((argument.span, argument.role))
                argument.role = TIME
            # One date may fill two Time-* roles, which are one role here.
            if argument.role != TIME or argument not in arguments:
                arguments.append(argument)
        kind, subtype = (xml.required(event, key, self._faults) for key in ("TYPE", "SUBTYPE"))
        attributes = {key: stated(event, key.upper()) for key in vocabulary.ATTRIBUTES}
        score = remarked(mention, "score")
        result = Event(
            type=kind if stated(event, "SUBTYPE") is None else f"{kind}:{subtype}",
            trigger=self._charseqs.span_in(mention, "anchor"),
            arguments=arguments,
            attributes=only_set(**attributes),
            cluster=stated(event, "ID"),
            score=xml.number(mention, score, "score", self._faults) if score else None,
        )
        shell = xml.emptied(mention)
        shell.extend(map(deepcopy, mention.iterchildren("extent", "ldc_scope")))
        details = {"mention": xml.to_string(shell), "times": times, "unmentioned": unmentioned}
        self._kept.append(KeptEvent(**as_original(result), event_id=event.get("ID"), **details))
        return result

    def _argument(self, element: Element) -> Argument:
        role, target = (xml.required(element, key, self._faults) for key in ("ROLE", "REFID"))
        if target not in self._mentions:
            cause = f"points at {target!r}, which is no mention in this file. {REMEDY}"
            raise xml.fault(element, cause, self._faults)
        argument = self._mention(target).filling(role)
        if element.find("extent") is not None:
            argument.span = self._charseqs.span_in(element, "extent")
        return argument

    def _mention(self, name: str | None) -> Mention:
        owner, mention = self._mentions[name]
        has_head = mention.find("head") is not None and "head" not in remarked(mention, "unset")
        return Mention(
            id=name,
            span=self._charseqs.span_in(mention, "extent"),
            head=self._charseqs.span_in(mention, "head") if has_head else None,
            entity_type=vocabulary.type_of(owner),
            cluster=stated(owner, "ID"),
            keys=only_set(
                entity_subtype=stated(owner, "SUBTYPE"), mention_type=stated(mention, "TYPE")
            ),
        )

    def _relations(self) -> Iterator[Relation]:
        """For a conversion to ACE JSON, whose relations have two ends and no times."""
        for relation in self._root.iterfind("document/relation"):
            kind = ":".join(filter(None, map(relation.get, ("TYPE", "SUBTYPE"))))
            for mention in relation.iterchildren("relation_mention"):
                ends = mention.iterchildren("relation_mention_argument")
                pairs = sorted((each.get("ROLE", ""), each.get("REFID", "")) for each in ends)
                fillers = [Filler(role=role, mention=name) for role, name in pairs if "Arg" in role]
                yield Relation(id=mention.get("ID"), type=kind, arguments=fillers)

    def _unmentioned(self, event: Element) -> list[tuple[str, str]]:
        mentioned = {
            (self._mentions[each.get("REFID")][0].get("ID"), each.get("ROLE"))
            for each in event.iterfind("event_mention/event_mention_argument")
            if each.get("REFID") in self._mentions
        }
        listed = event.iterchildren("event_argument")
        pairs = ((each.get("REFID", ""), each.get("ROLE", "")) for each in listed)
        return [pair for pair in pairs if pair not in mentioned]

    def _adds_nothing(self) -> bool:
        """Whether a writer would make the same pair from the events and mentions alone."""
        keys = {
            key for each in self._elements for key in xml.attributes_of(each) if stated(each, key)
        }
        return (
            self._is_own
            and self._sgm.markup == new_markup(self._sgm.text, self._sgm.date)
            and keys <= {"ID", "TYPE", "SUBTYPE"}
            and all(each.tag in vocabulary.OWNERS for each in self._elements)
        )
