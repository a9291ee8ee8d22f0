import pytest
from playwright.sync_api import expect
from reviewing import Reviewer
from seeding import Seeded, story, suggestion

from htr_core import Document

ATTACK = ["Conflict:Attack", "shelled", "Attacker=Rebels", "Target=the old port", "Time=Monday"]
ARREST = ["Justice:Arrest-Jail", "arrested", "Agent=Police", "Person=two men"]


@pytest.fixture
def reviewer(page, shared_server):
    project = Seeded(shared_server.workspace, story(), story("second", " It rained."))
    return Reviewer(page, shared_server, project)


def test_deciding_finishing_and_turning_by_key(reviewer, page):
    for shown in ["Conflict:Attack", "90%", "physical violence", "closest to “shelled”"]:
        expect(page.locator(".side")).to_contain_text(shown)
    reviewer.press("a f")
    expect(page.locator(".message")).to_have_text("Decide 1 more suggestion before finishing.")
    reviewer.press("x f x")
    expect(page.locator(".message")).to_contain_text("This document is finished")
    assert reviewer.saved() == [["accepted", *ATTACK], ["rejected", *ARREST]]
    assert reviewer.project.view().finished_version

    reviewer.press("n x p o ArrowRight Enter")
    assert reviewer.saved() == [["accepted", *ATTACK], ["accepted", *ARREST]]
    assert reviewer.saved(1) == [["rejected", *ATTACK]]
    assert not reviewer.project.view().finished_version

    reviewer.press("Shift+F")
    reviewer.sees("h1", "second")
    reviewer.press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_contain_text("Drop the argument")
    reviewer.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_retyping_and_undoing_by_key(reviewer, page):
    reviewer.press("1")
    expect(page.locator(".message")).to_contain_text("Dropped 2 arguments")
    assert reviewer.saved() == [["corrected", "Life:Injure", "shelled", "Time=Monday"]]
    reviewer.press("t")
    reviewer.choose("transport")
    assert reviewer.saved() == [["corrected", "Movement:Transport", "shelled", "Time=Monday"]]

    page.reload()
    reviewer.wait_for_text()
    reviewer.press("u")
    assert reviewer.saved()[0][1] == "Life:Injure"
    reviewer.press("Control+z")
    assert reviewer.saved() == []
    expect(page.locator(".state")).to_contain_text("suggested")

    reviewer.press("Shift+U")
    assert reviewer.saved()[0][1] == "Life:Injure"
    reviewer.press("n x u u")
    assert reviewer.saved() == reviewer.saved(1) == []
    expect(page.locator(".document h1")).to_have_text("story")
    reviewer.press("Control+y Control+y Control+y")
    reviewer.sees(".message", "nothing to redo")
    assert (reviewer.saved()[0][1], reviewer.saved(1)[0][0]) == ("Life:Injure", "rejected")


def test_fixing_spans_roles_arguments_and_attributes_by_key(reviewer):
    reviewer.press("Shift+ArrowRight")
    reviewer.press("ArrowDown r")
    reviewer.choose("instr")
    reviewer.press("ArrowDown . . , Shift+ArrowRight Shift+ArrowRight Shift+ArrowLeft")
    reviewer.press("ArrowDown d g ArrowDown " + "ArrowRight " * 5 + "r")
    reviewer.choose("place")
    reviewer.press("v")
    reviewer.choose("negative")
    changed = ["Instrument=Rebels", "Target=old port on", "Place=Tolvik", "Polarity:Negative"]
    assert reviewer.saved() == [["corrected", "Conflict:Attack", "shelled the", *changed]]

    reviewer.press("s ArrowLeft ArrowLeft ArrowLeft Shift+ArrowRight Enter 1 v")
    reviewer.choose("unset")
    assert reviewer.saved()[0][3:] == [*changed[:2], "Attacker=two men"]

    reviewer.press("Shift+Digit1 Alt+Digit2 d v 7 2")
    assert reviewer.saved()[0][3:] == ["Target=old port on", "tense:PAST"]


