"""What every document that is read must have: some text, not too much, and an id of its own."""

from collections.abc import Iterable, Iterator

from htr_core.documents import Document
from htr_core.errors import InputError, OnError
from htr_core.formats.registry import READABLE
from htr_core.formats.report import Notice
from htr_core.formats.sources.source import EmptyError, Source

MAX_DOCUMENT_CHARACTERS = 10_000_000
MAX_ID_CHARACTERS = 1_000
REPEAT_MARK = "~"
_ALWAYS_ANNOTATED = set(READABLE) - {"jsonl", "label-studio"}


class Admission:
    """For the files of one request."""

    def __init__(self, on_error: OnError) -> None:
        self._on_error = on_error
        self._uses: dict[str, int] = {}

    def admit(self, source: Source, found: Iterable[Document], format: str) -> Iterator[Document]:
        for document in found:
            given = document.id
            wanted = given or Document(text=document.text).id
            if fault := _fault(document, source.name, wanted):
                self._on_error(fault)
                continue
            document.id = self._unused(wanted)
            if given not in ("", document.id):
                message = f"the id {wanted!r} is repeated, so this one is now {document.id!r}."
                self._on_error(Notice(f"{source.name}: {message}"))
            if format in _ALWAYS_ANNOTATED:
                # In a format for annotations, a document without events says that it has none.
                document.model_fields_set.add("events")
            yield document

    def _unused(self, wanted: str) -> str:
        chosen = wanted
        while chosen in self._uses:
            self._uses[wanted] += 1
            chosen = f"{wanted}{REPEAT_MARK}{self._uses[wanted]}"
        self._uses[chosen] = 1
        return chosen


def _fault(document: Document, name: str, id_: str) -> InputError | None:
    if len(id_) > MAX_ID_CHARACTERS:
        limit = f"the limit of {MAX_ID_CHARACTERS:,} characters"
        return InputError(f"{name}: the id {id_[:40]!r}… is over {limit}. Shorten it.")
    if len(document.text) > MAX_DOCUMENT_CHARACTERS:
        limit = f"the limit of {MAX_DOCUMENT_CHARACTERS:,} characters"
        return InputError(f"{name}: {id_!r} is over {limit}. Split it.")
    return None if document.text.strip() else EmptyError(f"{name} holds no text.")
