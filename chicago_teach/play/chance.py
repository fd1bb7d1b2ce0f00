"""A game's luck, written down as it falls."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

import numpy as np

from chicago_teach.probability.seeds import generator

Draw = TypeVar("Draw")


class Chance(Generic[Draw]):
    """An endless numbered list of throws or shuffles, each made when it is first asked for.

    Asking again gives the same one, so undo is no way to a better roll. Each has a random stream
    of its own, so a loaded game goes on just as the saved one would have.
    """

    def __init__(
        self, draw: Callable[[np.random.Generator], Draw], seed: int, given: Iterable[Draw] = ()
    ) -> None:
        self._draw = draw
        self._seed = seed
        self._fallen = list(given)

    def __getitem__(self, number: int) -> Draw:
        while len(self._fallen) <= number:
            self._fallen.append(self._draw(generator(self._seed, len(self._fallen))))
        return self._fallen[number]

    @property
    def fallen(self) -> tuple[Draw, ...]:
        """All that has been given or drawn, which is what a save holds."""
        return tuple(self._fallen)
