"""A damaged ontology file gives an ontology that can be saved, or an error that names the file."""

import csv
import io
import random

import openpyxl
import pytest
from test_format_fuzz import ROUNDS, mutated

from htr_core import HtrError, Ontology
from htr_core.ontology.spreadsheet import TEMPLATE

YAML = """\
name: unrest
entity_types: [PER, {name: ORG, description: A body.}]
attributes:
- {name: certainty, values: [sure, unsure]}
event_types:
- &first
  name: Conflict:Attack
  id: a1
  anchors: [attack, open fire]
  examples:
  - Rebels *shelled* the port.
  notes: |
    Not threats.
  roles: &roles
  - {name: Target, descriptions: ["The victim."], entity_types: [PER]}
  - {name: Place, group: place}
- {<<: *first, name: Riot, id: a2, open: true, roles: *roles}
"""
YAML_MARKS = [*"-:[]{}&*!|>'\"%@?,", "!!binary ", "!!set ", "---\n", "<<: ", "*roles", "&a [*a]"]


def workbook(text):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in csv.reader(io.StringIO(text.replace("\0", ""))):
        book.active.append(row)
    book.save(saved)
    return saved.getvalue()


def damaged(name, chance):
    text = mutated(YAML if name.endswith("yaml") else TEMPLATE, chance)
    if chance.random() < 0.5:
        at = chance.randrange(len(text))
        text = text[:at] + chance.choice(YAML_MARKS) + text[at:]
    data = bytearray(workbook(text) if name.endswith("xlsx") else text.encode())
    if chance.random() < 0.3:
        data[chance.randrange(len(data))] = chance.randrange(256)
    return bytes(data[: chance.randrange(len(data))] if chance.random() < 0.1 else data)


@pytest.mark.parametrize("name", ["mine.yaml", "mine.csv", "mine.xlsx"])
def test_damaged_ontologies(name):
    chance, read, messages = random.Random(name), [], []
    for _ in range(ROUNDS):
        try:
            read.append(Ontology.from_file(damaged(name, chance), name))
        except HtrError as error:
            messages.append(str(error))
    assert read
    assert messages
    assert [each for each in messages if name not in each] == []
    assert [Ontology.from_yaml(each.to_yaml(), name) for each in read] == read
