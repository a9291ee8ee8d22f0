"""`htr corpus`, in a process of its own."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from seeding import Seeded, story
from tagged import news

from htr_core.formats import write_path
from server.workspace import open_workspace


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))
    for name, seed, marks in (("a", 1, "verbs"), ("b", 2, "verbs and nouns")):
        Path(name).mkdir()
        documents = news(name, 12, seed, marks)
        write_path(documents, "conll", Path(name, "train.conll"))
        write_path(documents[:2], "conll", Path(name, "test.conll"))
    Path("empty.conll").touch()


def htr(command, status=0, **environment):
    done = subprocess.run(
        [sys.executable, "-m", "htr", "corpus", *command.split()],
        capture_output=True,
        encoding="utf-8",
        env=os.environ | environment,
    )
    assert done.returncode == status, done.stderr
    assert "Traceback" not in done.stderr
    return done


def test_a_report_on_files_with_tags_needs_no_model():
    command = "report a/train.conll b/train.conll a/test.conll empty.conll [red]=b --json"
    report = json.loads(htr(f"{command} --html out.html", HTR_ENCODER="/no/model").stdout)
    names = ["a/train", "b/train", "test", "empty", "[red]"]
    assert [each["name"] for each in report["corpora"]] == names
    assert [each["events"] for each in report["corpora"]] == [24, 48, 4, 0, 56]
    assert [each["aea_verbs"] for each in report["corpora"]] == [1, 1, 1, None, 1]
    assert len(report["pairs"]) == 20
    pair = report["pairs"][1]
    assert (pair["source"], pair["target"], pair["shared_sentences"]) == ("a/train", "test", 4)
    assert pair["oov_rate"] == 0 < pair["js_divergence"]
    assert "The test part of “[red]” shares 4 of its 4" in Path("out.html").read_text("utf-8")


@pytest.mark.full
def test_a_project_is_reported_without_parts_of_speech_when_the_model_is_missing():
    workspace = open_workspace(Path("workspace"))
    Seeded(workspace, story(), story("later", " More."), name="[b]Port").accept_all_and_finish()
    workspace.database.close()
    done = htr("report project:[b]Port a --workspace workspace", HTR_ENCODER="/no/model")
    printed = " ".join(done.stdout.split())
    assert "Events 2 28" in printed
    assert "[b]Port: Events are measured on the 1 finished document of its 2" in printed
    assert "[b]Port: Parts of speech are not measured: they need the model." in printed


def test_portability_prints_json_and_writes_the_whole_report():
    corpora = "--corpus a=a/train.conll,a/test.conll --corpus b=b"
    found = json.loads(htr(f"portability {corpora} --seeds 1 --json --html out.html").stdout)
    assert [(each["train"], each["test"]) for each in found["matrix"]] == [
        ([train], test) for train in "ab" for test in "ab"
    ]
    assert found["matrix"][0]["f1"]["mean"] > found["matrix"][1]["f1"]["mean"] > 0.5
    page = Path("out.html").read_text()
    assert all(title in page for title in ("Reusability", "Errors by part of speech", "ambiguity"))


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("report a --html a/test.conll", "would be lost"),
        ("portability --corpus a/train.conll,a/test.conll", "NAME=TRAIN,TEST"),
    ],
)
def test_a_mistake_is_explained(command, message):
    done = htr(command, status=1)
    assert message in done.stderr
    assert not done.stdout
