"""The draft as a YAML file, in and out."""

from collections.abc import Sequence

import streamlit as st

from htr_core import HtrError, Ontology
from htr_core.ontology import Attribute, EntityType, EventType, Role, new_id
from ontology_editor import drafts
from ontology_editor.desk import Desk
from server import page
from server.wording import count

_Label = EventType | Role | EntityType | Attribute


def keep_ids(imported: Ontology, draft: Ontology) -> None:
    """Give imported labels the ids of their namesakes in the draft, which annotations point at."""
    _adopt_ids(imported.event_types, draft.event_types)
    _adopt_ids(imported.entity_types, draft.entity_types)
    _adopt_ids(imported.attributes, draft.attributes)
    roles = {each.id: each.roles for each in draft.event_types}
    for event_type in imported.event_types:
        _adopt_ids(event_type.roles, roles.get(event_type.id, []))


def _adopt_ids(imported: Sequence[_Label], existing: Sequence[_Label]) -> None:
    """An id that the draft knows outranks a name, so that a file can rename a label."""
    by_name = {each.name: each.id for each in existing}
    known = set(by_name.values())
    adopting = [each for each in imported if each.id not in known and each.name in by_name]
    holders = {each.id: each for each in imported}
    for label in adopting:
        label.id = by_name[label.name]
        if label.id in holders:
            holders[label.id].id = new_id()


def show_download(desk: Desk) -> None:
    st.download_button(
        "Export YAML",
        lambda: drafts.read(desk.current).to_yaml(),
        "ontology.yaml",
        "application/yaml",
        on_click="ignore",
    )


@st.dialog("Import YAML")
def import_dialog(desk: Desk) -> None:
    file = st.file_uploader("A file that replaces the draft. Nothing is published yet.")
    if not file:
        return
    try:
        imported = Ontology.from_yaml(file.getvalue(), file.name)
    except HtrError as error:
        page.show_failure(error)
        return
    draft = desk.refresh()
    keep_ids(imported, draft)
    old, new = ({each.id: each for each in side.event_types} for side in (draft, imported))
    changed = sum(old[id_] != new[id_] for id_ in old.keys() & new.keys())
    st.write(f"It adds {count(len(new.keys() - old.keys()), 'type')} and changes {changed:,}.")
    if removed := [each.name for id_, each in old.items() if id_ not in new]:
        st.warning(
            f"It removes {count(len(removed), 'type')}. Their annotations are kept.  \n"
            + page.plain(", ".join(removed))
        )
    st.button(
        "Replace the draft",
        type="primary",
        key="replace",
        on_click=desk.attempt,
        args=("import", drafts.replace, draft, imported),
    )
    if st.session_state["replace"]:
        if "import" not in desk.problems:
            st.rerun()
        st.error(page.plain(desk.problems.pop("import")))
