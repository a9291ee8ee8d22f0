"""The top bar, and the check of each page's right."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from importlib import import_module

import streamlit as st

from db.people import Right
from server import page
from server.accounts import access
from server.accounts.badge import show_badge


@dataclass(frozen=True)
class Screen:
    name: str
    """Its module in `pages`, which is imported when the page is first opened."""
    right: Right


def run(screens: Sequence[Screen]) -> None:
    """Draw the page in the address. The first screen is the home, which anyone may open."""
    shown = st.session_state.get("project")
    current = page.current_project()
    user = current.user if current else page.current_user()
    if current and shown and int(shown) not in user.rights:
        st.rerun()  # a button that was pressed for a deleted project must not act on this one
    by_right = {
        right: current.may(right) if current else user.may_start_projects for right in Right
    }
    offered = [each for each in screens if each is screens[0] or by_right[each.right]]
    # The others stay as hidden pages, so that a link to one explains itself.
    pages = {
        screen: st.Page(
            partial(_show, screen, current, screen in offered),
            title=screen.name.capitalize(),
            url_path=screen.name,
            default=screen is screens[0],
            visibility="visible" if screen in offered else "hidden",
        )
        for screen in screens
    }
    st.session_state["pages"] = {pages[screen].url_path: pages[screen] for screen in offered}
    chosen = st.navigation(list(pages.values()), position="top")
    show_badge(user)
    chosen.run()


def _show(screen: Screen, current: page.Current | None, offered: bool) -> None:
    st.session_state["right"] = screen.right
    if offered:
        import_module(f"pages.{screen.name}").render()
        return
    st.info(access.lacking(screen.right) if current else "You are not in a project yet.")
    page.link("", "Go to the Home page")
