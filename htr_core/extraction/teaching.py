"""How much the learner stands to gain from a decision on each suggestion."""

from collections.abc import Sequence

import numpy as np

from htr_core.documents import Document
from htr_core.extraction.analysis import Analysis
from htr_core.extraction.learner import Learner

_LEFT_TO_LEARN = 0.25
"""The share of its value that a suggestion keeps when its very like has been decided."""


def teaching_values(
    analysis: Analysis, found: Sequence[Document], learner: Learner | None
) -> list[list[float]]:
    """From 0 to 1, for each event that was extracted: high if unsure, and unlike what is known."""
    placed = [(index, event) for index, each in enumerate(found) for event in each.events]
    scores = np.array([event.score for _, event in placed], float)
    values = 4 * scores * (1 - scores)
    if placed and learner and learner.triggers:
        vectors = analysis.trigger_vectors([(index, event.trigger) for index, event in placed])
        nearest = (vectors @ learner.triggers.landmarks[0].numpy().T).max(1).clip(0, 1)
        values *= 1 - (1 - _LEFT_TO_LEARN) * nearest**2
    in_turn = iter(values.tolist())
    return [[next(in_turn) for _ in each.events] for each in found]
