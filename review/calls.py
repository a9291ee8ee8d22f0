"""How a browser component calls the server: a POST of JSON, by someone who holds a right."""

from collections.abc import Callable
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import to_json
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from db import Database, WorkspaceError
from db.operations import RowId
from db.people import Right
from db.projects import Layer
from htr_core import HtrError
from server.accounts.access import AccessError, layer_for
from server.failures import explain
from server.workspace import served


class Call(BaseModel):
    """Browser storage outlives a server, so every call says whose work it belongs to."""

    workspace: str
    user: RowId
    project: RowId


class OnDocument(Call):
    document: RowId


_Body = TypeVar("_Body", bound=Call)


def route(
    path: str,
    body: type[_Body],
    answer: Callable[[Database, Layer, _Body], object],
    right: Right = Right.ANNOTATE,
) -> Route:
    """A route under /api/. A failure is answered with {"error": a sentence for the user}."""

    def respond(request: Request, data: bytes) -> Response:
        caller, workspace = Call.model_validate_json(data), served()
        if caller.workspace != workspace.id:
            raise WorkspaceError("This address now serves another workspace. Reload the page.")
        layer = layer_for(request, caller.project, right)
        if caller.user != layer.user_id:
            raise WorkspaceError("Somebody else is now logged in here. Reload the page.")
        result = answer(workspace.database, layer, body.model_validate_json(data))
        return Response(to_json(result), media_type="application/json")

    async def endpoint(request: Request) -> Response:
        try:
            return await run_in_threadpool(respond, request, await request.body())
        except ValidationError:
            return JSONResponse({"error": "The request is malformed. Reload the page."}, 400)
        except AccessError as error:
            return JSONResponse({"error": str(error)}, error.status)
        except Exception as error:
            status = 409 if isinstance(error, HtrError) else 500
            return JSONResponse({"error": explain(error)}, status)

    return Route(f"/api/{path}", endpoint, methods=["POST"])
