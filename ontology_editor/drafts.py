"""The one way to change a project's draft. Every change is in the database at once."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from db import ConflictError, ontologies
from htr_core import Ontology
from server.page import Current

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


def read(current: Current) -> Ontology:
    return ontologies.draft(current.database, current.project.id).ontology


def apply(
    current: Current,
    change: Callable[Concatenate[Ontology, _Arguments], _Result],
    *args: _Arguments.args,
    **kwargs: _Arguments.kwargs,
) -> _Result:
    """Let `change` edit the newest draft in place, save that, and return what `change` returns.

    If somebody else saves first, `change` runs again on their draft, so that both edits land.
    An invalid result raises `InvalidOntologyError`, and nothing is saved.
    """
    while True:
        draft = ontologies.draft(current.database, current.project.id)
        before = draft.ontology.model_dump()
        result = change(draft.ontology, *args, **kwargs)
        if draft.ontology.model_dump() == before:
            return result
        try:
            ontologies.save_draft(
                current.database, current.project.id, draft.ontology, draft.row_version
            )
        except ConflictError:
            continue
        return result


def replace(draft: Ontology, seen: Ontology, replacement: Ontology) -> None:
    """A change for `apply` that swaps the whole draft, unless it differs from what was `seen`."""
    if draft != seen:
        raise ConflictError(
            "Somebody else has just changed the draft, so nothing was replaced. "
            "Look at it, then try again."
        )
    for name, value in replacement.model_copy(deep=True):
        setattr(draft, name, value)
