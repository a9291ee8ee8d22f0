"""The kinds of value that an ontology holds, with their limits."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator

from htr_core.errors import OntologyError
from htr_core.ontology.examples import parse_example
from htr_core.ontology.problems import Location, refuse

MAX_NAME = 200
MAX_ANCHOR = 100
MAX_SENTENCE = 1_000
MAX_NOTES = 50_000
MAX_ENTRIES = 2_000

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")


def usable_name(label: str) -> str:
    """The label as it is, if an ontology can hold it, or else the nearest name that it can."""
    return _CONTROL.sub(" ", label).strip()[:MAX_NAME].strip() or "unnamed"


def _at_most(characters: int, remedy: str) -> AfterValidator:
    def check(text: str) -> str:
        if len(text) > characters:
            raise ValueError(
                f"This has {len(text):,} characters, and the limit is {characters:,}. {remedy}"
            )
        return text

    return AfterValidator(check)


def _check_name(name: str) -> str:
    if not name:
        raise ValueError("The name is empty. Type one.")
    if _CONTROL.search(name):
        raise ValueError("A name cannot hold line breaks, tabs or control characters. Remove them.")
    return name


def _check_example(example: str) -> str:
    if example:
        try:
            parse_example(example)
        except OntologyError as error:
            raise ValueError(str(error)) from error
    return example


def _as_list(value: Any) -> Any:
    entries = [value] if isinstance(value, str) else value
    if isinstance(entries, list) and len(entries) > MAX_ENTRIES:
        raise ValueError(
            f"This list has {len(entries):,} entries, and the limit is {MAX_ENTRIES:,}. "
            "Remove some."
        )
    return entries


def _split_at_commas(value: Any) -> Any:
    return _as_list(re.split("[,;\n]", value) if isinstance(value, str) else value)


def _without_blanks_or_repeats(entries: list[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, entries)))


def _check_unique(labels: Sequence[Any]) -> Sequence[Any]:
    refuse(_repeats(labels))
    return labels


def _repeats(labels: Sequence[Any]) -> Iterator[tuple[Location, str]]:
    names: set[str] = set()
    owners: dict[str, str] = {}
    for index, label in enumerate(labels):
        if label.name in names:
            yield (index, "name"), f"The name {label.name!r} is used twice. Rename or remove one."
        elif label.id in owners:
            message = f"The id {label.id!r} already belongs to {owners[label.id]!r}. Set another."
            yield (index, "id"), message
        names.add(label.name)
        owners.setdefault(label.id, label.name)


def _lower_case(value: Any) -> Any:
    return value.strip().lower() or None if isinstance(value, str) else value


Id = Annotated[str, _at_most(MAX_NAME, "Shorten it.")]
Name = Annotated[Id, AfterValidator(_check_name)]
Notes = Annotated[str, _at_most(MAX_NOTES, "Shorten it.")]
Description = Annotated[
    str, _at_most(MAX_SENTENCE, "Keep a sentence or two, and move guidelines to the notes.")
]
Group = Annotated[Literal["time", "place"] | None, BeforeValidator(_lower_case)]

_Anchor = Annotated[str, _at_most(MAX_ANCHOR, "An anchor is one word or a short phrase.")]
_Example = Annotated[
    str, _at_most(MAX_SENTENCE, "An example is one sentence."), AfterValidator(_check_example)
]
_TIDY = AfterValidator(_without_blanks_or_repeats)

COMMA_SEPARATED = BeforeValidator(_split_at_commas)
UNIQUE = AfterValidator(_check_unique)

Anchors = Annotated[list[_Anchor], COMMA_SEPARATED, _TIDY]
Names = Annotated[list[Id], COMMA_SEPARATED, _TIDY]
Descriptions = Annotated[list[Description], BeforeValidator(_as_list), _TIDY]
Examples = Annotated[list[_Example], BeforeValidator(_as_list), _TIDY]
