"""The preview and the button of a change that is published at once: a reorganisation or an undo."""

import streamlit as st

from db.history import plans
from htr_core import HtrError
from htr_core.wording import count
from ontology_editor.desk import message_of
from ontology_editor.history import showing
from ontology_editor.preview import Setting
from server import page

DONE = "history-done"
"""Where the page finds what to announce."""


def confirm(current: page.Current, planner: plans.Planner, verb: str) -> None:
    database, project_id = current.database, current.project.id
    try:
        preview = plans.preview(database, project_id, planner)
    except HtrError as error:
        st.warning(page.plain(message_of(error)))
        return
    base = preview.base
    old, new = Setting(base.ontology, base.threshold), Setting(preview.ontology, preview.threshold)
    lines = showing.consequences(current, base, preview.ontology, preview.gaps, preview.shifts)
    if preview.rejections:
        lines.append(f"Moved along with them: {count(preview.rejections, 'rejected event')}.")
    if preview.queued:
        lines.insert(0, f"Queued for a new look in Review: {count(preview.queued, 'event')}.")
    st.markdown("**What it touches**")
    st.markdown(page.bullets(lines or ["No annotation."]))

    key = f"confirm-{verb}"
    seen = st.session_state.get(f"{key}-seen", base.id)
    st.session_state[f"{key}-seen"] = base.id
    if st.button(f"{verb} and publish version {base.number + 1}", key, type="primary"):
        try:
            made = plans.carry_out(database, project_id, current.user.id, seen, planner)
        except HtrError as error:
            page.show_failure(error)
        else:
            st.session_state[DONE] = f"Version {made.number}: {preview.summary}."
            st.rerun()
    showing.show_difference(old, new)
    if st.toggle("Show the effect on hits", key=f"{key}-effect"):
        showing.show_effect(current, old, new)
