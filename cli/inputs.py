"""Reads a command's documents, telling the user about whatever is skipped."""

from collections.abc import Sequence
from pathlib import Path

from cli.terminal import tell
from htr_core.documents import Document
from htr_core.errors import InputError
from htr_core.formats import Notice, read_paths, read_sentences


class Inputs:
    """A failure is raised only when nothing at all could be read."""

    def __init__(self, encoding: str | None) -> None:
        self.skipped = 0
        self._encoding = encoding

    def documents(self, paths: Sequence[Path]) -> list[Document]:
        errors: list[InputError] = []
        documents = list(read_paths(paths, encoding=self._encoding, on_error=errors.append))
        self._report(errors, bool(documents))
        return documents

    def sentences(self, path: Path) -> list[str]:
        errors: list[InputError] = []
        sentences = read_sentences(path, encoding=self._encoding, on_error=errors.append)
        self._report(errors, bool(sentences))
        return sentences

    def _report(self, errors: list[InputError], any_read: bool) -> None:
        if not any_read and len(errors) == 1:
            raise errors[0]
        for error in errors:
            was_read = isinstance(error, Notice)
            self.skipped += not was_read
            tell(str(error), "Warning" if was_read else "Skipped")
        if not any_read:
            raise InputError("Nothing could be read.")
