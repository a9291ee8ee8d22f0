"""Replacing the draft with a file or a built-in, after a look at the difference."""

import streamlit as st

from htr_core import HtrError, Ontology
from htr_core.wording import count
from ontology_editor import drafts
from ontology_editor.desk import Desk
from ontology_editor.history import showing, sources
from ontology_editor.importing import keep_ids
from ontology_editor.preview import Setting
from server import page


@st.dialog("Import an ontology", width="medium")
def import_dialog(desk: Desk) -> None:
    file = st.file_uploader(sources.HINT)
    if not file:
        return
    try:
        imported, faults = sources.read(file.name, file.getvalue(), desk.refresh())
    except HtrError as error:
        page.show_failure(error)
        return
    if faults:
        st.warning(page.bullets(list(map(str, faults))))
    _offer(desk, imported)


@st.dialog("Use a built-in ontology", width="medium")
def built_in_dialog(desk: Desk, name: str) -> None:
    _offer(desk, Ontology.load(name))


def _offer(desk: Desk, imported: Ontology) -> None:
    draft = desk.refresh()
    keep_ids(imported, draft)
    old, new = ({each.id: each for each in side.event_types} for side in (draft, imported))
    changed = sum(old[id_] != new[id_] for id_ in old.keys() & new.keys())
    added = count(len(new.keys() - old.keys()), "type")
    st.write(f"It adds {added} and changes {changed:,}. Nothing is published yet.")
    if removed := len(old.keys() - new.keys()):
        st.warning(f"It removes {count(removed, 'type')}. Annotations are kept, but set aside.")
    replace = ("import", drafts.replace, draft, imported)
    if st.button("Replace the draft", type="primary", on_click=desk.attempt, args=replace):
        if "import" not in desk.problems:
            st.rerun()
        st.error(page.plain(desk.problems.pop("import")))
    showing.show_difference(*(Setting(each, desk.now.threshold) for each in (draft, imported)))
