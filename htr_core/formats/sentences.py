"""Loose sentences, such as those that give anchors their meaning."""

import gzip
import io
import zlib
from pathlib import Path

from htr_core.errors import InputError
from htr_core.formats import jsonl
from htr_core.formats.reading import MAX_FILE_BYTES, OnError, read_file, text_and_format
from htr_core.formats.sources.source import Source
from htr_core.segmentation import sentences_of, split_sentences


def read_sentences(path: Path, *, encoding: str | None = None, on_error: OnError) -> list[str]:
    """The sentences of a text or jsonl file, which may be gzipped. In text, a line ends one."""
    name, data = str(path), read_file(path)
    if path.suffix.lower() == ".gz":
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_FILE_BYTES + 1)
        except (OSError, EOFError, zlib.error) as error:
            raise InputError(f"{name} is not a whole gzip file. Compress it again.") from error
        name = str(path.with_suffix(""))
    text, format = text_and_format(name, data, None, encoding)
    if format == "text":
        return [line[slice(*span)] for line in text.splitlines() for span in split_sentences(line)]
    documents = jsonl.read(Source.of(name, text.encode()), on_error)
    return [document.quote(span) for document in documents for span in sentences_of(document)]
