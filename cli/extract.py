"""`htr extract`: documents in, suggested events out."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal

import typer

import htr_core
from cli import inputs
from cli.options import Encoding, Output, OutputFormat, Scheduler
from cli.terminal import progress_bar, tell
from htr_core.documents import Document
from htr_core.errors import HtrError, InputError
from htr_core.formats import UNCHECKED_TYPES, Columns, check_output, write_path
from htr_core.formats.sources.spool import Spool
from htr_core.timeml import Architecture


def extract(
    paths: inputs.Paths,
    ontology_source: Annotated[
        str,
        typer.Option(
            "--ontology", metavar="FILE|ace|timeml", help="YAML, a spreadsheet or a built-in."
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
    detector: Annotated[
        Architecture, typer.Option(help="The tagger that --learn-from trains for an open type.")
    ] = "default",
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
    scheduler: Scheduler = None,
    source_format: inputs.InputFormat = None,
    spans: inputs.Spans = "extent",
    text_column: inputs.TextColumn = None,
    id_column: inputs.IdColumn = None,
    date_column: inputs.DateColumn = None,
    date_order: inputs.DateOrder = None,
    encoding: Encoding = None,
) -> None:
    """Suggest events for documents. Needs no workspace."""
    if given_triggers and given_spans:
        raise HtrError("Choose one of --given-triggers and --given-spans.")
    if learn_from and method == "paper":
        raise HtrError("--learn-from works with the default method only. Drop --method paper.")
    if detector != "default" and not learn_from:
        raise HtrError(f"--detector {detector} has to be trained. Add --learn-from.")
    ontology = htr_core.Ontology.load(ontology_source)
    if not ontology.event_types:
        raise HtrError(f"{ontology_source} has no event types. List some under 'event_types:'.")
    check_output(format, out)
    inputs.protect([*paths, Path(ontology_source), learn_from, contexts_file], out, format)

    columns = Columns(text_column, id_column, date_column, date_order)
    given, others = inputs.Inputs(encoding, source_format, columns), inputs.Inputs(encoding)
    documents = Spool(given.stream(paths))
    check_output(format, out, len(documents))
    if given_triggers or given_spans:
        _need_events(documents, "--given-triggers" if given_triggers else "--given-spans")
    annotated = _annotated(others, learn_from) if learn_from else []
    contexts = others.sentences(contexts_file) if contexts_file else None
    given.skipped += others.skipped

    learner = None
    if annotated:
        with progress_bar("Encoding examples") as progress:
            examples = htr_core.analyze(
                annotated, device=device, cache=not no_cache, progress=progress
            )
        with progress_bar("Training") as progress:
            learner = examples.learn(
                ontology,
                contexts=contexts,
                finished_for=[_checked_types(each, ontology) for each in annotated],
                detector=detector,
                progress=progress,
            )
    with progress_bar("Encoding sentences") as progress:
        results = htr_core.extract_stream(
            documents,
            ontology,
            method=method,
            device=device,
            cache=not no_cache,
            progress=progress,
            contexts=contexts,
            threshold=threshold,
            given_triggers=given_triggers,
            given_spans=given_spans,
            learner=learner,
        )
        # Standard output cannot be taken back, so it gets all of the results or none.
        report = write_path(results if out else Spool(results), format, out, spans=spans)
    inputs.tell_written(report, out)
    given.exit_if_skipped()


def _need_events(documents: Iterable[Document], option: str) -> None:
    if not any(document.events for document in documents):
        raise InputError(f"{option} needs documents with events, and these have none.")


def _annotated(source: inputs.Inputs, path: Path) -> list[Document]:
    documents = source.documents([path])
    _need_events(documents, "--learn-from")
    if any(event.score is not None for document in documents for event in document.events):
        tell(f"{path} holds model output (events with a score), learnt as if right.", "Warning")
    return documents


def _checked_types(document: Document, ontology: htr_core.Ontology) -> set[str]:
    unchecked = document.meta.get(UNCHECKED_TYPES)
    names = {each.name for each in ontology.event_types}
    return names - set(map(str, unchecked)) if isinstance(unchecked, list) else names
