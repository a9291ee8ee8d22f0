"""The plot itself. Each marker carries its row of the cloud, which a selection hands back."""

import textwrap
from dataclasses import dataclass
from typing import Any

import plotly.graph_objects as go

from htr_core import Ontology
from htr_core.encoding.shards import Array
from htr_core.encoding.words import WordTable
from ontology_editor.map.labels import choose_labels
from ontology_editor.map.points import STATES, Kind, Point
from server.charts import as_text

_GREY = "#8b93a1"
_STATE_COLOURS = {"Unreviewed": "#4c6ef5", "Confirmed": "#2f9e44", "Rejected": "#e03131"}
_HOVER_REACH = 140
_HOVER_WIDTH = 60
_MARGIN = 0.05
_LOOKS: dict[Kind, dict[str, Any]] = {
    "Words of no type": {"size": 6, "opacity": 0.55},
    "Anchors": {"size": 7, "opacity": 0.8, "symbol": "diamond-open"},
    "Triggers": {"size": 8, "opacity": 0.85},
    "Types": {"size": 14, "symbol": "diamond", "line": {"width": 1.5, "color": "white"}},
}


@dataclass(frozen=True)
class Plot:
    table: WordTable
    ontology: Ontology
    points: list[Point]
    places: Array
    by_state: bool

    def figure(self, rows: list[int], extent: Array) -> go.Figure:
        """The axes span `extent`, so that neither a filter nor an edit shifts the picture."""
        figure = go.Figure()
        for kind in _LOOKS:
            its = [row for row in rows if self.points[row].kind == kind]
            if kind == "Triggers" and self.by_state:
                for state in STATES:
                    in_state = [row for row in its if self.points[row].state == state]
                    figure.add_trace(self._trace(state, kind, in_state))
            else:
                figure.add_trace(self._trace(kind, kind, its))
        low, high = extent.min(0), extent.max(0)
        room = _MARGIN * (high - low)
        return figure.update_layout(
            xaxis={"visible": False, "range": [low[0] - room[0], high[0] + room[0]]},
            yaxis={"visible": False, "range": [low[1] - room[1], high[1] + room[1]]},
            annotations=self._labels(rows, high - low),
            dragmode="lasso",
            showlegend=True,
            margin={"l": 0, "r": 0, "t": 28, "b": 0},
            legend={"orientation": "h", "y": 1, "yanchor": "bottom", "itemclick": False},
            legend_itemdoubleclick=False,
            hoverlabel={"align": "left"},
        )

    def _trace(self, name: str, kind: Kind, rows: list[int]) -> go.Scattergl:
        points = [self.points[row] for row in rows]
        marker = _LOOKS[kind] | {"color": [self._colour(point) for point in points]}
        if kind == "Triggers":
            marker["symbol"] = ["x" if each.state == "Rejected" else "circle" for each in points]
        return go.Scattergl(
            name=name,
            x=self.places[rows, 0].tolist(),
            y=self.places[rows, 1].tolist(),
            customdata=rows,
            mode="markers",
            marker=marker,
            unselected={"marker": {"opacity": 0.25}},
            hovertext=[self._hover(point) for point in points],
            hoverinfo="text",
        )

    def _labels(self, rows: list[int], size: Array) -> list[dict[str, Any]]:
        places = self.places[rows]
        return [
            {
                "x": places.item(label.row, 0),
                "y": places.item(label.row, 1),
                "text": ("<b>{}</b>" if label.is_type else "<i>{}</i>").format(as_text(label.text)),
                "showarrow": False,
                "yshift": 15 if label.is_type else 10,
                "font": {"size": 13 if label.is_type else 12},
            }
            for label in choose_labels([self.points[row] for row in rows], places, size)
        ]

    def _colour(self, point: Point) -> str:
        if self.by_state or point.type is None:
            return _STATE_COLOURS.get(point.state or "", _GREY)
        # Steps of the golden angle keep neighbours in the list far apart.
        return f"hsl({round(230 + 137.5 * point.type) % 360},65%,{(54, 42, 47)[point.type % 3]}%)"

    def _hover(self, point: Point) -> str:
        name = "No type" if point.type is None else self.ontology.event_types[point.type].name
        title = f"<b>{as_text(name)}</b>"
        if point.word is None:
            return f"{title}<br>Anchor: {as_text(point.text)}" if point.kind == "Anchors" else title
        state = f" · {point.state.lower()}" if point.state else ""
        return f"{title}{state}<br>{self._sentence(point.word)}"

    def _sentence(self, word: int) -> str:
        text, (start, end) = self.table.texts[self.table.passage[word]], self.table.span[word]
        before, after = text[:start], text[end:]
        if len(before) > _HOVER_REACH:
            before = f"…{before[-_HOVER_REACH:]}"
        if len(after) > _HOVER_REACH:
            after = f"{after[:_HOVER_REACH]}…"
        parts = [as_text(part) for part in (before, text[start:end][:_HOVER_REACH], after)]
        sentence = "{}<b>{}</b>{}".format(*parts)
        return "<br>".join(
            textwrap.wrap(sentence, _HOVER_WIDTH, break_long_words=False, break_on_hyphens=False)
        )
