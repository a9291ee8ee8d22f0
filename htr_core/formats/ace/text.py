"""A document's text, put together from passages, and the spans that token positions mean."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from htr_core.documents import Span
from htr_core.errors import InputError
from htr_core.formats.ace.alignment import align, joined, says
from htr_core.formats.ace.records import Passage, Position
from htr_core.formats.checks import check_quote, mismatch, squeezed
from htr_core.spans import overlapping_range


class Stretch:
    """Some of a document's text with its tokens. `start` is where it lies in the document."""

    def __init__(self, text: str, start: int, words: list[str], tokens: list[Span]) -> None:
        self.text = text
        self.start = start
        self.words = words
        self.tokens = tokens
        """Counted in this stretch."""
        self.written_at: int | None = None
        """Where it lay when HTR wrote it, if its `offsets` keys can be trusted."""

    @classmethod
    def of(cls, passage: Passage, start: int) -> "Stretch":
        text, words = passage.text, passage.tokens
        if text is not None and passage.offsets and passage.token_offsets is not None:
            tokens = _moved(passage.token_offsets, -passage.offsets[0])
            edges = [0, *(edge for token in tokens for edge in token), len(text)]
            if edges == sorted(edges) and [text[a:b] for a, b in tokens] == words:
                stretch = cls(text, start, words, tokens)
                stretch.written_at = passage.offsets[0]
                return stretch
        if text is not None and (aligned := align(words, text)) is not None:
            return cls(text, start, words, aligned)
        text, tokens = joined(words)
        return cls(text, start, words, tokens)

    @property
    def span(self) -> Span:
        return self.start, self.start + len(self.text)

    def token_spans(self) -> list[Span]:
        return _moved(self.tokens, self.start)

    def sentences(self, passage: Passage, lengths: Sequence[int]) -> list[Span]:
        """Those that the file gives, by offsets or by their numbers of tokens, or else one."""
        if self.written_at is not None and passage.sentence_offsets is not None:
            return _moved(passage.sentence_offsets, self.start - self.written_at)
        if not lengths or sum(lengths) != len(self.tokens):
            return [self.span]
        tokens, ranges = self.token_spans(), pairwise([0, *accumulate(lengths)])
        return [(tokens[first][0], tokens[last - 1][1]) for first, last in ranges if first < last]

    def locate(self, position: Position) -> Span:
        """The position's span in the document, checked against the text that it quotes."""
        first, last = position.start, position.end
        if first is None or last is None:
            raise InputError("a mention has no 'start' and 'end'. Add them.")
        if not 0 <= first < last <= len(self.tokens):
            raise InputError(
                f"tokens {first} to {last} are none, or not among the {len(self.tokens):,} that "
                "there are. Correct them."
            )
        span = self.tokens[first][0], self.tokens[last - 1][1]
        if self.written_at is not None and position.offsets:
            [exact] = _moved([position.offsets], -self.written_at)
            if overlapping_range(self.tokens, exact) == (first, last):
                span = check_quote(self.text, exact, None)
        if position.text is not None:
            found = self.text[span[0] : span[1]]
            if not says(position.text, found, self.words[first:last]):
                raise mismatch(f"tokens {first} to {last}", position.text, found)
        return span[0] + self.start, span[1] + self.start

    def head(self, position: Position) -> Span | None:
        if self.written_at is None or not position.head_offsets:
            return None
        return _moved([position.head_offsets], self.start - self.written_at)[0]

    def end_of(self, first: int, quoted: str) -> int | None:
        """The token at which a quotation ends, if it starts at `first`."""
        wanted, length = len(squeezed(quoted)), 0
        for last in range(max(first, 0), len(self.tokens)):
            length += len(squeezed(self.text[slice(*self.tokens[last])]))
            if length >= wanted:
                return last + 1
        return None


def merged(stretches: Sequence[Stretch], text: str) -> Stretch:
    """One for a whole document, for a layout that counts tokens from the document's start."""
    words = [word for each in stretches for word in each.words]
    return Stretch(text, 0, words, [span for each in stretches for span in each.token_spans()])


def _moved(spans: Sequence[Span], by: int) -> list[Span]:
    return [(start + by, end + by) for start, end in spans]
