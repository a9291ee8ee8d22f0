"""A project's finished work as a file, for the Export page and `htr export`."""

from contextlib import closing
from pathlib import Path

from db import WorkspaceError, corpus, projects
from htr_core import formats
from server.wording import count
from server.workspace import Workspace, open_workspace


def export_project(
    workspace: Path | None, project: str | None, format: str, out: Path | None
) -> str:
    """Write to `out`, or else to standard output. Returns what was written and left out."""
    opened = open_workspace(workspace, create=False)
    with closing(opened.database):
        chosen = _project_named(opened, project)
        finished = corpus.finished(opened.database, opened.layer(chosen.id))
    if not finished.documents:
        raise WorkspaceError(nothing_to_export(finished))
    report = formats.write_path(finished.documents, format, out)
    written = f"Exported {count(report.documents, 'finished document')}"
    written += f" with {count(report.events, 'event')}."
    return "\n".join([written, *caveats(finished), *report.notes])


def caveats(finished: corpus.Corpus) -> list[str]:
    """What a reader of the export must know is missing from it."""
    lines = []
    if finished.unfinished_documents:
        lines.append(
            f"Left out: {count(finished.unfinished_documents, 'unfinished document')}, with "
            f"{count(finished.unfinished_events, 'confirmed event')} and every suggestion."
        )
    lines += [
        f"{name} is not checked in {count(documents, 'finished document')}, since it was added, "
        "redefined or split later. Until their short pass in Review is done, its events may be "
        "missing or out of date there."
        for name, documents in finished.unchecked_types.items()
    ]
    lines += [
        f"Left out: {count(number, 'argument')} in the deleted role {role} of {name}."
        if role
        else f"Left out: {count(number, 'event')} of the deleted type {name}."
        for (name, role), number in finished.set_aside.items()
    ]
    return lines


def nothing_to_export(finished: corpus.Corpus) -> str:
    advice = "No document is finished, so there is nothing to export. Finish one in Review."
    return " ".join([advice, *caveats(finished)])


def _project_named(workspace: Workspace, name: str | None) -> projects.Project:
    known = projects.list_all(workspace.database)
    matching = [each for each in known if name in (None, each.name)]
    if len(matching) == 1:
        return matching[0]
    if not known:
        raise WorkspaceError(f"{workspace.folder} has no projects. Start one with `htr serve`.")
    problem = f"no project named {name!r}" if name else "several projects"
    names = ", ".join(repr(each.name) for each in known)
    raise WorkspaceError(f"The workspace has {problem}. Give --project one of: {names}.")
