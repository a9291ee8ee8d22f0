"""Zip archives, which Word and Excel files are too. Members are only ever read, never unpacked."""

import math
import zipfile
import zlib
from typing import IO

from htr_core.errors import InputError

SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError)
"""What reading a damaged archive raises."""

MAX_MEMBERS = 1_000_000
MAX_RATIO = 200
ALWAYS_ALLOWED_BYTES = 20_000_000

_BOUNDED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ENCRYPTED = 0x1


def open_archive(file: IO[bytes], name: str, most_bytes: float = math.inf) -> zipfile.ZipFile:
    """Refuses a bomb. `zipfile` never gives more of a member than its stated size."""
    try:
        archive = zipfile.ZipFile(file)
    except (*DAMAGE, ValueError) as error:
        raise damaged(name) from error
    members = archive.infolist()
    if len(members) > MAX_MEMBERS:
        raise InputError(f"{name} holds over {MAX_MEMBERS:,} files, the limit. Split it.")
    if any(each.flag_bits & _ENCRYPTED for each in members):
        raise InputError(f"{name} has a password. Save it without one.")
    if any(each.compress_type not in _BOUNDED_METHODS for each in members):
        raise InputError(f"{name} is compressed in an unusual way. Unpack it, or zip it again.")
    if unpacked_size(archive) > allowance(file):
        raise too_large(name)
    if unpacked_size(archive) > most_bytes:
        limit = f"{most_bytes // 10**6:,.0f} MB, the limit"
        raise InputError(f"{name} would unpack to over {limit}. Split it, or save it as text.")
    return archive


def unpacked_size(archive: zipfile.ZipFile) -> int:
    return sum(each.file_size for each in archive.infolist())


def allowance(file: IO[bytes]) -> int:
    """How many bytes an archive may unpack to."""
    return max(ALWAYS_ALLOWED_BYTES, MAX_RATIO * file.seek(0, 2))


def too_large(name: str) -> InputError:
    return InputError(
        f"{name} would unpack to over {MAX_RATIO} times its size, the limit. "
        "If you trust it, unpack it or save it as text."
    )


def damaged(name: str) -> InputError:
    return InputError(f"{name} is damaged or cut short. Save or download it again.")
