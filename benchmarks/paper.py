"""The paper's method and its ablations: python -m benchmarks.paper SETS CONTEXTS [--every N]"""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import typer

import htr_core
from benchmarks import paper_variants as variants
from benchmarks.accuracy import held_out_constants
from benchmarks.measures import by_measure, headline, trigger_f1, with_triggers
from benchmarks.tables import print_table
from cli.inputs import Inputs
from htr_core import Analysis, Ontology, Role
from htr_core.extraction.paper import PaperScorer
from htr_core.metrics import Evaluation, evaluate
from training.sets import AnnotatedSet, find_sets

_THRESHOLDS = np.arange(0.2, 0.8, 0.01)

Variant = type[PaperScorer]
Rewording = Callable[[str, Role], list[str]]


@dataclass
class Trial:
    """One set, or part of one, encoded for the paper's method."""

    name: str
    ontology: Ontology
    analysis: Analysis
    contexts: list[str]

    @classmethod
    def of(cls, one: AnnotatedSet, contexts: list[str], every: int = 1) -> "Trial":
        analysis = htr_core.analyze(one.documents[::every], method="paper")
        return cls(one.name, one.ontology, analysis, contexts)

    def curve(self, variant: Variant) -> list[float]:
        """Trigger F1 at each threshold."""
        analysis = variants.with_scorer(self.analysis, variant)
        found = analysis.triggers(self.ontology, contexts=self.contexts, threshold=0)
        kept = (found.only(found.scores >= threshold) for threshold in _THRESHOLDS)
        gold = analysis.documents
        return [trigger_f1(gold, with_triggers(analysis, self.ontology, each)) for each in kept]

    def score(self, variant: Variant, write: Rewording | None = None, **options: Any) -> Evaluation:
        ontology = variants.reworded(self.ontology, write) if write else self.ontology
        analysis = variants.with_scorer(self.analysis, variant)
        found = analysis.extract(ontology, contexts=self.contexts, **options)
        return evaluate(analysis.documents, found)


def tune_thresholds(trials: list[Trial]) -> tuple[float, list[float]]:
    """The baseline gets the one threshold that suits these very sets best, and each set's own."""
    scores = {"E + R": PaperScorer, "E": variants.AnchorsOnly, "R": variants.RolesOnly}
    curves = {name: np.array([t.curve(each) for t in trials]) for name, each in scores.items()}
    rows = {}
    for name, curve in curves.items():
        rows[f"{name}, best single threshold"] = curve[:, curve.sum(0).argmax()].tolist()
        rows[f"{name}, best threshold for each set"] = curve.max(1).tolist()
    print_table("trigger F1, whole sets", [trial.name for trial in trials], rows)
    best = float(_THRESHOLDS[curves["E + R"].sum(0).argmax()])
    print(f"\nThe best single threshold is {best:.2f}, or s = {1.7 * best:.2f}.")
    return best, _THRESHOLDS[curves["E + R"].argmax(1)].tolist()


def compare_methods(
    sets: list[AnnotatedSet], trials: list[Trial], threshold: float, own: list[float]
) -> None:
    names = [trial.name for trial in trials]
    paper = [
        headline(trial.analysis, trial.ontology, contexts=trial.contexts, threshold=threshold)
        for trial in trials
    ]
    for trial, its_own, result in zip(trials, own, paper, strict=True):
        arguments = trial.score(PaperScorer, threshold=its_own).argument
        result["end to end, best threshold for each set"] = arguments.classification.head.f1
    print_table("--method paper", names, by_measure(paper))
    default = [
        headline(htr_core.analyze(trial.analysis.documents), trial.ontology, learner=constants)
        for trial, constants in zip(trials, held_out_constants(sets), strict=True)
    ]
    print_table("the default method on the same documents", names, by_measure(default))


def print_hits(
    title: str, trials: list[Trial], kind: str, cases: dict[str, tuple[Variant, Rewording | None]]
) -> None:
    results = {
        name: [getattr(trial.score(*case, given_spans=True), kind) for trial in trials]
        for name, case in cases.items()
    }
    rows = {
        f"{name}, Hit@{k}": [hits.at[k] for hits in by_set]
        for k in (1, 3, 5)
        for name, by_set in results.items()
    }
    print_table(title, [trial.name for trial in trials], rows)


def ablate(trials: list[Trial], threshold: float) -> None:
    print_hits("types by", trials, "type_hits", variants.TYPE_CASES)
    refined = variants.refinements().keys()
    if ace_like := [t for t in trials if refined & {each.name for each in t.ontology.event_types}]:
        print_hits("step of refining", ace_like, "role_hits", variants.STEP_CASES)
    sources = {"the labeller": PaperScorer, "descriptions": variants.AllRolesMatched}
    rows = {
        name: [t.score(each, threshold=threshold).argument.classification.head.f1 for t in trials]
        for name, each in sources.items()
    }
    print_table("argument F1, end to end; Time and Place by", [t.name for t in trials], rows)
    print_hits("roles by", trials, "role_hits", variants.ROLE_CASES)


def main(
    folder: Annotated[Path, typer.Argument(help="The annotated sets.")],
    contexts: Annotated[Path, typer.Argument(help="Sentences for the anchors, one on each line.")],
    every: Annotated[
        int, typer.Option(help="Score arguments on every Nth document: each costs a BERT pass.")
    ] = 1,
) -> None:
    sets, sentences = find_sets(folder), Inputs(None).sentences(contexts)
    threshold, own = tune_thresholds([Trial.of(one, sentences) for one in sets])
    trials = [Trial.of(one, sentences, every) for one in sets]
    compare_methods(sets, trials, threshold, own)
    ablate(trials, threshold)


if __name__ == "__main__":
    typer.run(main)
