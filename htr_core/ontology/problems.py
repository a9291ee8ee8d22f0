"""What is wrong with an ontology and where, for a file's reader or a form's fields."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError
from pydantic_core import InitErrorDetails

from htr_core.errors import OntologyError

Location = tuple[str | int, ...]
"""Keys and zero-based positions from the top, such as `("event_types", 0, "anchors", 2)`."""

_SHOWN = 10
_EXPECTED = {
    "missing": "This key is required. Add it.",
    "string_type": "Expected plain text. If it holds a colon or brackets, put it in quotes.",
    "list_type": "Expected a list. Start each entry on its own line with '- '.",
    "model_type": "Expected keys and values, such as 'name: Attack', each on its own line.",
}


@dataclass(frozen=True)
class Problem:
    """One fault. `message` gives cause and remedy, and can stand beside a field by itself."""

    location: Location
    message: str
    place: str
    """The location in words, such as `event_types > Attack > anchors > entry 3`."""


class InvalidOntologyError(OntologyError):
    """An ontology that cannot be used. `problems` holds every fault that was found."""

    def __init__(
        self,
        problems: Sequence[Problem],
        file: str | None = None,
        lines: Mapping[Location, int] | None = None,
    ) -> None:
        self.problems = problems
        rows = []
        for problem in problems[:_SHOWN]:
            line = f"line {_line(problem.location, lines)}" if lines else None
            where = (file, line, problem.place)
            rows.append(f"{', '.join(filter(None, where)) or 'Ontology'}: {problem.message}")
        if len(problems) > _SHOWN:
            rows.append(f"... and {len(problems) - _SHOWN} more.")
        super().__init__("\n".join(rows))


def refuse(faults: Iterable[tuple[Location, str]]) -> None:
    """Inside a validator, fail with each message at its own location below the value checked."""
    errors = [
        InitErrorDetails(type="value_error", loc=location, input=None, ctx={"error": message})
        for location, message in faults
    ]
    if errors:
        raise ValidationError.from_exception_data("Ontology", errors)


def explain(error: ValidationError, data: Any) -> list[Problem]:
    """Reword the faults that pydantic found in `data`."""
    problems = []
    for fault in error.errors(include_url=False, include_input=False):
        if fault["type"] == "value_error":
            message = str(fault["ctx"]["error"])
        else:
            message = _EXPECTED.get(fault["type"], f"{fault['msg']}.")
        problems.append(Problem(fault["loc"], message, _place(fault["loc"], data)))
    return problems


def _place(location: Location, data: Any) -> str:
    steps = []
    for step in location:
        if isinstance(step, int):
            data = data[step] if isinstance(data, list) else None
            name = data.get("name") if isinstance(data, dict) else None
            steps.append(name if isinstance(name, str) and name.strip() else f"entry {step + 1}")
        else:
            data = data.get(step) if isinstance(data, dict) else None
            steps.append(step)
    return " > ".join(" ".join(step.split())[:60] for step in steps)


def _line(location: Location, lines: Mapping[Location, int]) -> int:
    """A missing key has no line of its own, so it takes that of what should hold it."""
    while location not in lines:
        location = location[:-1]
    return lines[location]
