import pytest
from hypothesis import given
from hypothesis import strategies as st

from htr_core.errors import OntologyError
from htr_core.ontology import InvalidOntologyError, Ontology, parse_example

UNREST = """\
name: unrest
event_types:
- name: Conflict:Attack
  description: A violent act that costs £40 or more.
  anchors: [attack, shell, open fire]
  examples:
  - Rebels *shelled* the port.
  roles:
  - name: Target
    descriptions:
    - The victim who is attacked.
  - name: Place
    id: where
    group: place
"""


def one_type(lines):
    return "event_types:\n- name: Attack\n" + "".join(f"  {line}\n" for line in lines)


def read(text):
    return Ontology.from_yaml(text, "mine.yaml")


def test_a_tidy_file_is_written_back_as_it_was():
    assert read(UNREST).to_yaml() == UNREST


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_saved_on_windows_give_the_same_ontology(tmp_path, encoding):
    path = tmp_path / "unrest.yaml"
    path.write_bytes(UNREST.replace("\n", "\r\n").encode(encoding))
    assert Ontology.load(path) == read(UNREST)


def test_a_renamed_type_keeps_its_id_through_yaml():
    ontology = read(UNREST)
    before = ontology.event_types[0].id
    ontology.event_types[0].name = "Violence"
    assert read(ontology.to_yaml()).event_type("Violence").id == before


def test_scalars_stay_the_text_that_was_typed():
    attack = read(one_type(["anchors: [no, on, 911, 1.10, null, 2024-05-02]"])).event_types[0]
    assert attack.anchors == ["no", "on", "911", "1.10", "null", "2024-05-02"]


def test_shorthand_and_blank_values_are_accepted():
    lines = ["Anchors: attack, shell, attack,", "examples:", "description: ~", "roles:", "- Target"]
    lines += ["- {name: When, group: Time, descriptions: 'The time, or the date.'}"]
    attack = read(one_type(lines)).event_types[0]
    assert (attack.anchors, attack.examples, attack.description) == (["attack", "shell"], [], "")
    target, when = attack.roles
    assert target.name == "Target"
    assert (when.group, when.descriptions) == ("time", ["The time, or the date."])


def test_aliases_and_merges_share_roles():
    ontology = read(
        "event_types:\n"
        "- {name: A, roles: [&place {name: Place, group: place}]}\n"
        "- {name: B, roles: [*place, {<<: *place, name: Origin}]}\n"
    )
    roles = ontology.event_type("B").roles
    assert [(role.name, role.group) for role in roles] == [("Place", "place"), ("Origin", "place")]


@pytest.mark.parametrize("count", [0, 200])
def test_no_types_and_many_types_are_valid(count):
    attack = read(UNREST).event_types[0].model_dump(exclude={"id"})
    ontology = Ontology(event_types=[attack | {"name": f"T{n}"} for n in range(count)])
    assert len(read(ontology.to_yaml()).event_types) == count


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (one_type(["anchor: [hit]"]), "line 3, event_types > Attack > anchor: .*mean 'anchors'"),
        (one_type([]) + "- name: Attack\n", "line 3, .*'Attack' is used twice. Rename"),
        (one_type(["id: a"]) + "- {name: B, id: a}\n", "line 4, .*B > id: .*belongs to 'Attack'"),
        (one_type(["roles: [Target, Target]"]), "roles > entry 2 > name: .*used twice"),
        (one_type(["roles:", "- name: ' '"]), "line 4, .*The name is empty"),
        (one_type(["roles:", "- group: time"]), "line 4, .*entry 1 > name: This key is required"),
        (one_type(["roles: [{name: A, group: when}]"]), "'time' or 'place'"),
        (one_type(["examples:", "- a *b*", "- No stars."]), "line 5, .*entry 2: .*pair of stars"),
        (one_type(["examples:", "- *Hit* it."]), "line 4: invalid YAML.*put quotes"),
        (one_type([f"anchors: [{'word ' * 500}]"]), "line 3, .*limit is 100.*short phrase"),
        (one_type([f"description: {'word ' * 500}"]), "line 3, .*limit is 1,000.*notes"),
        (one_type([f"anchors: [{'a, ' * 2001}]"]), "limit is 2,000"),
        (one_type(["anchors:", "- hit: hard"]), "line 4, .*put it in quotes"),
        (one_type(["anchors: [a]", "anchors: [b]"]), "line 4: 'anchors' appears twice"),
        (one_type(["description: a\x00b"]), "line 3: remove the control character"),
        (one_type(["roles: [{name: A, entity_types: X}]"]) + "entity_types: PER", "'X' is not"),
        ("attributes: [{name: Polarity, values: []}]", "Polarity > values: .*at least one"),
        ("Just a sentence.", "line 1: Expected keys and values"),
        ("# nothing\n", "is empty"),
        (bytes(range(256)), "is not text"),
        (BOMB, "too deep with its aliases"),
        ("event_types: &loop [*loop]", "too deep with its aliases"),
        ("[" * 100_000, "nesting depth"),
    ],
    ids=lambda value: str(value)[-25:].encode("unicode_escape").decode(),
)
def test_an_invalid_file_gets_its_name_place_and_remedy(text, expected):
    with pytest.raises(OntologyError, match=f"^mine.yaml.*{expected}"):
        read(text)


