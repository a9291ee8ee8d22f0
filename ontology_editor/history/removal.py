"""The question before a type or role leaves the draft."""

import streamlit as st

from db.history import usage
from htr_core.wording import count
from ontology_editor import changes, drafts
from ontology_editor.history import showing
from server import page


@st.dialog("Delete from the draft", width="medium")
def confirm_removal(current: page.Current, type_id: str, role_id: str | None = None) -> None:
    path = changes.type_path(type_id) + (("roles", role_id) if role_id else ())
    draft = drafts.read(current)
    name = page.plain(changes.part(draft, path).name)
    used = usage.count(current.database, current.project.id)[type_id, role_id]
    if used.annotations:
        st.write(
            f"**{name}** has {showing.in_words(used.annotations, role_id)} in "
            f"{count(used.documents, 'document')}. Once you publish, annotations are set aside: "
            "they are kept, but left out of exports. Undoing that version brings them back."
        )
        showing.show_annotations(current, draft, type_id, role_id)
        st.caption("To keep them in the corpus, merge it into another on the History page.")
    else:
        st.write(f"**{name}** has no annotations.")
    if st.button("Delete", type="primary"):
        drafts.apply(current, changes.remove_part, path)
        st.rerun()
