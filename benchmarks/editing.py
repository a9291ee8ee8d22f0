"""How long one edit of the ACE ontology takes, beside encoding the corpus.

python -m benchmarks.editing SENTENCES_FILE [SIZE ...] [--distinct N]
"""

import argparse
import os
import statistics
import sys
import tempfile
from collections.abc import Callable, Iterable
from functools import partial
from itertools import cycle, islice
from pathlib import Path

import htr_core
from benchmarks.editing_browser import time_keystrokes
from benchmarks.timing import seconds
from db import importing, jobs, people, projects
from htr_core import DEFAULT_THRESHOLD, Analysis, Document, HtrError, Ontology, formats
from ontology_editor import drafts
from ontology_editor.preview import Preview, Setting
from server.analyses import project_analysis
from server.jobs import run_next
from server.page import Current
from server.pre_annotation import pre_annotate
from server.workspace import open_workspace

TYPE = "Conflict:Attack"
SENTENCES_PER_DOCUMENT = 20
# Each way of editing has words of its own, since the engine remembers what it has scored.
ANCHORS = {
    "extract": ["raid", "clash", "stab", "besiege", "fire"],
    "types": ["ambush", "battle", "punch", "bombard", "beat"],
    "app": ["storm", "combat", "torch", "gunfire", "hit"],
    "browser": ["strike", "blast", "destroy", "skirmish", "offensive"],
}
DESCRIPTIONS = [f"The {who} who attacks." for who in ("army", "gang", "rebel", "mob", "sniper")]


def make_documents(sentences: list[str], size: int) -> list[Document]:
    stream = islice(cycle(sentences), size)
    documents: list[Document] = []
    while lines := list(islice(stream, SENTENCES_PER_DOCUMENT)):
        # A project skips a text that it has already, so each ends in a pattern of blanks.
        text, spans = "", []
        for line in lines:
            spans.append((len(text), len(text) + len(line)))
            text += f"{line}\n"
        text += f"{len(documents):b}".translate(str.maketrans("01", " \n"))
        documents.append(Document(text=text, sentences=spans))
    return documents


def time_extraction(analysis: Analysis, words: list[str], types: list[str] | None) -> list[float]:
    ontology = Ontology.load("ace")
    analysis.extract(ontology)
    times = []
    for word in words:
        ontology.event_type(TYPE).anchors.append(word)
        times.append(seconds(partial(analysis.extract, ontology, types=types)))
    return times


def time_app(current: Current, documents: int) -> tuple[list[float], list[float]]:
    """Saving an edit, comparing it with the draft before it, and the first page of hits."""
    analysed = project_analysis(current.database, current.project.id)
    assert analysed and len(analysed.document_ids) == documents, "not all were pre-annotated"
    type_id = drafts.read(current).event_type(TYPE).id

    def edit(change: Callable[[Ontology], object]) -> None:
        before = Setting(drafts.read(current), DEFAULT_THRESHOLD)
        drafts.apply(current, change)
        after = before._replace(ontology=drafts.read(current))
        preview = Preview(analysed.analysis, type_id, before, after)
        preview.rows(preview.page("all", 0)[0])

    def add_anchor(word: str, draft: Ontology) -> None:
        draft.event_type(TYPE).anchors.append(word)

    def describe(text: str, draft: Ontology) -> None:
        draft.event_type(TYPE).roles[0].descriptions[0] = text

    edit(lambda draft: None)  # as opening the page does
    anchors = [seconds(partial(edit, partial(add_anchor, word))) for word in ANCHORS["app"]]
    return anchors, [seconds(partial(edit, partial(describe, text))) for text in DESCRIPTIONS]


def measure(sentences: list[str], size: int, folder: Path) -> None:
    os.environ["HTR_CACHE"] = str(folder / "cache")
    documents = make_documents(sentences, size)
    htr_core.analyze(["This loads the model."], cache=False)
    encoding = seconds(partial(htr_core.analyze, documents))
    print(f"\n{size:,} sentences in {len(documents):,} documents, encoded in {encoding:.1f} s")
    if len(sentences) < size:
        print(
            f"Only {len(sentences):,} are distinct; they are repeated across documents. Each is "
            "encoded once, so encoding is quicker, and the ratios are lower, than for real text."
        )
    print(f"{'One edit':<46}{'median':>10}{'slowest':>10}   encoding / median", flush=True)

    def report(title: str, times: Iterable[float]) -> None:
        ordered = sorted(times)
        median = statistics.median(ordered)
        columns = f"{1000 * median:7.0f} ms{1000 * ordered[-1]:7.0f} ms{encoding / median:12,.0f}"
        print(f"{title:<46}{columns}", flush=True)

    analysis = htr_core.analyze(documents)
    report("Anchor, analysis.extract", time_extraction(analysis, ANCHORS["extract"], None))
    report(
        "Anchor, analysis.extract(types=[name])",
        time_extraction(analysis, ANCHORS["types"], [TYPE]),
    )
    del analysis

    workspace = open_workspace(folder / "workspace")
    user = people.first_user(workspace.database)
    project = projects.create(workspace.database, "Benchmark", Ontology.load("ace"), user.id)
    layer = projects.layer_of(workspace.database, project.id, user.id)
    current = Current(workspace, project, layer, people.first_user(workspace.database))
    importing.add_documents(current.database, current.layer, documents)
    run_next(workspace, jobs.PRE_ANNOTATION, pre_annotate)
    anchors, descriptions = time_app(current, len(documents))
    report("Anchor, the app's save and preview", anchors)
    report("Role description, the app's save and preview", descriptions)
    report(
        "Anchor, last keystroke to repaint",
        time_keystrokes(workspace.folder, TYPE, ANCHORS["browser"]),
    )
    workspace.database.close()


def main() -> None:
    parser = argparse.ArgumentParser(description="Time one edit of the ACE ontology.")
    parser.add_argument("file", type=Path, help="sentences, as text or jsonl, perhaps gzipped")
    parser.add_argument("sizes", type=int, nargs="*", default=[1_000, 10_000, 100_000])
    parser.add_argument("--distinct", type=int, help="use only this many sentences of the file")
    options = parser.parse_args()
    found = formats.read_sentences(options.file, on_error=partial(print, file=sys.stderr))
    sentences = list(dict.fromkeys(found))[: options.distinct]
    if not sentences or min(options.sizes) < 1:
        parser.error("give a file that holds sentences, and sizes of 1 or more")
    print(f"Device: {htr_core.device_name()}. Five edits each, of {TYPE}.")
    for size in options.sizes:
        with tempfile.TemporaryDirectory() as folder:
            measure(sentences, size, Path(folder))


if __name__ == "__main__":
    try:
        main()
    except HtrError as error:
        sys.exit(str(error))
