"""The measures that both methods are judged by."""

from typing import Any

from htr_core import Analysis, Document, Event, Ontology
from htr_core.extraction.pipeline import Triggers
from htr_core.metrics import Evaluation, evaluate


def headline(analysis: Analysis, ontology: Ontology, **options: Any) -> dict[str, float]:
    """`options` are those of `Analysis.extract`."""

    def scored(**mode: Any) -> Evaluation:
        return evaluate(analysis.documents, analysis.extract(ontology, **options, **mode))

    whole, given, ranked = scored(), scored(given_triggers=True), scored(given_spans=True)
    # Some corpora mark an argument's head alone, so its whole phrase cannot match exactly.
    heads = analysis.extract(ontology, given_triggers=True, **options)
    for argument in (a for each in heads for event in each.events for a in event.arguments):
        argument.span = argument.head or argument.span
    by_heads = evaluate(analysis.documents, heads)
    return {
        "trigger F1": whole.trigger.classification.head.f1,
        "trigger precision": whole.trigger.classification.head.precision,
        "trigger recall": whole.trigger.classification.head.recall,
        "trigger F1, exact span": whole.trigger.classification.exact.f1,
        "argument F1, triggers given": given.argument.classification.head.f1,
        "the same, exact span": given.argument.classification.exact.f1,
        "the same, exact head": by_heads.argument.classification.exact.f1,
        "argument F1, end to end": whole.argument.classification.head.f1,
        "end to end, exact span": whole.argument.classification.exact.f1,
        "type Hit@1, spans given": ranked.type_hits.at[1],
        "role Hit@1, spans given": ranked.role_hits.at[1],
        "role Hit@3, spans given": ranked.role_hits.at[3],
    }


def with_triggers(analysis: Analysis, ontology: Ontology, found: Triggers) -> list[Document]:
    """The documents with these triggers and no arguments, which is far cheaper than extracting."""
    documents = [each.model_copy(update={"events": []}) for each in analysis.documents]
    for word, index, span, place, _ in zip(*(column.tolist() for column in found), strict=True):
        name, head = ontology.event_types[place].name, analysis.corpus.span(word, word)
        documents[index].events.append(Event(type=name, trigger=span, head=head))
    return documents


def trigger_f1(gold: list[Document], predicted: list[Document]) -> float:
    return evaluate(gold, predicted).trigger.classification.head.f1


def by_measure(results: list[dict[str, float]]) -> dict[str, list[float]]:
    """One result for each set, as one row for each measure."""
    return {name: [result[name] for result in results] for name in results[0]}
