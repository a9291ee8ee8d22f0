"""Who is in the project, and in which role."""

import streamlit as st

from db import accounts, members, projects
from db.people import ROLES, Right
from server import page

_ROLES_EXPLAINED = (
    "An **annotator** reviews their own documents. A **designer** also adds documents, edits the "
    "ontology and compares corpora. An **owner** also runs the team, adjudicates and exports."
)


def show_members(current: page.Current) -> None:
    known = accounts.list_all(current.database)
    disabled = {each.user.id for each in known if each.disabled}
    listed, adding = st.columns([3, 2], gap="large")
    with listed:
        for each in projects.annotators(current.database, current.project.id):
            if each.right:
                _show_member(current, each, each.right, each.layer.user_id in disabled)
        st.caption(f"{_ROLES_EXPLAINED} A removed member's work stays in the project.")
    others = {
        each.user.id: each.user.name
        for each in known
        if current.project.id not in each.user.rights and not each.disabled
    }
    with adding, st.container(border=True):
        st.subheader("Add members", anchor=False)
        if others:
            _show_adding(current, others)
        else:
            st.write("Everyone who has an account is a member.")
        st.caption("Whoever runs the server makes new accounts, with `htr user add NAME`.")


def _show_member(
    current: page.Current, member: projects.Annotator, right: Right, is_disabled: bool
) -> None:
    user_id = member.layer.user_id
    is_self = user_id == current.user.id
    key = f"role-{current.project.id}-{user_id}"
    # From the database on every run, since another owner may have changed it.
    st.session_state[key] = right
    note = " :gray[(you)]" if is_self else " :gray[(account disabled)]" if is_disabled else ""
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(page.plain(member.name) + note, width="stretch")
        st.selectbox(
            f"Role of {page.plain(member.name)}",
            ROLES,
            key=key,
            format_func=_title,
            label_visibility="collapsed",
            width=160,
            disabled=is_self,
            on_change=lambda: _set_right(current, user_id, st.session_state[key]),
        )
        with st.popover("Remove", key=f"remove-{key}", disabled=is_self):
            st.write("Their work stays. Their unfinished documents can be assigned again.")
            st.button(
                f"Remove {page.plain(member.name)}",
                key=f"confirm-{key}",
                type="primary",
                on_click=_set_right,
                args=(current, user_id, None),
            )


def _show_adding(current: page.Current, others: dict[int, str]) -> None:
    with st.form("add-members", border=False, clear_on_submit=True):
        chosen = st.multiselect("Accounts", others, format_func=others.__getitem__)
        right = st.radio("Role", ROLES, format_func=_title, horizontal=True)
        if st.form_submit_button("Add to the project", type="primary"):
            for user_id in chosen:
                _set_right(current, user_id, right)
            st.rerun()


def _set_right(current: page.Current, user_id: int, right: Right | None) -> None:
    members.set_right(current.database, current.project.id, user_id, right)


def _title(right: Right) -> str:
    return ROLES[right].capitalize()
