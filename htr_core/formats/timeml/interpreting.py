"""A `Markup` as a document. All but its events is kept for a TimeML export."""

from typing import Any

from pydantic_core import from_json

from htr_core.documents import Document
from htr_core.errors import InputError
from htr_core.formats import xml
from htr_core.formats.checks import Faults, checked_document
from htr_core.formats.timeml import times
from htr_core.formats.timeml.events_in import EventReader, is_trigger
from htr_core.formats.timeml.markup import DETAILS, KEY, Leftovers, Markup, id_of, references_of
from htr_core.formats.xml import Element


def interpret(markup: Markup, spare_id: str, faults: Faults) -> Document:
    _check_ids(markup, faults)
    reader = EventReader(markup, faults)
    names = (xml.text_of(each).strip() for each in markup.header if each.tag == "DOCID")
    creation = times.creation_time(markup.elements())
    fields = {
        "id": next(names, "") or spare_id,
        "date": None if creation is None else times.date_of(creation),
        "sentences": markup.sentences or None,
    }
    for element in reader.unused:
        fields |= _details(element, faults) if element.tag == "DETAILS" else {}
    try:
        document = checked_document(text=markup.text, events=reader.events, **fields)
    except InputError as error:
        raise faults.error(None, error) from None

    marks = [(span, mark) for span, mark in markup.marks if not is_trigger(span, mark)]
    header = [each for each in markup.header if each.tag != "DOCID" and not _is_usual_date(each)]
    rest = [each for each in reader.unused if each.tag != "DETAILS"]
    kept = Leftovers(
        header=list(map(xml.to_string, header)),
        marks=[(span, xml.to_string(mark)) for span, mark in marks],
        rest=list(map(xml.to_string, rest)),
        events=reader.kept,
    )
    document.preserved = {} if _adds_nothing(kept, markup, document) else kept.under(KEY)
    others = [each for each in markup.elements() if each.tag == "EVENT"]
    if outside := len(others) - (len(markup.marks) - len(marks)):
        cause = "They cannot be edited, and are kept for a TimeML export."
        faults.warn(None, f"events that mark no words of the text: {outside:,}. {cause}")
    return document


def _check_ids(markup: Markup, faults: Faults) -> None:
    ids: set[str] = set()
    for element in markup.elements():
        name = id_of(element)
        if name in ids and not element.tag.endswith("LINK"):
            raise xml.fault(element, f"repeats the id {name!r}. Give it its own.", faults)
        ids.add(name or "")
    dangling = [each for each in markup.rest if references_of(each) - ids]
    if dangling := [each for each in dangling if id_of(each) or each.tag.endswith("LINK")]:
        faults.warn(
            xml.line_of(dangling[0]),
            f"<{dangling[0].tag}> names {min(references_of(dangling[0]) - ids)!r}, which is not "
            f"in the file. Such elements, which an export leaves out: {len(dangling):,}.",
        )


def _details(element: Element, faults: Faults) -> dict[str, Any]:
    try:
        return {name: from_json(value) for name in DETAILS if (value := element.get(name))}
    except ValueError as error:
        raise xml.fault(element, f"should hold JSON ({error}). Correct it.", faults) from None


def _is_usual_date(element: Element) -> bool:
    """Whether a writer would make this very element from the document's date."""
    if element.tag != "DCT" or len(element) != 1 or xml.text_of(element) != element[0].text:
        return False
    usual = {"tid": "t0", "value": times.date_value(element[0].text)} | times.CREATION
    return xml.attributes_of(element[0]) == usual


def _adds_nothing(kept: Leftovers, markup: Markup, document: Document) -> bool:
    """Whether a writer would make all of it again, as it would for a file of its own."""
    if kept.header or kept.rest:
        return False
    numbered = [f'<MAKEINSTANCE eiid="ei{at + 1}"/>' for at in range(len(kept.events))]
    marked = {f'<EVENT eid="e{at + 1}"/>' for at in range(len(kept.events))}
    times_made = set(times.time_spans(document))
    return (
        [each.instance for each in kept.events] == numbered
        and all(each.event in marked for each in kept.events)
        and all(
            span in times_made
            and xml.attributes_of(mark)
            == {"tid": id_of(mark)} | times.timex_attributes(document.quote(span))
            for span, mark in markup.marks
            if not is_trigger(span, mark)
        )
    )
