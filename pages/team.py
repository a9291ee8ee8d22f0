"""A project's people and their documents."""

import shlex

import streamlit as st

from review.quality import drawing
from review.quality.agreement import show_against_gold
from review.team.assigning import show_assigning
from review.team.members import show_members
from review.team.progress import show_progress
from review.team.sending_back import show_sending_back
from server import page

_TABS = {
    "Progress": show_progress,
    "Members": show_members,
    "Assign": show_assigning,
    "Send back": show_sending_back,
    "Scores against gold": show_against_gold,
}


def render() -> None:
    current = page.require_project()
    page.heading("Team", current)
    if not current.accounts_on:
        _explain_accounts(current)
        return
    drawing.add_style()
    linked = st.query_params.get("tab")
    tabs = st.tabs(
        list(_TABS), default=linked if linked in _TABS else None, key="team-tab", on_change="rerun"
    )
    for tab, show in zip(tabs, _TABS.values(), strict=True):
        if tab.open:
            with tab:
                show(current)


def _explain_accounts(current: page.Current) -> None:
    workspace = f"--workspace {shlex.quote(str(current.workspace.folder))}"
    st.write(
        "You work alone, so there is no login, and only this computer can reach HTR. With "
        "accounts, you can give people roles, assign them documents with an overlap, score them "
        "against gold and send documents back."
    )
    steps = {
        "Make your own account in a terminal. It keeps all your projects and work, and from then "
        "on everyone must log in.": f"htr user add YOUR_NAME {workspace}",
        "Make an account for each colleague, and give them their roles on this page.": (
            f"htr user add THEIR_NAME {workspace}"
        ),
        "Restart HTR behind a TLS proxy, as docs/teams.md shows, so that they can reach it.": (
            f"htr serve --url https://htr.example.org {workspace}"
        ),
    }
    for number, (step, command) in enumerate(steps.items(), 1):
        st.markdown(f"**{number}.** {step}")
        st.code(command, language=None)
