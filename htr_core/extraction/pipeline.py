"""From a method's scores to events. Every method goes through here."""

from collections.abc import Collection, Hashable, MutableMapping, Sequence
from typing import NamedTuple

import numpy as np

from htr_core.documents import Argument, Event, Span, overlap
from htr_core.encoding.labeller import Labeller
from htr_core.encoding.shards import Array
from htr_core.extraction.arguments import Fields, best_roles, choose_arguments, explain
from htr_core.extraction.corpus import EncodedCorpus
from htr_core.extraction.edges import Edges
from htr_core.extraction.extents import choose_extents, rank_extents
from htr_core.extraction.learner import Learner
from htr_core.extraction.pairs import TRIGGERS_AT_ONCE, pair_up
from htr_core.extraction.phrases import argument_head, trigger_head
from htr_core.extraction.scoring import Ranking, Scorer
from htr_core.ontology import Ontology
from htr_core.timeml.attributes import attributes_of

Placed = tuple[int, Event]
"""An event and the place of its document."""
Marked = tuple[int, Span, str | None]
"""The place of a document, a trigger in it, and its type's name if that is known."""
ArgumentMemo = MutableMapping[Hashable, dict[int, list[Fields]]]


class Triggers(NamedTuple):
    """Suggested triggers as columns, in text order. Documents and types are places in lists."""

    words: Array
    documents: Array
    spans: Array
    types: Array
    scores: Array

    @classmethod
    def none(cls) -> "Triggers":
        empty = np.zeros(0, np.int64)
        return cls(empty, empty, empty.reshape(0, 2), empty, empty.astype(np.float32))

    def only(self, rows: Array | slice) -> "Triggers":
        return Triggers(*(column[rows] for column in self))


