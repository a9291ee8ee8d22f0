"""The records of TextEE, OneIE and WikiEvents, with HTR's own keys, and what is kept of them."""

from typing import Any

from pydantic import BaseModel

from htr_core.documents import Origin, Span
from htr_core.formats.json_text import Foreign, Record
from htr_core.formats.preserved import Kept, KeptSpan, Original

KEY = "ace"


class Position(Foreign):
    """Tokens, end exclusive. HTR's `offsets` are code points in the whole document."""

    start: int | None = None
    end: int | None = None
    text: str | None = None
    offsets: Span | None = None
    head_offsets: Span | None = None
    # Other ways to say where it is, which would go stale if they were kept.
    offset_start: Any = None
    offset_end: Any = None
    sent_idx: Any = None


class Entity(Position):
    id: str
    entity_type: str | None = None
    cluster: str | None = None
    head: Any = None
    """A `Position` in nlpcl-lab files."""


class Filling(Position):
    role: str
    entity_id: str | None = None
    score: float | None = None


class EventMention(Foreign):
    event_type: str
    trigger: Position
    arguments: list[Filling] = []
    attributes: dict[str, str] = {}
    cluster: str | None = None
    origin: Origin | None = None
    score: float | None = None


class RelationMention(Foreign):
    id: str | None = None
    relation_type: str
    arguments: list[Filling]


class Passage(Foreign):
    """A run of tokens, with whatever says how they were spaced."""

    tokens: list[str]
    text: str | None = None
    pos: list[str] | None = None
    offsets: Span | None = None
    token_offsets: list[Span] | None = None
    sentence_offsets: list[Span] | None = None
    text_before: str = ""
    text_after: str = ""
    date: str | None = None
    split: str | None = None
    meta: Record = {}


class Annotations(Foreign):
    entity_mentions: list[Entity] = []
    relation_mentions: list[RelationMention] = []
    event_mentions: list[EventMention] = []


class WindowRecord(Passage, Annotations):
    doc_id: str | None = None
    sentence: str | None = None
    """OneIE's name for `text`."""
    sentences: list[Any] = []
    """WikiEvents' tokens and text of each sentence."""


class KeptWindow(BaseModel):
    span: KeptSpan
    tokens: int
    keys: Record


class KeptEvent(Original):
    keys: Record = {}
    parts: list[tuple[KeptSpan, Record]] = []
    """The unknown keys of its trigger and arguments."""


class Leftovers(Kept):
    """Ids and unknown keys. Those of windows mean something only in the same `layout`."""

    layout: str = ""
    keys: Record = {}
    windows: list[KeptWindow] = []
    events: list[KeptEvent] = []
