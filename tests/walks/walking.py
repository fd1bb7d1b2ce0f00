"""Working through a lesson's player with no browser, by the controls that its widgets draw."""

import chicago_teach as ct
from chicago_teach.course.claims import Claim
from chicago_teach.course.items import Explain, Guess, Question
from chicago_teach.course.steps import Box, WidgetCall
from tests import helpers
from tests.helpers import buttons, page, submit
from tests.routes import Guide, right_answer

TROUBLE = ".ct-error, .ct-crash, .ct-locked, .ct-shut"


class Walk:
    """A student in a lesson. Asking for a thing does all that it waits for, and goes to its step.

    Leaving a step closes its widgets, so ask for one again after going anywhere else.
    """

    def __init__(self, which, *, is_heard=True, **options):
        """In a real page, what widgets announce must go to that page, and is not heard here."""
        self._is_heard = is_heard
        self.lesson, self.browser = ct.lesson(which, **options), helpers.Browser()
        self.player, self.guide = self.lesson.steps(), Guide(self.lesson.content)

    @property
    def done(self):
        return {item.key for item in self.lesson.content.items if self.lesson.is_done(item.key)}

    @property
    def said(self):
        """The latest announcement to a screen reader."""
        return self.browser.heard[-1]

    def box(self, key):
        return self.reach(self.guide.box(key))

    def widget(self, name, nth=0):
        """By its key, or by the name of its class."""
        return self.reach(self.guide.widget(name, nth))

    def reveal(self, guess):
        """The words that look back at a guess. The student must have made its data."""
        click(card := self.reach(self.guide.back_to(guess)), "How did my guess do?")
        return words(card)

    def guess(self, key, option):
        answer(card := self.box(key), option)
        assert f"Your guess: {option}" in words(card)

    def answer(self, **answers):
        for key, given in answers.items():
            answer(card := self.box(key), given)
            assert "✓ Correct" in words(card), key

    def reach(self, spot):
        for item in self.guide.way_to(spot, self.done):
            self.do(item, self.box(item.key))
        return self.at(spot)

    def at(self, spot):
        """Its widget, which must be open by now."""
        if spot.step is not None:
            self.player.step = spot.step
            assert page(self.player).select(TROUBLE) == [], spot
            widget = self.player.widgets[spot.slot]
        elif isinstance(spot.piece, WidgetCall):
            widget = self.lesson.widget(spot.piece.key)
        else:
            widget = getattr(self.lesson, spot.piece.verb)(*filter(None, [spot.piece.key]))
        assert page(widget).select(".ct-crash, .ct-locked") == [], spot
        return self.browser.attach(widget) if self._is_heard else widget

    def do(self, item, card):
        """A kind of item whose answer is not sent by one form needs a branch here."""
        if isinstance(item, Claim):
            number = self.lesson.content.all(Claim).index(item) + 1
            click(card, f"Claim {number}", "True", "Simulate 10,000 games", "Exact value")
        elif isinstance(item, Question) and item.kind == "function":
            click(card, "Hint", "Another hint", "Show the solution")
            assert "def " in words(card)
        else:
            submit(card, right_answer(item))
            reply = {Guess: "Your guess", Explain: "One good answer"}.get(type(item), "✓ Correct")
            assert reply in words(card), item
        assert self.lesson.is_done(item.key), item
        assert page(card).select(TROUBLE) == [], item

    def screens(self):
        """Does the whole lesson from top to bottom, with nothing done ahead of its turn.

        It pauses wherever the player shows something new, with whether that is after an answer.
        """
        route = self.guide.route
        below = list(route.below)
        for number, step in route.steps.items():
            while below and _comes_before(below[0], step):
                yield from self._work_at(None, below.pop(0))
            if number > 1:
                onward = page(self.player).select_one('[data-key="next"]')
                self.player.press(onward["data-action"], onward["value"])
            assert self.player.step == number, f"Next did not lead to “{step.title}”."
            yield from self._work_at(number, step)
        for step in below:
            yield from self._work_at(None, step)

    def _work_at(self, number, step):
        spots = [s for s in self.guide.spots if any(s.piece is piece for piece in step.pieces)]
        pauses = 0
        for spot in (spot for spot in spots if spot.step == number):
            widget, piece = self.at(spot), spot.piece
            assert page(widget).select(TROUBLE) == [], spot
            asked = [item for item in self.guide.asked_at(spot) if item.key not in self.done]
            is_reveal = isinstance(piece, Box) and piece.verb == "reveal"
            if number and (asked or is_reveal):
                pauses += 1
                yield False
            for item in asked:
                self.do(item, widget)
            if is_reveal and page(widget).select('[data-action="open"]'):
                widget.press("open")
                assert page(widget).select(".ct-tile, svg, .ct-hands")
                assert not page(widget).select(TROUBLE)
        if number:
            assert page(self.player).select(TROUBLE) == [], step.title
            yield bool(pauses)


def _comes_before(python, step):
    is_finish = not step.pieces
    if is_finish:
        return not python.is_optional and python.part <= step.part
    return python.line < step.line


def words(widget):
    return " ".join(page(widget).get_text().split())


def click(widget, *labels):
    assert widget.comm is not None, "Its step has been left. Ask the walk for it again."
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
