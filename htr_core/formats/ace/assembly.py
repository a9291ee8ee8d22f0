"""One document from its passages and their annotations."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from htr_core.documents import Argument, Document, Event, Span
from htr_core.errors import InputError
from htr_core.formats.ace import records
from htr_core.formats.ace.records import Annotations, Entity, EventMention, Filling, Passage
from htr_core.formats.ace.text import Stretch
from htr_core.formats.checks import checked, checked_document
from htr_core.formats.json_text import Record, only_set
from htr_core.formats.mentions import (
    RELATIONS,
    UNKNOWN_ENTITY_TYPE,
    Filler,
    Mention,
    Relation,
    Relations,
    preserved_mentions,
)
from htr_core.formats.preserved import as_original

_Entities = dict[str, tuple[Entity, Mention]]


class Assembly:
    def __init__(self, document_id: str, layout: str) -> None:
        self.id = document_id
        self.leftovers = records.Leftovers()
        self.warnings: list[str] = []
        self.is_annotated = False
        self._layout = layout
        self._text: list[str] = []
        self._length = 0
        self._sentences: list[Span] = []
        self._tokens: list[Span] = []
        self._pos: list[str] = []
        self._fields: Record = {}
        self._events: list[Event] = []
        self._mentions: list[Mention] = []
        self._relations: list[Relation] = []
        self._uses: Counter[str] = Counter()

    @property
    def text(self) -> str:
        return "".join(self._text)

    def add_passage(
        self, passage: Passage, keys: Record, sentence_lengths: Sequence[int] = ()
    ) -> Stretch:
        """Passages that do not say what lay between them are joined by a line break."""
        before = passage.text_before
        follows = passage.offsets and passage.offsets[0] == self._length + len(before)
        if self._length and not follows and not before:
            before = "\n"
        stretch = Stretch.of(passage, self._length + len(before))
        if passage.text is not None and stretch.text != passage.text:
            self.warnings.append("its tokens do not spell its text, so they were joined by spaces")
        elif stretch.written_at is not None and not follows:
            self.warnings.append("a window is missing or out of order, so its offsets have moved")
        self._text += [before, stretch.text, passage.text_after]
        self._length = stretch.span[1] + len(passage.text_after)
        self._sentences += filter(_is_filled, stretch.sentences(passage, sentence_lengths))
        tokens = stretch.token_spans()
        self._tokens += filter(_is_filled, tokens)
        if passage.pos and len(passage.pos) == len(tokens):
            self._pos += (
                tag for tag, at in zip(passage.pos, tokens, strict=True) if _is_filled(at)
            )
        self._fields |= only_set(date=passage.date, split=passage.split, meta=passage.meta)
        if keys:
            kept = records.KeptWindow(span=stretch.span, tokens=len(tokens), keys=keys)
            self.leftovers.windows.append(kept)
        return stretch

    def annotate(self, annotations: Annotations, stretch: Stretch) -> None:
        entities = {
            each.id: (each, self._mention(each, stretch)) for each in annotations.entity_mentions
        }
        for event in annotations.event_mentions:
            self._add_event(event, entities, stretch)
        for relation in annotations.relation_mentions:
            fillers = [
                Filler(mention=str(_mention_of(each, entities, stretch).id), role=each.role)
                for each in relation.arguments
            ]
            details = {"id": relation.id, "type": relation.relation_type, "keys": relation.unknown}
            self._relations.append(Relation(arguments=fillers, **details))

    def document(self) -> Document:
        # A document that states no events is one that nobody has annotated.
        if self._events or self.is_annotated:
            self._fields["events"] = self._events
        related = {each.mention for relation in self._relations for each in relation.arguments}
        if self.leftovers.keys or self.leftovers.windows:
            self.leftovers.layout = self._layout
        return checked_document(
            id=self.id,
            text=self.text,
            sentences=self._sentences or None,
            tokens=self._tokens or None,
            pos=self._pos if self._pos and len(self._pos) == len(self._tokens) else None,
            preserved=preserved_mentions(self._mentions, self._events, related)
            | Relations(relations=self._relations).under(RELATIONS)
            | self.leftovers.under(records.KEY),
            **self._fields,
        )

    def _mention(self, entity: Entity, stretch: Stretch) -> Mention:
        self._uses[entity.id] += 1
        uses = self._uses[entity.id]
        keys: dict[str, Any] = dict(entity.unknown)
        if keys.get("mention_type") == UNKNOWN_ENTITY_TYPE:
            del keys["mention_type"]
        head = stretch.head(entity)
        if isinstance(entity.head, dict):
            head = stretch.locate(checked(records.Position, entity.head))
        mention = Mention(
            id=entity.id if uses == 1 else f"{entity.id}~{uses}",
            span=stretch.locate(entity),
            head=head,
            entity_type=None if entity.entity_type == UNKNOWN_ENTITY_TYPE else entity.entity_type,
            cluster=entity.cluster,
            keys=keys,
        )
        self._mentions.append(mention)
        return mention

    def _add_event(self, mention: EventMention, entities: _Entities, stretch: Stretch) -> None:
        event = Event(
            type=mention.event_type,
            trigger=stretch.locate(mention.trigger),
            head=stretch.head(mention.trigger),
            arguments=[_argument(each, entities, stretch) for each in mention.arguments],
            **mention.model_dump(include={"attributes", "cluster", "origin", "score"}),
        )
        self._events.append(event)
        spans = [event.trigger, *(each.span for each in event.arguments)]
        positions = zip(spans, [mention.trigger, *mention.arguments], strict=True)
        parts = [(span, each.unknown) for span, each in positions if each.unknown]
        if mention.unknown or parts:
            kept = records.KeptEvent(**as_original(event), keys=mention.unknown, parts=parts)
            self.leftovers.events.append(kept)


def _argument(filling: Filling, entities: _Entities, stretch: Stretch) -> Argument:
    if filling.entity_id not in entities and filling.start is not None:
        return Argument(role=filling.role, span=stretch.locate(filling), score=filling.score)
    argument = _mention_of(filling, entities, stretch).filling(filling.role, filling.score)
    if filling.start is not None:
        argument.span = stretch.locate(filling)
    return argument


def _mention_of(filling: Filling, entities: _Entities, stretch: Stretch) -> Mention:
    if filling.entity_id is None or filling.entity_id not in entities:
        raise InputError(
            f"the {filling.role!r} argument points at {filling.entity_id!r}, which is not among "
            "this record's entity mentions. Add it, or remove the argument."
        )
    entity, mention = entities[filling.entity_id]
    if filling.start is None and filling.text != entity.text:
        stretch.locate(entity.model_copy(update={"text": filling.text}))
    return mention


def _is_filled(span: Span) -> bool:
    return span[0] < span[1]
