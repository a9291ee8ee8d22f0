"""XML in and out, for TimeML and APF. No DTD is opened and no entity is resolved."""

import math
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, cast

from lxml import etree
from pydantic import AfterValidator

from htr_core.documents import Span
from htr_core.errors import InputError
from htr_core.formats.checks import Faults
from htr_core.formats.report import WriteReport

Element = etree._Element
MAX_DEPTH = 100
_LAST_SETTABLE_LINE = 65_535

FORBIDDEN = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_DECLARATION = re.compile(r"\s*<\?xml\s[^>]*>")
_FIRST_TAG = re.compile(r"<(?![?!])(?:[\w.-]+:)?([\w.-]+)")
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)


def root_name(start: str) -> str:
    """The first tag of a text that starts like XML, in lower case."""
    found = start.lstrip().startswith("<") and _FIRST_TAG.search(_COMMENT.sub("", start))
    return found[1].lower() if found else ""


def parse(text: str, faults: Faults) -> Element:
    # The parser would expand these inside attributes, whatever its settings.
    if "<!ENTITY" in text:
        line = text.count("\n", 0, text.index("<!ENTITY")) + 1
        raise faults.error(line, "it declares XML entities, which HTR refuses. Remove them.")
    # The text is decoded already, whatever its declaration says.
    if declaration := _DECLARATION.match(text):
        text = "\n" * declaration[0].count("\n") + text[declaration.end() :]
    parser = etree.XMLParser(
        encoding="utf-8",
        resolve_entities=False,
        load_dtd=False,
        no_network=True,
        remove_comments=True,
        huge_tree=True,
    )
    try:
        root = etree.fromstring(text.encode(), parser)
    except etree.XMLSyntaxError as error:
        cause = re.sub(r",? line \d+, column \d+$", "", error.msg).strip()
        raise faults.error(error.lineno, f"not well-formed XML ({cause}). Correct it.") from None
    for entry in parser.error_log:
        if entry.type_name == "WAR_UNDECLARED_ENTITY":
            raise faults.error(entry.line, f"{entry.message}. Write the character itself.")
    if root.xpath("/*" * (MAX_DEPTH + 1)):
        raise faults.error(None, f"its elements are nested past the limit of {MAX_DEPTH} levels.")
    return root


def required(element: Element, key: str, faults: Faults) -> str:
    if (value := element.get(key)) is None:
        raise fault(element, f"has no {key}. Add it.", faults)
    return value


def offsets(element: Element, start: str, end: str, faults: Faults) -> Span:
    try:
        return int(required(element, start, faults)), int(required(element, end, faults))
    except ValueError:
        raise fault(element, f"needs whole numbers as {start} and {end}.", faults) from None


def number(element: Element, text: str, name: str, faults: Faults) -> float:
    with suppress(ValueError):
        if math.isfinite(value := float(text)):
            return value
    raise fault(element, f"needs a number as its {name}.", faults)


def fault(element: Element, cause: object, faults: Faults) -> InputError:
    return faults.error(line_of(element), f"<{element.tag}> {cause}")


def line_of(element: Element) -> int:
    return cast(int | None, element.sourceline) or 0


def emptied(element: Element) -> Element:
    """A copy with only its tag, its attributes and its line."""
    copy = etree.Element(element.tag, attributes_of(element))
    copy.sourceline = min(line_of(element), _LAST_SETTABLE_LINE)  # type: ignore[assignment]
    return copy


def text_of(element: Element) -> str:
    return etree.tostring(element, method="text", encoding=str, with_tail=False)


def attributes_of(element: Element) -> dict[str, str]:
    return {str(key): str(value) for key, value in element.items()}


def to_string(element: Element) -> str:
    return etree.tostring(element, encoding=str, with_tail=False)


def from_string(text: str) -> Element:
    return parse(text, Faults("", lambda _warning: None))


def _well_formed(text: str) -> str:
    try:
        from_string(text)
    except InputError as error:
        raise ValueError(error) from None
    return text


KeptElement = Annotated[str, AfterValidator(_well_formed)]


def to_file(root: Element) -> bytes:
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True) + b"\n"


class Builder:
    """Makes one document's elements, with a space for each character that XML forbids."""

    def __init__(self, document_id: str, report: WriteReport) -> None:
        self._document_id = document_id
        self._report = report

    def element(
        self, tag: str, attributes: Mapping[str, object] | None = None, text: str | None = None
    ) -> Element:
        """Attributes that are None are left out."""
        given = ((key, value) for key, value in (attributes or {}).items() if value is not None)
        element = etree.Element(tag, {key: self.legal(str(value)) for key, value in given})
        element.text = None if text is None else self.legal(text)
        return element

    def legal(self, text: str) -> str:
        text, count = FORBIDDEN.subn(" ", text)
        self.note("Control characters that XML forbids, each replaced by a space", count)
        return text

    def note(self, change: str, count: int = 1) -> None:
        self._report.note(change, self._document_id, count)
