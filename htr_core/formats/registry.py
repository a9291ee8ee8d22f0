"""Every annotation format: what recognises it, reads it and writes it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from htr_core.documents import Document
from htr_core.formats import jsonl, textee, timeml
from htr_core.formats.conll import reading as conll_reading
from htr_core.formats.conll import writing as conll_writing
from htr_core.formats.file_names import FileNames, Parts
from htr_core.formats.layouts import layout_of
from htr_core.formats.report import WriteReport
from htr_core.formats.sources.source import OnError, Sample, Source

Reader = Callable[[Source, OnError], Iterator[Document]]
"""Reports a bad document and goes on. Raises `InputError` only where it cannot go on."""
Writer = Callable[[Iterable[Document], WriteReport], Parts]


@dataclass(frozen=True)
class Format:
    title: str
    suffix: str
    recognise: Callable[[Sample], bool]
    read: Reader | None
    write: Writer | None
    file_per_document: bool = False
    companions: Callable[[Source], list[str]] = lambda _source: []
    """The files beside one that are read with it, and are no documents of their own."""
    is_paired: bool = False
    """Whether a document takes two files, so that even one needs a folder."""


def _layout(name: str) -> Callable[[Sample], bool]:
    return lambda sample: layout_of(sample.record) == name


def _one_file(write: Callable[[Document, WriteReport], bytes]) -> Writer:
    return lambda documents, report: (("", write(each, report)) for each in documents)


def _a_file_each(write: Callable[[Document, WriteReport], bytes], suffix: str) -> Writer:
    def write_all(documents: Iterable[Document], report: WriteReport) -> Parts:
        names = FileNames()
        return ((names.take(each.id) + suffix, write(each, report)) for each in documents)

    return write_all


FORMATS = {
    "jsonl": Format(
        "HTR JSON lines", ".jsonl", _layout("jsonl"), jsonl.read, _one_file(jsonl.write)
    ),
    "ace": Format(
        "ACE JSON (TextEE)", ".textee.jsonl", _layout("ace"), None, _one_file(textee.write)
    ),
    "timeml": Format(
        "TimeML", ".tml", lambda _: False, None, _a_file_each(timeml.write, ".tml"), True
    ),
    "conll": Format(
        "CoNLL BIO",
        ".conll",
        conll_reading.recognise,
        conll_reading.read,
        _one_file(conll_writing.write),
    ),
}
READABLE = tuple(name for name, format in FORMATS.items() if format.read)
WRITABLE = tuple(name for name, format in FORMATS.items() if format.write)
