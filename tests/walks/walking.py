"""Working through a lesson's notebook with no browser, by the controls that its widgets draw."""

from chicago_teach.course.folders import SOLUTION
from chicago_teach.widgets.base.surface import Surface
from tests import helpers
from tests.helpers import buttons, page, submit
from tests.lessons import COURSE, code_in, shown_by


class Notebook:
    """A lesson, after Run All."""

    def __init__(self, number, *, solution=False):
        entry = COURSE.find(number)
        path = entry.folder / SOLUTION if solution else COURSE.notebook(entry)
        self.shown = shown_by(code_in(path))
        self.widgets = [value for value in self.shown if isinstance(value, Surface)]
        self.browser = helpers.Browser()
        for widget in self.widgets:
            self.browser.attach(widget)

    def widget(self, title, nth=0):
        """The widget whose title starts like this."""
        return [widget for widget in self.widgets if widget.title.startswith(title)][nth]

    @property
    def said(self):
        """The latest announcement to a screen reader."""
        return self.browser.heard[-1]

    def guess(self, number, option):
        answer(card := self.widget(f"Guess {number}"), option)
        assert f"Your guess: {option}" in words(card)

    def answer(self, first, *answers, series="Question"):
        for number, given in enumerate(answers, start=first):
            answer(card := self.widget(f"{series} {number}"), given)
            assert "✓ Correct" in words(card)

    def reveal(self, number):
        click(card := self.widget(f"Back to Guess {number}"), "How did my guess do?")
        return words(card)


def words(widget):
    return " ".join(page(widget).get_text().split())


def click(widget, *labels):
    for label in labels:
        assert buttons(widget)[label].get("aria-disabled") != "true"
        helpers.click(widget, label)
        assert page(widget).select(".ct-error") == []


def answer(card, given):
    """Ticks the option with these words, or else types them."""
    options = {box.parent.get_text(): box["value"] for box in page(card).select("[type=radio]")}
    submit(card, options[given] if options else given)


def fill(widget, label, typed):
    box = page(widget).select_one(f'input[aria-label="{label}"]')
    widget.press(box["data-action"], typed, box["name"])


def play_a_round_of_tricks(table):
    helpers.choose(table, "Speed", "Instant")
    while "Step through it" not in buttons(table):
        felt = page(table).select_one(".ct-baize")
        move = felt.select_one(".is-primary") or felt.select_one("[data-refocus]")
        table.press(move["data-action"], move["value"])
        assert page(table).select(".ct-error") == []
