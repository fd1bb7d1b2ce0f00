"""The chance of winning the match from any score, and so what a call is really worth.

This is a model. Its later rounds are simulated: both sides exchange as `steady` does, play the
tricks perfectly, and never call. Either is as likely to lead, and hanging starts between rounds.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from chicago_teach.base.inputs import InputError, as_list, quoted, switch
from chicago_teach.cards import PACK
from chicago_teach.probability.seeds import generator
from chicago_teach.tricks import table
from chicago_teach.tricks.drawing import poker_points, redrawn, steady_throws
from chicago_teach.tricks.game import read_scores
from chicago_teach.tricks.rules import HAND, STANDARD, Rules, read_rules

ROUNDS = 40_000
MODEL_SEED = 0  # The model is a fixed yardstick, the same for everyone.


@dataclass(frozen=True)
class Stakes:
    """Chances of winning the match, for each choice and each way that the tricks can go."""

    call_and_sweep: float
    pass_and_sweep: float
    call_and_fail: float
    pass_and_fail: float

    @property
    def gain(self) -> float:
        return self.call_and_sweep - self.pass_and_sweep

    @property
    def loss(self) -> float:
        return self.pass_and_fail - self.call_and_fail

    @property
    def break_even(self) -> float:
        """The chance of all five above which calling is better: 1 if it can gain nothing."""
        if self.gain <= 0:
            return 1.0
        return max(self.loss, 0.0) / (max(self.loss, 0.0) + self.gain)


def call_stakes(
    scores: Iterable[int],
    rules: Rules = STANDARD,
    *,
    hanging: Iterable[bool] = (False, False),
    last_anyway: float = 0.5,
    they_called: bool = False,
) -> Stakes:
    """What a call stands to win and lose. `scores` and `hanging` are yours, then the opponent's.

    `last_anyway` is your chance of the last trick when you do not take all five.

    >>> call_stakes([47, 20]).break_even  # The last trick alone would win the match.
    1.0
    """
    (mine, theirs), rules = read_scores(scores), read_rules(rules)
    flags = [switch(flag, "Hanging") for flag in as_list(hanging, "Hanging", "[True, False]")]
    if len(flags) != 2:
        raise InputError(f"Say whether each of the two seats is hanging, not {quoted(flags)}.")
    if not isinstance(last_anyway, int | float) or not 0 <= last_anyway <= 1:
        raise InputError(f"last_anyway must be a chance from 0 to 1, not {quoted(last_anyway)}.")
    hung = (flags[0] or mine >= rules.hang_at, flags[1] or theirs >= rules.hang_at)
    # A rival call fails if we take the last trick. Otherwise it is taken to be kept.
    bonus, rival = rules.last_trick, rules.call_points * switch(they_called, "they_called")

    def with_last(extra: int) -> float:
        return match_chance(mine + bonus + extra, theirs - rival, hung, rules)

    def failing(extra: int) -> float:
        without_last = match_chance(mine + extra, theirs + bonus + rival, hung, rules)
        return last_anyway * with_last(extra) + (1 - last_anyway) * without_last

    call = rules.call_points
    return Stakes(with_last(call), with_last(0), failing(-call), failing(0))


def match_chance(mine: int, theirs: int, hanging: tuple[bool, bool], rules: Rules) -> float:
    """Between rounds."""
    if max(mine, theirs) >= rules.goal:
        return (1 + (mine > theirs) - (mine < theirs)) / 2
    hung = int(hanging[0] or mine >= rules.hang_at), int(hanging[1] or theirs >= rules.hang_at)
    return float(chances(rules)[(*hung, max(mine, 0), max(theirs, 0))])


@lru_cache(maxsize=8)
def chances(rules: Rules, seed: int = MODEL_SEED) -> NDArray[np.float64]:
    """Indexed by whether I hang, whether they do, my score and theirs. Filled from the end back."""
    outcomes = _round_outcomes(rules, seed)
    size = rules.goal + max(int(gains.max()) for gains, _ in outcomes.values())
    finished = (1 + np.sign(np.subtract.outer(np.arange(size), np.arange(size)))) / 2
    wins = np.tile(finished, (2, 2, 1, 1))
    for total in reversed(range(2 * rules.goal - 1)):
        mine = np.arange(max(0, total - rules.goal + 1), min(total, rules.goal - 1) + 1)
        for (i_hang, they_hang), (gains, shares) in outcomes.items():
            a, b = mine[:, None] + gains[:, 0], (total - mine)[:, None] + gains[:, 1]
            later = wins[
                np.maximum(a >= rules.hang_at, i_hang),
                np.maximum(b >= rules.hang_at, they_hang),
                a,
                b,
            ]
            wins[i_hang, they_hang, mine, total - mine] = later @ shares
    return wins[:, :, : rules.goal, : rules.goal]


def _round_outcomes(
    rules: Rules, seed: int
) -> dict[tuple[int, int], tuple[NDArray[np.int64], NDArray[np.float64]]]:
    """For who is hanging: the pairs of points that a round can bring, and the share of each."""
    packs = np.tile(np.arange(len(PACK), dtype=np.uint8), (ROUNDS, 1))
    packs = generator(seed).permuted(packs, axis=1)
    fives = [packs[:, HAND * n : HAND * (n + 1)] for n in range(2 + 2 * rules.exchanges)]
    # Each side's hand at each comparison, if it may exchange.
    stages = [[fives[0]], [fives[1]]]
    for place, fresh in enumerate(fives[2:]):
        hands = stages[place % 2]
        hands.append(redrawn(hands[-1], steady_throws(hands[-1]), fresh))

    def gains(i_hang: int, they_hang: int) -> NDArray[np.int64]:
        mine, theirs = (
            [hands[0]] * len(hands) if hangs else hands
            for hands, hangs in zip(stages, (i_hang, they_hang), strict=True)
        )
        poker = np.zeros((2, ROUNDS), dtype=np.int64)
        for pair in zip(mine[1:], theirs[1:], strict=True):
            poker += poker_points(*pair, rules)
        ours, others = table.bits_of_ids(mine[-1]), table.bits_of_ids(theirs[-1])
        verdicts = (
            table.on_lead(ours, others, HAND),
            table.other_side(table.on_lead(others, ours, HAND)),
        )
        takes = np.concatenate(verdicts).astype(np.int64) & table.TAKES_LAST
        return np.transpose(np.tile(poker, 2) + rules.last_trick * np.stack([takes, 1 - takes]))

    dealt = {hanging: gains(*hanging) for hanging in product((0, 1), (0, 1))}
    outcomes = {}
    for i_hang, they_hang in dealt:
        # Counting each round from both seats makes the model exactly even-handed.
        both = np.concatenate([dealt[i_hang, they_hang], dealt[they_hang, i_hang][:, ::-1]])
        base = int(both.max()) + 1
        counts = np.bincount(both @ (base, 1))
        counts[0] = 0  # A round with no points is simply played again.
        seen = np.flatnonzero(counts)
        outcomes[i_hang, they_hang] = np.stack(divmod(seen, base), 1), counts[seen] / counts.sum()
    return outcomes
