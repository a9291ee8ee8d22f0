"""What readers and writers tell the user."""

from collections import Counter, defaultdict
from collections.abc import Container, Sequence

from htr_core.documents import Document
from htr_core.errors import InputError

UNCHECKED_TYPES = "unchecked_types"
"""The key in an exported document's `meta` that names the types not yet looked for in it."""
_NAMED = 3


class Notice(InputError):
    """Goes to a reader's `on_error` as a warning: no document was lost."""


class WriteReport:
    """Counts, and a note for each kind of change. It stays small however much is written."""

    def __init__(self) -> None:
        self.documents = 0
        self.events = 0
        self._counts: Counter[str] = Counter()
        self._places: defaultdict[str, list[str]] = defaultdict(list)

    def note(self, change: str, place: str, count: int = 1) -> None:
        """Record that `change` was made `count` times in one document or file."""
        if count:
            self._counts[change] += count
            places = self._places[change]
            if len(places) <= _NAMED and place not in places:
                places.append(place)

    def note_left_out(self, document: Document, *fields: str, kept: Container[str] = ()) -> None:
        """Record the `fields` that are set, reasons, and what is preserved but not `kept`."""
        names = [field for field in fields if getattr(document, field)]
        for name in names + [f"preserved.{key}" for key in document.preserved if key not in kept]:
            self.note(f"Documents whose '{name}' was left out", document.id)
        self.note_left_out_of_events(document, "reason")

    def note_left_out_of_events(self, document: Document, *fields: str) -> None:
        self._note_set("Events", document.id, document.events, fields)

    def note_left_out_of_arguments(self, document: Document, *fields: str) -> None:
        arguments = [argument for event in document.events for argument in event.arguments]
        self._note_set("Arguments", document.id, arguments, fields)

    def _note_set(
        self, kind: str, place: str, items: Sequence[object], fields: Sequence[str]
    ) -> None:
        for field in fields:
            count = sum(getattr(item, field) not in (None, {}) for item in items)
            self.note(f"{kind} whose '{field}' was left out", place, count)

    @property
    def notes(self) -> list[str]:
        """One sentence for each kind of change, with its count and where it was first made."""
        notes = []
        for change, count in self._counts.items():
            places = self._places[change]
            others = " and others" if len(places) > _NAMED else ""
            notes.append(f"{change}: {count:,} ({', '.join(places[:_NAMED])}{others}).")
        return notes
