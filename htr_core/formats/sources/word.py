"""The text of a Word file, with tracked changes accepted."""

import io
from collections.abc import Iterator

import docx
from docx.oxml.ns import qn

from htr_core import archives
from htr_core.documents import Document
from htr_core.errors import InputError, OnError
from htr_core.formats.sources.source import Source

MAX_UNPACKED = 250_000_000

# Word writes a text box twice, the second time for older programs.
_RUNS = ".//w:r[not(ancestor::w:del | ancestor::w:moveFrom | ancestor::*[local-name()='Fallback'])]"


def read(source: Source, _on_error: OnError) -> Iterator[Document]:
    """Runs are gathered here, since `Paragraph.text` skips insertions, fields and controls."""
    file = io.BytesIO(source.data())
    archives.open_archive(file, source.name, MAX_UNPACKED)
    paragraphs: dict[object, list[str]] = {}
    try:
        for run in docx.Document(file).element.body.xpath(_RUNS):
            paragraphs.setdefault(next(run.iterancestors(qn("w:p")), None), []).append(run.text)
    except Exception as error:  # a damaged file can fail in any of the library's parsers
        raise InputError(
            f"{source.name} cannot be read as a Word file. Save it again as .docx."
        ) from error
    texts = ("".join(runs).strip() for runs in paragraphs.values())
    yield Document(id=source.stem, text="\n\n".join(filter(None, texts)))
