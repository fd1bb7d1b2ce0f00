"""One trial, written as a function, and all that can be asked of it."""

import inspect
import linecache
import traceback
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from functools import cached_property
from math import lcm
from numbers import Rational, Real
from typing import Any, NamedTuple

from chicago_teach.base.inputs import InputError, quoted, whole_number
from chicago_teach.base.long_work import Report, batches, reporting
from chicago_teach.base.numerals import counted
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
        self.name: str = getattr(trial, "__name__", "experiment").strip("<>")
        self._trial: Trial
        self._solve: Callable[[], Distribution[Any]] = self._replayed
        if isinstance(trial, Experiment):
            vars(self).update(vars(trial))
        elif isinstance(trial, Distribution):
            self._trial, self._solve = (lambda luck: luck.pick(trial)), lambda: trial
        elif _takes(trial, 1):
            self._trial = trial
        elif _takes(trial, 0):
            self._trial, self._solve = (lambda _: trial()), _takes_no_luck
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
        once, trial, results = RealLuck(resolve_seed(seed))._afresh, self._trial, []
        with reporting(progress, "Running") as report:
            for batch in batches(trials, 20_000, report):
                with self._blaming_its_line():
                    some = [once(trial) for _ in range(batch.start, batch.stop)]
                _require_values(some)
                results += some
        return Results(results)

    def exact(self) -> Distribution[Any]:
        """Follow every branch, up to a million of them."""
        return self._solve()

    def branches(self) -> list[Branch]:
        """Every branch, with the label and the chance of each of its steps."""
        self.exact()
        luck = Narrated(MOST_PATHS)
        return [Branch(tuple(luck.steps), result) for result in luck.every_branch(self._trial)]

    def map(self, change: Callable[[Any], Any]) -> "Experiment":
        """The same trial, with `change` applied to its result."""
        require_function(change)
        name = f"{getattr(change, '__name__', 'change').strip('<>')} of {self.name}"
        return self._derived(
            name, lambda luck: change(self._trial(luck)), lambda d: d.map(change), change
        )

    def mean_of(self, times: int) -> "Experiment":
        """The mean of this many independent trials."""
        times = whole_number(times, "The number of trials in a mean", 1, 10_000)

        def mean(total: Any) -> Any:
            if not isinstance(total, Rational):
                return total / times
            exact = Fraction(total) / times
            return int(exact) if exact.denominator == 1 else exact

        def trial(luck: Luck) -> Any:
            return mean(sum(_addend(luck._afresh(self._trial)) for _ in range(times)))

        def solve(one: Distribution[Any]) -> Distribution[Any]:
            numbers = one.map(_addend)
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
        trial: Trial,
        solve: Callable[[Distribution[Any]], Distribution[Any]],
        extra: object = None,
    ) -> "Experiment":
        def solved() -> Distribution[Any]:
            one = self.exact()
            with only_its_own_luck(extra), made._blaming_its_line():
                answer = solve(one)
            _require_values(answer)
            return answer

        made = Experiment(trial)
        made.name, made.function, made._solve = name, self.function, solved
        return made

    def _replayed(self) -> Distribution[Any]:
        luck, trial = Replay(MOST_BRANCHES), self._trial
        ways: Counter[tuple[Any, int]] = Counter()
        with only_its_own_luck(trial), self._blaming_its_line():
            for number, result in enumerate(luck.every_branch(trial)):
                try:
                    ways[result, luck.bottom] += luck.top
                except TypeError:
                    _require_values([result])
                # The first branch many times, the next few once more, and then one in a hundred.
                looks = (
                    0 if number > SECOND_LOOKS and number % 100 else 1 if number else SECOND_LOOKS
                )
                if looks and any(luck.follow(trial) != result for _ in range(looks)):
                    _require_values([result])
                    raise NoExactAnswer(OUTSIDE_LUCK)
        scale = lcm(*{bottom for _, bottom in ways})
        counts: Counter[Any] = Counter()
        for (result, bottom), top in ways.items():
            counts[result] += top * (scale // bottom)
        counts.pop(LEFT_OUT, None)
        if not counts:
            raise InputError(f"No trial can ever count. {NEVER_TRUE}")
        _require_values(counts)
        return Distribution(counts)

    @contextmanager
    def _blaming_its_line(self) -> Iterator[None]:
        """Pages of our own source, or of a library's, would bury the student's mistake."""
        try:
            yield
        except NoExactAnswer:
            raise
        except Exception as error:
            homes = {"__main__", getattr(self.function, "__module__", None)}
            theirs = [
                (frame.f_code, line)
                for frame, line in traceback.walk_tb(error.__traceback__)
                if frame.f_globals.get("__name__") in homes
            ]
            if not theirs:
                raise
            code, line = theirs[-1]
            source = linecache.getline(code.co_filename, line).strip()
            why = error if isinstance(error, InputError) else f"{type(error).__name__}: {error}"
            place = f"Line {line}, in {code.co_name}" + (f", says `{source}`" if source else "")
            raise InputError(f"{place}. It stopped with this. {why}") from error


def _takes(function: Any, count: int) -> bool:
    try:
        inspect.signature(function).bind(*[None] * count)
    except (TypeError, ValueError):
        return False
    return True


def _takes_no_luck() -> Distribution[Any]:
    raise NoExactAnswer("the function does not take `luck`, so its branches cannot be followed.")


def _addend(result: Any) -> Any:
    """Decimals as they are written, so that the order of adding them makes no difference."""
    if not isinstance(result, Real):
        raise InputError(f"A mean needs numbers, but one result is {quoted(result)}.")
    return Fraction(str(result)) if isinstance(result, float) else result


def _require_values(results: Iterable[Any]) -> None:
    try:
        different = set(results)
    except TypeError:
        raise InputError(
            "Each result must be one value, and not a list. To return several things, write "
            "return tuple(things), or return a, b."
        ) from None
    if None in different or ... in different:
        raise InputError(
            "The function gave nothing back. It needs a `return` line that always runs, so check "
            "how far that line is indented."
        )
    if any(each != each for each in different):
        raise InputError("One result is nan, which is not a number.")
