"""File names for document ids, which may hold anything."""

import re
import unicodedata
from collections.abc import Iterator

Parts = Iterator[tuple[str, bytes]]
"""Each file's name and content, or the pieces of a single file under no name."""

_MAX_BYTES = 120
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


def safe_stem(text: str) -> str:
    """A name that stays inside its folder and is valid on Windows, macOS and Linux."""
    stem = re.sub(r"[^\w.-]+", "_", unicodedata.normalize("NFKC", text))
    stem = stem.encode()[:_MAX_BYTES].decode(errors="ignore").strip(".-") or "document"
    return f"_{stem}" if _WINDOWS_DEVICE.match(stem) else stem


class FileNames:
    """Hands out names that differ even on a file system that ignores letter case."""

    def __init__(self) -> None:
        # By hash, which takes less memory. A clash of hashes only numbers a name needlessly.
        self._uses: dict[int, int] = {}

    def take(self, document_id: str) -> str:
        """A name without its suffix."""
        stem = safe_stem(document_id)
        key = hash(stem.casefold())
        uses = self._uses[key] = self._uses.get(key, 0) + 1
        # No safe stem holds a tilde, so a numbered name cannot meet a plain one.
        return f"{stem}~{uses}" if uses > 1 else stem
