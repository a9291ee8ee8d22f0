"""The text of a file, however it was saved."""

import re

import charset_normalizer

from htr_core.errors import InputError

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_SAMPLE = 8192


def decode(data: bytes, name: str, encoding: str | None = None) -> str:
    """Decode UTF-8, UTF-16 or Windows-1252, or else `encoding`. Only a BOM is dropped."""
    text: str | None
    if encoding:
        try:
            text = data.decode(check_encoding(encoding))
        except UnicodeError as error:
            raise InputError(f"{name} is not {encoding} text. Name another encoding.") from error
    else:
        match = charset_normalizer.from_bytes(
            data, cp_isolation=["utf_8", "utf_16", "cp1252"]
        ).best()
        text = None if match is None else str(match)
    if text is None or _looks_binary(text[:_SAMPLE]):
        raise InputError(
            f"{name} is binary, or text in an unusual encoding. Save it as UTF-8 text, "
            "or name its encoding."
        )
    return text.removeprefix("\ufeff")


def check_encoding(encoding: str) -> str:
    """Return the name of a text encoding, if there is one of that name."""
    try:
        "a".encode(encoding)
    except (LookupError, ValueError) as error:
        raise InputError(
            f"There is no text encoding {encoding!r}. Common ones are utf-8, utf-16 and cp1252."
        ) from error
    return encoding


def _looks_binary(sample: str) -> bool:
    """Text may hold a stray control character, but not many."""
    return len(_CONTROL.findall(sample)) > len(sample) / 10
