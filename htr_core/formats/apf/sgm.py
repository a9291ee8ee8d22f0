"""The text of an `.sgm` file. It need not be well-formed XML, so its tags are cut by pattern."""

import html
import re
from bisect import bisect_left, bisect_right
from itertools import accumulate, pairwise

from htr_core.documents import Span
from htr_core.segmentation import split_sentences

_TAG = re.compile(r"<[^<>]+>")
_BODY = re.compile(r"<TEXT>", re.IGNORECASE)
_DATETIME = re.compile(r"<DATETIME>([^<]*)", re.IGNORECASE)
_OWN_DATE = re.compile(r'<DOC DATE="([^"]*)">')
_DAY = re.compile(r"(\d{4})-?(\d\d)-?(\d\d)")
_ESCAPES = {"&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&apos;": "'", "&#13;": "\r"}
_NEEDS_ESCAPE = re.compile(rf"[<>\r]|&(?={'|'.join(each[1:] for each in _ESCAPES)})")
_ESCAPE = re.compile("|".join(_ESCAPES))


def unescape(text: str) -> str:
    """Replace XML's five built-in escapes, and a carriage return's. Any other `&` is text."""
    return _ESCAPE.sub(lambda match: _ESCAPES[match[0]], text)


def new_markup(text: str, date: str | None) -> str:
    """Nothing but tags is added, so the text comes back as it is."""
    names = {character: escape for escape, character in _ESCAPES.items()}
    escaped = _NEEDS_ESCAPE.sub(lambda match: names[match[0]], text)
    dated = f' DATE="{html.escape(date)}"' if date else ""
    return f"<DOC{dated}><TEXT>{escaped}</TEXT></DOC>"


def restored_markup(text: str, tags: list[tuple[int, str]]) -> str:
    """The file that `text` and `Sgm.tags` were made from."""
    pieces, at = [], 0
    for offset, tag in tags:
        pieces += [text[at:offset], tag]
        at = offset + (tag in _ESCAPES)
    return "".join(pieces) + text[at:]


class Sgm:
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
        self.markup = markup
        self._escapes_at = [self.offset(start) for start, _ in escapes]
        tags = list(zip(self._tags_at[1:], _TAG.findall(markup), strict=False))
        tags += zip(self._escapes_at, _ESCAPE.findall(escaped), strict=True)
        self.tags = sorted(tags, key=lambda each: each[0])
        """Each tag and escape, with its offset in `text`."""

    def offset(self, apf_offset: int) -> int:
        """Where an offset of the APF file lies in `text`."""
        return apf_offset - self._removed[bisect_right(self._escape_ends, apf_offset)]

    def apf_offset(self, offset: int) -> int:
        return offset + self._removed[bisect_left(self._escapes_at, offset)]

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
    if own := _OWN_DATE.match(markup):
        return html.unescape(own[1])
    found = _DATETIME.search(markup)
    written = found[1].strip() if found else ""
    day = _DAY.match(written)
    return "-".join(day.groups()) if day else written or None
