"""The server is killed at random moments, while an annotator's decisions keep coming."""

import http.client
import json
import os
import random
import sqlite3
import threading
import time
import uuid
from contextlib import closing
from unittest.mock import patch

import advising
import killing
import pytest
from clients import Client, call_of
from seeding import Seeded, story, wait_until

from db import importing, jobs, suggestions
from htr_core import Ontology
from server.workspace import DATABASE_FILE

IN_THE_SERVER = [killing.import_some, killing.publish, killing.export]
ACTIVITIES = [*IN_THE_SERVER, "review"]
# A kill during pre-annotation has to wait for the model to load.
if os.environ.get("HTR_FULL_TESTS") == "1":
    ACTIVITIES = [*ACTIVITIES, "pre-annotation"] * 10


class Annotator:
    """Sends a batch again until it is acknowledged, as the browser's outbox does."""

    def __init__(self, server, project):
        self.client, self.project = Client(server), project
        self.model = project.operation("accept", next(iter(project.view().suggestions)))
        self.waiting, self.acknowledged, self.refusals = [], [], []

    def send(self):
        ids = [uuid.uuid4().hex for _ in range(3)]
        self.waiting = self.waiting or ids
        batch = [self.model.model_dump() | {"id": each, "key": each} for each in self.waiting]
        answer = self.client.request(
            "/api/review/save", {}, call_of(self.project, operations=batch)
        )
        if json.loads(answer.body) != {"refused": {}}:
            self.refusals.append(answer.body)
        self.acknowledged += self.waiting
        self.waiting = []

    def work_until_the_kill(self, pause):
        try:
            while True:
                self.send()
                time.sleep(pause)
        except (OSError, http.client.HTTPException):
            pass


class Trial:
    def __init__(self, server, out):
        self.server, self.out, self.chance = server, out, random.Random(0)
        with patch.object(Ontology, "load", return_value=advising.ontology()):
            self.project = Seeded(server.workspace)
        self.annotator = Annotator(server, Seeded(server.workspace, story()))
        self.database = self.project.database

    def query(self, sql, *parameters):
        with closing(sqlite3.connect(self.server.folder / DATABASE_FILE)) as connection:
            return [each for [each, *_] in connection.execute(sql, parameters)]

    def count(self, table):
        sql = f"SELECT count(*) FROM {table} WHERE project_id = ?"
        return self.query(sql, self.project.project.id)[0]

    def job(self):
        return jobs.current(self.database, self.project.project.id, jobs.PRE_ANNOTATION)

    def kill_during(self, activity):
        server, layer = self.server, self.project.layer
        counted = {killing.import_some: "documents", killing.publish: "ontology_versions"}
        before = self.count(counted.get(activity, "documents"))
        if activity == "pre-annotation":
            plain = killing.new_documents(100, annotated=False)
            for each in plain:  # something new to encode
                each.text += f" Troops seized {self.chance.randrange(10**6)} rifles."
            importing.add_documents(self.database, layer, plain)
            with self.database.write() as session:  # to forget the step of the last kill
                jobs.start_again_in(session, layer.project_id, jobs.PRE_ANNOTATION)
        server.start(activity if activity in IN_THE_SERVER else None, layer, self.out)
        if activity == "pre-annotation":
            wait_until(lambda: self.job().step.startswith("Suggesting"), seconds=600)
        # With a connection left open, the next start would not have to recover the journal.
        self.database.close()
        self.annotator.send()
        if activity in IN_THE_SERVER:
            server.begin(self.chance.random())
        pause = 0 if activity == "review" else 0.05
        reviewing = threading.Thread(target=self.annotator.work_until_the_kill, args=[pause])
        reviewing.start()
        time.sleep(self.chance.uniform(0, 2 if activity == "pre-annotation" else 0.4))
        server.kill()
        reviewing.join()

        assert self.query("PRAGMA integrity_check") == ["ok"]
        assert self.query("PRAGMA foreign_key_check") == []
        if activity in counted:
            assert self.count(counted[activity]) >= before + server.acknowledged()
        if activity is killing.export:
            exported = [json.loads(line) for line in self.out.read_text().splitlines()]
            assert [len(each["events"]) for each in exported] == [1] * len(self.finished())

    def finished(self):
        return self.query(
            "SELECT document_id FROM statuses WHERE layer_id = ?", self.project.layer.id
        )

    def check_decisions(self):
        annotator = self.annotator
        assert annotator.refusals == []
        own = f"WHERE layer_id = {annotator.project.layer.id} ORDER BY key"
        stored = self.query(f"SELECT key FROM events {own}")
        assert stored == self.query(f"SELECT operation_id FROM history {own}")
        # The batch that was under way is there whole, or not at all.
        sent = annotator.acknowledged + annotator.waiting
        assert stored in (sorted(annotator.acknowledged), sorted(sent))

    def check_imports_and_versions(self):
        with_arguments = "SELECT document_id FROM events JOIN arguments ON event_id = events.id"
        whole = self.query(f"{with_arguments} WHERE layer_id = ?", self.project.layer.id)
        assert sorted(whole) == sorted(self.finished())
        assert self.project.version.number == self.count("ontology_versions")


@pytest.mark.skipif(os.name != "posix", reason="forks its servers")
def test_no_kill_loses_a_decision_or_leaves_half_a_change(tmp_path):
    server = killing.BusyServer(tmp_path)
    trial = Trial(server, tmp_path / "export.jsonl")
    try:
        for activity in ACTIVITIES:
            trial.kill_during(activity)
            trial.check_decisions()
            trial.check_imports_and_versions()

        server.start()
        trial.annotator.send()
        trial.check_decisions()
        wait_until(lambda: not trial.job().active, seconds=600)
    finally:
        server.stop()
    project = trial.project
    assert trial.job().state == "done"
    assert suggestions.outdated_ids(trial.database, project.project.id, project.version) == []
    assert not (server.folder / "errors.log").exists()
