"""The learning curve, and the search for likely mistakes in finished documents."""

import plotly.graph_objects as go
import streamlit as st

from db import activity, jobs, learning
from db.learning import CurvePoint
from htr_core.wording import count
from review.quality import drawing
from server import page

_BASES = {
    "cross-validation": "Scored on finished documents that were held out in turn. People saw "
    "suggestions there, which flatters the model.",
    "test sample": "Scored on the test sample, which was annotated with no suggestions.",
}
_LINES = (
    ("Triggers", "trigger_f1", "#3b5bdb", "circle"),
    ("Arguments", "argument_f1", "#f08c00", "diamond"),
)
_TITLE = "Looking for likely mistakes"


def show(current: page.Current) -> None:
    state = learning.state(current.database, current.project.id)
    left, right = st.columns([3, 2], gap="large")
    with left:
        st.subheader("Learning curve", anchor=False)
        _show_curve(learning.curve(current.database, current.project.id))
        wanted = st.toggle("Learn from decisions", value=not state.paused)
        if wanted == state.paused:
            learning.set_paused(current.database, current.project.id, not wanted)
            st.rerun()
    with right:
        st.subheader("Likely mistakes", anchor=False)
        _show_mistakes(current, state)


def _show_curve(points: list[CurvePoint]) -> None:
    if not points:
        st.info(
            "The curve begins once a few documents are finished, and gains a point whenever the "
            "work has grown by a fifth."
        )
        return
    bases = sorted({each.basis for each in points}, reverse=True)
    basis = bases[0]
    if len(bases) > 1:
        basis = st.radio("Scored by", bases, format_func=str.capitalize, horizontal=True)
    shown = sorted((each for each in points if each.basis == basis), key=lambda each: each.events)
    figure = go.Figure()
    for name, measure, colour, symbol in _LINES:
        for learnt in (True, False):
            attribute = measure if learnt else f"zero_shot_{measure}"
            figure.add_scatter(
                x=[each.events for each in shown],
                y=[round(100 * getattr(each, attribute), 1) for each in shown],
                name=name if learnt else f"{name}, without learning",
                mode="lines+markers",
                line={"color": colour, "dash": "solid" if learnt else "dot"},
                marker={"symbol": symbol if learnt else f"{symbol}-open", "size": 8},
            )
    figure.update_xaxes(title="Confirmed events learnt from", rangemode="tozero")
    figure.update_yaxes(title="F1, %", range=[0, 102])
    drawing.chart(figure, "The model's F1 as it learns from more events.", height=340)
    scored = count(shown[-1].scored_events, "event")
    st.caption(f"{_BASES[basis]} The last point rests on {scored}.")


def _show_mistakes(current: page.Current, state: learning.State) -> None:
    database, project_id = current.database, current.project.id
    st.write(
        "The model learns from the other finished documents, and lists where it confidently "
        "disagrees with each one. Everybody gets the doubts about their own work, as a queue in "
        "Review."
    )
    job = jobs.current(database, project_id, learning.JOB)
    if job and (job.state == "failed" or (state.check_wanted and job.active)):
        page.show_job(current, learning.JOB, _TITLE if state.check_wanted else "Learning")
    else:
        st.button("Look for them now", on_click=learning.ask_for_check, args=(database, project_id))
    waiting = activity.open_doubts(database, project_id, learning.MISTAKES)
    if waiting:
        rows = ((name, f"{number:,}") for name, number in waiting.items())
        drawing.table("Likely mistakes", ("Annotator", "Likely mistakes"), rows)
    elif state.checked_work:
        st.caption("None is waiting.")
    st.page_link(
        page.page_at("review"),
        label="Open your queue",
        icon=":material/arrow_forward:",
        query_params={"project": str(project_id), "queue": learning.MISTAKES},
    )
