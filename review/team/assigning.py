"""Choosing documents, people and an overlap, with the outcome in view."""

from collections import Counter

import streamlit as st

from db import projects
from db.people import Right
from db.team import assigning
from db.team.assigning import Plan, Pool, Request
from db.team.dealing import Overlap
from htr_core.wording import count
from server import page

_POOLS: dict[Pool, tuple[str, str]] = {
    "free": ("Unassigned", "No member has them, and nobody has finished them."),
    "test sample": ("Unassigned test sample", "Annotated blind. Overlap here measures agreement."),
    "finished": ("Finished by someone", "For a second opinion, or to score people against gold."),
}


def show_assigning(current: page.Current) -> None:
    members = [
        each for each in projects.annotators(current.database, current.project.id) if each.right
    ]
    names = {each.layer.id: each.name for each in members}
    annotators = [each.layer.id for each in members if each.right == Right.ANNOTATE]
    choices, outcome = st.columns([3, 2], gap="large")
    with choices:
        request = _ask(current, names, annotators if len(annotators) > 1 else list(names))
    plan = assigning.plan(current.database, current.project.id, request)
    with outcome, st.container(border=True):
        if not request.layer_ids:
            st.write("Choose who is to annotate.")
        elif not plan:
            st.write("There are no such documents left for these people.")
        else:
            _show_plan(plan, {each: names[each] for each in request.layer_ids})
            st.button(
                f"Assign {count(len(plan), 'document')}",
                type="primary",
                on_click=_assign,
                args=(current, request, plan),
            )
        if not assigning.in_use(current.database, current.project.id):
            st.caption(
                "Nothing is assigned yet, so every member may open every document. From the first "
                "assignment on, each has only those assigned to them and those they have begun."
            )


def _ask(current: page.Current, names: dict[int, str], usual: list[int]) -> Request:
    sizes = assigning.pool_sizes(current.database, current.project.id)
    people = st.multiselect("Who annotates", names, usual, format_func=names.__getitem__)
    pool = st.radio(
        "Which documents",
        _POOLS,
        format_func=lambda each: _POOLS[each][0],
        captions=[f"{count(sizes[each], 'document')}. {_POOLS[each][1]}" for each in _POOLS],
    )
    first, second, third = st.columns(3)
    most = first.number_input("How many", min_value=1, value=None, placeholder="All")
    alone = len(people) < 2
    percent = second.number_input(
        "Overlap, in %",
        0,
        100,
        20,
        step=5,
        disabled=alone,
        help="The share of these documents that several people annotate, each by themselves.",
    )
    each = third.number_input(
        "People per shared document", 2, max(len(people), 2), disabled=len(people) < 3
    )
    return Request(pool, most or sizes[pool], people, Overlap(percent, each))


def _show_plan(plan: Plan, names: dict[int, str]) -> None:
    shared = [layers for layers in plan.values() if len(layers) > 1]
    totals = Counter(each for layers in plan.values() for each in layers)
    in_common = Counter(each for layers in shared for each in layers)
    st.markdown(f"**{count(len(plan), 'document')}**, of which {len(shared):,} overlap")
    st.markdown(
        page.bullets(
            [
                f"{name}: {count(totals[each], 'document')}, {in_common[each]:,} shared"
                for each, name in names.items()
            ]
        )
    )


def _assign(current: page.Current, request: Request, plan: Plan) -> None:
    assigning.assign(current.database, current.project.id, request, plan)
    st.toast(f"Assigned {count(len(plan), 'document')}.")
