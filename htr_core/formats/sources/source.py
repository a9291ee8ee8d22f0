"""One file to read, whether it is on disk, in an archive or uploaded."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath
from typing import IO, Any

from htr_core import archives, decoding
from htr_core.errors import InputError, OnError
from htr_core.formats.sources import json_records

MAX_WHOLE_FILE_BYTES = 200_000_000
"""For a file that is one document. Files of many documents stream, and have no limit."""
MAX_LINE_CHARACTERS = 100_000_000
_START_CHARACTERS = 65_536


class EmptyError(InputError):
    """A file or folder holds nothing."""


@dataclass(frozen=True)
class Sample:
    """What a format is recognised by."""

    file_name: str
    """In lower case."""
    start: str
    """The first 65,536 characters."""
    record: dict[str, Any]
    """The first JSON object, or nothing."""


@dataclass(frozen=True)
class Source:
    name: str
    """For messages."""
    path: PurePosixPath
    """Below the folder or archive that the user named."""
    opener: Callable[[], IO[bytes]]
    beside: "Callable[[str], Source | None]" = lambda _file_name: None
    """Finds a file in the same folder, by its name in any letter case."""
    encoding: str | None = None

    @classmethod
    def of(cls, name: str, data: bytes, encoding: str | None = None) -> "Source":
        """A file in memory, with nothing beside it."""
        path = PurePosixPath(PurePosixPath(name).name)
        return cls(name, path, lambda: io.BytesIO(data), encoding=encoding)

    @property
    def file_name(self) -> str:
        return self.path.name

    @property
    def suffix(self) -> str:
        """In lower case. News archives number files like `APW19980213.1310`, which is none."""
        suffix = self.path.suffix.lower()
        return "" if suffix[1:].isdigit() else suffix

    @property
    def stem(self) -> str:
        """The path without its suffix: the id of a document that has none of its own."""
        path = str(self.path)
        # A file name may hold bytes that are not text.
        return path[: len(path) - len(self.suffix)].encode(errors="replace").decode()

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        try:
            with self.opener() as file:
                yield file
        except OSError as error:
            raise InputError(
                f"Cannot read {self.name}: {error.strerror or error}. "
                "Check the path and its permissions."
            ) from error
        except archives.DAMAGE as error:
            raise archives.damaged(self.name) from error

    def data(self) -> bytes:
        with self.open() as file:
            data = file.read(MAX_WHOLE_FILE_BYTES + 1)
        if len(data) <= MAX_WHOLE_FILE_BYTES:
            return data
        limit = f"{MAX_WHOLE_FILE_BYTES // 10**6} MB, the limit for a file that is read whole"
        raise InputError(f"{self.name} is over {limit}. Split it.")

    def text(self) -> str:
        """All of it, without a BOM. Line ends stay as they are."""
        return decoding.decode(self.data(), self.name, self._encoding)

    def lines(self) -> Iterator[tuple[int, str]]:
        """Each line without its end, numbered from 1. Only LF, CR and CRLF end a line."""
        for number, line in enumerate(self.whole_lines(), 1):
            yield number, line.rstrip("\r\n")

    def whole_lines(self) -> Iterator[str]:
        """Each line with its end."""
        with self._open_text() as file:
            while line := file.readline(MAX_LINE_CHARACTERS):
                if len(line) == MAX_LINE_CHARACTERS:
                    raise InputError(
                        f"{self.name} has a line of over {MAX_LINE_CHARACTERS:,} characters, "
                        "the limit. Split it."
                    )
                yield line

    def records(self, on_error: OnError) -> Iterator[tuple[str, dict[str, Any]]]:
        """The objects in JSON lines, an array or indented JSON, each with its file and line."""
        if json_records.has_one_per_line(self._start):
            yield from json_records.on_lines(self.lines(), self.name, on_error)
            return
        with self._open_text() as file:
            yield from json_records.in_stream(file, self.name, on_error)

    @cached_property
    def sample(self) -> Sample:
        first: dict[str, Any] = {}
        if self.suffix in json_records.SUFFIXES or json_records.starts_like_json(self._start):
            # The format's reader will report the same faults.
            try:
                first = next(self.records(lambda _: None), ("", {}))[1]
            except InputError:
                first = {}
        return Sample(self.file_name.lower(), self._start, first)

    @cached_property
    def _start(self) -> str:
        with self._open_text() as file:
            return decoding.check_text(file.read(_START_CHARACTERS), self.name)

    @cached_property
    def _encoding(self) -> str:
        with self.open() as file:
            return self.encoding or decoding.encoding_of(file, self.name)

    @contextmanager
    def _open_text(self) -> Iterator[IO[str]]:
        with self.open() as file, decoding.text_stream(file, self.name, self._encoding) as text:
            yield text
