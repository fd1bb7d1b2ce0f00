"""A six has been thrown. Was the die one of the many fair ones, or the one that is loaded?"""

from dataclasses import dataclass, field

from chicago_teach.base.inputs import InputError, one_of
from chicago_teach.base.numerals import counted
from chicago_teach.pictures.games.dice_faces import captioned, die, thrown
from chicago_teach.pictures.markup import Markup, div, join, span, unseen
from chicago_teach.probability import Distribution
from chicago_teach.widgets.base import Result, Surface, action
from chicago_teach.widgets.base.controls import TAKES_FOCUS, button, tile, tiles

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

    @property
    def is_waiting(self) -> bool:
        return bool(self.throws) and not self.call

    @property
    def is_right(self) -> bool:
        return bool(self.call) and self.call == self.throws[-1][0]

    @property
    def caption(self) -> tuple[str, str]:
        if not self.throws:
            return "Twelve dice that look alike.", "Eleven are Rita's. The loaded one is Sam's."
        if self.is_waiting:
            return "A six! Whose die is it?", f"It came on throw {len(self.throws)}."
        verdict = "right" if self.is_right else "wrong"
        return f"It was {self.throws[-1][0]}'s.", f"You said {self.call}'s, so you were {verdict}."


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

    @Result
    def data(self) -> Distribution[str]:
        """Every throw up to the last call, as "Rita, six", "Sam, no six" and so on."""
        return self._sample_of(THROWS)

    @action
    def throw(self) -> None:
        """Until there is a six. One that is waiting for its call stays where it is."""
        if not self._state.is_waiting:
            self._state = Throwing([self._one_throw()])
            while self._state.throws[-1][1] != 6:
                self._state.throws.append(self._one_throw())
        self._say(" ".join(self._state.caption))

    @action
    def call(self, owner: str) -> None:
        state, owner = self._state, one_of(owner, "The owner", list(BOX))
        if not state.is_waiting:
            raise InputError("Throw for a six first.")
        state.call = owner
        throws = (f"{who}, {'six' if face == 6 else 'no six'}" for who, face in state.throws)
        mark = "right" if state.is_right else "wrong"
        self._add_samples({THROWS: Distribution.of(throws), CALLS: Distribution.of([mark])})
        self._say(" ".join(state.caption))

    def _one_throw(self) -> tuple[str, int]:
        [owner] = BOX.sample(1, seed=self._next_seed())
        [face] = FACES[owner].sample(1, seed=self._next_seed())
        return owner, face

    def _do_call(self, owner: str) -> None:
        self.call(owner)

    def _felt(self) -> Markup:
        state, misses = self._state, [face for _, face in self._state.throws[:-1]]
        spoken = unseen(", ".join(map(str, misses)))
        before = misses and span("Before it: ", _little(misses), spoken)
        caption = captioned(*state.caption, before, **(TAKES_FOCUS if state.call else {}))
        six = div("ct-big-dice", die(6 if state.throws else None))
        throw = thrown(six, caption, is_hit=state.is_right)
        calls = [button(f"{owner}'s", "call", owner, primary=True, data_once=True) for owner in BOX]
        again = button("Throw until a six", "throw", primary=True)
        return div("ct-felt", throw, calls if state.is_waiting else again)

    def _record_of(self, owner: str) -> Markup:
        counts = self.data.counts
        sixes, others = counts[f"{owner}, six"], counts[f"{owner}, no six"]
        score = f"{counted(sixes, 'six', 'sixes')} in {counted(sixes + others, 'throw')}"
        noun = "dice" if BOX.counts[owner] > 1 else "die"
        return tile(f"{owner}'s {noun}", score, _little([6] * sixes))

    def _draw(self) -> Markup:
        calls = self._sample_of(CALLS)
        score = f"{calls.counts['right']:,} right out of {calls.total_count:,}"
        return join(self._felt(), tiles(map(self._record_of, BOX), tile("Your calls", score)))


def _little(faces: list[int]) -> Markup:
    dice = (join(die(face), " ") for face in faces[:MOST_DRAWN])
    return span(dice, len(faces) > MOST_DRAWN and "…", style="font-size:20px")
