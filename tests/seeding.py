"""Projects with known suggestions, for tests that are about storage or review, not the model."""

import copy
import time
import uuid
from contextlib import nullcontext
from functools import cache
from types import SimpleNamespace

import pytest

from db import (
    accounts,
    documents,
    importing,
    learning,
    members,
    ontologies,
    operations,
    people,
    projects,
    review,
    suggestions,
)
from db.decisions import Decision
from db.history import publishing
from db.team import assigning
from db.team.dealing import Overlap
from htr_core import Argument, Document, Event, Ontology
from htr_core.documents import Alternative, Reason
from server.accounts import passwords
from server.workspace import open_workspace

STORY = (
    "Rebels shelled the old port on Monday. Police arrested two men in Tolvik. "
    "The harbour is quiet. Four workers died."
)
PASSWORD = "a long enough secret"


@cache
def _password_hash():
    return passwords.hash_new(PASSWORD)


def add_account(database, name):
    """The first one turns logins on, so never do this to `shared_server`."""
    return accounts.add(database, name, _password_hash())


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.1)
    return result


def span_of(text, words):
    start = text.index(words)
    return start, start + len(words)


def suggestion(text, event_type, trigger, runners_up=(), **roles):
    others = [Alternative(label=label, score=0.05) for label in runners_up]
    return Event(
        type=event_type,
        trigger=span_of(text, trigger),
        score=0.9,
        reason=Reason(matched=trigger, runners_up=others),
        arguments=[
            Argument(role=role, span=span_of(text, words), score=0.8)
            for role, words in roles.items()
        ],
    )


def story(name="story", ending=""):
    """Two suggested events, a sentence without any, and one event that was missed."""
    attack = suggestion(
        STORY,
        "Conflict:Attack",
        "shelled",
        ["Life:Injure", "Conflict:Demonstrate"],
        Attacker="Rebels",
        Target="the old port",
        Time="Monday",
    )
    arrest = suggestion(STORY, "Justice:Arrest-Jail", "arrested", Agent="Police", Person="two men")
    return Document(id=name, text=STORY + ending, events=[attack, arrest])


class Seeded:
    """A new ACE project whose documents have their events as suggestions."""

    def __init__(self, workspace, *sources, name=None):
        self.workspace, self.database = workspace, workspace.database
        owner_id = people.first_user(self.database).id
        self.project = projects.create(
            self.database, name or uuid.uuid4().hex, Ontology.load("ace"), owner_id
        )
        self.layer = projects.layer_of(self.database, self.project.id, owner_id)
        # Or a running server's learner would replace the suggestions.
        learning.set_paused(self.database, self.project.id, True)
        # With these, the job that the import queues has no contexts to wait for.
        ontologies.freeze_contexts(self.database, self.version.id, [STORY])
        self.ids = []
        for source in sources:
            self.add(source)

    @property
    def version(self):
        return ontologies.latest(self.database, self.project.id)

    def as_user(self, name):
        """The same project, worked on in that user's layer."""
        other = copy.copy(self)
        other.layer = projects.layer_named(self.database, self.project.id, name)
        return other

    def member(self, name, right):
        """As `as_user`, for a user who has an account and this right."""
        if not accounts.find(self.database, name):
            add_account(self.database, name)
        other = self.as_user(name)
        members.set_right(self.database, self.project.id, other.layer.user_id, right)
        return other

    def add(self, source):
        bare = source.model_copy(update={"events": []})
        version = self.version
        # In one transaction, or a running server's job could take the document up in between.
        with self.database.write() as session:
            joined = SimpleNamespace(read=lambda: nullcontext(session))
            joined.write = joined.read
            assert importing.add_documents(joined, self.layer, [bare]).added == 1
            [listed] = documents.list_page(joined, self.layer, None, len(self.ids), 1)
            suggestions.replace(joined, version, {listed.id: source.events})
        self.ids.append(listed.id)

    def view(self, index=0):
        return review.view(self.database, self.layer, self.ids[index])

    def publish(self, change, redefined=()):
        draft = ontologies.draft(self.database, self.project.id)
        change(draft.ontology)
        saved = ontologies.save_draft(
            self.database, self.project.id, draft.ontology, draft.row_version
        )
        return publishing.publish(
            self.database, self.project.id, saved.row_version, self.layer.user_id, redefined
        )

    def operation(self, action, key=operations.STATUS_KEY, index=0, **details):
        """An operation as the browser would make it from the current view."""
        view = self.view(index)
        if action in ("accept", "reject"):
            suggested = view.suggestions[key]
            details["decision"] = Decision(
                verdict="confirmed" if action == "accept" else "rejected",
                event=suggested.model_copy(update={"origin": "accepted"}),
                suggestion=suggested,
            )
        return operations.Operation(
            id=uuid.uuid4().hex,
            document=view.id,
            action=action,
            key=key,
            base=view.row_versions.get(key),
            version=(not view.finished_version and view.stamp.suggested_version)
            or view.stamp.version,
            **details,
        )

    def apply(self, *batch):
        return operations.apply(self.database, self.layer, batch)

    def do(self, action, key=operations.STATUS_KEY, index=0, **details):
        operation = self.operation(action, key, index, **details)
        assert self.apply(operation) == {}
        return operation

    def accept_all_and_finish(self, index=0):
        for key in self.view(index).suggestions:
            self.do("accept", key, index)
        self.do("finish", index=index)


def assign(*team, most=100, overlap=0, pool="free"):
    """Share documents out among `Seeded` people, with `overlap` percent going to all of them."""
    database, project_id = team[0].database, team[0].project.id
    layer_ids = [each.layer.id for each in team]
    request = assigning.Request(pool, most, layer_ids, Overlap(overlap, len(team)))
    assigning.assign(database, project_id, request, assigning.plan(database, project_id, request))


@pytest.fixture
def workspace(tmp_path):
    opened = open_workspace(tmp_path / "workspace")
    yield opened
    opened.database.close()


@pytest.fixture
def seeded(workspace):
    return Seeded(workspace, story())
