import random
import runpy

import pytest

from htr_core.documents import Alternative, Argument, Document, Event, Reason
from htr_core.errors import InputError
from htr_core.formats import read_paths
from htr_core.metrics import evaluate

TEXT = "Rebels opened fire on the old port and left"
REBELS, OPENED_FIRE, FIRE, OLD_PORT, PORT = (0, 6), (7, 18), (14, 18), (22, 34), (30, 34)
LEFT = (39, 43)


def ranked(*labels):
    return Reason(matched="", runners_up=[Alternative(label=label, score=0) for label in labels])


def event(type, trigger, *arguments, **fields):
    made = [Argument(role=role, span=span, reason=ranked(*rest)) for role, span, *rest in arguments]
    return Event(type=type, trigger=trigger, arguments=made, **fields)


def compare(gold, predicted):
    return evaluate([Document(text=TEXT, events=gold)], [Document(text=TEXT, events=predicted)])


def right(measures):
    both = (measures.identification, measures.classification)
    return [score.right for levels in both for score in (levels.head, levels.exact)]


def test_a_worked_example():
    result = compare(
        [
            event("Attack", OPENED_FIRE, ("Attacker", REBELS), ("Target", OLD_PORT)),
            event("Move", LEFT, ("Mover", REBELS)),
        ],
        [
            event("Attack", FIRE, ("Target", REBELS), ("Target", PORT)),
            event("Attack", FIRE),
            event("Die", LEFT, ("Mover", REBELS)),
        ],
    )
    assert right(result.trigger) == [2, 1, 1, 0]
    assert right(result.argument) == [2, 1, 1, 0]
    head = result.trigger.classification.head
    assert (head.precision, head.recall, head.f1) == (1 / 3, 1 / 2, 2 / 5)
    by_type = {name: levels.head.f1 for name, levels in result.by_type.items()}
    assert by_type == {"Attack": 2 / 3, "Die": 0, "Move": 0}
    assert result.by_role["Target"].head.precision == 1 / 2


@pytest.mark.parametrize(("head", "found"), [(None, 0), (FIRE, 1), (REBELS, 0)])
def test_the_head_decides_and_defaults_to_the_last_word(head, found):
    result = compare([event("Attack", (0, 18))], [event("Attack", (7, 34), head=head)])
    assert result.trigger.classification.head.right == found


def test_hits_rank_labels_on_gold_spans_only():
    result = compare(
        [
            event("Attack", FIRE, ("Attacker", REBELS)),
            event("Harm", FIRE, ("Victim", PORT)),
            event("Move", LEFT),
        ],
        [
            event("Attack", FIRE, ("Place", PORT, "Victim"), reason=ranked("A", "B", "Harm")),
            event("Attack", FIRE, ("Attacker", REBELS), ("Place", PORT)),
            event("Move", (40, 43)),
        ],
    )
    assert (result.type_hits.items, result.type_hits.at) == (2, {1: 0.5, 3: 0.5, 5: 1})
    assert (result.role_hits.items, result.role_hits.at) == (2, {1: 0.5, 3: 1, 5: 1})


def test_nothing_scores_zero():
    result = compare([], [])
    assert (result.trigger.classification.head.f1, result.type_hits.items) == (0, 0)


@pytest.mark.parametrize(
    ("predicted", "cause"),
    [
        ([], "only among the gold documents: 'a'"),
        ([("a", "x"), ("b", "x")], "only among the predicted documents: 'b'"),
        ([("a", "x"), ("a", "x")], "repeated among the predicted documents: 'a'"),
        ([("a", "y")], "texts differ.*'a'"),
    ],
)
def test_different_documents_are_refused(predicted, cause):
    with pytest.raises(InputError, match=cause):
        evaluate([Document(id="a", text="x")], [Document(id=i, text=t) for i, t in predicted])


def disturbed(document, chance):
    """A copy with items dropped, repeated, reordered, relabelled, widened and given heads."""

    def vary(items, label, span):
        for item in chance.choices(items, k=len(items)):
            start, end = getattr(item, span)
            wider = max(start - chance.choice([0, 9]), 0), end + chance.choice([0, 0, 9])
            changes = {
                label: getattr(chance.choice([item, *items[:1]]), label),
                span: (wider[0], min(wider[1], len(document.text))),
                "head": chance.choice([None, (start, end), (wider[0], wider[0] + 1), (0, 1)]),
            }
            yield item.model_copy(update=changes)

    events = list(vary(document.events, "type", "trigger"))
    for each in events:
        each.arguments = list(vary(each.arguments, "role", "span"))
    return document.model_copy(update={"events": events})


@pytest.mark.parametrize("corpus", ["m2e2", "phee", "wikievents"])
def test_classification_equals_the_independent_scorer(shared, corpus):
    gold = list(read_paths([shared / "bench" / corpus / "dev.jsonl"], on_error=pytest.fail))
    chance = random.Random(0)
    predicted = [disturbed(document, chance) for document in gold]
    scorer = runpy.run_path(str(shared / "bench/score.py"))
    expected = scorer["score"](
        *({d.id: d.model_dump() for d in side} for side in (gold, predicted))
    )
    result = evaluate(gold, predicted)
    for name, measures in (("trigger", result.trigger), ("argument", result.argument)):
        levels = measures.classification
        for key, score in ((name, levels.head), (f"{name}_exact", levels.exact)):
            assert 0 < score.f1 < 1
            assert scorer["figures"](score.right, score.predicted, score.gold) == expected[key]
