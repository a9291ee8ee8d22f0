"""What one person should do next in a project."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from db import assignments, documents, gold, ontologies, passes
from db.people import Right
from db.team import assigning, progress, sending_back
from htr_core.wording import count
from server.page import Current

_Counts = Mapping[documents.Status, int]


@dataclass(frozen=True)
class NextStep:
    advice: str
    """It may hold users' text."""
    label: str = ""
    """Of its button. Empty if there is nothing to do but wait."""
    url_path: str = ""
    query: Mapping[str, str] = field(default_factory=dict)


def next_step(current: Current, version: ontologies.Version, own: _Counts) -> NextStep:
    """`own` counts the documents that are open to this person."""
    return next(_steps(current, version, own))


def _steps(current: Current, version: ontologies.Version, own: _Counts) -> Iterator[NextStep]:
    """Most urgent first. A later step is only worked out if there is no earlier one."""
    for sent in sending_back.unanswered(current.database, current.layer):
        advice = f"“{sent.document_name}” was sent back to you: {sent.comment}"
        yield NextStep(advice, "Open the document", "review", {"document": str(sent.document_id)})
    if current.may(Right.DESIGN):
        yield from _designing(current, version, own)
    elif not version.ontology.event_types:
        yield NextStep("The project has no event types yet. A designer has to publish some first.")
    leads_team = current.accounts_on and current.may(Right.OWN)
    team = progress.of_project(current.database, current.project.id) if leads_team else []
    if leads_team:
        yield from _assigning(current, team, own)
    yield from _reviewing(current, own)
    if current.may(Right.OWN):
        yield from _concluding(current, team)
    elif current.may(Right.DESIGN):
        advice = "You have no documents to review. See what the event types find and miss."
        yield NextStep(advice, "Open the ontology", "ontology")
    elif any(own.values()):
        yield NextStep(
            "You have finished all your documents. An owner can assign you more.",
            "Look over your events",
            "events",
        )
    else:
        yield NextStep(
            "You have no documents yet. They appear here once an owner assigns you some."
        )


def _designing(current: Current, version: ontologies.Version, own: _Counts) -> Iterator[NextStep]:
    database, project_id = current.database, current.project.id
    if not any(own.values()) and not assigning.in_use(database, project_id):
        yield NextStep("Add the documents that you want to annotate.", "Add documents", "documents")
    if ontologies.draft(database, project_id).differs_from(version):
        advice = "The ontology has unpublished changes. Publish them to refresh the suggestions."
        if not version.ontology.event_types:
            advice = "When your event types find what you want, publish them to start reviewing."
        yield NextStep(advice, "Open the ontology", "ontology")
    if not version.ontology.event_types:
        advice = "Describe your first event type with a few words."
        yield NextStep(advice, "Open the ontology", "ontology")
    if own["waiting"] and own["waiting"] == _unfinished(own):
        advice = "While the documents wait for their suggestions, look over the event types."
        yield NextStep(advice, "Open the ontology", "ontology")


def _assigning(current: Current, team: list[progress.Progress], own: _Counts) -> Iterator[NextStep]:
    database, project_id = current.database, current.project.id
    free = assigning.pool_sizes(database, project_id)["free"]
    has_colleagues = sum(bool(each.annotator.right) for each in team) > 1
    if free and has_colleagues and not assigning.in_use(database, project_id):
        advice = "Share the documents out. Until then, every member may open all of them."
        yield NextStep(advice, "Assign documents", "team", {"tab": "Assign"})
    if free and not _unfinished(own) and not _left_to(team):
        advice = f"Everyone is done, and nobody has the other {count(free, 'document')}."
        yield NextStep(advice, "Assign documents", "team", {"tab": "Assign"})


def _reviewing(current: Current, own: _Counts) -> Iterator[NextStep]:
    if own["waiting"] and own["waiting"] == _unfinished(own):
        yield NextStep("Your documents are waiting for their suggestions.")
    if left := _unfinished(own):
        advice = f"Review the suggested events: {count(left, 'document')} to go."
        yield NextStep(advice, "Review documents", "review")
    if passes.waiting(current.database, current.layer):
        advice = "Finish the short pass, so that exports are complete."
        yield NextStep(advice, "Review documents", "review")


def _concluding(current: Current, team: list[progress.Progress]) -> Iterator[NextStep]:
    with current.database.read() as session:
        visible = assignments.revealed_to(current.layer)
        settled = gold.settle_in(session, current.project.id, visible)
    if open_questions := len(settled.disputed) + len(settled.outdated):
        advice = (
            f"Annotators differ on {count(open_questions, 'document')}. Settle the gold version."
        )
        yield NextStep(advice, "Adjudicate", "adjudication")
    if left := _left_to(team):
        advice = f"The team has {count(left, 'document')} to go."
        yield NextStep(advice, "See the team's progress", "team")
    yield NextStep("Every document is finished.", "Export the corpus", "export")


def _left_to(team: list[progress.Progress]) -> int:
    return sum(each.unfinished for each in team if each.annotator.right)


def _unfinished(own: _Counts) -> int:
    return sum(own.values()) - own["finished"]
