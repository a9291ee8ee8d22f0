"""TextEE, OneIE and WikiEvents files. Consecutive records with one `doc_id` are one document."""

import re
from collections.abc import Callable, Iterator

from htr_core.documents import Document
from htr_core.errors import InputError, OnError
from htr_core.formats.ace.assembly import Assembly
from htr_core.formats.ace.records import WindowRecord
from htr_core.formats.checks import UNSTATED_SCORE, checked
from htr_core.formats.json_text import Record
from htr_core.formats.layouts import layout_of
from htr_core.formats.report import Notice
from htr_core.formats.sources.source import Source

_LINE = re.compile(r", line (\d+)")
_DOC_ID = re.compile(r'"doc_id"\s*:\s*"?([^"]*?)(?:"|,\s*")', re.IGNORECASE)


def read(source: Source, on_error: OnError) -> Iterator[Document]:
    broken = _BrokenLines(source, on_error)
    assembly, first_place, windows = None, "", 0
    for number, (place, record) in enumerate(source.records(broken.report), start=1):
        given = next((value for key, value in record.items() if key.lower() == "doc_id"), None)
        name = f"{source.stem}-{number}" if given in (None, "") else str(given)
        if assembly is None or assembly.id != name:
            if assembly and assembly.id not in broken.documents:
                yield from finished(assembly, first_place, on_error)
            assembly, first_place, windows = Assembly(name, layout_of(record) or ""), place, 0
        try:
            if name not in broken.documents:
                _add(assembly, checked(WindowRecord, record), f"{name}-{windows}")
        except InputError as error:
            broken.documents.add(name)
            on_error(InputError(f"{place}: {error} The document {name!r} was skipped."))
        windows += 1
    if assembly and assembly.id not in broken.documents:
        yield from finished(assembly, first_place, on_error)


def read_each(
    source: Source, on_error: OnError, assemble: Callable[[Record, str], Assembly]
) -> Iterator[Document]:
    """For a layout with a document per record. `assemble` is told what to call a nameless one."""
    for number, (place, record) in enumerate(source.records(on_error), start=1):
        try:
            assembly = assemble(record, f"{source.stem}-{number}")
        except InputError as error:
            on_error(InputError(f"{place}: {error}"))
        else:
            yield from finished(assembly, place, on_error)


def finished(assembly: Assembly, place: str, on_error: OnError) -> Iterator[Document]:
    try:
        document = assembly.document()
    except InputError as error:
        on_error(InputError(f"{place}: {error}"))
        return
    for warning in dict.fromkeys(assembly.warnings):
        on_error(Notice(f"{place}: in the document {document.id!r}, {warning}."))
    yield document


def _add(assembly: Assembly, window: WindowRecord, usual_name: str) -> None:
    """Keys that a writer would give it anyway are not kept."""
    window.text = window.sentence if window.text is None else window.text
    usual = {"wnd_id": usual_name, "sent_id": usual_name, "lang": "en"}
    usual_pieces = {"pieces": window.tokens, "token_lens": [1] * len(window.tokens)}
    keys = {
        k: value for k, value in window.unknown.items() if (usual | usual_pieces).get(k) != value
    }
    is_prediction = "entity_mentions" not in window.model_fields_set
    assembly.is_annotated |= not is_prediction and "event_mentions" in window.model_fields_set
    for number, event in enumerate(window.event_mentions):
        if event.unknown.get("id") == f"{usual_name}-EV{number}":
            del event.unknown["id"]
        if is_prediction and event.trigger.offset_start is not None and event.score is None:
            event.score = UNSTATED_SCORE
    lengths = [len(each[0]) for each in window.sentences if _is_wikievents_sentence(each)]
    assembly.annotate(window, assembly.add_passage(window, keys, lengths))


def _is_wikievents_sentence(item: object) -> bool:
    return isinstance(item, list) and bool(item) and isinstance(item[0], list)


class _BrokenLines:
    """A line that is not JSON takes the rest of its document with it, so that none is half read."""

    def __init__(self, source: Source, on_error: OnError) -> None:
        self.documents: set[str] = set()
        self._name = source.name
        self._lines = source.lines()
        self._on_error = on_error

    def report(self, error: InputError) -> None:
        place = _LINE.match(str(error), len(self._name))
        wanted = int(place[1]) if place else 0
        line = next((text for number, text in self._lines if number >= wanted), "")
        if found := _DOC_ID.search(line[:1000]):
            self.documents.add(found[1])
            error = InputError(f"{error} The document {found[1]!r} was skipped.")
        self._on_error(error)
