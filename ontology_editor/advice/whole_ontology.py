"""Advice on the ontology as a whole: types that it lacks, and types that overlap."""

import streamlit as st

from htr_core import Ontology, advice
from ontology_editor import changes, drafts
from ontology_editor.advice.memo import Adviser
from ontology_editor.advice.quoting import show_overlap, show_uses
from server import page
from server.analyses import Analysed
from server.wording import count

_MOST_OVERLAPS = 20


def render_ontology_advice(current: page.Current, analysed: Analysed, ontology: Ontology) -> None:
    adviser = Adviser(current, analysed, ontology)
    st.markdown("#### Types to add", anchors=False)
    proposals = adviser.ask(advice.propose_types)
    if proposals:
        st.caption("Frequent event words that no type covers, grouped by meaning.")
    else:
        st.caption("Your types cover every event word that is frequent in your documents.")
    with st.container(gap="xsmall", key="proposed-types"):
        for each in proposals:
            uses = f":blue-badge[{count(each.occurrences, 'use')}]"
            words = page.plain(", ".join(each.anchors))
            with st.container(horizontal=True, gap="xsmall", wrap=False):
                with st.expander(f"**{page.plain(each.name)}** {uses} :gray[{words}]"):
                    show_uses(each.uses, each.occurrences)
                st.button(
                    "Add type",
                    key=f"add-type-{each.name}",
                    on_click=drafts.apply,
                    args=(current, changes.add_type, each.name),
                    kwargs={"anchors": each.anchors},
                )

    st.markdown("#### Types that overlap", anchors=False)
    overlaps = adviser.ask(advice.overlapping_types)
    if overlaps:
        st.caption("Give each anchors or counter-examples that set it apart, or merge them.")
    else:
        st.caption("None: no two types share an anchor or often come close on a hit.")
    with st.container(gap="xsmall", key="overlapping-types"):
        for overlap in overlaps[:_MOST_OVERLAPS]:
            show_overlap(overlap, "hit", "anchor")
