"""Loose sentences, such as those that give anchors their meaning."""

import gzip
import io
import zlib
from pathlib import Path, PurePosixPath

from htr_core.errors import InputError, OnError
from htr_core.formats.reading import Reading
from htr_core.formats.recognition import recognise
from htr_core.formats.sources.source import MAX_WHOLE_FILE_BYTES, Source
from htr_core.segmentation import sentence_texts, split_sentences


def read_sentences(path: Path, *, encoding: str | None = None, on_error: OnError) -> list[str]:
    """The sentences of a file of documents, which may be gzipped. In text, a line ends one."""
    name = str(path)
    data = Source(name, PurePosixPath(path.name), lambda: path.open("rb")).data()
    if path.suffix.lower() == ".gz":
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_WHOLE_FILE_BYTES + 1)
        except (OSError, EOFError, zlib.error) as error:
            raise InputError(f"{name} is not a whole gzip file. Compress it again.") from error
        name = str(path.with_suffix(""))
        data = Source.of(name, data).data()  # within the limit

    if recognise(source := Source.of(name, data, encoding)) == "text":
        lines = source.text().splitlines()
        return [line[slice(*span)] for line in lines for span in split_sentences(line)]
    documents = Reading(on_error, encoding=encoding).of_files({name: data})
    return sentence_texts(documents)
