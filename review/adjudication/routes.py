"""The JSON routes of the adjudicator's desk, which are for a project's owners."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import Field
from starlette.routing import BaseRoute, Mount
from starlette.staticfiles import StaticFiles

from db import Database, adjudication
from db.people import Right
from db.projects import Layer
from review.adjudication.showing import show
from review.calls import OnDocument, route

_MAX_CHOICES = 500
_Key = Annotated[str, Field(min_length=1, max_length=64)]


class _Rule(OnDocument):
    choices: dict[_Key, str | None] = Field(max_length=_MAX_CHOICES)


class _Conclude(OnDocument):
    finishers: list[int]
    correct: bool


def _case(database: Database, layer: Layer, call: OnDocument) -> dict[str, Any]:
    return show(adjudication.case(database, layer, call.document))


def _rule(database: Database, layer: Layer, call: _Rule) -> None:
    adjudication.rule(database, layer, call.document, call.choices)


def _conclude(database: Database, layer: Layer, call: _Conclude) -> None:
    adjudication.conclude(database, layer, call.document, call.finishers, call.correct)


ROUTES: list[BaseRoute] = [
    route("review/adjudication/case", OnDocument, _case, Right.OWN),
    route("review/adjudication/rule", _Rule, _rule, Right.OWN),
    route("review/adjudication/conclude", _Conclude, _conclude, Right.OWN),
    Mount(
        "/api/review/adjudication/static",
        StaticFiles(directory=Path(__file__).with_name("static")),
    ),
]
