"""The outer shape that both forms of TimeML have: a header, the text, and what follows it."""

from collections.abc import Iterable

from lxml import etree

from htr_core.formats import xml
from htr_core.formats.checks import Faults
from htr_core.formats.sources.source import Source
from htr_core.formats.timeml.markup import EXTENSIONS, ID_KEYS, Markup
from htr_core.formats.xml import Element

FOLLOWING = ("MAKEINSTANCE", "TLINK", "SLINK", "ALINK", "MLINK", "CONFIDENCE", *EXTENSIONS)
"""The elements that mark no text, wherever they stand."""
_KNOWN = {*FOLLOWING, *ID_KEYS, "TEXT", "DOCID", "DCT"}


def open_root(source: Source, name: str, faults: Faults) -> Element:
    """With TimeML's tags in their usual spelling, whatever their letter case and namespace."""
    root = xml.parse(source.text(), faults)
    etree.strip_tags(root, etree.ProcessingInstruction)
    for element in root.iter():
        local = etree.QName(element).localname
        element.tag = local.upper() if local.upper() in _KNOWN else local
    etree.cleanup_namespaces(root)
    if root.tag.lower() != name.lower():
        raise xml.fault(root, f"is its root, where <{name}> should be. Check the format.", faults)
    return root


def around_text(root: Element, body: Element) -> Markup:
    markup, position = Markup(""), root.index(body)
    for at, element in enumerate(root):
        is_header = element.tag in ("DOCID", "DCT") or at < position
        if at != position:
            (markup.header if is_header and element.tag not in FOLLOWING else markup.rest).append(
                element
            )
    return markup


def to_file(name: str, elements: Iterable[Element]) -> bytes:
    root = etree.Element(name)
    root.text = "\n"
    for element in elements:
        element.tail = "\n"
        root.append(element)
    return xml.to_file(root)
