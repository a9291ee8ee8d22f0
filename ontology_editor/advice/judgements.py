"""An annotator's verdicts, as words of the analysed corpus."""

from functools import lru_cache
from typing import NamedTuple

from db import verdicts
from htr_core.extraction.phrases import trigger_head
from server.analyses import Analysed
from server.page import Current


class Judgement(NamedTuple):
    words: list[int]
    head: int
    type_id: str
    confirmed: bool


def judgements(current: Current, analysed: Analysed) -> list[Judgement]:
    """Rejections first, then confirmed events."""
    return _as_words(analysed, tuple(verdicts.seen_by(current.database, current.layer)))


@lru_cache(maxsize=2)
def _as_words(analysed: Analysed, given: tuple[verdicts.Verdict, ...]) -> list[Judgement]:
    corpus = analysed.analysis.corpus
    places = {document_id: place for place, document_id in enumerate(analysed.document_ids)}
    return [
        Judgement(words.tolist(), trigger_head(corpus.words, words), each.type_id, each.confirmed)
        for each in given
        if each.document_id in places
        and len(words := corpus.words_in(places[each.document_id], each.span))
    ]
