"""What became of the model's suggestions, by type, and which labels it confuses."""

from collections import Counter

import plotly.graph_objects as go
import streamlit as st

from db import acceptance, projects
from db.acceptance import OUTCOMES, Acceptance, Outcome
from review.quality import drawing
from review.quality.cells import share
from server import page
from server.charts import as_text

_MOST_BARS = 12
_COLOURS = ("#3b5bdb", "#91a7ff", "#f2c14e", "#f08c00", "#868e96")


def show(current: page.Current) -> None:
    everyone = projects.annotators(current.database, current.project.id)
    names = {each.layer.id: each.name for each in everyone}
    chosen = None
    if len(names) > 1:
        chosen = st.selectbox(
            "Annotator", names, None, names.__getitem__, placeholder="Everyone", width=280
        )
    found = acceptance.of_layers(
        current.database, current.project.id, [chosen] if chosen else names
    )
    if not found.outcomes and not found.added:
        st.info("No suggestion has been accepted or rejected yet.")
        page.link("review", "Review documents")
        return
    totals = Counter({name: each.total() for name, each in found.outcomes.items()})
    suggested = [name for name, _ in totals.most_common()]
    types = suggested + [name for name, _ in found.added.most_common() if name not in totals]
    st.subheader("Acceptance by type", anchor=False)
    _plot(found, suggested[:_MOST_BARS])
    rows = [_row("All types", sum(found.outcomes.values(), Counter()), found.added.total())]
    rows += [_row(name, found.outcomes.get(name, Counter()), found.added[name]) for name in types]
    columns = ("Type", "Suggestions", *(f"{each}, %" for each in OUTCOMES), "Added by hand")
    drawing.table("Acceptance by type", columns, rows)
    st.caption(
        "A type that is often rejected or added by hand needs better anchors on the Ontology page. "
        "People add only what they notice, so the test sample measures misses more fairly."
    )
    drawing.confusion_table(found.confusions, "Suggested", "Changed to")


def _row(name: str, outcomes: Counter[Outcome], added: int) -> list[str]:
    shares = (share(outcomes[each], outcomes.total()) for each in OUTCOMES)
    return [name, f"{outcomes.total():,}", *shares, f"{added:,}"]


def _plot(found: Acceptance, types: list[str]) -> None:
    figure, labels = go.Figure(), [as_text(name) for name in types]
    for outcome, colour in zip(OUTCOMES, _COLOURS, strict=True):
        counts = [found.outcomes[name][outcome] for name in types]
        figure.add_bar(y=labels, x=counts, name=outcome, orientation="h", marker_color=colour)
    figure.update_layout(barmode="stack", xaxis_title="Suggestions")
    figure.update_yaxes(type="category", autorange="reversed")
    description = "What became of the suggestions of the commonest types."
    drawing.chart(figure, description, height=130 + 20 * len(types))
