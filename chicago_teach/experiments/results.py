"""What a run gave, and the estimates that can be made from it."""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import ROUND_UP, Context, Decimal
from fractions import Fraction
from functools import cached_property
from itertools import compress
from math import inf, isfinite
from numbers import Real
from typing import Any

import numpy as np

from chicago_teach.base.inputs import InputError, quoted
from chicago_teach.base.numerals import counted, decimal_text
from chicago_teach.base.student_code import NO_RETURN, call_on_each
from chicago_teach.probability.decimals import as_meant, named_by
from chicago_teach.probability.distribution import Distribution
from chicago_teach.probability.estimates import ENOUGH_FOR_A_MARGIN, Estimate, Mean, mean_of


class Share(Fraction):
    """A simulated chance or mean. It is a Fraction in sums, but does not print as an exact one."""

    __slots__ = ("trials",)
    trials: int

    def __repr__(self) -> str:
        return f"{self} (from {counted(self.trials, 'trial')})"

    def __str__(self) -> str:
        return f"≈{decimal_text(self, 4)}"

    def __format__(self, spec: str) -> str:
        return format(float(self), spec) if spec else str(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return Fraction, (self.numerator, self.denominator)

    def __deepcopy__(self, _: object = None) -> "Share":
        return self

    __copy__ = __deepcopy__


class Observed(Distribution[Any]):
    """A run's results, counted up."""

    __slots__ = ()

    def variance(self) -> Fraction:
        return self._share(super().variance())

    def _alike(self, counts: Any) -> "Observed":
        return Observed(counts)

    def _per_outcome(self, amount: int | Fraction) -> Fraction:
        return self._share(super()._per_outcome(amount))

    def _share(self, value: Fraction) -> Share:
        share = Share(value)
        share.trials = self.total_count
        return share


class Chance(Estimate):
    """It shows its interval wherever it is printed."""

    def __str__(self) -> str:
        ends = (decimal_text(Fraction(100 * end), 3) for end in (self.value, self.low, self.high))
        return "about {}% (between {}% and {}%)".format(*ends)

    def __repr__(self) -> str:
        return f"{self}, from {self.successes:,} of {counted(self.trials, 'trial')}"

    def __format__(self, spec: str) -> str:
        return format(self.value, spec) if spec else str(self)


@dataclass(frozen=True, repr=False)
class Average(Mean):
    trials: int

    def __str__(self) -> str:
        if self.trials < ENOUGH_FOR_A_MARGIN:
            return f"about {self.value:,.4g} (too few trials for a margin)"
        if self.low == self.high:
            return f"{self.value:,.6g} every time"
        margin = Context(2, ROUND_UP).create_decimal(
            max(self.high - self.value, self.value - self.low)
        )
        value = Context(400).quantize(Decimal(self.value), margin)
        return f"about {value:,f} ± {margin:,f}"

    def __repr__(self) -> str:
        return f"{self}, from {counted(self.trials, 'trial')}"

    def __format__(self, spec: str) -> str:
        return format(self.value, spec) if spec else str(self)


class Results(tuple[Any, ...]):
    """An experiment's results, in the order that they came."""

    @cached_property
    def tally(self) -> Distribution[Any]:
        return Observed(Distribution.of(self).counts)

    def chance(self, event: Any = True) -> Estimate:
        """How often it happened, with a 95% interval. `event` is a result, or a function of one.

        >>> Results([1, 2, 6, 6] * 50).chance(6)
        about 50% (between 43.1% and 56.9%), from 100 of 200 trials
        """
        self._require_some()
        tally = self.tally
        if event is True and not set(tally) <= {True, False}:
            raise InputError(
                f"Say which results to count, as in .chance({quoted(self[0])}), or give a "
                "function, as in .chance(lambda total: total > 9)."
            )
        return Chance(ways_for(event, tally), len(self))

    def mean(self) -> Mean:
        """The average, with a 95% interval. With under 30 results, that has no ends.

        >>> Results([1, 2, 6, 6] * 50).mean()
        about 3.75 ± 0.32, from 200 trials
        """
        self._require_some()
        for each in set(self):
            if not isinstance(each, Real | np.bool_) or not isfinite(each):
                raise InputError(f"A mean needs numbers, but one result is {quoted(each)}.")
        found = mean_of(np.array(self, dtype=float))
        if len(self) < ENOUGH_FOR_A_MARGIN:
            return Average(found.value, -inf, inf, len(self))
        if set(self) <= {0, 1}:  # A rare event may not have been seen yet.
            share = Estimate(self.count(1), len(self))
            return Average(share.value, share.low, share.high, len(self))
        return Average(found.value, found.low, found.high, len(self))

    def __repr__(self) -> str:
        first = ", ".join(map(quoted, self[:12])) + (", …" if len(self) > 12 else "")
        return f"<{counted(len(self), 'result')}: {first}>"

    def _require_some(self) -> None:
        if not self:
            raise InputError("There are no results here yet. Run at least one trial.")


def ways_for(event: Any, results: Distribution[Any]) -> int:
    """The count of one result, or of all those that a student's function is true of."""
    if not callable(event):
        return int(results[event] * results.total_count)
    answers = call_on_each(event, results._for_events(), "The event")
    if all(answer is None for answer in answers):
        raise InputError(f"The event gave nothing back. {NO_RETURN}")
    return sum(compress(results.counts.values(), answers))


def event_test(event: Any) -> Callable[[Any], bool]:
    """From a function of a result, or from one result.

    >>> event_test(3.2)(Fraction(16, 5)), event_test(lambda mean: mean >= 3.2)(Fraction(16, 5))
    (True, True)
    """
    if callable(event):
        return lambda result: bool(event(as_meant(result)))
    return lambda result: bool(named_by(event, {result: 1}) == result)
