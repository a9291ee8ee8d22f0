"""The usual zero-shot recipe: entailment picks a sentence's types, and questions find roles."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from transformers import AutoModelForQuestionAnswering, AutoTokenizer, pipeline

from htr_core import Document, EventType, Ontology
from htr_core.documents import Span, overlap
from htr_core.extraction.anchors import label_words
from htr_core.extraction.prototypes import descriptions_of

THRESHOLDS = (0.5, 0.7, 0.8, 0.9, 0.95, 0.98, 0.99)
_LONGEST_ANSWER = 15


class Found(NamedTuple):
    """An event of a sentence. The recipe gives no triggers."""

    type: str
    arguments: list[tuple[str, Span]]
    score: float = 1.0


class Recipe:
    def __init__(self) -> None:
        self._classify = pipeline("zero-shot-classification", "facebook/bart-large-mnli")
        self._tokenizer = AutoTokenizer.from_pretrained("deepset/roberta-base-squad2")
        self._reader = AutoModelForQuestionAnswering.from_pretrained("deepset/roberta-base-squad2")
        self._reader.to(self._classify.device)

    def find(self, sentence: str, ontology: Ontology, threshold: float) -> list[Found]:
        types = {_topic(each): each for each in ontology.event_types}
        ranked = self._classify(
            sentence,
            [*types],
            hypothesis_template="This text is about {}.",
            multi_label=True,
            batch_size=len(types),
        )
        return [
            Found(types[topic].name, self._answers(sentence, types[topic]), score)
            for topic, score in zip(ranked["labels"], ranked["scores"], strict=True)
            if score >= threshold
        ]

    @torch.no_grad()
    def _answers(self, sentence: str, event_type: EventType) -> list[tuple[str, Span]]:
        questions = [_question(descriptions_of(role)[0]) for role in event_type.roles]
        if not questions:
            return []
        batch = self._tokenizer(
            questions,
            [sentence] * len(questions),
            padding=True,
            truncation="only_second",
            return_offsets_mapping=True,
            return_tensors="pt",
        )
        offsets = batch.pop("offset_mapping").tolist()
        logits = self._reader(**batch.to(self._reader.device))
        answers = []
        for row, role in enumerate(event_type.roles):
            spans = (logits.start_logits[row, :, None] + logits.end_logits[row]).cpu()
            inside = torch.tensor([part == 1 for part in batch.sequence_ids(row)])
            allowed = (inside[:, None] & inside).triu().tril(_LONGEST_ANSWER)
            first, last = divmod(int(spans.masked_fill(~allowed, -1e4).argmax()), len(spans))
            if spans[first, last] > spans[0, 0]:  # the first piece stands for "no answer"
                answers.append((role.name, (offsets[row][first][0], offsets[row][last][1])))
        return answers


def as_found(document: Document) -> list[Found]:
    return [
        Found(event.type, [(each.role, each.span) for each in event.arguments])
        for event in document.events
    ]


def sentence_f1(gold: Sequence[list[Found]], found: Sequence[list[Found]]) -> dict[str, float]:
    """A type is right if its sentence has it; an argument, if it overlaps one of that role."""
    types, arguments = [0, 0], [0, 0]
    for truth, guesses in zip(gold, found, strict=True):
        wanted, named = {each.type for each in truth}, {each.type for each in guesses}
        types = [types[0] + len(wanted & named), types[1] + len(wanted) + len(named)]
        unmatched, given = _arguments(truth), _arguments(guesses)
        arguments[1] += len(unmatched) + len(given)
        for label, span in given:
            match = next((e for e in unmatched if e[0] == label and overlap(e[1], span)), None)
            if match:
                unmatched.remove(match)
                arguments[0] += 1
    totals = {"type F1": types, "argument F1": arguments}
    return {name: 2 * right / max(both, 1) for name, (right, both) in totals.items()}


def _arguments(events: list[Found]) -> list[tuple[tuple[str, str], Span]]:
    return sorted({((each.type, role), span) for each in events for role, span in each.arguments})


def _topic(event_type: EventType) -> str:
    description = event_type.description.rstrip(".") or " ".join(label_words(event_type.name))
    return description[0].lower() + description[1:]


def _question(description: str) -> str:
    return f"Who or what is {description[0].lower()}{description[1:].rstrip('.')}?"