def test_a_missing_file_lists_the_built_ins():
    with pytest.raises(OntologyError, match=r"acee: No such file.*built-in: ace"):
        Ontology.load("acee")


def test_a_form_gets_a_message_for_each_field():
    data = read(UNREST).model_dump()
    data["event_types"][0]["anchors"] = ["", "x" * 101]
    data["event_types"][0]["roles"][1]["name"] = "Target"
    with pytest.raises(InvalidOntologyError) as raised:
        Ontology.from_data(data)
    assert [problem.location for problem in raised.value.problems] == [
        ("event_types", 0, "anchors", 1),
        ("event_types", 0, "roles", 1, "name"),
    ]


@pytest.mark.parametrize(
    ("example", "text", "trigger"),
    [
        ("Rebels *shelled* it.", "Rebels shelled it.", (7, 14)),
        ("🚨 **Opened fire**", "🚨 Opened fire", (2, 13)),
        (r"A 5\* hotel* burned *.", "A 5* hotel burned .", (11, 17)),
    ],
)
def test_stars_mark_the_trigger(example, text, trigger):
    assert parse_example(example) == (text, trigger)


@pytest.mark.parametrize("example", ["None.", "One *star.", "*Two* and *two*.", "Only * * space."])
def test_other_stars_are_refused(example):
    with pytest.raises(OntologyError, match="one pair of stars"):
        parse_example(example)


AWKWARD = st.text(max_size=12) | st.sampled_from(["no", "~", "null", "1e3", "a: b", "a, b", "<<"])
NAMES = AWKWARD.filter(lambda name: name.strip() and name.isprintable())


@given(name=NAMES, id=AWKWARD, notes=AWKWARD, words=st.lists(AWKWARD, max_size=3))
def test_any_ontology_survives_yaml(name, id, notes, words):
    labelled = {"name": name, "id": id, "notes": notes}
    role = labelled | {"descriptions": words}
    event_type = labelled | {"description": notes, "anchors": words, "roles": [role]}
    ontology = Ontology(name=name, event_types=[event_type])
    assert read(ontology.to_yaml()) == ontology


def test_the_ace_ontology_is_complete():
    ace = Ontology.load("ace")
    assert len(ace.event_types) == 33
    assert len({event_type.name.split(":")[0] for event_type in ace.event_types}) == 8
    assert (len(ace.entity_types), len(ace.attributes)) == (12, 4)
    for event_type in ace.event_types:
        assert event_type.description
        assert 5 <= len(event_type.anchors) <= 10
        for role in event_type.roles:
            assert role.descriptions
            assert role.group == {"Time": "time", "Place": "place"}.get(role.name)
