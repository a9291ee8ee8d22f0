"""`htr export`: a project's work as files."""

import re
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from cli.inputs import Spans
from cli.options import DatabaseUrl, Output, OutputFormat, ProjectName, Workspace
from cli.terminal import tell
from htr_core.errors import HtrError
from htr_core.wording import count

if TYPE_CHECKING:
    from db.projects import Annotator


def export(
    out: Output = None,
    format: OutputFormat = "jsonl",
    workspace: Workspace = None,
    database_url: DatabaseUrl = None,
    project: ProjectName = None,
    user: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="One annotator's work. Default: the settled work."),
    ] = None,
    spans: Spans = "extent",
    split: Annotated[
        str | None,
        typer.Option(
            metavar="TRAIN,DEV,TEST", help="Shares such as 80,10,10. OUT is then a new folder."
        ),
    ] = None,
    seed: Annotated[int, typer.Option(help="Another seed gives another split.")] = 0,
) -> None:
    """Write a project's finished documents and confirmed events, with a manifest."""
    shares = _shares(split) if split else None

    from db import projects
    from server.workspace import open_workspace
    from transfer import exporting

    with closing(open_workspace(workspace, create=False).database) as database:
        chosen = projects.named(database, project)
        annotator = _named(projects.annotators(database, chosen.id), user) if user else None
        choices = exporting.Choices(format, spans, annotator, shares, seed)
        manifest = exporting.export(database, chosen, choices, out)
    for line in manifest.left_out:
        tell(line, "Warning")
    for line in (*manifest.split_notes, *manifest.changes):
        tell(line, "Note")
    written = count(manifest.documents, "finished document")
    tell(f"Exported {written} with {count(manifest.events, 'event')}.")
    if out and (place := exporting.manifest_path(choices, out)):
        tell(f"The manifest is {place}.")


def _shares(typed: str) -> tuple[float, float, float]:
    try:
        train, dev, test = map(float, re.split("[,/:]", typed.replace("%", "")))
    except ValueError:
        raise HtrError(f"--split {typed} is not three shares. Write it like 80,10,10.") from None
    return train, dev, test


def _named(annotators: "list[Annotator]", name: str) -> "Annotator":
    from db.people import fold

    for annotator in annotators:
        if fold(annotator.name) == fold(name):
            return annotator
    names = ", ".join(repr(each.name) for each in annotators)
    raise HtrError(f"The project has no annotator {name!r}. Give --user one of: {names}.")
