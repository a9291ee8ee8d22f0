"""The question before a draft becomes a version."""

import streamlit as st

from db import ConflictError, ontologies
from db.history import publishing
from htr_core import Ontology
from htr_core.ontology.parts import by_id
from ontology_editor.history import showing
from ontology_editor.history.difference import seems_redefined
from ontology_editor.preview import Setting
from server import page

_MAX_NOTE = 200


@st.dialog("Publish the draft", width="large")
def publish_dialog(current: page.Current) -> None:
    database, project_id = current.database, current.project.id
    draft, latest = ontologies.draft(database, project_id), ontologies.latest(database, project_id)
    if not draft.differs_from(latest):
        st.info(f"The draft is published already, as version {latest.number}.")
        return
    old, new = Setting(latest.ontology, latest.threshold), Setting(draft.ontology, draft.threshold)
    left, right = st.columns(2, gap="medium")
    with left, st.container(height=430, border=False):
        st.markdown(f"**Changes since version {latest.number}**")
        showing.show_difference(old, new)
    with right, st.container(height=430, border=False):
        redefined = _ask_meanings(current, latest, draft.ontology)
        gaps = publishing.gaps_if_published(database, project_id, draft.ontology, redefined)
        st.markdown("**For annotators**")
        lines = showing.consequences(current, latest, draft.ontology, gaps, {})
        st.markdown(page.bullets([*lines, "Unreviewed suggestions are refreshed. Decisions stay."]))
        effect = st.container()

    # A press counts only for the draft that was on screen when it was made.
    seen = st.session_state.get("publish-seen")
    st.session_state["publish-seen"] = state = project_id, draft.row_version
    with st.container(horizontal=True, vertical_alignment="bottom"):
        note = st.text_input("Note for the history (optional)", max_chars=_MAX_NOTE)
        pressed = st.button(f"Publish version {latest.number + 1}", "publish", type="primary")
    if pressed:
        try:
            if seen != state:
                raise ConflictError("The draft has just changed. Look it over, then publish.")
            user_id = current.user.id
            publishing.publish(database, project_id, draft.row_version, user_id, redefined, note)
        except ConflictError as error:
            page.show_failure(error)
        else:
            st.rerun()
    with effect:
        showing.show_effect(current, old, new)


def _ask_meanings(current: page.Current, latest: ontologies.Version, draft: Ontology) -> list[str]:
    """The ids of the changed types that the designer says have a new meaning."""
    old = by_id(latest.ontology.event_types)
    changed = [each for each in draft.event_types if old.get(each.id, each) != each]
    if changed:
        st.markdown("**Which types mean something new?**")
        st.caption("Documents that are finished get a short pass for each one that you tick.")
    with st.container(gap="xxsmall"):
        return [
            each.id
            for each in changed
            for likely in [seems_redefined(old[each.id], each)]
            if st.checkbox(
                page.plain(each.name),
                likely,
                key=f"redefined-{current.project.id}-{latest.id}-{each.id}-{likely}",
            )
        ]
