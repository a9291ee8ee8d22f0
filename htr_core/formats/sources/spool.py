"""Documents kept on disk between two passes over them, so that memory stays flat."""

import pickle
import tempfile
import weakref
from collections.abc import Iterable, Iterator

from htr_core.documents import Document


class Spool:
    """Can be gone through any number of times. Its file has no name, and goes when it does."""

    def __init__(self, documents: Iterable[Document]) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115 (it lives as long as the spool)
        weakref.finalize(self, self._file.close)
        self._count = 0
        for document in documents:
            pickle.dump(document, self._file, pickle.HIGHEST_PROTOCOL)
            self._count += 1

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Document]:
        position = 0
        for _ in range(self._count):
            self._file.seek(position)
            document = pickle.load(self._file)
            position = self._file.tell()
            yield document
