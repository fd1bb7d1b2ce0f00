"""Solving each call of a function once, and each expression that takes luck once."""

from collections.abc import Hashable, Mapping, Sequence
from fractions import Fraction
from math import lcm
from operator import length_hint
from typing import Any

from chicago_teach.experiments.branches import LEFT_OUT, TooManyBranches
from chicago_teach.experiments.solving import chains, refusals, values
from chicago_teach.experiments.solving.dealer import Dealer, Ended, Table
from chicago_teach.experiments.solving.graph import Graph, Outcome
from chicago_teach.experiments.solving.pieces import Stop
from chicago_teach.experiments.solving.program import Program, Routine
from chicago_teach.experiments.solving.work import (
    Budget,
    Declined,
    NotACount,
    TooBig,
    TooClever,
    Work,
    collecting_at_pauses,
)

REJECTED, LOST = Ended("Its `given` was false."), Ended("It was not followed to its end.")
DEEPEST_CALL = 60


class Unsolved(BaseException):
    """A helper must be solved before this branch can go on."""


class Solver:
    """If it `is_averaging`, only the mean of what it finds is right.

    The results of a helper that has no end of them are followed until less than `within` is LOST.
    """

    def __init__(
        self, program: Program, budget: Budget, within: float, *, is_averaging: bool = False
    ) -> None:
        self._program, self.budget, self._within = program, budget, within
        self._known: dict[Hashable, Sequence[Outcome]] = {}
        self._open: list[Hashable] = []
        self._is_averaging = is_averaging
        self.reason = ""
        """Why some of the chance is LOST."""
        self.gave_up = False
        self.graph: Graph | None = None
        """The trial's own, as far as it was found."""

    def exactly(self) -> Work[Sequence[Outcome] | None]:
        """None if the trial has no end of states or of results."""
        trial = self._program.trial
        arguments = [None, *(trial.defaults[name] for name in trial.parameters[1:])]
        table = (None,) * self._program.rewriting.slots if self._program.deals else ()
        try:
            work = self._solved(self._program.routines[trial], arguments, table, True)
            return (yield from collecting_at_pauses(work))
        except values.Changed as changed:
            raise values.Changed(self._program.name_of(changed.args[0])) from None

    @property
    def is_worth_keeping(self) -> bool:
        """Limits are of use only if some trials end much sooner than others."""
        stops = self.graph.routine.stops if self.graph else []
        return not self.gave_up or any(stop.is_in_while for stop in stops)

    @property
    def may_have_a_mean(self) -> bool:
        return self.graph is not None and not (self.gave_up and None in self.graph.steps)

    def for_the_mean(self) -> "Solver":
        made = Solver(self._program, self.budget, self._within, is_averaging=True)
        made._known = self._known
        return made

    def roughly(self, within: float) -> Work[Sequence[Outcome]]:
        """The trial's likelier outcomes, once `exactly` has given up."""
        if self.graph is None:
            raise Declined
        outcomes = yield from self._spread(self.graph, within / 2)
        # What is lost counts for more among the trials that `given` leaves in.
        kept = 1 - sum(top / bottom for value, _, top, bottom in outcomes if value is REJECTED)
        if kept < 1 and not self.budget.is_spent:
            outcomes = yield from self._spread(self.graph, within * max(kept, 1e-15) / 4)
        return outcomes

    def _spread(self, graph: Graph, within: float) -> Work[Sequence[Outcome]]:
        spread = chains.Spread(within)
        try:
            yield from spread.follow(graph.steps, graph.find_steps, self.budget)
        except TooBig:
            if graph is not self.graph:
                raise
        found = []
        for (end, gained), parts in spread.ends.items():
            _, (value,), table, *_ = graph.states[end]
            is_count = graph.is_counting and type(value) is not Ended
            found.append((gained if is_count else value, table, parts, spread.whole))
        return [*found, (LOST, (), spread.whole - sum(spread.ends.values()), spread.whole)]

    def _solved(
        self, routine: Routine, arguments: Sequence[Any], table: Table, is_trial: bool
    ) -> Work[Sequence[Outcome] | None]:
        for is_counting in (True, False) if routine.counter else (False,):
            parts = (routine, arguments, table, self._program.outside, self._outcomes, self.budget)
            graph = Graph(*parts, is_counting=is_counting, keeps_table=not is_trial)
            self.graph = self.graph or graph
            try:
                if not (yield from graph.explore()):
                    self.reason = self.reason or refusals.never_repeats(graph)
                    break
                if not is_counting:
                    return (yield from self._settled(graph))
                if self._is_averaging and routine.has_while:
                    return (yield from self._averaged(graph))
                if outcomes := (yield from self._tallied(graph)):
                    return outcomes
            except NotACount:
                if not is_counting:
                    raise
                self.graph = None if self.graph is graph else self.graph
                continue
            except TooBig as why:
                raise TooBig(str(why) or refusals.too_many_states(graph)) from None
            if chains.gains_for_ever(graph.steps):  # type: ignore[arg-type]
                self.reason = self.reason or refusals.counts_for_ever(graph, is_trial)
                break
        return None if is_trial else (yield from self._spread(graph, self._within))

    def _settled(self, graph: Graph) -> Work[Sequence[Outcome]]:
        ends, _ = yield from chains.settle(graph.steps, self.budget)  # type: ignore[arg-type]
        if chains.NOWHERE in ends:
            self.reason = refusals.never_ends(graph)
        states = {end: graph.states[end][1:3] for end in ends} | {chains.NOWHERE: ((LOST,), ())}
        return [(states[end][0][0], states[end][1], *chance) for end, chance in ends.items()]

    def _tallied(self, graph: Graph) -> Work[Sequence[Outcome]]:
        """There are none if the count cannot be added up outside the states."""
        try:
            ends = yield from chains.tally(graph.steps, self.budget)  # type: ignore[arg-type]
        except TooBig:
            raise TooBig(refusals.too_many_totals(graph)) from None
        found: list[Outcome] = []
        for end, (tops, bottom) in (ends or {}).items():
            _, (value,), table, *_ = graph.states[end]
            if type(value) is Ended:
                found.append((value, table, sum(tops.values()), bottom))
            else:
                found += [(total, table, top, bottom) for total, top in tops.items()]
        return found

    def _averaged(self, graph: Graph) -> Work[Sequence[Outcome]]:
        """One outcome, whose value is the mean."""
        steps: Any = graph.steps
        ends, mean = yield from chains.settle(steps, self.budget, with_gains=True)
        end = next(iter(ends))
        if end == chains.NOWHERE:
            self.reason = refusals.never_ends(graph)
        if len(ends) > 1 or end == chains.NOWHERE or type(graph.states[end][1][0]) is Ended:
            return [(LOST, (), 1, 1)]
        return [(mean, graph.states[end][2], 1, 1)]

    def _outcomes(self, stop: Stop, kept: tuple[Any, ...], table: Table) -> Work[Sequence[Outcome]]:
        """Of the expression at a stop, by replaying it down every branch."""
        given = tuple([kept[place] for place in stop.given])
        key = (stop, table, given and self._key_of(given), self._is_averaging)
        if key in self._known:
            return self._known[key]
        before = self.budget.spent
        try:
            self._known[key] = yield from self._replayed(stop, given, table)
        except (TooBig, TooManyBranches) as why:
            is_wide = self.budget.spent - before > self.budget.most / 3
            if type(why) is TooBig and (str(why) or (self.budget.is_spent and not is_wide)):
                raise
            raise TooBig(refusals.too_many_branches(stop)) from None
        return self._known[key]

    def _replayed(self, stop: Stop, given: tuple[Any, ...], table: Table) -> Work[list[Outcome]]:
        self.budget.spend(15)
        dealer = Dealer(self.budget, self._program.rewriting.pack, self._helped)
        outside, lent = self._program.outside, values.Borrowed(given)
        found: dict[Any, Outcome] = {}

        def branch(luck: Any) -> Any:
            luck.table = table
            return stop.evaluate(luck, *given)

        is_more = True
        while is_more:
            try:
                value = dealer.follow(branch)
            except Unsolved as call:
                yield from self._solve_call(*call.args)
                continue
            except Ended as end:
                value = end.args[0]
            if lent.things or outside.things:
                self._require_apart(value, lent)
            value = REJECTED if value is LEFT_OUT else value
            is_plain = type(value) in values.SIMPLE or type(value) is Ended
            seen_as = (type(value), value if is_plain else self._key_of((value,)), dealer.table)
            top, bottom = dealer.top, dealer.bottom
            if seen_as in found:
                _, _, more, below = found[seen_as]
                both = bottom if below == bottom else lcm(below, bottom)
                top, bottom = top * (both // bottom) + more * (both // below), both
            found[seen_as] = (value, dealer.table, top, bottom)
            if self.budget.is_due(8 + 0.8 * len(dealer.path) + length_hint(value) / 2):
                yield
            is_more = dealer.turn()
        return list(found.values())

    def _key_of(self, given: tuple[Any, ...]) -> Hashable:
        return values.keys_of(given, dict(self._program.outside.numbers))

    def _require_apart(self, value: Any, lent: values.Borrowed) -> None:
        """An expression may neither change the caller's lists, nor hand one of them back."""
        outside = self._program.outside
        lent.check()
        outside.check()
        if any(
            id(n) in lent.by_id and id(n) not in outside.by_id for n in values.mutables_in(value)
        ):
            raise Declined

    def _helped(
        self,
        luck: Dealer,
        function: Any,
        is_added: bool,
        given: Sequence[Any],
        named: Mapping[str, Any],
    ) -> Sequence[Outcome]:
        if function not in self._program.routines:
            raise Declined
        arguments = list(function.bind(given, named))
        if arguments[place := function.parameters.index(function.luck)] is not luck:
            raise Declined
        arguments[place] = None
        is_averaging = self._is_averaging and is_added
        key = (function, luck.table, self._key_of(tuple(arguments)), is_averaging)
        if key not in self._known:
            raise Unsolved(key, self._program.routines[function], arguments, luck.table)
        return self._known[key]

    def _solve_call(
        self, key: Any, routine: Routine, arguments: list[Any], table: Table
    ) -> Work[None]:
        if len(table) > 1 and any(each[0] is key[0] for each in self._open):  # type: ignore[index]
            raise TooClever  # The inner call would lay its draws on top of the outer call's.
        if self._open.count(key) == DEEPEST_CALL:
            self.reason = self.reason or refusals.calls_itself(routine)
            self._known[key] = [(LOST, (), 1, 1)]
            return
        self._open.append(key)
        was_averaging, self._is_averaging = self._is_averaging, key[-1]
        try:
            self.budget.spend(30)
            found = yield from self._solved(routine, arguments, table, False)
            self._known[key] = found or ()
        finally:
            self._open.pop()
            self._is_averaging = was_averaging


def mean_of(outcomes: Sequence[Outcome]) -> Fraction | None:
    """None unless every outcome is an exact number."""
    if any(type(each[0]) not in (int, Fraction) for each in outcomes):
        return None
    terms = (value * Fraction(top, bottom) for value, _, top, bottom in outcomes)
    return sum(terms, Fraction(0))
