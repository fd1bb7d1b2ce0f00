"""A marker on a scale."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

from chicago_teach.base.inputs import InputError, quoted
from chicago_teach.base.numerals import decimal_text, rounded
from chicago_teach.course.checking import CORRECT, Feedback, not_yet
from chicago_teach.course.hands_on.form import Form, Pieces
from chicago_teach.course.numbers import exact_value
from chicago_teach.pictures.charts.axes import round_ticks
from chicago_teach.pictures.markup import Markup, classes, div, join, span, tag, unseen

LIKELIHOODS = {0: "Impossible", Fraction(1, 2): "Even chance", 1: "Certain"}
USUAL_TOLERANCE = Fraction(3, 100)
"""Of the scale's length."""


class Place(Form):
    """It is right if it is `within` that much of the answer. `labels` name points on the scale.

    >>> Place("1/6").mark(("0.17",)).status
    'correct'
    """

    kind = "place"
    direction = "Tap the scale, or drag the marker."
    with_a_pencil = "Draw an arrow on the scale."
    by_keyboard = "The arrow keys move the marker. Page Up and Page Down move it further."

    def __init__(
        self,
        answer: object,
        *,
        low: object = 0,
        high: object = 1,
        within: object = None,
        labels: Mapping[Any, str] | None = None,
        unit: str = "",
    ) -> None:
        self.value, self.low, self.high = map(exact_value, (answer, low, high))
        if self.low >= self.high:
            raise InputError(f"A scale goes from low to high, not from {low} to {high}.")
        self.length, self.unit = self.high - self.low, unit
        self.within = USUAL_TOLERANCE * self.length if within is None else exact_value(within)
        if self.within < 0:
            raise InputError(f"within must be 0 or more, not {quoted(within)}.")
        if labels is None:
            labels = LIKELIHOODS if self.low == 0 and self.high == 1 and not unit else {}
        self.labels = {exact_value(at): str(words) for at, words in labels.items()}
        for point in self.labels:
            self.tidy((str(point),))
        self.tick = exact_value(float(round_ticks(float(self.length))[1]))
        self.step = Fraction(10) ** rounded(self.length / 20).adjusted()
        self.right = self.tidy((str(self.value),))

    def pieces_of(self, given: Any) -> Iterable[str]:
        return [str(exact_value(given))]

    def tidy(self, pieces: Pieces) -> Pieces:
        if len(pieces) != 1:
            raise InputError("Put the marker on the scale first.")
        if not self.low <= (value := exact_value(pieces[0])) <= self.high:
            ends = f"{decimal_text(self.low)} to {decimal_text(self.high)}"
            raise InputError(f"{decimal_text(value)} is off the scale, which goes from {ends}.")
        return (_plain(value),)

    def mark(self, pieces: Pieces) -> Feedback:
        if self.is_like(pieces, self.right):
            return CORRECT
        if abs(Fraction(pieces[0]) - self.value) <= 2 * self.within:
            return not_yet("That is close. Work out the number, and then place it.", "close")
        return not_yet("Work out the number first, and then find it on the scale.")

    def is_like(self, pieces: Pieces, other: Pieces) -> bool:
        return abs(Fraction(pieces[0]) - Fraction(other[0])) <= self.within

    def words(self, pieces: Pieces) -> str:
        """One place more than the marker's steps have, or three if that is more."""
        places = max(3, 1 - rounded(self.step).adjusted())
        return f"{decimal_text(Fraction(pieces[0]), places)} {self.unit}".strip()

    def as_python(self, pieces: Pieces) -> object:
        return pieces[0]

    def remark(self, guessed: Pieces) -> str:
        if self.is_like(guessed, self.right):
            return "You were right, or very near."
        return f"Your guess was too {'low' if Fraction(guessed[0]) < self.value else 'high'}."

    def secrets(self) -> set[Fraction]:
        return {self.value} - {self.low, self.high}

    def flaws(self) -> Iterator[str]:
        nearest = self.low + round((self.value - self.low) / self.step) * self.step
        if abs(nearest - self.value) > self.within:
            yield (
                f"The marker moves in steps of {decimal_text(self.step)}, so it cannot come "
                f"within {decimal_text(self.within)} of the answer."
            )

    def draw(self, pieces: Pieces, is_live: bool, marks: Sequence[Feedback]) -> Markup:
        try:
            pieces = self.tidy(pieces)
        except InputError:
            pieces = ()
        if not is_live:
            return self.scale(self.marker(pieces) if pieces else None)
        slider = tag(
            "input",
            type="range",
            min=_plain(self.low),
            max=_plain(self.high),
            step=_plain(self.step),
            value=f"{float(Fraction(pieces[0]) if pieces else self.low):.12g}",
            aria_label="Your marker",
            aria_valuetext=self.words(pieces) if pieces else "Not placed yet",
            data_unit=self.unit,
        )
        return self.scale(slider, self.marker(pieces))

    def compared(self, guessed: Pieces) -> Markup:
        both = (
            bool(guessed) and self.marker(guessed, "You: "),
            self.marker(self.right, "Exact: ", "is-exact"),
        )
        return div("ct-hands is-place is-still is-compared", self.scale(*both))

    def marker(self, pieces: Pieces, name: str = "", look: str = "") -> Markup:
        """With no pieces, it waits at the low end."""
        words, at = (self.words(pieces), Fraction(pieces[0])) if pieces else ("?", self.low)
        look = look if pieces else "is-waiting"
        return div(f"ct-marker {look}", span(name, words), style=self.at(at))

    def scale(self, *markers: object) -> Markup:
        first = -(-self.low // self.tick)
        halves = range(2 * first - 1, int(2 * self.high // self.tick) + 1)
        points = {n * self.tick / 2: n % 2 == 0 for n in halves}
        ticks = (
            div(classes("ct-tick", minor=not is_main), span(decimal_text(at)), style=self.at(at))
            for at, is_main in points.items()
            if at >= self.low and (is_main or at % self.step == 0)
        )
        names = (span(words, style=self.at(at)) for at, words in self.labels.items())
        ends = f"A scale from {decimal_text(self.low)} to {decimal_text(self.high)}. "
        return join(
            unseen(ends),
            div("ct-scale", div("ct-rail", div("ct-ticks", ticks, aria_hidden="true"), markers)),
            bool(self.labels) and div("ct-landmarks", names),
        )

    def at(self, value: Fraction) -> str:
        """The style that puts something at this point of the scale."""
        return f"--at:{float((value - self.low) / self.length):.4f}"


def _plain(value: Fraction) -> str:
    """A decimal if a short one is exact, and otherwise a fraction."""
    short = decimal_text(value, 12).replace(",", "")
    return short if Fraction(short) == value else str(value)
