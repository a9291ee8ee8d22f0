"""`htr import`: documents and their annotations into a project."""

from contextlib import closing
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from cli import inputs
from cli.options import DatabaseUrl, Encoding, Workspace
from cli.terminal import progress_bar, tell
from htr_core import Ontology
from htr_core.errors import HtrError
from htr_core.formats import Columns
from htr_core.formats.sources.spool import Spool
from htr_core.ontology.census import Census, Label, Renames
from htr_core.wording import count

if TYPE_CHECKING:
    from db import Database, projects

_FIRST_PROJECT = "Imported"
_LONG_IMPORT = 1_000


def import_(
    paths: inputs.Paths,
    workspace: Workspace = None,
    database_url: DatabaseUrl = None,
    project: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Made if need be. Needed if there are several."),
    ] = None,
    user: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Whose work the annotations are. Default: yours."),
    ] = None,
    treatment: Annotated[
        Literal["finished", "draft", "suggestions"] | None,
        typer.Option(
            "--as",
            case_sensitive=False,
            help="What events become. Default: finished work, or suggestions if they have a score.",
        ),
    ] = None,
    mappings: Annotated[
        list[str] | None,
        typer.Option("--map", metavar="OLD=NEW", help="Read a label as another. Repeatable."),
    ] = None,
    ontology_source: Annotated[
        str | None,
        typer.Option(
            "--ontology", metavar="FILE|ace|timeml", help="What a new project starts from."
        ),
    ] = None,
    source_format: inputs.InputFormat = None,
    text_column: inputs.TextColumn = None,
    id_column: inputs.IdColumn = None,
    date_column: inputs.DateColumn = None,
    date_order: inputs.DateOrder = None,
    encoding: Encoding = None,
) -> None:
    """Add documents and their annotations to a project. Nothing in it is overwritten."""
    ontology = Ontology.load(ontology_source) if ontology_source else None
    columns = Columns(text_column, id_column, date_column, date_order)
    given = inputs.Inputs(encoding, source_format, columns)
    documents = Spool(given.stream(paths))
    renames = _renames(mappings, documents) if mappings else {}

    from db import projects
    from server.workspace import open_workspace
    from transfer import importing

    database = open_workspace(workspace).database
    with closing(database), progress_bar("Importing") as progress:
        layer = projects.layer_named(database, _project(database, project, ontology).id, user)
        found = importing.survey(database, layer, documents)
        shown = progress if len(documents) >= _LONG_IMPORT else lambda _done, _total: None
        outcome = importing.carry_out(database, layer, found, treatment, renames, shown)
    for problem in outcome.report.problems:
        tell(problem, "Skipped")
    for change in outcome.label_changes():
        tell(change, "Note")
    tell(" ".join(outcome.summary()))
    if problems := len(outcome.report.problems):
        tell(f"{count(problems, 'document')} could not be imported; see above.", "Warning")
    given.exit_if_skipped()
    if problems:
        raise typer.Exit(inputs.SOME_INPUT_SKIPPED)


def _project(
    database: "Database", name: str | None, ontology: Ontology | None
) -> "projects.Project":
    from db import accounts, people, projects

    known = [each.name for each in projects.list_all(database)]
    name = name if name is None else " ".join(name.split())
    if name in known or (known and name is None):
        if ontology:
            tell("--ontology was not used, since the project has its own already.", "Warning")
        return projects.named(database, name)
    name = _FIRST_PROJECT if name is None else name
    can_log_in = (each.user for each in accounts.list_all(database) if not each.disabled)
    owner = next(can_log_in, people.first_user(database)).id
    made = projects.create(database, name, ontology or Ontology(name=name or "untitled"), owner)
    tell(f"Made the project {made.name!r}.")
    return made


def _renames(mappings: list[str], documents: Spool) -> Renames:
    census = Census()
    for document in documents:
        census.add(document)
    renames: dict[Label, str] = {}
    for mapping in mappings:
        old, _, new = map(str.strip, mapping.partition("="))
        labels = [each for each in census.uses if each.name == old]
        if not new:
            raise HtrError(f"--map {mapping} names no new label. Write it as OLD=NEW.")
        if not labels:
            raise HtrError(f"--map {mapping}: the input has no label {old!r}. Check its spelling.")
        renames |= dict.fromkeys(labels, new)
    return renames
