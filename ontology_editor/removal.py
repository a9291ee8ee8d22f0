"""Asks before a type or role is deleted."""

import streamlit as st

from ontology_editor import changes, drafts
from server.page import Current, plain


@st.dialog("Delete from the draft")
def confirm_removal(current: Current, type_id: str, role_id: str | None = None) -> None:
    path = changes.type_path(type_id) + (("roles", role_id) if role_id else ())
    name = changes.part(drafts.read(current), path).name
    st.write(f"Delete {plain(name)}? Its annotations are kept.")
    if st.button("Delete", type="primary"):
        drafts.apply(current, changes.remove_part, path)
        st.rerun()
