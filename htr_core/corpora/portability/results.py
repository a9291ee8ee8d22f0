"""What the experiments found. Scores are for exact trigger spans, from 0 to 1, ignoring types."""

from collections.abc import Iterable
from statistics import fmean, stdev
from typing import Self

from pydantic import BaseModel


class Spread(BaseModel):
    """One figure over the seeds."""

    mean: float
    deviation: float | None
    """The standard deviation, which one seed does not have."""
    runs: list[float]

    @classmethod
    def of(cls, values: Iterable[float]) -> Self:
        runs = list(values)
        return cls(mean=fmean(runs), deviation=stdev(runs) if len(runs) > 1 else None, runs=runs)


class Sizes(BaseModel):
    name: str
    train_sentences: int
    train_events: int
    test_sentences: int
    test_events: int
    unseen_sentences: int | None
    """The test sentences that no training part holds, not even nearly. None if not tested."""
    unseen_events: int | None
    notes: list[str]


class Errors(BaseModel):
    """Of the triggers with one part of speech."""

    events: int
    false_positives: Spread
    missed: Spread
    f1: Spread


class Result(BaseModel):
    """A detector trained on one or more corpora, and tested on one."""

    train: list[str]
    test: str
    precision: Spread
    recall: Spread
    f1: Spread
    unseen_f1: Spread | None
    """On the test part's unseen sentences, if they hold an event."""
    shared_sentences: int
    """The test sentences that this detector was trained on."""
    nearly_shared_sentences: int
    by_part_of_speech: dict[str, Errors]

    @property
    def seen_sentences(self) -> int:
        return self.shared_sentences + self.nearly_shared_sentences


class Loss(BaseModel):
    """The F1 lost on the target's test part by training on the source instead of the target."""

    source: str
    target: str
    own_f1: Spread
    expected_f1: Spread
    """Reverse classification: trained on the source's text, as the target's detector labels it."""
    expected_loss: Spread
    observed_loss: Spread | None
    """None, like the next two, if the source's own annotations cannot be trained on."""
    annotation_loss: Spread | None
    """What the observed loss adds to the expected one."""
    annotation_share: float | None
    """Its share of the observed loss, if there is a clear loss."""
    seen_sentences: int
    """The test sentences that stand in the training part of either corpus, or nearly."""


class Findings(BaseModel):
    detector: str
    seeds: int
    corpora: list[Sizes]
    matrix: list[Result]
    """Trained on one corpus."""
    losses: list[Loss]
    reusability: list[Result]
    """Trained on each two corpora joined, and on them all."""

    def result(self, train: list[str], test: str) -> Result | None:
        results = (*self.matrix, *self.reusability)
        return next((each for each in results if (each.train, each.test) == (train, test)), None)


class Portability(Findings):
    summary: list[str]
