"""Training detectors and testing them, in steps that need not be repeated after a restart."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from hashlib import sha256
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel

import htr_core
from htr_core.corpora.corpus import Progress, count_events
from htr_core.corpora.parts import Parts
from htr_core.corpora.portability.scoring import Examiner, Tally
from htr_core.documents import Document
from htr_core.timeml import Architecture

if TYPE_CHECKING:
    from htr_core.timeml.detector import Detector

FEWEST_EVENTS = 20
"""To train on."""

Saved = dict[str, Any]
"""Finished trials as JSON, under keys that change with their corpora."""
Names = tuple[str, ...]


class Trial(BaseModel):
    """One detector's scores."""

    tests: dict[str, Tally]
    """By the corpus tested on."""
    reversed: dict[str, Tally]
    """By the corpus whose text it labelled: how a detector trained on that does on its own test."""


class Trainer:
    def __init__(
        self, corpora: Sequence[Parts], examiners: Mapping[str, Examiner], detector: Architecture
    ) -> None:
        self._corpora = {parts.name: parts for parts in corpora}
        self._examiners, self._architecture = examiners, detector

    def run(
        self, plan: Sequence[Names], seeds: int, saved: Saved, progress: Progress
    ) -> dict[Names, list[Trial]]:
        """Train on each set of corpora with each seed, unless `saved` has that trial already."""
        if not plan:
            return {}
        documents = [each for parts in self._corpora.values() for each in parts.documents]
        htr_core.analyze(documents, progress=partial(progress, "Encoding sentences"))
        trials: dict[Names, list[Trial]] = {names: [] for names in plan}
        digest, total = self._digest(), seeds * len(plan)
        for stale in [key for key in saved if digest not in key]:
            del saved[stale]
        for done, (seed, names) in enumerate((s, names) for s in range(seeds) for names in plan):
            key = ascii((digest, seed, names))
            if key not in saved:
                report = partial(progress, "Training detectors", done, total)
                saved[key] = self._trial(names, seed, report).model_dump()
            trials[names].append(Trial.model_validate(saved[key]))
        return trials

    def _trial(self, names: Names, seed: int, report: Callable[[], None]) -> Trial:
        def train(documents: Sequence[Document], development: Sequence[Document]) -> "Detector":
            from htr_core.timeml.detector import train_detector

            report()
            return train_detector(
                documents,
                seed=seed,
                architecture=self._architecture,
                development=development,
                progress=lambda done, total: report(),
            )

        chosen = [self._corpora[name] for name in names]
        detector = train(
            [document for parts in chosen for document in parts.train],
            [document for parts in chosen for document in parts.development],
        )
        tests = {n: each.tally(detector.tag(each.documents)) for n, each in self._examiners.items()}
        trial = Trial(tests=tests, reversed={})
        if len(names) == 1 and (own := self._examiners.get(names[0])):
            for name, other in self._corpora.items():
                labelled = detector.tag(other.train) if name != own.name else []
                if count_events(labelled) >= FEWEST_EVENTS:
                    student = train(labelled, detector.tag(other.development))
                    trial.reversed[name] = own.tally(student.tag(own.documents))
        return trial

    def _digest(self) -> str:
        digest = sha256(self._architecture.encode())
        for name, parts in self._corpora.items():
            for documents in (parts.train, parts.development, parts.test):
                digest.update(ascii(name).encode())
                for each in documents:
                    triggers = [event.trigger for event in each.events]
                    digest.update(ascii((each.text, each.sentences, triggers)).encode())
        return digest.hexdigest()[:16]
