"""A document from an `.ann` file and the `.txt` beside it."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import pairwise

from pydantic_core import from_json

from htr_core.documents import Argument, Document, Event, Span
from htr_core.errors import InputError, OnError
from htr_core.formats.brat import labels
from htr_core.formats.brat.lines import (
    BLANK,
    FLAG,
    KEY,
    NOTE,
    KeptEvent,
    Leftovers,
    Line,
    Note,
    visible_pieces,
)
from htr_core.formats.checks import (
    SHOWN,
    VISIBLE,
    Faults,
    check_quote,
    checked,
    checked_document,
    mismatch,
    squeezed,
)
from htr_core.formats.mentions import Mention, preserved_mentions
from htr_core.formats.preserved import as_original
from htr_core.formats.recounting import Counting, best_counting
from htr_core.formats.sources.source import Sample, Source
from htr_core.spans import extent_of

_CONFIGURATION = ["annotation.conf", "visual.conf", "tools.conf", "kb_shortcuts.conf"]


def recognise(sample: Sample) -> bool:
    return sample.file_name.endswith(".ann")


def companions(source: Source) -> list[str]:
    return [f"{source.path.stem}.txt", *_CONFIGURATION]


def read(source: Source, on_error: OnError) -> Iterator[Document]:
    faults, text_name = Faults(source.name, on_error), companions(source)[0]
    if not (text := source.beside(text_name)):
        raise faults.error(None, f"it is one half of a brat document. Put {text_name} beside it.")
    annotations = _Annotations(text.text(), _lines(source, faults), faults)
    events = annotations.events()
    try:
        document = checked_document(
            id=source.stem, text=annotations.text, events=events, preserved=annotations.kept(events)
        )
    except InputError as error:
        raise faults.error(None, error) from None
    yield document


def _lines(source: Source, faults: Faults) -> list[Line]:
    lines, ids = [], set()
    for number, text in enumerate(re.split(r"\r\n?|\n", source.text()), start=1):
        if not text.strip():
            continue
        if not (line := Line.parse(text, number)):
            example = "'T1<tab>Attack 7 14<tab>shelled'"
            raise faults.error(number, f"{text[:SHOWN]!r} is no brat line, such as {example}.")
        if line.id in ids and line.kind in "TE":
            raise faults.error(number, f"the id {line.id} is repeated. Give this line its own.")
        ids.add(line.id)
        lines.append(line)
    return lines


class _Annotations:
    def __init__(self, text: str, lines: list[Line], faults: Faults) -> None:
        self._faults = faults
        self._leftovers = Leftovers()
        self._bounds = {line.id: line for line in lines if line.kind == "T"}
        self._events = {line.id: line for line in lines if line.kind == "E"}
        self._notes: defaultdict[str, Note] = defaultdict(Note)
        self._attributes: defaultdict[str, list[Line]] = defaultdict(list)
        self._others: list[Line] = []
        ids, targets = {line.id for line in lines}, {*self._bounds, *self._events}
        for line in lines:
            self._sort(line, targets if line.kind == "E" else ids)
        quotes = [(line.fragments, line.text or None) for line in self._bounds.values()]
        counting = best_counting(text, [each for each in quotes if each[1] != BLANK])
        self.text = counting.text
        self._spans = {name: self._span(line, counting) for name, line in self._bounds.items()}

    def events(self) -> list[Event]:
        return list(map(self._event, self._events.values()))

    def kept(self, events: list[Event]) -> dict[str, object]:
        lines = self._events.values()
        triggers = {line.pairs[0][1] for line in lines}
        triggers -= {target for line in lines for _, target in line.pairs[1:]}
        mentions = [self._mention(name) for name in self._bounds if name not in triggers]
        linked = {name for line in self._others for name in line.references}
        kept = self._leftovers
        kept.lines = list(map(str, self._others))
        is_numbered = list(self._events) == [f"E{at + 1}" for at in range(len(events))]
        if is_numbered and not (linked or kept.fragments or any(e.references for e in kept.events)):
            kept.events = []
        return preserved_mentions(mentions, events, {*linked, *kept.fragments}) | kept.under(KEY)

    def _sort(self, line: Line, ids: set[str]) -> None:
        if missing := line.references - ids:
            cause = f"{line.id} points at {min(missing)}, which is not in the file"
            if line.kind == "E":
                raise self._faults.error(line.number, f"{cause}. Add it, or remove this line.")
            self._faults.warn(line.number, f"{cause}, so it was passed over.")
        elif line.kind == "#" and line.words[0] == NOTE:
            try:
                self._notes[line.words[1]] = checked(Note, from_json(line.text))
            except (InputError, ValueError) as error:
                raise self._faults.error(line.number, f"HTR's note is damaged: {error}") from None
        elif line.kind == "A" and line.words[1] in self._events:
            self._attributes[line.words[1]].append(line)
        elif line.kind not in "TE":
            self._others.append(line)

    def _span(self, line: Line, counting: Counting) -> Span:
        """All of a span that only white space interrupts, and else its first part."""
        text, fragments = self.text, list(map(counting.span, line.fragments))
        try:
            inside = [check_quote(text, each, None) for each in fragments]
            found = " ".join(text[slice(*each)] for each in inside) if line.text else ""
            if (squeezed(found) or BLANK) != (squeezed(line.text) or BLANK):
                raise mismatch(f"{line.id} at {' '.join(line.words[1:])}", line.text, found)
        except InputError as error:
            raise self._faults.error(line.number, error) from None
        gaps = (
            end for (_, end), (start, _) in pairwise(fragments) if VISIBLE.search(text, end, start)
        )
        if end := next(gaps, None):
            self._leftovers.fragments[line.id] = fragments
            self._faults.warn(
                line.number,
                f"{line.id} is discontinuous ({found[:SHOWN]!r}), so HTR kept its first part, "
                f"{text[fragments[0][0] : end][:SHOWN]!r} [{fragments[0][0]}, {end}]. "
                "A brat export restores the rest.",
            )
            return fragments[0][0], end
        exact = self._notes[line.id].span
        if exact and (visible_pieces(text, exact) or [exact]) == fragments:
            return exact
        return extent_of(fragments)

    def _event(self, line: Line) -> Event:
        (name, trigger), *pairs = line.pairs
        names, note = {role for role, _ in pairs}, self._notes[line.id]
        arguments = []
        for numbered, target in pairs:
            role = self._label(labels.without_number(numbered, names), labels.to_role_name)
            score = note.scores.get(numbered)
            if target in self._events:
                arguments.append(Argument(role=role, span=self._trigger(target), score=score))
            else:
                arguments.append(self._mention(target).filling(role, score))
        event = Event(
            type=self._label(name),
            trigger=self._trigger(line.id),
            arguments=arguments,
            attributes=dict(map(self._attribute, self._attributes[line.id])),
            **note.model_dump(include={"head", "cluster", "origin", "score"}),
        )
        references = [(self._trigger(each), each) for _, each in pairs if each in self._events]
        ids = {"id": line.id, "trigger_id": trigger, "references": references}
        self._leftovers.events.append(KeptEvent(**as_original(event), **ids))
        return event

    def _trigger(self, event_id: str) -> Span:
        line = self._events[event_id]
        if (name := line.pairs[0][1]) not in self._spans:
            raise self._faults.error(line.number, f"the trigger {name} is no T line. Correct it.")
        return self._spans[name]

    def _mention(self, name: str) -> Mention:
        written, note = self._bounds[name].words[0], self._notes[name]
        entity_type = (
            None if written == labels.UNTYPED else self._label(written, labels.to_entity_name)
        )
        details = {"head": note.head, "cluster": note.cluster}
        return Mention(id=name, span=self._spans[name], entity_type=entity_type, **details)

    def _attribute(self, line: Line) -> tuple[str, str]:
        name, value = self._label(line.words[0]), " ".join(line.words[2:])
        if not value and name not in self._leftovers.flags:
            self._leftovers.flags.append(name)
        return name, self._label(value) if value else FLAG

    def _label(self, name: str, spell: Callable[[str], str] = labels.to_name) -> str:
        label = labels.to_label(name)
        if spell(label) != name and name.split() == [name]:
            self._leftovers.spellings[spell(label)] = name
        return label
