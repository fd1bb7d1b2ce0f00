"""One immutable type for exact chances and for observed data."""

import random
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import suppress
from enum import Enum
from fractions import Fraction
from itertools import accumulate, islice
from math import comb, gcd, inf, lcm, sqrt
from numbers import Real
from types import MappingProxyType
from typing import Any, NoReturn, TypeVar

import numpy as np
from numpy.typing import NDArray

from chicago_teach.base.inputs import (
    InputError,
    as_fraction,
    as_list,
    chance_value,
    quoted,
    whole_number,
)
from chicago_teach.base.numerals import exact, exact_text, is_readable
from chicago_teach.probability.decimals import as_meant, fraction_of, merged, named_by, plain
from chicago_teach.probability.seeds import resolve_seed

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)

MAX_SAMPLE = 10**7
MOST_OUTCOMES, MOST_RESULTS, MOST_PAIRS = 10**6, 10**8, 10**7


class Distribution(Mapping[T, Fraction]):
    """Outcomes with whole-number weights. Looking one up gives its exact probability.

    >>> rolls = Distribution({2: 1, 7: 5})
    >>> rolls[7], rolls[3]
    (Fraction(5, 6), Fraction(0, 1))
    >>> rolls.counts[7], rolls.total_count
    (5, 6)
    >>> rolls == Distribution({2: 10, 7: 50})
    True
    """

    __slots__ = ("_counts", "_total")

    def __init__(self, counts: Mapping[T, int] | None = None) -> None:
        if counts is None:
            counts = {}
        if isinstance(counts, Distribution):
            counts = counts.counts
        if not isinstance(counts, Mapping):
            raise InputError(
                "Give a count for each outcome, as in Distribution({2: 1, 7: 5}). "
                "To count up a list of results, use Distribution.of([7, 7, 2])."
            )
        kept: dict[Any, int] = {}
        for outcome, count in counts.items():
            if type(count) is not int or count < 0:
                count = whole_number(count, f"The count for {quoted(outcome)}")
            if count:
                kept[outcome.item() if isinstance(outcome, np.generic) else outcome] = count
        kept = merged(kept)
        # Words keep the order they came in: win, share, lose.
        if not any(isinstance(outcome, str) for outcome in kept):
            with suppress(TypeError):
                kept = {outcome: kept[outcome] for outcome in sorted(kept)}
        self._counts: dict[T, int] = _Counts(kept)
        self._total = sum(kept.values())

    @staticmethod
    def _unchecked(counts: Iterable[tuple[U, int]]) -> "Distribution[U]":
        """For the engines' hot paths, whose counts are whole, in order and never negative."""
        made: Distribution[U] = object.__new__(Distribution)
        made._counts = _Counts(pair for pair in counts if pair[1])
        made._total = sum(made._counts.values())
        return made

    @staticmethod
    def of(results: Iterable[U]) -> "Distribution[U]":
        """Count up a list of results.

        >>> Distribution.of([7, 7, 2])
        Distribution({2: 1, 7: 2})
        """
        if isinstance(results, str | bytes | Mapping) or not isinstance(results, Iterable):
            as_list(results, "The results", "[7, 7, 2]")
        counts: Counter[U] = Counter()
        coming = iter(results)
        for _ in range(0, MOST_RESULTS + 1, MOST_OUTCOMES):
            some = list(islice(coming, MOST_OUTCOMES))
            try:
                counts.update(some)
            except TypeError:
                raise InputError(
                    "Each result must be one value, such as 7, 'win' or (3, 4), and not a list."
                ) from None
            if len(counts) > MOST_OUTCOMES:
                raise InputError(
                    f"A Distribution has {MOST_OUTCOMES:,} different outcomes at most."
                )
            if not some:
                return Distribution(counts)
        raise InputError(f"That is too many results: the limit is {MOST_RESULTS:,}.")

    @staticmethod
    def from_chances(chances: Mapping[U, Fraction | float]) -> "Distribution[U]":
        """From chances that add up to 1.

        >>> Distribution.from_chances({"heads": 0.6, "tails": 0.4})
        Distribution({'heads': 3, 'tails': 2})
        """
        if not isinstance(chances, Mapping):
            raise InputError('Give a chance for each outcome, as in {"heads": 0.6, "tails": 0.4}.')
        shares = {o: chance_value(p, f"The chance of {quoted(o)}") for o, p in chances.items()}
        if abs((total := float(sum(shares.values()))) - 1) > 1e-12:
            raise InputError(f"The chances add up to {total:.12g}, and not to 1.")
        scale = lcm(*(share.denominator for share in shares.values()))
        return Distribution({outcome: int(share * scale) for outcome, share in shares.items()})

    @staticmethod
    def binomial(tries: int, chance: Fraction | float) -> "Distribution[int]":
        """The number of successes in so many independent tries.

        >>> Distribution.binomial(3, 0.5)
        Distribution({0: 1, 1: 3, 2: 3, 3: 1})
        """
        tries, (yes, no) = whole_number(tries, "The number of tries", high=2000), _odds(chance)
        ways = {k: comb(tries, k) * yes**k * no ** (tries - k) for k in range(tries + 1)}
        return Distribution(ways)

    @staticmethod
    def waiting_time(chance: Fraction | float, most: int = 100) -> "Distribution[int]":
        """The number of tries, if you stop at the first success, or give up after `most`.

        >>> Distribution.waiting_time(0.5, most=3)
        Distribution({1: 2, 2: 1, 3: 1})
        """
        most, (yes, no) = whole_number(most, "The most tries", 1, 2000), _odds(chance)
        ways = {k: no ** (k - 1) * yes * (yes + no) ** (most - 1 - k) for k in range(1, most)}
        return Distribution(ways | {most: no ** (most - 1)})

    @staticmethod
    def pool(samples: "Iterable[Distribution[U]]") -> "Distribution[U]":
        """Put several samples together, so that a bigger sample counts for more.

        >>> Distribution.pool([Distribution({7: 2}), Distribution({2: 1, 7: 3})])
        Distribution({2: 1, 7: 5})
        """
        counts: Counter[U] = Counter()
        for sample in as_list(samples, "The samples to pool", "[mine, yours]"):
            counts.update(require_distribution(sample, "Each sample to pool").counts)
        return Distribution(counts)

    @property
    def counts(self) -> Mapping[T, int]:
        """Each outcome's weight. An outcome that never happens counts 0."""
        return MappingProxyType(self._counts)

    @property
    def total_count(self) -> int:
        """All the weights together: the number of rolls, or of equally likely ways."""
        return self._total

    def p(self, event: Callable[[T], object]) -> Fraction:
        """The probability that `event` is true of the outcome.

        >>> Distribution.of([1, 2, 3, 4, 5, 6]).p(lambda face: face > 4)
        Fraction(1, 3)
        """
        return self._per_outcome(self._where(event).total_count)

    def given(self, event: Callable[[T], object]) -> "Distribution[T]":
        """What is left once we know that `event` is true.

        >>> Distribution.of([1, 2, 3, 4, 5, 6]).given(lambda face: face > 4)
        Distribution({5: 1, 6: 1})
        """
        left = self._where(event)
        if not left:
            raise InputError("That never happens here, so there is nothing left to look at.")
        return left

    def map(self, change: Callable[[T], U]) -> "Distribution[U]":
        """The distribution of `change(outcome)`.

        >>> Distribution.of([1, 2, 3]).map(lambda face: face % 2)
        Distribution({0: 1, 1: 2})
        """
        require_function(change)
        counts: Counter[U] = Counter()
        for outcome, count in self._counts.items():
            counts[plain(change(as_meant(outcome)))] += count
        return self._alike(counts)

    def plus(self, other: "Distribution[Any]") -> "Distribution[Any]":
        """The sum of one outcome from here and an independent one from `other`.

        >>> coin = Distribution.of([0, 1])
        >>> coin.plus(coin)
        Distribution({0: 1, 1: 2, 2: 1})
        """
        theirs = require_distribution(other, "What you add")._numbers("add")
        require_few_pairs(len(self) * len(theirs))
        counts: Counter[Any] = Counter()
        for a, ways_a in self._numbers("add"):
            for b, ways_b in theirs:
                counts[a + b] += ways_a * ways_b
        return Distribution(counts)

    def minus(self, other: "Distribution[Any]") -> "Distribution[Any]":
        """One outcome from here, take away an independent one from `other`.

        >>> Distribution.of([0, 1]).minus(Distribution.of([0, 1]))
        Distribution({-1: 1, 0: 2, 1: 1})
        """
        theirs = require_distribution(other, "What you take away")._numbers("take away")
        return self.plus(Distribution({-value: count for value, count in theirs}))

    def repeat(self, times: int) -> "Distribution[Any]":
        """The sum of this many independent outcomes.

        >>> Distribution.of([0, 1]).repeat(3)
        Distribution({0: 1, 1: 3, 2: 3, 3: 1})
        """
        total: Distribution[Any] = Distribution({0: 1})
        for done in range(times := whole_number(times, "The number of times", high=MOST_OUTCOMES)):
            # Sums only grow in number, so at least this much is still to do. Each is slow, too.
            require_few_pairs(4 * len(total) * len(self) * (times - done))
            total = total.plus(self)
        return total

    def mean(self) -> Fraction:
        """The long-run average, also called the expected value.

        >>> Distribution.of([1, 2, 3, 4, 5, 6]).mean()
        Fraction(7, 2)
        """
        return self._moment(1)

    def variance(self) -> Fraction:
        """The average squared distance from the mean.

        >>> Distribution.of([1, 2, 3, 4, 5, 6]).variance()
        Fraction(35, 12)
        """
        return exact(self._moment(2) - self._moment(1) ** 2)

    def sd(self) -> float:
        """The standard deviation: the square root of the variance.

        >>> Distribution.of([0, 10]).sd()
        5.0
        """
        return sqrt(self.variance())

    def median(self) -> Fraction:
        """The middle result, or halfway between the middle two.

        >>> Distribution.of([1, 2, 3, 4, 5, 6]).median()
        Fraction(7, 2)
        """
        self._require_data()
        values, counts = zip(*self._numbers("put in order"), strict=True)
        ends, middle = list(accumulate(counts)), ((self._total - 1) // 2, self._total // 2)
        two = (values[bisect_right(ends, place)] for place in middle)
        return exact(sum(as_fraction(value + 0, "A result") for value in two), 2)

    def modes(self) -> tuple[T, ...]:
        """The most likely outcome, or all that tie for it.

        >>> Distribution.of([2, 7, 7, 8, 8]).modes()
        (7, 8)
        """
        most = max(self._counts.values(), default=0)
        return tuple(outcome for outcome, count in self._counts.items() if count == most)

    def distance(self, other: "Distribution[T]") -> Fraction:
        """The share of the results that would have to move to give the shape of `other`.

        Statisticians call this the total variation distance.

        >>> Distribution({"heads": 7, "tails": 3}).distance(Distribution.of(["heads", "tails"]))
        Fraction(1, 5)
        """
        require_distribution(other, "What you compare with")._require_data()
        too_many = sum(
            max(0, count * other._total - other._counts.get(outcome, 0) * self._total)
            for outcome, count in self._counts.items()
        )
        return self._per_outcome(Fraction(too_many, other._total))

    def sample(self, size: int, seed: int | None = None) -> list[T]:
        """Draw outcomes at random, each independently of the others.

        >>> Distribution({"six": 1}).sample(3)
        ['six', 'six', 'six']
        """
        size = whole_number(size, "The size of a sample", high=MAX_SAMPLE)
        self._require_data()
        # Python's generator stays exact for weights of any size; NumPy's stops at 64 bits.
        ticket = random.Random(resolve_seed(seed)).randrange
        outcomes, ends = list(self._counts), list(accumulate(self._counts.values()))
        return [outcomes[bisect_right(ends, ticket(self._total))] for _ in range(size)]

    def to_list(self) -> list[T]:
        """Each outcome as many times as it counts, in order of outcome."""
        if self._total > MAX_SAMPLE:
            raise InputError(f"That is over {MAX_SAMPLE:,} results. Use ct.plot, or .sample(1000).")
        return list(Counter(self._counts).elements())

    def to_numpy(self) -> NDArray[Any]:
        """The same as an array, which is what `plt.hist` draws.

        >>> Distribution({2: 1, 7: 3}).to_numpy()
        array([2, 7, 7, 7])
        """
        if any(isinstance(outcome, Fraction) for outcome in self):
            return np.array(self.to_list(), dtype=float)
        return np.array(self.to_list())

    def to_pandas(self) -> Any:
        """A table with a row for each outcome, and its `count` and `chance`."""
        try:
            import pandas
        except ImportError:
            raise InputError("This needs pandas. Install it with %pip install pandas.") from None
        columns = {"count": list(self._counts.values()), "chance": list(map(float, self.values()))}
        index = pandas.Index(list(self), name="outcome", tupleize_cols=False)
        return pandas.DataFrame(columns, index)

    def __getitem__(self, outcome: T) -> Fraction:
        if isinstance(outcome, str) and self and not any(isinstance(o, str) for o in self):
            # An answer of 0 would hide the slip in d["7"] or odds["Flush"].
            example = next(iter(self))
            raise InputError(f"The outcomes here are not text. Write one like this: {example!r}.")
        return self._per_outcome(self._counts[outcome])

    def __contains__(self, outcome: object) -> bool:
        return named_by(outcome, self._counts) in self._counts

    def __iter__(self) -> Iterator[T]:
        return iter(self._counts)

    def __len__(self) -> int:
        return len(self._counts)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Distribution):
            return NotImplemented
        return self._lowest_terms() == other._lowest_terms()

    def __hash__(self) -> int:
        return hash(self._lowest_terms())

    def __add__(self, other: object) -> NoReturn:
        raise TypeError(
            "+ could mean two things here. Use a.plus(b) to add one outcome of each, like two "
            "dice, or Distribution.pool([a, b]) to put two sets of results together."
        )

    __radd__ = __add__

    def __sub__(self, other: object) -> NoReturn:
        raise TypeError(
            "Use a.minus(b) to take one outcome from an independent other, or "
            "a.map(lambda x: x - 1) to take a number from each."
        )

    __rsub__ = __sub__

    def __mul__(self, other: object) -> NoReturn:
        raise TypeError(
            "* could mean two things here. Use d.repeat(2) for the sum of two, or "
            "d.map(lambda x: 2 * x) to double one."
        )

    __rmul__ = __mul__

    def __repr__(self) -> str:
        if is_readable(self._total):
            return f"Distribution({self._counts!r})"
        chances = ", ".join(f"{outcome!r}: {exact_text(p)}" for outcome, p in self.items())
        return f"<Distribution of chances {{{chances}}}>"

    def _require_data(self) -> None:
        if not self._total:
            raise InputError("There are no results here yet. Roll some dice first.")

    def _per_outcome(self, amount: int | Fraction) -> Fraction:
        self._require_data()
        return exact(amount, self._total)

    def _where(self, event: Callable[[T], object]) -> "Distribution[T]":
        require_function(event)
        pairs = zip(self._counts.items(), self._for_events(), strict=True)
        return self._alike(dict(pair for pair, outcome in pairs if event(outcome)))

    def _for_events(self) -> list[Any]:
        has_fractions = Fraction in map(type, self._counts)
        return [as_meant(outcome, has_fractions) for outcome in self._counts]

    def _alike(self, counts: Mapping[U, int]) -> "Distribution[U]":
        """What is made from observed results is observed too."""
        return Distribution(counts)

    def _numbers(self, purpose: str) -> list[tuple[Any, int]]:
        for outcome in self._counts:
            if not isinstance(outcome, Real) or isinstance(outcome, Enum):
                raise InputError(
                    f"{quoted(outcome)} is not a number, so there is nothing to {purpose}. "
                    "Use .map() to turn each outcome into a number first."
                )
        return list(self._counts.items())

    def _moment(self, power: int) -> Fraction:
        terms = (
            (fraction_of(value) if isinstance(value, float) else Fraction(value)) ** power * count
            for value, count in self._numbers("average")
        )
        return self._per_outcome(sum(terms))

    def _lowest_terms(self) -> frozenset[tuple[T, int]]:
        common = gcd(*self._counts.values())
        return frozenset((outcome, count // common) for outcome, count in self._counts.items())


class _Counts(dict[T, int]):
    def __missing__(self, outcome: T) -> int:
        return self.get(named_by(outcome, self), 0)


def require_distribution(value: object, what: str) -> Distribution[Any]:
    if not isinstance(value, Distribution):
        raise InputError(
            f"{what} must be a Distribution, not {quoted(value)}. "
            "Distribution.of([7, 7, 2]) makes one from a list of results."
        )
    return value


def is_number(outcome: object) -> bool:
    """Whether it has a place on a number line. True and False are shown as words."""
    is_real = isinstance(outcome, Real) and not isinstance(outcome, bool | Enum)
    return is_real and outcome not in (inf, -inf)


def require_few_pairs(pairs: int) -> None:
    if pairs > MOST_PAIRS:
        raise InputError(
            "That is too many combinations to work through exactly. Estimate it with ct.Experiment "
            "and .run(10_000) instead."
        )


def _odds(chance: Fraction | float) -> tuple[int, int]:
    share = chance_value(chance)
    return share.numerator, share.denominator - share.numerator


def require_function(value: object) -> None:
    if not callable(value):
        raise InputError(
            f"This needs a function, such as lambda total: total > 9, not {quoted(value)}."
        )
