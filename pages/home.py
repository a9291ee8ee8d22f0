"""Where the project stands, what to do next, and the other projects."""

from typing import Literal

import streamlit as st

from db import documents, jobs, ontologies, projects, settings
from db.people import ROLES, Right
from htr_core import HtrError, Ontology
from htr_core.errors import InputError
from htr_core.wording import count
from ontology_editor.history import sources
from server import deleting, demo, page, passes
from server.next_step import NextStep, next_step
from server.workspace import served

_BUILT_IN = {"The ACE 2005 event types": "ace", "TimeML: every event": "timeml"}
_EMPTY, _FILE = "An empty ontology", "An ontology file"


def render() -> None:
    if current := page.current_project():
        _overview(current)
    elif (user := page.current_user()).may_start_projects:
        _welcome()
    else:
        st.title(f"Welcome, {page.plain(user.name)}", anchor=False)
        st.info("You are not in a project yet. Ask a project's owner to add you on its Team page.")


def _welcome() -> None:
    st.title("Welcome to HTR", anchor=False)
    st.write(
        "Describe the events that you care about in a few words, see what that finds in your "
        "documents, correct it from the keyboard, and export a corpus. Your text stays on the "
        "computer that runs HTR."
    )
    left, right = st.columns(2, border=True)
    with left:
        st.subheader("Look around first", anchor=False)
        st.write(
            "The demo has short invented news stories and the ACE 2005 event types. "
            "The language model is downloaded once, if it is not here yet."
        )
        _demo_button("primary")
    with right:
        st.subheader("Start your own project", anchor=False)
        _new_project_form()
    deleting.show_deleted_projects()


def _overview(current: page.Current) -> None:
    st.title(page.plain(current.project.name), anchor=False)
    main, side = st.columns([2, 1], gap="large")
    with main:
        version = ontologies.latest(current.database, current.project.id)
        counts = documents.count_by_status(current.database, current.layer)
        figures = {
            "Your documents" if current.accounts_on else "Documents": sum(counts.values()),
            "In progress": counts["in progress"],
            "Finished": counts["finished"],
            "Event types": len(version.ontology.event_types),
        }
        for column, (label, figure) in zip(st.columns(len(figures)), figures.items(), strict=True):
            column.metric(label, f"{figure:,}", border=True)
        passes.show_waiting(current, version)
        _show_step(current, next_step(current, version, counts))
        page.show_job(current, jobs.PRE_ANNOTATION, "Pre-annotation")
        device = settings.get(current.database, "device") or "chosen when the model first runs"
        facts = f"Ontology version {version.number} · Device: {page.plain(device)}"
        if current.may(Right.OWN):
            facts += f"  \nWorkspace: {page.plain(str(current.workspace.folder))}"
        st.caption(facts)
    with side:
        _projects(current)
        deleting.show_project_controls(current)
        deleting.show_deleted_projects()


def _show_step(current: page.Current, step: NextStep) -> None:
    with st.container(border=True):
        st.subheader("Next step", anchor=False)
        st.write(page.plain(step.advice))
        if step.label and st.button(step.label, type="primary"):
            address = {"project": str(current.project.id), **step.query}
            st.switch_page(page.page_at(step.url_path), query_params=address)


def _projects(current: page.Current) -> None:
    known = projects.list_for(current.database, current.user)
    with st.container(border=True):
        st.subheader("Projects", anchor=False)
        for project in known:
            role = ROLES[current.user.rights[project.id]]
            st.button(
                page.plain(project.name) + (f" :gray[{role}]" if current.accounts_on else ""),
                key=f"project-{project.id}",
                icon=":material/check:" if project == current.project else None,
                width="stretch",
                on_click=page.switch_project,
                args=(project.id,),
            )
        if current.user.may_start_projects:
            with st.expander("New project"):
                _new_project_form()
            if all(each.name != demo.NAME for each in projects.list_all(current.database)):
                _demo_button("tertiary")


def _demo_button(look: Literal["primary", "tertiary"]) -> None:
    if st.button("Open the demo project", type=look):
        page.switch_project(demo.create_demo(served().database, page.current_user().id).id)
        st.rerun()


def _new_project_form() -> None:
    source = st.radio("Start from", [*_BUILT_IN, _EMPTY, _FILE])
    with st.form("new-project", border=False, clear_on_submit=True):
        file = st.file_uploader(sources.HINT) if source == _FILE else None
        name = st.text_input("Project name", max_chars=projects.MAX_NAME_LENGTH)
        if not st.form_submit_button("Create project"):
            return
    workspace = served()
    ontology = Ontology.load(_BUILT_IN[source]) if source in _BUILT_IN else Ontology()
    try:
        if file:
            ontology, faults = sources.read(file.name, file.getvalue(), ontology)
            if faults:
                st.toast(f"{count(len(faults), 'problem')}, such as: {page.plain(str(faults[0]))}")
        elif source == _FILE:
            raise InputError("Choose a file first.")
        project = projects.create(workspace.database, name, ontology, page.current_user().id)
    except HtrError as error:
        page.show_failure(error)
    else:
        page.switch_project(project.id)
        st.rerun()
