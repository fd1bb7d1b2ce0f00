"""The choice of computer player at a card table."""

from collections.abc import Callable

import numpy as np

from chicago_teach.base.inputs import one_of
from chicago_teach.play.bots import LEVELS
from chicago_teach.play.standings import Bot
from chicago_teach.probability.seeds import next_seed

OWN_BOT = "own"


class Rivals:
    """A game's three levels, and a student's own function if `first` is one."""

    def __init__(
        self, make_bot: Callable[[str, int], Bot], first: str | Bot, rng: np.random.Generator
    ) -> None:
        self._bots = {level: make_bot(level, next_seed(rng)) for level in LEVELS}
        self.choose(first)

    @property
    def given(self) -> str | Bot:
        """As `choose` would take it."""
        return self.bot if self.chosen == OWN_BOT else self.chosen

    @property
    def bot(self) -> Bot:
        return self._bots[self.chosen]

    @property
    def labels(self) -> dict[str, str]:
        return {key: "Your bot" if key == OWN_BOT else key.capitalize() for key in self._bots}

    def choose(self, key: str | Bot) -> None:
        if callable(key):
            self._bots[OWN_BOT], key = key, OWN_BOT
        self.chosen = one_of(key, "The bot", self._bots)
