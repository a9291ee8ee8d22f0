"""Documents from CoNLL columns. Words are joined by a space, and sentences by a line break."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise
from urllib.parse import unquote

from htr_core.documents import Document, Event, Span
from htr_core.errors import OnError
from htr_core.formats.checks import SHOWN, Faults
from htr_core.formats.preserved import Kept, KeptSpan
from htr_core.formats.sources.source import Sample, Source
from htr_core.timeml import EVENT

KEY = "conll"
DOCUMENT_START = "-DOCSTART-"
NO_TAG = "_"
MAX_CHARACTERS = 1_000_000
"""A longer run of sentences becomes several documents."""

_LABEL = re.compile(r"[OBI]|[BIESLU][-_].+", re.IGNORECASE)
_SUFFIXES = (".conll", ".bio", ".iob", ".iob2")


class Leftovers(Kept):
    others: list[str] = []
    """For each token, the columns between its part of speech and its label, joined by tabs."""
    detached: list[tuple[KeptSpan, str]] = []
    """Each word that an I- label joins to an earlier trigger across a gap, with its type."""


def recognise(sample: Sample) -> bool:
    """By its name, or as nothing but labelled tokens in regular columns."""
    lines = (line for line in sample.start.splitlines()[:400] if not line.startswith("#"))
    split = (line.split() for line in lines if not line.upper().startswith(DOCUMENT_START))
    rows = list(islice(filter(None, split), 200))
    widths = {len(row) for row in rows}
    is_regular = len(rows) > 1 and len(widths) == 1 and min(widths) > 1
    is_labelled = all(_LABEL.fullmatch(row[-1]) and row[-1][0].isupper() for row in rows)
    has_marks = sample.start.startswith(DOCUMENT_START) or (is_regular and is_labelled)
    is_other = sample.record or sample.start.lstrip().startswith("<?xml")
    return not is_other and (sample.file_name.endswith(_SUFFIXES) or has_marks)


def read(source: Source, on_error: OnError) -> Iterator[Document]:
    faults = Faults(source.name, on_error)
    pending, count, has_begun = _Pending(), 0, False
    for number, line in source.lines():
        line = line.lstrip("\ufeff")
        columns = [each.strip(" ") for each in line.strip(" \t").split("\t")]
        columns = (
            columns if len(columns) > 1 else re.split(" +" if " " in line else r"\s+", columns[0])
        )
        is_start = columns[0].upper() == DOCUMENT_START
        if is_start or not line.strip():
            pending.end_sentence()
            if is_start or pending.length > MAX_CHARACTERS:
                count += bool(pending.sentences)
                yield from pending.documents(source, faults, count)
                given = (unquote(each[3:]) for each in columns if each.startswith("id="))
                pending = _Pending(next(given, ""))
        elif len(columns) > 1 and _LABEL.fullmatch(columns[-1]):
            pending.add(columns)
            has_begun = True
        elif line.startswith("#"):
            continue
        elif number == 1:
            faults.warn(number, f"{line[:SHOWN]!r} has no label, and was taken for a heading.")
        elif not pending.is_broken:
            pending.is_broken = True
            cause = f"{line[:SHOWN]!r} is not a token followed by a label such as O or B-Attack."
            on_error(faults.error(number, f"{cause} Its document was skipped."))
    pending.end_sentence()
    if not has_begun and not pending.is_broken:
        raise faults.error(None, "it holds no labelled tokens. Write one per line, label last.")
    yield from pending.documents(source, faults, count + 1)


class _Pending:
    """The rows of one document."""

    def __init__(self, name: str = "") -> None:
        self.sentences: list[list[list[str]]] = []
        self.length = 0
        self.is_broken = False
        self._name = name
        self._rows: list[list[str]] = []

    def add(self, columns: list[str]) -> None:
        self._rows.append(columns)
        self.length += len(columns[0]) + 1

    def end_sentence(self) -> None:
        if self._rows:
            self.sentences.append(self._rows)
            self._rows = []

    def documents(self, source: Source, faults: Faults, number: int) -> Iterator[Document]:
        """Itself, unless it is empty or broken."""
        if self.is_broken or not self.sentences:
            return
        sentences = _without_numbering(self.sentences)
        tokens: list[Span] = []
        spans, triggers, at = [], _Triggers(sentences), 0
        for sentence in sentences:
            for row in sentence:
                tokens.append((at, at + len(row[0])))
                at += len(row[0]) + 1
            own = tokens[-len(sentence) :]
            spans.append((own[0][0], own[-1][1]))
            triggers.add([row[-1] for row in sentence], own)
        rows = [row for sentence in sentences for row in sentence]
        pos = [row[1] if len(row) > 2 else NO_TAG for row in rows]
        others = ["\t".join(row[2:-1]) for row in rows]
        kept = Leftovers(others=others if any(others) else [], detached=triggers.detached)
        text = "\n".join(" ".join(row[0] for row in sentence) for sentence in sentences)
        if kept.detached:
            faults.warn(
                None,
                f"words that continue a trigger after a gap: {len(kept.detached):,}, such as "
                f"{text[slice(*kept.detached[0][0])]!r}. Each event has its first part as its "
                "trigger, and a CoNLL export restores the rest.",
            )
        yield Document(
            id=self._name or (source.stem if number == 1 else f"{source.stem}-{number}"),
            text=text,
            sentences=spans,
            tokens=tokens,
            pos=None if set(pos) == {NO_TAG} else pos,
            events=triggers.events,
            preserved=kept.under(KEY),
        )


def _without_numbering(sentences: list[list[list[str]]]) -> list[list[list[str]]]:
    """Some files count each sentence's tokens in a first column."""
    is_numbered = any(len(rows) > 1 for rows in sentences) and all(
        len(row) > 2 and row[0] == str(number) and row[1]
        for rows in sentences
        for number, row in enumerate(rows, start=int(rows[0][0] != "0"))
    )
    return [[row[1:] for row in rows] for rows in sentences] if is_numbered else sentences


class _Triggers:
    """Reads BIO, IOB1, BIOES and BILOU alike."""

    def __init__(self, sentences: list[list[list[str]]]) -> None:
        self.events: list[Event] = []
        self.detached: list[tuple[Span, str]] = []
        # In IOB1 an I- label starts a trigger, and B- only parts two that touch.
        self._starts_with_b = any(
            pair == ("O", "B")
            for rows in sentences
            for pair in pairwise(["O", *(row[-1][0].upper() for row in rows)])
        )

    def add(self, labels: list[str], tokens: list[Span]) -> None:
        """Those of one sentence."""
        open_type, begun = None, set()
        for label, token in zip(labels, tokens, strict=True):
            place, name = label[0].upper(), unquote(label[2:]) or EVENT
            if place in "IEL" and name == open_type:
                self.events[-1].trigger = (self.events[-1].trigger[0], token[1])
            elif place == "I" and self._starts_with_b and name in begun:
                self.detached.append((token, name))
                place = "O"
            elif place != "O":
                self.events.append(Event(type=name, trigger=token))
                begun.add(name)
            open_type = name if place in "BI" else None
