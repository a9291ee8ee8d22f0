"""Spans to and from `charseq` elements, whose END is inclusive."""

from htr_core.documents import Span
from htr_core.formats import xml
from htr_core.formats.apf.sgm import Sgm, unescape
from htr_core.formats.checks import SHOWN, Faults, squeezed
from htr_core.formats.xml import Builder, Element

REMEDY = "Restore both files of the pair from the corpus."


class Charseqs:
    def __init__(self, sgm: Sgm, faults: Faults, *, trims: bool) -> None:
        """The corpus has spans with stray white space at an edge, which `trims` removes."""
        self._sgm = sgm
        self._faults = faults
        self._trims = trims

    def span_in(self, element: Element, part: str) -> Span:
        charseqs = element.findall(f"{part}/charseq")
        if len(charseqs) != 1:
            raise xml.fault(element, f"should have one <charseq> in its <{part}>.", self._faults)
        return self.span(charseqs[0])

    def span(self, charseq: Element) -> Span:
        first, last = xml.offsets(charseq, "START", "END", self._faults)
        text, start, end = self._sgm.text, *map(self._sgm.offset, (first, last + 1))
        place = f"from {first} to {last}"
        if not 0 <= start < end <= len(text):
            cause = f"{place} lies outside the .sgm file's text. {REMEDY}"
            raise xml.fault(charseq, cause, self._faults)
        quoted = xml.text_of(charseq)
        # A wild END must not cost the length of the document.
        found = text[start : min(end, start + 2 * len(quoted) + SHOWN)]
        fits = squeezed(found) in (squeezed(quoted), squeezed(unescape(quoted)))
        if not (fits and len(found) == end - start):
            cause = f"says {quoted[:SHOWN]!r}, but the .sgm file has {found[:SHOWN]!r} there"
            raise xml.fault(charseq, f"{place} {cause}. {REMEDY}", self._faults)
        if self._trims and found.strip():
            return end - len(found.lstrip()), start + len(found.rstrip())
        return start, end


def holds(outer: Element, inner: Element) -> bool:
    """Whether one such element as `extent` covers another."""
    first, last = (f"number(charseq/@{key})" for key in ("START", "END"))
    offsets = {"first": inner.xpath(first), "last": inner.xpath(last)}
    return bool(outer.xpath(f"{first} <= $first and {last} >= $last", **offsets))  # type: ignore[arg-type]


def part(tag: str, span: Span, sgm: Sgm, builder: Builder) -> Element:
    """An element such as `extent`, with its one `charseq`."""
    offsets = {"START": sgm.apf_offset(span[0]), "END": sgm.apf_offset(span[1]) - 1}
    element = builder.element(tag)
    element.append(builder.element("charseq", offsets, sgm.text[slice(*span)]))
    return element
