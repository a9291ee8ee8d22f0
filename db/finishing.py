"""Marking a document as finished for an ontology version, or as in progress again."""

from db import jobs, ontologies, suggestions
from db.decisions import Sheet
from db.errors import ConflictError
from db.models import DocumentRow, LayerRow


def require_all_decided(
    sheet: Sheet, document: DocumentRow, version_id: int, round_: int | None
) -> None:
    """Only suggestions that were shown count: those of this version and round, and none in gold."""
    session, decisions = sheet.session, sheet.decisions()
    if any(each.look_again for each in decisions.values()):
        raise ConflictError("the document still has events that wait for a new look")
    shown = (
        version_id == document.suggested_version_id
        and round_ in (None, suggestions.round_of(session, document.id))
        and session.get_one(LayerRow, sheet.layer_id).user_id is not None
    )
    if not shown:
        return
    finished = sheet.finished_version_id()
    in_pass = _types_missed(sheet, document, finished) if finished else None
    undecided = suggestions.undecided(session, document.id, decisions).values()
    if any(in_pass is None or each.type in in_pass for each in undecided):
        raise ConflictError("the document still has undecided suggestions")


def set_status(sheet: Sheet, document: DocumentRow, version_id: int | None) -> None:
    """A document that is left with work to do needs current suggestions."""
    if not version_id or _types_missed(sheet, document, version_id):
        jobs.enqueue_in(sheet.session, document.project_id, jobs.PRE_ANNOTATION)
    sheet.set_status(version_id)


def _types_missed(sheet: Sheet, document: DocumentRow, version_id: int) -> set[str]:
    gaps = ontologies.latest_in(sheet.session, document.project_id).gaps
    return ontologies.types_missed(gaps, version_id)
