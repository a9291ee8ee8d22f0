"""A corpus to compare, from a project or from files."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass

from htr_core.documents import Document
from htr_core.errors import InputError

Progress = Callable[[str, int, int], None]
"""Called with the step, which names no corpus, the work done and its total."""


def silent(step: str, done: int, total: int) -> None:
    """Progress that nobody follows."""


@dataclass(frozen=True)
class Corpus:
    name: str
    documents: Sequence[Document]
    """Fully annotated, unless none has an event: a word that is not marked is no event."""
    unfinished: Sequence[Document] = ()
    """Text that nobody has finished. It counts for size, vocabulary and shared sentences."""
    withheld: Container[str] = ()
    """The ids of documents whose annotations may be counted, but not shown."""
    notes: Sequence[str] = ()


def count_events(documents: Sequence[Document]) -> int:
    return sum(len(document.events) for document in documents)


def check_names(names: Sequence[str]) -> None:
    for name in names:
        if names.count(name) > 1:
            raise InputError(f"Two corpora are named {name!r}. Give each a name of its own.")


def distinct_names(names: Sequence[str]) -> list[str]:
    """The names, with a number after any that is taken."""
    distinct: list[str] = []
    for name in names:
        numbered = (f"{name} ({number})" for number in range(2, len(names) + 2))
        distinct.append(next(each for each in (name, *numbered) if each not in distinct))
    return distinct
