"""What readers and writers tell the user."""

from collections import Counter, defaultdict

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

    def note_left_out(self, document: Document, *fields: str) -> None:
        """Record those of a document's `fields` that are set, and the reasons for its events."""
        for field in fields:
            if getattr(document, field):
                self.note(f"Documents whose '{field}' was left out", document.id)
        reasons = sum(event.reason is not None for event in document.events)
        self.note("Suggestions whose 'reason' was left out", document.id, reasons)

    @property
    def notes(self) -> list[str]:
        """One sentence for each kind of change, with its count and where it was first made."""
        notes = []
        for change, count in self._counts.items():
            places = self._places[change]
            others = " and others" if len(places) > _NAMED else ""
            notes.append(f"{change}: {count:,} ({', '.join(places[:_NAMED])}{others}).")
        return notes
