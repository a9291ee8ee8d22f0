"""How far each person has come."""

import streamlit as st

from db.people import ROLES
from db.team import assigning, progress
from htr_core.wording import count
from server import page

_WIDTHS = (3, 4, 2, 2, 2, 3)


def show_progress(current: page.Current) -> None:
    headings = ("Person", "Finished", "In progress", "Sent back", "Not begun", "")
    for column, heading in zip(st.columns(_WIDTHS), headings, strict=True):
        column.caption(heading)
    team = progress.of_project(current.database, current.project.id)
    for each in team:
        _show_person(current, each)
    if len(team) == 1:
        st.info("You are the only member so far. Add others under **Members**.")
    free = assigning.pool_sizes(current.database, current.project.id)["free"]
    st.caption(f"Assigned to nobody and not begun: {count(free, 'document')}.")


def _show_person(current: page.Current, done: progress.Progress) -> None:
    person = done.annotator
    name, bar, *figures, action = st.columns(_WIDTHS, vertical_alignment="center")
    role = ROLES[person.right] if person.right else "not a member"
    name.markdown(f"{page.plain(person.name)} :gray[{role}]")
    bar.progress(done.finished / (done.total or 1), f"{done.finished:,} of {done.total:,}")
    numbers = (done.in_progress, done.sent_back, done.not_begun)
    for column, number in zip(figures, numbers, strict=True):
        column.markdown(f"{number:,}")
    if done.not_begun:
        action.button(
            f"Take back {done.not_begun:,}",
            key=f"take-back-{person.layer.id}",
            help="Frees the documents that they have not begun.",
            on_click=assigning.take_back,
            args=(current.database, person.layer),
        )
