"""What is known of an experiment. Each thing is worked out once, a little at a time."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

from chicago_teach.experiments.branches import NoExactAnswer
from chicago_teach.experiments.solving.work import Work
from chicago_teach.probability import Distribution

T = TypeVar("T")
NO_MAPPED_MEAN = "the mean after .map needs a list of all the results before it, and there is none."


class Outline(NamedTuple):
    """The chance of any result is from `chances.get(result, 0)` up to that plus `rest`."""

    chances: dict[Any, Fraction]
    rest: Fraction


class Part(NamedTuple):
    """A `share` of all trials is proven to have these results. The others could have any."""

    results: Distribution[Any]
    share: Fraction

    def outline(self) -> Outline:
        chances = {result: chance * self.share for result, chance in self.results.items()}
        return Outline(chances, 1 - self.share)


class Solution(ABC):
    """Each question is answered, or raises NoExactAnswer, and does the same when asked again."""

    def __init__(self) -> None:
        self._found: dict[Hashable, Any] = {}

    def exact(self) -> Work[Distribution[Any]]:
        return self._once("exact", self._exact)

    def mean(self) -> Work[Fraction]:
        try:
            return (yield from self.exact()).mean()
        except NoExactAnswer as refusal:
            why = refusal
        return (yield from self._once("mean", lambda: self._mean(why)))

    def part(self, within: float) -> Work[Part]:
        """It leaves out no more than `within`, if the budget allows."""
        try:
            return Part((yield from self.exact()), Fraction(1))
        except NoExactAnswer as refusal:
            why = refusal
        for found in self._found.values():
            if type(found) is Part and 1 - found.share <= within:
                return found
        return (yield from self._once(within, lambda: self._part(within, why)))

    def _once(self, question: Hashable, work: Callable[[], Work[T]]) -> Work[T]:
        if question not in self._found:
            try:
                self._found[question] = yield from work()
            except NoExactAnswer as refusal:
                self._found[question] = refusal
        if isinstance(found := self._found[question], NoExactAnswer):
            raise found.with_traceback(None) from None
        return found  # type: ignore[no-any-return]

    @abstractmethod
    def _exact(self) -> Work[Distribution[Any]]: ...

    def _mean(self, why: NoExactAnswer) -> Work[Fraction]:
        yield from ()
        raise why

    def _part(self, within: float, why: NoExactAnswer) -> Work[Part]:
        yield from ()
        raise why


class Known(Solution):
    def __init__(self, answer: Distribution[Any] | NoExactAnswer) -> None:
        super().__init__()
        self._answer = answer

    def _exact(self) -> Work[Distribution[Any]]:
        yield from ()
        if isinstance(self._answer, NoExactAnswer):
            raise self._answer
        return self._answer


class Derived(Solution):
    """`change` makes its results from those of `times` trials of the `source`."""

    def __init__(
        self,
        source: Solution,
        change: Callable[[Distribution[Any]], Work[Distribution[Any]]],
        times: int = 1,
        *,
        has_same_mean: bool = False,
    ) -> None:
        super().__init__()
        self._source, self._change, self._times = source, change, times
        self._has_same_mean = has_same_mean

    def _exact(self) -> Work[Distribution[Any]]:
        return (yield from self._change((yield from self._source.exact())))

    def _mean(self, why: NoExactAnswer) -> Work[Fraction]:
        if not self._has_same_mean:
            raise NoExactAnswer(NO_MAPPED_MEAN)
        return (yield from self._source.mean())

    def _part(self, within: float, why: NoExactAnswer) -> Work[Part]:
        results, share = yield from self._source.part(within / self._times)
        if share == 1:
            raise why
        return Part((yield from self._change(results)), share**self._times)
