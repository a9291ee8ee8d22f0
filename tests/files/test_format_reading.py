import gzip
import json

import pytest

from htr_core.errors import InputError
from htr_core.formats import Notice, read_bytes, read_paths, read_sentences
from htr_core.formats.sources import admission, json_records, source

TEXT = "Café owners marched — it cost them £40 a day.\r\nPolice said “no”.\r\n"


def read(name, data, **options):
    errors = []
    data = data.encode() if isinstance(data, str) else data
    return list(read_bytes(name, data, on_error=errors.append, **options)), errors


def lines(*records):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("name", "content"), [("News.TXT", TEXT), ("a.jsonl", lines({"id": "News", "text": TEXT}))]
)
def test_text_is_kept_exactly_however_it_was_saved(name, content, encoding):
    [document], errors = read(name, content.encode(encoding))
    assert (document.id, document.text, errors) == ("News", TEXT, [])


@pytest.mark.parametrize("text", ["éPolice Police —a ", "\x85xPolice ", "£"])
def test_valid_utf_8_is_never_taken_for_another_encoding(text):
    assert read("a.txt", text)[0][0].text == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_long_file_may_show_its_encoding_late(encoding):
    plain = [{"id": str(number), "text": "Troops left. " * 20} for number in range(600)]
    documents, errors = read("a.jsonl", lines(*plain, {"text": TEXT * 3000}).encode(encoding))
    assert (len(documents), documents[-1].text, errors) == (601, TEXT * 3000, [])


RECORDS = [{"id": f"d{number}", "text": f'Troops "left" [{number}]}}.'} for number in range(40)]


@pytest.mark.parametrize(
    "content",
    [
        json.dumps(RECORDS),
        json.dumps(RECORDS, indent=2).replace("\n", "\r\n"),
        "\n".join(json.dumps(record, indent=1) for record in RECORDS),
        ",\n".join(map(json.dumps, RECORDS)),
        json.dumps({"total": 40, "articles": RECORDS}),
        f"```json\n{json.dumps(RECORDS, indent=1)}\n```",
        "// exported today\n" + lines(*RECORDS),
    ],
    ids=["array", "indented array", "indented objects", "commas", "wrapped", "fence", "comment"],
)
def test_json_is_read_in_any_shape_and_across_blocks(content, monkeypatch):
    monkeypatch.setattr(json_records, "_BLOCK", 7)
    documents, errors = read("a.json", content)
    assert ([{"id": each.id, "text": each.text} for each in documents], errors) == (RECORDS, [])


def test_an_encoding_can_be_named():
    assert read("a.txt", "Łódź".encode("cp1250"), encoding="cp1250")[0][0].text == "Łódź"
    assert "a.txt is not ascii" in str(read("a.txt", "Łódź", encoding="ascii")[1][0])
    assert "no text encoding 'zip'" in str(read("a.txt", "Łódź", encoding="zip")[1][0])


