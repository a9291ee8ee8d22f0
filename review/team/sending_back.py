"""Returning a finished document to a member, and the comments that still wait."""

import streamlit as st

from db import projects
from db.team import sending_back
from htr_core import HtrError
from server import page

_COMMENT = "send-back-comment"


def show_sending_back(current: page.Current) -> None:
    members = [
        each for each in projects.annotators(current.database, current.project.id) if each.right
    ]
    form, waiting = st.columns([3, 2], gap="large")
    with form:
        member = st.selectbox(
            "Whose work", members, None, lambda each: each.name, placeholder="Choose a member"
        )
        if member:
            _show_form(current, member)
    lines = [
        f"{each.name}, {sent.document_name}: {sent.comment}"
        for each in members
        for sent in sending_back.unanswered(current.database, each.layer)
    ]
    with waiting, st.container(border=True):
        st.markdown("**Sent back, and not finished again**")
        st.markdown(page.bullets(lines) or ":gray[Nothing.]")


def _show_form(current: page.Current, member: projects.Annotator) -> None:
    finished = sending_back.finished_by(current.database, member.layer)
    if not finished:
        st.info(f"{page.plain(member.name)} has no finished document.")
        return
    with st.form("send-back", border=False):
        document_id = st.selectbox("Document", finished, format_func=finished.__getitem__)
        comment = st.text_area(
            "Comment",
            key=f"{_COMMENT}-{st.session_state.get(_COMMENT, 0)}",
            max_chars=sending_back.MAX_COMMENT_LENGTH,
            placeholder="What should they look at again? They see this on Home and in Review.",
        )
        if not st.form_submit_button("Send back", type="primary"):
            return
    try:
        sending_back.send_back(
            current.database, member.layer, document_id, comment, current.user.id
        )
    except HtrError as error:
        page.show_failure(error)
    else:
        # A new key empties the box, which keeps its text through a refusal.
        st.session_state[_COMMENT] = st.session_state.get(_COMMENT, 0) + 1
        st.rerun()
