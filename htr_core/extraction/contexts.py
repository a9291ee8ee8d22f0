"""The bounded, repeatable sample of sentences that gives an ontology's anchors their meaning."""

from collections.abc import Iterable, Sequence

from htr_core.encoding.stems import StemIndex
from htr_core.extraction.anchors import anchors_of
from htr_core.ontology import Ontology


def contexts_in(index: StemIndex, ontology: Ontology, per_anchor: int) -> list[str]:
    anchors = (anchor for each in ontology.event_types for anchor in anchors_of(each))
    return sorted({text for anchor in anchors for text in index.sample(anchor.stems, per_anchor)})


def contexts_among(
    batches: Iterable[Sequence[str]], ontology: Ontology, per_anchor: int
) -> list[str]:
    """The sample of all these sentences together, taken with one batch in memory and no encoder."""
    kept: list[str] = []
    for sentences in batches:
        kept = contexts_in(StemIndex.of_sentences([*kept, *sentences]), ontology, per_anchor)
    return kept
