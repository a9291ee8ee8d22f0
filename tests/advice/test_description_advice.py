"""The steps to a good role description, and roles that compete."""

import pytest

from htr_core import Role, advice


@pytest.fixture
def check(analysis, ontology):
    """Checks a role in the place of the arrested person's."""

    def run(name, *descriptions):
        arrest = ontology.event_types[0]
        arrest.roles[1] = Role(name=name, descriptions=list(descriptions))
        return advice.check_descriptions(analysis, ontology, arrest)[1]

    return run


def left(checked):
    return {step.name: step.rewrites for step in checked.steps if not step.is_done}


def test_a_good_description_has_three_parts_and_no_step_left(check):
    checked = check("Suspect", "The suspect who is held after the arrest.")
    assert left(checked) == {}
    assert [piece for piece in checked.anatomies[0].pieces if piece[1]] == [
        ("suspect", "entity type"),
        ("who is held after the", "character"),
        ("arrest", "scene"),
    ]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("The suspect who is held.", "The detainee or suspect who is held."),
        ("The suspect or thief who is held.", "The detainee, suspect or thief who is held."),
        ("An individual who is held.", "The detainee who is held."),
        ("Someone who is held.", "The detainee who is held."),
        ("Who is held?", None),
    ],
)
def test_the_label_is_included(check, before, after):
    assert left(check("Detainee", before))["include the label"] == ([[after]] if after else [])
    assert not after or left(check("Detainee", after)) == {}


def test_a_vague_label_gives_way_to_nouns_from_the_documents(check):
    [(step, rewrites)] = left(check("Person", "The person who is arrested.")).items()
    assert step == "replace a vague label"
    assert ["The protester who is arrested."] in rewrites
    assert left(check("Person", "The protester who is arrested.")) == {}


def test_a_role_without_a_character_or_a_description_is_told_so(check):
    assert left(check("Suspect", "The suspect.")) == {"stress": []}
    assert left(check("MainSuspect")) == {
        "include the label": [["The main suspect."]],
        "stress": [],
    }


@pytest.mark.parametrize(
    ("whole", "detached"),
    [
        ("who runs, hides or confesses", ["who runs", "who hides", "who confesses"]),
        ("who steals or burns a car", ["who steals a car", "who burns a car"]),
        ("who sells drugs or robs banks", ["who sells drugs", "who robs banks"]),
        ("who is searched or deported", ["who is searched", "who is deported"]),
        ("who confesses or is searched", ["who confesses", "who is searched"]),
        ("who is injured or wounded", None),
    ],
)
def test_several_characters_are_detached(check, whole, detached):
    expected = {"detach": [[f"The suspect {each}." for each in detached]]} if detached else {}
    assert left(check("Suspect", f"The suspect {whole}.")) == expected


@pytest.mark.parametrize(
    "text", ["?", "\u200b", "or, and", "is or was", "Run or hide", "<b>x</b> 😀", "a thief. " * 100]
)
def test_odd_descriptions_come_back_whole(check, text):
    checked = check("Suspect", text)
    assert "".join(piece for piece, _ in checked.anatomies[0].pieces) == text.strip()
    assert len(checked.steps) == 4


def test_roles_that_say_the_same_compete_for_arguments(analysis, ontology):
    arrest = ontology.event_types[0]
    assert advice.confused_roles(analysis, ontology, arrest) == []
    arrest.roles.append(Role(name="Captive", descriptions=["The person who gets arrested."]))
    [overlap] = advice.confused_roles(analysis, ontology, arrest)
    assert (overlap.labels, overlap.same_wording) == (("Captive", "Person"), [])
    contested = {each.use.document.quote(each.arguments[0].span) for each in overlap.contested}
    assert "two men" in contested


def test_a_shared_description_is_flagged_without_any_hit(analysis, ontology):
    attack = ontology.event_types[1]
    attack.anchors = ["bombard"]
    attack.roles = [
        Role(name="First", descriptions=["The army that bombards."]),
        Role(name="Second", descriptions=["the armies that bombard"]),
    ]
    [overlap] = advice.confused_roles(analysis, ontology, attack, threshold=1)
    assert overlap.same_wording == ["The army that bombards."]


def test_a_type_may_be_named_without_letters(check, ontology):
    ontology.event_types[0].name = "1.2"
    assert left(check("Suspect", "The suspect who is held after the arrest.")) == {}
