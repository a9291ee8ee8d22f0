"""Each part of the Quality page, first alone and then with a second annotator."""

import pytest
from playwright.sync_api import expect
from seeding import Seeded, story, wait_until
from versions import annotate, attack, death, rule_for

from db import doubts, learning

NAME = "<i>ana</i>"


def test_the_quality_page_from_the_first_decision_to_agreement(shared_server, page):
    owner = Seeded(shared_server.workspace, story("first", " 1"), story("second", " 2"))
    database, project_id = owner.database, owner.project.id

    def open_part(name):
        page.get_by_role("tab", name=name).click()

    def cells(table, row):
        rows = page.get_by_role("table", name=table, exact=True).get_by_role("row")
        return rows.filter(has_text=row).get_by_role("cell")

    page.goto(f"{shared_server.url}/quality?project={project_id}")
    expect(page.get_by_text("Nobody has begun a document yet.")).to_be_visible()
    open_part("Agreement")
    expect(page.get_by_text("Agreement needs two people")).to_be_visible()

    owner.accept_all_and_finish()
    open_part("Progress")
    expect(page.get_by_test_id("stMetricValue").first).to_have_text("1 of 2")
    expect(page.locator(".js-plotly-plot .point")).to_have_count(2)
    open_part("Suggestions")
    expect(cells("Acceptance by type", "All types")).to_have_text(
        ["All types", "2", "100.0", *["0.0"] * 4, "0"]
    )

    open_part("Test sample")
    page.get_by_role("button", name="Draw the sample").click()
    expect(page.get_by_role("link", name="Annotate the next one")).to_be_visible()
    annotate(owner, attack(), death(), index=1)
    page.reload()
    expect(cells("The model", "All triggers")).to_have_text(
        ["All triggers", "2", "2", *["50.0"] * 3]
    )
    expect(cells("Sway", "People's events")).to_contain_text(["People", "50.0", "100.0"])
    expect(cells("Misses", "[died]")).to_contain_text(["second", "workers", "Life:Die", "Nothing"])

    ana = owner.as_user(NAME)
    ana.accept_all_and_finish()
    annotate(ana, attack(), index=1)
    open_part("Agreement")
    expect(cells("Agreement by pair", f"Blind: local and {NAME}").nth(3)).to_have_text("66.7")
    expect(cells("Agreement by pair", "Assisted").nth(3)).to_have_text("100.0")
    expect(cells("Agreement by type", "Life:Die").nth(2)).to_have_text("0.0")
    rule_for(owner, 0, index=1)
    open_part("Against gold")
    expect(cells("Against gold", f"{NAME}, blind").nth(4)).to_have_text("50.0")

    points = [learning.CurvePoint("cross-validation", n, n, 0.6, 0.4, 0.5, 0.3) for n in (20, 40)]
    learning.end_check(database, project_id, 40, points)
    doubt = doubts.Doubt(document_id=owner.ids[0], span=(7, 14), why="Probably no attack.")
    doubts.replace(database, owner.layer, learning.MISTAKES, [doubt])
    open_part("Learning")
    expect(page.locator(".js-plotly-plot .scatterlayer .point")).to_have_count(8)
    expect(cells("Likely mistakes", "local")).to_have_text(["local", "1"])
    page.get_by_role("link", name="Open your queue").click()
    expect(page.get_by_text("Probably no attack.").first).to_be_visible()


@pytest.mark.full
def test_the_learner_is_asked_for_mistakes_and_switched_on(shared_server, page):
    owner = Seeded(shared_server.workspace, story())
    owner.accept_all_and_finish()
    database, project_id = owner.database, owner.project.id
    page.goto(f"{shared_server.url}/quality?project={project_id}&part=Learning")
    page.get_by_role("button", name="Look for them now").click()
    wait_until(lambda: learning.state(database, project_id).checked_work)
    expect(page.get_by_role("button", name="Look for them now")).to_be_visible()
    page.get_by_text("Learn from decisions").click()
    wait_until(lambda: not learning.state(database, project_id).paused)
