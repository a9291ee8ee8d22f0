"""One very long document, from its import to Review."""

import re
import tempfile
import time
from contextlib import closing
from pathlib import Path

from benchmarks.scale import text
from benchmarks.scale.projects import open_folder
from benchmarks.serving import served_page
from benchmarks.tables import print_rows
from db import importing, jobs, people, projects, review
from htr_core import Document, Ontology
from server.jobs import run_next
from server.pre_annotation import pre_annotate
from server.workspace import open_workspace

_CHARACTERS = 1_000_000
_PATIENCE_MS = 120_000
_UNBROKEN_WORDS = 1200
"""They are repeated. Their number is a multiple of the longest passage, so few are encoded."""


def measure(folder: Path) -> None:
    pool = open_folder(folder)
    words = re.findall("[a-z]+", " ".join(pool).lower())[:_UNBROKEN_WORDS]
    unbroken = " ".join(words) + " "
    texts = {
        "Sentences": "\n\n".join(text.copies(pool, 0, _CHARACTERS // 50)),
        "No breaks": unbroken * (_CHARACTERS // len(unbroken) + 1),
    }
    rows = [[name, *_follow(folder, each[:_CHARACTERS])] for name, each in texts.items()]
    headings = ["Suggestions", "The last one at", "Import, s", "Pre-annotation, s", "Review, s"]
    print_rows([f"{_CHARACTERS:,} characters", *headings, "Events page, s"], rows)


def _follow(folder: Path, content: str) -> list[str]:
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        workspace = open_workspace(Path(scratch))
        with closing(database := workspace.database):
            user_id = people.first_user(database).id
            project = projects.create(database, "Long", Ontology.load("ace"), user_id)
            layer, marks = projects.layer_of(database, project.id, user_id), [time.perf_counter()]
            importing.add_documents(database, layer, [Document(text=content)])
            marks.append(time.perf_counter())
            run_next(workspace, jobs.PRE_ANNOTATION, pre_annotate)
            marks.append(time.perf_counter())
            found = review.view(database, layer, review.first_document(database, layer) or 0)
        seconds = [marks[1] - marks[0], marks[2] - marks[1]]
        with served_page(workspace.folder, "/") as page:
            for name, content in (("Review", ".review .piece"), ("Events", ".st-key-found mark")):
                link = page.get_by_test_id("stTopNavLink").filter(has_text=name).first
                link.wait_for()
                started = time.perf_counter()
                link.click()
                page.locator(content).first.wait_for(timeout=_PATIENCE_MS)
                seconds.append(time.perf_counter() - started)
    last = max(each.trigger[0] for each in found.suggestions.values())
    return [f"{len(found.suggestions):,}", f"{last:,}", *(f"{each:.1f}" for each in seconds)]
