"""Where confident predictions disagree with marked events. The learner must not have seen them."""

import copy
import textwrap
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from htr_core.documents import Argument, Document, Event, Span, overlap
from htr_core.extraction.analysis import Analysis
from htr_core.extraction.learner import Learner
from htr_core.ontology import Ontology
from htr_core.spans import is_free, merge_overlapping

_SURE_OF_AN_EVENT = 0.8
_SURE_OF_AN_ARGUMENT = 0.9
_SURE_OF_A_LABEL = 0.95
"""A rival type's or role's share of its own score and the marked label's together."""
_FAINTEST_RIVAL = 0.2
_HARDLY_AN_EVENT = 0.003


class Mistake(NamedTuple):
    span: Span
    """The trigger."""
    event_type: str
    confidence: float
    why: str
    proposed: Event | None


def likely_mistakes(
    analysis: Analysis, ontology: Ontology, contexts: Sequence[str] | None, learner: Learner | None
) -> list[list[Mistake]]:
    """For each of the analysed documents, which are taken to be fully annotated."""
    readable = _without_unread_arguments(analysis)

    def extract(**mode: Any) -> list[Document]:
        return readable.extract(ontology, contexts=contexts, learner=learner, **mode)

    found = []
    for marked, sure, completed, ranked in zip(
        analysis.documents,
        extract(threshold=_SURE_OF_AN_EVENT),
        extract(given_triggers=True),
        extract(given_spans=True),
        strict=True,
    ):
        mistakes = list(_missed_events(marked, sure.events))
        for event, whole, labels in zip(
            marked.events, completed.events, ranked.events, strict=True
        ):
            mistakes += _wrong_trigger(ontology, event, whole.score or 0.0, labels)
            mistakes += _wrong_roles(marked, event, labels.arguments)
            mistakes += _missed_arguments(marked, event, whole.arguments)
        found.append(mistakes)
    return found


def _without_unread_arguments(analysis: Analysis) -> Analysis:
    """One outside every sentence, such as the date in a header, has no role to rank."""
    corpus = copy.copy(analysis.corpus)

    def read(index: int, event: Event) -> Event:
        kept = [each for each in event.arguments if len(corpus.words_in(index, each.span))]
        return event.model_copy(update={"arguments": kept})

    corpus.documents = [
        document.model_copy(update={"events": [read(index, each) for each in document.events]})
        for index, document in enumerate(analysis.documents)
    ]
    return Analysis(corpus, analysis.reader, analysis.method)


def _missed_events(marked: Document, sure: list[Event]) -> Iterator[Mistake]:
    taken = merge_overlapping(event.trigger for event in marked.events)
    for event in sure:
        if is_free(taken, event.trigger):
            why = f"“{marked.quote(event.trigger)}” may be a missed {event.type} event."
            yield Mistake(event.trigger, event.type, event.score or 0.0, why, event)


def _wrong_trigger(ontology: Ontology, event: Event, own: float, best: Event) -> Iterator[Mistake]:
    rival = best.score or 0.0
    if rival < _HARDLY_AN_EVENT:
        why = f"This may be no {event.type} event: the model sees none here."
        yield Mistake(event.trigger, event.type, _SURE_OF_AN_EVENT - rival, why, None)
    elif rival >= _FAINTEST_RIVAL and (share := rival / (rival + own)) >= _SURE_OF_A_LABEL:
        roles = {role.name for role in ontology.event_type(best.type).roles}
        kept = [each for each in event.arguments if each.role in roles]
        proposed = event.model_copy(update={"type": best.type, "arguments": kept})
        why = f"This may be {best.type} rather than {event.type}."
        yield Mistake(event.trigger, event.type, share, why, proposed)


def _wrong_roles(marked: Document, event: Event, ranked: list[Argument]) -> Iterator[Mistake]:
    best_at = {each.span: each for each in ranked}
    for at, argument in enumerate(event.arguments):
        if not (best := best_at.get(argument.span)):
            continue
        others = {each.label: each.score for each in best.reason.runners_up} if best.reason else {}
        rival = best.score or 0.0
        share = rival / (rival + others.get(argument.role, min(others.values(), default=0.0)))
        if best.role != argument.role and share >= _SURE_OF_A_LABEL:
            arguments = list(event.arguments)
            arguments[at] = argument.model_copy(update={"role": best.role})
            why = f"“{_brief(marked, argument)}” may be {best.role} rather than {argument.role}."
            yield _with_arguments(event, share, why, arguments)


def _missed_arguments(marked: Document, event: Event, found: list[Argument]) -> Iterator[Mistake]:
    for new in found:
        known = any(
            each.role == new.role or overlap(each.span, new.span) for each in event.arguments
        )
        if not known and new.score and new.score >= _SURE_OF_AN_ARGUMENT:
            why = f"“{_brief(marked, new)}” may be a missed {new.role}."
            yield _with_arguments(event, new.score, why, [*event.arguments, new])


def _with_arguments(event: Event, sure: float, why: str, arguments: list[Argument]) -> Mistake:
    proposed = event.model_copy(update={"arguments": arguments})
    return Mistake(event.trigger, event.type, sure, why, proposed)


def _brief(document: Document, argument: Argument) -> str:
    return textwrap.shorten(document.quote(argument.span), 80, placeholder="…")
