"""The Map page, with the real model and a real fit."""

import advising
import pytest
from designing import Project
from playwright.sync_api import expect
from seeding import span_of

from htr_core import Document, Event

MARKUP = "<i>x</i> &amp; %{x} #000001"
_FIRST_FIT_MS = 300_000  # numba may have to compile UMAP
_WHERE = """(plot, [name, word]) => {
    const {xaxis, yaxis} = plot._fullLayout, box = plot.getBoundingClientRect();
    const trace = plot.data.find((each) => each.name === name);
    return trace.hovertext.flatMap((text, at) => text.includes(word) ? [[
        box.x + xaxis._offset + xaxis.l2p(trace.x[at]),
        box.y + yaxis._offset + yaxis.l2p(trace.y[at]),
    ]] : []);
}"""


class Map:
    def __init__(self, page, project):
        self.page = page
        page.goto(f"{project.url}/map?project={project.id}")
        self.plot = page.locator(".js-plotly-plot")

    def where(self, trace, word):
        """The screen positions of a trace's points whose hover text holds the word."""
        legend = self.plot.locator(".legendtext").get_by_text(trace)
        expect(legend).to_be_visible(timeout=_FIRST_FIT_MS)
        return self.plot.evaluate(_WHERE, [trace, word])

    def lasso(self, positions):
        xs, ys = zip(*positions, strict=True)
        left, right, top, bottom = min(xs) - 9, max(xs) + 9, min(ys) - 9, max(ys) + 9
        self.page.mouse.move(left, top)
        self.page.mouse.down()
        for corner in ((right, top), (right, bottom), (left, bottom), (left, top + 1)):
            self.page.mouse.move(*corner, steps=3)
        self.page.mouse.up()
        expect(self.page.get_by_role("heading", name="selected")).to_be_visible()

    def choose(self, label, option):
        self.page.get_by_role("combobox", name=label).click()
        self.page.get_by_role("option", name=option, exact=True).click()


@pytest.mark.full
def test_lassoed_words_make_a_type_or_join_one_and_nothing_else_moves(page, shared_server):
    project = Project(shared_server, advising.ontology(), advising.TEXTS)
    shown = Map(page, project)
    arrests = shown.where("Triggers", "arrested")
    cooked = shown.where("Words of no type", "cooked")
    shown.lasso(cooked)
    expect(page.locator(".quote").filter(has_text="She cooked the rice")).to_be_visible()

    for name, refusal in (("Arrest", "is used twice"), (" ", "The name is empty")):
        page.get_by_role("textbox", name="Name").fill(name)
        page.get_by_role("button", name="Make the type").click()
        expect(page.get_by_text(refusal)).to_be_visible()
    page.get_by_role("textbox", name="Name").fill("Cooking")
    page.get_by_role("button", name="Make the type").click()
    expect(shown.plot.get_by_text("Cooking", exact=True)).to_be_visible()
    made = project.draft.event_type("Cooking")
    assert "cook" in made.anchors
    assert any("*cooked*" in example for example in made.examples)
    assert sorted(shown.where("Triggers", "cooked")) == sorted(cooked)
    assert shown.where("Triggers", "arrested") == arrests

    page.get_by_role("textbox", name="Word").fill("kill")
    page.get_by_role("textbox", name="Word").press("Enter")
    expect(page.get_by_text("Showing 2 of")).to_be_visible()
    expect(shown.plot.get_by_text("Cooking", exact=True)).to_have_count(0)
    shown.lasso(shown.where("Words of no type", "killed"))
    page.get_by_role("tab", name="Add to a type").click()
    shown.choose("Existing type", "Attack")
    page.get_by_role("button", name="Add to it").click()
    expect(page.get_by_text("Added 1 anchor to Attack")).to_be_visible()
    assert project.draft.event_type("Attack").anchors[-1] == "kill"


@pytest.mark.full
def test_review_states_filters_and_hover_text(page, shared_server):
    ontology = advising.ontology()
    ontology.event_types[0].name = MARKUP
    text = f"Police arrested {MARKUP}."
    marked = Document(text=text, events=[Event(type=MARKUP, trigger=span_of(text, "arrested"))])
    shown = Map(page, Project(shared_server, ontology, [*advising.TEXTS, marked]))
    expect(shown.plot.get_by_text(MARKUP[:24], exact=True)).to_be_visible()

    page.get_by_text("Review", exact=True).last.click()
    expect(shown.plot.locator(".legendtext").get_by_text("Unreviewed")).to_be_visible()
    shown.choose("Review state", "Confirmed")
    page.keyboard.press("Escape")
    shown.choose("Show", "Triggers")
    page.keyboard.press("Escape")
    expect(page.get_by_text("Showing 1 of")).to_be_visible()
    expect(shown.plot.locator(".legendtext")).to_have_text(["Confirmed"])
    [position] = shown.where("Confirmed", "arrested")
    page.mouse.move(*position, steps=5)
    expect(shown.plot.locator(".hovertext")).to_contain_text(f"{MARKUP} · confirmed")
    expect(shown.plot.locator(".hovertext")).to_contain_text("arrested <i>x</i>")


@pytest.mark.full
def test_too_few_points_are_explained(page, shared_server):
    Map(page, Project(shared_server, advising.ontology(), advising.ARRESTS))
    expect(page.get_by_text("too few points")).to_be_visible()
