"""Tables and charts. Every cell and label is shown as the text that it is."""

from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

import plotly.graph_objects as go
import streamlit as st

from htr_core.metrics.figures import Confusion

_STYLE = Path(__file__).with_name("quality.css")
_MOST_ROWS = 500


def add_style() -> None:
    st.html(_STYLE)


def table(
    title: str, columns: Sequence[str], rows: Iterable[Sequence[str]], words: int = 1
) -> None:
    """The first `words` columns hold words, and the others figures."""

    def line(tag: str, cells: Sequence[str]) -> str:
        marked = (
            f'<{tag} class="{"words" if at < words else "figure"}">{escape(cell)}</{tag}>'
            for at, cell in enumerate(cells)
        )
        return f"<tr>{''.join(marked)}</tr>"

    rows = list(rows)
    body = "".join(line("td", row) for row in rows[:_MOST_ROWS])
    st.html(
        f'<div class="quality-table" tabindex="0"><table aria-label="{escape(title)}">'
        f"<thead>{line('th', columns)}</thead><tbody>{body}</tbody></table></div>"
    )
    if len(rows) > _MOST_ROWS:
        st.caption(f"The first {_MOST_ROWS} of {len(rows):,}.")


def confusion_table(confusions: Sequence[Confusion], first: str, second: str) -> None:
    st.subheader("Confusions", anchor=False)
    if not confusions:
        st.caption("None: the same words always have the same type or role.")
        return
    rows = (
        (
            f"Role in {each.type}" if each.type else "Type",
            each.first,
            each.second,
            f"{each.count:,}",
        )
        for each in confusions
    )
    table("Confusions", ("What", first, second, "Times"), rows, words=3)


def chart(figure: go.Figure, description: str, height: int = 300) -> None:
    figure.update_layout(
        margin={"l": 0, "r": 0, "t": 10, "b": 0},
        legend={"orientation": "h", "y": 1, "yanchor": "bottom", "x": 0, "traceorder": "normal"},
        dragmode=False,
    )
    st.plotly_chart(figure, height=height, config={"displayModeBar": False}, alt=description)
