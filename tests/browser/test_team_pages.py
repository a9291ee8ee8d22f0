"""From working alone to running a team, in a browser."""

import pytest
from playwright.sync_api import expect
from reviewing import Reviewer
from seeding import PASSWORD, Seeded, add_account, story, wait_until
from sqlalchemy import update

from db.models.base import now
from db.models.teams import LoginRow
from db.people import Right

ANN = "*Ann* :red[A]"
COMMENT = "You missed **the** deaths <b>:smile:</b>"


def log_in(page, name, password=PASSWORD):
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_label("Password").fill(password)
    page.get_by_role("button", name="Log in").click()


def log_out(page):
    page.get_by_title("Log out").click()
    page.get_by_role("button", name="Log out").click()


def top_bar(page):
    return page.get_by_test_id("stTopNavLink").filter(visible=True)


def choose(page, label, option):
    page.get_by_role("combobox", name=label).click()
    page.get_by_role("option", name=option, exact=True).click()


def decide_unsaved(reviewer, event):
    """Accept a suggestion, which is still in the browser when `event` takes place."""
    reviewer.page.route("**/api/review/save", lambda route: route.abort())
    reviewer.press("a")
    event()
    reviewer.page.unroute("**/api/review/save")
    expect(reviewer.page.get_by_role("heading", name="Log in to HTR")).to_be_visible()


@pytest.fixture
def project(server):
    yield Seeded(server.workspace, *(story(f"d{number}", f" {number}") for number in range(4)))
    server.kill()  # A gentle stop may wait for the model that Review began to load.


def test_work_done_alone_grows_into_a_team(page, server, project):
    database = project.database
    page.goto(f"{server.url}/team")
    expect(page.get_by_text("htr user add YOUR_NAME")).to_be_visible()

    # Neither turning accounts on nor an expired login loses a decision.
    reviewer = Reviewer(page, server, project)
    decide_unsaved(reviewer, lambda: add_account(database, "olga"))
    assert project.view().decisions == {}
    log_in(page, "olga", "not the password")
    expect(page.get_by_role("alert")).to_contain_text("wrong")
    log_in(page, "olga")
    reviewer.wait_for_text()
    wait_until(lambda: len(project.view().decisions) == 1)
    assert "htr-" not in page.evaluate("document.cookie")

    def expire():
        with database.write() as session:
            session.execute(update(LoginRow).values(expires=now()))

    decide_unsaved(reviewer, expire)
    log_in(page, "olga")
    reviewer.wait_for_text()
    wait_until(lambda: len(project.view().decisions) == 2)
    project.do("finish")

    expect(top_bar(page)).to_have_count(12)
    last, badge = top_bar(page).last.bounding_box(), page.get_by_title("Log out").bounding_box()
    assert last["x"] + last["width"] < badge["x"]

    add_account(database, ANN)
    page.get_by_role("link", name="Team").click()
    page.get_by_role("tab", name="Members").click()
    choose(page, "Accounts", ANN)
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Add to the project").click()
    expect(page.get_by_text("Everyone who has an account is a member")).to_be_visible()
    page.get_by_role("link", name="Home").click()
    page.get_by_role("button", name="Assign documents").click()
    page.get_by_text("Finished by someone").click()
    page.get_by_role("button", name="Assign 1 document").click()
    expect(page.get_by_text("no such documents left")).to_be_visible()

    ann = project.as_user(ANN)
    ann.accept_all_and_finish()
    page.get_by_role("tab", name="Scores against gold").click()
    expect(page.get_by_role("row").filter(has_text=ANN)).to_contain_text("100")
    page.get_by_role("tab", name="Send back").click()
    choose(page, "Whose work", ANN)
    page.get_by_label("Comment").fill(COMMENT)
    page.get_by_role("button", name="Send back").click()
    expect(page.get_by_role("listitem").filter(has_text=f"{ANN}, d0: {COMMENT}")).to_be_visible()

    project.member("max", Right.OWN)
    project.member("olga", Right.DESIGN)
    expect(page.get_by_text("This is for the project's owners")).to_be_visible()
    expect(top_bar(page)).to_have_count(8)

    log_out(page)
    log_in(page, ANN)
    expect(page.get_by_text(f"“d0” was sent back to you: {COMMENT}")).to_be_visible()
    expect(top_bar(page)).to_have_text(["Home", "Review", "Events"])
    expect(page.get_by_text("New project")).to_have_count(0)
    page.get_by_role("button", name="Open the document").click()
    expect(page.locator(".review").get_by_text(COMMENT)).to_be_visible()

    page.get_by_title("Log out").click()
    page.get_by_label("Current password").fill(PASSWORD)
    for box in page.get_by_label("New password").all():
        box.fill("another long secret")
    page.get_by_role("button", name="Change password").click()
    expect(page.get_by_role("status")).to_contain_text("changed")
    page.get_by_role("button", name="Log out").click()
    log_in(page, ANN, "another long secret")
    expect(page.get_by_text("Next step")).to_be_visible()
    assert "Traceback" not in server.log.read_text()
