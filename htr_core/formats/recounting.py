"""Offsets that another tool counted in its own way, which the text that they quote gives away."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from htr_core.documents import Span
from htr_core.formats.checks import squeezed

Quote = tuple[Sequence[Span], str | None]
"""The fragments of one annotation, and what the file says that they select."""

_ASTRAL = "\U00010000-\U0010ffff"


class Counting:
    """One way to count: `doubled` characters count twice, and the first is number `first`."""

    def __init__(self, text: str, doubled: str = "", first: int = 0) -> None:
        self.text = text
        self._first = first
        found = re.finditer(f"[{doubled}]", text) if doubled else ()
        self._doubled = [match.start() + count for count, match in enumerate(found)]

    def span(self, counted: Span) -> Span:
        """In code points of `text`."""
        start, end = (edge - self._first for edge in counted)
        return start - bisect_left(self._doubled, start), end - bisect_left(self._doubled, end)

    def fits(self, quote: Quote) -> bool:
        spans, quoted = list(map(self.span, quote[0])), quote[1]
        if not all(0 <= start < end <= len(self.text) for start, end in spans):
            return False
        # A wild offset must not cost the length of the document.
        if quoted is None or sum(end - start for start, end in spans) > 100 * len(quoted) + 1000:
            return quoted is None
        return squeezed(quoted) == squeezed("".join(self.text[slice(*span)] for span in spans))


def best_counting(text: str, quotes: Sequence[Quote]) -> Counting:
    """Code points, unless more of the quotations fit in another way."""
    best, most = Counting(text), -1
    for counting in _countings(text):
        if (fitting := sum(map(counting.fits, quotes))) > most:
            best, most = counting, fitting
        if most == len(quotes):
            break
    return best


def _countings(text: str) -> Iterator[Counting]:
    """UTF-16 units, line ends that were converted since, and a byte-order mark that counted."""
    unix = text.replace("\r\n", "\n")
    for first in (0, 1):
        for doubled in ("", _ASTRAL):
            yield Counting(text, doubled, first)
            yield Counting(unix, doubled + ("\n" if unix == text else ""), first)
