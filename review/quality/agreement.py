"""Agreement between annotators, and each annotator against gold."""

import streamlit as st

from db import agreement, assignments
from db.agreement import Mode, Pooled
from htr_core.metrics import Agreement
from review.quality import cells, drawing
from server import page

_BASIS = "Before adjudication, with F1 in %. Over all pairs, a document counts once for each."
_MEANINGS: dict[Mode, str] = {
    "blind": "Blind work is on the test sample, where nobody sees a suggestion.",
    "assisted": "Assisted work is everything outside the test sample. Two people who accept one "
    "suggestion agree cheaply, so report blind agreement if you can.",
}


def show_between(current: page.Current) -> None:
    revealed = assignments.revealed_to(current.layer)
    with st.spinner("Comparing the annotators' work…"):
        found = agreement.of_project(current.database, current.project.id, revealed)
    if found.modes:
        _show_modes(found.modes)
    else:
        st.info("Agreement needs two people who have finished the same document.")
        page.link("team", "Assign documents with an overlap")


@st.fragment
def _show_modes(modes: dict[Mode, Pooled]) -> None:
    by_title: dict[str, tuple[tuple[str, str], Agreement]] = {}
    for mode, pooled in modes.items():
        if len(pooled.pairs) > 1:
            everyone = f"{mode.capitalize()}: all pairs"
            by_title[everyone] = ("One annotator", "The other"), pooled.overall
        for pair in pooled.pairs:
            title = f"{mode.capitalize()}: {' and '.join(pair.annotators)}"
            by_title[title] = pair.annotators, pair.agreement
    rows = (
        (title, f"{each.documents:,}", *cells.agreement_cells(each))
        for title, (_, each) in by_title.items()
    )
    drawing.table("Agreement by pair", ("Work", "Documents", *cells.AGREEMENT_COLUMNS), rows)
    st.caption(
        " ".join(
            [
                _BASIS,
                *(_MEANINGS[m] for m in modes),
            ]
        )
    )
    names, chosen = by_title[st.selectbox("In detail", by_title, width=420)]
    measures = ((name, *row) for name, row in cells.measure_rows(chosen).items())
    drawing.table("Step by step", ("Compared", *cells.MEASURE_COLUMNS), measures)
    st.subheader("By type", anchor=False)
    types = ((name, *cells.agreement_cells(each)) for name, each in chosen.by_type.items())
    drawing.table("Agreement by type", ("Type", *cells.AGREEMENT_COLUMNS), types)
    drawing.confusion_table(chosen.confusions, *names)


def show_against_gold(current: page.Current) -> None:
    revealed = assignments.revealed_to(current.layer)
    with st.spinner("Comparing the annotators' work with gold…"):
        scores = agreement.against_gold(current.database, current.project.id, revealed)
    if scores:
        _show_scores({f"{name}, {mode}": each for (name, mode), each in scores.items()})
    else:
        st.info("There is no gold yet: no document is adjudicated, or agreed on by two people.")
    page.link("adjudication", "Adjudicate differences")


@st.fragment
def _show_scores(scores: dict[str, Agreement]) -> None:
    rows = (
        (title, f"{each.documents:,}", *cells.score_cells(each)) for title, each in scores.items()
    )
    drawing.table("Against gold", ("Annotator", "Documents", *cells.SCORE_COLUMNS), rows)
    st.caption(
        "In %, on documents that are adjudicated or that their annotators agree on. Disputed "
        "documents are left out, so scores are too high until those are adjudicated."
    )
    chosen = scores[st.selectbox("In detail", scores, width=420)]
    types = ((name, *cells.score_cells(each)) for name, each in chosen.by_type.items())
    drawing.table("Against gold by type", ("Type", *cells.SCORE_COLUMNS), types)
    drawing.confusion_table(chosen.confusions, "Annotator", "Gold")
