"""`htr extract`: documents in, suggested events out."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal

import typer

import htr_core
from cli.inputs import Inputs
from cli.options import Encoding, Output, OutputFormat
from cli.terminal import progress_bar, tell
from htr_core.documents import Document
from htr_core.errors import HtrError, InputError
from htr_core.formats import UNCHECKED_TYPES, WriteReport, check_output, write_path
from server.wording import count

SOME_INPUT_SKIPPED = 3


def extract(
    paths: Annotated[
        list[Path],
        typer.Argument(
            metavar="INPUT", readable=False, help="Text, jsonl or ACE APF files, or folders."
        ),
    ],
    ontology_source: Annotated[
        str,
        typer.Option(
            "--ontology", metavar="FILE|ace", help="A YAML file, a spreadsheet or a built-in."
        ),
    ],
    out: Output = None,
    format: OutputFormat = "jsonl",
    threshold: Annotated[
        float | None,
        typer.Option(min=0, max=1, help="Keep events with at least this probability."),
    ] = None,
    method: Annotated[
        Literal["default", "paper"], typer.Option(help="How types and roles are scored.")
    ] = "default",
    given_triggers: Annotated[
        bool,
        typer.Option(
            "--given-triggers", help="Keep the input's triggers and types; find arguments."
        ),
    ] = False,
    given_spans: Annotated[
        bool, typer.Option("--given-spans", help="Keep the input's spans; rank types and roles.")
    ] = False,
    learn_from: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Fully annotated documents to learn from.")
    ] = None,
    contexts_file: Annotated[
        Path | None,
        typer.Option(
            "--contexts",
            metavar="FILE",
            help="Sentences or documents that give anchors their meaning. Default: the input.",
        ),
    ] = None,
    device: Annotated[
        Literal["auto", "cpu", "cuda", "mps"], typer.Option(help="Where the encoder runs.")
    ] = "auto",
    no_cache: Annotated[
        bool, typer.Option("--no-cache", help="Neither read nor write vectors on disk.")
    ] = False,
    encoding: Encoding = None,
) -> None:
    """Suggest events for documents. Needs no workspace."""
    if given_triggers and given_spans:
        raise HtrError("Choose one of --given-triggers and --given-spans.")
    if learn_from and method == "paper":
        raise HtrError("--learn-from works with the default method only. Drop --method paper.")
    ontology = htr_core.Ontology.load(ontology_source)
    if not ontology.event_types:
        raise HtrError(f"{ontology_source} has no event types. List some under 'event_types:'.")
    check_output(format, out)
    _protect([*paths, Path(ontology_source), learn_from, contexts_file], out)

    inputs = Inputs(encoding)
    documents = inputs.documents(paths)
    check_output(format, out, len(documents))
    if given_triggers or given_spans:
        _need_events(documents, "--given-triggers" if given_triggers else "--given-spans")
    annotated = _annotated(inputs, learn_from) if learn_from else []
    contexts = inputs.sentences(contexts_file) if contexts_file else None

    def analyze(some: list[Document], title: str) -> "htr_core.Analysis":
        with progress_bar(title) as progress:
            return htr_core.analyze(
                some, method=method, device=device, cache=not no_cache, progress=progress
            )

    analysis = analyze(documents, "Encoding sentences")
    learner = None
    if annotated:
        finished_for = [_checked_types(each, ontology) for each in annotated]
        examples = analyze(annotated, "Encoding examples")
        learner = examples.learn(ontology, contexts=contexts, finished_for=finished_for)
    results = analysis.extract(
        ontology,
        contexts=contexts,
        threshold=threshold,
        given_triggers=given_triggers,
        given_spans=given_spans,
        learner=learner,
    )
    _summarise(write_path(results, format, out), out, inputs.skipped)


def _protect(sources: Iterable[Path | None], out: Path | None) -> None:
    if out and out.is_file():
        places = [out, *out.resolve().parents]
        for source in sources:
            if source and source.exists() and any(map(source.samefile, places)):
                raise HtrError(f"{out} is among the inputs, and would be lost. Write elsewhere.")


def _need_events(documents: list[Document], option: str) -> None:
    if not any(document.events for document in documents):
        raise InputError(f"{option} needs jsonl documents with 'events', and these have none.")


def _annotated(inputs: Inputs, path: Path) -> list[Document]:
    documents = inputs.documents([path])
    _need_events(documents, "--learn-from")
    if any(event.score is not None for document in documents for event in document.events):
        tell(f"{path} holds model output (events with a score), learnt as if right.", "Warning")
    return documents


def _checked_types(document: Document, ontology: htr_core.Ontology) -> set[str]:
    unchecked = document.meta.get(UNCHECKED_TYPES)
    names = {each.name for each in ontology.event_types}
    return names - set(map(str, unchecked)) if isinstance(unchecked, list) else names


def _summarise(report: WriteReport, out: Path | None, skipped: int) -> None:
    for note in report.notes:
        tell(note, "Note")
    counts = f"{count(report.events, 'event')} in {count(report.documents, 'document')}"
    tell(f"Wrote {counts} to {out or 'standard output'}.")
    if skipped:
        tell(f"{count(skipped, 'input')} could not be read; see above.", "Warning")
        raise typer.Exit(SOME_INPUT_SKIPPED)
