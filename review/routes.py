"""The JSON routes of the workbench. Spans are code points, end exclusive; labels are ids."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, Field, ValidationError
from pydantic_core import to_json
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from db import Database, WorkspaceError, operations, review
from db.operations import Operation, RowId
from db.projects import Layer
from htr_core import Event, HtrError
from htr_core.documents import Span
from htr_core.segmentation import split_words
from review.proposals import propose
from server.failures import explain
from server.workspace import served

_MAX_OPERATIONS = 100


class _Call(BaseModel):
    """Browser storage outlives a server, so every call says whose work it belongs to."""

    workspace: str
    user: RowId
    project: RowId


class _OnDocument(_Call):
    document: RowId


class _Propose(_OnDocument):
    trigger: Span
    type: str | None = None


class _Save(_Call):
    operations: list[dict[str, Any]] = Field(max_length=_MAX_OPERATIONS)


_Body = TypeVar("_Body", bound=_Call)


def _view(database: Database, layer: Layer, call: _OnDocument) -> dict[str, Any]:
    view = review.view(database, layer, call.document)
    document = view.document.model_dump(include={"id", "text", "sentences", "date"})
    return {**dict(view), "document": document, "words": split_words(view.document.text)}


def _stamp(database: Database, layer: Layer, call: _OnDocument) -> review.Stamp:
    return review.stamp(database, layer, call.document)


def _propose(database: Database, layer: Layer, call: _Propose) -> Event | None:
    return propose(database, layer, call.document, call.trigger, call.type)


def _save(database: Database, layer: Layer, call: _Save) -> dict[str, dict[str, str]]:
    """One malformed operation must not hold up those queued behind it."""
    valid, malformed = [], {}
    for each in call.operations:
        try:
            valid.append(Operation.model_validate(each))
        except ValidationError:
            malformed[str(each.get("id"))] = "the server could not read it"
    return {"refused": malformed | operations.apply(database, layer, valid)}


def _route(
    name: str, body: type[_Body], answer: Callable[[Database, Layer, _Body], object]
) -> Route:
    def respond(data: bytes) -> Response:
        call, workspace = body.model_validate_json(data), served()
        if (call.workspace, call.user) != (workspace.id, workspace.user_id):
            raise WorkspaceError("This address now serves another workspace. Reload the page.")
        result = answer(workspace.database, workspace.layer(call.project), call)
        return Response(to_json(result), media_type="application/json")

    async def endpoint(request: Request) -> Response:
        try:
            return await run_in_threadpool(respond, await request.body())
        except ValidationError:
            return JSONResponse({"error": "The request is malformed. Reload the page."}, 400)
        except Exception as error:
            return JSONResponse(
                {"error": explain(error)}, 409 if isinstance(error, HtrError) else 500
            )

    return Route(f"/api/review/{name}", endpoint, methods=["POST"])


ROUTES: list[BaseRoute] = [
    _route("view", _OnDocument, _view),
    _route("stamp", _OnDocument, _stamp),
    _route("propose", _Propose, _propose),
    _route("save", _Save, _save),
    Mount("/api/review/static", StaticFiles(directory=Path(__file__).with_name("static"))),
]
