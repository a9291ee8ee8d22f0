"""The tagger of Caselli and Bos (2023), with cached vectors in place of word embeddings.

As there: two layers of 100 units, dropout with one mask a sentence, Nadam, gradients clipped to
norm 1, batches of eight sentences, and up to 30 epochs, ending after five that bring no gain.
"""

import copy
import math
from collections.abc import Iterator, Mapping
from typing import Self

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import one_hot

from htr_core import DEFAULT_THRESHOLD
from htr_core.encoding.heads import MEANING_WIDTH
from htr_core.encoding.hub import Progress
from htr_core.encoding.labeller import STATE_WIDTH
from htr_core.encoding.shards import Array
from htr_core.encoding.words import WordTable
from htr_core.timeml.crf import Crf
from htr_core.timeml.lessons import UNKNOWN, Lesson, Mark

_UNITS = 100
_DROPOUT = 0.5
_BATCH = 8
_BATCH_WHEN_TAGGING = 128
_MOST_EPOCHS = 30
_PATIENCE = 5
_HELD_OUT = 0.1


class BiLstmCrf(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.ModuleList(
            nn.LSTM(width, _UNITS, batch_first=True, bidirectional=True)
            for width in (MEANING_WIDTH + STATE_WIDTH, 2 * _UNITS)
        )
        self.marks = nn.Linear(2 * _UNITS, len(Mark))
        self.crf = Crf(len(Mark))

    @classmethod
    def of_tensors(cls, tensors: Mapping[str, Tensor]) -> Self:
        tagger = cls()
        tagger.load_state_dict(tensors)
        return tagger

    def tensors(self) -> dict[str, Tensor]:
        return dict(self.state_dict())

    def logits(self, table: WordTable, words: Array) -> Tensor:
        """It does best when cut at even odds, so those are moved to the default threshold."""
        logits = self.chances(table, words).clamp(min=1e-9).log()
        logits[:, Mark.OUTSIDE] += math.log(1 / DEFAULT_THRESHOLD - 1)
        return logits

    @torch.no_grad()
    def chances(self, table: WordTable, words: Array) -> Tensor:
        chances = torch.zeros(len(table), len(Mark))
        for rows in _batches(table, np.unique(table.passage[words]), _BATCH_WHEN_TAGGING):
            chances[torch.from_numpy(rows)] = self.crf.marginals(self.scores(table, rows))
        return chances[torch.from_numpy(words)]

    def scores(
        self, table: WordTable, rows: Array, dropout: torch.Generator | None = None
    ) -> Tensor:
        """`rows` are sentences by words."""
        words = rows.ravel()
        vectors = [table.meanings(words) * math.sqrt(MEANING_WIDTH), table.states(words)]
        states = torch.cat(vectors, dim=1).reshape(*rows.shape, -1)
        for layer in self.layers:
            if dropout:
                kept = torch.rand(len(states), 1, states.shape[2], generator=dropout) > _DROPOUT
                states = states * (kept / (1 - _DROPOUT))
            states = layer(states)[0]
        scores: Tensor = self.marks(states)
        return scores


def train_bilstm_crf(
    lesson: Lesson, seed: int, development: Lesson | None, progress: Progress | None
) -> BiLstmCrf:
    """Without `development`, the last tenth of the sentences is held out to tell when to stop."""
    training = held_out = lesson.passages
    if development:
        held_out = development.passages
    elif count := int(len(training) * _HELD_OUT):
        training, held_out = training[:-count], training[-count:]
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(seed)
        tagger = BiLstmCrf()
    shuffle, dropout = np.random.default_rng(seed), torch.Generator().manual_seed(seed)
    optimiser = torch.optim.NAdam(tagger.parameters(), foreach=True)
    best, best_f1, best_epoch = tagger, -1.0, 0
    for epoch in range(_MOST_EPOCHS):
        if progress:
            progress(epoch, _MOST_EPOCHS)
        batches = list(_batches(lesson.table, shuffle.permutation(training), _BATCH))
        for rows in (batches[at] for at in shuffle.permutation(len(batches))):
            marks = torch.from_numpy(lesson.marks[rows])
            allowed = one_hot(marks.clamp(min=0), len(Mark)).bool() | (marks == UNKNOWN)[..., None]
            optimiser.zero_grad()
            tagger.crf.loss(tagger.scores(lesson.table, rows, dropout), allowed).backward()
            nn.utils.clip_grad_norm_(tagger.parameters(), 1.0)
            optimiser.step()
        f1 = _word_f1(tagger, development or lesson, held_out)
        if f1 > best_f1:
            best, best_f1, best_epoch = copy.deepcopy(tagger), f1, epoch
        elif epoch - best_epoch >= _PATIENCE:
            break
    if progress:
        progress(_MOST_EPOCHS, _MOST_EPOCHS)
    return best


def _batches(table: WordTable, passages: Array, size: int) -> Iterator[Array]:
    """Sentences by words. Those of a batch have one length, so nothing is padded."""
    for length in np.unique(table.sizes[passages]):
        starts = table.starts[passages[table.sizes[passages] == length]]
        for at in range(0, len(starts), size):
            yield starts[at : at + size, None] + np.arange(length)


def _word_f1(tagger: BiLstmCrf, lesson: Lesson, passages: Array) -> float:
    words, _ = lesson.table.rows_of(passages)
    words = words[lesson.marks[words] != UNKNOWN]
    marked, found = lesson.marks[words], tagger.chances(lesson.table, words).argmax(1).numpy()
    right = ((found == marked) & (marked != Mark.OUTSIDE)).sum()
    return float(2 * right / max(1, np.count_nonzero(marked) + np.count_nonzero(found)))
