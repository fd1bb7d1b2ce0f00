"""Dice rolled in bulk. Every die is really rolled; nothing is drawn from the exact odds."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from chicago_teach.base.inputs import InputError, whole_number
from chicago_teach.base.long_work import Report, batches, reporting
from chicago_teach.base.numerals import counted
from chicago_teach.dice.odds import rounds_before_the_cut
from chicago_teach.dice.rules import STANDARD, Rules, read_dice, read_player_count, read_rules
from chicago_teach.probability import Distribution
from chicago_teach.probability.seeds import generator

MAX_ROLLS = 10**9
MAX_SCORES = 10**7
MAX_FACES = 2 * 10**7
THROWS_PER_BATCH = 2**17  # Small enough to stay in the processor's cache.

Flags = NDArray[np.bool_]
Numbers = NDArray[np.integer[Any]]


@dataclass(frozen=True, eq=False, repr=False)
class Simulation:
    """Many finished games. Each array has a row for each game and a column for each seat.

    >>> games = simulate(1000, players=3)
    >>> games.scores.shape, games.results().total_count
    ((1000, 3), 1000)
    """

    rules: Rules
    scores: Numbers
    won: Flags
    """True for every winner, so a shared win has several in its row."""
    chips: Numbers
    hits: Distribution[int]
    """How many hits each target had, over all games and players. Tie-breaks do not count."""

    def score_counts(self) -> Distribution[int]:
        """How often each score came up, over all games and seats."""
        return Distribution(dict(enumerate(np.bincount(self.scores.ravel("K")).tolist())))

    def results(self, seat: int = 0) -> Distribution[str]:
        """How often one seat won alone, shared the win, and lost."""
        seat = whole_number(seat, "The seat (counting from 0)", high=self.won.shape[1] - 1)
        winners = self.won[self.won[:, seat]].sum(axis=1)
        alone = int((winners == 1).sum())
        shared, lost = len(winners) - alone, len(self.won) - len(winners)
        return Distribution({"win": alone, "share": shared, "lose": lost})

    def __repr__(self) -> str:
        games, players = self.scores.shape
        return f"<Simulation: {counted(games, 'game')}, {counted(players, 'player')}, {self.rules}>"


def roll(rolls: int, dice: int = 2, sides: int = 6, *, seed: int | None = None) -> Numbers:
    """The faces, in order, with a row for each roll and a column for each die.

    >>> roll(1000).shape
    (1000, 2)
    """
    dice, sides = read_dice(dice, sides)
    rolls = whole_number(rolls, "The number of rolls", high=MAX_FACES // dice)
    return generator(seed).integers(1, sides + 1, (rolls, dice))


def roll_totals(
    rolls: int,
    dice: int = 2,
    sides: int = 6,
    *,
    seed: int | None = None,
    progress: Report | None = None,
) -> Distribution[int]:
    """Roll the dice many times and tally the totals, in constant memory.

    >>> roll_totals(1_000_000).modes()
    (7,)
    """
    rolls = whole_number(rolls, "The number of rolls", high=MAX_ROLLS)
    dice, sides = read_dice(dice, sides)
    rng = generator(seed)
    tally = np.zeros(dice * sides + 1, dtype=np.int64)
    with reporting(progress, "Rolling") as report:
        for batch in batches(rolls, THROWS_PER_BATCH, report):
            thrown = _throw(rng, dice, sides, (batch.stop - batch.start,))
            tally += np.bincount(thrown, minlength=len(tally))
    return Distribution(dict(enumerate(tally.tolist())))


def simulate(
    games: int,
    players: int = 3,
    rules: Rules = STANDARD,
    *,
    seed: int | None = None,
    progress: Report | None = None,
) -> Simulation:
    """Play many whole games at once.

    >>> games = simulate(1000, rules=Rules(ante=1))
    >>> int(games.chips.sum())
    0
    """
    games = whole_number(games, "The number of games")
    players, rules = read_player_count(players), read_rules(rules)
    if games * players > MAX_SCORES:
        raise InputError(
            f"That is too many scores to keep: the limit is {MAX_SCORES:,}. With "
            f"{counted(players, 'player')}, simulate at most {MAX_SCORES // players:,} games."
        )
    rng = generator(seed)
    # Games run along the last axis while we work, which keeps NumPy's inner loops long.
    scores = np.zeros((players, games), dtype=np.int32)
    chips = np.zeros((players, games), dtype=np.int32)
    won = np.zeros((players, games), dtype=np.bool_)
    hit_counts = np.zeros(rules.totals.stop, dtype=np.int64)
    size = max(256, 4 * THROWS_PER_BATCH // (players * len(rules.targets)))
    with reporting(progress, "Playing") as report:
        for batch in batches(games, size, report):
            targets = draw_targets(rng, rules, batch.stop - batch.start)
            shape = (len(targets), players, batch.stop - batch.start)
            hits = throw_many(rng, rules.dice, rules.sides, shape) == targets
            scores[:, batch], chips[:, batch] = score_games(hits, targets, rules)
            won[:, batch] = scores[:, batch] == scores[:, batch].max(axis=0)
            if rules.tie_break:
                break_ties(rng, won[:, batch], rules)
            hit_counts += _count_hits(hits, targets, len(hit_counts))
    hits_by_target = Distribution(dict(enumerate(hit_counts.tolist())))
    return Simulation(rules, scores.T, won.T, chips.T, hits_by_target)


def throw_many(
    rng: np.random.Generator, dice: int, sides: int, shape: tuple[int, ...]
) -> NDArray[np.uint8]:
    """An array of totals, for dice small enough for a game."""
    return _throw(rng, dice, sides, shape).astype(np.uint8)


def _throw(rng: np.random.Generator, dice: int, sides: int, shape: tuple[int, ...]) -> Numbers:
    # NumPy draws 16-bit numbers quicker than any other size.
    faces = rng.integers(1, sides + 1, (dice, *shape), dtype=np.uint16)
    total: Numbers = faces.sum(axis=0, dtype=np.uint16)
    return total


def draw_targets(rng: np.random.Generator, rules: Rules, games: int) -> NDArray[np.uint8]:
    """The targets, shaped (rounds, 1, games), or (rounds, 1, 1) when all games share an order."""
    targets = np.array(rules.targets, dtype=np.uint8).reshape(-1, 1, 1)
    if rules.order == "shuffled":
        return rng.permuted(targets.repeat(games, axis=2), axis=0)
    return targets


def score_games(hits: Flags, targets: Numbers, rules: Rules) -> tuple[Numbers, Numbers]:
    """Points and chips from hits shaped (rounds, players, games).

    The hits of players who have dropped out are struck from `hits`.
    """
    rounds, players, games = hits.shape
    still_in: Flags = np.ones((players, games), dtype=np.bool_)
    cut = rounds_before_the_cut(rules) if rules.elimination else rounds
    if rules.elimination:
        scored = np.asarray(hits[:cut].any(axis=0))
        still_in = scored | ~scored.any(axis=0)
        hits[cut:] &= still_in
    points = hits * targets if rules.scoring == "round" else hits
    chips = np.zeros((players, games), dtype=np.int32)
    if rules.ante:
        pot = np.zeros(games, dtype=np.int32)
        for number, hitters in enumerate(hits):
            antes = (still_in | (number < cut)) * np.int32(rules.ante)
            pot += antes.sum(axis=0, dtype=np.int32)
            takings = hitters * (pot // np.maximum(hitters.sum(axis=0, dtype=np.int32), 1))
            pot -= takings.sum(axis=0, dtype=np.int32)
            chips += takings - antes
        chips += pot // players + (np.arange(players)[:, None] < pot % players)
    return points.sum(axis=0, dtype=np.int16), chips


def break_ties(rng: np.random.Generator, leaders: Flags, rules: Rules) -> None:
    """Play extra rounds until each column of `leaders` has one left."""
    level = np.flatnonzero(leaders.sum(axis=0) > 1)
    while level.size:
        thrown = throw_many(rng, rules.dice, rules.sides, (len(leaders), level.size))
        hits = (thrown == rules.tie_break_target) & leaders[:, level]
        decided = hits.any(axis=0)
        leaders[:, level[decided]] = hits[:, decided]
        level = level[leaders[:, level].sum(axis=0) > 1]


def _count_hits(hits: Flags, targets: Numbers, length: int) -> Numbers:
    if targets.shape[2] > 1:
        return np.bincount(np.broadcast_to(targets, hits.shape)[hits], minlength=length)
    counts = np.zeros(length, dtype=np.int64)
    counts[targets.ravel()] = [np.count_nonzero(one_round) for one_round in hits]
    return counts
