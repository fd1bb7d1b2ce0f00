"""One trial, written as a function, and all that can be asked of it."""

import inspect
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from fractions import Fraction
from functools import cached_property
from math import lcm
from numbers import Rational, Real
from types import MethodType
from typing import Any, NamedTuple

from chicago_teach.base.inputs import InputError, quoted, whole_number
from chicago_teach.base.long_work import Report, batches, reporting
from chicago_teach.base.numerals import counted
from chicago_teach.base.student_code import (
    NO_RETURN,
    Timed,
    explain,
    supervising,
    their_lines,
    why_blank,
)
from chicago_teach.experiments.branches import (
    LEFT_OUT,
    MOST_BRANCHES,
    OUTSIDE_LUCK,
    Narrated,
    NoExactAnswer,
    Replay,
    Step,
)
from chicago_teach.experiments.luck import NEVER_TRUE, Luck, RealLuck
from chicago_teach.experiments.outside_luck import only_its_own_luck
from chicago_teach.probability.distribution import MAX_SAMPLE, Distribution, require_function
from chicago_teach.probability.seeds import resolve_seed

MOST_PATHS = 50_000
SECOND_LOOKS = 200
"""Branches are followed again, to see that they end the same way."""

Trial = Callable[[Luck], Any]


class Results(tuple[Any, ...]):
    """An experiment's results, in the order that they came."""

    @cached_property
    def tally(self) -> Distribution[Any]:
        return Distribution.of(self)

    def __repr__(self) -> str:
        first = ", ".join(map(quoted, self[:12])) + (", …" if len(self) > 12 else "")
        return f"<{counted(len(self), 'result')}: {first}>"


class Branch(NamedTuple):
    steps: tuple[Step, ...]
    result: Any


