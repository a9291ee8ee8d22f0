"""The event mentions of an `.apf.xml` file, named as the built-in `ace` ontology names them."""

import re
import unicodedata
from collections.abc import Iterator

from lxml import etree

from htr_core.documents import Argument, Document, Event, Span
from htr_core.errors import InputError
from htr_core.formats.apf.source import Source, unescape
from htr_core.formats.report import Notice

Element = etree._Element

_ATTRIBUTES = ("Polarity", "Tense", "Genericity", "Modality")
_SPACE = re.compile(r"\s+")
_SHOWN = 60
_REMEDY = "Restore both files of the pair from the corpus."


def read(apf: str, sgm: str, name: str) -> tuple[Document, list[Notice]]:
    """The document of a pair, or an error if any span of its events does not fit the text."""
    source = Source(sgm)
    if not source.text.strip():
        raise InputError(f"{name}: its .sgm file holds no text. {_REMEDY}")
    root = _parse(apf, name)
    annotations = _Annotations(root, source, name)
    events = sorted(annotations.events(), key=lambda event: event.trigger)
    document = Document(
        id=annotations.attribute(root, "DOCID"),
        text=source.text,
        sentences=source.sentences([event.trigger for event in events]),
        events=events,
        date=source.date,
    )
    if not (misfits := list(annotations.misfits())):
        return document, []
    verdict = "None is a trigger or an argument, so the document was read."
    return document, [Notice(f"{misfits[0]} Such spans in this file: {len(misfits):,}. {verdict}")]


def _parse(apf: str, name: str) -> Element:
    """The `document` element. The DTD that the DOCTYPE line names is never opened."""
    # The parser would expand these inside attributes, whatever its settings.
    if "<!ENTITY" in apf:
        raise InputError(f"{name} declares XML entities, which HTR does not resolve. Remove them.")
    parser = etree.XMLParser(
        encoding="utf-8", resolve_entities=False, load_dtd=False, remove_comments=True
    )
    try:
        documents = etree.fromstring(apf.encode(), parser).findall("document")
    except etree.XMLSyntaxError as error:
        raise InputError(f"{name} is not well-formed XML: {error.msg}. {_REMEDY}") from None
    if len(documents) != 1:
        raise InputError(f"{name} should hold one <document> in a <source_file>. {_REMEDY}")
    return documents[0]


class _Annotations:
    def __init__(self, root: Element, source: Source, name: str) -> None:
        self._root = root
        self._source = source
        self._name = name
        self._mentions = {
            mention.get("ID"): (owner, mention)
            for owner in root.iterchildren("entity", "value", "timex2")
            for mention in owner.iterchildren(f"{owner.tag}_mention")
        }

    def events(self) -> Iterator[Event]:
        for event in self._root.iterchildren("event"):
            for mention in event.iterchildren("event_mention"):
                arguments = map(self._argument, mention.iterchildren("event_mention_argument"))
                # One date may fill two Time-* roles, which are one role here.
                distinct = {(each.role, each.span, each.cluster): each for each in arguments}
                yield Event(
                    type=f"{self.attribute(event, 'TYPE')}:{self.attribute(event, 'SUBTYPE')}",
                    trigger=self._span_in(mention, "anchor"),
                    arguments=list(distinct.values()),
                    attributes={
                        key: value for key in _ATTRIBUTES if (value := event.get(key.upper()))
                    },
                    cluster=event.get("ID"),
                )

    def misfits(self) -> Iterator[str]:
        """What is wrong with each `charseq` that does not fit, wherever it stands."""
        for charseq in self._root.iter("charseq"):
            try:
                self._span(charseq)
            except InputError as error:
                yield str(error).removesuffix(f" {_REMEDY}")

    def attribute(self, element: Element, key: str) -> str:
        if value := element.get(key):
            return value
        raise self._fault(element, f"has no {key}")

    def _argument(self, element: Element) -> Argument:
        role, target = self.attribute(element, "ROLE"), self.attribute(element, "REFID")
        if target not in self._mentions:
            raise self._fault(element, f"points at {target!r}, which is no mention in this file")
        owner, mention = self._mentions[target]
        return Argument(
            role="Time" if role.startswith("Time-") else role,
            span=self._span_in(mention if element.find("extent") is None else element, "extent"),
            head=None if mention.find("head") is None else self._span_in(mention, "head"),
            entity_type="Time" if owner.tag == "timex2" else owner.get("TYPE"),
            cluster=owner.get("ID"),
        )

    def _span_in(self, element: Element, part: str) -> Span:
        charseqs = element.findall(f"{part}/charseq")
        if len(charseqs) != 1:
            raise self._fault(element, f"should have one <charseq> in its <{part}>")
        return self._span(charseqs[0])

    def _span(self, charseq: Element) -> Span:
        """Its place in the text, end exclusive, without white space at the edges."""
        try:
            first, last = (int(self.attribute(charseq, key)) for key in ("START", "END"))
        except ValueError:
            raise self._fault(charseq, "needs whole numbers as START and END") from None
        text, start, end = self._source.text, *map(self._source.offset, (first, last + 1))
        if not 0 <= start < end <= len(text):
            raise self._fault(charseq, f"from {first} to {last} lies outside the .sgm file's text")
        quoted = etree.tostring(charseq, method="text", encoding=str, with_tail=False)
        # A wild END must not cost the length of the document.
        found = text[start : min(end, start + 2 * len(quoted) + _SHOWN)]
        fits = _comparable(found) in (_comparable(quoted), _comparable(unescape(quoted)))
        if not (fits and len(found) == end - start and found.strip()):
            raise self._fault(
                charseq,
                f"from {first} to {last} says {quoted[:_SHOWN]!r}, "
                f"but the .sgm file has {found[:_SHOWN]!r} there",
            )
        return end - len(found.lstrip()), start + len(found.rstrip())

    def _fault(self, element: Element, cause: str) -> InputError:
        place = f"{self._name}, line {element.sourceline}"
        return InputError(f"{place}: <{element.tag}> {cause}. {_REMEDY}")


def _comparable(text: str) -> str:
    return _SPACE.sub(" ", unicodedata.normalize("NFC", text))
