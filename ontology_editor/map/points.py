"""What the map shows: a bounded, repeatable sample of words, and the ontology's own points."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

import numpy as np

from htr_core import Analysis, Ontology
from htr_core.advice.definitions import vectors_of
from htr_core.advice.new_types import uncovered_terms
from htr_core.advice.uses import lots_of, sample
from htr_core.encoding.shards import Array
from htr_core.encoding.stems import word_codes
from ontology_editor.advice.judgements import Judgement
from ontology_editor.map.layout import Layout

Kind = Literal["Triggers", "Words of no type", "Anchors", "Types"]
State = Literal["Unreviewed", "Confirmed", "Rejected"]
KINDS: tuple[Kind, ...] = get_args(Kind)
STATES: tuple[State, ...] = get_args(State)

_MOST_HITS = 2500
_MOST_REVIEWED = 1000
_MOST_UNCOVERED = 1500
_MOST_USES_OF_A_WORD = 25


class Point(NamedTuple):
    kind: Kind
    text: str
    type: int | None = None
    """Its place in the ontology."""
    word: int | None = None
    state: State | None = None


@dataclass(frozen=True)
class Cloud:
    points: list[Point]
    keys: Array
    vectors: Array

    @property
    def is_word(self) -> Array:
        return np.array([point.word is not None for point in self.points], bool)

    def to_fit(self, analysis: Analysis) -> Layout:
        """Types are left out of a fit, so that they lie among their anchors and triggers."""
        rows = np.flatnonzero([point.kind != "Types" for point in self.points])
        keys, firsts = np.unique(self.keys[rows], return_index=True)
        space, words = analysis.reader.model.space, len(analysis.corpus.words)
        return Layout(space, words, keys, self.vectors[rows[firsts]], np.empty((0, 2)))


def gather(
    analysis: Analysis, ontology: Ontology, threshold: float, judged: list[Judgement]
) -> Cloud:
    table = analysis.corpus.words
    points = _word_points(analysis, ontology, threshold, judged)
    words = np.array([point.word for point in points], np.int64)
    vectors = [table.meanings(words).numpy()]
    for place, each in enumerate(vectors_of(analysis, ontology.event_types)):
        its = ontology.event_types[place]
        # No words stand in for the anchors that an open type lacks.
        shown = 0 if its.open and not (its.anchors or its.examples) else len(each.anchors)
        points += [Point("Anchors", anchor.text, place) for anchor in each.anchors[:shown]]
        points.append(Point("Types", its.name, place))
        vectors += [each.anchor_vectors[:shown].numpy(), each.centroid.numpy()[None]]
    stacked = np.concatenate(vectors)
    # An anchor keeps its place only for as long as it keeps its meaning.
    meanings = word_codes([vector.tobytes().hex() for vector in stacked[len(words) :]])
    return Cloud(
        points, np.concatenate([lots_of(table, words), meanings.astype(np.uint64)]), stacked
    )


def _word_points(
    analysis: Analysis, ontology: Ontology, threshold: float, judged: list[Judgement]
) -> list[Point]:
    table = analysis.corpus.words
    places = {each.id: place for place, each in enumerate(ontology.event_types)}
    verdicts = {each.head: each for each in judged if each.type_id in places}
    points = []
    for word in sample(table, np.array([*verdicts], np.int64), _MOST_REVIEWED).tolist():
        state: State = "Confirmed" if verdicts[word].confirmed else "Rejected"
        place = places[verdicts[word].type_id]
        points.append(Point("Triggers", table.spelling(word), place, word, state))

    reviewed = [word for each in verdicts.values() for word in each.words]
    hits = analysis.triggers(ontology, threshold=threshold)
    unreviewed = hits.only(~np.isin(hits.words, reviewed))
    # Each type has its own share, so that a rare one shows, and an edit moves no other's points.
    for place in places.values():
        words = sample(
            table, unreviewed.words[unreviewed.types == place], _MOST_HITS // len(places)
        )
        points += [
            Point("Triggers", table.spelling(word), place, word, "Unreviewed")
            for word in words.tolist()
        ]

    taken = np.zeros(len(table), bool)
    taken[hits.words] = taken[reviewed] = True
    uncovered = [
        word
        for term in uncovered_terms(analysis, ontology, hits.words)
        for word in sample(table, term.words[~taken[term.words]], _MOST_USES_OF_A_WORD).tolist()
    ]
    return points + [
        Point("Words of no type", table.spelling(word), word=word)
        for word in uncovered[:_MOST_UNCOVERED]
    ]
