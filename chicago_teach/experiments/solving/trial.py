"""Solving a student's function: by a replay if it is small, or else by merging its states.

What the solver declines, or cannot finish, is replayed after all if that could ever end.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Any, TypeVar

from chicago_teach.base.inputs import InputError
from chicago_teach.base.numerals import exact
from chicago_teach.base.student_code import their_lines
from chicago_teach.experiments.branches import (
    LEFT_OUT,
    MOST_BRANCHES,
    NoExactAnswer,
    TooManyBranches,
)
from chicago_teach.experiments.luck import NEVER_TRUE, Continuous
from chicago_teach.experiments.solving import checking, refusals, replaying
from chicago_teach.experiments.solving.graph import Outcome
from chicago_teach.experiments.solving.program import Program
from chicago_teach.experiments.solving.solution import Part, Solution
from chicago_teach.experiments.solving.solver import LOST, REJECTED, Solver, mean_of
from chicago_teach.experiments.solving.values import Token
from chicago_teach.experiments.solving.work import Budget, Daring, Declined, TooBig, TooClever, Work
from chicago_teach.probability import Distribution

T = TypeVar("T")

FEW_BRANCHES = 300
MOST_WORK, MORE_WORK = 1_800_000, 700_000
"""For the exact answer, and then for the mean or for limits."""
HELPERS_WITHIN = 1e-15
FEWEST_CALLS, MOST_CALLS = 1000, 30_000
"""Of luck, in the simulation that checks an answer. Between these, it grows with the work."""


class TrialSolution(Solution):
    def __init__(
        self, function: object, parameters: Mapping[str, Any], caller: replaying.Caller
    ) -> None:
        super().__init__()
        self._function, self._parameters, self._caller = function, parameters, caller
        self._solver: Solver | None = None
        """Kept when it understood the function, but has no exact answer."""
        self._outcomes: Sequence[Outcome] | None = None
        self._sample: list[Any] | None = None

    def _exact(self) -> Work[Distribution[Any]]:
        with suppress(TooManyBranches):
            counts = yield from replaying.replay(self._caller, FEW_BRANCHES, is_a_glance=True)
            return self._distribution(counts)
        reason, error = "", None
        try:
            solver, outcomes = yield from self._solved(HELPERS_WITHIN)
        except Declined as where:
            reason = refusals.not_understood(where)
        except (Exception, Continuous) as raised:
            is_theirs = their_lines(raised) and not isinstance(raised, NameError | RecursionError)
            reason, error = refusals.not_understood(), raised if is_theirs else None
        else:
            if outcomes is not None and all(each[0] is not LOST for each in outcomes):
                if part := (yield from self._checked(outcomes, solver)):
                    return part.results
                reason = refusals.DISAGREES
            else:
                if solver.is_worth_keeping:
                    self._solver = solver
                else:
                    solver.graph = None  # It can take up hundreds of megabytes.
                self._outcomes, reason = outcomes, solver.reason
                if not solver.gave_up:  # It has no end of branches.
                    raise NoExactAnswer(reason)
        try:
            yield from replaying.require_few_branches(self._caller, MOST_BRANCHES)
            return self._distribution((yield from replaying.replay(self._caller, MOST_BRANCHES)))
        except TooManyBranches:
            if error is None:
                raise NoExactAnswer(reason) from None
        with self._caller.blaming():
            raise error

    def _solved(self, within: float) -> Work[tuple[Solver, Sequence[Outcome] | None]]:
        budget = Budget(MOST_WORK)
        for daring in reversed(Daring):
            try:
                program = Program(self._function, self._parameters, budget, daring)
            except TooBig:
                raise Declined from None
            solver = Solver(program, budget, within)
            try:
                return solver, (yield from solver.exactly())
            except TooBig as why:
                solver.reason = str(why) or solver.reason or refusals.not_understood()
                solver.gave_up = True
                return solver, None
            except TooClever:
                continue
        raise Declined

    def _mean(self, why: NoExactAnswer) -> Work[Fraction]:
        if self._solver is None or not self._solver.may_have_a_mean:
            raise why
        solver, budget = self._solver.for_the_mean(), self._solver.budget
        budget.allow(MOST_WORK - min(budget.spent, MOST_WORK - MORE_WORK))
        outcomes = yield from self._trying(solver.exactly, why)
        if outcomes is None or (mean := mean_of(outcomes)) is None:
            raise NoExactAnswer(solver.reason or (refusals.NO_MEAN if outcomes else why.reason))
        if not checking.is_near(mean, (yield from self._simulated(solver))):
            results, share = yield from self.part(1e-9)
            if 1 - share <= 1e-9 and abs(results.mean() - mean) > (abs(mean) + 1) / 100:
                raise NoExactAnswer(refusals.DISAGREES)
        return exact(mean)

    def _part(self, within: float, why: NoExactAnswer) -> Work[Part]:
        if self._solver is None:
            raise why
        solver, outcomes = self._solver, self._outcomes
        if within < HELPERS_WITHIN * 1000:
            solver, outcomes = yield from self._trying(lambda: self._solved(within / 1000), why)
        solver.budget.allow(MORE_WORK if solver.budget.is_spent else MOST_WORK)
        if outcomes is None:
            outcomes = yield from self._trying(lambda: solver.roughly(within), why)
        if all(each[0] in (LOST, REJECTED) for each in outcomes):
            raise why
        if not (part := (yield from self._checked(outcomes, solver))):
            raise NoExactAnswer(refusals.DISAGREES)
        return part

    def _trying(self, work: Callable[[], Work[T]], why: NoExactAnswer) -> Work[T]:
        try:
            return (yield from work())
        except TooBig as reason:
            raise NoExactAnswer(str(reason) or why.reason) from None
        except (Exception, Declined, TooClever, Continuous):
            raise why from None

    def _checked(self, outcomes: Sequence[Outcome], solver: Solver) -> Work[Part | None]:
        """None if a simulation says that they are wrong."""
        self._caller.require_values([each[0] for each in outcomes])
        counts = replaying.counts_of((value, top, bottom) for value, _, top, bottom in outcomes)
        lost, _ = counts.pop(LOST, 0), counts.pop(REJECTED, 0)
        results = self._distribution(counts)
        is_ours = any(isinstance(each, Token) for each in counts)
        if is_ours or not checking.agrees(counts, lost, (yield from self._simulated(solver))):
            return None
        return Part(results, Fraction(results.total_count, results.total_count + lost))

    def _simulated(self, solver: Solver) -> Work[list[Any]]:
        if self._sample is None:
            work = solver.budget.spent + solver.budget.spared
            calls = min(FEWEST_CALLS + work / 30, MOST_CALLS)
            self._sample = yield from replaying.simulate(self._caller, calls)
        return self._sample

    def _distribution(self, counts: Counter[Any]) -> Distribution[Any]:
        counts.pop(LEFT_OUT, None)
        if not counts:
            raise InputError(f"No trial can ever count. {NEVER_TRUE}")
        self._caller.require_values(counts)
        return Distribution(counts)
