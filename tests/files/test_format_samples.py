"""The shared awkward inputs and real samples."""

import re

import pytest
from converting import events_of, quoted, read_one, records, round_trip, write, written
from lxml import etree

from htr_core.formats import Notice, read_paths
from htr_core.formats.registry import READABLE, WRITABLE

EVENTS = {"brat": 14, "conll": 4, "dygiepp": 4, "nlpcl": 1, "textee": 4, "timeml": 42}
EVENTS |= {"wikievents": 43, "label-studio/*.json": 0}


def load(*paths):
    faults = []
    found = list(read_paths(paths, on_error=faults.append))
    assert all(isinstance(each, Notice) for each in faults), faults
    return found


@pytest.fixture(scope="module")
def hard(shared):
    return {each.id: each for each in load(shared / "formats/hard/annotated.jsonl")}


@pytest.mark.parametrize("format", [name for name in WRITABLE if name in READABLE])
def test_each_awkward_document_comes_back_or_the_export_says_why_not(hard, format):
    changed = set()
    for name, document in hard.items():
        files, notes = write(format, document)
        back = read_one(files)
        if (back.text, events_of(back)) != (document.text, events_of(document)):
            assert re.search("replaced by a space|shortened to one token|Arguments left out", notes)
            changed.add(name)
        assert format == "conll" or len(back.events) == len(document.events)
    expected = {"timeml": {"control"}, "iso-timeml": {"control"}, "conll": set(hard)}
    expected["dygie"] = {"multi-token", "shared-trigger"}
    assert changed == expected.get(format, set())


def test_the_awkward_documents_have_their_stated_results(hard):
    schema_counts = {
        name: [
            len(etree.fromstring(written("timeml", hard[name]).encode()).findall(f".//{tag}"))
            for tag in ("EVENT", "MAKEINSTANCE")
        ]
        for name in ("markup", "shared-trigger", "many-spans")
    }
    assert schema_counts == {"markup": [1, 1], "shared-trigger": [1, 2], "many-spans": [1000, 1000]}
    control = round_trip("timeml", hard["control"])
    assert (len(control.text), control.events[0].trigger) == (50, (16, 23))
    assert re.search(r"\d+ \d+;\d+ \d+", written("brat", hard["crlf"]))
    assert "overlaps another: 1" in write("conll", hard["shared-trigger"])[1]
    tokens = [token for line in records(written("ace", hard["zwj"])) for token in line["tokens"]]
    assert not any(token.startswith("\u200d") or token.endswith("\u200d") for token in tokens)


def test_the_awkward_brat_pairs(shared):
    bom, gapped = load(*(shared / f"formats/hard/{name}.ann" for name in ("bom", "discontinuous")))
    assert (bom.events[0].trigger, bom.events[0].arguments[0].span) == ((7, 15), (0, 6))
    assert quoted(gapped)[0][1] == "locked"
    assert "7 13;26 28\tlocked up" in written("brat", gapped)


@pytest.mark.parametrize("folder", EVENTS)
def test_every_real_sample_imports_and_exports(shared, folder):
    found = load(*(shared / "formats/samples").glob(folder))
    assert found
    assert sum(len(each.events) for each in found) == EVENTS[folder]
    for document in found:
        for format in ("ace", "timeml", "iso-timeml", "brat"):
            assert events_of(round_trip(format, document)) == events_of(document)


def test_real_timeml_stays_valid_and_whole(shared):
    def elements(root):
        return sorted(
            (e.tag, "".join(e.itertext()), sorted(e.items())) for e in root.iterdescendants()
        )

    schema = etree.XMLSchema(file=str(shared / "formats/schemas/tml.xsd"))
    for path in (shared / "formats/samples/timeml").iterdir():
        root = etree.fromstring(written("timeml", *load(path)).encode())
        schema.assertValid(root)
        assert elements(root) == elements(etree.parse(path).getroot())


def test_real_brat_and_dygie_stay_whole(shared):
    def content(ann):
        return sorted(re.sub(r"^A\d+", "A", line) for line in ann.splitlines())

    for path in (shared / "formats/samples/brat").glob("*.ann"):
        assert content(written("brat", *load(path))) == content(path.read_text(encoding="utf-8"))
    for path in (shared / "formats/samples/dygiepp").iterdir():
        [before], [after] = records(path.read_text("utf-8")), records(written("dygie", *load(path)))
        for each in (before, after):
            each.update(doc_key=str(each["doc_key"]), clusters=sorted(each.get("clusters", [])))
        assert before == {key: after[key] for key in before}
