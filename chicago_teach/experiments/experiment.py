"""One trial, written as a function, and all that can be asked of it."""

import inspect
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from copy import copy
from fractions import Fraction
from functools import partial
from math import ceil, floor
from numbers import Rational, Real
from types import MethodType
from typing import Any, NamedTuple, cast

from chicago_teach.base.inputs import InputError, listed, quoted, whole_number
from chicago_teach.base.long_work import Report, batches, reporting
from chicago_teach.base.numerals import exact
from chicago_teach.base.student_code import (
    NO_RETURN,
    Timed,
    explain,
    supervising,
    their_lines,
    why_blank,
)
from chicago_teach.base.student_code.printing import few_lines
from chicago_teach.base.student_code.source import tree_of
from chicago_teach.experiments.branches import Narrated, NoExactAnswer, Step
from chicago_teach.experiments.luck import Continuous, Luck, RealLuck, Rejected
from chicago_teach.experiments.outside import Outside
from chicago_teach.experiments.outside_luck import carried_over, only_its_own_luck
from chicago_teach.experiments.remarks import guess_at, overhearing
from chicago_teach.experiments.results import Results, ways_for
from chicago_teach.experiments.solving.replaying import Caller, Trial
from chicago_teach.experiments.solving.solution import Derived, Known, Outline, Solution
from chicago_teach.experiments.solving.trial import TrialSolution
from chicago_teach.experiments.solving.work import Work, finish
from chicago_teach.probability.decimals import as_meant, fraction_of, plain, tidy, tidying
from chicago_teach.probability.distribution import (
    MAX_SAMPLE,
    Distribution,
    require_few_pairs,
    require_function,
)
from chicago_teach.probability.seeds import resolve_seed

