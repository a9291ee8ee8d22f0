"""A trigger's sentence, as an example or as safe HTML. Spans are code points, end exclusive."""

from collections.abc import Sequence
from html import escape
from itertools import pairwise

from htr_core import Argument, Document
from htr_core.documents import Span
from htr_core.ontology import parse_example
from htr_core.spans import overlapping_range

_REACH = 400
"""Characters either side of a trigger, so that an endless sentence still makes an example."""

# Inline and translucent, so that they suit any page in either theme.
_TRIGGER = (
    "background:rgb(255 196 0/.38);color:inherit;font-weight:700;border-radius:4px;padding:1px 3px"
)
_ARGUMENT = "background:rgb(76 110 245/.14);border-bottom:2px solid rgb(92 124 250/.75)"
_ROLE = (
    "margin:0 2px 0 3px;font-size:.72em;font-weight:700;letter-spacing:.02em;"
    "color:color-mix(in oklab,#4c6ef5 65%,currentColor)"
)


def sentence_around(document: Document, trigger: Span) -> Span:
    sentences = document.sentences or [(0, len(document.text))]
    first, end = overlapping_range(sentences, trigger)
    edges = [edge for span in (trigger, *sentences[first:end]) for edge in span]
    return max(min(edges), trigger[0] - _REACH), min(max(edges), trigger[1] + _REACH)


def starred(document: Document, trigger: Span) -> str:
    """The sentence on one line with stars around the trigger, as `parse_example` reads it."""
    start, end = sentence_around(document, trigger)
    spans = pairwise((start, *trigger, end))
    parts = [document.quote(span).replace("*", "\\*") for span in spans]
    # A backslash would turn the star after it into a literal one.
    return " ".join("*".join(f"{p} " if p.endswith("\\") else p for p in parts).split())


def highlighted(document: Document, trigger: Span, arguments: Sequence[Argument] = ()) -> str:
    """The sentence as inline HTML for `st.html`. Each argument is followed by its role."""
    start, end = sentence_around(document, trigger)
    spans = [(start, end), trigger, *(argument.span for argument in arguments)]
    edges = sorted({edge for span in spans for edge in span if start <= edge <= end})
    pieces = []
    for left, right in pairwise(edges):
        piece = escape(document.text[left:right])
        if trigger[0] <= left < trigger[1]:
            piece = f'<mark style="{_TRIGGER}">{piece}</mark>'
        elif any(each.span[0] <= left < each.span[1] for each in arguments):
            piece = f'<span style="{_ARGUMENT}">{piece}</span>'
        roles = [each.role for each in arguments if each.span[1] == right]
        pieces += [piece, *(f'<small style="{_ROLE}">{escape(role)}</small>' for role in roles)]
    return f'<span dir="auto">{"".join(pieces)}</span>'


def unstarred(example: str) -> tuple[Document, Span]:
    """An example's sentence, and the trigger that its stars mark."""
    text, span = parse_example(example)
    return Document(text=text), span
