"""Points of the learning curve."""

from collections.abc import Sequence

from db.learnable import Work
from db.learning import Basis, CurvePoint
from db.ontologies import Version
from htr_core import Document
from htr_core.metrics import evaluate
from server.learning.taught import Taught, analyse


def curve_point(
    basis: Basis, events: int, version: Version, held_out: Sequence[tuple[Taught, list[Work]]]
) -> CurvePoint | None:
    """Scores each learner on its finished works, beside the zero-shot model at one threshold."""
    gold, learnt, zero_shot = list[Document](), list[Document](), list[Document]()
    for taught, works in held_out:
        if not (finished := [work for work in works if work.finished_for]):
            continue
        analysis = analyse(finished)
        gold += _finished_types_of(analysis.documents, finished)
        for results, learner in ((learnt, taught.learner), (zero_shot, None)):
            found = analysis.extract(
                version.ontology,
                contexts=version.contexts,
                threshold=version.threshold,
                learner=learner,
            )
            results += _finished_types_of(found, finished)
    if not (scored := sum(len(document.events) for document in gold)):
        return None
    scores = [
        measures.classification.head.f1
        for result in (evaluate(gold, learnt), evaluate(gold, zero_shot))
        for measures in (result.trigger, result.argument)
    ]
    return CurvePoint(basis, events, scored, *scores)


def _finished_types_of(documents: list[Document], works: list[Work]) -> list[Document]:
    return [
        each.model_copy(update={"events": [e for e in each.events if e.type in work.finished_for]})
        for each, work in zip(documents, works, strict=True)
    ]
