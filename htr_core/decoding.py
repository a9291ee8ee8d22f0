"""The text of a file, however it was saved."""

import codecs
import io
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

import charset_normalizer

from htr_core.errors import InputError

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_SAMPLE = 8192
_BLOCK = 1 << 16
_ADVICE = "Save it as UTF-8 text, or name its encoding."


def decode(data: bytes, name: str, encoding: str | None = None) -> str:
    """Decode UTF-8, UTF-16 or Windows-1252, or else `encoding`. Only a BOM is dropped."""
    encoding = encoding or encoding_of(io.BytesIO(data), name)
    with text_stream(io.BytesIO(data), name, encoding) as file:
        return check_text(file.read(), name)


def encoding_of(file: IO[bytes], name: str) -> str:
    """Judged by the first block that is not plain ASCII, so that a large file need not be held."""
    while block := bytearray(file.read(_BLOCK)):
        if not block.isascii():
            # Two ASCII bytes at an even offset end a character in each of the encodings.
            while not block[-2:].isascii() and len(block) < 16 * _BLOCK and (more := file.read(2)):
                block += more
            return _first_that_fits(bytes(block), name)
    return "utf-8"


def _first_that_fits(block: bytes, name: str) -> str:
    """Valid UTF-8 is UTF-8, however odd. Nearly anything is valid Windows-1252, but not tidy."""
    matches = charset_normalizer.from_bytes(block, cp_isolation=_ENCODINGS, threshold=math.inf)
    fitting = {each.encoding for each in matches if each.encoding != "cp1252" or each.chaos < 1}
    if not fitting:
        raise _not_text(name)
    return min(fitting, key=_ENCODINGS.index)


@contextmanager
def text_stream(file: IO[bytes], name: str, encoding: str) -> Iterator[IO[str]]:
    """The file without its BOM, and with its line ends as they are."""
    codec = codecs.lookup(check_encoding(encoding)).name
    try:
        text = io.TextIOWrapper(file, codec, newline="")
        if text.read(1) != "\ufeff":
            text.seek(0)
        yield text
    except UnicodeError as error:
        raise InputError(f"{name} is not {codec} text throughout. {_ADVICE}") from error


def check_text(text: str, name: str) -> str:
    """Return the text, which may hold a stray control character, but not many."""
    sample = text[:_SAMPLE]
    if len(_CONTROL.findall(sample)) > len(sample) / 10:
        raise _not_text(name)
    return text


def check_encoding(encoding: str) -> str:
    """Return the name of a text encoding, if there is one of that name."""
    try:
        "a".encode(encoding)
    except (LookupError, ValueError) as error:
        raise InputError(
            f"There is no text encoding {encoding!r}. Common ones are utf-8, utf-16 and cp1252."
        ) from error
    return encoding


def _not_text(name: str) -> InputError:
    return InputError(f"{name} is binary, or text in an unusual encoding. {_ADVICE}")
