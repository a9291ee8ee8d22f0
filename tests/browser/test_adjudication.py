"""Adjudication from the keyboard and with the mouse, in a real browser."""

from playwright.sync_api import expect
from seeding import Seeded
from versions import annotate, arrest, attack, bare, death, settled, standing

from htr_core import Document

MARKUP = "<img src=x onerror=alert(1)> **two**"


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def test_differences_become_gold_and_no_ruling_is_lost(shared_server, page):
    second = Document(id=MARKUP, text=bare("😀").text)
    owner = Seeded(shared_server.workspace, bare("one"), second, bare("three"))
    ana, ben = owner.as_user("ana"), owner.as_user("<b>ben</b>")
    address = f"{shared_server.url}/adjudication?project={owner.project.id}"
    page.goto(address)
    expect(page.get_by_text("There is nothing to adjudicate.")).to_be_visible()

    for index in (0, 1):
        annotate(ana, attack(), arrest(), death(), index=index)
        annotate(ben, attack(Target="port", Time="Monday"), arrest("Justice:Sue"), index=index)
    annotate(ana, attack(), index=2)
    ben.do("reopen", index=2)  # begun, with no event
    page.reload()
    titles, current = page.locator(".line .title"), page.locator(".line[aria-current] .title")
    expect(titles).to_have_text(["Extent of Target", "Role of “Monday”", "Event", "Event"])
    expect(page.locator(".line.head")).to_contain_text("<b>ben</b>")
    expect(page.locator("mark.trigger")).to_have_text("shelled")

    # With the server out of reach, rulings wait in the browser through a reload.
    page.route("**/adjudication/rule", lambda route: route.abort())
    press(page, "1", "2", "Enter")
    expect(page.locator(".saving")).to_contain_text("Not saved: 2 rulings")
    expect(page.locator(".notice")).to_have_text("Rule on 2 more differences first.")
    page.reload()
    expect(page.locator(".saving")).to_contain_text("Not saved: 2 rulings")
    page.unroute("**/adjudication/rule")
    chosen = page.locator("[aria-pressed=true]")
    expect(chosen).to_have_text(["“the old port”", "Time"])
    expect(current).to_have_text("Event")

    press(page, "0", "u", "2")
    page.get_by_role("button", name="Life:Die Victim “Four workers”").click()
    press(page, "Enter")
    expect(page.get_by_label("Document", exact=True)).to_have_text(MARKUP)
    assert settled(owner) == {
        "Conflict:Attack": {"Attacker": "Rebels", "Target": "the old port", "Time": "Monday"},
        "Justice:Sue": {"Place": "Tolvik"},
        "Life:Die": {"Victim": "Four workers"},
    }

    expect(titles).to_have_count(4)  # keys do not rule on a document that is not drawn yet
    press(page, "r", "2")
    expect(chosen).to_have_count(4)
    press(page, "Enter")
    expect(page.get_by_text("Nothing to adjudicate.")).to_be_visible()
    assert settled(owner, 1).keys() == {"Conflict:Attack", "Justice:Sue"}

    page.get_by_role("tab", name="Waiting for someone 1").click()
    expect(page.locator(".notes")).to_contain_text("Not finished yet by <b>ben</b>.")

    # Ben takes up Ana's view of the death, which was ruled out, and drops a role.
    annotate(ben, attack(Target="port", Time="Monday"), arrest("Justice:Sue"), death(), index=1)
    annotate(ben, attack(Attacker=None, Target="port", Time="Monday"), arrest("Justice:Sue"))
    page.goto(address)
    expect(page.locator(".notes")).to_contain_text("has changed since the gold version was saved")
    expect(current).to_have_text("Role of “Rebels”")
    expect(chosen).to_have_count(4)
    page.get_by_role("button", name="Update 2 outdated gold versions").click()
    expect(page.get_by_role("tab", name="To adjudicate 1")).to_be_visible()
    assert (standing(owner), standing(owner, 1)) == ("outdated", "adjudicated")
    assert "Life:Die" in settled(owner, 1)

    # Nobody is right, so the adjudicator goes on from gold in Review.
    expect(current).to_have_text("Role of “Rebels”")
    press(page, "1", "c")
    expect(page.locator(".review")).to_contain_text("3 of 3 decided")
    assert standing(owner) == "adjudicated"
