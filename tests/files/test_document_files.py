"""Tables, pages, Word and PDF files and archives, whole and broken."""

import datetime
import io
import os
import random
import zipfile

import office
import pytest

from htr_core import archives
from htr_core.formats import Columns, Notice, Reading

FIRST, SECOND = "Café owners marched, for £40.", 'Police said "no";\r\nthey left.'
ROWS = [("a", FIRST, "2024-02-13", {"Source": "wire"}), ("7", SECOND, "2024-02-01", {})]
CSV = (
    'id,text,date,Source\na,"Café owners marched, for £40.",2024-02-13,wire\n'
    '7,"Police said ""no"";\r\nthey left.",2024-02-01,\n'
)
PAGE = """<!DOCTYPE html><html><head><title>Strike</title><style>p {}</style>
<meta property="article:published_time" content="2 May 2024"></head><body><nav>Home</nav>
<h1>Café strike</h1><p><a href="x">Li</a>'s crew <b>w</b>alked
 out &amp; <!-- note -->left.<script>go()</script></p><p hidden>No.</p></body></html>"""


def read(name, data, **columns):
    errors = []
    data = data.encode() if isinstance(data, str) else data
    reading = Reading(errors.append, columns=Columns(**columns))
    return list(reading.of_files({name: data})), errors


def rows(documents):
    return [(each.id, each.text, each.date, each.meta) for each in documents]


@pytest.mark.parametrize(
    "data",
    [
        CSV,
        CSV.encode("utf-16"),
        CSV.encode("cp1252"),
        "News, week 7\n\n" + CSV + ",,,\n\n",
        CSV + "id,text,date,Source\n",
        f"sep=;\nText;\n\n Doc ID ;TEXT;Published;Source;\na;{FIRST};13/02/2024;wire;\n;;;;\n"
        '7;"Police said ""no"";\r\nthey left." ;01/02/2024\n',
        f"Source\tbody\tid\tdate\nwire\t{FIRST}\ta\t45335\n"
        '\t"Police said ""no"";\r\nthey left."\t7\t1.2.2024',
    ],
    ids=["clean", "utf-16", "cp1252", "title", "joined", "semicolons", "tabs"],
)
def test_a_table_as_people_save_it(data):
    documents, errors = read("a.CSV", data)
    assert (rows(documents), errors) == (ROWS, [])


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("May 2, 2024", "2024-05-02"),
        ("20240502", "2024-05-02"),
        ("2024/05/02 9:30", "2024-05-02T09:30:00"),
    ]
    + [(vague, vague) for vague in ["May 2024", "2024", "Monday", "2 May", "soon", "31/31/2024"]],
)
def test_a_date_is_completed_by_no_guess(typed, stored):
    assert read("a.tsv", f"text\tdate\nTroops left.\t{typed}")[0][0].date == stored


def test_a_workbook_gives_the_same_as_its_csv():
    table = [["News"], [], ["ID", "Text", "Date", "Source"]]
    table += [["a", FIRST, datetime.date(2024, 2, 13), "wire"], [None]]
    table += [[7.0, SECOND.replace("\r", "_x000D_"), datetime.datetime(2024, 2, 1)]]
    documents, [notice] = read("a.xlsx", office.workbook(About=[["By"], ["us"]], News=table))
    assert rows(documents) == ROWS
    assert isinstance(notice, Notice)
    assert "'About'" in str(notice)


def test_quotes_in_tsv_and_commas_in_a_single_column_are_text():
    texts = ['"Stop," he said.', '"Go on', "One, two."]
    assert [each.text for each in read("a.tsv", "\n".join(["text", *texts]))[0]] == texts
    assert [each.text for each in read("a.csv", "text\nOne, two.\n")[0]] == ["One, two."]


def test_a_bad_row_is_reported_by_line_and_swallows_no_other():
    documents, errors = read("a.csv", 'id,text\na,"Two\nlines."\nb,"Open\nc,One, two\nd,\ne,Last.')
    assert [each.id for each in documents] == ["a", "e"]
    expected = ["line 4: a quote is never closed", "line 5: more cells", "line 6 has nothing"]
    assert all(f"a.csv, {part}" in str(e) for part, e in zip(expected, errors, strict=True))


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.csv", "ref,lead,rest,day\nr1,Troops left the town.,They came back later.,01/02/2024"),
        (
            "a.json",
            '[{"ref": "r1", "lead": "Troops left the town.", "rest": "They came back later.", '
            '"day": "01/02/2024"}]',
        ),
    ],
)
def test_what_is_ambiguous_is_asked_for(name, data):
    assert "Its columns are: 'ref', 'lead', 'rest', 'day'" in str(read(name, data)[1][0])
    assert "no column 'body'" in str(read(name, data, text="body")[1][0])
    chosen = {"text": "Lead", "id": "ref", "date": "day"}
    [document], [notice] = read(name, data, **chosen)
    assert (document.date, "day or the month first" in str(notice)) == ("01/02/2024", True)
    documents, errors = read(name, data, **chosen, date_order="dmy")
    expected = ("r1", "Troops left the town.", "2024-02-01", {"rest": "They came back later."})
    assert (rows(documents), errors) == ([expected], [])


def test_a_table_without_headings_loses_no_row():
    documents, [notice] = read("a.csv", "1,Troops left the town.\n2,They came back later.")
    assert [each.meta for each in documents] == [{"column 1": "1"}, {"column 1": "2"}]
    assert "taken from 'column 2'" in str(notice)


