"""What a user is told when something fails."""

import logging
from pathlib import Path

from htr_core import HtrError

_log = logging.getLogger(__name__)
_log.propagate = False


def log_to(folder: Path) -> None:
    """Keep the details of unexpected failures in the workspace, out of users' sight."""
    handler = logging.FileHandler(folder / "errors.log", encoding="utf-8", delay=True)
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    _log.addHandler(handler)


def explain(error: Exception) -> str:
    if isinstance(error, HtrError):
        return str(error)
    _log.error("Unexpected failure", exc_info=error)
    return (
        f"HTR met an unexpected {type(error).__name__}. Saved work is safe. "
        "The details are in errors.log, in the workspace folder."
    )
