"""An owner's controls for renaming a project, for deleting, and for undoing that."""

from collections.abc import Callable, Mapping, Sequence

import streamlit as st

from db import projects
from db.deleting import deletions, losses, undoing
from db.deleting.deletions import Deletion
from db.deleting.losses import Loss
from db.people import Right
from htr_core import HtrError
from htr_core.wording import count
from server import page
from server.workspace import served

_NAMES_SHOWN = 5
_DELETIONS_PER_PAGE = 5


def show_project_controls(current: page.Current) -> None:
    if not current.may(Right.OWN):
        return
    project = current.project
    controls = st.expander("Rename or delete", key=f"manage-{project.id}", on_change="rerun")
    if not controls.open:
        return
    with controls:
        with st.form(f"rename-{project.id}", border=False):
            name = st.text_input("New name", project.name, max_chars=projects.MAX_NAME_LENGTH)
            if st.form_submit_button("Rename"):
                _rename(current, name)
        loss = _in_words(current, losses.of_project(current.database, project.id))
        st.markdown(f"Deleting takes away, for everybody, the ontology and {loss}")
        if st.button("Delete the project", icon=":material/delete:", key=f"delete-{project.id}"):
            deletions.delete_project(current.database, current.layer)
            st.rerun()


def _rename(current: page.Current, name: str) -> None:
    try:
        projects.rename(current.database, current.project.id, name)
    except HtrError as error:
        page.show_failure(error)
    else:
        st.rerun()


def show_deleted_projects() -> None:
    database, user = served().database, page.current_user()

    def title(deletion: Deletion) -> str:
        return f"**{page.plain(deletion.title)}**, with {count(deletion.documents, 'document')}"

    def undo(deletion: Deletion) -> None:
        page.switch_project(undoing.bring_back_project(database, deletion.key, user.id).id)

    _show_deleted("Deleted projects", deletions.of_projects(database, user.id), title, undo)


def offer_to_delete(
    current: page.Current, shown: Mapping[int, str], total: int, every_id: Callable[[], list[int]]
) -> None:
    """`shown` has the names of one page of a list of `total` documents, by id."""
    if not (shown and current.may(Right.OWN)):
        return
    # A new key after each deletion closes the panel, and forgets what was chosen in it.
    key = f"{current.project.id}-{st.session_state.setdefault('deletions', 0)}"
    panel = st.expander("Delete documents", key=f"deleting-{key}", on_change="rerun")
    if not panel.open:
        return
    with panel:
        takes_all = st.checkbox(f"Every document in this list ({total:,})", key=f"all-{key}")
        chosen = st.multiselect(
            "Documents on this page", shown, format_func=shown.__getitem__, disabled=takes_all
        )
        if not (ids := every_id() if takes_all else chosen):
            return
        loss = _in_words(current, losses.of_documents(current.database, ids))
        st.markdown(f"Deleting takes away, for everybody, {loss}")
        label = f"Delete {count(len(ids), 'document')}"
        st.button(label, icon=":material/delete:", on_click=_delete, args=(current, ids))


def _delete(current: page.Current, ids: list[int]) -> None:
    deletions.delete_documents(current.database, current.layer, ids)
    st.session_state["deletions"] += 1


def show_deleted_documents(current: page.Current) -> None:
    if not current.may(Right.OWN):
        return

    def title(deletion: Deletion) -> str:
        more = f" and {deletion.documents - 1:,} more" if deletion.documents > 1 else ""
        return f"**{page.plain(deletion.title)}**{more}"

    def undo(deletion: Deletion) -> None:
        if staying := undoing.bring_back_documents(current.database, deletion.key, current.user.id):
            st.session_state["still-deleted"] = staying

    if staying := st.session_state.pop("still-deleted", None):
        st.warning(
            f"Still deleted, because the same id or text was imported again: {_some(staying)}. "
            "Delete the newer copy, then undo this again."
        )
    listed = deletions.of_documents(current.database, current.project.id)
    _show_deleted("Deleted documents", listed, title, undo)


def _show_deleted(
    heading: str,
    listed: Sequence[Deletion],
    title: Callable[[Deletion], str],
    undo: Callable[[Deletion], None],
) -> None:
    if not listed:
        return
    own_name = page.current_user().name
    with st.container(border=True):
        st.subheader(heading, anchor=False)
        starts = range(0, len(listed), _DELETIONS_PER_PAGE)
        start = starts[st.pagination(len(starts)) - 1] if len(starts) > 1 else 0
        for each in listed[start : start + _DELETIONS_PER_PAGE]:
            with st.container(horizontal=True, vertical_alignment="center"):
                author = f", by {page.plain(each.author)}" if each.author != own_name else ""
                when = f"{each.created:%Y-%m-%d %H:%M} UTC{author}"
                st.markdown(f"{title(each)}  \n:gray[:small[{when}]]", width="stretch")
                st.button("Undo", key=f"undo-{each.key}", on_click=undo, args=(each,))


def _in_words(current: page.Current, loss: Loss) -> str:
    words = count(loss.documents, "document")
    if loss.annotators:
        gold = f", {count(loss.gold, 'gold version')}" if loss.gold else ""
        words += (
            f" ({loss.finished:,} finished), with {count(loss.events, 'confirmed event')}{gold} "
            f"and {count(loss.rejections, 'rejection')}"
        )
        if loss.annotators != [current.user.name]:
            words += f": the work of {_some(loss.annotators)}"
    return f"{words}. You can undo it at any time."


def _some(names: Sequence[str]) -> str:
    more = f" and {len(names) - _NAMES_SHOWN:,} more" if len(names) > _NAMES_SHOWN else ""
    return page.plain(", ".join(names[:_NAMES_SHOWN])) + more
