"""A learner together with the work that it came from, and the project's newest one."""

import hashlib
import logging
import threading
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from importlib import metadata
from pathlib import Path
from pickle import UnpicklingError
from zipfile import BadZipFile

import htr_core
from db import Database, learning
from db.learnable import Work
from db.ontologies import Version

_EVENTS_FOR_FULL_TRUST = 100
_loading = threading.Lock()
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Taught:
    """With no learner, it stands for the zero-shot model."""

    learner: "htr_core.Learner | None" = None
    sources: dict[int, int] = field(default_factory=dict)
    """By document id, the layer whose work on it was learnt from."""
    finished_events: int = 0
    round: int = 0

    def threshold(self, version: Version) -> float:
        """The designer's, whose odds treble as scores become the project's own chances.

        That takes the default to a half: a wrong suggestion costs a key, a missing one a selection.
        """
        gain = 1 + 2 * min(self.finished_events / _EVENTS_FOR_FULL_TRUST, 1)
        return gain * version.threshold / (1 + (gain - 1) * version.threshold)


def analyse(works: Sequence[Work]) -> "htr_core.Analysis":
    """Without the events that lie outside the listed sentences, which the model does not read."""
    analysis = htr_core.analyze([work.document for work in works])
    for index, document in enumerate(analysis.documents):
        document.events = [
            event
            for event in document.events
            if len(analysis.corpus.words_in(index, event.trigger))
        ]
    return analysis


def fit(works: Sequence[Work], version: Version) -> Taught:
    if not works:
        return Taught()
    learner = analyse(works).learn(
        version.ontology,
        contexts=version.contexts,
        finished_for=[work.finished_for for work in works],
        rejected=[(at, *each) for at, work in enumerate(works) for each in work.rejected],
    )
    sources = {work.document_id: work.layer_id for work in works}
    return Taught(learner, sources, sum(len(w.document.events) for w in works if w.finished_for))


def refit(database: Database, project_id: int, works: Sequence[Work], version: Version) -> Taught:
    """Make the project's learner one that was fitted on these works, unless it is already."""
    from htr_core.extraction.learner_file import write_learner

    state, digest = learning.state(database, project_id), _name(database, works, version)
    if digest == state.digest and (known := newest(database, project_id, version)).learner:
        return known
    taught = fit(works, version)
    if taught.learner:
        notes = {"sources": taught.sources, "finished_events": taught.finished_events}
        try:
            write_learner(_path(digest), taught.learner, notes)
        except OSError as error:
            _log.warning("Proposals cannot use the learner, as it was not stored: %s", error)
    if state.digest not in ("", digest):
        _path(state.digest).unlink(missing_ok=True)
    return replace(taught, round=learning.begin_round(database, project_id, digest))


def newest(database: Database, project_id: int, version: Version) -> Taught:
    """The zero-shot model where there is no learner for this version, or its file is lost."""
    state = learning.state(database, project_id)
    try:
        with _loading:
            taught = _read(state.digest) if state.digest.startswith(f"{version.id}-") else Taught()
    except (OSError, EOFError, RuntimeError, ValueError, UnpicklingError, BadZipFile):
        taught = Taught()
    return replace(taught, round=state.round)


@lru_cache(maxsize=4)
def _read(digest: str) -> Taught:
    from htr_core.extraction.learner_file import read_learner

    learner, notes = read_learner(_path(digest))
    return Taught(learner, **notes)


def _name(database: Database, works: Sequence[Work], version: Version) -> str:
    """The version's id, and a digest of all else that a learner depends on."""
    content = repr((database.workspace_id, works)).encode()
    return f"{version.id}-{hashlib.sha256(content).hexdigest()}" if works else ""


def _path(digest: str) -> Path:
    return htr_core.cache_folder() / "learners" / f"{metadata.version('htr')}-{digest}.pt"
