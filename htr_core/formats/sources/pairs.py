"""Formats in which a document takes two files: brat and ACE's APF."""

from collections.abc import Iterator
from pathlib import Path

from htr_core.errors import InputError, OnError
from htr_core.formats import recognition
from htr_core.formats.apf import layout
from htr_core.formats.registry import FORMATS
from htr_core.formats.sources.listing import Listing
from htr_core.formats.sources.source import Source


def leading(files: Listing, format: str | None, on_error: OnError) -> Iterator[Source]:
    """The files to read, without those that are read along with another."""
    if format in recognition.TITLES.keys() - FORMATS.keys() - {"zip"}:
        yield from map(files.source, files.paths)
        return
    names = list(files.paths)
    if any(map(layout.is_half, names)):
        unwanted = layout.passed_over(list(map(Path, names)), on_error)
        names = [name for position, name in enumerate(names) if position not in unwanted]
    companions = {each for name in names for each in _companions(files, name)}
    for name in names:
        if name in companions:
            continue
        source = files.source(name)
        other_half = {".sgm": ".apf.xml", ".txt": ".ann" if format == "brat" else ""}
        if suffix := other_half.get(source.suffix):
            wanted = source.path.stem + suffix
            annotations = source.beside(wanted)
            if not annotations and source.beside(source.file_name):
                on_error(InputError(f"{name} is one half of a document. Put {wanted} beside it."))
                continue
            source = annotations or source
        yield source


def _companions(files: Listing, name: str) -> Iterator[str]:
    if format := recognition.by_name(files.paths[name].rpartition("/")[2]):
        source = files.source(name)
        yield from (
            each.name for each in map(source.beside, FORMATS[format].companions(source)) if each
        )
