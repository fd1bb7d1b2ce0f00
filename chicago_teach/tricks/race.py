"""The chance of winning the match from any score.

This is a model. Its later rounds are simulated: both sides exchange as `steady` does, play the
tricks perfectly, and never call. Either is as likely to lead, and hanging starts between rounds.
So no house rule changes it: two concern calls, and one only moves points within a round.
"""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from chicago_teach.cards import PACK
from chicago_teach.probability.seeds import generator
from chicago_teach.tricks import table
from chicago_teach.tricks.drawing import Ids, poker_points, redrawn, steady_throws
from chicago_teach.tricks.rules import HAND, Rules

ROUNDS = 40_000
MODEL_SEED = 0  # The model is a fixed yardstick, the same for everyone.

Gains = Mapping[tuple[int, int], int]
"""How often each pair of points, yours and the opponent's, comes up."""
NO_GAINS: Gains = {(0, 0): 1}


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
            hung = np.maximum(a >= rules.hang_at, i_hang), np.maximum(b >= rules.hang_at, they_hang)
            later = wins[(*hung, a, b)]
            wins[i_hang, they_hang, mine, total - mine] = later @ shares
    return wins[:, :, : rules.goal, : rules.goal]


@lru_cache(maxsize=8)
def waiting_comparison(rules: Rules, hanging: tuple[bool, bool]) -> Gains:
    """What an average comparison after the tricks brings, if the rules have one."""
    if not rules.has_late_comparison:
        return NO_GAINS
    sides = zip(_exchanged(rules, MODEL_SEED), hanging, strict=True)
    mine, theirs = (hands[0] if hangs else hands[-1] for hands, hangs in sides)
    return comparison_gains(mine, theirs, rules)


def comparison_gains(mine: Ids, theirs: Ids, rules: Rules) -> Gains:
    ours, others = poker_points(mine, theirs, rules)
    return Counter(zip(ours.tolist(), others.tolist(), strict=True))


def _exchanged(rules: Rules, seed: int) -> list[list[Ids]]:
    """Each side's hands as dealt, and then at each comparison, if it may exchange."""
    packs = np.tile(np.arange(len(PACK), dtype=np.uint8), (ROUNDS, 1))
    packs = generator(seed).permuted(packs, axis=1)
    fives = [packs[:, HAND * n : HAND * (n + 1)] for n in range(2 + 2 * rules.exchanges)]
    stages = [[fives[0]], [fives[1]]]
    for place, fresh in enumerate(fives[2:]):
        hands = stages[place % 2]
        hands.append(redrawn(hands[-1], steady_throws(hands[-1]), fresh))
    return stages


def _round_outcomes(
    rules: Rules, seed: int
) -> dict[tuple[int, int], tuple[NDArray[np.int64], NDArray[np.float64]]]:
    """For who is hanging: the pairs of points that a round can bring, and the share of each."""
    stages = _exchanged(rules, seed)

    def gains(i_hang: int, they_hang: int) -> NDArray[np.int64]:
        mine, theirs = (
            [hands[0]] * len(hands) if hangs else hands
            for hands, hangs in zip(stages, (i_hang, they_hang), strict=True)
        )
        poker = np.zeros((2, ROUNDS), dtype=np.int64)
        for pair in zip(mine[1:], theirs[1:], strict=True):
            poker += poker_points(*pair, rules)
        ours, others = table.bits_of_ids(mine[-1]), table.bits_of_ids(theirs[-1])
        following = table.other_side(table.on_lead(others, ours, HAND))
        verdicts = table.on_lead(ours, others, HAND), following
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
