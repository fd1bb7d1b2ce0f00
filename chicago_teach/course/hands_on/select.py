"""Tapping some of the things on a board."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

from chicago_teach.base.inputs import InputError, quoted
from chicago_teach.base.numerals import percent
from chicago_teach.cards import Card
from chicago_teach.course.checking import CORRECT, Feedback, not_yet
from chicago_teach.course.hands_on.boards import Lines, board_of
from chicago_teach.course.hands_on.form import Form, Pieces, stored
from chicago_teach.course.items import Slip
from chicago_teach.course.numbers import exact_value
from chicago_teach.pictures.markup import Markup, classes, div, join, span, strong, tag, unseen

MOST_SUMS = 200_000
FAULTS = {
    "missing": "All of those belong, but some are missing.",
    "extra": "Nothing is missing, but some of those do not belong.",
    "mixed": "Some are missing, and some of those do not belong.",
}


class Select(Form):
    """Pick from `among`: a list of lines or cards, a Distribution's bars, or a diagram.

    The `answer` lists the right ones, or is a function that says whether one is. Where many
    selections are right, give the `chance` that they must have between them, or a function to
    `accept` a set of them; the answer is then one example. The function can refuse with words, to
    say why. `wrong` gives what to say to someone who puts one thing in, or leaves it out, by
    mistake. With `just_one`, the student is told to pick one, and more are not taken.

    >>> Select("grid", lambda red, blue: red + blue == 11).mark(("5,6",))
    Not yet. All of those belong, but some are missing.
    """

    kind = "select"
    direction = "Tap each one that belongs."
    with_a_pencil = "Circle each one that belongs."
    by_keyboard = "The arrow keys move, and Space selects."

    def __init__(
        self,
        among: object,
        answer: object = None,
        *,
        chance: object = None,
        accept: Callable[[set[Any]], object] | None = None,
        show_chance: bool = False,
        just_one: bool = False,
        wrong: Mapping[Any, str] | None = None,
    ) -> None:
        self.board = board = board_of(among)
        self.is_tall, self.names = board.is_tall, board.things
        self.chance = None if chance is None else exact_value(chance)
        self.accept, self.show_chance = accept, show_chance
        self.just_one, is_shaded = just_one, board.look == "regions"
        # These go by what was asked for, so that they never tell how many are right.
        if just_one:
            self.direction = "Tap just one."
            self.with_a_pencil = "Shade just one region." if is_shaded else "Circle just one."
        elif self._is_open:
            self.direction = "Tap to pick one, and tap again to drop it."
            self.with_a_pencil = f"{'Shade' if is_shaded else 'Circle'} the ones that you pick."
        elif is_shaded:
            self.with_a_pencil = "Shade each region that belongs."
        if callable(answer):
            answer = [key for key, thing in board.things.items() if _holds(answer, thing.value)]
        elif answer is None and self.chance is not None:
            answer = self._example(self.chance)
        if answer is None or not (right := tuple(self.pieces_of(answer))):
            raise InputError("It needs an answer, with at least one thing to select.")
        if just_one and len(set(right)) > 1:
            raise InputError("It asks for just one, but its answer has several.")
        self.right = self.tidy(right)
        self._wrong = {key: words for one, words in (wrong or {}).items() for key in self.read(one)}
        self.slips = [
            Slip(f"at:{key}", (stored(self._only_wrong_at(key)),), words)
            for key, words in self._wrong.items()
        ]
        if self._wrong and self._is_open:
            raise InputError("With many right answers, no one thing is wrong by itself.")

    def pieces_of(self, given: Any) -> Iterable[str]:
        if isinstance(given, str):
            return self.board.keys_in(given.strip())
        is_one = any(given == thing.value for thing in self.board.things.values())
        is_many = isinstance(given, Iterable) and not (is_one or isinstance(given, Card))
        return map(self.board.key_of, given if is_many else [given])

    def tidy(self, pieces: Pieces) -> Pieces:
        if not pieces:
            raise InputError(f"Select {'one' if self.just_one else 'at least one'} first.")
        if self.just_one and len(set(pieces)) > 1:
            raise InputError("Pick just one.")
        for piece in pieces:
            if piece not in self.board.things:
                raise InputError(f"{quoted(piece)} is not one of the {self.board.noun} here.")
        return tuple(sorted(set(pieces)))

    def mark(self, pieces: Pieces) -> Feedback:
        if (
            self.chance is not None
            and (held := Fraction(*self.board.chance(pieces))) != self.chance
        ):
            those = "Between them, those have" if len(pieces) > 1 else "By itself, that has"
            if held < self.chance:
                return not_yet(f"{those} too small a chance.", "missing")
            return not_yet(f"{those} too large a chance.", "extra")
        if self.accept:
            verdict = self.accept({self.board.things[key].value for key in pieces})
            if not verdict:
                return not_yet("Those do not meet the condition. Read it again, and test them.")
            if isinstance(verdict, str):
                return not_yet(verdict)
        if self._is_open or pieces == self.right:
            return CORRECT
        missing, extra = set(self.right) - set(pieces), set(pieces) - set(self.right)
        fault = "mixed" if missing and extra else "missing" if missing else "extra"
        said = "That one does not belong." if extra and len(pieces) == 1 else FAULTS[fault]
        said = "It is not that one." if self.just_one else said
        for key, words in self._wrong.items():
            if key in missing | extra:
                return not_yet(f"{said} {words}", f"at:{key}")
        return not_yet(said, fault)

    def words(self, pieces: Pieces) -> str:
        return "; ".join(thing.name for key, thing in self.board.things.items() if key in pieces)

    def texts(self) -> list[str]:
        return list(self.board.texts.values()) if isinstance(self.board, Lines) else []

    def flaws(self) -> Iterator[str]:
        everything = tuple(sorted(self.board.things))
        if not self.just_one and self.mark(everything).status == "correct":
            yield "Selecting everything is marked right. Add something that does not belong."

    def draw(self, pieces: Pieces, is_live: bool, marks: Sequence[Feedback]) -> Markup:
        board = self.board
        picked = [key for key in board.things if key in pieces]
        first = next(iter(picked or board.things))

        def pick(key: str, face: object) -> Markup:
            name, shown = board.things[key].name, span(face, cls="ct-face", aria_hidden="true")
            if not is_live:
                told = unseen(f"{name}, selected.") if key in picked else None
                return span(shown, told, cls=classes("ct-pick", picked=key in picked))
            # One tab stop for a whole diagram. The arrow keys move within it.
            stop = None if isinstance(board, Lines) else 0 if key == first else -1
            state = {"checked": key in picked, "aria_label": name, "tabindex": stop}
            return tag(
                "label", tag("input", type="checkbox", value=key, **state), shown, cls="ct-pick"
            )

        keys = "" if isinstance(board, Lines) or not is_live else " Use the arrow keys to move."
        drawn = board.draw(pick, picked, self.inline)
        group = {"role": "group", "aria_label": f"The {board.noun}.{keys}"}
        return join(
            div(f"ct-picking is-{board.look}", drawn, data_just_one=self.just_one, **group),
            self.show_chance and (is_live or bool(picked)) and self._running_chance(picked),
        )

    @property
    def _is_open(self) -> bool:
        return self.chance is not None or self.accept is not None

    def _running_chance(self, picked: Sequence[str]) -> Markup:
        ways, total = self.board.chance(picked)
        share = percent(Fraction(ways, total))
        figure = strong(f"{ways:,}/{total:,}") + f" ({share})" if total < 10**5 else strong(share)
        gauge = span(tag("i", style=f"width:{ways / total:.1%}"), cls="ct-gauge")
        return div("ct-so-far", gauge, span("Chance so far: ", figure), role="status")

    def _only_wrong_at(self, key: str) -> list[str]:
        """An empty selection is no answer, so one that would be is given something else."""
        others = sorted(self.board.things.keys() - {key}, key=self._wrong.__contains__)
        if self.just_one and key not in self.right:
            return [key]
        return sorted(set(self.right) ^ {key}) or others[:1]

    def _example(self, chance: Fraction) -> list[str]:
        """Some things that have this chance between them."""
        wanted = chance * self.board.chance(())[1]
        reached: dict[Fraction | int, tuple[str, ...]] = {0: ()}
        for key, thing in self.board.things.items():
            more = {n + thing.ways: (*keys, key) for n, keys in reached.items() if n < wanted}
            if wanted in (reached := more | reached):
                return list(reached[wanted])
            if len(reached) > MOST_SUMS:
                raise InputError(f"Give one selection with a chance of {chance}, as the answer.")
        raise InputError(f"No selection has a chance of exactly {chance}.")


def _holds(test: Callable[..., object], value: Any) -> bool:
    """An outcome's faces, or a region's events, can be taken one by one."""
    parameters = inspect.signature(test).parameters.values()
    needed = sum(each.default is each.empty for each in parameters)
    return bool(test(*value) if type(value) is tuple and needed > 1 else test(value))
