"""What a reader keeps in `Document.preserved`, and how a writer finds its place again.

A project keeps no ids from the source. So whatever belonged to an event is kept with an
`Original`, which finds that event after its type, trigger or arguments were corrected.
"""

import zlib
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Annotated, Any, Self, TypeVar

from pydantic import AfterValidator, BaseModel, ValidationError, ValidationInfo

from htr_core.documents import Document, Event, Span
from htr_core.formats.report import WriteReport


def _inside_the_text(span: Span, info: ValidationInfo) -> Span:
    if info.context and not 0 <= span[0] <= span[1] <= info.context["length"]:
        raise ValueError("outside the text")
    return span


KeptSpan = Annotated[Span, AfterValidator(_inside_the_text)]


class Kept(BaseModel):
    """One entry of `preserved`. A jsonl file may have put anything there, so it is checked."""

    @classmethod
    def load(cls, document: Document, key: str, report: WriteReport) -> Self:
        context = {"length": len(document.text)}
        try:
            return cls.model_validate(document.preserved.get(key, {}), context=context)
        except ValidationError:
            report.note(f"Documents whose 'preserved.{key}' is damaged and left out", document.id)
            return cls()

    def under(self, key: str) -> dict[str, Any]:
        content = self.model_dump(mode="json", exclude_defaults=True)
        return {key: content} if content else {}


class Original(BaseModel):
    """An event as it was imported."""

    type: str
    trigger: KeptSpan
    digest: int
    """Tells apart events of one type on one trigger."""


def as_original(event: Event) -> dict[str, Any]:
    content = sorted(event.attributes.values()), sorted(each.span for each in event.arguments)
    digest = zlib.crc32(ascii(content).encode())
    return {"type": event.type, "trigger": event.trigger, "digest": digest}


OriginalT = TypeVar("OriginalT", bound=Original)

_LONGEST_TRIGGER = 200
_LIKENESSES: tuple[Callable[[Original], Iterable[Hashable]], ...] = (
    lambda each: [(each.trigger, each.type, each.digest)],
    lambda each: [(each.trigger, each.type)],
    lambda each: [(each.trigger, each.digest)],
    lambda each: [each.trigger],
    lambda each: [(at, each.type) for at in range(*each.trigger)[:_LONGEST_TRIGGER]],
    lambda each: range(*each.trigger)[:_LONGEST_TRIGGER],
)


def originals(events: Sequence[Event], imported: Sequence[OriginalT]) -> list[OriginalT | None]:
    """For each event, the imported one that it is: the most alike whose trigger it overlaps."""
    found: list[OriginalT | None] = [None] * len(events)
    unused = dict(enumerate(imported))
    now = [Original(**as_original(event)) for event in events] if imported else []
    for likeness in _LIKENESSES:
        waiting: defaultdict[Hashable, deque[int]] = defaultdict(deque)
        for position, original in unused.items():
            for key in likeness(original):
                waiting[key].append(position)
        for index, event in enumerate(now):
            for key in () if found[index] or not unused else likeness(event):
                while waiting[key] and not found[index]:
                    found[index] = unused.pop(waiting[key].popleft(), None)
    return found


class Ids:
    """Numbered ids that avoid those in use, so that no link comes to point at something else."""

    def __init__(self, taken: Iterable[str | None] = ()) -> None:
        self._taken = set(taken)
        self._last: Counter[str] = Counter()

    def new(self, prefix: str) -> str:
        while True:
            self._last[prefix] += 1
            if (name := f"{prefix}{self._last[prefix]}") not in self._taken:
                self._taken.add(name)
                return name


def without_dangling(needs: Sequence[tuple[str | None, set[str]]], present: set[str]) -> list[int]:
    """Which links can stay. Each has an optional id, and needs ids that may be other links'."""
    known = present | {name for name, _ in needs if name}
    users = defaultdict(list)
    for position, (_, needed) in enumerate(needs):
        for name in needed:
            users[name].append(position)
    missing, dropped = [name for name in users if name not in known], set()
    while missing:
        for position in users.pop(missing.pop(), ()):
            dropped.add(position)
            if (own := needs[position][0]) and own not in present:
                missing.append(own)
    return [position for position in range(len(needs)) if position not in dropped]
