"""Lists of sentences from the documents."""

from collections.abc import Sequence
from html import escape

import streamlit as st

from htr_core.advice import Contest, Overlap, Use
from htr_core.wording import count
from ontology_editor.sentences import highlighted, sentence_around
from server import page

_LIST = "font-size:.9em;line-height:1.5;display:flex;flex-direction:column;gap:.6em"
_LINE = "padding-left:.6em;border-left:2px solid rgb(128 128 128/.25)"
_MOST_CONTESTS = 20
_REACH = 70


def show_uses(uses: Sequence[Use], total: int) -> None:
    """Some of `total` uses."""
    _show([_excerpt(use) for use in uses], total)


def show_overlap(overlap: Overlap, contested: str, wording: str) -> None:
    """Two labels and their sentences. The nouns say what they compete for and what they share."""
    label = " and ".join(f"**{page.plain(each)}**" for each in overlap.labels)
    if overlap.contested:
        share = f"{len(overlap.contested):,} of {count(overlap.total, contested)}"
        label += f" :orange-badge[compete for {share}]"
    if overlap.same_wording:
        label += f" :red-badge[share {count(len(overlap.same_wording), wording)}]"
    with st.expander(label):
        if overlap.same_wording:
            st.caption(f"Both have: {page.plain(', '.join(overlap.same_wording))}")
        lines = [_with_scores(contest) for contest in overlap.contested[:_MOST_CONTESTS]]
        _show(lines, len(overlap.contested))


def _excerpt(use: Use) -> str:
    """A line or two of the sentence, cut between words."""
    document, (first, last) = use
    whole = start, end = sentence_around(*use)
    if first - start > _REACH:
        start = document.text.find(" ", first - _REACH, first) + 1 or first
    if end - last > _REACH:
        end = max(document.text.rfind(" ", last, last + _REACH), last)
    line = highlighted(document.model_copy(update={"sentences": [(start, end)]}), use.span)
    return f"{'… ' * (start > whole[0])}{line}{'&nbsp;…' * (end < whole[1])}"


def _with_scores(contest: Contest) -> str:
    scores = " · ".join(f"{escape(label)} {score:.0%}" for label, score in contest.scores.items())
    sentence = highlighted(*contest.use, contest.arguments)
    return f'{sentence}<small style="display:block;opacity:.65">{scores}</small>'


def _show(lines: list[str], total: int) -> None:
    body = "".join(f'<div class="quote" style="{_LINE}">{line}</div>' for line in lines)
    if total > len(lines):
        body += f'<small style="opacity:.65">and {total - len(lines):,} more</small>'
    st.html(f'<div style="{_LIST}">{body}</div>')
