"""The three panes: types, the chosen type's definition, and what it finds."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from db import jobs, ontologies
from htr_core import EventType
from ontology_editor import hits, toolbar, type_tree
from ontology_editor.desk import Desk
from ontology_editor.editor import Opened, show_editor
from ontology_editor.preview import Preview, Setting
from ontology_editor.saving import guard_edits
from ontology_editor.trial import show_trial
from server import page
from server.analyses import Analysed

_RESULTS = ["Hits", "Try a sentence", "Overlaps and gaps"]


@st.fragment
def show_workbench(desk: Desk, analysed: Analysed | None, is_loading: bool) -> None:
    """Drawn in order of cost, so that nothing slow holds up the hits."""
    guard_edits()
    desk.refresh()
    published = ontologies.latest(desk.current.database, desk.current.project.id)
    event_type = _chosen_type(desk)
    toolbar.show_toolbar(desk, published)
    with st.container(key="panes"):
        left, middle, right = st.columns([2, 4.6, 5], gap="medium")
    with left, st.container(key="types", gap="xsmall"):
        query = type_tree.show_search()
        tree = st.container(key="tree")
        if event_type:
            type_tree.show_adder(desk)
        toolbar.show_threshold(desk)
    with middle, st.container(key="editor", gap="xsmall"):
        opened = show_editor(desk, event_type) if event_type else _invite_first_type(desk)
    with right, st.container(key="results"):
        found, trial, gaps = st.tabs(_RESULTS, key="results-tab", on_change="rerun")

    counts = None
    if analysed and event_type:
        in_use = Setting(published.ontology, published.threshold)
        baseline = in_use if desk.since_published else desk.before
        preview = Preview(analysed.analysis, event_type.id, baseline, desk.now)
        counts = preview.new_hits.counts()
        if found.open:
            with found:
                hits.show_hits(desk, analysed, event_type, preview)
                hits.show_accuracy(desk, analysed, event_type, preview, opened.roles)
    elif analysed:
        found.caption("What a type finds in your documents will show here as you type.")
    with tree:
        type_tree.show_tree(desk, query, published.ontology, counts)
    if trial.open:
        with trial:
            show_trial(desk, analysed)

    asked = [gaps if gaps.open else None, opened.anchor_advice, opened.description_advice]
    if not analysed:
        for place in filter(None, [found if found.open else None, *asked]):
            with place:
                _explain_wait(desk.current, is_loading)
    elif any(asked):
        _show_advice(desk, analysed, event_type, opened, gaps if gaps.open else None)


def _chosen_type(desk: Desk) -> EventType | None:
    types = {each.id: each for each in desk.now.ontology.event_types}
    if desk.type_id not in types:
        desk.type_id = next(iter(types), None)
        desk.show("all")
    if desk.type_id and st.query_params.get("type") != desk.type_id:
        st.query_params["type"] = desk.type_id
    return types.get(desk.type_id or "")


def _invite_first_type(desk: Desk) -> Opened:
    st.subheader("Add your first event type", anchor=False)
    st.write(
        "Name it, such as *Attack*, then type a few words that signal it and watch what they "
        "find. *Conflict:Attack* puts it in a group. Or import a file."
    )
    type_tree.show_adder(desk)
    return Opened()


def _explain_wait(current: page.Current, is_loading: bool) -> None:
    job = jobs.current(current.database, current.project.id, jobs.PRE_ANNOTATION)
    is_reading = job and job.active
    if is_loading or is_reading:
        doing = "The model is reading your documents" if is_reading else "Loading the model"
        st.caption(f"{doing}. You can edit meanwhile.")
        st.skeleton(height=160)
    else:
        st.info("This will show once the model has read some of the project's documents.")
        page.link("documents", "Go to the documents")


def _show_advice(
    desk: Desk,
    analysed: Analysed,
    event_type: EventType | None,
    opened: Opened,
    gaps: DeltaGenerator | None,
) -> None:
    from ontology_editor import advice  # It imports torch, which would slow the server's start.

    arguments = desk.current, analysed, desk.now.ontology
    if event_type and opened.anchor_advice:
        with opened.anchor_advice:
            advice.render_anchor_advice(*arguments, event_type)
    if event_type and opened.description_advice:
        with opened.description_advice:
            advice.render_description_advice(*arguments, event_type)
    if gaps:
        with gaps:
            advice.render_ontology_advice(*arguments)
