"""Which format a file is in. One that HTR cannot read is refused, never taken for text."""

import re
from collections.abc import Container
from pathlib import PurePath
from typing import NoReturn

from pydantic_core import from_json

from htr_core.errors import InputError
from htr_core.formats.apf.layout import is_half

_TEXT_SUFFIXES = {"", ".txt", ".text", ".md", ".markdown"}
_JSON_SUFFIXES = {".jsonl", ".ndjson", ".json"}
_SIGNATURES = {
    b"%PDF-": "a PDF file",
    b"PK\x03\x04": "a zip archive or an Office file",
    b"\xd0\xcf\x11\xe0": "an Office file",
    b"{\\rtf": "an RTF file",
    b"\x1f\x8b": "compressed with gzip",
}
_MARKUP = re.compile(r"\s*<(\?xml|!doctype|(html|timeml|doc)[\s>])", re.IGNORECASE)
_JSON_START = re.compile(r'\s*(\[\s*)?\{\s*"[^"\n]*"\s*:')
_FIRST_LINE = re.compile(r"\S[^\r\n]*")
_ANNOTATION_KEYS = {
    "event_mentions": "TextEE, OneIE or WikiEvents JSON",
    "golden-event-mentions": "nlpcl-lab JSON",
    "doc_key": "DyGIE++ JSON",
}


def check_kind(name: str, data: bytes) -> None:
    """Refuse what the name or the first bytes show to be neither text nor JSON lines."""
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            _refuse(name, kind)
    if is_half(name):
        raise InputError(
            f"{name} is one half of an ACE document, and its .sgm and .apf.xml files can be read "
            "only together, from disk. Convert their folder to jsonl as docs/formats.md shows, "
            "and use that file here."
        )
    suffix = _suffix(name)
    if suffix not in _TEXT_SUFFIXES | _JSON_SUFFIXES:
        _refuse(name, f"a {suffix} file")


def recognise(name: str, text: str) -> str:
    """`text` or `jsonl`, for a file that is not blank."""
    if _MARKUP.match(text):
        _refuse(name, "XML or HTML")
    if _suffix(name) not in _JSON_SUFFIXES and not _JSON_START.match(text):
        return "text"
    first_line = next(_FIRST_LINE.finditer(text))[0].strip()
    record = _json(first_line)
    if isinstance(record, dict):
        check_layout(name, record)
    elif isinstance(_json(text), dict | list):
        _refuse(name, "a JSON array, or JSON spread over several lines")
    return "jsonl"


def check_layout(name: str, keys: Container[str]) -> None:
    """Refuse another tool's JSON, whose text would load while its annotations did not."""
    for key, kind in _ANNOTATION_KEYS.items():
        if key in keys:
            _refuse(name, kind)


def without_suffix(name: str) -> str:
    """A file's name, less the ending that gives its format."""
    return name[: len(name) - len(_suffix(name))]


def _suffix(name: str) -> str:
    """News archives number their files like `APW19980213.1310`, which names no format."""
    suffix = PurePath(name).suffix.lower()
    return "" if suffix[1:].isdigit() else suffix


def _json(text: str) -> object:
    try:
        return from_json(text)
    except ValueError:
        return None


def _refuse(name: str, kind: str) -> NoReturn:
    raise InputError(
        f"{name} is {kind}, which HTR does not read. Save it as plain text (.txt), "
        'or as .jsonl with one {"text": ...} object per line.'
    )
