"""A case in words, as the browser shows it. Spans are code points, end exclusive."""

from typing import Any

from db.adjudication import Case
from htr_core.adjudication import Extent, Option, Question
from htr_core.adjudication.questions import Place

_NOTHING = {
    "type": "No event",
    "role": "No argument",
    "attribute": "Not set",
    "entity type": "Not set",
    "same event": "No earlier event",
    "same entity": "No earlier mention",
}


def show(case: Case) -> dict[str, Any]:
    wording = _Wording(case)
    return {
        "name": case.document.id,
        "text": case.document.text,
        "standing": case.standing,
        "finishers": list(case.annotators),
        "annotators": list(case.annotators.values()),
        "notes": wording.notes(),
        "questions": [wording.question(each) for each in case.merged.questions],
        "rulings": case.rulings,
    }


class _Wording:
    def __init__(self, case: Case) -> None:
        self._case, self._quote = case, case.document.quote
        ontology = case.ontology
        self._types = {each.id: each for each in ontology.event_types}
        self._names = {
            each.id: each.name for each in (*ontology.entity_types, *ontology.event_attributes)
        }

    def notes(self) -> list[str]:
        case, notes = self._case, []
        if case.standing == "outdated":
            notes.append(
                "The annotators' work or a ruling has changed since the gold version was saved. "
                "Earlier rulings still hold. Export takes the old gold version until you save."
            )
        if case.awaited:
            notes.append(
                f"Not finished yet by {', '.join(case.awaited)}. Saving now leaves their work out, "
                "and the document comes back here if they then differ."
            )
        for name, type_ids in case.unchecked.items():
            if type_ids:
                types = ", ".join(sorted(self._types[each].name for each in type_ids))
                notes.append(
                    f"{name} finished before the ontology changed and has not checked {types}. "
                    "Whoever has checked a type decides it."
                )
        return notes

    def question(self, question: Question) -> dict[str, Any]:
        subject = question.subject
        event_type = self._types.get(subject.type or "")
        return {
            "key": question.key,
            "needs": subject.needs,
            "event": subject.event,
            "type": event_type and event_type.name,
            "argument": subject.argument and subject.argument.span,
            "title": self._title(question),
            "brings": self._arguments(question) if question.kind == "type" else {},
            "options": [self._option(question, each) for each in question.options],
        }

    def _arguments(self, question: Question) -> dict[int, list[str]]:
        """What comes with each annotator's event."""
        return {
            side: [
                f"{self._role(event.type, each.role)[0]} “{self._quote(each.span)}”"
                for each in event.arguments
            ]
            for side, event in self._case.merged.sources[question.subject.event].items()
        }

    def _title(self, question: Question) -> str:
        subject, kind = question.subject, question.kind
        if not subject.argument:
            if kind == "attribute":
                return self._names.get(question.label or "", "Attribute")
            return {"type": "Event", "trigger": "Trigger", "same event": "Same event as"}[kind]
        words = f"“{self._quote(subject.argument.span)}”"
        if kind == "span":
            return f"Extent of {self._role(subject.type, question.label)[0] or words}"
        return {
            "role": f"Role of {words}",
            "entity type": f"Entity type of {words}",
            "same entity": f"{words} is the same as",
        }[kind]

    def _option(self, question: Question, option: Option) -> dict[str, Any]:
        value, span, meaning = option.value, None, ""
        if isinstance(value, Extent | Place):
            span, label = value.span, f"“{self._quote(value.span)}”"
            same_words = sum(getattr(each.value, "span", None) == span for each in question.options)
            if isinstance(value, Extent) and value.head and same_words > 1:
                label += f", head “{self._quote(value.head)}”"
        elif value is None:
            label = _NOTHING[question.kind]
        elif question.kind == "type":
            label, meaning = self._types[value].name, self._types[value].description
        elif question.kind == "role":
            label, meaning = self._role(question.subject.type, value)
        else:
            label = self._names.get(value, value) if question.kind == "entity type" else value
        shown = {"label": label, "meaning": meaning, "span": span}
        return shown | {"choice": option.choice, "sides": option.sides, "empty": value is None}

    def _role(self, type_id: str | None, role_id: str | None) -> tuple[str, str]:
        """Its name and its description."""
        roles = self._types[type_id or ""].roles
        found = ((each.name, " ".join(each.descriptions)) for each in roles if each.id == role_id)
        return next(found, ("", ""))
