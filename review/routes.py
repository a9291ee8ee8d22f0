"""The JSON routes of the workbench. Spans are code points, end exclusive; labels are ids."""

from pathlib import Path
from typing import Any

from pydantic import Field, ValidationError
from starlette.routing import BaseRoute, Mount
from starlette.staticfiles import StaticFiles

from db import Database, operations, queues, review, steps
from db.operations import Operation
from db.projects import Layer
from htr_core.documents import Span
from htr_core.segmentation import split_words
from review import proposals
from review.adjudication import routes as adjudication_routes
from review.calls import Call, OnDocument, route

_MAX_OPERATIONS = 100


class _OnTrigger(OnDocument):
    trigger: Span
    type: str | None = None


class _OnArgument(OnDocument):
    trigger: Span
    type: str
    span: Span


class _Save(Call):
    operations: list[dict[str, Any]] = Field(max_length=_MAX_OPERATIONS)


class _OnQueue(Call):
    name: str
    limit: int = Field(ge=1, lt=2**31)


class _TakeBack(Call):
    direction: steps.Direction


def _view(database: Database, layer: Layer, call: OnDocument) -> dict[str, Any]:
    view = review.view(database, layer, call.document)
    return dict(view) | {
        "document": view.document.model_dump(include={"id", "text", "sentences", "date"}),
        "words": split_words(view.document.text),
        "attributes": view.ontology.event_attributes,
    }


def _stamp(database: Database, layer: Layer, call: OnDocument) -> review.Stamp:
    return review.stamp(database, layer, call.document)


def _propose(database: Database, layer: Layer, call: _OnTrigger) -> object:
    return proposals.propose(database, layer, call.document, call.trigger, call.type)


def _propose_role(database: Database, layer: Layer, call: _OnArgument) -> object:
    return proposals.propose_role(
        database, layer, call.document, call.trigger, call.type, call.span
    )


def _save(database: Database, layer: Layer, call: _Save) -> dict[str, dict[str, str]]:
    """One malformed operation must not hold up those queued behind it."""
    valid, malformed = [], {}
    for each in call.operations:
        try:
            valid.append(Operation.model_validate(each))
        except ValidationError:
            malformed[str(each.get("id"))] = "the server could not read it"
    return {"refused": malformed | operations.apply(database, layer, valid)}


def _sizes(database: Database, layer: Layer, _call: Call) -> dict[str, int]:
    return queues.sizes(database, layer)


def _queue(database: Database, layer: Layer, call: _OnQueue) -> queues.Queue:
    return queues.load(database, layer, call.name, call.limit)


def _take_back(database: Database, layer: Layer, call: _TakeBack) -> steps.Step:
    return steps.take_back(database, layer, call.direction)


ROUTES: list[BaseRoute] = [
    route("review/view", OnDocument, _view),
    route("review/stamp", OnDocument, _stamp),
    route("review/propose", _OnTrigger, _propose),
    route("review/propose-role", _OnArgument, _propose_role),
    route("review/save", _Save, _save),
    route("review/queues", Call, _sizes),
    route("review/queue", _OnQueue, _queue),
    route("review/take-back", _TakeBack, _take_back),
    *adjudication_routes.ROUTES,
    Mount("/api/review/static", StaticFiles(directory=Path(__file__).with_name("static"))),
]
