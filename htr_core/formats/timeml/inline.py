"""Inline TimeML. It is written in the TempEval-3 layout, and TimeBank 1.2's is read too."""

from bisect import insort
from collections.abc import Iterator

from htr_core.documents import Document, Span
from htr_core.errors import OnError
from htr_core.formats import xml
from htr_core.formats.checks import Faults
from htr_core.formats.report import WriteReport
from htr_core.formats.sources.source import Sample, Source
from htr_core.formats.timeml.composing import compose
from htr_core.formats.timeml.events_in import quoted_span
from htr_core.formats.timeml.files import FOLLOWING, around_text, open_root, to_file
from htr_core.formats.timeml.interpreting import interpret
from htr_core.formats.timeml.markup import Markup, id_of
from htr_core.formats.xml import Builder, Element
from htr_core.spans import is_free

_STAND_OFF_ONLY = ("pred", "type")


def recognise(sample: Sample) -> bool:
    root = xml.root_name(sample.start)
    return root == "timeml" or (sample.file_name.endswith(".tml") and root != "isotimeml")


def read(source: Source, on_error: OnError) -> Iterator[Document]:
    faults = Faults(source.name, on_error)
    root = open_root(source, "TimeML", faults)
    if (body := root.find("TEXT")) is None:
        body, markup = root, Markup("")
    else:
        markup = around_text(root, body)
    pieces: list[str] = []
    _gather(body, 0, pieces, markup)
    markup.text = "".join(pieces)
    _place_displaced(markup, faults)
    yield interpret(markup, source.stem, faults)


def write(document: Document, report: WriteReport) -> bytes:
    markup, builder = compose(document, report, inline=True), Builder(document.id, report)
    taken: list[Span] = []
    placed, displaced = [], []
    for span, mark in sorted(markup.marks, key=lambda each: _precedence(*each)):
        mark.text = markup.text[slice(*span)]
        if mark.tag == "EVENT":
            dropped = [mark.attrib.pop(key) for key in _STAND_OFF_ONLY if key in mark.attrib]
            builder.note("ISO-TimeML attributes left out, as TimeML has none such", len(dropped))
        if is_free(taken, span):
            insort(taken, span)
            placed.append((span, mark))
        elif name := id_of(mark):
            builder.note(
                "Times and signals moved after the text, as a trigger overlaps; see EXTENT"
            )
            extent = {"of": name, "start": span[0], "end": span[1]}
            displaced += [mark, builder.element("EXTENT", extent)]
        else:
            builder.note("Tags that are not TimeML's, left out because a trigger overlaps them")
    placed.sort(key=lambda each: each[0])
    starts = [span[0] for span, _ in placed] + [len(markup.text)]
    body = builder.element("TEXT", text=markup.text[: starts[0]])
    for (span, mark), until in zip(placed, starts[1:], strict=True):
        mark.tail = markup.text[span[1] : until]
        body.append(mark)
    return to_file("TimeML", [*markup.header, body, *displaced, *markup.rest])


def _precedence(span: Span, mark: Element) -> tuple[bool, bool, Span]:
    return mark.tag != "EVENT" or span[0] == span[1], id_of(mark) is None, span


def _gather(element: Element, at: int, pieces: list[str], markup: Markup) -> int:
    """Add the text inside an element, and its marks. Return where it ends."""
    pieces.append(element.text or "")
    at += len(pieces[-1])
    for child in element:
        if child.tag in FOLLOWING:
            markup.rest.append(child)
        else:
            start, at = at, _gather(child, at, pieces, markup)
            if child.tag not in ("s", "S"):
                markup.marks.append(((start, at), xml.emptied(child)))
            elif start < at:
                markup.sentences.append((start, at))
        pieces.append(child.tail or "")
        at += len(pieces[-1])
    return at


def _place_displaced(markup: Markup, faults: Faults) -> None:
    """Put back the marks that had to be written after the text."""
    extents = {each.get("of"): each for each in markup.rest if each.tag == "EXTENT"}
    rest = []
    for element in markup.rest:
        if (name := id_of(element)) and name in extents:
            span = quoted_span(extents[name], markup.text, xml.text_of(element), faults)
            markup.marks.append((span, xml.emptied(element)))
        elif element.tag != "EXTENT":
            rest.append(element)
    markup.rest = rest
