"""Reads a command's documents, telling the user about whatever is skipped."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Annotated, Literal, TypeVar

import typer

from cli.terminal import tell
from htr_core.documents import Document
from htr_core.errors import HtrError, InputError
from htr_core.formats import FORMATS, Columns, Notice, WriteReport, read_paths, read_sentences
from htr_core.formats.recognition import TITLES, check_format
from htr_core.wording import count

SOME_INPUT_SKIPPED = 3
_Item = TypeVar("_Item")

Paths = Annotated[
    list[Path],
    typer.Argument(
        metavar="INPUT...", readable=False, help="Files, folders or zip archives, in any format."
    ),
]
InputFormat = Annotated[
    str | None,
    typer.Option(
        "--from",
        metavar="FORMAT",
        parser=check_format,
        help=f"One of {', '.join(TITLES)}. Default: recognised for each file.",
    ),
]
TextColumn = Annotated[
    str | None, typer.Option(metavar="NAME", help="The column or JSON key that holds the text.")
]
IdColumn = Annotated[
    str | None, typer.Option(metavar="NAME", help="The one that holds the id, or '' for none.")
]
DateColumn = Annotated[
    str | None, typer.Option(metavar="NAME", help="The one that holds the date, or '' for none.")
]
DateOrder = Annotated[
    Literal["dmy", "mdy"] | None,
    typer.Option(case_sensitive=False, help="How to read a date like 01/02/2024."),
]
Spans = Annotated[
    Literal["extent", "head"],
    typer.Option(case_sensitive=False, help="Write each argument's whole phrase, or its head."),
]


class Inputs:
    """A failure is raised only when nothing at all could be read."""

    def __init__(
        self, encoding: str | None, format: str | None = None, columns: Columns | None = None
    ) -> None:
        self.skipped = 0
        self._encoding, self._format, self._columns = encoding, format, columns
        self._untold: list[InputError] = []
        self._has_told = False

    def stream(self, paths: Sequence[Path]) -> Iterator[Document]:
        return self._at_least_one(
            read_paths(
                paths,
                format=self._format,
                encoding=self._encoding,
                columns=self._columns,
                on_error=self._note,
            )
        )

    def documents(self, paths: Sequence[Path]) -> list[Document]:
        return list(self.stream(paths))

    def sentences(self, path: Path) -> list[str]:
        found = read_sentences(path, encoding=self._encoding, on_error=self._note)
        return list(self._at_least_one(found))

    def exit_if_skipped(self) -> None:
        if self.skipped:
            tell(f"{count(self.skipped, 'input')} could not be read; see above.", "Warning")
            raise typer.Exit(SOME_INPUT_SKIPPED)

    def _at_least_one(self, items: Iterable[_Item]) -> Iterator[_Item]:
        any_read = self._has_told = False
        for item in items:
            any_read = True
            self._tell()
            yield item
        if not (any_read or self._has_told) and len(self._untold) == 1:
            raise self._untold.pop()
        self._tell()
        if not any_read:
            raise InputError("Nothing could be read.")

    def _note(self, error: InputError) -> None:
        """The first is held back, since it may turn out to be the whole failure."""
        self._untold.append(error)
        if self._has_told or len(self._untold) > 1:
            self._tell()

    def _tell(self) -> None:
        while self._untold:
            error, self._has_told = self._untold.pop(0), True
            was_read = isinstance(error, Notice)
            self.skipped += not was_read
            tell(str(error), "Warning" if was_read else "Skipped")


def protect(sources: Iterable[Path | None], out: Path | None, format: str) -> None:
    """Refuse an output that would replace an input."""
    if not (out and (out.is_file() or out.is_dir())):
        return
    for source in (each for each in sources if each and each.exists()):
        if out.is_file():
            is_at_risk = any(map(source.samefile, [out, *out.resolve().parents]))
        elif source.is_dir():
            is_at_risk = source.samefile(out)
        else:
            has_suffix = source.name.lower().endswith((FORMATS[format].suffix, ".sgm"))
            is_at_risk = has_suffix and source.resolve().parent.samefile(out)
        if is_at_risk:
            raise HtrError(f"{out} is among the inputs, and would be lost. Write elsewhere.")


def tell_written(report: WriteReport, out: Path | None) -> None:
    for note in report.notes:
        tell(note, "Note")
    counts = f"{count(report.events, 'event')} in {count(report.documents, 'document')}"
    tell(f"Wrote {counts} to {out or 'standard output'}.")
