"""How much of a value the code ever reads. States that agree on that much can be merged.

A merged state keeps the real values of the first to arrive. So each summary here must also fix
the summary of whatever the code can make from the value, such as the list with one more item.
"""

import ast
import statistics
from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from typing import Any

from chicago_teach import cards
from chicago_teach.experiments.solving import syntax, values
from chicago_teach.experiments.solving.caps import Capping, is_tested
from chicago_teach.experiments.solving.flow import UNKNOWN, Flow

SET_QUESTIONS = {"union", "intersection", "difference", "issubset", "issuperset", "isdisjoint"}
OF_A_BAG = (statistics.mean, statistics.median)


@dataclass
class Reads:
    """What is read of a list, a tuple, a text, a set or a dictionary, if it is not everything."""

    length: float = 0
    """Lengths from this one up are all alike."""
    total: bool = False
    highest: int = 0
    lowest: int = 0
    last: int = 0
    members: bool = False
    bag: bool = False
    """How many there are of each thing."""
    sought: list[Any] = field(default_factory=list)
    counted: list[Any] = field(default_factory=list)
    is_keyed: bool = False
    """It is used in a way that ignores the order of a set or a dictionary, but not of a list."""
    is_appended: bool = False
    """It goes on the end of something else."""
    is_taken_from: bool = False
    relies_on: list[Any] = field(default_factory=list)
    """Calls and `+=` statements that ignore order for most values, but not for all."""

    @property
    def ignores_order(self) -> bool:
        return not (self.last or self.is_keyed)

    def summary(self, value: Any) -> Hashable:
        """None if there is no summary for this value."""
        kind: Any = type(value)
        if kind is str:
            return self._of_text(value)
        if kind is set or kind in values.DICTS:
            if self.last or self.is_appended or getattr(value, "default_factory", int) is not int:
                return None
            held = value.values() if kind is not set else ()
            if not values.SIMPLE.issuperset(map(type, held)):
                return None
            items = value if kind is set else zip(value, held, map(type, held), strict=True)
            return (kind, frozenset(items), kinds) if (kinds := _one_kind(value)) else None
        if kind not in (list, tuple, cards.Cards) or self.is_keyed:
            return None
        if self.last and self.is_taken_from:
            return None
        if not (kinds := _one_kind(value)) or (self.total and kinds[0] not in (int, bool, None)):
            return None
        last = tuple(value[-self.last :]) if self.last else ()
        if self.bag or kind is cards.Cards:
            return kind, kinds, last, tuple(sorted(value))
        ordered = sorted(value) if self.highest or self.lowest else ()
        return (
            kind,
            kinds,
            last,
            min(len(value), self.length),
            self.total and sum(value),
            self.members and frozenset(value),
            self.lowest and tuple(ordered[: self.lowest]),
            self.highest and tuple(ordered[-self.highest :]),
            tuple(map(value.__contains__, self.sought)) if self.sought else (),
            tuple(map(value.count, self.counted)) if self.counted else (),
        )

    def _of_text(self, text: str) -> Hashable:
        if self.bag or self.members or self.highest or self.lowest or self.is_keyed:
            return None
        if any(type(each) is not str for each in (*self.sought, *self.counted)):
            return None
        longest = max(map(len, self.sought), default=1)
        if any(len(each) != 1 for each in self.counted) or (self.is_appended and longest > 1):
            return None
        last = max(self.last, longest - 1)
        found = (*map(text.__contains__, self.sought), *map(text.count, self.counted))
        return str, text[-last:] if last > 0 else "", min(len(text), self.length), found


def _one_kind(things: Iterable[Any]) -> tuple[Any, ...]:
    kinds = tuple(set(map(type, things))) or (None,)
    return kinds if len(kinds) == 1 and (kinds[0] in values.SORTABLE or not things) else ()


