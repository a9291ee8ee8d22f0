"""nlpcl-lab's array of sentences. It marks no documents, so each sentence becomes one."""

import re
from collections.abc import Iterator

from htr_core.documents import Document
from htr_core.errors import OnError
from htr_core.formats.ace import records
from htr_core.formats.ace.assembly import Assembly
from htr_core.formats.ace.reading import read_each
from htr_core.formats.ace.text import Stretch
from htr_core.formats.checks import checked
from htr_core.formats.json_text import Foreign, Record
from htr_core.formats.sources.source import Source

_ENTITY_OF_MENTION = re.compile(r"(.*-E\d+)-\d+")


class _Entity(records.Position):
    entity_id: str = ""
    entity_type: str = ""
    head: records.Position | None = None


class _Argument(_Entity):
    role: str


class _Event(Foreign):
    event_type: str
    trigger: records.Position
    arguments: list[_Argument] = []


class _Sentence(Foreign):
    sentence: str | None = None
    words: list[str]
    pos_tags: list[str] | None = None
    golden_entity_mentions: list[_Entity] = []
    golden_event_mentions: list[_Event] = []


def read(source: Source, on_error: OnError) -> Iterator[Document]:
    return read_each(source, on_error, _assemble)


def _assemble(record: Record, name: str) -> Assembly:
    sentence, assembly = checked(_Sentence, record), Assembly(name, "nlpcl")
    assembly.is_annotated = "golden_event_mentions" in sentence.model_fields_set
    passage = records.Passage(tokens=sentence.words, text=sentence.sentence, pos=sentence.pos_tags)
    stretch = assembly.add_passage(passage, {})
    fillers = [each for event in sentence.golden_event_mentions for each in event.arguments]
    mentions = [*sentence.golden_entity_mentions, *fillers]
    triggers = [event.trigger for event in sentence.golden_event_mentions]
    for position in [*mentions, *triggers, *(each.head for each in mentions if each.head)]:
        _find_end(position, stretch, assembly)

    entities: dict[object, Record] = {}
    for mention in mentions:
        entities.setdefault(_identity(mention), _entity(mention, f"E{len(entities)}"))
    events = [
        {
            "event_type": event.event_type,
            "trigger": event.trigger,
            "arguments": [
                {"role": each.role, "entity_id": entities[_identity(each)]["id"], "text": each.text}
                for each in event.arguments
            ],
        }
        for event in sentence.golden_event_mentions
    ]
    annotations = {"entity_mentions": list(entities.values()), "event_mentions": events}
    assembly.annotate(checked(records.Annotations, annotations), stretch)
    return assembly


def _find_end(position: records.Position, stretch: Stretch, assembly: Assembly) -> None:
    """The preprocessor writes -1 where it failed to find a mention's last token."""
    if position.end == -1 and position.start is not None and position.text:
        position.end = stretch.end_of(position.start, position.text) or -1
        assembly.warnings.append("an 'end' of -1 was replaced by the end of the quoted text")


def _identity(mention: _Entity) -> object:
    return mention.start, mention.end, mention.entity_type


def _entity(mention: _Entity, spare_id: str) -> Record:
    entity_type, _, subtype = mention.entity_type.partition(":")
    entity = _ENTITY_OF_MENTION.fullmatch(mention.entity_id)
    return mention.model_dump(include={"start", "end", "text", "head"}) | {
        "id": mention.entity_id or spare_id,
        "entity_type": entity_type or None,
        "entity_subtype": subtype or None,
        "cluster": entity[1] if entity else None,
    }
