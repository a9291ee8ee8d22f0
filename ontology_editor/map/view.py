"""The map with its filters, and the decision to lay it out."""

import streamlit as st

from db import jobs
from htr_core import Analysis, Ontology
from htr_core.segmentation import stem_of
from htr_core.wording import count
from ontology_editor import drafts, threshold
from ontology_editor.advice.judgements import judgements
from ontology_editor.map import fitting, layout
from ontology_editor.map.figure import Plot
from ontology_editor.map.points import KINDS, STATES, Cloud, Point, gather
from ontology_editor.map.selection import render_selection
from server import page
from server.analyses import Analysed

_GROWTH_BEFORE_REFIT = 2
_HEIGHT = 500
_TOOLS = {
    "scrollZoom": True,
    "displayModeBar": True,
    "displaylogo": False,
    "modeBarButtons": [["lasso2d", "select2d", "pan2d", "resetScale2d"]],
}


def render_map(current: page.Current, analysed: Analysed) -> None:
    analysis, ontology = analysed.analysis, drafts.read(current)
    with st.spinner("Finding the triggers"):
        cloud = gather(analysis, ontology, threshold.read(current), judgements(current, analysed))
    if (words := len({*cloud.keys[cloud.is_word]})) < fitting.FEWEST_POINTS:
        st.info(
            f"There are too few points for a map. The documents give {count(words, 'event word')}, "
            f"and a map needs {fitting.FEWEST_POINTS}."
        )
        page.link("documents", "Add more documents")
        return
    fitted = _layout(current, analysis, cloud)
    with st.container():  # so that the plot keeps its place as the bar comes and goes
        page.show_job(current, fitting.KIND, "Map")
    if not fitted:
        st.caption("The map appears here when it is ready. You can use the other pages meanwhile.")
        return
    if news := st.session_state.pop("map-news", None):
        st.toast(news)

    by_state, rows = _filter(current, ontology, cloud.points)
    places = fitted.place(cloud.keys, cloud.vectors)
    plot = Plot(analysis.corpus.words, ontology, cloud.points, places, by_state)
    plotted, side = st.columns([2.3, 1], gap="medium")
    with plotted:
        selection = st.plotly_chart(
            plot.figure(rows, fitted.places),
            key="map",
            on_select="rerun",
            height=_HEIGHT,
            config=_TOOLS,
            alt="Triggers, anchors and types. Points that mean much the same lie close together.",
        ).selection
        _footer(current, analysis, cloud, fitted, len(rows))
    with side:
        selected = sorted({point["customdata"] for point in selection["points"]})
        render_selection(current, analysis, ontology, [cloud.points[row] for row in selected])


def _layout(current: page.Current, analysis: Analysis, cloud: Cloud) -> layout.Layout | None:
    """The project's layout. A new one is asked for if there is none, or the corpus outgrew it."""
    # The job first: if it ends between these two reads, its layout is seen.
    job = jobs.current(current.database, current.project.id, fitting.KIND)
    fitted = layout.load(layout.path_of(current.workspace.folder, current.project.id))
    if fitted and fitted.space != analysis.reader.model.space:
        fitted = None
    serves = fitted and len(analysis.corpus.words) < _GROWTH_BEFORE_REFIT * fitted.corpus_words
    if not serves and (job is None or job.state == "done"):
        fitting.request(current, cloud.to_fit(analysis))
    return fitted


def _filter(
    current: page.Current, ontology: Ontology, points: list[Point]
) -> tuple[bool, list[int]]:
    """Whether to colour by review state, and the rows to show."""
    names = {each.id: each.name for each in ontology.event_types}
    colour, kind, of_type, in_state, search = st.columns([1.5, 2, 2.4, 2, 1.5])
    colours = colour.segmented_control(
        "Colour by", ["Type", "Review"], default="Type", required=True, width="stretch"
    )
    kinds = kind.multiselect("Show", KINDS, placeholder="Everything")
    type_ids = of_type.multiselect(
        "Types",
        names,
        format_func=names.__getitem__,
        placeholder="All types",
        key=f"map-types-{current.project.id}",
    )
    states = in_state.multiselect("Review state", STATES, placeholder="Any state")
    sought = search.text_input("Word", placeholder="Any word", max_chars=100).strip().lower()
    types = {place for place, each in enumerate(names) if each in type_ids}

    def passes(point: Point) -> bool:
        return (
            (not kinds or point.kind in kinds)
            and (not types or point.type in types)
            and (not states or point.word is None or point.state in states)
            and (sought in point.text.lower() or stem_of(sought) == stem_of(point.text))
        )

    return colours == "Review", [row for row, point in enumerate(points) if passes(point)]


def _footer(
    current: page.Current, analysis: Analysis, cloud: Cloud, fitted: layout.Layout, shown: int
) -> None:
    new = int((cloud.is_word & ~fitted.knows(cloud.keys)).sum())
    note = f" Since the last layout, {new:,} joined their neighbours." if new else ""
    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption(f"Showing {shown:,} of {count(len(cloud.points), 'point')}.{note}")
        st.button(
            "Lay out again",
            type="tertiary",
            on_click=lambda: fitting.request(current, cloud.to_fit(analysis)),
        )
