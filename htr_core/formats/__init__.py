"""Documents in and out: one reader and one writer per format."""

from htr_core.formats.reading import Reading, read_bytes, read_paths
from htr_core.formats.registry import FORMATS, READABLE, WRITABLE, Format
from htr_core.formats.report import UNCHECKED_TYPES, Notice, WriteReport
from htr_core.formats.sentences import read_sentences
from htr_core.formats.sources.columns import Columns
from htr_core.formats.sources.source import EmptyError
from htr_core.formats.writing import check_output, write_path

__all__ = [
    "FORMATS",
    "READABLE",
    "UNCHECKED_TYPES",
    "WRITABLE",
    "Columns",
    "EmptyError",
    "Format",
    "Notice",
    "Reading",
    "WriteReport",
    "check_output",
    "read_bytes",
    "read_paths",
    "read_sentences",
    "write_path",
]
