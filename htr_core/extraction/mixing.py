"""The few constants that weigh pieces of evidence against each other, and how they are fitted."""

import json
from functools import cache
from typing import NamedTuple

import torch
from torch import Tensor

from htr_core.encoding.model import WEIGHTS

Evidence = dict[str, Tensor]
Weights = dict[str, float]
Mixing = dict[str, Weights]
"""One logistic model for each step of scoring, by the step's name, and the `thresholds`."""

_NEWTON_STEPS = 12


class Cases(NamedTuple):
    """Evidence beside the truth, with one value for each case throughout."""

    evidence: Evidence
    right: Tensor
    weight: float = 1.0

    @classmethod
    def of(cls, evidence: Evidence, right: Tensor, known: Tensor) -> "Cases":
        kept = {name: values.expand_as(known)[known] for name, values in evidence.items()}
        return cls(kept, right[known])


def mix(weights: Weights, evidence: Evidence) -> Tensor:
    """A logit. The pieces of evidence broadcast against each other."""
    terms = (weight * evidence[name] for name, weight in weights.items() if name != "bias")
    return sum(terms, torch.tensor(weights["bias"]))


def refit(prior: Weights, cases: list[Cases], firmness: float) -> Weights:
    """Logistic regression that strays from `prior` only as far as the cases outweigh `firmness`."""
    cases = [each for each in cases if len(each.right)]
    if not cases:
        return prior
    names = [name for name in prior if name != "bias"]
    values = torch.cat([torch.stack([c.evidence[name] for name in names], 1) for c in cases])
    values = torch.nn.functional.pad(values.double(), (0, 1), value=1.0)
    right = torch.cat([each.right for each in cases]).double()
    counts = torch.cat([torch.full((len(each.right),), each.weight) for each in cases]).double()

    # A change is judged by how much it moves the logits, whatever the scale of its evidence.
    stiffness = firmness * (values.T @ values / len(values) + 0.01 * torch.eye(len(names) + 1))
    start = torch.tensor([*(prior[name] for name in names), prior["bias"]]).double()
    weights = start.clone()
    for _ in range(_NEWTON_STEPS):
        chances = (values @ weights).sigmoid()
        slope = values.T @ (counts * (chances - right)) + stiffness @ (weights - start)
        curvature = (values.T * (counts * chances * (1 - chances))) @ values + stiffness
        step = torch.linalg.solve(curvature, slope)
        weights -= step / ((values @ step).square().mean().sqrt() / 2).clamp(min=1)
    return dict(zip([*names, "bias"], weights.tolist(), strict=True))


@cache
def load_mixing() -> Mixing:
    mixing: Mixing = json.loads((WEIGHTS / "mixing.json").read_text(encoding="utf-8"))
    return mixing