class Experiment:
    """`trial` takes `luck`, and returns one result. It may also be a Distribution.

    >>> def larger(luck):
    ...     return max(luck.roll(), luck.roll())
    >>> Experiment(larger).exact()[6]
    Fraction(11, 36)
    >>> Experiment(larger).run(1000).tally.total_count
    1000
    """

    def __init__(self, trial: "Callable[..., Any] | Distribution[Any] | Experiment") -> None:
        self.function: object = trial
        self._latest: object = trial
        """The function that gives the result, which after `map` is another."""
        self.name: str = getattr(trial, "__name__", "experiment").strip("<>")
        self._trial: Callable[[Timed], Trial]
        """Makes the trial, with the time limit on each of the student's functions in it."""
        self._solve: Callable[[], Distribution[Any]] = self._replayed
        if isinstance(trial, Experiment):
            vars(self).update(vars(trial))
        elif isinstance(trial, Distribution):
            self._trial, self._solve = (lambda _: lambda luck: luck.pick(trial)), lambda: trial
        elif _takes(trial, 1):
            self._trial = lambda timed: timed(trial)
        elif _takes(trial, 0):
            self._trial, self._solve = (lambda timed: timed(lambda _: trial())), _takes_no_luck
        else:
            raise InputError(
                "An experiment is a function of one argument, as in def larger(luck). Give its "
                f"name, with no brackets after it, and not {quoted(trial)}."
            )

    def run(
        self, trials: int, seed: int | None = None, *, progress: Report | None = None
    ) -> Results:
        """Really call the function this many times, not counting trials that `given` leaves out."""
        trials = whole_number(trials, "The number of trials", high=MAX_SAMPLE)
        once, results = RealLuck(resolve_seed(seed))._afresh, []
        with reporting(progress, "Running") as report, supervising(is_hurried=True) as timed:
            trial = self._trial(timed)
            for batch in batches(trials, 20_000, report):
                with self._blaming_its_line():
                    some = [once(trial) for _ in range(batch.start, batch.stop)]
                self._require_values(some)
                results += some
        return Results(results)

    def exact(self) -> Distribution[Any]:
        """Follow every branch, up to a million of them."""
        return self._solve()

    def branches(self) -> list[Branch]:
        """Every branch, with the label and the chance of each of its steps."""
        with supervising(is_hurried=True) as timed:
            self.exact()
            luck = Narrated(MOST_PATHS)
            results = luck.every_branch(self._trial(timed))
            return [Branch(tuple(luck.steps), result) for result in results]

    def map(self, change: Callable[[Any], Any]) -> "Experiment":
        """The same trial, with `change` applied to its result."""
        require_function(change)
        name = f"{getattr(change, '__name__', 'change').strip('<>')} of {self.name}"

        def trial(timed: Timed) -> Trial:
            first, then = self._trial(timed), timed(change)
            return lambda luck: then(first(luck))

        return self._derived(name, trial, lambda one, timed: one.map(timed(change)), change)

    def mean_of(self, times: int) -> "Experiment":
        """The mean of this many independent trials."""
        times = whole_number(times, "The number of trials in a mean", 1, 10_000)

        def mean(total: Any) -> Any:
            if not isinstance(total, Rational):
                return total / times
            exact = Fraction(total) / times
            return int(exact) if exact.denominator == 1 else exact

        def trial(timed: Timed) -> Trial:
            one = self._trial(timed)
            return lambda luck: mean(sum(self._addend(luck._afresh(one)) for _ in range(times)))

        def solve(one: Distribution[Any], _: Timed) -> Distribution[Any]:
            numbers = one.map(self._addend)
            try:
                return numbers.repeat(times).map(mean)
            except InputError:
                raise NoExactAnswer("there are too many ways to add up that many.") from None

        return self._derived(f"mean of {times} × {self.name}", trial, solve)

    def __repr__(self) -> str:
        return f"<Experiment: {self.name}>"

    def _derived(
        self,
        name: str,
        trial: Callable[[Timed], Trial],
        solve: Callable[[Distribution[Any], Timed], Distribution[Any]],
        extra: object = None,
    ) -> "Experiment":
        def solved() -> Distribution[Any]:
            with supervising(is_hurried=True) as timed:
                one = self.exact()
                with only_its_own_luck(extra), made._blaming_its_line():
                    answer = solve(one, timed)
            made._require_values(answer)
            return answer

        made = copy(self)
        made.name, made._trial, made._solve = name, trial, solved
        made._latest = extra or self._latest
        return made

    def _replayed(self) -> Distribution[Any]:
        luck = Replay(MOST_BRANCHES)
        ways: Counter[tuple[Any, int]] = Counter()
        with (
            supervising(is_hurried=True) as timed,
            only_its_own_luck(self.function),
            self._blaming_its_line(),
        ):
            trial = self._trial(timed)
            for number, result in enumerate(luck.every_branch(trial)):
                try:
                    ways[result, luck.bottom] += luck.top
                except TypeError:
                    self._require_values([result])
                # The first branch many times, the next few once more, and then one in a hundred.
                looks = int(number <= SECOND_LOOKS or number % 100 == 0) if number else SECOND_LOOKS
                if looks and any(luck.follow(trial) != result for _ in range(looks)):
                    self._require_values([result])
                    raise NoExactAnswer(OUTSIDE_LUCK)
        scale = lcm(*{bottom for _, bottom in ways})
        counts: Counter[Any] = Counter()
        for (result, bottom), top in ways.items():
            counts[result] += top * (scale // bottom)
        counts.pop(LEFT_OUT, None)
        if not counts:
            raise InputError(f"No trial can ever count. {NEVER_TRUE}")
        self._require_values(counts)
        return Distribution(counts)

    @contextmanager
    def _blaming_its_line(self) -> Iterator[None]:
        try:
            yield
        except NoExactAnswer:
            raise
        except Exception as error:
            if isinstance(error, InputError) and not their_lines(error):
                raise
            raise InputError(explain(error, self._latest)) from error

    def _addend(self, result: Any) -> Any:
        """Decimals as they are written, so that the order of adding them makes no difference."""
        if not isinstance(result, Real):
            self._require_values([result])
            raise InputError(f"A mean needs numbers, but one result is {quoted(result)}.")
        return Fraction(str(result)) if isinstance(result, float) else result

    def _require_values(self, results: Iterable[Any]) -> None:
        try:
            different = set(results)
        except TypeError:
            raise InputError(
                "Each result must be one value, and not a list. To return several things, write "
                "return tuple(things), or return a, b."
            ) from None
        if ... in different:
            raise InputError(f"The function is not finished. {why_blank(self._latest)}")
        if None in different:
            raise InputError(f"The function gave nothing back. {NO_RETURN}")
        for each in different:
            if isinstance(each, MethodType) and isinstance(each.__self__, Luck):
                raise InputError(f"It gave back a function. Call it: `luck.{each.__name__}(…)`.")
        if any(each != each for each in different):
            raise InputError("One result is nan, which is not a number.")


def _takes(function: Any, count: int) -> bool:
    try:
        inspect.signature(function).bind(*[None] * count)
    except (TypeError, ValueError):
        return False
    return True


def _takes_no_luck() -> Distribution[Any]:
    raise NoExactAnswer("the function does not take `luck`, so its branches cannot be followed.")
