"""A six has been thrown. Was the die one of the many fair ones, or the one that is loaded?"""

from dataclasses import dataclass, field

from markupsafe import Markup

from chicago_teach.base.inputs import InputError, one_of
from chicago_teach.base.numerals import counted
from chicago_teach.pictures.games.dice_faces import die
from chicago_teach.pictures.markup import classes, join, tag, unseen
from chicago_teach.probability import Distribution
from chicago_teach.probability.seeds import next_seed
from chicago_teach.widgets.base.controls import TAKES_FOCUS, button, tile, tiles
from chicago_teach.widgets.base.surface import Surface
from chicago_teach.widgets.base.traits import Result

BOX = Distribution({"Rita": 11, "Sam": 1})
FACES = {
    "Rita": Distribution.of(range(1, 7)),
    "Sam": Distribution({1: 1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 10}),
}
THROWS, CALLS = "whose:throws", "whose:calls"
"""The names of its samples, which are stored."""
MOST_DRAWN = 30


@dataclass
class Throwing:
    throws: list[tuple[str, int]] = field(default_factory=list)
    call: str = ""


class WhoseDie(Surface[Throwing]):
    """A box holds 11 fair dice of Rita's, and one of Sam's that shows a six 2/3 of the time.

    Dice are taken, thrown and put back until one shows a six. You then call whose it is.

    >>> game = WhoseDie()
    >>> game.throw()
    >>> game.call("Rita")
    >>> game.data.counts["Rita, six"] + game.data.counts["Sam, six"]
    1
    """

    _title = "Whose die is it?"
    _summary = "A die from the box shows a six. Say whose it is."

    def _fresh(self) -> Throwing:
        return Throwing()

    @Result
    def data(self) -> Distribution[str]:
        """Every throw up to the last call, as "Rita, six", "Sam, no six" and so on."""
        return self._sample_of(THROWS)

    def throw(self) -> None:
        """Until there is a six. One that is waiting for its call stays where it is."""
        with self._updating():
            if not self._is_waiting:
                self._state.throws, self._state.call = [self._one_throw()], ""
                while self._state.throws[-1][1] != 6:
                    self._state.throws.append(self._one_throw())
            self._say(" ".join(self._caption()))

    def call(self, owner: str) -> None:
        owner = one_of(owner, "The owner", list(BOX))
        with self._updating():
            if not self._is_waiting:
                raise InputError("Throw for a six first.")
            self._state.call = owner
            throws = (
                f"{who}, {'six' if face == 6 else 'no six'}" for who, face in self._state.throws
            )
            mark = "right" if owner == self._state.throws[-1][0] else "wrong"
            with self._changing() as record:
                record.add_samples(
                    {THROWS: Distribution.of(throws), CALLS: Distribution.of([mark])}
                )
            self._say(" ".join(self._caption()))

    @property
    def _is_waiting(self) -> bool:
        return bool(self._state.throws) and not self._state.call

    def _one_throw(self) -> tuple[str, int]:
        [owner] = BOX.sample(1, seed=next_seed(self._rng))
        [face] = FACES[owner].sample(1, seed=next_seed(self._rng))
        return owner, face

    def _do_throw(self, _: str) -> None:
        self.throw()

    def _do_call(self, owner: str) -> None:
        self.call(owner)

    def _caption(self) -> tuple[str, str]:
        if not self._state.throws:
            return "Twelve dice that look alike.", "Eleven are Rita's. The loaded one is Sam's."
        if self._is_waiting:
            return "A six! Whose die is it?", f"It came on throw {len(self._state.throws)}."
        owner = self._state.throws[-1][0]
        verdict = "right" if owner == self._state.call else "wrong"
        return f"It was {owner}'s.", f"You said {self._state.call}'s, so you were {verdict}."

    def _felt(self) -> Markup:
        headline, detail = self._caption()
        misses = [face for _, face in self._state.throws[:-1]]
        before = bool(misses) and tag(
            "span", "Before it: ", _little(misses), unseen(", ".join(map(str, misses)))
        )
        calls = [button(f"{owner}'s", "call", owner, primary=True, data_once=True) for owner in BOX]
        caption = tag("strong", headline), tag("span", detail), before
        is_right = bool(self._state.call) and self._state.call == self._state.throws[-1][0]
        return tag(
            "div",
            tag(
                "div",
                tag("div", die(6 if self._state.throws else None), cls="ct-big-dice"),
                tag("div", *caption, cls="ct-caption", **(TAKES_FOCUS if self._state.call else {})),
                cls=classes("ct-throw", hit=is_right),
            ),
            calls if self._is_waiting else button("Throw until a six", "throw", primary=True),
            cls="ct-felt",
        )

    def _record_of(self, owner: str) -> Markup:
        counts = self.data.counts
        sixes, others = counts[f"{owner}, six"], counts[f"{owner}, no six"]
        return tile(
            f"{owner}'s {'dice' if BOX.counts[owner] > 1 else 'die'}",
            f"{counted(sixes, 'six', 'sixes')} in {counted(sixes + others, 'throw')}",
            _little([6] * sixes),
        )

    def _draw(self) -> Markup:
        calls = self._sample_of(CALLS)
        score = f"{calls.counts['right']:,} right out of {calls.total_count:,}"
        return join(self._felt(), tiles(map(self._record_of, BOX), tile("Your calls", score)))


def _little(faces: list[int]) -> Markup:
    dice = (join(die(face), " ") for face in faces[:MOST_DRAWN])
    return tag("span", dice, len(faces) > MOST_DRAWN and "…", style="font-size:20px")
