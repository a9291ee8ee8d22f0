"""How far the work has come, and how fast it goes."""

from collections import Counter
from datetime import timedelta
from itertools import accumulate, cycle

import plotly.graph_objects as go
import streamlit as st

from db import activity, projects
from db.activity import Activity, Day
from review.quality import drawing
from review.quality.cells import MISSING
from server import page
from server.charts import as_text

_SHORTEST_TIMED_SECONDS = 60
_MOST_DAILY_TICKS = 8
_SYMBOLS = ("circle", "square-open", "x", "diamond-open", "triangle-up", "star-open")


def show(current: page.Current) -> None:
    work = activity.of_project(current.database, current.project.id)
    busy = {*work.assigned, *work.begun, *(layer_id for layer_id, _, _ in work.finished)}
    everyone = projects.annotators(current.database, current.project.id)
    names = {each.layer.id: each.name for each in everyone if each.layer.id in busy}
    if not names:
        st.info("Nobody has begun a document yet. Progress and speed appear here as you work.")
        page.link("review", "Review documents")
        return
    events = "Events, of all annotators" if len(names) > 1 else "Confirmed events"
    figures = {
        "Documents finished": f"{work.finished_documents:,} of {work.documents:,}",
        events: f"{sum(work.events.values()):,}",
        "Time worked": _duration(work.days),
        "Decisions an hour": _speed(work.days),
    }
    for column, (label, value) in zip(st.columns(len(figures)), figures.items(), strict=True):
        column.metric(label, value, border=True)
    left, right = st.columns(2, gap="large")
    with left:
        st.subheader("Finished documents", anchor=False)
        _plot_progress(work, names)
    with right:
        st.subheader("Decisions an hour", anchor=False)
        _plot_speed(work, names)
    if len(names) > 1:
        _list_annotators(work, names)
    st.caption(
        "A decision is the first verdict on one event, and bulk actions are left out. A gap of "
        f"more than {activity.LONGEST_PAUSE.seconds // 60} minutes is a break. Days are in UTC."
    )


def _plot_progress(work: Activity, names: dict[int, str]) -> None:
    if not work.finished:
        st.caption("No document is finished yet.")
        return
    figure = go.Figure()
    for layer_id, name in names.items():
        counts = {day: number for id_, day, number in work.finished if id_ == layer_id}
        days = [min(counts) - timedelta(days=1), *counts] if counts else []
        totals = list(accumulate(counts.values(), initial=0))
        figure.add_scatter(x=days, y=totals, name=as_text(name), mode="lines+markers")
    _by_day(figure, (work.finished[-1][1] - work.finished[0][1]).days)
    drawing.chart(figure, "How many documents each annotator had finished by each day.")


def _plot_speed(work: Activity, names: dict[int, str]) -> None:
    timed = [each for each in work.days if each.seconds >= _SHORTEST_TIMED_SECONDS]
    if not timed:
        st.caption("Speed appears after a minute of work in Review.")
        return
    figure = go.Figure()
    for layer_id, name in names.items():
        own = [each for each in timed if each.layer_id == layer_id]
        speeds = [round(3600 * each.decisions / each.seconds) for each in own]
        days = [each.day for each in own]
        figure.add_scatter(x=days, y=speeds, name=as_text(name), mode="lines+markers")
    _by_day(figure, (timed[-1].day - timed[0].day).days)
    drawing.chart(figure, "Each annotator's decisions an hour, by day.")


def _by_day(figure: go.Figure, days: int) -> None:
    figure.update_xaxes(tickformat="%e %b", dtick="D1" if days < _MOST_DAILY_TICKS else None)
    figure.update_yaxes(rangemode="tozero")
    for trace, symbol in zip(figure.data, cycle(_SYMBOLS)):
        trace.marker = {"symbol": symbol, "size": 9}


def _list_annotators(work: Activity, names: dict[int, str]) -> None:
    finished: Counter[int] = Counter()
    for layer_id, _, number in work.finished:
        finished[layer_id] += number
    rows = []
    for layer_id, name in names.items():
        days = [each for each in work.days if each.layer_id == layer_id]
        counts = (
            each.get(layer_id, 0) for each in (work.assigned, work.begun, finished, work.events)
        )
        rows.append([name, *(f"{each:,}" for each in counts), _duration(days), _speed(days)])
    columns = ("Assigned", "In progress", "Finished", "Events", "Time", "Decisions an hour")
    drawing.table("Annotators", ("Annotator", *columns), rows)


def _duration(days: list[Day]) -> str:
    hours, minutes = divmod(sum(each.seconds for each in days) // 60, 60)
    return f"{hours:,} h {minutes} min" if hours else f"{minutes} min"


def _speed(days: list[Day]) -> str:
    seconds = sum(each.seconds for each in days)
    if seconds < _SHORTEST_TIMED_SECONDS:
        return MISSING
    return f"{3600 * sum(each.decisions for each in days) / seconds:,.0f}"
