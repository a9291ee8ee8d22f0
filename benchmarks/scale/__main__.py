"""python -m benchmarks.scale build FOLDER NEWS, and then any other command on that FOLDER."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.scale import growth, long_documents, pages, projects, team
from htr_core import HtrError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
_Sizes = Annotated[list[int] | None, typer.Option("--size", help="Sentences. Repeat it for more.")]


@app.callback()
def explain() -> None:
    """A project of 100,000 sentences and 50,000 decisions, beside one a tenth of that size."""
    print(
        f"Only {projects.REALLY_ENCODED:,} sentences were encoded. The rest are copies that differ "
        "in their blanks, each with rows of its own in the cache. All decisions are simulated.",
        flush=True,
    )


@app.command("build")
def build(folder: Path, news: Path) -> None:
    """Make both projects in FOLDER, from news text in any format."""
    projects.build(folder, news)


@app.command("pre-annotation")
def measure_pre_annotation(folder: Path) -> None:
    """The CPU time of import, and of pre-annotation after encoding."""
    growth.measure_pre_annotation(folder)


@app.command("work")
def measure_work(folder: Path) -> None:
    """The CPU time of review, learning and export, and the size of the cache."""
    growth.measure_work(folder)


@app.command("pages")
def measure_pages(folder: Path, rounds: int = 2) -> None:
    """Every page and tab, in a browser."""
    pages.measure(folder, rounds)


@app.command("team")
def measure_team(folder: Path, sizes: _Sizes = None, seconds: int = 20) -> None:
    """Twenty annotators' saves, for that many seconds under each kind of background work."""
    for size in sizes or [max(projects.SIZES)]:
        team.measure(folder, size, seconds)


@app.command("extract")
def measure_extraction(folder: Path, sizes: _Sizes = None) -> None:
    """The peak memory of `htr extract`."""
    growth.measure_extraction(folder, sizes or [5_000, 30_000])


@app.command("long")
def measure_long_documents(folder: Path) -> None:
    """A document of a million characters, with sentences and without."""
    long_documents.measure(folder)


if __name__ == "__main__":
    try:
        app()
    except HtrError as error:
        sys.exit(str(error))
