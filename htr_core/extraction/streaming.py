"""Extraction from any number of documents, with one batch in memory at a time."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from htr_core.documents import Document
from htr_core.encoding.hub import Progress
from htr_core.encoding.spreading import sentences_at_once
from htr_core.errors import InputError
from htr_core.extraction.analysis import analyze
from htr_core.extraction.contexts import contexts_among
from htr_core.ontology import Ontology
from htr_core.segmentation import sentence_texts, with_sentences


def extract_stream(
    documents: Iterable[Document],
    ontology: Ontology,
    *,
    method: str = "default",
    device: str = "auto",
    cache: bool = True,
    progress: Progress | None = None,
    contexts: Sequence[str] | None = None,
    **options: Any,
) -> Iterator[Document]:
    """What `analyze(documents).extract(ontology, **options)` gives, a document at a time.

    The documents are gone through more than once, so a generator will not do.
    """
    if iter(documents) is documents:
        raise InputError("extract_stream reads the documents twice. Give a list, or the like.")
    size = sentences_at_once()
    sizes = [
        sum(len(each.sentences or ()) for each in batch) for batch in _batches(documents, size)
    ]
    everything = sum(sizes)

    def report_batch(before: int, own: int, done: int, total: int) -> None:
        if progress:
            progress(before + own * done // max(total, 1), everything)

    before = 0
    for batch, own in zip(_batches(documents, size), sizes, strict=True):
        told = partial(report_batch, before, own)
        analysis = analyze(batch, method=method, device=device, cache=cache, progress=told)
        if contexts is None and len(sizes) > 1:
            sentences = map(sentence_texts, _batches(documents, size))
            contexts = contexts_among(sentences, ontology, analysis.method.contexts_per_anchor)
        yield from analysis.extract(ontology, contexts=contexts, **options)
        before += own


def _batches(documents: Iterable[Document], sentences: int) -> Iterator[list[Document]]:
    """With their sentences filled in. An empty document counts as one."""
    batch, size = [], 0
    for document in documents:
        batch.append(with_sentences(document))
        size += len(batch[-1].sentences or ()) or 1
        if size >= sentences:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
