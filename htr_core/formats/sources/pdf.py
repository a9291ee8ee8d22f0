"""The text layer of a PDF file."""

import threading
from collections.abc import Iterator
from contextlib import closing

import pypdfium2

from htr_core.documents import Document
from htr_core.errors import InputError, OnError
from htr_core.formats.report import Notice
from htr_core.formats.sources.source import Source

MAX_PAGES = 5_000

_ONE_AT_A_TIME = threading.Lock()  # PDFium is not safe among threads
# PDFium ends lines with CRLF, and leaves a mark where it joined a hyphenated word.
_TIDY = str.maketrans("", "", "\r\x02\ufffe")


def read(source: Source, on_error: OnError) -> Iterator[Document]:
    data = source.data()
    try:
        with _ONE_AT_A_TIME, closing(pypdfium2.PdfDocument(data)) as pdf:
            if len(pdf) > MAX_PAGES:
                raise InputError(
                    f"{source.name} has over {MAX_PAGES:,} pages, the limit. Split it."
                )
            pages = [_text_of(page) for page in pdf]
    except pypdfium2.PdfiumError as error:
        if "password" in str(error):
            raise InputError(f"{source.name} has a password. Save it without one.") from error
        raise InputError(f"{source.name} is not a whole PDF file. Save it again.") from error
    if not any(pages):
        raise InputError(f"{source.name} has no text layer, like a scan. Run OCR on it first.")
    if blank := [number for number, text in enumerate(pages, 1) if not text]:
        on_error(
            Notice(
                f"{source.name} has no text on {len(blank)} of its {len(pages)} pages, "
                f"from page {blank[0]}. If those are scans, run OCR on it first."
            )
        )
    yield Document(id=source.stem, text="\n".join(filter(None, pages)))


def _text_of(page: pypdfium2.PdfPage) -> str:
    with closing(page), closing(page.get_textpage()) as layer:
        return str(layer.get_text_bounded()).translate(_TIDY).strip()