def test_html_and_markdown_give_their_visible_text():
    expected = (
        "a",
        "Café strike\n\nLi's crew walked out & left.",
        "2024-05-02",
        {"title": "Strike"},
    )
    markdown = (
        "---\r\ntitle: 'Strike'\r\ndate: 2024-05-02\r\n---\r\n# Café strike\r\n\r\n"
        "[Li](x)'s crew **w**alked\r\nout & left."
    )
    assert rows(read("a.html", PAGE.encode("cp1252"))[0]) == [expected]
    assert rows(read("a.md", markdown)[0]) == [expected]
    assert read("a.txt", PAGE)[0][0].text == PAGE


def test_a_page_that_is_too_deep_is_refused_and_not_cut():
    assert read("a.html", "<div>" * 500 + "Deep.")[0][0].text == "Deep."
    documents, [error] = read("a.html", "<p>Start.</p>" + "<div>" * 5000 + "Deep.")
    assert (documents, "too deeply" in str(error)) == ([], True)


@pytest.mark.parametrize("name", ["a.docx", "a"])
def test_word_gives_tables_and_accepted_changes(name):
    assert read(name, office.word())[0][0].text == "Café strike\n\nWorkers left.\n\nPolice came."


def test_pdf_gives_its_text_layer_or_says_that_it_has_none():
    [document], [notice] = read("a.pdf", office.pdf(["Café own-", "ers marched"], [], ["home."]))
    assert document.text == "Café owners marched\nhome."
    assert "no text on 1 of its 3 pages, from page 2" in str(notice)
    assert "OCR" in str(read("a.pdf", office.pdf([]))[1][0])


def test_a_zip_reads_like_its_folder_and_no_member_leaves_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    members = {
        "news/b.TXT": "Crews met",
        "news/b.ann": "T1\tMeet 6 9\tmet\nE1\tMeet:T1\n",
        "news/more/in.zip": office.archive({"c.txt": "Inside."}),
        "../../news/up.txt": "Up.",
        "/news\\root.txt": "Root.",
        "__MACOSX/news/._b.txt": "\0",
        "news/bad.jsonl": "{",
    }
    documents, [error] = read("a.zip", office.archive(members))
    found = [(each.id, len(each.events)) for each in documents]
    assert found == [("b", 1), ("more/c", 0), ("root", 0), ("up", 0)]
    assert str(error).startswith("a.zip/news/bad.jsonl, line 1")
    assert list(tmp_path.iterdir()) == []


def test_bombs_are_refused():
    part = office.archive({"a.txt": b" " * (archives.ALWAYS_ALLOWED_BYTES * 2 // 3)})
    bomb = office.archive({"a.txt": b"a" * (archives.ALWAYS_ALLOWED_BYTES + 1)})
    nest = office.archive({"a.txt": "Deep."})
    for _ in range(3):
        nest = office.archive({"a.zip": nest})
    for name, data, cause in [
        ("a.zip", bomb, "times its size"),
        ("a.docx", bomb, "times its size"),
        ("a.xlsx", bomb, "times its size"),
        ("a.zip", office.archive({"a.zip": part, "b.zip": part}), "times its size"),
        ("a.zip", nest, "within 3 archives"),
        ("a.zip", office.archive({"a.txt": "Odd."}, zipfile.ZIP_BZIP2), "unusual way"),
    ]:
        documents, errors = read(name, data)
        assert (documents, cause in str(errors[-1])) == ([], True)


def mutated(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(data) + 1)
        noise = chance.choice([b"", b'"', b"\0", b"\r", b"<", b"[", b"9" * 30, chance.randbytes(2)])
        data[at : at + chance.choice([0, 1, len(noise), len(noise), 40])] = noise
    return bytes(data)


def mutated_inside(data, chance):
    """A whole archive, with one broken member."""
    with zipfile.ZipFile(io.BytesIO(data)) as file:
        members = {name: file.read(name) for name in file.namelist()}
    name = chance.choice([each for each in members if "theme" not in each and "style" not in each])
    return office.archive(members | {name: mutated(members[name], chance)}, zipfile.ZIP_STORED)


SAMPLES = {
    "a.csv": lambda: CSV.encode(),
    "a.tsv": lambda: CSV.replace(",", "\t").encode("utf-16"),
    "a.json": lambda: b'[{"id": 1, "body": "Troops left.",\n "date": "1/2/24"}, {"body": "A."}]',
    "a.jsonl": lambda: b'{"text": "Met.", "events": [{"type": "A", "trigger": [0, 3]}]}\n' * 2,
    "a.html": PAGE.encode,
    "a.md": lambda: b"---\ndate: 1 May 2024\n---\n# A\n\n- *b* <i>c</i>\n\n|d|\n|-|\n|e|",
    "a.pdf": lambda: office.pdf(["Troops left."]),
    "a.docx": office.word,
    "a.xlsx": lambda: office.workbook(A=[["text", "date"], ["Met.", datetime.date(2024, 1, 2)]]),
    "a.zip": lambda: office.archive({"a.txt": "Troops left. " * 9, "b/c.csv": CSV}),
}


@pytest.mark.parametrize("name", SAMPLES)
def test_a_damaged_file_gives_storable_documents_or_a_message_with_its_name(name):
    sample, chance = SAMPLES[name](), random.Random(name)
    is_archive = sample.startswith(b"PK")
    rounds = (20 if name.endswith("x") else 100) * (15 if os.environ.get("HTR_FULL_TESTS") else 1)
    for number in range(rounds):
        damage = mutated_inside if is_archive and number % 2 else mutated
        documents, errors = read(name, damage(sample, chance))
        assert documents or errors
        assert all(name in str(error) for error in errors)
        assert all(each.text.strip() and each.model_dump_json() for each in documents)
