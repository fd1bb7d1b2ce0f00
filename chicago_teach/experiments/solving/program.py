"""A trial made ready to solve: its stops, and what must agree for two states at one to merge."""

import ast
from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from functools import cache, cached_property
from math import inf
from typing import Any

from chicago_teach.experiments.solving import syntax, values
from chicago_teach.experiments.solving.caps import Cap
from chicago_teach.experiments.solving.functions import Function, Reader
from chicago_teach.experiments.solving.pieces import Pieces, Stop
from chicago_teach.experiments.solving.reads import Reading, Reads
from chicago_teach.experiments.solving.rewriting import Rewriting
from chicago_teach.experiments.solving.symmetry import collector_of
from chicago_teach.experiments.solving.work import Budget, Daring, NotACount

Key = Callable[[tuple[Any, ...], values.Seen], Hashable]


class Variable:
    def __init__(self, cap: Cap, reads: Reads | None, is_symmetric: bool) -> None:
        self.cap, self.reads, self.is_symmetric = cap, reads, is_symmetric

    def __bool__(self) -> bool:
        """Whether less than all of it is read."""
        return self.cap.top < inf or self.reads is not None

    def key(self, value: Any, seen: values.Seen) -> Hashable:
        kind, reads = type(value), self.reads
        if reads is None or (kind in values.MUTABLE and id(value) in seen):
            return values.key_of(value, seen)
        summary: Any
        if self.is_symmetric and kind in values.MUTABLE:
            counts = value if kind in values.DICTS else Counter(value if reads.bag else ())
            sizes = frozenset(Counter(values.key_of(n, {}) for n in counts.values()).items())
            summary = kind, len(set(value)), min(len(value), reads.length), sizes
        elif (summary := reads.summary(value)) is None:
            return values.key_of(value, seen)
        if kind in values.MUTABLE:
            seen[id(value)] = len(seen) + 1
        return Reads, summary


class Routine:
    """One function that takes luck.

    If all that it returns is a count that it only adds to, that is its `counter`. It can be left
    out of the states, and each step then gains so much.
    """

    def __init__(self, function: Function, reading: Reading, is_clever: bool) -> None:
        self.function, self._reading, self._is_clever = function, reading, is_clever
        self.collectors: set[str] = set()
        self._variables: dict[tuple[str, bool], Variable] = {}
        self.counter, self._measure, self._returned = "", None, list[Any]()
        nodes = reading.flow.nodes[function]
        self.has_while = any(type(node) is ast.While for node in nodes)
        if is_clever:
            self._find_counter([node.value for node in nodes if type(node) is ast.Return])

    def cut(self) -> None:
        flow = self._reading.flow
        # Without its counter, a round has too few states to be worth a replay of its own.
        rounds = set() if self.counter else flow.loop_variables(self.function)
        self.stops = Pieces(self.function, flow, self._is_summarised, rounds).stops

    def _is_summarised(self, name: str) -> bool:
        return self.variable(name, False).reads is not None

    def variable(self, name: str, is_counting: bool) -> Variable:
        is_counting = is_counting and name == self.counter
        if (name, is_counting) not in self._variables:
            reading, made = self._reading, Variable(Cap(inf), None, False)
            loads = reading.flow.loads(self.function, name)
            if self._is_clever and loads:
                loads = [node for node in loads if not (is_counting and node in self._returned)]
                if reads := reading.reads(loads):
                    reading.rely_on(reads)
                made = Variable(reading.cap(loads, name), reads, name in self.collectors)
            self._variables[name, is_counting] = made
        return self._variables[name, is_counting]

    def key_at(self, stop: Stop, is_counting: bool) -> Key:
        """A function of the values that are kept there."""
        variables = [self.variable(name, is_counting) for name in stop.kept]
        caps = {place: each.cap for place, each in enumerate(variables) if each.cap.top < inf}
        capped = [
            (place, cap, [stop.kept.index(rival) for rival in cap.gaps])
            for place, cap in caps.items()
            if cap.gaps <= set(stop.kept)
        ]
        simple = values.SIMPLE - {str} if any(each.reads for each in variables) else values.SIMPLE

        @cache
        def not_simple(kinds: tuple[type, ...]) -> list[int]:
            return [place for place, kind in enumerate(kinds) if kind not in simple]

        def key(kept: tuple[Any, ...], borrowed: values.Seen) -> Hashable:
            kinds = tuple(map(type, kept))
            if not ((others := not_simple(kinds)) or capped):
                return kinds, kept
            parts, seen = list(kept), borrowed.copy()
            for place in others:
                parts[place] = variables[place].key(kept[place], seen)
            for place, cap, rivals in capped:
                if kinds[place] is not int:
                    continue
                value = kept[place]
                if not rivals and cap.period == 1:
                    parts[place] = value if value < cap.top else cap.top
                elif all(kinds[rival] is int for rival in rivals):
                    gaps = [value - kept[rival] for rival in rivals]
                    parts[place] = (min(value, cap.top), value % cap.period, *gaps)
            return kinds, tuple(parts)

        return key

    def count_in(self, stop: Stop, kept: tuple[Any, ...]) -> Any:
        if self.counter not in stop.kept:
            return 0
        value = kept[stop.kept.index(self.counter)]
        if self._measure and type(value) not in (list, tuple, str):
            raise NotACount
        return require_count(self._measure(value) if self._measure else value)

    def _find_counter(self, results: list[Any]) -> None:
        flow, found = self._reading.flow, set()
        for result in results:
            while type(result) is ast.BinOp and type(result.op) in (ast.Add, ast.Sub):
                result = result.left
            is_call = flow.callee(result) in (len, sum) and len(syntax.children(result)) == 2
            name = result.args[0] if is_call and result.args else result
            if type(name) is not ast.Name:
                return
            found.add((name.id, flow.callee(result)))
            self._returned.append(name)
        if len(found) != 1:
            return
        ((self.counter, self._measure),) = found
        loads = [n for n in flow.loads(self.function, self.counter) if n not in self._returned]
        is_running_total = not self._measure and any(
            type(flow.parent[n]) is ast.AugAssign for n in loads
        )
        if not (self.has_while or is_running_total):
            is_fine = False  # Leaving it out would save nothing.
        elif self._measure:
            reads = self._reading.reads(loads)
            is_fine = reads is not None and not (reads.is_keyed or reads.is_appended)
        else:
            is_fine = (cap := self._reading.cap(loads)).top < inf and not cap.gaps
        if not (is_fine and self._reading.only_shifts(self.function, self.counter)):
            self.counter = ""


