"""Driving the Review page, and reading what it stored."""

from playwright.sync_api import expect

from db import labels


class Reviewer:
    def __init__(self, page, server, project, index=0, queue=None):
        self.page, self.project = page, project
        place = f"queue={queue}" if queue else f"document={project.ids[index]}"
        page.goto(f"{server.url}/review?project={project.project.id}&{place}")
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

    def select(self, first, last=None, *, shift=False):
        """Drag from one word to another."""
        self.word(first).hover()
        if shift:
            self.page.keyboard.down("Shift")
        self.page.mouse.down()
        self.word(last or first).hover()
        self.page.mouse.up()
        self.page.keyboard.up("Shift")

    def sees(self, part, words):
        expect(self.page.locator(f".review {part}")).to_contain_text(words)

    def events(self, index=0):
        """The confirmed events in reading order, once saved, labelled by name."""
        decisions = self._decisions(index)
        return [event for decision, event in decisions if decision.verdict == "confirmed"]

    @property
    def document(self):
        return self.project.view().document

    def expect_saving(self, state):
        expect(self.page.locator(".saving")).to_have_attribute("data-saving", state)

    def saved(self, index=0):
        """The decisions in reading order, once saved: how, type, trigger, then each argument."""
        quote = self.project.view(index).document.quote
        return [
            [
                event.origin if decision.verdict == "confirmed" else "rejected",
                event.type,
                quote(event.trigger),
                *(f"{each.role}={quote(each.span)}" for each in event.arguments),
                *(f"{name}:{value}" for name, value in event.attributes.items()),
            ]
            for decision, event in self._decisions(index)
        ]

    def _decisions(self, index):
        self.expect_saving("saved")
        with self.project.database.read() as session:
            names = labels.ids_to_names(session, self.project.project.id)
        decisions = self.project.view(index).decisions.values()
        ordered = sorted(decisions, key=lambda each: each.event.trigger)
        return [(each, names.apply(each.event)) for each in ordered]
