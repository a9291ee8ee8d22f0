"""How well predicted events match gold ones, and how far two annotations agree."""

from htr_core.metrics.agreement import BLIND, Comparison
from htr_core.metrics.evaluation import evaluate
from htr_core.metrics.figures import Agreement, Figures
from htr_core.metrics.results import Evaluation, HitsAtK, Levels, Measures, Score

__all__ = [
    "BLIND",
    "Agreement",
    "Comparison",
    "Evaluation",
    "Figures",
    "HitsAtK",
    "Levels",
    "Measures",
    "Score",
    "evaluate",
]
