"""People's decisions about one event type, laid over the words of a corpus."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from htr_core.documents import Span
from htr_core.encoding.shards import Array
from htr_core.extraction.corpus import EncodedCorpus
from htr_core.extraction.pairs import Pairs
from htr_core.extraction.phrases import argument_head, trigger_head
from htr_core.ontology import EventType


class Review(NamedTuple):
    """How far review has gone. Documents are places in the corpus, and types are names."""

    finished_for: Sequence[Collection[str]] | None = None
    """For each document, the types whose every event is marked in it. None means all."""
    rejected: Sequence[tuple[int, Span, str]] = ()


class Verdicts(NamedTuple):
    right: Tensor
    known: Tensor
    """False where nobody has looked, and for the lesser words of a marked span."""


class Truth:
    def __init__(self, corpus: EncodedCorpus, event_type: EventType, review: Review) -> None:
        self._corpus, self._type = corpus, event_type
        self._events = [
            (index, event, words)
            for index, document in enumerate(corpus.documents)
            for event in document.events
            if event.type == event_type.name and len(words := corpus.words_in(index, event.trigger))
        ]
        heads = [trigger_head(corpus.words, words) for _, _, words in self._events]
        self.triggers: Array = np.array(heads, np.int64)
        self.rejected: Array = np.array(
            [
                trigger_head(corpus.words, words)
                for index, span, name in review.rejected
                if name == event_type.name and len(words := corpus.words_in(index, span))
            ],
            np.int64,
        )
        self._finished = np.ones(len(corpus.documents), bool)
        if review.finished_for is not None:
            self._finished[:] = [event_type.name in names for names in review.finished_for]

    def of_triggers(self, words: Array) -> Verdicts:
        right, lesser = np.zeros(len(words), bool), np.zeros(len(words), bool)
        for head, (_, _, marked) in zip(self.triggers, self._events, strict=True):
            first, end = np.searchsorted(words, [marked[0], marked[-1] + 1])
            _credit(right[first:end], lesser[first:end], words[first:end], head)
        finished = self._finished[self._corpus.document_of[words]]
        known = finished & ~lesser | right | np.isin(words, self.rejected)
        return Verdicts(torch.from_numpy(right), torch.from_numpy(known))

    def marked_arguments(self) -> Iterator[tuple[int, str, Array]]:
        """The trigger's head word, the role's name and the words of each argument."""
        for trigger, (index, event, _) in zip(self.triggers.tolist(), self._events, strict=True):
            for argument in event.arguments:
                if len(words := self._corpus.words_in(index, argument.span)):
                    yield trigger, argument.role, words

    def of_roles(self, pairs: Pairs) -> Verdicts:
        """For pairs made from `triggers`, by role."""
        roles = {role.name: place for place, role in enumerate(self._type.roles)}
        right, lesser = np.zeros((2, len(pairs.words), len(roles)), bool)
        bounds = np.searchsorted(pairs.owners, np.arange(len(self._events) + 1))
        for (index, event, _), low, high in zip(self._events, bounds, bounds[1:], strict=False):
            for argument in event.arguments:
                marked = self._corpus.words_in(index, argument.span)
                if argument.role in roles and len(marked):
                    edges = np.searchsorted(pairs.words[low:high], [marked[0], marked[-1] + 1])
                    cells = slice(*(low + edges)), roles[argument.role]
                    head = argument_head(self._corpus.words, marked)
                    _credit(right[cells], lesser[cells], pairs.words[cells[0]], head)
        return Verdicts(torch.from_numpy(right), torch.from_numpy(right | ~lesser))


def _credit(right: Array, lesser: Array, inside: Array, head: int) -> None:
    """Of the candidates inside a marked span, the one nearest its head is right."""
    if len(inside):
        lesser[:] = True
        right[np.abs(inside - head).argmin()] = True
