"""The real server, doing one thing without end so that a kill meets it at work.

Pages import, publish and export in a thread of the server. So does this, with the same functions.
Servers are forked from a process that has done their imports, and so start in a second.
"""

import multiprocessing
import random
import threading
import uuid
from functools import partial

import advising
from seeding import span_of
from servers import Server

import app
from db import ontologies, projects
from db.history import publishing
from htr_core import Argument, Document, Event
from htr_core.formats.sources.spool import Spool
from server.workspace import served
from transfer import exporting, importing

FIRST_SENTENCE = "Police arrested two men."
_forking = multiprocessing.get_context("forkserver")
_forking.set_forkserver_preload(["app", "transfer.exporting", "transfer.importing"])


def new_documents(number, *, annotated):
    """Their sentences repeat, which leaves little to encode. An annotated one has one event."""
    span = partial(span_of, FIRST_SENTENCE)
    person = Argument(role="Person", span=span("two men"))
    events = [Event(type="Arrest", trigger=span("arrested"), arguments=[person])] * annotated
    texts = (" ".join([FIRST_SENTENCE, *random.sample(advising.TEXTS, 5)]) for _ in range(number))
    return [Document(id=uuid.uuid4().hex, text=text, events=events) for text in texts]


def import_some(database, layer, _out):
    documents = new_documents(10, annotated=True)
    found = importing.survey(database, layer, Spool(documents))
    return importing.carry_out(database, layer, found, None, {}, lambda *_: None).report.added


def publish(database, layer, _out):
    draft = ontologies.draft(database, layer.project_id)
    draft.ontology.event_types[0].notes = uuid.uuid4().hex
    saved = ontologies.save_draft(database, layer.project_id, draft.ontology, draft.row_version)
    publishing.publish(database, layer.project_id, saved.row_version, layer.user_id)
    return 1


def export(database, layer, out):
    [project] = (each for each in projects.list_all(database) if each.id == layer.project_id)
    exporting.export(database, project, exporting.Choices(), out)
    return 1


class BusyServer(Server):
    """`start` runs `activity` in it over and over, once `begin` is called."""

    def start(self, activity=None, layer=None, out=None):
        self._pipe, theirs = _forking.Pipe()
        arguments = self.folder, self.port, theirs, activity, layer, out
        self.process = _forking.Process(target=_serve, args=arguments)
        self.process.start()
        self.process.poll, self.process.wait = lambda: self.process.exitcode, self.process.join
        theirs.close()
        return super().start()

    def launch(self):
        self.log.touch()

    def begin(self, seed):
        """Returns once the activity has been done once, and so is warm."""
        self._pipe.send(seed)
        self._first = self._pipe.recv()

    def acknowledged(self):
        """After the kill: how much the server had said was done."""
        total = self._first
        try:
            while True:
                total += self._pipe.recv()
        except EOFError:
            return total


def _serve(folder, port, pipe, activity, layer, out):
    def work():
        random.seed(pipe.recv())
        while True:
            pipe.send(activity(served().database, layer, out))

    if activity:
        threading.Thread(target=work, daemon=True).start()
    app.serve(folder, port, "127.0.0.1", open_browser=False)
