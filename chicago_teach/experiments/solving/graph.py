"""The states that one call of a function can reach, and the steps between them."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from functools import partial
from operator import length_hint
from typing import Any

from chicago_teach.experiments.solving import values
from chicago_teach.experiments.solving.chains import Step
from chicago_teach.experiments.solving.dealer import Ended, Table
from chicago_teach.experiments.solving.pieces import RETURNED, Stop
from chicago_teach.experiments.solving.program import Key, Routine, require_count
from chicago_teach.experiments.solving.values import SIMPLE
from chicago_teach.experiments.solving.work import Budget, Declined, TooBig, Work

DEEPEST = 4000
"""Stops inside a `while` on the shortest way to a state. Past that, they seem never to end."""
AT_ONCE = 100
VAST = 2**10_000
"""A number that is squared in each round would soon take longer to work out than any budget."""

Outcome = tuple[Any, Table, int, int]
"""A value, the table after it, and the top and the bottom of its chance."""
Outcomes = Callable[[Stop, tuple[Any, ...], Table], Work[Sequence[Outcome]]]


class Graph:
    """If it `is_counting`, the routine's counter is in no state, and an end has no value."""

    def __init__(
        self,
        routine: Routine,
        arguments: Sequence[Any],
        table: Table,
        outside: values.Borrowed,
        outcomes: Outcomes,
        budget: Budget,
        *,
        is_counting: bool,
        keeps_table: bool,
    ) -> None:
        self.routine, self.is_counting, self._keeps_table = routine, is_counting, keeps_table
        self._outcomes, self._budget = outcomes, budget
        lent = values.mutables_in(tuple(arguments))
        self._borrowed = outside
        if lent:
            self._borrowed = values.Borrowed([*outside.things, *lent], outside.numbers)
        lent = [each for each in lent if id(each) not in outside.by_id]
        named = dict(zip(routine.function.parameters, arguments, strict=True))
        kept = tuple(named.get(name, values.UNSET) for name in routine.stops[0].kept)
        self.states: list[tuple[int, tuple[Any, ...], Table, Any, int]] = [(0, kept, table, 0, 0)]
        """The stop, the values kept there, the table, the count so far, and the depth."""
        self.steps: list[Sequence[Step] | None] = [None]
        self._usual: dict[int, Sequence[Outcome]] = {}
        self._numbers: dict[Hashable, int] = {}
        self._seen_as: list[Any] = [None]
        """The key of each state."""
        self._next_round: dict[int, int] = {}
        """The number of the state that is the same, but for one more round of its loop."""
        self._keys: dict[int, Key] = {RETURNED: partial(_key_of_result, lent)}

    def explore(self) -> Work[bool]:
        """Find every state, unless they seem to go on for ever."""
        for number, state in enumerate(self.states):
            if state[4] > DEEPEST or (state[4] and any(map(_is_vast, state[1]))):
                return False
            if self.steps[number] is None:
                yield from self.find_steps(number)
        return True

    def find_steps(self, number: int) -> Work[Sequence[Step]]:
        place, kept, table, _, _ = self.states[number]
        stop = self.routine.stops[place]
        if stop.is_in_while and any(map(_is_vast, kept)):
            raise TooBig
        if stop.round_places and (repeated := self._as_last_round(number, *stop.round_places)):
            self.steps[number] = repeated
            if self._budget.is_due(4 + len(repeated) / 4):
                yield
            return repeated
        is_always_the_same = not (stop.given or table)
        outcomes = self._usual.get(place) if is_always_the_same else None
        if not stop.takes_luck:
            outcomes = [(None, table, 1, 1)]
        elif outcomes is None:
            outcomes = self._usual[place] = yield from self._outcomes(stop, kept, table)
        cost = 3.5 if table else 2.0
        copied = None
        if not SIMPLE.issuperset(map(type, kept)):
            cost += 2 + sum(map(_cost_of, kept))
            copied = values.copier(kept, self._borrowed) if stop.changes else None
        steps: list[Step] = []
        for first in range(0, len(outcomes), AT_ONCE):
            steps += self._steps_for(number, some := outcomes[first : first + AT_ONCE], copied)
            if self._budget.is_due(len(some) * (cost + _cost_of(some[0][0]))):
                yield
        self.steps[number] = steps
        return steps

    def _steps_for(
        self, number: int, outcomes: Sequence[Outcome], copied: values.Copier | None
    ) -> list[Step]:
        """Most of the solver's time is spent here."""
        place, kept, _, count, depth = self.states[number]
        states, numbers, borrowed, keys = self.states, self._numbers, self._borrowed, self._keys
        stop, steps, gain = self.routine.stops[place], [], 0
        go_on, depth, known = stop.go_on, depth + stop.is_in_while, borrowed.numbers
        held: Any
        key: Any
        for value, table, top, bottom in outcomes:
            if type(value) is Ended:
                place, held, key = RETURNED, (value,), value
            else:
                if type(value) not in SIMPLE and stop.changes:
                    value = values.copy_of(value, borrowed.by_id.copy())
                place, held = go_on(value, *(copied() if copied else kept))
                if borrowed.things:
                    borrowed.check()
                if place == RETURNED and not self._keeps_table:
                    table = ()
                if self.is_counting:
                    gain, held = self._gain(place, held, count)
                if place not in keys:
                    keys[place] = self.routine.key_at(self.routine.stops[place], self.is_counting)
                key = (place, table, keys[place](held, known))
            if (to := numbers.setdefault(key, size := len(states))) == size:
                if type(value) not in SIMPLE:  # Or two variables could come to hold one outcome.
                    held = values.copy_of(held, borrowed.by_id.copy())
                self._budget.spent += 5 if copied else 1  # A kept list slows all that follows.
                states.append((place, held, table, count + gain, depth))
                self._seen_as.append(key)
                self.steps.append(() if place == RETURNED else None)
            steps.append((to, top, bottom, gain))
        return steps

    def _as_last_round(self, number: int, things: int, at: int) -> list[Step] | None:
        """If the same state a round ago led only to this round, its steps need only be moved on."""
        states, (place, kept, *_) = self.states, self.states[number]
        earlier = self._numbers.get(self._key_in_round(number, at, kept[at] - 1))
        if earlier is None or kept[at] == len(kept[things]) or not (row := self.steps[earlier]):
            return None
        if any(states[to][0] != place or states[to][1][at] != kept[at] for to, _, _, _ in row):
            return None
        self._budget.spared += 12 * len(row)
        return [(self._a_round_later(to, at), top, bottom, gain) for to, top, bottom, gain in row]

    def _a_round_later(self, number: int, at: int) -> int:
        if (later := self._next_round.get(number)) is None:
            place, kept, table, count, depth = self.states[number]
            key = self._key_in_round(number, at, kept[at] + 1)
            later = self._next_round[number] = self._numbers.setdefault(key, len(self.states))
            if later == len(self.states):
                kept = (*kept[:at], kept[at] + 1, *kept[at + 1 :])
                self.states.append((place, kept, table, count, depth))
                self._seen_as.append(key)
                self.steps.append(None)
        return later

    def _key_in_round(self, number: int, at: int, begun: int) -> Hashable:
        place, table, (kinds, parts) = self._seen_as[number]
        return place, table, (kinds, (*parts[:at], begun, *parts[at + 1 :]))

    def _gain(self, place: int, held: tuple[Any, ...], before: Any) -> tuple[Any, tuple[Any, ...]]:
        if place == RETURNED:
            return require_count(held[0]) - before, (0,)
        return self.routine.count_in(self.routine.stops[place], held) - before, held

    def busiest(self) -> tuple[Stop, str, Any, bool]:
        """The stop with most states, its variable with most values, a value, and if that grew."""
        recent = [state for state in self.states[-2000:] if state[0] != RETURNED] or self.states[:1]
        place = Counter(state[0] for state in recent).most_common(1)[0][0]
        stop, rows = self.routine.stops[place], [state[1] for state in recent if state[0] == place]
        columns = zip(stop.kept, zip(*rows, strict=True), strict=True)
        found = [
            (len({_is_vast(v) or repr(v) for v in each}), name, each[-1]) for name, each in columns
        ]
        ignored = self.routine.counter if self.is_counting and len(found) > 1 else ""
        found = [n for n in found if n[0] > 1 and n[1] != ignored and not n[1].startswith(".a")]
        _, name, example = max(found, key=lambda each: each[0], default=(0, "", None))
        first = next(state[1] for state in self.states if state[0] == place)
        grew = name and length_hint(example) > length_hint(first[stop.kept.index(name)])
        return stop, name, example, bool(grew)


def _key_of_result(lent: list[Any], held: tuple[Any, ...], borrowed: values.Seen) -> Hashable:
    """It is no method, so that a graph does not hold itself, and is freed as soon as it is done."""
    if lent and {*map(id, values.mutables_in(held))} & {*map(id, lent)}:
        raise Declined  # The caller would have a copy, where it should have its own list back.
    return values.keys_of(held, dict(borrowed))


def _is_vast(value: Any) -> bool:
    if type(value) is int:
        return abs(value) > VAST
    return type(value) is Fraction and (_is_vast(value.numerator) or _is_vast(value.denominator))


def _cost_of(value: Any) -> float:
    if type(value) in SIMPLE or type(value) is range:
        return 0
    return (7 if type(value) in values.DICTS else 3) + length_hint(value) / 2.5
