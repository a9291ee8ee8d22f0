"""Fits the constants that mix the evidence. They are all that the development sets decide."""

from collections.abc import Callable

import torch
from torch import Tensor

from htr_core.extraction.cases import Annotated
from htr_core.extraction.default import DefaultMethod
from htr_core.extraction.learner import Learner
from htr_core.extraction.mixing import Cases, Mixing, mix, refit
from htr_core.extraction.truth import Review
from training.sets import AnnotatedSet

EVIDENCE = {
    "trigger": ["centroid", "nearest anchor", "tightness", "verb", "roles filled"],
    "participant": [
        "share among roles",
        "some role anywhere",
        "kind",
        "link",
        "distance",
        "name",
        "event",
    ],
    "time and place": ["link", "link anywhere", "name"],
    "rivalry": ["own", "outdone", "first conjunct"],
}
_BLANK = {step: dict.fromkeys([*names, "bias"], 0.0) for step, names in EVIDENCE.items()}
_FIRMNESS = 0.01
_THRESHOLDS = torch.arange(10, 50, 2) / 100


def annotate(one: AnnotatedSet) -> Annotated:
    analysis = one.analysis
    assert isinstance(analysis.method, DefaultMethod)
    contexts = analysis.context_index(None)
    scorer = analysis.method.scorer(
        one.ontology, contexts, Learner(_BLANK | {"thresholds": {"argument": 0.0}}, {}, {})
    )
    return Annotated(analysis.corpus, scorer, Review())


def fit_mixing(sets: list[Annotated]) -> Mixing:
    """Each set counts the same, whatever its size."""

    def fit(step: str, cases_of: Callable[[Annotated], list[Cases]]) -> Mixing:
        cases = []
        for each in sets:
            events = sum(len(truth.triggers) for truth in each.truths)
            cases += [some._replace(weight=500 / events) for some in cases_of(each)]
        weights = refit(_BLANK[step], cases, _FIRMNESS)
        return {step: {name: round(weight, 3) for name, weight in weights.items()}}

    mixing = fit("trigger", lambda each: [*map(each.trigger_cases, range(len(each.truths)))])
    mixing |= fit("participant", lambda each: [r.for_step("participant") for r in each.roles])
    mixing |= fit("time and place", lambda each: [r.for_step("time and place") for r in each.roles])
    mixing |= fit(
        "rivalry", lambda each: [r.for_rivalry(each.table, r.logits(mixing)) for r in each.roles]
    )
    best = torch.stack([_argument_f1(each, mixing) for each in sets]).sum(0).argmax()
    return mixing | {"thresholds": {"argument": round(float(_THRESHOLDS[best]), 2)}}


def _argument_f1(annotated: Annotated, mixing: Mixing) -> Tensor:
    """At each threshold, among the candidates."""
    cases = [each.for_rivalry(annotated.table, each.logits(mixing)) for each in annotated.roles]
    chances = torch.cat([mix(mixing["rivalry"], each.evidence) for each in cases]).sigmoid()
    marked = sum(int(each.verdicts.right.sum()) for each in annotated.roles)
    right, kept = torch.cat([each.right for each in cases]), chances >= _THRESHOLDS[:, None]
    return 2 * (kept & right).sum(1) / (kept.sum(1) + marked)
