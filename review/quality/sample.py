"""The test sample: drawing it, what the model misses there, and how far suggestions sway people."""

from collections.abc import Iterator

import streamlit as st

from db import sample, sample_scores
from db.sample_scores import Scored, Versus
from htr_core.metrics import Score, evaluate
from htr_core.metrics.matching import items_of, pair_by_head
from htr_core.wording import count
from review.quality import drawing
from review.quality.cells import percent, share
from server import page

_CONTEXT = 60
_FEW_EVENTS = 100
_SUGGESTED_SHARE = 10


def show(current: page.Current) -> None:
    drawn = sample.describe(current.database, current.layer)
    if drawn.size:
        st.write(f"**{drawn.finished:,} of {count(drawn.size, 'document')} finished.**")
    else:
        st.write(
            "A test sample is optional. Its documents are annotated with no suggestions, and never "
            "feed a preview or the learner. That shows what the model misses, how far suggestions "
            "sway people, and how well people agree unaided. Draw it early: the ontology should "
            "not have been tuned on these documents."
        )
    _show_controls(current, drawn)
    if drawn.finished:
        with st.spinner("Scoring the model…"):
            _show_scores(sample_scores.load(current.database, current.layer))


def _show_controls(current: page.Current, drawn: sample.SampleState) -> None:
    project = current.database, current.project.id
    with st.container(horizontal=True, vertical_alignment="bottom"):
        if drawn.free:
            most = min(drawn.free, sample.MOST_AT_ONCE)
            usual = min(max(drawn.free // _SUGGESTED_SHARE, 1), 50)
            label = f"Documents, of {drawn.free:,} not begun"
            size = st.number_input(label, 1, most, usual, width=220)
            if st.button("Draw more" if drawn.size else "Draw the sample"):
                sample.draw(*project, size)
                st.rerun()
        elif not drawn.size:
            st.info("A sample is drawn among documents that nobody has begun, and there is none.")
        if drawn.size > drawn.begun:
            label = f"Put back the {drawn.size - drawn.begun:,} not begun"
            st.button(label, on_click=sample.put_back, args=project)
        if drawn.next_id:
            st.page_link(
                page.page_at("review"),
                label="Annotate the next one",
                icon=":material/arrow_forward:",
                query_params={"project": str(current.project.id), "document": str(drawn.next_id)},
            )


def _show_scores(scored: Scored) -> None:
    if scored.disputed:
        st.caption(f"Left out until adjudicated: {count(scored.disputed, 'disputed document')}.")
    if not scored.individual["blind"].people:
        st.info("The scores appear when the model has read the finished documents of the sample.")
        return
    result = evaluate(scored.settled.people, scored.settled.model)
    triggers = result.trigger.classification.head
    left, right = st.columns(2, gap="large")
    with left:
        st.subheader("The model against the sample", anchor=False)
        scores = {"All triggers": triggers, "All arguments": result.argument.classification.head}
        scores |= {f" {name}": levels.head for name, levels in result.by_type.items()}
        columns = ("In %", "People", "Model", "Precision", "Recall", "F1")
        drawing.table("The model", columns, (_score_row(*each) for each in scores.items()))
        if triggers.gold < _FEW_EVENTS:
            st.caption(f"With only {count(triggers.gold, 'event')}, these figures are rough.")
    with right:
        st.subheader("How far suggestions sway people", anchor=False)
        _show_sway(scored)
    st.subheader("What the model misses", anchor=False)
    if misses := list(_misses(scored.settled)):
        columns_ = ("Document", "In context", "People said", "The model said")
        drawing.table("Misses", columns_, misses, words=4)
        st.caption("Tuning anchors to these very events would make the sample flatter the model.")
    else:
        st.caption("Nothing so far.")


def _score_row(name: str, score: Score) -> list[str]:
    shares = share(score.right, score.predicted), share(score.right, score.gold)
    f1 = percent(score.f1, score.gold + score.predicted)
    return [name, f"{score.gold:,}", f"{score.predicted:,}", *shares, f1]


def _show_sway(scored: Scored) -> None:
    columns = []
    for versus in scored.individual.values():
        result = evaluate(versus.people, versus.model)
        scores = result.trigger.classification.head, result.argument.classification.head
        shares = (share(s.right, whole) for s in scores for whole in (s.predicted, s.gold))
        columns.append([*shares, f"{scores[0].gold:,}"])
    names = (
        "Suggested events that people have, %",
        "People's events that were suggested, %",
        "Suggested arguments that people have, %",
        "People's arguments that were suggested, %",
        "Events by people",
    )
    drawing.table("Sway", ("", "Blind", "Assisted"), zip(names, *columns, strict=True))
    st.caption(
        "Where Assisted is well above Blind, people keep suggestions that they would not have "
        "made, or overlook what was not suggested. Assisted is the last "
        f"{sample_scores.LATEST_ASSISTED} finished documents. The model changes as it learns, "
        "which also moves these figures."
    )


def _misses(versus: Versus) -> Iterator[tuple[str, str, str, str]]:
    for document, predicted in zip(versus.people, versus.model, strict=True):
        wanted, text = items_of(document), document.text
        said = {gold: found.label for found, gold in pair_by_head(items_of(predicted), wanted)}
        for item in wanted:
            if said.get(item) != item.label:
                start, end = item.span
                before, after = text[max(start - _CONTEXT, 0) : start], text[end : end + _CONTEXT]
                context = f"…{before}[{text[start:end]}]{after}…"
                yield document.id, context, item.label, said.get(item, "Nothing")
