"""What every page needs: the current project, safe text, errors and job progress."""

import re
from dataclasses import dataclass

import streamlit as st

from db import Database, jobs, projects, settings
from db.people import Right, User
from server.accounts import access
from server.failures import explain
from server.workspace import Workspace, served

_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
# Links, emoji codes and arrows are found after escapes are undone. An empty span breaks them up.
_IN_PATTERN = re.compile(
    r"(?<=\S)(?=\\[:@])|(?<=www)(?=\\\.)|(?<=[-<>~])(?=\\[-=>])", re.IGNORECASE
)
_MOST_BULLETS = 200


@dataclass(frozen=True)
class Current:
    """The project that this browser tab is working on."""

    workspace: Workspace
    project: projects.Project
    layer: projects.Layer
    user: User

    @property
    def database(self) -> Database:
        return self.workspace.database

    @property
    def accounts_on(self) -> bool:
        return self.user.has_account

    def may(self, right: Right) -> bool:
        return self.user.may(right, self.project.id)


def plain(text: str) -> str:
    """A user's text, on one line, for anything that Streamlit reads as Markdown."""
    escaped = _PUNCTUATION.sub(r"\\\g<0>", " ".join(text.split()))
    return _IN_PATTERN.sub(":gray[]", escaped)


def bullets(lines: list[str]) -> str:
    """Users' text as a Markdown list, cut short where it is very long."""
    hidden = len(lines) - _MOST_BULLETS
    shown = [*lines[:_MOST_BULLETS], f"and {hidden:,} more"] if hidden > 0 else lines
    return "\n".join(f"- {plain(line)}" for line in shown)


def show_failure(error: Exception) -> bool:
    """The error boundary of every page, fragment and callback."""
    st.error("  \n".join(map(plain, explain(error).splitlines())))
    return True


def current_user() -> User:
    return access.user_of(st.context.cookies)


def current_project() -> Current | None:
    """The project in the address, or this tab's, or the last one opened. None if there is none."""
    workspace, user = served(), current_user()
    by_id = {str(project.id): project for project in projects.list_for(workspace.database, user)}
    if not by_id:
        return None
    wishes = (
        st.query_params.get("project"),
        st.session_state.get("project"),
        settings.get(workspace.database, "last_project", user.id),
    )
    chosen = next((wish for wish in wishes if wish in by_id), next(iter(by_id)))
    st.session_state["project"] = chosen
    # In the address too, so that a tab keeps its project through a reload or a restart.
    if st.query_params.get("project") != chosen:
        st.query_params["project"] = chosen
    layer = projects.layer_of(workspace.database, int(chosen), user.id)
    return Current(workspace, by_id[chosen], layer, user)


def switch_project(project_id: int) -> None:
    st.query_params["project"] = str(project_id)
    settings.put(served().database, "last_project", str(project_id), current_user().id)


def require_project() -> Current:
    """The current project. Without one, the page says so and ends."""
    current = current_project()
    if current is None:
        st.info("There is no project yet.")
        link("", "Start one on the Home page")
        st.stop()
    # A fragment or a callback may be handed another project than its page was.
    access.require(current.user, current.project.id, st.session_state["right"])
    return current


def heading(title: str, current: Current) -> None:
    st.title(f"{title} :gray[:small[{plain(current.project.name)}]]", anchor=False)


def link(url_path: str, label: str) -> None:
    """A link to another page of the app, for those who may open it."""
    if may_open(url_path):
        st.page_link(page_at(url_path), label=label, icon=":material/arrow_forward:")


def may_open(url_path: str) -> bool:
    return url_path in st.session_state["pages"]


def page_at(url_path: str) -> st.Page:
    """For `st.switch_page` and `st.page_link`. The Home page is at ""."""
    pages: dict[str, st.Page] = st.session_state["pages"]
    return pages[url_path]


def show_job(current: Current, kind: str, title: str) -> None:
    """A progress bar while a job of this kind runs, and a retry if it failed.

    The whole page runs again when the job ends.
    """
    job = jobs.current(current.database, current.project.id, kind)
    if job and job.active:
        _follow_job(current, kind, title)
    elif job and job.state == "failed":
        st.error(f"{title} failed. {plain(job.error)}")
        arguments = (current.database, current.project.id, kind)
        st.button("Try again", key=f"retry-{kind}", on_click=jobs.enqueue, args=arguments)


@st.fragment(run_every="1s")
def _follow_job(current: Current, kind: str, title: str) -> None:
    job = jobs.current(current.database, current.project.id, kind)
    if not job or not job.active:
        st.rerun()
    figures = f": {job.done:,} of {job.total:,}" if job.total else "…"
    share = min(job.done / job.total, 1.0) if job.total else 0.0
    st.progress(share, f"**{title}** · {job.step or 'Starting'}{figures}")
