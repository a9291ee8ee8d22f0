"""What each anchor of a type does in the documents, and which ones do harm."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from htr_core.advice.definitions import hits_of, vectors_of
from htr_core.advice.uses import Use, sample, use_of
from htr_core.extraction.analysis import Analysis
from htr_core.extraction.anchors import parse_anchor
from htr_core.ontology import EventType, Ontology

_USES_SHOWN = 12
_STRAY_LIKENESS = 0.3
_HARMFUL_SHARE = 0.5


@dataclass(frozen=True)
class AnchorCheck:
    anchor: str
    occurrences: int
    hits: int
    """Those on the anchor itself, and on other words whose nearest anchor it is."""
    right: int
    wrong: int
    is_stray: bool
    """Its hits mean something else than the type's other anchors and its description."""
    uses: list[Use]
    """Some of its hits, the wrong ones first."""

    @property
    def misleads(self) -> bool:
        """People's verdicts outweigh the model's doubt."""
        if judged := self.right + self.wrong:
            return self.wrong >= _HARMFUL_SHARE * judged
        return self.is_stray


def check_anchors(
    analysis: Analysis,
    ontology: Ontology,
    event_type: EventType,
    *,
    threshold: float | None = None,
    right: Collection[int] = (),
    wrong: Collection[int] = (),
    finished: Collection[int] = (),
) -> list[AnchorCheck]:
    """`right` and `wrong` are the corpus's words that people have judged for this type.

    `finished` are the places of documents in which whatever is not right is wrong.
    """
    table = analysis.corpus.words
    hits = hits_of(analysis, ontology, event_type, threshold)
    [vectors] = vectors_of(analysis, [event_type])
    anchors, meanings = vectors.anchor_vectors.numpy(), table.meanings(hits).numpy()
    occurrences = [anchor.find(table).heads for anchor in vectors.anchors]
    is_spelled = np.column_stack([np.isin(hits, words) for words in occurrences])
    owners = (meanings @ anchors.T + 2 * is_spelled).argmax(1)
    is_right = np.isin(hits, list(right))
    is_judged = np.isin(analysis.corpus.document_of[hits], list(finished))
    is_mistake = (is_judged | np.isin(hits, list(wrong))) & ~is_right

    checks = []
    places = {anchor.lemmas: place for place, anchor in enumerate(vectors.anchors)}
    for text in event_type.anchors:
        place = places[parse_anchor(text).lemmas]
        is_its = owners == place
        its, is_wrong = hits[is_its], is_mistake[is_its]
        rest = np.vstack([np.delete(anchors, place, 0), vectors.description.numpy()])
        likeness = (meanings[is_its] @ rest.T).max(1)
        shown = [sample(table, its[part], _USES_SHOWN) for part in (is_wrong, ~is_wrong)]
        checks.append(
            AnchorCheck(
                text,
                len(occurrences[place]),
                len(its),
                int(is_right[is_its].sum()),
                int(is_wrong.sum()),
                len(anchors) > 2 and len(its) > 0 and bool(likeness.mean() < _STRAY_LIKENESS),
                [use_of(analysis.corpus, word) for word in np.concatenate(shown)[:_USES_SHOWN]],
            )
        )
    return checks
