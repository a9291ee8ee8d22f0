"""The default tagger: kernel logistic regression over each word's two cached vectors.

Far from anything that it has seen, it falls back to its prior. So a few decisions change little,
and a small corpus does not make every unfamiliar noun an event.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, normalize, pad

from htr_core.encoding.shards import Array
from htr_core.encoding.words import WordTable
from htr_core.timeml.lessons import Lesson, Mark


class _Spread(NamedTuple):
    """The prior's standard deviations of a word's own logit, and of what all words share."""

    word: float
    bias: float


_LANDMARKS = 2500
_MEANING_WEIGHT = 1.6
_SHARPNESS = 3.5
_FROM_SCRATCH = _Spread(word=4.0, bias=4.0)
_CORRECTING = _Spread(word=3.0, bias=0.3)
"""With a freer bias, a run of rejections alone would teach that nothing is an event."""
_PILOT_WORDS = 6000
_PILOT_LANDMARKS = 500
_MOST_WORDS = 25_000
_ALWAYS_SAMPLED = 0.02
"""The error from which a word is sure of a place in the sample."""
_LEAST_SHARE = 0.04
_STEPS = 70
_WORDS_AT_ONCE = 2048


@dataclass(frozen=True, eq=False)
class KernelTagger:
    landmarks: Tensor
    """The vectors of some of the words that it learnt from, in float16."""
    weights: Tensor
    """For each mark but `OUTSIDE`, whose logit is zero: one for each landmark, then a bias."""

    @classmethod
    def of_tensors(cls, tensors: Mapping[str, Tensor]) -> Self:
        return cls(**tensors)

    def tensors(self) -> dict[str, Tensor]:
        return {"landmarks": self.landmarks, "weights": self.weights}

    def logits(self, table: WordTable, words: Array) -> Tensor:
        parts = np.split(words, range(_WORDS_AT_ONCE, len(words), _WORDS_AT_ONCE))
        found = [self.weights @ _likeness(self.landmarks, _views(table, some)) for some in parts]
        return pad(torch.cat(found, dim=1).T, (1, 0))


def train_kernel_tagger(
    lesson: Lesson, seed: int, prior: Tensor | None = None, landmarks: int = _LANDMARKS
) -> KernelTagger:
    """With `prior`, the logits of the lesson's known words, it learns what to add to those."""
    words = lesson.words
    marks = torch.from_numpy(lesson.marks[words])
    offsets = torch.zeros(len(words), len(Mark)) if prior is None else prior
    spread = _FROM_SCRATCH if prior is None else _CORRECTING
    lots = torch.Generator().manual_seed(seed)

    def fit(logits: Tensor, most_words: int, most_landmarks: int) -> KernelTagger:
        """Most words are easy, by `logits`. A weighted sample of those stands in for them all."""
        errors = 1 - logits.softmax(1)[torch.arange(len(marks)), marks]
        shares = torch.ones(len(words))
        if len(words) > _PILOT_WORDS:
            shares = (errors / _ALWAYS_SAMPLED).clamp(_LEAST_SHARE, 1)
            shares *= min(1.0, most_words / float(shares.sum()))
        kept = torch.rand(len(words), generator=lots) < shares
        views = _views(lesson.table, words[kept.numpy()])
        count = min(most_landmarks, len(views))
        chosen = views[torch.multinomial(errors[kept] + _LEAST_SHARE, count, generator=lots)].half()
        return _most_probable(chosen, views, offsets[kept], marks[kept], 1 / shares[kept], spread)

    logits = offsets
    if len(words) > landmarks:
        logits = offsets + fit(offsets, _PILOT_WORDS, _PILOT_LANDMARKS).logits(lesson.table, words)
    return fit(logits, _MOST_WORDS, landmarks)


def _most_probable(
    landmarks: Tensor,
    views: Tensor,
    offsets: Tensor,
    marks: Tensor,
    counts: Tensor,
    spread: _Spread,
) -> KernelTagger:
    """Under a Gaussian-process prior, which is a plain sum of squares once it is whitened."""
    identity = torch.eye(len(landmarks), dtype=torch.float64)
    among = _likeness(landmarks, landmarks.float())[:-1].double() + 0.01 * identity
    inverse = torch.linalg.solve_triangular(torch.linalg.cholesky(among), identity, upper=False)
    unwhiten = torch.block_diag(spread.word * inverse.float(), torch.tensor(spread.bias))
    likeness = _likeness(landmarks, views)
    whitened = torch.zeros(len(Mark) - 1, len(unwhiten), requires_grad=True)
    optimiser = torch.optim.LBFGS([whitened], max_iter=_STEPS, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        logits = offsets + pad((whitened @ unwhiten @ likeness).T, (1, 0))
        misfit = counts @ cross_entropy(logits, marks, reduction="none")
        total = misfit + whitened.square().sum() / 2
        total.backward()
        return total

    optimiser.step(loss)
    return KernelTagger(landmarks, whitened.detach() @ unwhiten)


def _views(table: WordTable, words: Array) -> Tensor:
    both = [_MEANING_WEIGHT * table.meanings(words), normalize(table.states(words))]
    return normalize(torch.cat(both, dim=1))


def _likeness(landmarks: Tensor, views: Tensor) -> Tensor:
    """Landmarks by words, and a row of ones for the bias."""
    cosines = pad(landmarks.float(), (0, 0, 0, 1)) @ views.T
    cosines[-1] = 1
    return cosines.sub_(1).mul_(_SHARPNESS).exp_()
