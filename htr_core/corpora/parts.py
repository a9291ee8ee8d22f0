"""A corpus as something to train on and something to test on."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from htr_core.corpora.corpus import Corpus
from htr_core.corpora.splitting import PARTS, split_documents
from htr_core.corpora.tagging import has_own_tags
from htr_core.documents import Document, Event, Span
from htr_core.metrics import BLIND
from htr_core.segmentation import sentences_of
from htr_core.spans import merge_overlapping

_SHARES = (80, 0, 20)
_FEWEST_DOCUMENTS = 5
_PASSAGES = 50
_PART_NAMES = {
    "train": "train", "training": "train", "test": "test", "testing": "test",
    "dev": "dev", "devel": "dev", "development": "dev", "valid": "dev", "validation": "dev",
}  # fmt: skip


@dataclass(frozen=True)
class Parts:
    name: str
    train: Sequence[Document]
    test: Sequence[Document]
    development: Sequence[Document] = ()
    notes: Sequence[str] = ()

    @property
    def documents(self) -> list[Document]:
        """Each with its part as its `split`."""
        members = zip(PARTS, (self.train, self.development, self.test), strict=True)
        return [each.model_copy(update={"split": part}) for part, its in members for each in its]


def part_named(name: str | None) -> str | None:
    """The one part that a split's name or a file's name, such as `te3-train.conll`, speaks of."""
    found = {_PART_NAMES.get(word) for word in re.findall("[a-z]+", (name or "").lower())} - {None}
    return found.pop() if len(found) == 1 else None


def read_in_parts(
    names: Sequence[str], read: Callable[[list[str]], Iterable[Document]]
) -> Iterator[Document]:
    """Files that are mostly named like `train.conll` and `test.conll` give their part to each
    document. One `train-crash.txt` among many stories does not."""
    groups: defaultdict[str | None, list[str]] = defaultdict(list)
    for name in names:
        groups[part_named(name)].append(name)
    if not {"train", "test"} <= groups.keys() or len(groups.get(None, ())) > len(names) / 2:
        yield from read(list(names))
        return
    for part, members in groups.items():
        for document in read(members):
            yield document.model_copy(update={"split": document.split or part})


def parts_of(corpus: Corpus) -> Parts:
    """Those that its documents name, or else a fifth of them to test on.

    Documents of the blind test sample are never trained on.
    """
    documents = corpus.documents or corpus.unfinished
    named = [part_named(document.split) for document in documents]
    if "train" in named and "test" in named:
        note = "It is tested on the part that its documents name."
    else:
        note = "A fifth of its documents is held out to test on, with their duplicates."
        if len(documents) < _FEWEST_DOCUMENTS:
            note = "Its few documents are cut into passages, and a fifth is held out to test on."
            documents = list(_passages(documents))
        blind = {document.id for document in documents if document.meta.get(BLIND)}
        part_of = split_documents(documents, _SHARES, held_out=blind).part_of
        named = [part_of[document.id] for document in documents]
    members: defaultdict[str, list[Document]] = defaultdict(list)
    for document, part in zip(documents, named, strict=True):
        members["test" if document.meta.get(BLIND) else part or "train"].append(document)
    return Parts(corpus.name, members["train"], members["test"], members["dev"], [note])


def _passages(documents: Sequence[Document]) -> Iterator[Document]:
    sentences = [merge_overlapping(sentences_of(document)) for document in documents]
    length = max(1, sum(map(len, sentences)) // _PASSAGES)
    for document, spans in zip(documents, sentences, strict=True):
        for first in range(0, len(spans), length):
            yield _excerpt(document, spans[first : first + length])


def _excerpt(document: Document, sentences: list[Span]) -> Document:
    start, end = sentences[0][0], sentences[-1][1]

    def moved(span: Span) -> Span:
        return span[0] - start, min(span[1], end) - start

    tokens = document.tokens or []
    within = slice(bisect_left(tokens, (start, 0)), bisect_left(tokens, (end, 0)))
    return Document(
        id=f"{document.id}:{start}",
        text=document.text[start:end],
        sentences=list(map(moved, sentences)),
        tokens=list(map(moved, tokens[within])) or None,
        pos=document.pos[within] if document.pos and has_own_tags(document) else None,
        events=[
            Event(type=event.type, trigger=moved(event.trigger))
            for event in document.events
            if start <= event.trigger[0] < end
        ],
        meta=document.meta,
    )
