"""The highlight covers the right characters, whatever the text holds."""

from playwright.sync_api import expect
from reviewing import Reviewer
from seeding import Seeded, suggestion

from htr_core import Document

OWN_TEXT = "(pieces) => pieces.map((piece) => piece.firstChild.data).join('')"


def marked(page, selector):
    return page.locator(selector).evaluate_all(OWN_TEXT)


def test_emoji_and_markup_stay_text_and_spans_count_code_points(page, shared_server):
    text = "🙂👩🏽‍🚒 <b>Crews</b> &amp; <img src=x onerror=alert(1)> met 🙂 cafe\u0301 owners\0."
    event = suggestion(text, "Contact:Meet", "met", Entity="🙂 cafe\u0301")
    project = Seeded(shared_server.workspace, Document(id="<i>id</i>", text=text, events=[event]))
    reviewer = Reviewer(page, shared_server, project)
    assert marked(page, ".piece").replace(" ", "") == text.replace(" ", "")
    assert marked(page, ".piece[data-current]") == "met"
    assert marked(page, ".piece:has(.lane)") == "🙂 cafe\u0301"
    expect(page.locator(".document h1")).to_have_text("<i>id</i>")
    expect(page.locator(".review img, .text b")).to_have_count(0)

    reviewer.press("ArrowDown Shift+ArrowRight")
    assert reviewer.saved() == [["corrected", "Contact:Meet", "met", "Entity=🙂 cafe\u0301 owners"]]


def test_shared_nested_and_crossing_spans_can_each_be_reached(page, shared_server):
    text = "Police gunned down the man who fled the border town guards."
    events = [
        suggestion(text, "Conflict:Attack", "gunned down", Target="the man who fled"),
        suggestion(text, "Life:Die", "gunned down", Victim="the man"),
        suggestion(
            text, "Movement:Transport", "fled", Origin="the border town", Agent="town guards"
        ),
    ]
    project = Seeded(shared_server.workspace, Document(text=text, events=events))
    reviewer = Reviewer(page, shared_server, project)
    for tag, arguments in [("? Die", "the man"), ("? Attack", "the man who fled")]:
        reviewer.click(tag)
        assert marked(page, ".piece:has(.lane)") == arguments
    reviewer.word("fled").click()
    lanes = [lane.bounding_box()["y"] for lane in reviewer.word("town").locator(".lane").all()]
    assert len(set(lanes)) == 2
    expect(page.locator(".below .tag")).to_have_text(["Origin", "Agent"])


def test_every_awkward_document_is_marked_rightly_and_a_thousand_events_take_edits(
    page, shared_server, shared
):
    lines = (shared / "formats/hard/annotated.jsonl").read_bytes().splitlines()
    *awkward, many = map(Document.model_validate_json, lines)
    reviewer = Reviewer(page, shared_server, Seeded(shared_server.workspace, *awkward, many))
    for index, source in enumerate(awkward):
        expect(page.locator(".document h1")).to_have_text(source.id)
        assert "".join(marked(page, ".piece").split()) == "".join(source.text.split())
        for _ in source.events:
            name = page.locator(".event h2").inner_text()
            [event] = (each for each in source.events if each.type == name)
            assert marked(page, ".piece[data-current]") == source.quote(event.trigger)
            for row, argument in enumerate(event.arguments, 1):
                reviewer.press(f"Alt+Digit{row}")
                assert marked(page, ".piece[data-focused]") == source.quote(argument.span)
            reviewer.press("a")
        stored = {each.type: (each.trigger, each.arguments) for each in reviewer.events(index)}
        assert stored == {each.type: (each.trigger, each.arguments) for each in source.events}
        reviewer.press("Shift+F")

    reviewer.sees(".progress", "0 of 1000 decided")
    page.locator(".sentence").last.scroll_into_view_if_needed()
    page.locator(".sentence").last.locator(".above .tag").click()
    reviewer.press("x a a")
    assert [each[0] for each in reviewer.saved(-1)] == ["accepted", "accepted", "rejected"]
    expect(page.locator(".piece[data-current]").first).to_be_in_viewport()
