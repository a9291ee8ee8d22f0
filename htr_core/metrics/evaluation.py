"""Precision, recall, F1 and Hit@k of predicted events."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from htr_core.documents import Document
from htr_core.errors import InputError
from htr_core.metrics.matching import Item, ItemPairs, items_of, pair_by_head, pair_by_span
from htr_core.metrics.results import Evaluation, HitsAtK, Levels, Measures


def evaluate(gold: Iterable[Document], predicted: Iterable[Document]) -> Evaluation:
    """Score two annotations of the same documents, which are matched by id.

    Each gold item counts once. An argument can be right only in an event whose type is right.
    """
    documents = _align(list(gold), list(predicted))
    triggers, arguments = _Tally(), _Tally()
    for gold_document, predicted_document in documents:
        found, wanted = items_of(predicted_document), items_of(gold_document)
        triggers.count(found, wanted)
        arguments.count(_arguments_in(found), _arguments_in(wanted))
        for event, gold_event in triggers.match(found, wanted):
            arguments.match(event.arguments, gold_event.arguments)
        for event, gold_event in triggers.rank(found, wanted):
            arguments.rank(event.arguments, gold_event.arguments)
    return Evaluation(
        documents=len(documents),
        trigger=triggers.measures,
        argument=arguments.measures,
        by_type=dict(sorted(triggers.by_label.items())),
        by_role=dict(sorted(arguments.by_label.items())),
        type_hits=HitsAtK.from_ranks(triggers.ranks),
        role_hits=HitsAtK.from_ranks(arguments.ranks),
    )


class _Tally:
    """The running counts for triggers, or for arguments."""

    def __init__(self) -> None:
        self.measures = Measures()
        self.by_label: defaultdict[str, Levels] = defaultdict(Levels)
        self.ranks: list[int | None] = []

    def count(self, predicted: list[Item], gold: list[Item]) -> None:
        for levels in (self.measures.identification, self.measures.classification):
            levels.add(predicted=len(predicted), gold=len(gold))
        for item in predicted:
            self.by_label[item.label].add(predicted=1)
        for item in gold:
            self.by_label[item.label].add(gold=1)

    def match(self, predicted: list[Item], gold: list[Item]) -> ItemPairs:
        """Credit what is right, and return the pairs whose labels agree."""
        classified = []
        for item, other in pair_by_head(predicted, gold):
            exact = item.span == other.span
            self.measures.identification.add(right=1, exact=exact)
            if item.label == other.label:
                self.measures.classification.add(right=1, exact=exact)
                self.by_label[item.label].add(right=1, exact=exact)
                classified.append((item, other))
        return classified

    def rank(self, predicted: list[Item], gold: list[Item]) -> ItemPairs:
        """Record where the gold label ranks for each item on a gold span, and return those."""
        pairs = pair_by_span(predicted, gold)
        for item, other in pairs:
            is_ranked = other.label in item.ranking
            self.ranks.append(item.ranking.index(other.label) + 1 if is_ranked else None)
        return pairs


def _arguments_in(events: list[Item]) -> list[Item]:
    return [argument for event in events for argument in event.arguments]


def _align(gold: list[Document], predicted: list[Document]) -> list[tuple[Document, Document]]:
    for side, documents, others in (("gold", gold, predicted), ("predicted", predicted, gold)):
        refuse_repeats(documents, side)
        other_ids = {document.id for document in others}
        refuse(
            [document.id for document in documents if document.id not in other_ids],
            f"Some ids are only among the {side} documents",
            "Both sides must hold the same documents: run the extraction on the gold file.",
        )
    by_id = {document.id: document for document in predicted}
    refuse(
        [document.id for document in gold if document.text != by_id[document.id].text],
        "The gold and predicted texts differ, so their offsets cannot be compared",
        "Run the extraction on the gold file.",
    )
    return [(document, by_id[document.id]) for document in gold]


def refuse_repeats(documents: list[Document], side: str) -> None:
    refuse(
        [id for id, count in Counter(document.id for document in documents).items() if count > 1],
        f"Ids are repeated among the {side} documents",
        "Give each document its own id.",
    )


def refuse(ids: list[str], cause: str, remedy: str) -> None:
    if ids:
        others = f" and {len(ids) - 3:,} more" if len(ids) > 3 else ""
        raise InputError(f"{cause}: {', '.join(map(repr, ids[:3]))}{others}. {remedy}")
