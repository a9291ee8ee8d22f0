"""Where the project stands, what to do next, and the other projects."""

from typing import Literal

import streamlit as st

from db import documents, jobs, ontologies, projects, settings
from db.passes import waiting
from htr_core import HtrError, Ontology
from htr_core.errors import InputError
from ontology_editor.history import sources
from server import demo, page, passes
from server.wording import count
from server.workspace import served

_ACE, _EMPTY, _FILE = "The ACE 2005 event types", "An empty ontology", "A file"


def render() -> None:
    if current := page.current_project():
        _overview(current)
    else:
        _welcome()


def _welcome() -> None:
    st.title("Welcome to HTR", anchor=False)
    st.write(
        "Describe the events that you care about in a few words, see what that finds in your "
        "documents, correct it from the keyboard, and export a corpus. Your text stays on this "
        "computer."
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


def _overview(current: page.Current) -> None:
    st.title(page.plain(current.project.name), anchor=False)
    main, side = st.columns([2, 1], gap="large")
    with main:
        version = ontologies.latest(current.database, current.project.id)
        counts = documents.count_by_status(current.database, current.layer)
        figures = {
            "Documents": sum(counts.values()),
            "In progress": counts["in progress"],
            "Finished": counts["finished"],
            "Event types": len(version.ontology.event_types),
        }
        for column, (label, figure) in zip(st.columns(len(figures)), figures.items(), strict=True):
            column.metric(label, f"{figure:,}", border=True)
        passes.show_waiting(current, version)
        with st.container(border=True):
            advice, url_path, label = _next_step(current, version, counts)
            st.subheader("Next step", anchor=False)
            st.write(advice)
            if st.button(label, type="primary"):
                st.switch_page(page.page_at(url_path))
        page.show_job(current, jobs.PRE_ANNOTATION, "Pre-annotation")
        device = settings.get(current.database, "device") or "chosen when the model first runs"
        st.caption(
            f"Ontology version {version.number} · Device: {page.plain(device)}  \n"
            f"Workspace: {page.plain(str(current.workspace.folder))}"
        )
    with side:
        _projects(current)


def _next_step(
    current: page.Current, version: ontologies.Version, counts: dict[documents.Status, int]
) -> tuple[str, str, str]:
    """The advice, the page to go to, and the label of the button."""
    unfinished = sum(counts.values()) - counts["finished"]
    if not any(counts.values()):
        return "Add the documents that you want to annotate.", "documents", "Add documents"
    if ontologies.draft(current.database, current.project.id).differs_from(version):
        advice = "The ontology has unpublished changes. Publish them to refresh the suggestions."
        return advice, "ontology", "Open the ontology"
    if not version.ontology.event_types:
        return "Describe your first event type with a few words.", "ontology", "Open the ontology"
    if unfinished and unfinished == counts["waiting"]:
        advice = "While the documents wait for their suggestions, look over the event types."
        return advice, "ontology", "Open the ontology"
    if unfinished:
        advice = f"Review the suggested events: {count(unfinished, 'document')} to go."
        return advice, "review", "Review documents"
    if waiting(current.database, current.layer):
        return "Finish the short pass, so that exports are complete.", "review", "Review documents"
    return "Every document is finished.", "export", "Export the corpus"


def _projects(current: page.Current) -> None:
    known = projects.list_all(current.database)
    with st.container(border=True):
        st.subheader("Projects", anchor=False)
        for project in known:
            st.button(
                page.plain(project.name),
                key=f"project-{project.id}",
                icon=":material/check:" if project == current.project else None,
                width="stretch",
                on_click=page.switch_project,
                args=(project.id,),
            )
        with st.expander("New project"):
            _new_project_form()
        if all(project.name != demo.NAME for project in known):
            _demo_button("tertiary")


def _demo_button(look: Literal["primary", "tertiary"]) -> None:
    if st.button("Open the demo project", type=look):
        page.switch_project(demo.create_demo(served().database, page.current_user().id).id)
        st.rerun()


def _new_project_form() -> None:
    source = st.radio("Start from", [_ACE, _EMPTY, _FILE])
    with st.form("new-project", border=False, clear_on_submit=True):
        file = st.file_uploader(sources.HINT) if source == _FILE else None
        name = st.text_input("Project name", max_chars=projects.MAX_NAME_LENGTH)
        if not st.form_submit_button("Create project"):
            return
    workspace = served()
    ontology = Ontology.load("ace") if source == _ACE else Ontology()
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
