"""A pair of dice that may be loaded."""

from dataclasses import dataclass
from math import log

from chicago_teach.probability import Distribution
from chicago_teach.probability.seeds import generator

FACES = range(1, 7)
# A heavy 3 or 4 hardly changes the totals, so a load always favours one end.
FAVOURITES = (1, 6)
ORDINARY_WEIGHT = 2
LOADED_WEIGHTS = (3, 4, 6)


@dataclass(frozen=True, repr=False)
class MysteryPair:
    """Two dice alike. Half of all pairs are fair, and the rest favour a face 1.5, 2 or 3 to 1."""

    die: Distribution[int]

    @staticmethod
    def from_seed(seed: int) -> "MysteryPair":
        rng = generator(seed)
        weights = dict.fromkeys(FACES, ORDINARY_WEIGHT)
        if rng.integers(2):
            weights[int(rng.choice(FAVOURITES))] = int(rng.choice(LOADED_WEIGHTS))
        return MysteryPair(Distribution(weights))

    @staticmethod
    def from_weights(weights: str) -> "MysteryPair":
        return MysteryPair(Distribution(dict(zip(FACES, map(int, weights), strict=True))))

    @property
    def weights(self) -> str:
        """A digit for each face. Unlike a seed, this means the same under any NumPy."""
        return "".join(str(self.die.counts[face]) for face in FACES)

    @property
    def is_fair(self) -> bool:
        return len(self.die.modes()) == len(FACES)

    def roll(self, times: int, seed: int) -> Distribution[int]:
        faces = self.die.sample(2 * times, seed)
        return Distribution.of(map(sum, zip(faces[:times], faces[times:], strict=True)))


def is_beyond_loaded(rolls: Distribution[int]) -> bool:
    """Whether no dice explain these totals, even with a face up to three times as likely.

    >>> is_beyond_loaded(Distribution(dict.fromkeys(range(2, 13), 30)))
    True
    """
    fair = Distribution.of(FACES)
    loads = (dict.fromkeys(FACES, 1) | {heavy: n} for heavy in FACES for n in (1, 2, 3))
    pairs = (die.plus(other) for die in map(Distribution, loads) for other in (die, fair))
    size = rolls.total_count
    misfit = min(
        2 * sum(n * log(n / size / pair[total]) for total, n in rolls.counts.items())
        for pair in pairs
    )
    # Luck passes 36 once in 10,000 samples. A large one may also lie between two of the loads.
    return misfit > 36 + 0.05 * size
