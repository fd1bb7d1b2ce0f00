"""What every game's computer players share."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar
from zlib import crc32

import numpy as np

from chicago_teach.probability.seeds import generator, resolve_seed

LEVELS = ("beginner", "steady", "expert")


class Viewed(Protocol):
    @property
    def log(self) -> tuple[Any, ...]: ...


ViewT = TypeVar("ViewT", bound=Viewed)
ActionT = TypeVar("ActionT")


def seeded(
    strategy: Callable[[ViewT, np.random.Generator], ActionT],
    read_view: Callable[[object], ViewT],
    seed: int | None,
) -> Callable[[ViewT], ActionT]:
    """A bot whose luck depends only on its seed and the view, so undo gets the same answer."""
    seed = resolve_seed(seed)

    def bot(view: ViewT) -> ActionT:
        moment = f"{read_view(view)!r} {len(view.log)}"
        return strategy(view, generator(seed, crc32(moment.encode())))

    return bot
