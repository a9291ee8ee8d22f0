"""Every annotation format: what recognises it, reads it and writes it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from types import ModuleType

from htr_core.documents import Document
from htr_core.errors import OnError
from htr_core.formats import event_table, jsonl, label_studio
from htr_core.formats.ace import dygie_reading, dygie_writing, nlpcl
from htr_core.formats.ace import reading as ace_reading
from htr_core.formats.ace import writing as ace_writing
from htr_core.formats.apf import reading as apf_reading
from htr_core.formats.apf import writing as apf_writing
from htr_core.formats.brat import reading as brat_reading
from htr_core.formats.brat import writing as brat_writing
from htr_core.formats.conll import reading as conll_reading
from htr_core.formats.conll import writing as conll_writing
from htr_core.formats.file_names import FileNames, Parts
from htr_core.formats.layouts import layout_of
from htr_core.formats.report import WriteReport
from htr_core.formats.sources.source import Sample, Source
from htr_core.formats.timeml import inline, standoff

Read = Callable[[Source, OnError], Iterator[Document]]
"""Reports a bad document and goes on. Raises `InputError` only where it cannot go on."""
Write = Callable[[Iterable[Document], WriteReport], Parts]
_WriteOne = Callable[[Document, WriteReport], bytes]


@dataclass(frozen=True)
class Format:
    title: str
    suffix: str
    recognise: Callable[[Sample], bool]
    read: Read | None
    write: Write | None
    file_per_document: bool = False
    companions: Callable[[Source], list[str]] = lambda _source: []
    """The files beside one that are read with it, and are no documents of their own."""
    is_paired: bool = False
    """Whether a document takes two files, so that even one needs a folder."""


def _json(name: str, title: str, read: Read, write: _WriteOne | None = None) -> Format:
    suffix = {"jsonl": "", "ace": ".textee"}.get(name, f".{name}") + ".jsonl"
    return Format(
        title,
        suffix,
        lambda sample: layout_of(sample.record) == name,
        read,
        write and _one_file(write),
    )


def _xml(title: str, suffix: str, module: ModuleType) -> Format:
    def write(documents: Iterable[Document], report: WriteReport) -> Parts:
        names = FileNames()
        return ((names.take(each.id) + suffix, module.write(each, report)) for each in documents)

    return Format(title, suffix, module.recognise, module.read, write, file_per_document=True)


def _pair(title: str, suffix: str, reading: ModuleType, write: Write) -> Format:
    return Format(
        title,
        suffix,
        reading.recognise,
        reading.read,
        write,
        file_per_document=True,
        companions=reading.companions,
        is_paired=True,
    )


def _one_file(write: _WriteOne) -> Write:
    return lambda documents, report: (("", write(each, report)) for each in documents)


FORMATS = {
    "jsonl": _json("jsonl", "HTR JSON lines", jsonl.read, jsonl.write),
    "ace": _json("ace", "ACE JSON (TextEE)", ace_reading.read, ace_writing.write_textee),
    "oneie": _json("oneie", "ACE JSON (OneIE)", ace_reading.read, ace_writing.write_oneie),
    "dygie": _json("dygie", "ACE JSON (DyGIE++)", dygie_reading.read, dygie_writing.write),
    "nlpcl": _json("nlpcl", "ACE JSON (nlpcl-lab)", nlpcl.read),
    "wikievents": _json("wikievents", "WikiEvents", ace_reading.read),
    "apf": _pair("ACE APF with SGM", apf_reading.SUFFIX, apf_reading, apf_writing.write),
    "timeml": _xml("TimeML", ".tml", inline),
    "iso-timeml": _xml("ISO-TimeML-style stand-off", ".xml", standoff),
    "brat": _pair("brat", ".ann", brat_reading, brat_writing.write),
    "conll": Format(
        "CoNLL BIO",
        ".conll",
        conll_reading.recognise,
        conll_reading.read,
        _one_file(conll_writing.write),
    ),
    "label-studio": _json("label-studio", "Label Studio", label_studio.read),
    "csv": Format("CSV table of events", ".csv", event_table.recognise, None, event_table.write),
}
READABLE = tuple(name for name, format in FORMATS.items() if format.read)
WRITABLE = tuple(name for name, format in FORMATS.items() if format.write)
