"""What an arena found, and how much of it could be luck."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from chicago_teach.base.inputs import InputError, one_of
from chicago_teach.base.numerals import counted, percent
from chicago_teach.base.student_code import supervising
from chicago_teach.play.game import Game
from chicago_teach.probability.estimates import ENOUGH_FOR_A_MARGIN, Mean, bounded_mean, mean_of

Bot = Callable[[Any], Any]
# Adding games until the gap looks clear would let luck through far more often than 1 time in 20.
FRESH_TEST = "To test it again, choose a larger number of {}s first, and count only that new run."


@dataclass(frozen=True, repr=False)
class Fault:
    """A bot's mistake. `game` stands just before it, ready to look at, undo or save."""

    name: str
    reason: str
    game: Game[Any, Any, Any]
    number: int
    bot: Bot
    is_unfinished: bool = False
    """Whether the bot still has a blank in place of a move."""

    @property
    def view(self) -> Any:
        """What the bot was given."""
        return self.game.view(self.game.players.index(self.name))

    def replay(self, bot: Bot | None = None) -> Any:
        """Put the same position to the bot, or to a mended one. Returns its move if it is legal."""
        with supervising() as timed:
            action = timed(bot or self.bot)(self.view)
        self.game.play(action)
        self.game.undo()
        return action

    def __repr__(self) -> str:
        return (
            f"The bot {self.name!r} went wrong in game {self.number:,}.\n{self.reason}\n"
            f"It was {self.view.situation}."
        )


class Standings(Mapping[str, Mean]):
    """Each bot's share of wins, or its chips a hand, with a 95% interval.

    Games on the same deal are not independent, so the intervals count deals and not games.
    """

    def __init__(
        self,
        names: tuple[str, ...],
        judged_by: Literal["wins", "chips"],
        results: NDArray[np.float64],
        fault: Fault | None = None,
    ) -> None:
        self.judged_by = judged_by
        self.results = results
        """Shaped (deals, seatings, bots)."""
        self.fault = fault
        """The mistake that stopped play, if there was one."""
        self._names = names

    @property
    def deals(self) -> int:
        return len(self.results)

    @property
    def games(self) -> int:
        return self.deals * len(self._names)

    @property
    def par(self) -> float:
        """What a bot gets among equals."""
        return 1 / len(self._names) if self.judged_by == "wins" else 0.0

    @property
    def ranking(self) -> list[str]:
        return sorted(self, key=lambda name: -self[name].value)

    def difference(self, first: str, second: str) -> Mean:
        """How far one bot is ahead of another, deal by deal."""
        gaps = self._by_deal(first) - self._by_deal(second)
        return bounded_mean(gaps, -1, 1) if self.judged_by == "wins" else mean_of(gaps)

    @property
    def could_be_luck(self) -> bool:
        """Whether the gap between the top two is within its margin."""
        return self._is_too_short or 0 in self.difference(*self.ranking[:2])

    @property
    def verdict(self) -> str:
        first, second = self.ranking[:2]
        noun = "game" if self.judged_by == "wins" else "hand"
        games = counted(self.games, noun)
        if self.difference(first, second).value == 0:
            return f"After {games}, {first} and {second} are level."
        ahead = f"After {games}, {first} is ahead of {second}"
        if self.could_be_luck:
            return f"{ahead}, but the difference could be luck. {FRESH_TEST.format(noun)}"
        return f"{ahead}, by more than luck is likely to explain."

    def describe(self, name: str) -> str:
        mean = self[name]
        if self.judged_by == "wins":
            return f"{percent(mean.value)} of games ({percent(mean.low)} to {percent(mean.high)})"
        interval = f"{mean.low:+.2f} to {mean.high:+.2f}"
        spread = "too few to trust" if self._is_too_short else interval
        return f"{mean.value:+.2f} chips a hand ({spread})".replace("-", "−")

    def __getitem__(self, name: str) -> Mean:
        shares = self._by_deal(name)
        return bounded_mean(shares, 0, 1) if self.judged_by == "wins" else mean_of(shares)

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def __repr__(self) -> str:
        if self.fault:
            return repr(self.fault)
        return "\n".join([*(f"{n} won {self.describe(n)}" for n in self.ranking), self.verdict])

    @property
    def _is_too_short(self) -> bool:
        return self.judged_by == "chips" and self.deals < ENOUGH_FOR_A_MARGIN

    def _by_deal(self, name: str) -> NDArray[np.float64]:
        if self.fault:
            raise InputError(f"There are no results, because play stopped. {self.fault}")
        column = self._names.index(one_of(name, "The bot's name", self._names))
        return np.asarray(self.results[:, :, column].mean(axis=1))
