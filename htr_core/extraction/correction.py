"""A kernel logistic model of where the zero-shot score is wrong."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from htr_core.extraction.fitting import make_most_probable

Views = list[Tensor]
"""Items, as a matrix of unit vectors for each way of looking at them."""
Label = tuple[Hashable, ...]
"""The groups that a label belongs to, from the widest to its own. Groups share what is learnt."""

_MOST_LANDMARKS = 800
_ITEMS_AT_ONCE = 4096
_STEPS = 40
_DOCUMENT_SPREAD = 0.8


class Kernel(NamedTuple):
    terms: tuple[tuple[float, tuple[float, ...]], ...]
    """Each a variance, and how sharply it falls as the cosine of each view drops from 1."""
    group_scales: tuple[float, ...]

    def __call__(self, items: Views, others: Views) -> Tensor:
        gaps = [mine @ theirs.T - 1 for mine, theirs in zip(items, others, strict=True)]
        total = torch.zeros_like(gaps[0])
        for variance, rates in self.terms:
            exponent = torch.zeros_like(total)
            for rate, gap in zip(rates, gaps, strict=True):
                if rate:
                    exponent.add_(gap, alpha=rate)
            total.add_(exponent.exp_(), alpha=variance)
        return total


class Observations(NamedTuple):
    """Decisions: an item, a label, the zero-shot logit, the verdict, and the document."""

    items: Tensor
    labels: Tensor
    logits: Tensor
    right: Tensor
    documents: Tensor

    def only(self, kept: Tensor) -> "Observations":
        return Observations(*(column[kept] for column in self))


@dataclass(frozen=True, eq=False)
class Correction:
    kernel: Kernel
    landmarks: Views
    by_group: dict[Hashable, Tensor]

    def __call__(self, items: Views, labels: Sequence[Label]) -> Tensor:
        """What to add to the logits of items by labels. An unseen label gets its groups' share."""
        nothing = torch.zeros(len(self.landmarks[0]))
        columns = [sum((self.by_group.get(g, nothing) for g in each), nothing) for each in labels]
        return _project(self.kernel, items, self.landmarks, torch.stack(columns, dim=1))


def fit_correction(
    kernel: Kernel, items: Views, labels: list[Label], rows: Observations
) -> Correction:
    """The most probable correction under a Gaussian-process prior whose mean is zero.

    The prior is why a few decisions cannot make things worse. Landmarks, which are the items that
    the zero-shot score fits worst, keep the cost linear in the number of decisions.
    """
    surprise = (rows.right.float() - rows.logits.sigmoid()).abs()
    by_item = torch.zeros(len(items[0])).index_add(0, rows.items, surprise)
    chosen = by_item.argsort(descending=True, stable=True)[:_MOST_LANDMARKS]
    landmarks = [view[chosen] for view in items]
    among = kernel(landmarks, landmarks).double()
    lower = torch.linalg.cholesky(among + 1e-3 * torch.eye(len(chosen)))
    whiten = torch.linalg.solve_triangular(lower, torch.eye(len(chosen)).double(), upper=False)
    features = _project(kernel, items, landmarks, whiten.T.float())

    groups = list(dict.fromkeys(group for label in labels for group in label))
    membership = torch.zeros(len(groups), len(labels))
    for column, label in enumerate(labels):
        for group, scale in zip(label, kernel.group_scales, strict=True):
            membership[groups.index(group), column] = scale
    weights = _most_probable(features, membership, rows)
    coefficients = whiten.T.float() @ weights * membership.amax(1)
    return Correction(kernel, landmarks, dict(zip(groups, coefficients.T, strict=True)))


def _most_probable(features: Tensor, membership: Tensor, rows: Observations) -> Tensor:
    weights = torch.zeros(features.shape[1], len(membership))
    # Some documents are annotated more densely than others. That is no lesson for the next one.
    leanings = torch.zeros(int(rows.documents.max()) + 1)

    def misfit() -> Tensor:
        logits = rows.logits + (features @ (weights @ membership))[rows.items, rows.labels]
        logits = logits + _DOCUMENT_SPREAD * leanings[rows.documents]
        return functional.binary_cross_entropy_with_logits(
            logits, rows.right.float(), reduction="sum"
        )

    make_most_probable([weights, leanings], misfit, _STEPS)
    return weights


def _project(kernel: Kernel, items: Views, landmarks: Views, matrix: Tensor) -> Tensor:
    chunks = zip(*(view.split(_ITEMS_AT_ONCE) for view in items), strict=True)
    return torch.cat([kernel(list(chunk), landmarks) @ matrix for chunk in chunks])
