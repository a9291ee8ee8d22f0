"""Ontologies from spreadsheets and from annotated corpora."""

import csv
import io

import openpyxl
import pytest

from htr_core import Argument, Document, Event, Ontology
from htr_core.errors import OntologyError
from htr_core.ontology.from_corpus import ontology_of
from htr_core.ontology.spreadsheet import TEMPLATE

ROWS = list(csv.reader(io.StringIO(TEMPLATE)))


def read(text):
    return Ontology.from_file(text.encode(), "types.csv")


def saved(rows, delimiter):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows(rows)
    return out.getvalue()


def test_the_template_gives_types_with_their_roles():
    attack, marry = read(TEMPLATE).event_types
    assert (attack.anchors, attack.examples) == (
        ["attack", "shell"],
        ["Rebels *shelled* the port."],
    )
    assert [(each.name, len(each.descriptions), each.group) for each in attack.roles] == [
        ("Attacker", 1, None),
        ("Target", 2, None),
        ("Place", 1, "place"),
    ]
    assert (marry.name, marry.roles[0].entity_types) == ("Life:Marry", ["PER"])


@pytest.mark.parametrize(
    ("name", "delimiter", "encoding"),
    [("a.csv", ";", "cp1252"), ("a.CSV", ",", "utf-8-sig"), ("a.tsv", "\t", "utf-16")],
)
def test_text_files_as_spreadsheet_programs_save_them(tmp_path, name, delimiter, encoding):
    rows = [
        ["Our types, café edition"],
        [],
        [each.upper() for each in ROWS[0]],
        *ROWS[1:],
        [""] * 9,
    ]
    (tmp_path / name).write_bytes(saved(rows, delimiter).encode(encoding))
    assert Ontology.load(tmp_path / name) == read(TEMPLATE)


def test_a_workbook_with_a_cover_sheet_and_merged_cells(tmp_path):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Read me"])
    sheet = workbook.create_sheet()
    for row in ROWS:
        sheet.append([None, *row])
    sheet.merge_cells("B2:B5")
    workbook.save(tmp_path / "types.xlsx")
    assert Ontology.load(tmp_path / "types.xlsx") == read(TEMPLATE)


def test_other_layouts():
    listed = read('Type,Subtype,Roles,Owner\nLife,Die,"Victim, Place",Ana\n,Marry,Person,\n')
    assert [(each.name, [role.name for role in each.roles]) for each in listed.event_types] == [
        ("Life:Die", ["Victim", "Place"]),
        ("Life:Marry", ["Person"]),
    ]
    assert listed.event_types[0].notes == "Owner: Ana"
    [die] = read("Event,Description,Role,Description\nDie,Life ends.,Victim,Who dies.").event_types
    assert (die.description, die.roles[0].descriptions) == ("Life ends.", ["Who dies."])
    assert read('Type,Anchors\nDie,"die; kill; "').event_types[0].anchors == ["die", "kill"]
    [wide] = read("Type,Role 1,Description,Role 2,Description\nDie,A,First.,B,Second.").event_types
    assert [each.descriptions for each in wide.roles] == [["First."], ["Second."]]
    [die] = read('Type,Roles,Description\nDie,"A, B",Life ends.\nDIE,a,').event_types
    assert (die.description, len(die.roles)) == ("Life ends.", 2)
    assert len(read("Type,Role\nLife:Die,Victim\nLife,Person").event_types) == 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Attack,attack", "no row of headings"),
        ("Type,Role", "no types"),
        ("Type,Role\n,Victim", "row 2: there is no type"),
        ("Type,Anchors\nDie,die,kill", "row 2: more cells than headings"),
        ("Type,Description\nDie,One.\nDie,Two.", "row 3: Die has a second description"),
        ("Type,Role description\nDie,Who dies.", "belongs to no role"),
        ("Type,Examples\nA,\nDie,He died.", "line 3.*stars"),
        ('Type,Description\nDie,"Life ends.\nWed,Two marry.', "quote"),
        ("\0\1\2\3" * 50, "cannot be read as a spreadsheet"),
    ],
)
def test_a_fault_names_its_row_and_remedy(text, message):
    with pytest.raises(OntologyError, match=message):
        read(text)


def test_a_corpus_gives_its_labels_and_commonest_triggers():
    def annotated(trigger):
        place = Argument(role="Place", span=(0, 4), entity_type="GPE")
        event = Event(type="Attack", trigger=(5, 5 + len(trigger)), arguments=[place])
        event.attributes = {"Polarity": "Positive"}
        return Document(text=f"Oslo {trigger}", events=[event])

    words = ["raid", "raid", "it", "it", "it", "Bombed", "bombed", "bombing", "war"]
    ontology = ontology_of(map(annotated, words))
    [attack] = ontology.event_types
    assert attack.anchors == ["bombed", "raid", "war"]
    assert (attack.roles[0].group, attack.roles[0].entity_types) == ("place", ["GPE"])
    assert (ontology.entity_types[0].name, ontology.attributes[0].values) == ("GPE", ["Positive"])
    with pytest.raises(OntologyError, match="no events"):
        ontology_of([Document(text="Quiet.")])


def test_ruled_lines_and_fences_are_no_types(tmp_path):
    path = tmp_path / "types.csv"
    path.write_text("```csv\nType,Anchors\n---,---\nFlood,flood\n```\n", encoding="utf-8")
    assert [(each.name, each.anchors) for each in Ontology.load(path).event_types] == [
        ("Flood", ["flood"])
    ]