def require_count(value: Any) -> Any:
    if type(value) not in (int, Fraction):
        raise NotACount
    return value


def _sets_have_no_order(reading: Reading, outside: list[Any]) -> bool:
    """Whether each set that can arise is only ever used in ways that ignore its order."""
    flow, sets, named = reading.flow, [], set()
    for node, function in flow.owner.items():
        parent = flow.parent[node]
        value = function.names.get(node.id) if type(node) is ast.Name else None
        if getattr(value, "unchecked", value) in (set, frozenset):
            if getattr(parent, "func", None) is not node:
                return False
            sets.append(parent)
        elif type(value) in (set, frozenset) or isinstance(node, ast.Set | ast.SetComp):
            sets.append(node)
            named.add(id(value))
        elif flow.method(node)[0] in ("keys", "items"):
            call = flow.method(node)[1]
            sets += [call] * (getattr(flow.parent[call], "iter", None) is not call)
    if any(type(each) in (set, frozenset) and id(each) not in named for each in outside):
        return False
    if (reads := reading.reads(sets)) is None or reads.last or reads.is_appended:
        return False
    reading.rely_on(reads)
    return True


class Program:
    def __init__(
        self, trial: object, parameters: Mapping[str, Any], budget: Budget, daring: Daring
    ) -> None:
        reader, is_clever = Reader(budget), daring > Daring.NONE
        self.trial = reader.trial(trial, parameters)
        self.outside = values.Borrowed(reader.outside)
        self.rewriting = Rewriting(reader, daring)
        self._flow = flow = self.rewriting.flow
        reading = Reading(flow)
        lucky = [each for each in reader.functions if each.luck]
        self.routines = {each: Routine(each, reading, is_clever) for each in lucky}
        calls: list[Any] = [
            node for node in flow.owner if type(node) is ast.Call and flow.takes_luck(node)
        ]
        rolls = [call for call in calls if is_clever and flow.luck_method(call) in ("roll", "pick")]
        collectors = {call: name for call in rolls if (name := collector_of(flow, call))}
        averaged = {call: self._is_only_added(call) for call in calls if not flow.luck_method(call)}
        for call, name in collectors.items():
            self.routines[flow.owner[call]].collectors.add(name)
        for routine in self.routines.values():  # All is read before any of it is changed.
            for name in syntax.stored_names(*routine.function.body) | {
                *routine.function.parameters
            }:
                routine.variable(name, False)
            routine.variable(routine.counter, True)
        if is_clever and _sets_have_no_order(reading, reader.outside):
            self.outside.numbers[values.SETS_HAVE_NO_ORDER] = 0
        reading.add_guards()
        for call, name in collectors.items():
            if reads := self.routines[flow.owner[call]].variable(name, False).reads:
                given = [*syntax.names_at(call, [name]), syntax.constant_at(call, reads.bag)]
                given.append(syntax.constant_at(call, call.func.attr == "roll"))
                call.func.attr, call.args[:0] = "_alike", given
        for call, is_averaged in averaged.items():
            call.args[:0] = [call.func, syntax.constant_at(call, is_averaged)]
            call.func = syntax.expression("LUCK._call", call, LUCK=flow.owner[call].luck)
        for routine in self.routines.values():
            routine.cut()
        self.outside.check()

    def name_of(self, thing: object) -> str:
        """The name of the outside variable that holds it, if one does."""
        for function in self._flow.functions:
            for name, value in (function.names | function.defaults).items():
                if any(each is thing for each in values.mutables_in(value)):
                    return name.strip(".")
        return ""

    @cached_property
    def deals(self) -> bool:
        """Whether anything is ever on the table."""
        uses_pack = any(self._flow.luck_method(node) == "_cards" for node in self._flow.owner)
        return uses_pack or self.rewriting.slots > 1

    def _is_only_added(self, call: ast.Call) -> bool:
        """Whether the mean is the same with this helper's own mean in place of its result."""
        flow, waiting = self._flow, list[Any]([call])
        for node, parent in flow.uses(waiting, is_local=True):
            match parent:
                case ast.BinOp(op=ast.Add() | ast.Sub()):
                    waiting.append(parent)
                case ast.BinOp(op=ast.Mult()) if ast.Constant in map(type, syntax.children(parent)):
                    waiting.append(parent)
                case ast.Call(func=ast.Name(id=".addend")):
                    waiting.append(parent)
                case ast.AugAssign(ast.Name(id=name), ast.Add() | ast.Sub()):
                    waiting += flow.loads(flow.owner[node], name)
                case ast.Return():
                    pass
                case _:
                    return False
        return True
