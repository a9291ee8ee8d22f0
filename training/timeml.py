"""Rebuilds the shipped TimeML detector: python -m training.timeml TRAIN MEANTIME

MEANTIME is open, but small, and it marks more than TimeML's guidelines ask for. So its labels are
narrowed by rule, and a tagger that learnt from it labels more news, with QANom's word on nouns.
"""

import re
from itertools import accumulate
from pathlib import Path

import numpy as np
import typer

import htr_core
from cli.inputs import Inputs
from htr_core import Document
from htr_core.encoding.shards import Array
from htr_core.encoding.words import WordTable
from htr_core.extraction.corpus import EncodedCorpus
from htr_core.extraction.phrases import trigger_head
from htr_core.timeml.detector import SHIPPED, Detector, tags_of_events
from htr_core.timeml.kernel_tagger import train_kernel_tagger
from htr_core.timeml.lessons import UNKNOWN, Lesson, Mark
from htr_core.timeml.syntax import Syntax
from training.examples import Json, read_records

LANDMARKS = 800

_SURE = {"VERB": 0.6, "NOUN": 0.7, "ADJ": 0.8}
"""The chance from which the first tagger's word is taken."""
_QANOM_WEIGHT = 0.15
_MARKED_WEIGHT = 0.1
"""Even a word that MEANTIME marks must convince that tagger, though less."""
_CAUTION = 1.0
"""Taken from every logit, since people mark fewer events than the rules allow."""
_TIMELESS_VERBS = {
    "be", "base", "belong", "comprise", "consist", "contain", "include", "locate", "own",
    "possess", "relate", "represent", "resemble", "situate",
}  # fmt: skip
_QUALITY = re.compile(r".*(ness|ity|ty|ism|ship|hood)$")


def main(train: Path, meantime: Path, seed: int = 0) -> None:
    """TRAIN holds qanom/. MEANTIME holds train.conll, dev.conll and test.conll."""
    SHIPPED.write_bytes(train_shipped(train, meantime, seed).to_bytes())


def train_shipped(train: Path, meantime: Path, seed: int) -> Detector:
    inputs = Inputs(encoding=None)
    annotated = inputs.documents([meantime / "train.conll"])
    held_out = inputs.documents([meantime / "dev.conll", meantime / "test.conll"])
    news = [
        each for each in read_records(train / "qanom/train.jsonl.gz") if "wikinews" in each["id"]
    ]
    corpus = htr_core.analyze([*annotated, *map(_document, news)]).corpus
    table = corpus.words
    usable = _fresh_passages(table, held_out)[table.passage]
    is_annotated = corpus.document_of < len(annotated)

    first = Lesson(table, np.where(usable & is_annotated, Lesson.of(corpus).marks, UNKNOWN))
    logits = train_kernel_tagger(first, seed).logits(table, np.arange(len(table)))
    chances = 1 - logits.softmax(1)[:, Mark.OUTSIDE].numpy()
    chances += _QANOM_WEIGHT * _qanom_verdicts(corpus, news, len(annotated))
    chances[is_annotated] = np.minimum(chances + _MARKED_WEIGHT, _marked_heads(corpus))[
        is_annotated
    ]
    lesson = Lesson(table, np.where(usable, _narrowed(table, chances), UNKNOWN))
    tagger = train_kernel_tagger(lesson, seed, landmarks=LANDMARKS)
    tagger.weights[:, -1] -= _CAUTION
    return Detector((tagger,), tags_of_events(lesson))


def _document(record: Json) -> Document:
    text = " ".join(record["tokens"])
    return Document(text=text, sentences=[(0, len(text))])


def _fresh_passages(table: WordTable, held_out: list[Document]) -> Array:
    """MEANTIME repeats sentences, within its training split and in the others."""
    forbidden = "".join(_letters(document.text) for document in held_out)
    firsts = {_letters(text): at for at, text in reversed([*enumerate(table.texts)])}
    fresh = np.zeros(len(table.texts), bool)
    fresh[[at for letters, at in firsts.items() if letters not in forbidden]] = True
    return fresh


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())


def _marked_heads(corpus: EncodedCorpus) -> Array:
    """TimeML marks "set" where MEANTIME marks "set up"."""
    heads = np.zeros(len(corpus.words))
    for index, document in enumerate(corpus.documents):
        for event in document.events:
            heads[trigger_head(corpus.words, corpus.words_at(index, event.trigger))] = 1
    return heads


def _qanom_verdicts(corpus: EncodedCorpus, news: list[Json], first_document: int) -> Array:
    """1 for a noun that QANom calls an event, -1 for one that it does not, and else 0."""
    verdicts = np.zeros(len(corpus.words))
    for index, record in enumerate(news, start=first_document):
        ends = [*accumulate((len(token) + 1 for token in record["tokens"]), initial=0)]
        for target in record["targets"]:
            span = ends[target["index"]], ends[target["index"] + 1] - 1
            verdicts[corpus.words_in(index, span)[-1:]] = 1 if target["is_verbal"] else -1
    return verdicts


def _narrowed(table: WordTable, chances: Array) -> Array:
    marks = np.full(len(table), Mark.OUTSIDE, np.int64)
    for word in np.flatnonzero(chances >= min(_SURE.values())).tolist():
        syntax = Syntax(table, table.passage[word])
        at = word - syntax.start
        if chances[word] >= _SURE.get(syntax.tag(at), np.inf) and _guidelines_allow(syntax, at):
            marks[word] = Mark.BEGINS
    return marks


def _guidelines_allow(syntax: Syntax, word: int) -> bool:
    """They leave out modifiers, lasting properties, and verbs that serve as auxiliaries."""
    if syntax.relation(word) in ("amod", "compound", "case", "fixed", "nmod:poss"):
        return False
    lemma = syntax.lemma(word)
    if syntax.tag(word) == "VERB":
        is_helper = lemma == "have" or syntax.spelling(word) == "going"
        return lemma not in _TIMELESS_VERBS and not (is_helper and syntax.children(word, "xcomp"))
    if syntax.tag(word) == "ADJ":
        return bool(syntax.children(word, "cop"))
    return not _QUALITY.match(lemma)


if __name__ == "__main__":
    typer.run(main)