MOST_PATHS = 50_000
OUTLINE_WITHIN, ROUGHEST_OUTLINE = 1e-9, 1e-3
PAIRS_A_SLICE, FEWEST_FOR_A_REMARK = 6000, 20
TAKES_NO_LUCK = "the function does not take `luck`, so its branches cannot be followed."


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

    def __init__(
        self, trial: "Callable[..., Any] | Distribution[Any] | Experiment", **parameters: Any
    ) -> None:
        self.function: object = trial
        self.parameters: dict[str, Any] = parameters
        self.remark = ""
        """A likely slip in the function, once a run or an exact answer has shown one."""
        self._latest: object = trial
        """The function that gives the result, which after `map` is another."""
        self._changes: tuple[Callable[[Experiment], Experiment], ...] = ()
        """Each `map` and `mean_of` that led here."""
        self._maps: tuple[object, ...] = ()
        self._is_overheard = False
        self.name: str = getattr(trial, "__name__", "experiment").strip("<>")
        self._trial: Callable[[Timed], Trial]
        """Makes the trial, with the time limit on each of the student's functions in it."""
        self._solve: Callable[[], Solution] = self._as_written
        self._solved: list[tuple[Outside, Solution]] = []
        """The latest solution, and what was round the function then. Copies share it."""
        if isinstance(trial, Experiment):
            vars(self).update(vars(trial.with_parameters(**parameters) if parameters else trial))
        elif isinstance(trial, Distribution) and not parameters:
            self._trial = lambda _: lambda luck: luck.pick(trial)
            self._solve = lambda: Known(trial)
        elif callable(trial) and _takes(trial, 1, parameters):
            self._trial = lambda timed: timed(partial(trial, **parameters) if parameters else trial)
        elif callable(trial) and _takes(trial, 0, parameters) and "luck" not in parameters:
            self._trial = lambda timed: timed(lambda _: trial(**parameters))
            self._solve = lambda: Known(NoExactAnswer(TAKES_NO_LUCK))
        else:
            raise InputError(_why_not_a_trial(trial, parameters))

    def with_parameters(self, **changes: Any) -> "Experiment":
        """The same experiment, with other values for some of its parameters."""
        made = Experiment(cast(Trial, self.function), **self.parameters | changes)
        for change in self._changes:
            made = change(made)
        return made

    def outside(self) -> Outside:
        """A snapshot of all that it reads from outside itself, to compare with a later one."""
        maps = {f"map {place}": each for place, each in enumerate(self._maps, 1)}
        return Outside(self.function, self.parameters | maps)

    def run(
        self, trials: int, seed: int | None = None, *, progress: Report | None = None
    ) -> Results:
        """Really call the function this many times, not counting trials that `given` leaves out."""
        trials = whole_number(trials, "The number of trials", high=MAX_SAMPLE)
        luck, results, before = RealLuck(resolve_seed(seed)), [], self.outside()
        with reporting(progress, "Running") as report, supervising(is_hurried=True) as timed:
            trial = self._trial(timed)
            for batch in batches(trials, 20_000, report):
                with self._blaming_its_line():
                    some = [luck._afresh(trial) for _ in range(batch.start, batch.stop)]
                self._require_values(some)
                results += some
        different = set(results)
        if forms := tidying(different, trials):
            results = [forms.get(result, result) for result in results]
        if names := before.changed(before.again()):
            self._say(f"Here {carried_over(names)}", is_aloud=progress is None)
        elif trials >= FEWEST_FOR_A_REMARK:
            self._remark_on(different, is_aloud=progress is None)
        return Results(results)

    def exact(self) -> Distribution[Any]:
        """The chance of every result, if there are only so many. The function may have loops."""
        answer = finish(self._solution().exact())
        self._remark_on(answer)
        return answer

    def mean(self) -> Fraction:
        """The exact long-run average, even of a count that could go on for ever."""
        with suppress(NoExactAnswer):
            return self.exact().mean()
        return finish(self._solution().mean())

    def bounds(self, event: Any, within: float = 1e-9) -> tuple[Fraction, Fraction]:
        """Proven limits for a chance, at most `within` apart. They are equal if it is known.

        `event` is a result, or a function of one.
        """
        if isinstance(within, bool) or not (isinstance(within, Real) and 1e-100 <= within <= 1):
            raise InputError(f"`within` must be a small number such as 1e-9, not {quoted(within)}.")
        results, share = finish(self._solution().part(within))
        self._remark_on(results)
        low = exact(share * ways_for(event, results), results.total_count)
        if 1 - share > within:
            raise NoExactAnswer(
                f"the closest limits that could be proven are {floor(low * 10**6) / 10**6} and "
                f"{ceil((low + 1 - share) * 10**6) / 10**6}. Ask with a larger `within`."
            )
        return low, exact(low + 1 - share)

    def outline(self) -> Outline:
        """Proven limits for the chance of every result, close enough to draw."""
        part = finish(self._solution().part(OUTLINE_WITHIN))
        if 1 - part.share > ROUGHEST_OUTLINE:
            self.exact()  # It says why not.
        return part.outline()

    def solving(self) -> Iterator[None]:
        """Do the work of `exact`, `mean` and `outline`, pausing every few milliseconds."""
        work = self._every_question()
        while next(work, "finished") is None:
            before = self.outside()
            yield
            if self.outside() != before:  # A slider has moved, say.
                work = self._every_question()

    def _every_question(self) -> Work[None]:
        solution = self._solution()
        try:
            yield from solution.exact()
        except NoExactAnswer:
            for question in (solution.mean(), solution.part(OUTLINE_WITHIN)):
                with suppress(NoExactAnswer):
                    yield from question

    def branches(self) -> list[Branch]:
        """Every branch, with the label and the chance of each of its steps."""
        self.exact()
        with supervising(is_hurried=True) as timed:
            luck = Narrated(MOST_PATHS)
            results = luck.every_branch(self._trial(timed))
            return [Branch(tuple(luck.steps), result) for result in results]

    def map(self, change: Callable[[Any], Any]) -> "Experiment":
        """The same trial, with `change` applied to its result."""
        require_function(change)
        name = f"{getattr(change, '__name__', 'change').strip('<>')} of {self.name}"

        def trial(timed: Timed) -> Trial:
            first, then = self._trial(timed), timed(change)
            return lambda luck: plain(then(as_meant(tidy(first(luck)))))

        def solve(one: Distribution[Any]) -> Work[Distribution[Any]]:
            yield
            with only_its_own_luck(change), supervising(is_hurried=True) as timed:
                with made._blaming_its_line():
                    answer = one.map(timed(change))
                made._require_values(answer)
            return answer

        made = self._derived(name, trial, lambda: Derived(self._solution(), solve))
        made._latest = change
        made._changes += (lambda other: other.map(change),)
        made._maps += (change,)
        return made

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

        def solve(one: Distribution[Any]) -> Work[Distribution[Any]]:
            numbers, total, pairs = one.map(self._addend), Distribution[Any]({0: 1}), 0
            try:
                for done in range(times):
                    require_few_pairs(4 * len(total) * len(numbers) * (times - done))
                    total, pairs = total.plus(numbers), pairs + len(total) * len(numbers)
                    if pairs > PAIRS_A_SLICE:
                        pairs = 0
                        yield
            except InputError:
                raise NoExactAnswer("there are too many ways to add up that many.") from None
            return total.map(mean)

        def solution() -> Solution:
            return Derived(self._solution(), solve, times, has_same_mean=True)

        made = self._derived(f"mean of {times} × {self.name}", trial, solution)
        made._changes += (lambda other: other.mean_of(times),)
        return made

    def __repr__(self) -> str:
        values = "".join(f", {name}={quoted(value)}" for name, value in self.parameters.items())
        return f"<Experiment: {self.name}{values}>"

    def _remark_on(self, different: Collection[Any], is_aloud: bool = True) -> None:
        """If there is only ever one result, look for a comparison that can never be true."""
        if len(different) != 1 or self._is_overheard or isinstance(self.function, Distribution):
            return
        self._is_overheard, luck = True, RealLuck(0)
        functions = [self.function, *self._maps]
        with overhearing(functions) as heard, few_lines(quiet=True), supervising() as timed:
            trial = self._trial(timed)
            for _ in range(FEWEST_FOR_A_REMARK):
                with suppress(Exception, Rejected):
                    Luck._afresh(luck, trial)
        remark, code = heard.remark, getattr(self.function, "__code__", None)
        if code and not tree_of(code) and next(iter(different)) is False:
            remark = f"It may be that this can never happen. {guess_at(self.function)}"
        self._say(remark, is_aloud)

    def _say(self, remark: str, is_aloud: bool) -> None:
        if remark and remark != self.remark:
            self.remark = remark
            if is_aloud:
                print(remark)

    def _derived(
        self, name: str, trial: Callable[[Timed], Trial], solve: Callable[[], Solution]
    ) -> "Experiment":
        made = copy(self)
        made.name, made._trial, made._solve, made._solved = name, trial, solve, []
        return made

    def _solution(self) -> Solution:
        outside = self.outside()
        if not self._solved or self._solved[0][0] != outside:
            self._solved[:] = [(outside, self._solve())]
        return self._solved[0][1]

    def _as_written(self) -> Solution:
        caller = Caller(self._calling, self._blaming_its_line, self._require_values)
        return TrialSolution(self.function, self.parameters, caller)

    @contextmanager
    def _calling(self, is_quiet: bool) -> Iterator[tuple[Trial, Callable[[], None]]]:
        with (
            only_its_own_luck(self.function, self.parameters) as check,
            few_lines(quiet=is_quiet),
            supervising(is_hurried=True) as timed,
            self._blaming_its_line(),
        ):
            yield self._trial(timed), check

    @contextmanager
    def _blaming_its_line(self) -> Iterator[None]:
        try:
            yield
        except NoExactAnswer:
            raise
        except Continuous as stop:
            where = "".join(f", at {line}," for line in their_lines(stop)[-1:])
            reason = f"`luck.{stop}`{where} can give any number, so its results cannot be listed."
            raise NoExactAnswer(reason) from None
        except Exception as error:
            if isinstance(error, InputError) and not their_lines(error):
                raise
            raise InputError(explain(error, self._latest)) from error

    def _addend(self, result: Any) -> Any:
        """Decimals as they are written, so that the order of adding them makes no difference."""
        if not isinstance(result, Real):
            self._require_values([result])
            raise InputError(f"A mean needs numbers, but one result is {quoted(result)}.")
        return fraction_of(tidy(result)) if isinstance(result, float) else result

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


def _takes(function: Any, count: int, parameters: dict[str, Any]) -> bool:
    try:
        inspect.signature(function).bind(*[None] * count, **parameters)
    except (TypeError, ValueError):
        return False
    return True


def _why_not_a_trial(trial: Any, parameters: dict[str, Any]) -> str:
    with suppress(TypeError, ValueError):
        name = getattr(trial, "__name__", "trial").replace("<lambda>", "trial")
        own = list(inspect.signature(trial).parameters.values())[1:]
        if unknown := [f"`{each}`" for each in parameters if each not in (p.name for p in own)]:
            return (
                f"`{name}` has no parameter called {listed(unknown, 'or')}. Name it after `luck`, "
                f"as in def {name}(luck, {unknown[0].strip('`')})."
            )
        if missing := [p.name for p in own if p.default is p.empty and p.name not in parameters]:
            return (
                f"`{name}` takes more than the one argument `luck`. Give a value for "
                f"{listed(f'`{each}`' for each in missing)}, as in "
                f"ct.Experiment({name}, {missing[0]}=10)."
            )
    return (
        "An experiment is a function of one argument, as in def larger(luck). Give its name, with "
        f"no brackets after it, and not {quoted(trial)}."
    )
