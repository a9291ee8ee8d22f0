"""Documents in and out: one reader and one writer per format."""

from htr_core.formats.reading import read_bytes, read_paths
from htr_core.formats.report import UNCHECKED_TYPES, Notice, WriteReport
from htr_core.formats.sentences import read_sentences
from htr_core.formats.writing import (
    FORMATS,
    Download,
    Format,
    check_output,
    write_download,
    write_path,
)

__all__ = [
    "FORMATS",
    "UNCHECKED_TYPES",
    "Download",
    "Format",
    "Notice",
    "WriteReport",
    "check_output",
    "read_bytes",
    "read_paths",
    "read_sentences",
    "write_download",
    "write_path",
]
