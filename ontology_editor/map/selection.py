"""The lassoed points: their sentences, and making a type of them or adding them to one."""

from collections import defaultdict

import numpy as np
import streamlit as st

from htr_core import Analysis, Ontology
from htr_core.advice import Use
from htr_core.advice.new_types import unused_name
from htr_core.advice.uses import most_typical, use_of
from htr_core.advice.vocabulary import dictionary_form
from htr_core.ontology import InvalidOntologyError
from htr_core.ontology.fields import MAX_NAME
from htr_core.wording import count
from ontology_editor import changes, drafts
from ontology_editor.advice.quoting import show_uses
from ontology_editor.map.points import Point
from server import page

_MOST_WORDS = 10
_MOST_SENTENCES = 100

Chosen = dict[str, Use | None]
"""Anchors to be, each with its most typical selected use."""


@st.fragment
def render_selection(
    current: page.Current, analysis: Analysis, ontology: Ontology, points: list[Point]
) -> None:
    words = [point.word for point in points if point.word is not None]
    offered = _offer(analysis, points)
    if not offered:
        st.info(
            "**Draw around some points** to read their sentences, and to make a new type of them "
            "or add them to one. Grey points are frequent event words that no type covers."
        )
        return
    st.subheader(f"{count(len(points), 'point')} selected", anchor=False)
    if words:
        with st.container(height=200, border=False):
            shown = [use_of(analysis.corpus, word) for word in words[:_MOST_SENTENCES]]
            show_uses(shown, len(words))
    kept = st.pills(
        "Words to use as anchors",
        offered,
        default=[*offered],
        selection_mode="multi",
        format_func=page.plain,
        wrap=True,
    )
    chosen = {anchor: offered[anchor] for anchor in kept}
    new, existing = st.tabs(["New type", "Add to a type"])
    with new:
        _make_type(current, unused_name(ontology, next(iter(offered))), chosen)
    with existing:
        _add_to_type(current, ontology, chosen)


def _offer(analysis: Analysis, points: list[Point]) -> Chosen:
    """The commonest selected words, then any selected anchors."""
    table = analysis.corpus.words
    families: defaultdict[int, list[int]] = defaultdict(list)
    for point in points:
        if point.word is not None:
            families[table.stem[point.word]].append(point.word)
    offered: Chosen = {}
    for words in sorted(families.values(), key=len, reverse=True)[:_MOST_WORDS]:
        typical = words[most_typical(table.meanings(np.array(words)).numpy())[0]]
        offered[dictionary_form(table, typical)] = use_of(analysis.corpus, typical)
    for point in points:
        if point.kind == "Anchors" and len(offered) < _MOST_WORDS:
            offered.setdefault(point.text, None)
    return offered


def _make_type(current: page.Current, suggested: str, chosen: Chosen) -> None:
    def make(ontology: Ontology) -> None:
        _teach(ontology, changes.add_type(ontology, name), chosen)

    with st.form("new-type", border=False):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            name = st.text_input("Name", suggested, max_chars=MAX_NAME)
            asked = st.form_submit_button("Make the type", type="primary", disabled=not chosen)
        if asked:
            try:
                drafts.apply(current, make)
            except InvalidOntologyError as error:
                st.error(page.plain(error.problems[0].message))
            else:
                _done(f"Added the type {page.plain(name)} to the draft.")


def _add_to_type(current: page.Current, ontology: Ontology, chosen: Chosen) -> None:
    names = {each.id: each.name for each in ontology.event_types}
    with st.container(horizontal=True, vertical_alignment="bottom"):
        type_id = st.selectbox("Existing type", names, index=None, format_func=names.__getitem__)
        if st.button("Add to it", type="primary", disabled=not (chosen and type_id)) and type_id:
            drafts.apply(current, _teach, type_id, chosen)
            _done(f"Added {count(len(chosen), 'anchor')} to {page.plain(names[type_id])}.")


def _teach(ontology: Ontology, type_id: str, chosen: Chosen) -> None:
    """The examples tie each anchor to the sense that was selected."""
    changes.add_anchors(ontology, type_id, [*chosen])
    changes.mark(ontology, type_id, [use for use in chosen.values() if use], right=True)


def _done(message: str) -> None:
    st.session_state["map-news"] = message
    st.rerun()