def test_the_model_proposes_a_missed_event_a_role_and_other_arguments(reviewer, page):
    reviewer.press("e ArrowDown ArrowDown ArrowDown ArrowRight ArrowRight")
    proposed = page.locator("[data-proposed]").first
    expect(proposed).to_contain_text("Life:Die", timeout=300_000)  # the model must load
    expect(proposed).to_contain_text("Victim: Four workers")
    assert reviewer.saved() == []
    reviewer.press("a")
    assert reviewer.saved()[0][:4] == ["hand-made", "Life:Die", "died", "Victim=Four workers"]

    reviewer.select("old", "port", shift=True)
    reviewer.press("Shift+Digit3")
    reviewer.select("Monday", shift=True)
    assert reviewer.saved()[0] == ["corrected", *ATTACK[:3], "Target=old port", "Time=Monday"]

    reviewer.press("Space")
    offer = page.locator(".offers .option").first
    expect(offer).to_contain_text("Tolvik")
    role, words = (offer.locator(each).inner_text() for each in ("b", ".name"))
    reviewer.press("5")
    assert reviewer.saved()[1] == ["corrected", *ARREST, f"{role}={words}"]
    reviewer.press("Shift+Digit1 y")
    assert "Agent=Police" in reviewer.saved()[1]

    reviewer.select("quiet")
    expect(proposed).to_be_visible()
    reviewer.select("Tolvik", shift=True)
    added = reviewer.events()[2]
    spans = [added.trigger, added.arguments[-1].span]
    assert [reviewer.document.quote(each) for each in spans] == ["quiet", "Tolvik"]


def test_heads_entity_types_and_links_reach_every_event_that_shares_a_mention(page, shared_server):
    text = "The Tolvik police raided a depot. Later the police called the raid a success."
    events = [
        suggestion(text, "Conflict:Attack", "raided", Attacker="The Tolvik police"),
        suggestion(text, "Contact:Phone-Write", "called", Entity="the police"),
        suggestion(text, "Conflict:Attack", "raid a", Attacker="The Tolvik police"),
    ]
    project = Seeded(shared_server.workspace, Document(text=text, events=events))
    reviewer = Reviewer(page, shared_server, project)
    reviewer.press("ArrowDown h ArrowRight ArrowRight Enter a ArrowDown c 1 a c Alt+Digit1 i")
    reviewer.choose("org")
    first, second, third = reviewer.events()
    assert first.arguments == third.arguments
    mention = first.arguments[0]
    assert (text[slice(*mention.head)], mention.entity_type) == ("police", "ORG")
    assert mention.cluster == second.arguments[0].cluster is not None
    assert first.cluster == third.cluster != second.cluster
    assert [each.origin for each in (second, third)] == ["accepted"] * 2

    reviewer.press("u ArrowUp c 1")
    first, _, third = reviewer.events()
    assert first.arguments[0].entity_type is third.arguments[0].entity_type is third.cluster is None


def test_the_mouse_alone_is_enough_and_the_text_never_moves(reviewer, page):
    def places():
        return [reviewer.word(each).bounding_box() for each in ["port", "Tolvik", "died"]]

    def option(name):
        page.get_by_role("option").filter(has_text=name).last.click()

    before = places()
    reviewer.click("Drop Time")
    reviewer.word("old").hover()
    page.mouse.down()
    reviewer.word("port").hover()
    page.mouse.up()
    reviewer.click("Use as the Target")
    page.locator(".row").get_by_role("button", name="Attacker", exact=True).click()
    option("Instrument")
    reviewer.word("Tolvik").click()
    page.locator(".uses .option", has_text="Place").click()
    reviewer.click("Attribute")
    page.get_by_role("option").filter(has_text="Tense").first.click()
    option("Tense: Past")
    reviewer.word("arrested").click()
    reviewer.click("Accept")
    reviewer.click("Undo")
    reviewer.click("Reject")
    reviewer.word("died").click()
    reviewer.click("Choose the type")
    option("Life:Injure")
    reviewer.click("Type")
    option("Life:Die")
    assert places() == before
    reviewer.click("Finish")
    changed = ["Instrument=Rebels", "Target=old port", "Place=Tolvik", "Tense:Past"]
    assert reviewer.saved() == [
        ["corrected", *ATTACK[:2], *changed],
        ["rejected", *ARREST],
        ["hand-made", "Life:Die", "died"],
    ]
    assert reviewer.project.view().finished_version
    reviewer.click("Next")
    expect(page.locator(".document h1")).to_have_text("second")