class Pipeline:
    def __init__(
        self,
        corpus: EncodedCorpus,
        labeller: Labeller,
        ontology: Ontology,
        scorer: Scorer,
        memo: ArgumentMemo,
        learner: Learner | None,
    ) -> None:
        self._corpus, self._labeller = corpus, labeller
        self._edges, self._classes = (learner.edges, learner.classes) if learner else (None, {})
        self._ontology, self._scorer, self._memo = ontology, scorer, memo
        self._names = [event_type.name for event_type in ontology.event_types]

    def triggers(self, threshold: float | None) -> Triggers:
        hits = self._scorer.hits(self._scorer.trigger_threshold if threshold is None else threshold)
        documents, spans = self._corpus.document_of[hits.words], self._corpus.spans(hits.runs)
        return Triggers(hits.words, documents, spans, hits.types, hits.scores)

    def events(self, triggers: Triggers) -> list[Event]:
        spans = [(start, end) for start, end in triggers.spans.tolist()]
        ranking = self._scorer.rank_types(triggers.words)
        events = self._events(triggers.words, spans, triggers.types, triggers.scores, ranking)
        return self._with_arguments(events, triggers.words, triggers.types)

    def find(self, threshold: float | None, types: Collection[str] | None) -> list[Placed]:
        found = self.triggers(threshold)
        if types is not None:
            found = found.only(np.isin(found.types, [self._place(name) for name in types]))
        return list(zip(found.documents.tolist(), self.events(found), strict=True))

    def complete(self, triggers: Sequence[Marked]) -> list[Placed]:
        """Events for triggers that a person marked. A missing type is suggested too."""
        events = self._with_arguments(*self._typed(triggers))
        return [(index, event) for (index, _, _), event in zip(triggers, events, strict=True)]

    def relabel(self, marked: Sequence[Placed]) -> list[Placed]:
        """Keeps every span and ranks the labels. Roles are ranked within the marked type."""
        events, _, _ = self._typed([(index, event.trigger, None) for index, event in marked])
        for name in dict.fromkeys(event.type for _, event in marked):
            of_type = [at for at, (_, event) in enumerate(marked) if event.type == name]
            arguments = self._rank_marked(self._place(name), [marked[at] for at in of_type])
            for at, ranked in zip(of_type, arguments, strict=True):
                events[at].arguments = ranked
        return [(index, event) for (index, _), event in zip(marked, events, strict=True)]

    def offers(self, document: int, event: Event) -> list[Argument]:
        """Every argument that the event might have, likeliest first. They may overlap."""
        place = self._place(event.type)
        if not (roles := self._role_names(place)):
            return []
        trigger = np.array([self._head(document, event.trigger)])
        pairs = pair_up(self._corpus.words, self._labeller, trigger)
        ranking = self._scorer.rank_roles(place, pairs)
        found = rank_extents(self._corpus, pairs, ranking, roles, self._edges or Edges())
        return [Argument(**each) for each in found if not overlap(each["head"], event.trigger)]

    def roles(self, document: int, event: Event) -> list[Argument]:
        """The event's own arguments, with their roles ranked. None if its type has no roles."""
        return self._rank_marked(self._place(event.type), [(document, event)])[0]

    def _typed(self, triggers: Sequence[Marked]) -> tuple[list[Event], Array, Array]:
        """Events with no arguments yet, and their head words and types."""
        words = np.array([self._head(index, span) for index, span, _ in triggers], np.int64)
        ranking = self._scorer.rank_types(words)
        places = [
            best if name is None else self._place(name)
            for best, (_, _, name) in zip(ranking.scores.argmax(1).tolist(), triggers, strict=True)
        ]
        types, spans = np.array(places, np.int64), [span for _, span, _ in triggers]
        scores = ranking.scores[np.arange(len(words)), types]
        return self._events(words, spans, types, scores, ranking), words, types

    def _events(
        self, words: Array, spans: list[Span], types: Array, scores: Array, ranking: Ranking
    ) -> list[Event]:
        return [
            Event.model_validate(
                {
                    "type": self._names[place],
                    "trigger": span,
                    "head": _within(self._corpus.span(word, word), span),
                    "attributes": attributes,
                    "score": score,
                    "reason": reason,
                }
            )
            for word, span, place, attributes, score, reason in zip(
                words.tolist(),
                spans,
                types.tolist(),
                attributes_of(self._corpus.words, words, self._ontology, self._classes),
                scores.clip(0, 1).tolist(),
                explain(ranking, self._names, np.arange(len(words)), types),
                strict=True,
            )
        ]

    def _with_arguments(self, events: list[Event], words: Array, types: Array) -> list[Event]:
        found = {place: self._arguments(place, words[types == place]) for place in {*types}}
        for event, word, place in zip(events, words.tolist(), types.tolist(), strict=True):
            event.arguments = [
                Argument.model_validate(fields)
                for fields in found[place].get(word, ())
                if not overlap(fields["head"], event.trigger)
            ]
        return events

    def _arguments(self, place: int, triggers: Array) -> dict[int, list[Fields]]:
        """The arguments of these triggers, and of any that were found before."""
        roles = self._role_names(place)
        known = self._memo.setdefault(self._scorer.role_key(place), {})
        new = np.array(sorted(set(triggers.tolist()) - known.keys()), np.int64)
        for start in range(0, len(new) if roles else 0, TRIGGERS_AT_ONCE):
            some = new[start : start + TRIGGERS_AT_ONCE]
            pairs = pair_up(self._corpus.words, self._labeller, some)
            ranking = self._scorer.rank_roles(place, pairs)
            threshold = self._scorer.argument_threshold
            scored = self._corpus, pairs, ranking, roles, threshold
            edges = self._edges
            found = choose_extents(*scored, edges) if edges else choose_arguments(*scored)
            known.update(zip(some.tolist(), found, strict=True))
        return known

    def _rank_marked(self, place: int, marked: Sequence[Placed]) -> list[list[Argument]]:
        table, roles = self._corpus.words, self._role_names(place)
        ranked: list[list[Argument]] = [[] for _ in marked]
        given = [
            (
                owner,
                argument.span,
                argument_head(table, self._corpus.words_at(index, argument.span)),
            )
            for owner, (index, event) in enumerate(marked)
            for argument in event.arguments
        ]
        if not given or not roles:
            return ranked
        triggers = np.array([self._head(index, event.trigger) for index, event in marked])
        owners, spans, heads = zip(*given, strict=True)
        pairs = pair_up(table, self._labeller, triggers, (np.array(owners), np.array(heads)))
        labels = best_roles(self._scorer.rank_roles(place, pairs), roles, np.arange(len(given)))
        for owner, span, fields in zip(owners, spans, labels, strict=True):
            ranked[owner].append(Argument(span=span, **fields))
        return ranked

    def _head(self, document: int, span: Span) -> int:
        return trigger_head(self._corpus.words, self._corpus.words_at(document, span))

    def _place(self, name: str) -> int:
        return self._names.index(self._ontology.event_type(name).name)

    def _role_names(self, place: int) -> list[str]:
        return [role.name for role in self._ontology.event_types[place].roles]


def _within(word: Span, span: Span) -> Span:
    """A marked span may cover only part of a word."""
    return max(word[0], span[0]), min(word[1], span[1])