class Reading(Capping):
    def __init__(self, flow: Flow) -> None:
        super().__init__(flow)
        self._asking: set[Any] = set()
        self._relied_on: set[Any] = set()

    def reads(self, nodes: list[Any]) -> Reads | None:
        if not self._asking.isdisjoint(nodes):
            return None
        self._asking.update(nodes)
        found, waiting = Reads(), list(nodes)
        is_known = all(self._note(found, *use, waiting) for use in self.flow.uses(waiting))
        self._asking.difference_update(nodes)
        return found if is_known else None

    def rely_on(self, reads: Reads) -> None:
        self._relied_on.update(reads.relies_on)

    def add_guards(self) -> None:
        """Change the code, so that it checks what has been relied on as it runs."""
        for node in self._relied_on:
            if type(node) is ast.AugAssign:
                node.value = syntax.expression("_addend(STEP)", node, STEP=node.value)
            else:
                checked = values.in_any_order(self.flow.callee(node))
                node.func.id = self.flow.owner[node].hidden(checked)

    def _note(self, found: Reads, node: Any, parent: Any, waiting: list[Any]) -> bool:
        """Add one use to what has been found, and say whether it is understood."""
        flow = self.flow
        match parent:
            case ast.Call() if flow.luck_method(parent).strip("_") in ("pick", "draw", "shuffle"):
                found.bag = True
            case ast.Call(func=ast.Attribute(attr=name)) if name in SET_QUESTIONS:
                found.is_keyed = True
            case ast.Call(args=[only]) if only is node and flow.callee(parent):
                return self._note_call(found, parent, waiting)
            case ast.Call() if flow.callee(parent) is print:
                pass
            case ast.Attribute():
                return self._note_method(found, *flow.method(node), waiting)
            case ast.Compare(ops=[ast.In() | ast.NotIn()]) if node is not parent.left:
                if type(thing := flow.constant(parent.left)) in values.SORTABLE:
                    found.sought.append(thing)
                else:
                    found.members = True
            case ast.Compare():
                found.is_keyed = True
            case ast.Subscript() if node is parent.value:
                if last := self._from_the_end(parent)[1]:
                    found.last = max(found.last, last)
                else:
                    found.is_keyed = True
            case ast.BinOp(op=ast.Add()):
                found.is_appended |= node is parent.right
                waiting.append(parent)
            case ast.AugAssign(op=ast.Add(), target=ast.Name(id=name)):
                found.is_appended |= node is parent.value
                waiting += flow.loads(flow.owner[node], name) * (node is parent.value)
                return node is parent.target or flow.is_own(flow.owner[node], parent.target)
            case ast.BinOp(op=ast.BitAnd() | ast.BitOr() | ast.BitXor() | ast.Sub()):
                found.is_keyed = True
                waiting.append(parent)
            case ast.AugAssign(ast.Name(id=name), ast.BitAnd() | ast.BitOr() | ast.Sub()):
                found.is_keyed = True
                waiting += flow.loads(flow.owner[node], name)
                return node is parent.target or flow.is_own(flow.owner[node], parent.target)
            case ast.comprehension() if node is parent.iter:
                whole = flow.parent[parent]
                found.bag = True
                return self._is_pure_but_for(whole, node) and self._free(found, whole)
            case ast.For() if node is parent.iter:
                found.bag = True
                return self._only_adds_up(found, parent)
            case _ if is_tested(node, parent):
                found.length = max(found.length, 1)
            case _:
                return False
        return True

    def _note_call(self, found: Reads, call: Any, waiting: list[Any]) -> bool:
        callee = self.flow.callee(call)
        if {each.arg for each in call.keywords} - {"reverse", "default"}:
            return False
        if callee is print:
            return True
        if callee is len:
            found.length = max(found.length, 1, self.cap([call]).top)
            return True
        if callee in (list, tuple):
            inner = self.reads([call])
            waiting.append(call)
            found.members |= bool(inner and inner.sought)  # Text is searched in another way.
            return inner is not None and inner.ignores_order
        if callee in (set, frozenset, Counter) and not call.keywords:
            if (inner := self.reads([call])) is None or inner.last or inner.is_appended:
                return False
            found.members, found.bag = True, found.bag or callee is Counter
            found.relies_on += inner.relies_on
        elif callee is sum:
            found.total = True
        elif callee in (any, all):
            found.members = True
        elif callee in (max, min, sorted):
            lowest, highest = (
                self._ends(call) if callee is sorted else (callee is min, callee is max)
            )
            found.lowest, found.highest = max(found.lowest, lowest), max(found.highest, highest)
            found.bag |= not (lowest or highest)
        elif callee in OF_A_BAG:
            found.bag = True
        else:
            return False
        found.relies_on.append(call)
        return True

    def _note_method(self, found: Reads, name: str, call: Any, waiting: list[Any]) -> bool:
        thing: Any = self.flow.constant(call.args[0]) if call and len(call.args) == 1 else UNKNOWN
        if name == "count" and len(call.args) == 1:
            if type(thing) in values.SORTABLE:
                found.counted.append(thing)
            else:
                found.bag = True
        elif name == "endswith" and type(thing) in (str, tuple):
            found.last = max(found.last, 1, *map(len, [thing] if type(thing) is str else thing))
        elif name == "most_common":
            found.is_keyed = True  # Only the count of the commonest is the same in any order.
            match self.flow.parent.get(self.flow.parent[call]):
                case ast.Subscript(ast.Subscript(value, ast.Constant(0)), ast.Constant(1)):
                    return value is call
            return False
        elif name == "remove":
            found.bag = found.is_taken_from = True
        elif name in ("values", "keys", "items"):
            found.is_keyed = True
            return self._free(found, call)
        elif name in (*SET_QUESTIONS, "add", "discard", "get"):
            found.is_keyed = True
            waiting += [call] * (name in ("union", "intersection", "difference"))
        else:
            return name in ("append", "extend")
        return True

    def _free(self, found: Reads, node: Any) -> bool:
        """Whether the order of this other value is ignored too."""
        if type(node) is ast.DictComp or (inner := self.reads([node])) is None:
            return False
        found.relies_on += inner.relies_on
        is_set = type(node) is ast.SetComp and not inner.is_appended
        return not inner.last and (is_set or not inner.is_keyed)

    def _is_pure_but_for(self, whole: Any, node: Any) -> bool:
        function = self.flow.owner[node]
        rest = syntax.clone(whole, {node: ast.Constant(0)})
        is_lucky = function.luck in syntax.free_names(rest)
        return not (is_lucky or self.flow.may_change(function, [rest]))

    def _only_adds_up(self, found: Reads, loop: ast.For) -> bool:
        """Whether a loop only adds numbers to variables that it does not otherwise read."""
        flow, function = self.flow, self.flow.owner[loop]
        waiting, totals, read = loop.body[1:], set(), list[Any]()
        for statement in waiting:
            match statement:
                case ast.If():
                    waiting += statement.body + statement.orelse
                    read.append(statement.test)
                case ast.AugAssign(ast.Name(id=name), ast.Add() | ast.Sub(), step):
                    starts = flow.assigned(function, name)
                    if None in starts or any(type(flow.constant(n)) is not int for n in starts):
                        return False
                    uses = (flow.parent[n] for n in flow.loads(function, name))
                    steps = [use for use in uses if not self._is_whole(use)]
                    if any(type(n.op) not in (ast.Add, ast.Sub) for n in steps):
                        return False
                    found.relies_on += steps
                    totals.add(name)
                    read.append(step)
                case _:
                    return False
        inside = set(syntax.walk(*loop.body))
        names = syntax.stored_names(loop.target)
        if flow.may_change(function, [loop.target]):
            return False
        if not all(inside.issuperset(flow.loads(function, name)) for name in names):
            return False
        is_apart = not (totals | {function.luck}) & syntax.free_names(*read)
        return is_apart and not (totals & names or flow.may_change(function, read))

    def _from_the_end(self, item: ast.Subscript) -> tuple[int, int]:
        """How many of the first things it reads, or how many of the last, or else neither."""
        part: Any = item.slice
        if type(item.ctx) is not ast.Load:
            return 0, 0
        if type(part) is not ast.Slice:
            place = self.flow.constant(part)
            return (max(place + 1, 0), max(-place, 0)) if type(place) is int else (0, 0)
        ends: list[Any] = [part.lower, part.upper]
        start, stop = (each and self.flow.constant(each) for each in ends)
        if part.step is None and start in (None, 0) and type(stop) is int:
            return max(stop, 0), 0
        is_tail = part.step is None and stop is None and type(start) is int
        return 0, max(-start, 0) if is_tail else 0

    def _ends(self, call: ast.Call) -> tuple[int, int]:
        """How many of the lowest and of the highest are read of a sorted list. Neither is all."""
        ends = [
            self._from_the_end(parent) if type(parent) is ast.Subscript else (0, 0)
            for node, parent in self.flow.uses([call])
        ]
        is_reversed = self.flow.constant(call.keywords[0].value) if call.keywords else False
        if not ends or (0, 0) in ends or type(is_reversed) is not bool:
            return 0, 0
        first, last = map(max, zip(*ends, strict=True))
        return (last, first) if is_reversed else (first, last)
