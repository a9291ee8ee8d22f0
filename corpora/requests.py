"""What a person asks to have compared, among the projects and files that are theirs to see."""

from typing import Literal, NamedTuple

from pydantic import BaseModel

from db import Database, compared_projects, people, projects, uploaded_corpora
from db.people import Right, User
from db.projects import Layer
from htr_core.corpora.corpus import Corpus, distinct_names
from htr_core.timeml import Architecture
from server.accounts import access

REPORT = "corpus-report"
PORTABILITY = "corpus-portability"
MOST_CORPORA = 8


class Source(NamedTuple):
    kind: Literal["project", "files"]
    id: int


class Request(BaseModel):
    sources: dict[str, Source]
    """By the corpus's name, in the order chosen."""


class TrainingRequest(Request):
    seeds: int
    detector: Architecture


def on_offer(database: Database, user: User, layer: Layer) -> dict[Source, str]:
    """With a distinct name for each."""
    allowed = projects.list_for(database, user, Right.DESIGN)
    names = {Source("project", each.id): each.name for each in allowed}
    for id_, name in uploaded_corpora.names(database, layer).items():
        names[Source("files", id_)] = name
    return dict(zip(names, distinct_names(list(names.values())), strict=True))


def load(database: Database, layer: Layer, request: Request) -> list[Corpus]:
    """With the rights that the person has now, which may be fewer than when they asked."""
    with database.read() as session:
        user = people.user_in(session, layer.user_id)
    corpora = []
    for name, source in request.sources.items():
        if source.kind == "files":
            corpora.append(Corpus(name, uploaded_corpora.load(database, layer, source.id)))
        else:
            access.require(user, source.id, Right.DESIGN)
            viewer = projects.layer_of(database, source.id, user.id)
            corpora.append(compared_projects.load(database, source.id, name, viewer))
    return corpora
