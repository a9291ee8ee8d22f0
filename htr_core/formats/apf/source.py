"""The text of an `.sgm` file. It need not be well-formed XML, so its tags are cut by pattern."""

import re
from bisect import bisect_right
from itertools import accumulate, pairwise

from htr_core.documents import Span
from htr_core.segmentation import split_sentences

_TAG = re.compile(r"<[^<>]+>")
_BODY = re.compile(r"<TEXT>", re.IGNORECASE)
_DATETIME = re.compile(r"<DATETIME>([^<]*)", re.IGNORECASE)
_DAY = re.compile(r"(\d{4})-?(\d\d)-?(\d\d)")
_ESCAPES = {"&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&apos;": "'"}
_ESCAPE = re.compile("|".join(_ESCAPES))


def unescape(text: str) -> str:
    """Replace XML's five built-in escapes. Any other `&` is text."""
    return _ESCAPE.sub(lambda match: _ESCAPES[match[0]], text)


class Source:
    """APF offsets skip tags, count a line end as one character, and count `&amp;` as five."""

    def __init__(self, markup: str) -> None:
        markup = markup.replace("\r\n", "\n").replace("\r", "\n")
        pieces = _TAG.split(markup)
        escaped = "".join(pieces)
        escapes = [match.span() for match in _ESCAPE.finditer(escaped)]
        self._escape_ends = [end for _, end in escapes]
        self._removed = [0, *accumulate(end - start - 1 for start, end in escapes)]
        self._tags_at = [0, *map(self.offset, accumulate(map(len, pieces)))]
        body = _BODY.search(markup)
        self._body_at = self.offset(len(_TAG.sub("", markup[: body.start()]))) if body else 0
        self.text = unescape(escaped)
        self.date = _date(markup)

    def offset(self, apf_offset: int) -> int:
        """Where an offset of the APF file lies in `text`."""
        return apf_offset - self._removed[bisect_right(self._escape_ends, apf_offset)]

    def sentences(self, triggers: list[Span]) -> list[Span]:
        """Those from `<TEXT>` or the first trigger on: the header and headline are not annotated.

        A tag ends a sentence, so a speaker's name is not part of what they say.
        """
        first = min([self._body_at, *(start for start, _ in triggers)])
        return [
            (at + start, at + end)
            for at, until in pairwise(self._tags_at)
            if until > first
            for start, end in split_sentences(self.text[at:until])
        ]


def _date(markup: str) -> str | None:
    """Each genre has its own form, such as `20030522` or `2003-03-03T19:00:00-05:00`."""
    found = _DATETIME.search(markup)
    written = found[1].strip() if found else ""
    day = _DAY.match(written)
    return "-".join(day.groups()) if day else written or None
