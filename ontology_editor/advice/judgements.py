"""An annotator's verdicts, as words of the analysed corpus."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from db import verdicts
from htr_core.extraction.corpus import EncodedCorpus
from htr_core.extraction.phrases import trigger_head
from server.analyses import Analysed
from server.page import Current


class Judgement(NamedTuple):
    words: list[int]
    head: int
    type_id: str
    confirmed: bool


_known: WeakKeyDictionary[Analysed, dict[verdicts.Verdict, Judgement | None]] = WeakKeyDictionary()


def judgements(current: Current, analysed: Analysed) -> list[Judgement]:
    """Rejections first, then confirmed events."""
    given = verdicts.seen_by(current.database, current.layer)
    known = _known.setdefault(analysed, {})
    places = {document_id: place for place, document_id in enumerate(analysed.document_ids)}
    for each in given:
        if each not in known and each.document_id in places:
            known[each] = _as_words(analysed.analysis.corpus, places[each.document_id], each)
    return list(filter(None, map(known.get, given)))


def _as_words(corpus: EncodedCorpus, place: int, verdict: verdicts.Verdict) -> Judgement | None:
    words = corpus.words_in(place, verdict.span)
    if not len(words):
        return None
    head = words.item() if len(words) == 1 else trigger_head(corpus.words, words)
    return Judgement(words.tolist(), head, verdict.type_id, verdict.confirmed)
