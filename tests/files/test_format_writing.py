import os
import tracemalloc
from pathlib import Path

import pytest

from htr_core.documents import Document, Event
from htr_core.errors import HtrError
from htr_core.formats import read_paths, write_path
from htr_core.formats.registry import READABLE, WRITABLE

IDS = ["../../up", "/abs", "a/b", "a_b", "A_B", "CON", "..", "é" * 300, "é" * 301, "a\0\n"]


def documents(*ids):
    return [Document(id=id, text="War.", events=[Event(type="A", trigger=(0, 3))]) for id in ids]


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize(
    ("format", "suffix"), [("timeml", ".tml"), ("brat", ".ann"), ("apf", ".sgm")]
)
def test_any_id_gets_its_own_file_inside_the_folder(tmp_path, format, suffix):
    report = write_path(documents(*IDS), format, tmp_path / "out")
    assert {path.parent for path in tmp_path.rglob("*") if path.is_file()} == {tmp_path / "out"}
    files = list(tmp_path.rglob(f"*{suffix}"))
    assert len({path.name.lower() for path in files}) == report.documents == len(IDS)
    assert tmp_path / f"out/_CON{suffix}" in files


@pytest.mark.parametrize("format", ["ace", "dygie", "conll", "csv", "timeml", "brat", "apf"])
def test_no_document_is_held_after_it_is_written_or_read(tmp_path, format):
    def peak(count):
        text = "x" * 20_000 + " War."
        event = Event(type="A", trigger=(20_001, 20_004))
        many = (
            Document(id=f"d{at}", text=f"{text}{at}", sentences=[(0, len(text))], events=[event])
            for at in range(count)
        )
        tracemalloc.start()
        write_path(many, format, out := tmp_path / str(count))
        if format in READABLE:
            assert sum(1 for _ in read_paths([out], on_error=pytest.fail)) == count
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    peak(1)
    assert peak(45) - peak(15) < 30 * 20_000 / 3


def test_other_files_in_the_folder_are_kept_and_older_ones_reported(tmp_path):
    for name in ("notes.txt", "old.tml", "a.tml"):
        (tmp_path / name).write_text("before")
    notes = write_path(documents("a", "b"), "timeml", tmp_path).notes
    kept = {path.name: path.read_text() == "before" for path in tmp_path.iterdir()}
    assert kept == {"notes.txt": True, "old.tml": True, "a.tml": False, "b.tml": False}
    assert "Files replaced: 1 (a.tml)." in notes
    assert "Older .tml files that are still in the folder: 1 (old.tml)." in notes


@pytest.mark.parametrize("format", WRITABLE)
@pytest.mark.parametrize("exists", [False, True])
def test_an_interrupted_write_changes_nothing(tmp_path, format, exists):
    def interrupted():
        yield Document(id="a", text="Changed.")
        raise KeyboardInterrupt

    if exists:
        write_path(documents("a"), format, tmp_path / "out")
    before = contents(tmp_path)
    with pytest.raises(KeyboardInterrupt):
        write_path(interrupted(), format, tmp_path / "out")
    assert contents(tmp_path) == before


def test_a_replaced_file_keeps_its_permissions_and_links(tmp_path):
    (tmp_path / "real").touch(0o600)
    (tmp_path / "link").symlink_to("real")
    write_path(documents("a"), "ace", tmp_path / "link")
    assert (tmp_path / "real").read_bytes().startswith(b'{"doc_id":"a"')
    assert (tmp_path / "real").stat().st_mode & 0o777 == 0o600


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with os.fdopen(os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as pipe:
        write_path(documents("a"), "jsonl", tmp_path / "pipe")
        assert pipe.read().startswith(b'{"id":"a"')


@pytest.mark.parametrize(
    ("format", "out", "cause"),
    [
        ("jsonl", "gone/out", "Cannot write gone/out: No such file"),
        ("jsonl", ".", "is written to a file"),
        ("timeml", "file", "is written to a folder"),
        ("timeml", None, "Name a folder"),
        ("xml", "out", "It writes: jsonl, ace, oneie"),
    ],
)
def test_an_unusable_output_is_explained(tmp_path, monkeypatch, format, out, cause):
    monkeypatch.chdir(tmp_path)
    Path("file").touch()
    with pytest.raises(HtrError, match=cause):
        write_path(documents("a", "b"), format, out and Path(out))
