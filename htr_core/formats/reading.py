"""Documents from files, folders and uploads. What cannot be read is reported and passed over."""

import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path, PurePath

from htr_core.decoding import decode
from htr_core.documents import Document
from htr_core.errors import InputError
from htr_core.formats import jsonl, recognition
from htr_core.formats.apf import annotations, layout
from htr_core.formats.report import Notice
from htr_core.formats.sources.source import Source

MAX_FILE_BYTES = 1_000_000_000
MAX_DOCUMENT_CHARACTERS = 10_000_000

OnError = Callable[[InputError], None]

_READABLE = ("text", "jsonl")
_SYSTEM_FILES = {"thumbs.db", "desktop.ini", "__macosx"}


def read_paths(
    paths: Iterable[str | Path],
    *,
    format: str | None = None,
    encoding: str | None = None,
    on_error: OnError,
) -> Iterator[Document]:
    """The documents in files and in folders at any depth, each with an id of its own.

    `format` is `text` or `jsonl`; by default it is recognised for each file, and so are ACE pairs.
    """
    reader = _Reader(format, encoding, on_error)
    files = [file for path in map(Path, paths) for file in _labelled_files(path, on_error)]
    unwanted = set() if format else layout.passed_over([file for file, _ in files], on_error)
    for position, (file, label) in enumerate(files):
        if position in unwanted:
            continue
        if not format and layout.is_half(file.name):
            yield from reader.read_pair(file)
            continue
        try:
            data = read_file(file)
        except InputError as error:
            on_error(error)
        else:
            yield from reader.read(str(file), label, data)


def read_bytes(
    name: str,
    data: bytes,
    *,
    format: str | None = None,
    encoding: str | None = None,
    on_error: OnError,
) -> Iterator[Document]:
    """The documents in the content of one file, such as an upload."""
    return _Reader(format, encoding, on_error).read(name, PurePath(name).name, data)


def read_file(path: Path) -> bytes:
    """The content of a file that is within the size limit."""
    try:
        _check_size(str(path), path.stat().st_size)
        return path.read_bytes()
    except OSError as error:
        raise _unreadable(path, error) from error


def text_and_format(
    name: str, data: bytes, format: str | None, encoding: str | None
) -> tuple[str, str]:
    """A file's text, and its format: the one given, or else the one recognised."""
    _check_size(name, len(data))
    if not format:
        recognition.check_kind(name, data)
    text = decode(data, name, encoding)
    if not text.strip():
        raise InputError(f"{name} is empty.")
    return text, format or recognition.recognise(name, text)


def _check_size(name: str, size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError(f"{name} is over the limit of {MAX_FILE_BYTES // 10**9} GB. Split it.")


def _unreadable(path: Path, error: OSError) -> InputError:
    return InputError(f"Cannot read {path}: {error.strerror}. Check the path and its permissions.")


def _labelled_files(path: Path, on_error: OnError) -> list[tuple[Path, str]]:
    """A file with its name, or a folder's files with their paths below it."""
    if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on some errors)
        return [(path, path.name)]
    files = list(_files_in(path, on_error))
    if not files:
        on_error(InputError(f"The folder {path} holds no documents."))
    return [(file, file.relative_to(path).as_posix()) for file in files]


def _files_in(folder: Path, on_error: OnError) -> Iterator[Path]:
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError as error:
        on_error(_unreadable(folder, error))
        return
    for entry in entries:
        if entry.name.startswith((".", "~$")) or entry.name.lower() in _SYSTEM_FILES:
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from _files_in(Path(entry), on_error)
        elif os.path.isfile(entry):  # noqa: PTH113
            yield Path(entry)
        else:
            on_error(InputError(f"{entry.path} is a link or a special file. Name it by itself."))


class _Reader:
    """Reads the files of one request, and keeps their ids apart."""

    def __init__(self, format: str | None, encoding: str | None, on_error: OnError) -> None:
        if format not in (None, *_READABLE):
            raise InputError(f"HTR cannot read {format!r}. It reads: {', '.join(_READABLE)}.")
        self._format = format
        self._encoding = encoding
        self._on_error = on_error
        self._uses: dict[str, int] = {}

    def read(self, name: str, label: str, data: bytes) -> Iterator[Document]:
        """Messages use `name`. A text file's id is `label` without its suffix."""
        try:
            text, format = text_and_format(name, data, self._format, self._encoding)
        except InputError as error:
            self._on_error(error)
            return
        # A file name may hold bytes that are not text.
        stem = recognition.without_suffix(label).encode(errors="replace").decode()
        is_text = format == "text"
        documents = (
            [Document(id=stem, text=text)]
            if is_text
            else jsonl.read(Source.of(name, text.encode()), self._on_error)
        )
        yield from self._admit(name, documents, ids_are_given=not is_text)

    def read_pair(self, half: Path) -> Iterator[Document]:
        """The ACE document that an `.apf.xml` or `.sgm` file belongs to."""
        try:
            files = layout.halves(half)
            apf, sgm = (decode(read_file(file), str(file), self._encoding) for file in files)
            document, notices = annotations.read(apf, sgm, str(files[0]))
        except InputError as error:
            self._on_error(error)
            return
        for notice in notices:
            self._on_error(notice)
        yield from self._admit(str(files[0]), [document], ids_are_given=True)

    def _admit(
        self, name: str, documents: Iterable[Document], *, ids_are_given: bool
    ) -> Iterator[Document]:
        for document in documents:
            was_given = bool(document.id) and ids_are_given
            wanted = document.id or Document(text=document.text).id
            document.id = self._unused(wanted)
            if len(document.text) > MAX_DOCUMENT_CHARACTERS:
                limit = f"the limit of {MAX_DOCUMENT_CHARACTERS:,} characters"
                self._on_error(InputError(f"{name}: {wanted!r} is over {limit}. Split it."))
                continue
            if was_given and document.id != wanted:
                message = f"the id {wanted!r} is repeated, so this one is now {document.id!r}."
                self._on_error(Notice(f"{name}: {message}"))
            yield document

    def _unused(self, wanted: str) -> str:
        chosen = wanted
        while chosen in self._uses:
            self._uses[wanted] += 1
            chosen = f"{wanted}~{self._uses[wanted]}"
        self._uses[chosen] = 1
        return chosen
