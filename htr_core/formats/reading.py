"""Documents from files, folders and uploads. What cannot be read is reported and passed over."""

import io
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path

from htr_core import archives
from htr_core.documents import Document
from htr_core.errors import InputError, OnError
from htr_core.formats import recognition
from htr_core.formats.registry import FORMATS
from htr_core.formats.sources import listing, pairs, records, table
from htr_core.formats.sources.admission import Admission
from htr_core.formats.sources.columns import Columns, Layout
from htr_core.formats.sources.source import Source

MAX_ARCHIVE_DEPTH = 3

# Their libraries are slow to import.
_PROSE = {
    "markdown": ("markup", "read_markdown"),
    "html": ("markup", "read_html"),
    "docx": ("word", "read"),
    "pdf": ("pdf", "read"),
}
_TABLES = {"csv": table.in_text, "xlsx": table.in_workbook}


def read_paths(
    paths: Iterable[str | Path],
    *,
    format: str | None = None,
    encoding: str | None = None,
    columns: Columns | None = None,
    on_error: OnError,
) -> Iterator[Document]:
    """The documents in files, folders and zip archives, each with an id of its own.

    By default, each file's format is recognised, and so are the columns of a table.
    """
    return Reading(on_error, format, encoding, columns or Columns()).of_paths(paths)


def read_bytes(
    name: str,
    data: bytes,
    *,
    format: str | None = None,
    encoding: str | None = None,
    on_error: OnError,
) -> Iterator[Document]:
    """The documents in the content of one file, such as an upload."""
    return Reading(on_error, format, encoding).of_files({name: data})


@dataclass
class Reading:
    """One request to read files, and what it has met so far."""

    on_error: OnError
    format: str | None = None
    encoding: str | None = None
    columns: Columns = field(default_factory=Columns)
    formats_met: Counter[str] = field(default_factory=Counter, init=False)
    first_layout: Layout | None = field(default=None, init=False)
    """Of the first file whose columns there is reason to choose."""

    def __post_init__(self) -> None:
        self.format = self.format and recognition.check_format(self.format)
        self._admission = Admission(self.on_error)
        self._unpackable = 0

    def of_paths(self, paths: Iterable[str | Path]) -> Iterator[Document]:
        yield from self._of_listing(listing.on_disk(paths, self.encoding, self.on_error), 0)

    def of_files(self, files: Mapping[str, bytes]) -> Iterator[Document]:
        """Contents by name, which count as one folder."""
        return self._of_listing(listing.in_memory(files, self.encoding), 0)

    def _of_listing(self, files: listing.Listing, depth: int) -> Iterator[Document]:
        for source in pairs.leading(files, self.format, self.on_error):
            try:
                is_named = self.format not in (None, "zip") and not recognition.is_archive(source)
                format = self.format if is_named else recognition.recognise(source)
                if format == "zip":
                    yield from self._of_archive(source, depth)
                elif format:
                    self.formats_met[format] += 1
                    yield from self._admission.admit(source, self._read(source, format), format)
            except InputError as error:
                self.on_error(error)

    def _of_archive(self, source: Source, depth: int) -> Iterator[Document]:
        """Archives within an archive share its allowance."""
        if depth == MAX_ARCHIVE_DEPTH:
            raise InputError(f"{source.name} lies within {depth} archives, the limit. Unpack it.")
        with source.open() as opened:
            file = io.BytesIO(source.data()) if depth else opened
            archive = archives.open_archive(file, source.name)
            left = self._unpackable if depth else archives.allowance(file)
            self._unpackable = left - archives.unpacked_size(archive)
            if self._unpackable < 0:
                raise archives.too_large(source.name)
            yield from self._of_listing(listing.in_archive(archive, source), depth + 1)

    def _read(self, source: Source, format: str) -> Iterator[Document]:
        if format == "text":
            yield Document(id=source.stem, text=source.text())
        elif format in _PROSE:
            module, function = _PROSE[format]
            read = getattr(import_module(f"htr_core.formats.sources.{module}"), function)
            yield from read(source, self.on_error)
        elif format in _TABLES:
            for each in _TABLES[format](source, self.columns, self.on_error):
                layout = each.layout(source, self.columns, self.on_error)
                self.first_layout = self.first_layout or layout
                yield from each.documents(layout, self.on_error)
        elif format in ("json", "jsonl"):
            keys = records.layout(source, self.columns, self.on_error)
            if "events" not in source.sample.record:
                self.first_layout = self.first_layout or keys
            yield from records.documents(source, keys, self.on_error)
        else:
            read = FORMATS[format].read
            assert read
            yield from read(source, self.on_error)
