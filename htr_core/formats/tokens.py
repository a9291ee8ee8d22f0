"""Tokens for the formats that count in them."""

from collections.abc import Iterable, Sequence

from htr_core.documents import Document, Span
from htr_core.formats.report import WriteReport
from htr_core.segmentation import split_words
from htr_core.spans import cut_at_edges, overlapping_range


def tokens_for(
    document: Document, spans: Iterable[Span], report: WriteReport, breaks: Iterable[Span] = ()
) -> list[Span]:
    """The document's own tokens or else HTR's, cut so that every span is a run of whole ones."""
    wanted = set(spans)
    words = cut_at_edges(document.tokens or split_words(document.text), breaks)
    # A span over nothing but white space still needs a token to point at.
    words += [span for span in wanted if not within(words, span)]
    tokens = cut_at_edges(words, wanted)
    split = len(set(words) - set(tokens))
    report.note("Words split because a span starts or ends inside them", document.id, split)
    return tokens


def within(tokens: Sequence[Span], span: Span) -> Sequence[Span]:
    return tokens[slice(*overlapping_range(tokens, span))]


def inherited(document: Document, tags: Sequence[str] | None, tokens: Sequence[Span]) -> list[str]:
    """For each token, the tag of the document's own token that it was cut from. May be empty."""
    if not tags or len(tags) != len(document.tokens or ()):
        return []
    own, ordered_tags = zip(*sorted(zip(document.tokens or (), tags, strict=True)), strict=True)
    ranges = (overlapping_range(own, token) for token in tokens)
    return [ordered_tags[first] if first < last else "_" for first, last in ranges]
