"""A corpus's test part, and how a detector's triggers compare with its own."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
from pydantic import BaseModel

from htr_core.corpora.corpus import Progress
from htr_core.corpora.duplicates import NO_MATCH, Fingerprints, find_matches
from htr_core.corpora.parts import Parts
from htr_core.corpora.portability.results import Errors, Result, Spread
from htr_core.corpora.tagging import PARTS_OF_SPEECH, tagged_words
from htr_core.documents import Document, Span
from htr_core.metrics import Score
from htr_core.segmentation import sentence_texts, sentences_of


class Tally(BaseModel):
    overall: Score = Score()
    unseen: Score = Score()
    by_part_of_speech: dict[str, Score] = {part: Score() for part in PARTS_OF_SPEECH}


class Examiner:
    def __init__(self, parts: Parts, training: dict[str, Fingerprints], progress: Progress) -> None:
        """`training` holds the training sentences of every corpus, by name."""
        self.name, self.documents = parts.name, parts.test
        self._words = tagged_words(parts.test, progress)
        prints = Fingerprints(sentence_texts(parts.test))
        self._matches = {name: find_matches(prints, each) for name, each in training.items()}
        self.unseen = np.ones(len(prints), bool)
        """For each sentence, whether no training part holds it, not even nearly."""
        for each in self._matches.values():
            self.unseen &= each.either == NO_MATCH
        flags = iter(self.unseen.tolist())
        self._sentences: list[list[tuple[Span, bool]]] = [
            sorted((span, next(flags)) for span in sentences_of(each)) for each in parts.test
        ]

    def overlap(self, train: Iterable[str]) -> tuple[int, int]:
        """How many of the sentences those corpora train on, and how many more they nearly do."""
        matches = [self._matches[name] for name in train]
        same = np.any([each.same != NO_MATCH for each in matches], axis=0)
        nearly = np.any([each.nearly != NO_MATCH for each in matches], axis=0) & ~same
        return int(same.sum()), int(nearly.sum())

    def tally(self, tagged: Sequence[Document]) -> Tally:
        """`tagged` are the test documents, with predicted events."""
        tally = Tally()
        for place, (own, other) in enumerate(zip(self.documents, tagged, strict=True)):
            gold, predicted = ({event.trigger for event in each.events} for each in (own, other))
            for span in gold | predicted:
                part = self._words[place].part_of_speech(span)
                unseen = [tally.unseen] if self._is_unseen(place, span) else []
                for score in (tally.overall, tally.by_part_of_speech[part], *unseen):
                    score.gold += span in gold
                    score.predicted += span in predicted
                    score.right += span in gold and span in predicted
        return tally

    def result(self, train: Sequence[str], tallies: Sequence[Tally]) -> Result:
        """From the tally of each seed."""
        shared, nearly = self.overlap(train)
        by_part: defaultdict[str, list[Score]] = defaultdict(list)
        for tally in tallies:
            for part, score in tally.by_part_of_speech.items():
                by_part[part].append(score)
        unseen = [tally.unseen for tally in tallies]
        return Result(
            train=list(train),
            test=self.name,
            precision=Spread.of(tally.overall.precision for tally in tallies),
            recall=Spread.of(tally.overall.recall for tally in tallies),
            f1=Spread.of(tally.overall.f1 for tally in tallies),
            unseen_f1=Spread.of(score.f1 for score in unseen) if unseen[0].gold else None,
            shared_sentences=shared,
            nearly_shared_sentences=nearly,
            by_part_of_speech={part: _errors(scores) for part, scores in by_part.items()},
        )

    def _is_unseen(self, document: int, span: Span) -> bool:
        sentences = self._sentences[document]
        after = bisect_right(sentences, span[0], key=lambda each: each[0][0])
        return not after or sentences[after - 1][1]


def _errors(scores: list[Score]) -> Errors:
    return Errors(
        events=scores[0].gold,
        false_positives=Spread.of(score.predicted - score.right for score in scores),
        missed=Spread.of(score.gold - score.right for score in scores),
        f1=Spread.of(score.f1 for score in scores),
    )