@pytest.mark.parametrize(
    "text",
    [
        "Page one\fTroops raided\v the camp\0 beside\x1b the old river.",
        "<b>Notice</b>: Salt &amp; Co paid <EVENT>.",
        "{Updated} Troops left.",
        "[1] Troops left.",
    ],
)
def test_odd_text_is_still_text(text):
    assert read("APW19980213.1310", text)[0][0].text == text


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.txt", b"", "is empty"),
        ("a.txt", b"\xef\xbb\xbf \r\n", "is empty"),
        ("a.txt", bytes(range(256)), "is binary"),
        ("a.txt", bytes(500), "is binary"),
        ("a.txt", "Troops left.".encode("utf-16-le"), "name its encoding"),
        ("a.txt", "Полиция арестовала двоих.".encode("cp1251"), "name its encoding"),
        ("a.txt", b"%PDF-1.4\n1 0 obj", "not a whole PDF file"),
        ("a.docx", b"PK\x03\x04", "damaged or cut short"),
        ("a.doc", b"\xd0\xcf\x11\xe0\xa1\xb1", "an old Office file"),
        ("a.py", b"print(1)", "is a .py file"),
        ("a.xml", b'<?xml version="1.0"?><feed/>', "XML of an unknown kind"),
        ("a.html", b"<script>go()</script>", "holds no text"),
        ("a.json", '[\n{"text": oops}]', "line 2: not valid JSON"),
        ("a.json", "[" + '{"a":' * 5000, "line 1: not valid JSON"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_file_that_cannot_be_read_is_named_and_never_misread(name, data, cause):
    documents, [error] = read(name, data)
    assert documents == []
    assert str(error).startswith(name)
    assert cause in str(error)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"text": "cut', "not valid JSON"),
        ('{"text": "\\ud800"}', "not valid JSON"),
        ("[" * 5000, "not valid JSON"),
        ("7", "expected an object"),
        ('{"body": "x"}', "no 'text'.*'body'"),
        ('{"text": " "}', "text is empty"),
        ('{"text": 5}', "text: Input should be a valid string"),
        ('{"text": "x", "event_mentions": []}', "format. Put it in a file of its own"),
        ('{"text": "x", "sentences": ["x"]}', r"sentences\[0\] should be a pair"),
        ('{"text": "x", "events": [{"trigger": [0, 1]}]}', r"events\[0\].type is missing"),
        ('{"text": "x", "events": [{"type": "A", "trigger": [0, 9]}]}', "outside the text"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_line_is_reported_and_the_others_load(line, cause):
    documents, [error] = read("a.jsonl", f'{{"text": "One."}}\r\n\r\n{line}\n{{"text": "Two."}}')
    assert [document.text for document in documents] == ["One.", "Two."]
    with pytest.raises(InputError, match=f"^a.jsonl, line 3.*{cause}"):
        raise error


def test_jsonl_is_recognised_by_its_content_and_keeps_unknown_keys():
    argument = {"role": "Agent", "span": [0, 6], "checked": True}
    event = {"type": "Leave", "trigger": [7, 11], "arguments": [argument], "by": "ana"}
    record = {"ID": 0, "text": "Troops left\u2028.", "date": None, "url": "x", "events": [event]}
    [document], _ = read("export.txt", lines(record | {"meta": {"url": "y"}}))
    assert (document.id, document.meta) == ("0", {"url": "y", "url_": "x"})
    on_event, on_argument = document.preserved["jsonl"]
    assert (on_event["trigger"], on_event["keys"]) == ([7, 11], {"by": "ana"})
    assert (on_argument["span"], on_argument["keys"]) == ([0, 6], {"checked": True})


def test_repeated_ids_lose_no_document():
    given = [{"id": id, "text": text} for id, text in [("a", "1"), ("a~2", "2"), ("a", "3")]]
    documents, [error] = read("a.jsonl", lines(*given, {"text": "4"}, {"text": "4"}))
    assert [document.id for document in documents[:3]] == ["a", "a~2", "a~3"]
    assert documents[4].id == documents[3].id + "~2"
    assert isinstance(error, Notice)


def test_folders_are_read_in_order_without_system_files(tmp_path):
    for name in ["b.txt", "b.md", "a/b.txt", "a/c.png", ".git/config", ".DS_Store", "Thumbs.db"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("Troops left.")
    (tmp_path / "loop").symlink_to(tmp_path)
    (tmp_path / "void").mkdir()
    errors = []
    paths = [tmp_path, tmp_path / "gone.txt", tmp_path / "void"]
    documents = list(read_paths(paths, on_error=errors.append))
    assert [document.id for document in documents] == ["a/b", "b", "b~2"]
    for error, name in zip(errors, ["loop", "void", "c.png", "b~2", "gone.txt"], strict=True):
        assert name in str(error)


def test_input_past_the_limits_is_refused(tmp_path):
    with (tmp_path / "huge.txt").open("wb") as file:
        file.write(b"word " * 20_000)
        file.truncate(source.MAX_WHOLE_FILE_BYTES + 1)
    (tmp_path / "long.txt").write_text("word " * (admission.MAX_DOCUMENT_CHARACTERS // 5 + 1))
    errors = []
    assert list(read_paths([tmp_path], on_error=errors.append)) == []
    assert ["limit" in str(error) for error in errors] == [True, True]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("pool.txt", b"Troops left\r\n\r\nThey came back.\r\n"),
        ("pool.txt.gz", gzip.compress(b"Troops left\nThey came back.", mtime=0)),
        ("pool.jsonl", b'{"text": "Troops left They came back.", "sentences": [[0,11],[12,27]]}'),
    ],
)
def test_sentences_come_from_lines_or_documents(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    sentences = read_sentences(tmp_path / name, on_error=pytest.fail)
    assert sentences == ["Troops left", "They came back."]


def test_a_cut_gzip_file_is_refused(tmp_path):
    (tmp_path / "pool.gz").write_bytes(gzip.compress(b"Troops left.")[:-9])
    with pytest.raises(InputError, match="not a whole gzip file"):
        read_sentences(tmp_path / "pool.gz", on_error=pytest.fail)
