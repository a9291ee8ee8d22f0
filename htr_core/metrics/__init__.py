"""How well predicted events match gold ones."""

from htr_core.metrics.evaluation import evaluate
from htr_core.metrics.results import Evaluation, Hits, Levels, Measures, Score

__all__ = ["Evaluation", "Hits", "Levels", "Measures", "Score", "evaluate"]
