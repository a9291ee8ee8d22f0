"""Which format a file is in. One that HTR cannot read is refused, never taken for text."""

import io
import re
from typing import NoReturn

from htr_core import archives
from htr_core.errors import InputError
from htr_core.formats.registry import FORMATS, READABLE
from htr_core.formats.sources import json_records
from htr_core.formats.sources.source import EmptyError, Sample, Source

MANIFEST_KEY = "htr_manifest"
"""Marks the JSON file that describes an export, and holds no documents."""

TITLES = {
    "text": "Plain text",
    "markdown": "Markdown",
    "html": "HTML",
    "docx": "Word",
    "pdf": "PDF",
    "json": "JSON",
    "csv": "CSV or TSV",
    "xlsx": "Excel",
    "zip": "Zip archive",
} | {name: FORMATS[name].title for name in READABLE}
"""Every format that can be read."""

_BINARY_SUFFIXES = {".pdf": "pdf", ".docx": "docx", ".xlsx": "xlsx", ".xlsm": "xlsx", ".zip": "zip"}
_SUFFIXES = {
    **dict.fromkeys(["", ".txt", ".text"], "text"),
    **dict.fromkeys([".md", ".markdown"], "markdown"),
    **dict.fromkeys([".html", ".htm", ".xhtml"], "html"),
    **dict.fromkeys(json_records.SUFFIXES, "json"),
    **dict.fromkeys([".csv", ".tsv", ".tab"], "csv"),
}
_OFFICE_PARTS = {"word/document.xml": "docx", "xl/workbook.xml": "xlsx"}
_OTHER_PACKAGES = {"mimetype", "[Content_Types].xml"}
_REFUSED = {
    b"\xd0\xcf\x11\xe0": "an old Office file, or one with a password",
    b"{\\rtf": "an RTF file",
    b"\x1f\x8b": "compressed with gzip",
}
_HTML = re.compile(r"\s*<(!doctype html|html[\s>])", re.IGNORECASE)


def check_format(name: str) -> str:
    """The name of a format that can be read, given that or its suffix, in any letter case."""
    format = name.lower() if name.lower() in TITLES else _SUFFIXES.get(f".{name.lower()}")
    if not format:
        raise InputError(f"HTR cannot read {name!r}. It reads: {', '.join(TITLES)}.")
    return format


def by_name(file_name: str) -> str | None:
    """The annotation format that a file's name alone gives away."""
    return _claimed(Sample(file_name.lower(), "", {}))


def is_archive(source: Source) -> bool:
    return source.suffix == ".zip"


def recognise(source: Source) -> str | None:
    """One of `TITLES`, or None for an export's manifest."""
    if format := _binary_format(source):
        return format
    sample = source.sample
    is_blank = not sample.start.strip() and not any(map(str.strip, source.whole_lines()))
    if is_blank and source.suffix != ".ann":  # which then says that its text has no events
        raise EmptyError(f"{source.name} is empty.")
    if MANIFEST_KEY in sample.record:
        return None
    if format := _claimed(sample):
        return _readable(format, source)
    format = _SUFFIXES.get(source.suffix)
    if format in ("text", None) and json_records.starts_like_json(sample.start):
        return "json"
    if not source.suffix and _HTML.match(sample.start):
        return "html"
    if not format:
        is_xml = sample.start.lstrip().startswith("<")
        _refuse(source, "XML of an unknown kind" if is_xml else f"a {source.suffix} file")
    return format


def _claimed(sample: Sample) -> str | None:
    return next((name for name, format in FORMATS.items() if format.recognise(sample)), None)


def _readable(format: str, source: Source) -> str:
    if format in FORMATS and not FORMATS[format].read:
        raise InputError(
            f"{source.name} is HTR's export in the format {FORMATS[format].title}, which does not "
            "hold whole documents. Import a jsonl export instead."
        )
    return format


def _binary_format(source: Source) -> str | None:
    with source.open() as file:
        start = file.read(8)
    if not start:
        return None
    for signature, kind in _REFUSED.items():
        if start.startswith(signature):
            _refuse(source, kind)
    if start.startswith(b"%PDF-"):
        return "pdf"
    if source.suffix in _BINARY_SUFFIXES or not start.startswith(archives.SIGNATURES):
        return _BINARY_SUFFIXES.get(source.suffix)
    members = set(archives.open_archive(io.BytesIO(source.data()), source.name).namelist())
    format = next((name for part, name in _OFFICE_PARTS.items() if part in members), None)
    if not format and members & _OTHER_PACKAGES:
        _refuse(source, "a presentation, an e-book or an OpenDocument file")
    return format or "zip"


def _refuse(source: Source, kind: str) -> NoReturn:
    raise InputError(
        f"{source.name} is {kind}, which HTR does not read. Save it as .txt, .docx, .xlsx, .csv "
        "or .jsonl, or name its format (--from)."
    )
