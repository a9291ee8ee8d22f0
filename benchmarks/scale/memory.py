"""The peak memory of a process and of its children, on Linux."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import psutil

_SECONDS_BETWEEN_LOOKS = 0.2


@dataclass
class Peak:
    """In gigabytes. Mapped files are libraries and vectors, which the system can drop and share."""

    private: float = 0
    mapped: float = 0

    def __str__(self) -> str:
        return f"{self.private:.2f} GB + {self.mapped:.2f} GB mapped"

    def note(self, processes: list[psutil.Process]) -> None:
        used = [each.memory_info() for each in processes]
        self.private = max(self.private, sum(each.rss - each.shared for each in used) / 1e9)
        self.mapped = max(self.mapped, sum(each.shared for each in used) / 1e9)


@contextmanager
def watching(pid: int) -> Iterator[tuple[Peak, Peak]]:
    """The process's own peak, and that of its children together."""
    process, own, children, stop = psutil.Process(pid), Peak(), Peak(), threading.Event()

    def watch() -> None:
        while not stop.wait(_SECONDS_BETWEEN_LOOKS):
            with suppress(psutil.NoSuchProcess):
                own.note([process])
                children.note(process.children(recursive=True))

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield own, children
    finally:
        stop.set()
        watcher.join()
