"""Finding things in any lesson by their keys, and the way to them through its player."""

from dataclasses import dataclass

from chicago_teach.base.numerals import is_readable, rounded
from chicago_teach.course.claims import Claim
from chicago_teach.course.items import Explain, Guess, Item, Question
from chicago_teach.course.steps import Box, WidgetCall
from chicago_teach.widgets.lesson.steps.route import Route

NUMBERS = ("count", "probability", "value")


@dataclass(frozen=True)
class Spot:
    piece: Box | WidgetCall
    step: int | None = None
    """Its number in the player. A step with Python has none, being cells under the player."""
    place: int = 0
    """Among the step's pieces."""
    slot: int = 0
    """Among the step's widgets."""


class Guide:
    def __init__(self, content):
        self.content, self.route = content, Route(content)
        steps = [*self.route.steps.items(), *((None, step) for step in self.route.below)]
        self.spots = [
            Spot(piece, number, place, slot)
            for number, step in steps
            for slot, (place, piece) in enumerate(
                pair for pair in enumerate(step.pieces) if isinstance(pair[1], Box | WidgetCall)
            )
        ]
        self._homes = [(item, self.box(item.key)) for item in content.items]

    def asked_at(self, spot):
        return [item for item, home in self._homes if home is spot]

    def item(self, key):
        return self.content.find(key, Item)

    def box(self, key):
        """Where an item is asked, or a note is shown."""
        if isinstance(self.item(key), Claim):
            checkers = self.widgets("ClaimChecker")
            return next(spot for spot in checkers if spot.step == self.route.homes[key])
        boxes = (s for s in self.spots if isinstance(s.piece, Box) and s.piece.verb != "reveal")
        return next(spot for spot in boxes if spot.piece.key == key)

    def back_to(self, guess):
        return next(spot for spot in self.spots if spot.piece == Box("reveal", guess))

    def widgets(self, name):
        """By their key, or by the name of their class."""
        calls = [spot for spot in self.spots if isinstance(spot.piece, WidgetCall)]
        found = [s for s in calls if s.piece.key == name or f"{name}(" in s.piece.code]
        assert found, f"There is no {name} among {[spot.piece.key for spot in calls]}."
        return found

    def widget(self, name, nth=0):
        return self.widgets(name)[nth]

    def way_to(self, spot, done):
        """The items that must be done before it shows, in an order in which they can be."""
        done = set(done)
        while waited := [key for key in self._waits_for(spot, done) if key not in done]:
            for item in (*self.way_to(self.box(waited[0]), done), self.item(waited[0])):
                done.add(item.key)
                yield item

    def _waits_for(self, spot, done):
        if spot.step is None:
            return self.route._needs_of(spot.piece)
        shown, within = self.route.shown(spot.step, done)
        return self.route.waits_for(spot.step, done) or (within if shown <= spot.place else [])


def right_answer(item):
    """As its form sends it: for an option its key, and for hands-on work its stored text."""
    if isinstance(item, Guess):
        return item.truth
    if isinstance(item, Explain):
        return "Because of the dice."
    if item.kind in NUMBERS and not is_readable(item.answer):
        return str(float(rounded(item.answer, 4)))
    return str(item.answer)


def first_question(content):
    """Of those that count towards a mark, and take a typed number."""
    core = {key for step in content.steps if not step.is_optional for key in step.keys}
    questions = (each for each in content.all(Question) if each.key in core)
    return next(each for each in questions if each.part == "Question" and each.kind in NUMBERS)


def laid_out(lesson):
    """Every widget of every step at once, in order."""
    calls = ((getattr(s.piece, "verb", "widget"), s.piece.key) for s in Guide(lesson.content).spots)
    return [getattr(lesson, verb)(*filter(None, [key])) for verb, key in dict.fromkeys(calls)]
