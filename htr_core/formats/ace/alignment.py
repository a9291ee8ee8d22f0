"""Where tokens lie in the text that they were cut from."""

import re
from collections.abc import Sequence

from htr_core.documents import Span
from htr_core.formats.checks import squeezed

_TREEBANK = {
    "-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}",
    "``": "\"“'‘", "''": "\"”'’", "`": "'‘", "'": "’", '"': "“”", "--": "–—", "...": "…",
}  # fmt: skip
_SPACE = re.compile(r"\s*")
# Tokenisers drop stray symbols, but never a word.
_GAP = re.compile(r"[\W_]{0,50}")


def align(tokens: Sequence[str], text: str) -> list[Span] | None:
    """Each token's span, or None if the tokens do not spell the text."""
    spans, at = [], 0
    for token in tokens:
        if not (span := _find(token, text, at)):
            return None
        spans.append(span)
        at = span[1]
    return spans


def joined(tokens: Sequence[str]) -> tuple[str, list[Span]]:
    """A text made of the tokens, with a space between each two."""
    spans, at = [], 0
    for token in tokens:
        spans.append((at, at + len(token)))
        at += len(token) + 1
    return " ".join(tokens), spans


def says(quoted: str, found: str, tokens: Sequence[str]) -> bool:
    """Whether a quotation is the text, or the tokens, whose quotes and brackets may differ."""
    return quoted == found or squeezed(quoted) in (squeezed(found), squeezed("".join(tokens)))


def _find(token: str, text: str, at: int) -> Span | None:
    if text.startswith(token, at):
        return at, at + len(token)
    if not token.strip():
        return at, at
    start = next(_SPACE.finditer(text, at)).end()
    if text.startswith(token, start):
        return start, start + len(token)
    spellings = [token, token.strip(), token.replace("'", "’"), token.replace("\xa0", " ")]
    spellings += _TREEBANK.get(token.upper(), "")
    until = next(_GAP.finditer(text, start)).end()
    found = ((text.find(each, start, until + len(each)), -len(each)) for each in spellings)
    best = min((each for each in found if each[0] >= 0), default=None)
    return (best[0], best[0] - best[1]) if best else None
