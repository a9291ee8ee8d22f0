"""The files that a user gives: on disk, uploaded, or inside a zip archive."""

import io
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, partial
from pathlib import Path, PurePosixPath
from typing import IO
from zipfile import ZipFile

from htr_core import archives
from htr_core.errors import InputError, OnError
from htr_core.formats.sources.source import EmptyError, Source

MAX_FOLDER_DEPTH = 100
_SYSTEM_FILES = {"thumbs.db", "desktop.ini", "__macosx"}


@dataclass(frozen=True)
class Listing:
    paths: dict[str, str]
    """For each file's full name, its path below the folder or archive that the user named."""
    opener: Callable[[str], IO[bytes]]
    encoding: str | None

    def source(self, name: str, path: str | None = None) -> Source:
        below = PurePosixPath(path or self.paths[name])

        def beside(file_name: str) -> Source | None:
            found = self._find(name.removesuffix(below.name), file_name)
            return self.source(found, str(below.with_name(Path(found).name))) if found else None

        return Source(name, below, partial(self.opener, name), beside, self.encoding)

    def _find(self, folder: str, file_name: str) -> str | None:
        name = folder + file_name
        return name if name in self.paths else self._by_lower_case.get(name.lower())

    @cached_property
    def _by_lower_case(self) -> dict[str, str]:
        return {name.lower(): name for name in self.paths}


class _OnDisk(Listing):
    """A file that was named by itself has its folder's other files beside it."""

    def _find(self, folder: str, file_name: str) -> str | None:
        if not os.path.isfile(folder + file_name):  # noqa: PTH113 (Path.is_file may raise)
            file_name = self._names_in(folder).get(file_name.lower(), "")
        return folder + file_name if file_name else None

    @cached_property
    def _names_in(self) -> Callable[[str], dict[str, str]]:
        return lru_cache(4)(
            lambda folder: {each.name.lower(): each.name for each in Path(folder).glob("*")}
        )


def on_disk(paths: Iterable[str | Path], encoding: str | None, on_error: OnError) -> Listing:
    """Files, and the files in folders at any depth, in the order of their names."""
    found: dict[str, str] = {}
    for path in map(Path, paths):
        if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on some errors)
            found.setdefault(str(path), path.name)
        elif files := dict(_files_in(path, (), on_error)):
            found |= files
        else:
            on_error(EmptyError(f"The folder {path} holds no documents."))
    once = cache(Path.read_bytes)

    def opener(name: str) -> IO[bytes]:
        """A pipe gives its content only once."""
        path = Path(name)
        return io.BytesIO(once(path)) if path.is_fifo() else path.open("rb")

    return _OnDisk(found, opener, encoding)


def in_memory(files: Mapping[str, bytes], encoding: str | None) -> Listing:
    paths = {name: PurePosixPath(name).name for name in files}
    return Listing(paths, lambda name: io.BytesIO(files[name]), encoding)


def in_archive(archive: ZipFile, source: Source) -> Listing:
    """Listed as the folder that was zipped would be."""
    members = {}
    for member in archive.infolist():
        parts = member.filename.replace("\\", "/").split("/")
        kept = tuple(part for part in parts if part not in ("", ".", ".."))
        if kept and parts[-1] and not any(map(_is_hidden, kept)):
            members[kept] = member
    if not members:
        raise EmptyError(f"{source.name} holds no documents.")
    has_one_top = len({parts[0] for parts in members}) == 1 and min(map(len, members)) > 1
    names = {"/".join((source.name, *parts)): parts for parts in sorted(members)}
    folder = source.path.parent
    paths = {name: str(folder.joinpath(*parts[has_one_top:])) for name, parts in names.items()}

    def opener(name: str) -> IO[bytes]:
        try:
            return archive.open(members[names[name]])
        except ValueError as error:  # a bad offset, or a name that is not text
            raise archives.damaged(name) from error

    return Listing(paths, opener, source.encoding)


def _files_in(folder: Path, below: tuple[str, ...], on_error: OnError) -> Iterator[tuple[str, str]]:
    if len(below) > MAX_FOLDER_DEPTH:
        on_error(InputError(f"{folder} lies over {MAX_FOLDER_DEPTH} folders deep. Name it itself."))
        return
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError as error:
        on_error(InputError(f"Cannot read {folder}: {error.strerror}. Check its permissions."))
        return
    for entry in entries:
        if _is_hidden(entry.name):
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from _files_in(Path(entry), (*below, entry.name), on_error)
        elif os.path.isfile(entry):  # noqa: PTH113
            yield str(Path(entry)), "/".join((*below, entry.name))
        else:
            on_error(InputError(f"{entry.path} is a link or a special file. Name it by itself."))


def _is_hidden(name: str) -> bool:
    return name.startswith((".", "~$")) or name.lower() in _SYSTEM_FILES
