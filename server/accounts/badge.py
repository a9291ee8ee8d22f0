"""The user's name in the top bar. It also leaves a page that has outlived its login or rights."""

from pathlib import Path

import streamlit as st

from db.people import User
from server.accounts.access import STAMP_HEADER

_JS, _CSS = (
    (Path(__file__).with_name("static") / name).read_text(encoding="utf-8")
    for name in ("badge.js", "badge.css")
)
_LINK = '<a href="/account" title="Log out, or change your password" hidden></a>'
_PLACE = """<style>
.st-key-account-badge { position: fixed; top: 1rem; right: 1rem; z-index: 999991; width: auto; }
[data-testid="stToolbar"] { padding-right: 9rem; }
</style>"""


def show_badge(user: User) -> None:
    """Also without accounts, though unseen, since they may be turned on at any time."""
    st.html(_PLACE)
    badge = st.components.v2.component("account-badge", html=_LINK, js=_JS, css=_CSS)
    data = {
        "name": user.name if user.has_account else "",
        "stamp": st.context.headers.get(STAMP_HEADER),
    }
    badge(data=data, key="account-badge")
