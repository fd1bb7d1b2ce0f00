"""What a call stands to win and lose, measured in the chance of winning the match."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count

from chicago_teach.base.inputs import InputError, as_list, quoted, switch
from chicago_teach.tricks.game import read_scores
from chicago_teach.tricks.race import Gains, match_chance, waiting_comparison
from chicago_teach.tricks.rules import STANDARD, Rules, read_rules

MOST_DRIFT = 0.02
"""How far rounding the four chances may move the break-even."""


@dataclass(frozen=True)
class Stakes:
    """Chances of winning the match, for each choice and each way that the tricks can go.

    A sweep is a deal in which a call would be kept.
    """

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

    def rounded(self) -> "RoundedStakes":
        """For showing: the gain, loss and break-even follow from the four chances as rounded.

        They are whole percents, unless that would show a doubt as a certainty, hide the gain or
        the loss, or move the break-even by more than two points.

        >>> shown = Stakes(1.0, 1.0, 0.468, 0.9447).rounded()
        >>> [shown.points(each) for each in (shown.pass_and_fail, shown.call_and_fail, shown.loss)]
        ['94', '47', '47']
        """
        chances = self.call_and_sweep, self.pass_and_sweep, self.call_and_fail, self.pass_and_fail

        def to(places: int) -> RoundedStakes:
            kept, swept, failed, passed = (round(chance, places + 2) for chance in chances)
            return RoundedStakes(kept, swept, failed, passed, places)

        return next(shown for shown in map(to, count()) if shown._is_true_to(self))

    def _is_true_to(self, other: "Stakes") -> bool:
        def extremes(stakes: Stakes) -> list[bool]:
            sweeping = stakes.call_and_sweep, stakes.pass_and_sweep
            figures = *sweeping, stakes.call_and_fail, stakes.pass_and_fail
            return [figure in (0, 1) for figure in figures] + [stakes.gain == 0, stakes.loss == 0]

        drift = abs(self.break_even - other.break_even)
        return extremes(self) == extremes(other) and drift <= MOST_DRIFT


@dataclass(frozen=True)
class RoundedStakes(Stakes):
    places: int

    def points(self, chance: float) -> str:
        """In percentage points."""
        return f"{100 * chance:.{self.places}f}"


@dataclass(frozen=True)
class Deals:
    """What else happens, in the deals where a call would be kept, or in those where it fails."""

    last_if_calling: float
    """Your chance of the last trick. It differs only if a call changes who leads."""
    last_if_passing: float
    poker: Gains
    """From a comparison that waits until after the tricks."""


@dataclass(frozen=True)
class Standing:
    """The match when it is your turn to call. Each pair is yours, then the opponent's."""

    rules: Rules
    scores: tuple[int, int]
    hanging: tuple[bool, bool]
    they_called: bool

    def stakes(self, kept: Deals, failed: Deals) -> Stakes:
        rules = self.rules
        return Stakes(
            self._chance(rules.call_bonus, kept.last_if_calling, kept.poker),
            self._chance(0, kept.last_if_passing, kept.poker),
            self._chance(-rules.call_points, failed.last_if_calling, failed.poker),
            self._chance(0, failed.last_if_passing, failed.poker),
        )

    def _chance(self, extra: int, last: float, poker: Gains) -> float:
        rules, mine, theirs = self.rules, self.scores[0] + extra, self.scores[1]
        # A rival call fails if we take the last trick. Otherwise it is taken to be kept.
        lost, won = (rules.call_points, rules.call_bonus) if self.they_called else (0, 0)

        def from_score(mine: int, theirs: int) -> float:
            total = sum(
                times * match_chance(mine + ours, theirs + others, self.hanging, rules)
                for (ours, others), times in poker.items()
            )
            return total / sum(poker.values())

        with_last = from_score(mine + rules.last_trick, theirs - lost)
        return last * with_last + (1 - last) * from_score(mine, theirs + rules.last_trick + won)


def call_stakes(
    scores: Iterable[int],
    rules: Rules = STANDARD,
    *,
    hanging: Iterable[bool] = (False, False),
    last_anyway: float = 0.5,
    they_called: bool = False,
) -> Stakes:
    """What a call stands to win and lose. `scores` and `hanging` are yours, then the opponent's.

    `last_anyway` is your chance of the last trick when you do not take all five. This knows no
    cards, so it takes the lead to be the same whether you call or pass, and a comparison after
    the tricks to be an average one. The coach weighs both for the hand that you hold.

    >>> call_stakes([47, 20]).break_even  # The last trick alone would win the match.
    1.0
    """
    (mine, theirs), rules = read_scores(scores), read_rules(rules)
    flags = [switch(flag, "Hanging") for flag in as_list(hanging, "Hanging", "[True, False]")]
    if len(flags) != 2:
        raise InputError(f"Say whether each of the two seats is hanging, not {quoted(flags)}.")
    if not isinstance(last_anyway, int | float) or not 0 <= last_anyway <= 1:
        raise InputError(f"last_anyway must be a chance from 0 to 1, not {quoted(last_anyway)}.")
    if switch(they_called, "they_called") and rules.caller_leads:
        raise InputError("When the caller leads, only one player may call, and they have called.")
    hung = (flags[0] or mine >= rules.hang_at, flags[1] or theirs >= rules.hang_at)
    poker = waiting_comparison(rules, hung)
    standing = Standing(rules, (mine, theirs), hung, they_called)
    return standing.stakes(Deals(1, 1, poker), Deals(last_anyway, last_anyway, poker))
