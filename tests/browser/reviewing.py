"""Driving the Review page, and reading what it stored."""

from playwright.sync_api import expect

from db import labels


class Reviewer:
    def __init__(self, page, server, project, index=0):
        self.page, self.project = page, project
        page.goto(f"{server.url}/review?project={project.project.id}&document={project.ids[index]}")
        self.wait_for_text()

    def wait_for_text(self):
        expect(self.page.locator(".piece").first).to_be_visible()

    def press(self, keys):
        """Keys, with spaces between them."""
        for key in keys.split():
            self.page.keyboard.press(key)

    def choose(self, words):
        """Search the open list, and take the first match."""
        self.page.keyboard.type(words)
        self.press("Enter")

    def click(self, label):
        self.page.locator(".review").get_by_role("button", name=label, exact=True).click()

    def word(self, words):
        return self.page.locator(f'.piece[data-start="{self.document.text.index(words)}"]')

    @property
    def document(self):
        return self.project.view().document

    def expect_saving(self, state):
        expect(self.page.locator(".saving")).to_have_attribute("data-saving", state)

    def saved(self, index=0):
        """The decisions in reading order, once saved: how, type, trigger, then each argument."""
        self.expect_saving("saved")
        view = self.project.view(index)
        with self.project.database.read() as session:
            names = labels.ids_to_names(session, self.project.project.id)
        found = []
        for decision in sorted(view.decisions.values(), key=lambda each: each.event.trigger):
            event, quote = names.apply(decision.event), view.document.quote
            found.append(
                [
                    event.origin if decision.verdict == "confirmed" else "rejected",
                    event.type,
                    quote(event.trigger),
                    *(f"{each.role}={quote(each.span)}" for each in event.arguments),
                    *(f"{name}:{value}" for name, value in event.attributes.items()),
                ]
            )
        return found
