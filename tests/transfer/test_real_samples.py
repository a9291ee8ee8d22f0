"""The shared samples and awkward inputs, through the commands and the database."""

import json

import pytest
from transferring import records, run

from htr_core.formats import WRITABLE

EXACT = ["jsonl", "ace", "timeml", "iso-timeml", "brat"]
SAMPLES = {
    "samples/brat": "brat",
    "samples/conll": "conll",
    "samples/dygiepp": "dygie",
    "samples/label-studio/named_entity-annotation.json": "jsonl",
    "samples/label-studio/named_entity-tasks.json": "jsonl",
    "samples/nlpcl": "ace",
    "samples/textee": "ace",
    "samples/timeml": "timeml",
    "samples/wikievents": "ace",
    "hard/accent.sgm": "apf",
    "hard/bom.ann": "brat",
    "hard/discontinuous.ann": "brat",
    "hard/control.txt": "jsonl",
    "hard/crlf.txt": "jsonl",
    "hard/markup.txt": "jsonl",
}


def converted(path):
    """All but what the database adds or orders."""
    result = run("convert", path)
    assert result.code == 0, result.said
    documents = records(result.out)
    for document in documents:
        document.pop("sentences", None)
        for event in document["events"]:
            for item in (event, *event["arguments"]):
                item.pop("origin", None)
                item.pop("score", None)
        document["events"].sort(key=lambda event: json.dumps(event, sort_keys=True))
    return {document["id"]: document for document in documents}


def spans(documents):
    return {
        name: sorted(
            (e["type"], e["trigger"], sorted((a["role"], a["span"]) for a in e["arguments"]))
            for e in document["events"]
        )
        for name, document in documents.items()
    }


@pytest.mark.parametrize(("sample", "own_format"), SAMPLES.items())
def test_a_project_gives_back_what_it_was_given(shared, tmp_path, sample, own_format):
    source, workspace = shared / "formats" / sample, ("--workspace", tmp_path / "workspace")
    assert run("import", source, *workspace, "--as", "finished").code == 0
    assert "Skipped" in run("import", source, *workspace, "--as", "finished").said.splitlines()[-1]
    assert run("export", *workspace, "-o", tmp_path / "all.jsonl").code == 0
    assert converted(tmp_path / "all.jsonl") == converted(source)

    assert run("export", *workspace, "--to", own_format, "-o", tmp_path / "stored").code == 0
    assert run("convert", source, "--to", own_format, "-o", tmp_path / "direct").code == 0
    stored, direct = converted(tmp_path / "stored"), converted(tmp_path / "direct")
    assert list(spans(stored).values()) == list(spans(direct).values())
    assert [each.get("preserved", {}).keys() for each in stored.values()] == [
        each.get("preserved", {}).keys() for each in direct.values()
    ]


@pytest.fixture(scope="module")
def awkward(shared, tmp_path_factory):
    folder, source = tmp_path_factory.mktemp("awkward"), shared / "formats/hard/annotated.jsonl"
    assert run("import", source, "--workspace", folder).code == 0
    return folder, converted(source)


@pytest.mark.parametrize("format", WRITABLE)
def test_awkward_documents_come_back_exactly_or_the_export_names_the_change(
    awkward, tmp_path, format
):
    folder, given = awkward
    result = run("export", "--workspace", folder, "--to", format, "-o", tmp_path / "out")
    assert "with 1,016 events" in result.said
    if format not in EXACT:
        assert "Note:" in result.said
        return
    back = converted(tmp_path / "out")
    assert spans(back) == spans(given)
    changed = [name for name in given if back[name]["text"] != given[name]["text"]]
    assert changed == (["control"] if "timeml" in format else [])
    assert all(f"({name})" in result.said for name in changed)
