"""Documents to a file, a folder, standard output or a download."""

import sys
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from htr_core.documents import Document
from htr_core.errors import HtrError
from htr_core.formats import disk
from htr_core.formats.file_names import Parts
from htr_core.formats.mentions import Spans, with_head_spans
from htr_core.formats.registry import FORMATS, WRITABLE, Format
from htr_core.formats.report import WriteReport


def check_output(format: str, out: Path | None, documents: int = 1) -> None:
    """Refuse, before any long work, what `write_path` would refuse."""
    chosen = _format(format)
    if out is None:
        if chosen.is_paired or (chosen.file_per_document and documents > 1):
            raise HtrError(
                f"{chosen.title} has files for each document. Name a folder for them with -o."
            )
        return
    with disk.explaining(out):
        if out.exists() and out.is_dir() != chosen.file_per_document:
            wanted = "folder" if chosen.file_per_document else "file"
            raise HtrError(
                f"{chosen.title} is written to a {wanted}, which {out} is not. Name one."
            )
        disk.check_writable(out)


def write_path(
    documents: Iterable[Document], format: str, out: Path | None, *, spans: Spans = "extent"
) -> WriteReport:
    """Write a file, or a folder for a format with a file per document. None is standard output.

    Only files of the same name are replaced, and only after every document has been written.
    """
    chosen, report = _format(format), WriteReport()
    if out is None and chosen.file_per_document:
        documents = list(islice(documents, 2))
        check_output(format, out, len(documents))
    check_output(format, out)
    parts = _parts(documents, chosen, report, spans)
    if out is None:
        sys.stdout.buffer.writelines(data for _, data in parts)
        sys.stdout.buffer.flush()
        return report
    with disk.explaining(out):
        if disk.is_device(out):
            disk.write_file(parts, out)
        elif chosen.file_per_document:
            disk.write_folder(parts, out.resolve(), chosen.suffix, report)
        else:
            disk.replace_file(parts, out.resolve())
    return report


def _format(name: str) -> Format:
    if name not in WRITABLE:
        raise HtrError(f"HTR cannot write {name!r}. It writes: {', '.join(WRITABLE)}.")
    return FORMATS[name]


def _parts(
    documents: Iterable[Document], format: Format, report: WriteReport, spans: Spans
) -> Parts:
    def counted() -> Iterator[Document]:
        for document in documents:
            report.documents += 1
            report.events += len(document.events)
            yield with_head_spans(document, report) if spans == "head" else document

    assert format.write
    return format.write(counted(), report)
