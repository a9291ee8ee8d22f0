"""The draft and the versions, to compare, restore and undo."""

import math
from datetime import UTC, timedelta
from functools import partial

import streamlit as st

from db import ontologies
from db.history import undoing, versions
from db.history.versions import Entry
from ontology_editor.history import showing
from ontology_editor.history.confirming import confirm
from ontology_editor.history.publishing import publish_dialog
from ontology_editor.preview import Setting
from server import page

_PAGE_SIZE = 8
_DRAFT = 0


def show_timeline(current: page.Current, latest: ontologies.Version) -> None:
    entries = versions.list_all(current.database, current.project.id)
    draft = ontologies.draft(current.database, current.project.id)
    left, right = st.columns([2, 3], gap="large")
    with left, st.container(gap="xsmall"):
        if draft.differs_from(latest):
            _show_draft(current, entries[-1])
        shown, pages = st.container(gap="xsmall"), math.ceil(len(entries) / _PAGE_SIZE)
        number = st.pagination(pages, key="versions-page") if pages > 1 else 1
        with shown:
            for entry in entries[::-1][(number - 1) * _PAGE_SIZE :][:_PAGE_SIZE]:
                _show_entry(current, entry, is_latest=entry is entries[-1])
    with right:
        _show_comparison(current, entries, draft, draft.differs_from(latest))


def _show_draft(current: page.Current, latest: Entry) -> None:
    with st.container(border=True, horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.markdown("**Draft** :orange-badge[Not published]", width="stretch")
        if st.button("Discard"):
            _restore_dialog(current, latest, _row_version(current))
        if st.button("Publish", type="primary"):
            publish_dialog(current)


def _show_entry(current: page.Current, entry: Entry, is_latest: bool) -> None:
    badge = ":green-badge[In use]" if is_latest else ""
    badge += f":gray-badge[Undone in {entry.undone_by}]" if entry.undone_by else ""
    local = entry.created.replace(tzinfo=UTC) - timedelta(minutes=st.context.timezone_offset or 0)
    summary = entry.summary or ("Published" if entry.number > 1 else "The project began")
    made = f":gray[:small[{local:%d %b %Y, %H:%M} · {page.plain(entry.author)}]]"
    with st.container(border=True, horizontal=True, vertical_alignment="center", gap="xsmall"):
        title = f"**Version {entry.number}** {badge}"
        st.markdown(f"{title}  \n{page.plain(summary)}  \n{made}", width="stretch")
        if entry.can_be_undone and st.button("Undo", f"undo-{entry.id}"):
            _undo_dialog(current, entry)
        if not is_latest and st.button("Restore", f"restore-{entry.id}"):
            _restore_dialog(current, entry, _row_version(current))


def _row_version(current: page.Current) -> int:
    return ontologies.draft(current.database, current.project.id).row_version


def _show_comparison(
    current: page.Current, entries: list[Entry], draft: ontologies.Draft, is_edited: bool
) -> None:
    numbers = [_DRAFT] * is_edited + [each.number for each in reversed(entries)]
    if len(numbers) < 2:
        st.info("Edits on the Ontology page are a draft. Each time you publish, a version is kept.")
        page.link("ontology", "Open the ontology")
        return

    def choose(label: str, index: int) -> Setting:
        number = st.selectbox(label, numbers, index, lambda n: f"Version {n}" if n else "Draft")
        side = versions.load(current.database, entries[number - 1]) if number else draft
        return Setting(side.ontology, side.threshold)

    with st.container(horizontal=True):
        old, new = choose("Compare", 1), choose("With", 0)
    showing.show_difference(old, new)
    if old != new and st.toggle("Show the effect on hits"):
        showing.show_effect(current, old, new)


@st.dialog("Undo a version", width="medium")
def _undo_dialog(current: page.Current, entry: Entry) -> None:
    st.write(
        f"What version {entry.number} changed goes back to how it was just before, even if it has "
        "been edited since. Everything else stays, and so does the history."
    )
    confirm(current, partial(undoing.plan, entry.number), "Undo")


@st.dialog("Replace the draft", width="medium")
def _restore_dialog(current: page.Current, entry: Entry, row_version: int) -> None:
    database, project_id = current.database, current.project.id
    version, draft = versions.load(database, entry), ontologies.draft(database, project_id)
    st.write(f"The draft becomes a copy of version {entry.number}. Nothing is published yet.")
    if draft.differs_from(ontologies.latest(database, project_id)):
        st.warning("The draft's unpublished edits will be lost.")
    later = versions.list_all(database, project_id)[entry.number :]
    if relabelling := [f"{e.number}: {e.summary}" for e in later if e.relabelled_types]:
        advice = "Restoring moves no annotation back. For that, undo these versions first:"
        st.warning(f"{advice}\n{page.bullets(relabelling)}")
    if st.button("Replace the draft", type="primary"):
        ontologies.restore(database, project_id, version, row_version)
        st.rerun()
    showing.show_difference(
        Setting(draft.ontology, draft.threshold), Setting(version.ontology, version.threshold)
    )
