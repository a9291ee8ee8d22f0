"""The published ontology as a page for annotators, in one file that loads nothing."""

from db import ontologies
from db.history import usage
from htr_core import Document, Event
from ontology_editor.history.showing import with_role_names
from ontology_editor.panel import render, static
from ontology_editor.sentences import unstarred
from server.page import Current

_ACCEPTED = 4
_CONSIDERED = 40


def guideline_page(current: Current) -> str:
    database, project = current.database, current.project
    version = ontologies.latest(database, project.id)
    accepted = {}
    for each in version.ontology.event_types:
        found = usage.examples(
            database, current.layer, each.id, None, _CONSIDERED, for_everyone=True
        )
        accepted[each.id] = _most_telling(with_role_names(found, version.ontology))
    return render(
        "history/guidelines",
        project=project,
        version=version,
        accepted=accepted,
        parsed=unstarred,
        css=static("guidelines.css"),
    )


def _most_telling(examples: list[tuple[Document, Event]]) -> list[tuple[Document, Event]]:
    """Those with most arguments, each on another trigger word."""
    by_trigger: dict[str, tuple[Document, Event]] = {}
    for document, event in sorted(examples, key=lambda each: -len(each[1].arguments)):
        by_trigger.setdefault(document.quote(event.trigger).lower(), (document, event))
    return list(by_trigger.values())[:_ACCEPTED]
