"""A document cut into windows: sentences, or as many as it takes to hold a whole annotation."""

from dataclasses import dataclass, field

from htr_core.documents import Document, Event, Span
from htr_core.formats.ace.records import KEY, KeptEvent, Leftovers
from htr_core.formats.json_text import Record, only_set
from htr_core.formats.mentions import MENTIONS, RELATIONS, Inventory, Relation, Relations
from htr_core.formats.preserved import originals
from htr_core.formats.report import WriteReport
from htr_core.formats.tokens import inherited, tokens_for, within
from htr_core.segmentation import sentences_of
from htr_core.spans import extent_of, is_free, merge_overlapping, overlapping_range


@dataclass
class Window:
    span: Span
    first_token: int
    tokens: list[Span]
    sentences: list[Span] = field(default_factory=list)
    events: list[tuple[Event, KeptEvent | None]] = field(default_factory=list)
    mentions: list[int] = field(default_factory=list)
    """Positions in the inventory."""
    relations: list[tuple[Relation, list[int]]] = field(default_factory=list)


class Windows:
    def __init__(self, document: Document, report: WriteReport) -> None:
        self.inventory = Inventory(document, report)
        self.leftovers = Leftovers.load(document, KEY, report)
        self._document = document
        mentions, relations = self.inventory.mentions, self._relations(report)
        sentences = sentences_of(document)
        groups = [[e.trigger, *(each.span for each in e.arguments)] for e in document.events]
        groups += [[each.span] for each in mentions]
        groups += [[mentions[at].span for at in ends] for _, ends in relations]
        spans = merge_overlapping([*sentences, *map(extent_of, groups)])
        tokens = tokens_for(document, (span for group in groups for span in group), report, spans)
        self.tokens: list[Span] = []
        """Those of all windows, which need not be all of the text's."""
        self.windows: list[Window] = []
        for span in spans:
            if own := list(within(tokens, span)):
                self.windows.append(Window(span, len(self.tokens), own))
                self.tokens += own
        self.windows = self.windows or [Window((0, len(document.text)), 0, [])]
        self._spans = [window.span for window in self.windows]

        for sentence in sorted(sentences):
            if not is_free(self._spans, sentence):
                self._holding(sentence).sentences.append(sentence)
        kept = originals(document.events, self.leftovers.events)
        for event, original in zip(document.events, kept, strict=True):
            self._holding(event.trigger).events.append((event, original))
        for position, mention in enumerate(mentions):
            self._holding(mention.span).mentions.append(position)
        for relation, ends in relations:
            self._holding(mentions[ends[0]].span).relations.append((relation, ends))

        widened = len(set(self._spans) - set(sentences))
        report.note(
            "Windows made wider than a sentence to hold a whole event", document.id, widened
        )
        self.inventory.note_added(document, report)
        report.note_left_out(document, kept=[KEY, MENTIONS, RELATIONS])

    def spacing(self) -> list[Record]:
        """For each window, HTR's own keys, from which the document comes back exactly."""
        document, written, found = self._document, 0, []
        pos = inherited(document, document.pos, self.tokens)
        for window in self.windows:
            record: Record = {"offsets": window.span, "token_offsets": window.tokens}
            if window.sentences != [window.span]:
                record["sentence_offsets"] = window.sentences
            record |= only_set(
                text_before=document.text[written : window.span[0]] or None,
                pos=pos[window.first_token : window.first_token + len(window.tokens)],
            )
            found.append(record)
            written = window.span[1]
        found[0] |= only_set(date=document.date, split=document.split, meta=document.meta)
        found[-1] |= only_set(text_after=document.text[written:] or None)
        return found

    def kept_keys(self, layout: str, report: WriteReport) -> list[Record | None]:
        """For each window, the keys that it came with, if it is as it was."""
        kept = {(each.span, each.tokens): each.keys for each in self.leftovers.windows}
        own = kept if self.leftovers.layout == layout else {}
        found = [own.get((window.span, len(window.tokens))) for window in self.windows]
        lost = len(kept) - sum(each is not None for each in found)
        change = "Windows whose imported id and extra keys were left out, as they no longer fit"
        report.note(change, self._document.id, lost)
        return found

    def _relations(self, report: WriteReport) -> list[tuple[Relation, list[int]]]:
        positions = {mention.id: at for at, mention in enumerate(self.inventory.mentions)}
        return [
            (relation, [positions[each.mention] for each in relation.arguments])
            for relation in Relations.load(self._document, RELATIONS, report).relations
            if relation.arguments and all(each.mention in positions for each in relation.arguments)
        ]

    def _holding(self, span: Span) -> Window:
        return self.windows[overlapping_range(self._spans, span)[0]]
