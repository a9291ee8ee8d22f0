"""A brat collection: each document's text and annotations, and the configuration for them."""

import re
from collections import Counter
from collections.abc import Iterable

from htr_core.documents import Argument, Document, Event, Span
from htr_core.formats.brat import labels
from htr_core.formats.brat.configuration import Configuration
from htr_core.formats.brat.lines import (
    BLANK,
    FLAG,
    KEY,
    NOTE,
    KeptEvent,
    Leftovers,
    Line,
    visible_pieces,
)
from htr_core.formats.file_names import FileNames, Parts
from htr_core.formats.json_text import SCORE_DIGITS, json_text, only_set
from htr_core.formats.mentions import MENTIONS, Inventory
from htr_core.formats.preserved import Ids, originals, without_dangling
from htr_core.formats.report import WriteReport

_BOM = "\ufeff"


def write(documents: Iterable[Document], report: WriteReport) -> Parts:
    names, configuration = FileNames(), Configuration()
    for document in documents:
        name, lines = names.take(document.id), _File(document, report).lines()
        configuration.add(lines)
        report.note("Ids changed to make a file name", document.id, name != document.id)
        report.note_left_out(
            document, "sentences", "tokens", "pos", "date", "split", "meta", kept=[KEY, MENTIONS]
        )
        # Readers drop a byte-order mark, so a text that starts with that character needs two.
        mark = _BOM if document.text.startswith(_BOM) else ""
        report.note("Texts that start with U+FEFF, written after a BOM", document.id, len(mark))
        yield f"{name}.txt", (mark + document.text).encode()
        yield f"{name}.ann", "".join(f"{line}\n" for line in lines).encode()
    yield "annotation.conf", configuration.text().encode()


class _File:
    def __init__(self, document: Document, report: WriteReport) -> None:
        self._document = document
        self._report = report
        self._kept = kept = Leftovers.load(document, KEY, report)
        self._inventory = Inventory(document, report)
        self._others = [line for text in kept.lines if (line := Line.parse(text))]
        ids = [each.id for each in self._inventory.mentions] + [each.id for each in self._others]
        self._ids = Ids(ids + [name for each in kept.events for name in (each.id, each.trigger_id)])
        self._lines: list[Line] = []
        self._used: set[str] = set()
        self._bounds: dict[object, str] = {}

    def lines(self) -> list[Line]:
        for position, mention in enumerate(self._inventory.mentions):
            if mention.id:
                self._mention(position)
        events = self._document.events
        kept = originals(events, self._kept.events)
        ids = [self._id(each.id if each else None, "E") for each in kept]
        for name, event, original in zip(ids, events, kept, strict=True):
            self._event(name, event, original)
        needs = [(line.id, line.references) for line in self._others]
        staying = [self._others[at] for at in without_dangling(needs, self._used)]
        gone = len(needs) - len(staying)
        self._note("Relations and notes left out, as an event that they name is gone", gone)
        return sorted(self._lines + staying, key=lambda line: "TERAN*#".index(line.kind))

    def _event(self, name: str, event: Event, kept: KeptEvent | None) -> None:
        event_type = self._name(labels.to_name(event.type), event.type)
        wanted = kept.trigger_id if kept else None
        key = event.trigger, event_type, wanted
        if key not in self._bounds:
            self._bounds[key] = self._bound(wanted, event_type, event.trigger)
        words, scores = [f"{event_type}:{self._bounds[key]}"], {}
        references = dict(kept.references) if kept else {}
        uses: Counter[str] = Counter()
        for argument in event.arguments:
            role = self._name(labels.to_role_name(argument.role), argument.role)
            uses[role] += 1
            numbered = f"{role}{uses[role]}" if uses[role] > 1 else role
            words.append(f"{numbered}:{self._target(argument, references)}")
            if argument.score is not None:
                scores[numbered] = round(argument.score, SCORE_DIGITS)
        self._lines.append(Line(name, words))
        for attribute, value in event.attributes.items():
            words = [self._name(labels.to_name(attribute), attribute), name]
            if not (value == FLAG and attribute in self._kept.flags):
                words.append(self._name(labels.to_name(value), value))
            self._lines.append(Line(self._ids.new("A"), words))
        details = event.model_dump(include={"head", "cluster", "origin", "score"})
        self._comment(name, **details, scores=scores)
        self._note("Events that are model output, marked in a comment", event.score is not None)

    def _target(self, argument: Argument, references: dict[Span, str]) -> str:
        if (event := references.get(argument.span)) in self._used and not argument.entity_type:
            return str(event)
        return self._mention(self._inventory.position_of(argument))

    def _mention(self, position: int) -> str:
        if position not in self._bounds:
            mention = self._inventory.mentions[position]
            name = self._name(labels.to_entity_name(mention.entity_type), mention.entity_type)
            details = {"head": mention.head, "cluster": mention.cluster}
            self._bounds[position] = self._bound(mention.id, name, mention.span, **details)
        return self._bounds[position]

    def _bound(self, wanted: str | None, label: str, span: Span, **details: object) -> str:
        text, name = self._document.text, self._id(wanted, "T")
        pieces = visible_pieces(text, span) or [span]
        self._note("Spans split at a line break, tab or control character", len(pieces) > 1)
        if (pieces[0][0], pieces[-1][1]) != span:
            details["span"] = span
        if imported := self._kept.fragments.get(wanted or ""):
            is_same = imported[: len(pieces)] == pieces
            self._note("Discontinuous spans that were corrected, and are now whole", not is_same)
            pieces = (
                [p for each in imported for p in visible_pieces(text, each)] if is_same else pieces
            )
        offsets = ";".join(f"{start} {end}" for start, end in pieces)
        quoted = (
            " ".join(text[slice(*each)] for each in pieces) if visible_pieces(text, span) else BLANK
        )
        self._lines.append(Line(name, [label, offsets], quoted))
        self._comment(name, **details)
        return name

    def _comment(self, target: str, **details: object) -> None:
        if content := only_set(**details):
            self._lines.append(Line(self._ids.new("#"), [NOTE, target], json_text(content)))

    def _name(self, name: str, label: str | None) -> str:
        name = self._kept.spellings.get(name, name)
        change = "Labels respelt for brat, such as Life__Die for Life:Die, which HTR reads back"
        self._note(change, label not in (None, name))
        return name

    def _id(self, wanted: str | None, prefix: str) -> str:
        is_free = wanted not in self._used and re.fullmatch(rf"{prefix}\d+\S*", wanted or "")
        name = wanted if wanted and is_free else self._ids.new(prefix)
        self._used.add(name)
        return name

    def _note(self, change: str, count: int) -> None:
        self._report.note(change, self._document.id, count)
