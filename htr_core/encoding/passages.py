"""The runs of text that the encoder reads at once: sentences, with overlong ones cut."""

import re
from collections.abc import Iterator

from htr_core.documents import Span
from htr_core.segmentation import split_sentences, split_words

MAX_WORDS = 120
"""Parsing and argument search grow with the square of this."""
# Far quicker to count than words, and never fewer.
_SCRAP = re.compile(r"[A-Za-z]+|\S")


def passages_in(text: str, sentences: list[Span]) -> Iterator[Span]:
    """Imported "sentences" are sometimes whole paragraphs, so they are split once more."""
    covered = 0
    for start, end in sorted(sentences):
        offset, covered = max(start, covered), max(end, covered)  # They may overlap, too.
        for first, last in split_sentences(text[offset:end]):
            yield from _cut(text, (offset + first, offset + last))


def _cut(text: str, sentence: Span) -> Iterator[Span]:
    if len(_SCRAP.findall(text, *sentence)) <= MAX_WORDS:
        yield sentence
        return
    words = split_words(text, sentence)
    first = 0
    while first < len(words):
        last = min(first + MAX_WORDS, len(words)) - 1
        if last < len(words) - 1:
            later_half = range(first + MAX_WORDS // 2, last + 1)
            last = max(later_half, key=lambda word: (_pause(text, words, word), word))
        yield words[first][0], words[last][1]
        first = last + 1


def _pause(text: str, words: list[Span], word: int) -> int:
    """How good a place the gap after a word is for a cut."""
    spelled, gap = text[slice(*words[word])], text[words[word][1] : words[word + 1][0]]
    if not gap:
        return -1
    return 3 if spelled in ".!?;:" else 2 if "\n" in gap else int(spelled == ",")
