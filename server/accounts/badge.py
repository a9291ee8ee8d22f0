"""The user's name in the top bar. It also leads to the login form once their login has ended."""

from pathlib import Path

import streamlit as st

from db.people import User

_JS, _CSS = (
    (Path(__file__).with_name("static") / name).read_text(encoding="utf-8")
    for name in ("badge.js", "badge.css")
)
_LINK = '<a href="/account" title="Log out, or change your password" hidden></a>'
_PLACE = """<style>
.st-key-account-badge { position: fixed; top: 1rem; right: 1rem; z-index: 999991; width: auto; }
header:has(~ * .st-key-account-badge) [data-testid="stToolbar"] { padding-right: 8rem; }
</style>"""


def show_badge(user: User) -> None:
    """Also without accounts, though unseen, since they may be turned on at any time."""
    st.html(_PLACE)
    badge = st.components.v2.component("account-badge", html=_LINK, js=_JS, css=_CSS)
    badge(data={"name": user.name if user.has_account else ""}, key="account-badge")
