import pytest
from playwright.sync_api import expect
from reviewing import Reviewer
from seeding import Seeded, story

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


def test_fixing_spans_roles_arguments_and_attributes_by_key(reviewer):
    reviewer.press("Shift+ArrowRight")
    reviewer.press("ArrowDown r")
    reviewer.choose("instr")
    reviewer.press("ArrowDown . . , Shift+ArrowRight Shift+ArrowRight Shift+ArrowLeft")
    reviewer.press("ArrowDown d g ArrowDown " + "ArrowRight " * 5 + "Enter")
    reviewer.choose("place")
    reviewer.press("v")
    reviewer.choose("negative")
    changed = ["Instrument=Rebels", "Target=old port on", "Place=Tolvik", "Polarity:Negative"]
    assert reviewer.saved() == [["corrected", "Conflict:Attack", "shelled the", *changed]]

    reviewer.press("s ArrowLeft ArrowLeft ArrowLeft Shift+ArrowRight Enter 1 v")
    reviewer.choose("unset")
    assert reviewer.saved()[0][3:] == [*changed[:2], "Attacker=two men"]


def test_a_missed_event_gets_a_proposed_type_and_arguments_that_wait_to_be_taken(reviewer, page):
    reviewer.press("e ArrowDown ArrowDown ArrowDown ArrowRight ArrowRight Enter")
    proposed = page.get_by_role("option").first
    expect(proposed).to_contain_text("Life:DieProposed", timeout=300_000)  # the model must load
    reviewer.press("Enter")
    expect(page.locator(".offered").first).to_contain_text("Four workers")
    assert reviewer.saved() == [["hand-made", "Life:Die", "died"]]
    reviewer.press("y")
    assert reviewer.saved() == [["hand-made", "Life:Die", "died", "Victim=Four workers"]]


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
    reviewer.click("Use as the Target of Attack")
    page.locator(".row").get_by_role("button", name="Attacker", exact=True).click()
    option("Instrument")
    reviewer.word("Tolvik").click()
    reviewer.click("New argument of Attack")
    option("Place")
    reviewer.click("Attribute")
    option("Tense: Past")
    reviewer.word("arrested").click()
    reviewer.click("Accept")
    reviewer.click("Undo")
    reviewer.click("Reject")
    reviewer.word("died").click()
    reviewer.click("New event")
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
