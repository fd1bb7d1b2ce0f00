"""A student in a lesson's player, in any page: JupyterLab, an app, the site or a hub."""

from playwright.sync_api import expect

from tests.browser.checks import answer, guess
from tests.lessons import COURSE
from tests.routes import Guide, right_answer

SEND = """(widget, [action, value]) => {
    const button = Object.assign(document.createElement("button"), {type: "button", value});
    const form = widget.querySelector("form");
    button.dataset.action = action ?? form.dataset.action;
    (action ? widget.querySelector(".ct-top") : form.parentElement).append(button);
    button.click();
    button.remove();
}"""
"""Sends what a card's form would, for any kind of item. With an action, it is for the player."""
SLOTS = ".ct-stage [data-slot] > .ct"


class Student:
    """Asking for a thing does all that it waits for, and goes to its step.

    What is returned is a place on the step, so ask again after going anywhere else.
    """

    def __init__(self, notebook, which=1, done=(), course=COURSE):
        self.notebook, self.done = notebook, set(done)
        self.guide = Guide(course.find(which).content)

    def box(self, key):
        return self.reach(self.guide.box(key))

    def widget(self, name, nth=0):
        """By its key, or by the name of its class."""
        return self.reach(self.guide.widget(name, nth))

    def back_to(self, key):
        return self.reach(self.guide.back_to(key))

    def work_code(self):
        self.go(self.guide.route.finish)
        return self.notebook.widget("Your work code")

    def guess(self, key, option):
        guess(self.box(key), option)
        self.done.add(key)

    def answer(self, **answers):
        for key, words in answers.items():
            answer(card := self.box(key), words)
            expect(card).to_contain_text("✓ Correct")
            self.done.add(key)

    def reach(self, spot):
        for item in self.guide.way_to(spot, self.done):
            card = self.box(item.key)
            card.locator("form").wait_for()
            card.evaluate(SEND, [None, right_answer(item)])
            expect(card).not_to_have_attribute("aria-busy", "true")
            self.done.add(item.key)
        self.go(spot.step)
        (widget := self.notebook.player.locator(SLOTS).nth(spot.slot)).wait_for()
        return widget

    def go(self, number):
        title = self.notebook.player.locator(".ct-titles h2")
        if title.get_attribute("data-key") != str(number):
            self.notebook.go_to_step(number)
            expect(title).to_have_attribute("data-key", str(number))
