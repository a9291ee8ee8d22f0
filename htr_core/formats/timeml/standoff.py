"""Stand-off in the style of ISO-TimeML: marks point at tokens, and links join events directly."""

import re
from collections.abc import Iterator

from lxml import etree

from htr_core.documents import Document, Span
from htr_core.errors import OnError
from htr_core.formats import xml
from htr_core.formats.checks import Faults
from htr_core.formats.preserved import Ids
from htr_core.formats.report import WriteReport
from htr_core.formats.sources.source import Sample, Source
from htr_core.formats.timeml.composing import compose
from htr_core.formats.timeml.events_in import quoted_span
from htr_core.formats.timeml.files import around_text, open_root, to_file
from htr_core.formats.timeml.interpreting import interpret
from htr_core.formats.timeml.markup import ID_KEYS, REFERENCES, Markup, id_of
from htr_core.formats.tokens import tokens_for, within
from htr_core.formats.xml import Builder, Element
from htr_core.segmentation import lemma_of
from htr_core.spans import cut_at_edges, extent_of, overlapping_range

_ID = "{http://www.w3.org/XML/1998/namespace}id"
_RENAMED = {
    "eventInstanceID": "eventID",
    "relatedToEventInstance": "relatedToEvent",
    "subordinatedEventInstance": "subordinatedEvent",
}
_OF_INSTANCE = ("tense", "aspect", "pos", "polarity", "modality", "cardinality", "signalID")


def recognise(sample: Sample) -> bool:
    return xml.root_name(sample.start) == "isotimeml"


def write(document: Document, report: WriteReport) -> bytes:
    markup, builder = compose(document, report, inline=False), Builder(document.id, report)
    tokens = _tokens(document, [span for span, _ in markup.marks if span[0] < span[1]], report)
    listed = builder.element("TOKENS", text="\n")
    for number, (start, end) in enumerate(tokens, start=1):
        token = etree.SubElement(listed, "token", {_ID: f"token{number}"})
        token.attrib.update({"start": str(start), "end": str(end)})
        token.text, token.tail = markup.text[start:end], "\n"
    for span, mark in markup.marks:
        if span[0] < span[1]:
            numbers = range(*overlapping_range(tokens, span))
            mark.set("target", " ".join(f"#token{number + 1}" for number in numbers))
        if mark.tag == "EVENT" and mark.get("pred") is None:
            mark.set("pred", _predicate(markup.text[slice(*span)]))
    _to_standoff(markup)
    marks = [mark for _, mark in sorted(markup.marks, key=lambda each: each[0])]
    body = builder.element("TEXT", text=markup.text)
    return to_file("isoTimeML", [*markup.header, body, listed, *marks, *markup.rest])


def read(source: Source, on_error: OnError) -> Iterator[Document]:
    faults = Faults(source.name, on_error)
    root = open_root(source, "isoTimeML", faults)
    if (body := root.find("TEXT")) is None:
        cause = "has no <TEXT>. HTR reads the layout that it writes, with the text and its tokens."
        raise xml.fault(root, cause, faults)
    text = xml.text_of(body)
    tokens = {
        f"#{token.get(_ID)}": (number, quoted_span(token, text, token.text, faults))
        for number, token in enumerate(root.iter("token"))
    }
    etree.strip_elements(root, "TOKENS", "token", with_tail=False)
    _to_inline(root)
    markup = around_text(root, body)
    markup.text = text
    for part in (markup.header, markup.rest):
        markup.marks += [_mark(each, tokens, text, faults) for each in part if each.get("target")]
        marked = {mark for _, mark in markup.marks}
        part[:] = [each for each in part if each not in marked]
    yield interpret(markup, source.stem, faults)


def _tokens(document: Document, spans: list[Span], report: WriteReport) -> list[Span]:
    """White space at the edge of a span is a token too, so that its tokens cover it exactly."""
    tokens = tokens_for(document, spans, report)
    edges = []
    for start, end in spans:
        own = within(tokens, (start, end))
        edges += [(start, own[0][0]), (own[-1][1], end)]
    return cut_at_edges([*tokens, *(edge for edge in edges if edge[0] < edge[1])], spans)


def _predicate(trigger: str) -> str:
    return "_".join(map(lemma_of, trigger.split())).upper()


def _to_standoff(markup: Markup) -> None:
    events = {id_of(each): each for each in markup.elements() if each.tag == "EVENT"}
    event_of = {}
    for instance in (each for each in markup.rest if each.tag == "MAKEINSTANCE"):
        given = xml.attributes_of(instance)
        eid = event_of[given.pop("eiid", "")] = given.pop("eventID", "")
        if eid in events:
            events[eid].attrib.update(list(given.items()))
    markup.rest = [each for each in markup.rest if each.tag != "MAKEINSTANCE"]
    for element in markup.elements():
        name, given = id_of(element), xml.attributes_of(element)
        element.attrib.clear()
        if name:
            del given[ID_KEYS[element.tag][0]]
            element.set(_ID, name)
        if given.get("tagType") == "MAKEINSTANCE":
            given["tagType"] = "EVENT"
        for key, value in given.items():
            reference = f"#{event_of.get(value, value)}"
            element.set(_RENAMED.get(key, key), reference if key in REFERENCES else value)


def _to_inline(root: Element) -> None:
    """Give each element an id of TimeML's form, and each event an instance for its links."""
    named = [each for each in root.iter(*ID_KEYS) if each.get(_ID)]
    ids, names = Ids(each.get(_ID) for each in named), {}
    for element in named:
        given, (key, prefix) = str(element.attrib.pop(_ID)), ID_KEYS[element.tag]
        names[given] = given if re.fullmatch(rf"{prefix}\d+", given) else ids.new(prefix)
        element.set(key, names[given])
    inline_names = {standoff: inline for inline, standoff in _RENAMED.items()}
    for element in root.iter():
        for key, value in xml.attributes_of(element).items():
            if key in REFERENCES or key in inline_names:
                name = names.get(value.lstrip("#"), value.lstrip("#"))
                del element.attrib[key]
                element.set(
                    inline_names.get(key, key), f"ei{name[1:]}" if key in inline_names else name
                )
    for event in (each for each in named if each.tag == "EVENT"):
        eid = event.get("eid", "")
        grammar = {key: str(event.attrib.pop(key)) for key in _OF_INSTANCE if key in event.attrib}
        etree.SubElement(root, "MAKEINSTANCE", {"eiid": f"ei{eid[1:]}", "eventID": eid} | grammar)


def _mark(
    element: Element, tokens: dict[str, tuple[int, Span]], text: str, faults: Faults
) -> tuple[Span, Element]:
    targets = {f"#{each.lstrip('#')}" for each in str(element.attrib.pop("target")).split()}
    if not targets or not targets <= tokens.keys():
        unknown = min(targets - tokens.keys(), default="")
        raise xml.fault(element, f"points at {unknown!r}, which is no <token> here.", faults)
    numbers, spans = zip(*map(tokens.__getitem__, targets), strict=True)
    span = extent_of(spans)
    if max(numbers) - min(numbers) >= len(numbers):
        kept = text[slice(*span)]
        faults.warn(xml.line_of(element), f"<{element.tag}> has a gap. It was widened to {kept!r}.")
    if element.tag == "EVENT" and element.get("pred") == _predicate(text[slice(*span)]):
        del element.attrib["pred"]
    return span, element
