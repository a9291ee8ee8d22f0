"""Simulated people at a running server. An annotator makes the calls that Review makes."""

import json
import random
import threading
import time
import uuid
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from itertools import cycle
from typing import Any

from streamlit.proto.Alert_pb2 import Alert

from benchmarks.clients import Client, Tab
from benchmarks.scale.projects import ANNOTATORS, OWNER, PASSWORD, Team
from benchmarks.scale.work import verdict_on
from db import ontologies, review
from db.decisions import Decision
from db.history import publishing
from db.operations import STATUS_KEY, Operation
from htr_core import Event

_PACES_BETWEEN_POLLS = 0.5
_ANCHORS = ("raid", "clash", "stab", "besiege", "ambush", "battle", "punch", "bombard", "torch")


class Annotator:
    """`pace` is the mean seconds of thought before a decision. Any refusal raises an error."""

    def __init__(self, team: Team, port: int, name: str, pace: float) -> None:
        self._database, self._layer, self._pace = team.workspace.database, team.layers[name], pace
        self._client, self._chance = Client(port), random.Random(name)
        self._client.log_in(name, PASSWORD)
        self._owner = {"workspace": team.workspace.id, "user": self._layer.user_id}
        self._owner["project"] = team.project.id
        self._document_id = review.first_document(self._database, self._layer)
        self._asker = ThreadPoolExecutor(1)
        self._offers: Future[object] = self._asker.submit(lambda: None)
        self.saved: list[Operation] = []
        self.seconds: list[float] = []
        """Of each save."""

    def work(self, stop: threading.Event) -> None:
        while self._document_id and not stop.is_set():
            self.review_next(stop)
        self._offers.result()

    def review_next(self, stop: threading.Event) -> None:
        view = self._call("view", document=self._document_id)
        if view["stamp"]["suggested_version"] is None:
            self._think(view, stop)
            return
        for key, found in view["suggestions"].items():
            self._ask_for_offers(view, found)
            if not self._think(view, stop):
                return
            decision = verdict_on(Event.model_validate(found), self._chance)
            self._save(
                view, "reject" if decision.verdict == "rejected" else "accept", key, decision
            )
        if self._think(view, stop):
            self._save(view, "finish", STATUS_KEY, None)
            self._document_id = view["onward"]

    def lost(self) -> list[Operation]:
        """Those that the server called saved, and that the database does not hold as they were."""
        ids = {each.document for each in self.saved}
        views = {id_: review.view(self._database, self._layer, id_) for id_ in ids}
        return [
            each
            for each in self.saved
            if views[each.document].decisions.get(each.key) != each.decision
            or (each.action == "finish" and not views[each.document].finished_version)
        ]

    def _ask_for_offers(self, view: dict[str, Any], event: dict[str, Any]) -> None:
        """Review asks one question at a time, and nobody waits for the answer."""
        if self._offers.done():
            self._offers.result()
            asked = {"document": view["id"], "trigger": event["trigger"], "type": event["type"]}
            self._offers = self._asker.submit(self._call, "propose", **asked)

    def _think(self, view: dict[str, Any], stop: threading.Event) -> bool:
        """Meanwhile Review asks for news of this document and the next. False if told to stop."""
        left, interval = self._chance.uniform(0, 2) * self._pace, _PACES_BETWEEN_POLLS * self._pace
        while left > 0 and not stop.wait(min(left, interval)):
            if self._chance.random() < left / interval:
                for document_id in filter(None, (view["id"], view["onward"])):
                    self._call("stamp", document=document_id)
            left -= interval
        return not stop.is_set()

    def _save(self, view: dict[str, Any], action: Any, key: str, decision: Decision | None) -> None:
        operation = Operation(
            id=uuid.uuid4().hex,
            document=view["id"],
            action=action,
            key=key,
            base=view["row_versions"].get(key),
            version=view["stamp"]["suggested_version"],
            round=view["stamp"]["round"],
            decision=decision,
        )
        sent, started = [operation.model_dump(mode="json")], time.perf_counter()
        refused = self._call("save", operations=sent)["refused"]
        self.seconds.append(time.perf_counter() - started)
        assert not refused, refused
        self.saved.append(operation)

    def _call(self, route: str, **fields: object) -> Any:
        response = self._client.request(f"/api/review/{route}", body=self._owner | fields)
        assert response.status == 200, (route, response.body)
        return json.loads(response.body)


class Designer:
    """Changes an anchor in the stored draft, and has the server draw the Ontology page for it."""

    def __init__(self, team: Team, port: int, pace: float) -> None:
        self._team, self._database, self._pace = team, team.workspace.database, pace
        self._client, self._anchors, self._drafting = (
            Client(port),
            cycle(_ANCHORS),
            threading.Lock(),
        )
        self._client.log_in(OWNER, PASSWORD)
        self.previews = 0
        """How many edits were shown with their hits."""

    def work(self, stop: threading.Event) -> None:
        with self._client.socket() as socket:
            tab = Tab(socket)
            while not stop.wait(self._pace):
                self._edit()
                tab.run("ontology", self._team.project.id)
                errors = [each.body for each in tab.elements("alert") if each.format == Alert.ERROR]
                assert not errors, errors
                panels = tab.elements("bidi_component")
                self.previews += any(each.component_name == "panel-hits" for each in panels)

    def publish(self) -> None:
        project_id, user_id = self._team.project.id, self._team.layers[OWNER].user_id
        with self._drafting:
            draft = ontologies.draft(self._database, project_id)
            publishing.publish(self._database, project_id, draft.row_version, user_id)

    def _edit(self) -> None:
        project_id = self._team.project.id
        with self._drafting:
            draft = ontologies.draft(self._database, project_id)
            types = draft.ontology.event_types
            edited, anchor = types[draft.row_version % len(types)], next(self._anchors)
            edited.anchors = sorted({*edited.anchors} ^ {anchor})
            ontologies.save_draft(self._database, project_id, draft.ontology, draft.row_version)


def log_in_annotators(team: Team, port: int, pace: float) -> list[Annotator]:
    return [Annotator(team, port, name, pace) for name in ANNOTATORS]


@contextmanager
def at_work(*people: Annotator | Designer) -> Iterator[None]:
    """Each in a thread. At the end it raises the error of any who met one."""
    stop = threading.Event()
    with ThreadPoolExecutor(len(people)) as threads:
        working = [threads.submit(each.work, stop) for each in people]
        try:
            yield
        finally:
            stop.set()
            for each in working:
                each.result()
