"""What the two forms of TimeML have in common, and what is kept of a file."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from lxml import etree

from htr_core.documents import Span
from htr_core.formats.preserved import Kept, KeptSpan, Original
from htr_core.formats.xml import Element, KeptElement
from htr_core.ontology.timeml_attributes import TIMEML_VALUES

KEY = "timeml"
ID_KEYS = {
    "EVENT": ("eid", "e"),
    "MAKEINSTANCE": ("eiid", "ei"),
    "TIMEX3": ("tid", "t"),
    "SIGNAL": ("sid", "s"),
    **dict.fromkeys(("TLINK", "SLINK", "ALINK", "MLINK"), ("lid", "l")),
}
"""For each element, the attribute that holds its id, and how that id starts."""
REFERENCES = (
    "eventID", "eventInstanceID", "relatedToEventInstance", "subordinatedEventInstance", "timeID",
    "relatedToTime", "anchorTimeID", "beginPoint", "endPoint", "magnitude", "signalID", "tagID",
)  # fmt: skip
EXTENSIONS = ("TRIGGER", "ARGUMENT", "ATTRIBUTE", "UNSET")
"""HTR's elements that belong to one event."""
DETAILS = ("id", "date", "split", "meta", "sentences", "tokens", "pos")
"""The fields that the DETAILS element may hold, as JSON."""

ALLOWED = {
    "class": (*TIMEML_VALUES["class"], "MODAL"),
    "tense": TIMEML_VALUES["tense"],
    "aspect": (*TIMEML_VALUES["aspect"], "IMPERFECTIVE", "IMPERFECTIVE_PROGRESSIVE"),
    "pos": (*TIMEML_VALUES["pos"], "UNKNOWN", "PREP"),
    "polarity": TIMEML_VALUES["polarity"],
}
"""What the schema accepts. `modality` may be any text."""


@dataclass
class Markup:
    text: str
    header: list[Element] = field(default_factory=list)
    """What comes before the text, such as DOCID and DCT."""
    marks: list[tuple[Span, Element]] = field(default_factory=list)
    """Elements without content, each on a span of the text."""
    rest: list[Element] = field(default_factory=list)
    """Instances, links and whatever else follows the text."""
    sentences: list[Span] = field(default_factory=list)

    def elements(self) -> Iterator[Element]:
        """All of them, at any depth."""
        for element in (*self.header, *(mark for _, mark in self.marks), *self.rest):
            yield from element.iter(etree.Element)


class KeptEvent(Original):
    event: KeptElement
    instance: KeptElement | None = None
    """Its two elements, with their ids and the attributes that HTR does not edit."""


class Leftovers(Kept):
    header: list[KeptElement] = []
    marks: list[tuple[KeptSpan, KeptElement]] = []
    rest: list[KeptElement] = []
    events: list[KeptEvent] = []


def id_of(element: Element) -> str | None:
    return element.get(ID_KEYS[element.tag][0]) if element.tag in ID_KEYS else None


def references_of(element: Element) -> set[str]:
    values = (each.get(key) for each in element.iter(etree.Element) for key in REFERENCES)
    return {value for value in values if value}
