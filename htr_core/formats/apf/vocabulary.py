"""What the APF reader and writer agree on, and what is kept of a pair of files."""

from lxml import etree

from htr_core.formats.preserved import Kept, KeptSpan, Original
from htr_core.formats.xml import Element, KeptElement

KEY = "apf"
AUTHOR = "HTR"
TIME = "Time"
"""The entity type of a `timex2`, and the one role that all `Time-*` roles become."""
ATTRIBUTES = ("Modality", "Polarity", "Genericity", "Tense")
OWNERS = ("entity", "value", "timex2")
"""The elements whose mentions can fill a role."""
_TARGET = "htr"


class KeptEvent(Original):
    event_id: str | None = None
    mention: KeptElement
    """The `event_mention` with its id, extent and scope."""
    times: list[tuple[KeptSpan, str]] = []
    """The span and the full role of each time."""
    unmentioned: list[tuple[str, str]] = []
    """The id and role of each argument that the event has in none of its mentions."""


class Leftovers(Kept):
    tags: list[tuple[int, str]] = []
    source_file: KeptElement | None = None
    elements: list[KeptElement] = []
    """Entities, values, times and relations."""
    events: list[KeptEvent] = []


def remark(element: Element, **values: object) -> None:
    """Say what APF has no place for in a processing instruction, which its DTD allows."""
    if pairs := " ".join(
        f'{key}="{value}"' for key, value in values.items() if value not in (None, "")
    ):
        element.insert(0, etree.ProcessingInstruction(_TARGET, pairs))


def remarked(element: Element, key: str) -> str:
    first = next(iter(element), None)
    is_remark = getattr(first, "target", None) == _TARGET
    return first.get(key) or "" if first is not None and is_remark else ""


def stated(element: Element, key: str) -> str | None:
    """An attribute, unless it was written only because APF requires it."""
    return None if key in remarked(element, "unset").split() else element.get(key)


def mentions_in(elements: list[Element]) -> dict[str | None, tuple[Element, Element]]:
    """Each mention's owner and element, by its id."""
    return {
        mention.get("ID"): (owner, mention)
        for owner in elements
        if owner.tag in OWNERS
        for mention in owner.iterchildren(f"{owner.tag}_mention")
    }


def type_of(owner: Element) -> str | None:
    return TIME if owner.tag == "timex2" else stated(owner, "TYPE")
