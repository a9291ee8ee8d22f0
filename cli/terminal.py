"""Messages and progress, which go to standard error so that results can be piped."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.text import Text

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")
_STYLES = {"Error": "bold red", "Warning": "yellow", "Skipped": "yellow", "Note": "cyan"}
_console = Console(stderr=True)


def plain(text: str) -> Text:
    """Users' text, which neither Rich nor the terminal will take for commands."""
    return Text(_CONTROL.sub("?", text))


def tell(message: str, kind: Literal["Error", "Warning", "Skipped", "Note"] | None = None) -> None:
    label = Text(f"{kind}: ", _STYLES[kind]) if kind else ""
    _console.print(Text.assemble(label, plain(message)), soft_wrap=True)


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[int, int], None]]:
    """A function to call with the work done and the total."""
    bar = Progress(
        title,
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(elapsed_when_finished=True),
        console=_console,
        redirect_stdout=False,
    )
    task = bar.add_task(title)

    def advance(done: int, total: int) -> None:
        bar.update(task, completed=done, total=total)
        # Not before the first call, since a model download draws its own bar until then.
        bar.start()

    try:
        yield advance
    finally:
        if bar.live.is_started:
            bar.stop()
