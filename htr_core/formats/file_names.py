"""File names for document ids, which may hold anything."""

import re
import unicodedata
from collections import Counter

_MAX_BYTES = 120
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


def safe_stem(text: str) -> str:
    """A name that stays inside its folder and is valid on Windows, macOS and Linux."""
    stem = re.sub(r"[^\w.-]+", "_", unicodedata.normalize("NFKC", text))
    stem = stem.encode()[:_MAX_BYTES].decode(errors="ignore").strip(".-") or "document"
    return f"_{stem}" if _WINDOWS_DEVICE.match(stem) else stem


class FileNames:
    """Hands out names that differ even on a file system that ignores letter case."""

    def __init__(self, suffix: str) -> None:
        self._suffix = suffix
        self._uses: Counter[str] = Counter()

    def take(self, document_id: str) -> str:
        stem = safe_stem(document_id)
        self._uses[stem.casefold()] += 1
        uses = self._uses[stem.casefold()]
        # No safe stem holds a tilde, so a numbered name cannot meet a plain one.
        return f"{stem}~{uses}{self._suffix}" if uses > 1 else stem + self._suffix
