"""A document as `Markup`: its events, its times, and what was kept of its source."""

from bisect import insort

from htr_core.documents import Document, Span
from htr_core.formats.json_text import json_text
from htr_core.formats.preserved import Ids, without_dangling
from htr_core.formats.report import WriteReport
from htr_core.formats.timeml import times
from htr_core.formats.timeml.events_out import EventWriter
from htr_core.formats.timeml.markup import DETAILS, KEY, Leftovers, Markup, id_of, references_of
from htr_core.formats.xml import FORBIDDEN, Builder, Element, from_string
from htr_core.spans import is_free, merge_overlapping


def compose(document: Document, report: WriteReport, *, inline: bool) -> Markup:
    builder, kept = Builder(document.id, report), Leftovers.load(document, KEY, report)
    markup = Markup(
        text=builder.legal(document.text),
        header=list(map(from_string, kept.header)),
        marks=[(span, from_string(mark)) for span, mark in kept.marks],
    )
    links = list(map(from_string, kept.rest))
    former = [
        from_string(xml) for each in kept.events for xml in (each.event, each.instance) if xml
    ]
    taken = {id_of(each) for each in [*markup.elements(), *former, *links]}
    ids = Ids(taken.union(*map(references_of, links)))

    _add_header(markup, document, builder, "t0" if "t0" not in taken else ids.new("t"))
    timexes = merge_overlapping(span for span, mark in markup.marks if mark.tag == "TIMEX3")
    EventWriter(markup, builder, ids).add(document, kept.events, inline=inline)
    _add_times(markup, document, timexes, builder, ids)
    _add_links(markup, links, builder)
    if details := _details(document):
        markup.rest.append(builder.element("DETAILS", details))
    report.note_left_out(document, kept=[KEY])
    return markup


def _add_header(markup: Markup, document: Document, builder: Builder, tid: str) -> None:
    value = times.date_value(document.date)
    timex = times.creation_time(markup.header)
    if timex is None:
        timex = builder.element(
            "TIMEX3", {"tid": tid, "type": "DATE", "value": ""} | times.CREATION
        )
        markup.header.insert(0, builder.element("DCT"))
        markup.header[0].append(timex)
    if not timex.get("value") or times.date_of(timex) != document.date:
        timex.set("value", value)
        timex.text = builder.legal(document.date or value)
        if document.date and value == times.UNKNOWN_DATE:
            builder.note(f"Dates that are not YYYY-MM-DD, kept as text with the value {value}")
    markup.header.insert(0, builder.element("DOCID", text=document.id))


def _add_times(
    markup: Markup, document: Document, imported: list[Span], builder: Builder, ids: Ids
) -> None:
    taken = merge_overlapping(span for span, mark in markup.marks if id_of(mark))
    for span in times.time_spans(document):
        if not is_free(imported, span):
            continue
        if not is_free(taken, span):
            builder.note("Time arguments with no TIMEX3, as they overlap a trigger or another time")
            continue
        insort(taken, span)
        attributes = times.timex_attributes(document.quote(span))
        if attributes["value"] == times.UNKNOWN_DATE:
            builder.note(f"Times whose value is not certain, written as {times.UNKNOWN_DATE}")
        markup.marks.append((span, builder.element("TIMEX3", {"tid": ids.new("t")} | attributes)))


def _add_links(markup: Markup, links: list[Element], builder: Builder) -> None:
    present = {name for element in markup.elements() if (name := id_of(element))}
    staying = without_dangling([(id_of(link), references_of(link)) for link in links], present)
    markup.rest += [links[position] for position in staying]
    builder.note("Links left out, as an event that they name is gone", len(links) - len(staying))


def _details(document: Document) -> dict[str, str]:
    """What has no element in TimeML, or would not come back from one as it is."""
    values = {name: value for name in DETAILS if (value := getattr(document, name))}
    for name in ("id", "date"):
        value = values.get(name, "")
        if value == value.strip() != times.UNKNOWN_DATE and not FORBIDDEN.search(value):
            values.pop(name, None)
    return {name: json_text(value) for name, value in values.items()}
