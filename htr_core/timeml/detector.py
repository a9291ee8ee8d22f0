"""Finds every event, in TimeML's sense, from cached vectors."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Self

import numpy as np
import safetensors.torch
import torch
from torch import Tensor

from htr_core import DEFAULT_THRESHOLD
from htr_core.documents import Document, Event
from htr_core.encoding.hub import Progress
from htr_core.encoding.model import WEIGHTS
from htr_core.encoding.reader import Reader
from htr_core.encoding.shards import Array
from htr_core.encoding.tags import TAGS, tag_ids
from htr_core.encoding.words import WordTable
from htr_core.errors import HtrError, InputError
from htr_core.extraction.corpus import EncodedCorpus
from htr_core.timeml import ARCHITECTURES, EVENT, Architecture
from htr_core.timeml.bilstm_crf import BiLstmCrf, train_bilstm_crf
from htr_core.timeml.extents import Extents, find_extents
from htr_core.timeml.kernel_tagger import KernelTagger, train_kernel_tagger
from htr_core.timeml.lessons import Lesson, Mark

SHIPPED = WEIGHTS / "timeml.safetensors"

Tagger = KernelTagger | BiLstmCrf
_TAGGERS: dict[str, type[Tagger]] = {"KernelTagger": KernelTagger, "BiLstmCrf": BiLstmCrf}
_RARE = 0.005
_CONTENT_TAGS = tag_ids("VERB", "NOUN", "ADJ")


@dataclass(frozen=True, eq=False)
class Detector:
    taggers: tuple[Tagger, ...]
    """Their logits add up, so that one can correct another."""
    tags: Array
    """Only words with these parts of speech, and predicates, are worth scoring."""

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        tensors = safetensors.torch.load(data)
        tags = tensors.pop("tags").numpy()
        parts: defaultdict[tuple[str, str], dict[str, Tensor]] = defaultdict(dict)
        for key, tensor in sorted(tensors.items()):
            place, kind, name = key.split("/")
            parts[place, kind][name] = tensor
        return cls(
            tuple(_TAGGERS[kind].of_tensors(each) for (_, kind), each in parts.items()), tags
        )

    def to_bytes(self) -> bytes:
        tensors = {
            f"{place}/{type(tagger).__name__}/{name}": tensor.contiguous()
            for place, tagger in enumerate(self.taggers)
            for name, tensor in tagger.tensors().items()
        }
        return safetensors.torch.save(tensors | {"tags": torch.from_numpy(self.tags)})

    def logits(self, table: WordTable, words: Array) -> Tensor:
        """Words by marks."""
        return torch.stack([tagger.logits(table, words) for tagger in self.taggers]).sum(0)

    def detect(self, table: WordTable) -> Extents:
        words = np.flatnonzero(np.isin(table.tag, self.tags) | (table.predicate_logit > -2))
        chances = np.zeros((len(table), len(Mark)), np.float32)
        chances[:, Mark.OUTSIDE] = 1
        chances[words] = self.logits(table, words).softmax(1).numpy()
        return find_extents(table, chances)

    def tag(self, documents: Sequence[Document]) -> list[Document]:
        """Copies of the documents, whose events are those found: a trigger and a score each."""
        corpus = _encoded(documents)
        extents = self.detect(corpus.words)
        found = np.flatnonzero(extents.scores >= DEFAULT_THRESHOLD)
        events: list[list[Event]] = [[] for _ in documents]
        for (first, last), score in zip(
            extents.runs(found).tolist(), extents.scores[found].tolist(), strict=True
        ):
            event = Event(type=EVENT, trigger=corpus.span(first, last), score=score)
            events[corpus.document_of[first]].append(event)
        return [
            document.model_copy(update={"events": its_events})
            for document, its_events in zip(corpus.documents, events, strict=True)
        ]


@cache
def shipped_detector() -> Detector:
    return Detector.from_bytes(SHIPPED.read_bytes())


def train_detector(
    documents: Sequence[Document],
    *,
    seed: int = 0,
    architecture: Architecture = "default",
    development: Sequence[Document] = (),
    progress: Progress | None = None,
) -> Detector:
    """From scratch, on fully annotated documents. Events of any type count.

    `development` tells the BiLSTM-CRF when to stop. The default tagger needs none.
    """
    lesson = Lesson.of(_encoded(documents))
    tagger: Tagger
    if _is_bilstm_crf(architecture):
        held_out = Lesson.of(_encoded(development)) if development else None
        usable = held_out if held_out and held_out.has_events else None
        tagger = train_bilstm_crf(_with_events(lesson), seed, usable, progress)
    else:
        tagger = train_kernel_tagger(_with_events(lesson), seed)
    return Detector((tagger,), tags_of_events(lesson))


def teach_detector(
    lesson: Lesson, architecture: Architecture, progress: Progress | None = None
) -> Detector:
    """The shipped detector with a correction, or a BiLSTM-CRF that starts from scratch."""
    if _is_bilstm_crf(architecture):
        tagger = train_bilstm_crf(_with_events(lesson), 0, None, progress)
        return Detector((tagger,), tags_of_events(lesson))
    shipped = shipped_detector()
    if not len(lesson.words):
        return shipped
    correction = train_kernel_tagger(lesson, 0, shipped.logits(lesson.table, lesson.words))
    return Detector(
        (*shipped.taggers, correction), np.union1d(shipped.tags, tags_of_events(lesson))
    )


def tags_of_events(lesson: Lesson) -> Array:
    tags, marks = lesson.table.tag[lesson.words], lesson.marks[lesson.words]
    marked = np.bincount(tags[marks != Mark.OUTSIDE], minlength=len(TAGS))
    usual = np.flatnonzero(marked > _RARE * np.bincount(tags, minlength=len(TAGS)))
    return np.union1d(usual, _CONTENT_TAGS)


def _is_bilstm_crf(architecture: str) -> bool:
    if architecture not in ARCHITECTURES:
        raise HtrError(f"There is no detector {architecture!r}. Choose 'default' or 'bilstm-crf'.")
    return architecture == "bilstm-crf"


def _with_events(lesson: Lesson) -> Lesson:
    if not lesson.has_events:
        raise InputError("These documents have no events to train a detector on. Annotate some.")
    return lesson


def _encoded(documents: Sequence[Document]) -> EncodedCorpus:
    return EncodedCorpus(documents, Reader("auto", cache=True))
