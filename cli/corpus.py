"""`htr corpus`: whether corpora can be used together. SciPy loads only once a command runs."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Annotated

import typer

from cli.inputs import protect
from cli.options import DatabaseUrl, Encoding, Workspace
from cli.tables import AsJson, print_json
from cli.terminal import progress_bar, tell
from htr_core.corpora.corpus import Corpus, Progress
from htr_core.corpora.portability import MOST_SEEDS, SEEDS
from htr_core.formats import disk
from htr_core.timeml import Architecture

corpus = typer.Typer(
    no_args_is_help=True, help="Compare corpora, to see whether they can be used together."
)

Html = Annotated[
    Path | None,
    typer.Option(metavar="FILE", dir_okay=False, help="Also write the report as one HTML file."),
]


@corpus.command()
def report(
    corpora: Annotated[
        list[str],
        typer.Argument(
            metavar="CORPUS...",
            help="Each a file, a folder or project:NAME. Put NAME= before one to name it.",
        ),
    ],
    as_json: AsJson = False,
    html: Html = None,
    words: Annotated[
        int, typer.Option(metavar="N", min=0, help="The most inconsistent words in each list.")
    ] = 50,
    workspace: Workspace = None,
    database_url: DatabaseUrl = None,
    encoding: Encoding = None,
) -> None:
    """Measure size, events, similarity, shared sentences and consistency, with no training."""
    from cli.corpus_inputs import Corpora
    from cli.corpus_tables import print_findings, word_section
    from htr_core.corpora.display import measures
    from htr_core.corpora.display.html import report_file
    from htr_core.corpora.report import compare

    given = Corpora(workspace, encoding)
    whole = given.whole(corpora)
    _check(html, given.paths)
    with _progress() as progress:
        found = compare(whole, words=words, progress=progress)
    if as_json:
        print_json(found)
    else:
        print_findings([*measures.sections(found), word_section(found.inconsistent)], found.summary)
    if html:
        _write(html, report_file(found))
    given.inputs.exit_if_skipped()


@corpus.command()
def portability(
    corpora: Annotated[
        list[str],
        typer.Option(
            "--corpus",
            metavar="NAME=TRAIN,TEST",
            help="Once for each corpus. A third path is a development part. With one path, or "
            "project:NAME, the corpus is split for you.",
        ),
    ],
    as_json: AsJson = False,
    html: Html = None,
    seeds: Annotated[
        int, typer.Option(metavar="N", min=1, max=MOST_SEEDS, help="How often to train each.")
    ] = SEEDS,
    detector: Annotated[
        Architecture, typer.Option(help="bilstm-crf is the paper's tagger, and much slower.")
    ] = "default",
    workspace: Workspace = None,
    database_url: DatabaseUrl = None,
    encoding: Encoding = None,
) -> None:
    """Train a trigger detector on each corpus and on them joined, and test it on each."""
    from cli.corpus_inputs import Corpora
    from cli.corpus_tables import print_findings
    from htr_core.corpora.display.html import report_file
    from htr_core.corpora.display.portability import experiments
    from htr_core.corpora.portability.experiment import measure_portability
    from htr_core.corpora.report import compare

    given = Corpora(workspace, encoding)
    parts = [given.in_parts(argument) for argument in corpora]
    _check(html, given.paths)
    with _progress() as progress:
        found = measure_portability(parts, seeds=seeds, detector=detector, progress=progress)
    if as_json:
        print_json(found)
    else:
        print_findings([experiments(found)], found.summary)
    if html:
        with _progress() as progress:
            counted = compare([Corpus(p.name, p.documents) for p in parts], progress=progress)
        _write(html, report_file(counted, found))
    given.inputs.exit_if_skipped()


@contextmanager
def _progress() -> Iterator[Progress]:
    """A bar for each step that has a total."""
    with ExitStack() as bar:
        shown: dict[str, Callable[[int, int], None]] = {}

        def progress(step: str, done: int, total: int) -> None:
            if total and step not in shown:
                bar.close()
                shown.clear()
                shown[step] = bar.enter_context(progress_bar(step))
            if total:
                shown[step](done, total)

        yield progress


def _check(html: Path | None, inputs: list[Path]) -> None:
    """Before the work, which may be long."""
    if html:
        protect(inputs, html, "jsonl")
        with disk.explaining(html):
            disk.check_writable(html)


def _write(html: Path, page: bytes) -> None:
    write = disk.write_file if disk.is_device(html) else disk.replace_file
    with disk.explaining(html):
        write(iter([(html.name, page)]), html if disk.is_device(html) else html.resolve())
    tell(f"Wrote {html}.")
