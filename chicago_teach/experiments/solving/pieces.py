"""Cutting a function wherever it takes luck.

Each cut is a `Stop`. It has one expression that takes luck, and an ordinary function that takes
the value of that expression and runs on as far as the next stop.
"""

import ast
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from chicago_teach.experiments.solving import syntax
from chicago_teach.experiments.solving.flow import Flow
from chicago_teach.experiments.solving.functions import ITERATORS, Function
from chicago_teach.experiments.solving.syntax import changed, code, constant_at, expression
from chicago_teach.experiments.solving.values import UNSET, Places, Snapshot
from chicago_teach.experiments.solving.work import Declined

RETURNED = -1
SEQUENCES = (list, tuple, str, range)


@dataclass(eq=False)
class Stop:
    pieces: "Pieces"
    statement: Any
    """It sets `.value` to what luck gives."""
    is_in_while: bool
    kept: tuple[str, ...] = ()
    """The variables whose values may still be read."""
    loop: tuple[str, str] | None = None
    """In a loop whose rounds are all alike: the variables with its range, and the rounds begun."""

    @cached_property
    def given(self) -> list[int]:
        """The places in `kept` of those that the expression reads."""
        read = syntax.free_names(self.statement.value)
        return [place for place, name in enumerate(self.kept) if name in read]

    @cached_property
    def round_places(self) -> tuple[int, ...]:
        """Where those of `loop` are in `kept`, if the loop can go on from here."""
        names = self.loop or ()
        return tuple(map(self.kept.index, names)) if set(names) <= set(self.kept) else ()

    @cached_property
    def takes_luck(self) -> bool:
        return type(self.statement.value) is not ast.Constant

    @cached_property
    def evaluate(self) -> Callable[..., Any]:
        function, value = self.pieces.function, self.statement.value
        names = [str(function.luck), *(self.kept[place] for place in self.given)]
        return function.compiled(names, self.pieces.unset(names) + code("return X", value, X=value))

    @cached_property
    def changes(self) -> bool:
        """Whether the piece after it could change a list, and so must be given copies."""
        flow = self.pieces.flow
        return flow.hides_changes or flow.may_change(self.pieces.function, self._piece)

    @cached_property
    def _piece(self) -> list[Any]:
        return self.pieces.piece_after(self)

    @cached_property
    def go_on(self) -> Callable[..., tuple[int, Any]]:
        """It gives the number of the next stop and the values kept there, or else RETURNED."""
        body = self.pieces.unset(self.kept) + self._piece
        return self.pieces.function.compiled([".value", *self.kept], body)


class Pieces:
    """`stops[0]` is the start. A `return` of one of the `merged` variables is a stop too.

    A comparison with one of the variables in `rounds` is replayed for each of its values.
    """

    def __init__(
        self, function: Function, flow: Flow, merged: Callable[[str], object], rounds: set[str]
    ) -> None:
        self.function, self.flow, self._merged = function, flow, merged
        function.names |= {".items": _items, ".same": _same, ".unset": UNSET, ".locals": locals}
        self.stops: list[Stop] = []
        self._stop_at: dict[Any, int] = {}
        self._whiles = self._loops = 0
        self._rounds = rounds
        start = self._stop(constant_at(function.tree, None))
        self._body = [start, *self._block(function.body), *code("return None", function.tree)]
        self._ours = {*function.names, function.luck, ".value"}
        self._maybe_unset = self._live(self._body, set(), set(), set()) - set(function.parameters)

    def _stop(self, value: Any) -> Any:
        (statement,) = code("_value = X", value, X=value)
        self._stop_at[statement] = len(self.stops)
        self.stops.append(Stop(self, statement, self._whiles > 0))
        return statement

    def _is_lucky(self, *nodes: Any) -> bool:
        return self.function.luck in syntax.free_names(*nodes)

    def _block(self, statements: Iterable[Any]) -> list[Any]:
        return [each for statement in statements for each in self._cut(statement)]

    def _cut(self, node: Any) -> list[Any]:
        match node:
            case ast.Return(value=ast.Name(id=name)) if self._merged(name):
                return [self._stop(constant_at(node, None)), node]
            case _ if not self._is_lucky(node):
                return [node]
            case ast.For():
                return self._for(node)
            case ast.While() if self._is_lucky(node.test):
                if node.orelse:
                    self.function.decline(node)
                parts = {"TEST": node.test, "BODY": node.body}
                return self._block(code("while True:\n if not TEST: break\n BODY", node, **parts))
            case ast.While():
                self._whiles += 1
                body = self._block(node.body)
                self._whiles -= 1
                return [changed(node, body=body, orelse=self._block(node.orelse))]
            case ast.If():
                *stop, head = self._hoisted(changed(node, body=[], orelse=[]))
                body, orelse = self._block(node.body), self._block(node.orelse)
                return [*stop, changed(head, body=body, orelse=orelse)]
        return self._hoisted(node)

    def _for(self, loop: Any) -> list[Any]:
        """A `while` over places, since an iterator can be neither compared nor copied."""
        self._loops += 1
        things, callee, may_shift = loop.iter, self.flow.callee(loop.iter), self._may_shift(loop)
        rows = things.args if callee in (enumerate, zip) and not things.keywords else [things]
        if not any(hasattr(row, "slot") for row in rows):
            rows, callee = [things], None
        at, head, tests, items = f".at{self._loops}", [], [], []
        for number, row in enumerate(rows[:1] if callee is enumerate else rows):
            parts = {"ALL": f".all{self._loops}.{number}", "AT": at, "ROW": row}
            start, test, item = "ALL = _items(ROW)", "AT < _len(ALL)", "ALL[AT]"
            if hasattr(row, "slot"):
                parts["PILE"] = pile_at(loop, self.function, row.slot, False)
                start, test, item = "ALL = _len(ROW)", "AT < ALL", "PILE[AT]"
            elif may_shift and self.flow.callee(row) is not range:
                parts["AGAIN"] = constant_at(loop, None) if self._is_lucky(row) else row
                test = f"_same(ALL, lambda: AGAIN) and {test}"
            head += code(start, loop, **parts)
            tests.append(expression(test, loop, **parts))
            items.append(expression(item, loop, **parts))
        if callee is enumerate:
            if type(first := (rows[1:] or [constant_at(loop, 0)])[0]) is not ast.Constant:
                self.function.decline(loop)
            items.insert(0, expression("AT + FIRST", loop, AT=at, FIRST=first))
        step = "TARGET = (ITEMS,)\nAT += 1" if callee else "TARGET = ITEMS\nAT += 1"
        body = code(step, loop, TARGET=loop.target, ITEMS=items if callee else items[0], AT=at)
        goes_on = ast.copy_location(ast.BoolOp(ast.And(), tests), loop) if tests[1:] else tests[0]
        head = self._block(head + code("AT = 0", loop, AT=at))
        before, body = len(self.stops), self._block(body + loop.body)
        if self._only_repeats(loop):
            for stop in self.stops[before:]:
                stop.loop = parts["ALL"], at
        made = ast.While(goes_on, body, self._block(loop.orelse))
        return [*head, ast.copy_location(made, loop)]

    def _only_repeats(self, loop: Any) -> bool:
        """Whether it is a `for _ in range(…)` that is inside no other loop."""
        is_unread = type(loop.target) is ast.Name and not self.flow.loads(
            self.function, loop.target.id
        )
        return is_unread and loop in self.function.body and self.flow.callee(loop.iter) is range

    def _may_shift(self, loop: Any) -> bool:
        """Whether the body could change what is being gone through."""
        read = syntax.free_names(loop.iter) - {*self.function.names, self.function.luck}
        is_set = read & syntax.stored_names(loop.target, *loop.body)
        return bool(is_set or (read and self.flow.may_change(self.function, loop.body)))

    def _hoisted(self, statement: Any) -> list[Any]:
        """A stop that takes the statement's luck, and then the rest of the statement.

        The less that the stop's expression reads, the fewer times its branches are followed.
        """
        path = [statement]
        while (inner := self._luck_inside(path[-1])) is not None:
            path.append(inner)
        if len(path) == 1 and not self._is_lucky(statement):
            return [statement]
        best, reads = 0, None
        for depth in range(len(path) - 1, 0, -1):
            if self._can_stand_alone(path[depth], path[depth - 1]):
                names = syntax.free_names(path[depth]) - set(self.function.names)
                # A comparison has only two outcomes, which is worth a replay for each round.
                also = self._rounds if type(path[depth]) is ast.Compare else set()
                is_more = reads is not None and not names <= reads | also
                if is_more or (reads is not None and self._changes_things(path[depth])):
                    break
                best, reads = depth, names
        if not best or any(type(each) is ast.NamedExpr for each in syntax.walk(path[best])):
            self.function.decline(statement)
        rest = expression("_value", path[best])
        for depth in range(best, 0, -1):
            rest = changed(path[depth - 1], **syntax.swapped(path[depth - 1], path[depth], rest))
        return [self._stop(path[best]), rest]

    def _luck_inside(self, node: Any) -> Any:
        """The one part that takes luck, if it always runs and could as well run first."""
        parts = syntax.children(node)
        lucky = [each for each in parts if self._is_lucky(each)]
        if len(lucky) != 1 or type(inner := lucky[0]) is ast.Name:
            return None
        match node:
            case ast.BoolOp() | ast.IfExp() | ast.Assert() if inner is not parts[0]:
                return None
            case ast.Compare() if inner not in parts[:2]:
                return None
            case (
                ast.Lambda() | ast.DictComp() | ast.ListComp() | ast.SetComp() | ast.GeneratorExp()
            ):
                return None
            case ast.Call(func=ast.Attribute(value=owner)) if inner is not node.func:
                parts[0] = owner
            case ast.Assign() if inner is node.value:
                parts = []
        others = [each for each in parts if each is not inner]
        if isinstance(node, ast.Assign | ast.AugAssign | ast.NamedExpr):
            others = [each for part in others for each in _without_storing(part)]
        return None if self._changes_things(*others) else inner

    def _changes_things(self, *nodes: Any) -> bool:
        return self.flow.may_change(self.function, nodes)

    def _can_stand_alone(self, node: Any, parent: Any) -> bool:
        """Whether it has a value that can be kept."""
        if not isinstance(node, ast.expr) or isinstance(node, _PARTS) or hasattr(node, "slot"):
            return False
        if type(getattr(node, "ctx", None)) is ast.Store or getattr(parent, "func", None) is node:
            return False
        if type(node) is ast.Call and getattr(node.func, "attr", "") in ("values", "keys", "items"):
            return False
        is_format = getattr(parent, "format_spec", None) is node
        return not is_format and (
            node not in self.flow.owner or self.flow.callee(node) not in ITERATORS
        )

    def _live(
        self, block: list[Any], after: set[str], broken: set[str], again: set[str]
    ) -> set[str]:
        """The variables that may be read from the start of a block on. Each stop notes its own."""
        live = after
        for node in reversed(block):
            match node:
                case ast.Break() | ast.Continue():
                    live = broken if type(node) is ast.Break else again
                case ast.Return() | ast.Raise():
                    live = syntax.free_names(node)
                case ast.If():
                    ways = (
                        self._live(way, live, broken, again) for way in (node.body, node.orelse)
                    )
                    live = syntax.free_names(node.test).union(*ways)
                case ast.While() | ast.For():
                    live = self._live_in_loop(node, live, broken, again)
                case _:
                    live = (live - _set_by(getattr(node, "targets", ()))) | syntax.free_names(node)
            if node in self._stop_at:
                self.stops[self._stop_at[node]].kept = tuple(sorted(live - self._ours))
        return live - self._ours

    def _live_in_loop(self, loop: Any, after: set[str], *outer: set[str]) -> set[str]:
        is_for = type(loop) is ast.For
        is_endless = not is_for and getattr(loop.test, "value", None) is True
        head = set() if is_endless else self._live(loop.orelse, after, *outer)
        head |= syntax.free_names(loop.target if is_for else loop.test)
        set_each_time = _set_by([loop.target]) if is_for else set()
        while more := self._live(loop.body, head, after, head) - set_each_time - head:
            head = head | more
        return head | syntax.free_names(loop.iter) if is_for else head

    def piece_after(self, stop: Stop) -> list[Any]:
        return self._up_to_a_stop(self._after(stop.statement, self._body) or [])

    def unset(self, names: Iterable[str]) -> list[Any]:
        """Statements that take away the mark of a variable that had no value yet."""
        found = []
        for name in self._maybe_unset.intersection(names):
            found += code("if NAME is _unset: del NAME", self.function.tree, NAME=name)
        return found

    def _after(self, stop: Any, block: list[Any]) -> list[Any] | None:
        """All that runs after a stop, if it is inside this block."""
        for place, node in enumerate(block):
            rest = block[place + 1 :]
            if node is stop:
                return rest
            for inner in (node.body, node.orelse) if isinstance(node, ast.If | ast.While) else ():
                if (first := self._after(stop, inner)) is None:
                    continue
                if type(node) is ast.While and inner is node.body:
                    # So `continue` goes on to the whole loop again, and `break` leaves it out.
                    template = "for _once in (0,):\n pass\n FIRST\nelse:\n LOOP"
                    first = code(template, node, FIRST=first, LOOP=[node])
                return first + rest
        return None

    def _up_to_a_stop(self, block: list[Any]) -> list[Any]:
        made: list[Any] = []
        for node in block:
            if node in self._stop_at:
                number = self._stop_at[node]
                kept = [self._packed(name, node) for name in self.stops[number].kept]
                parts = {"NUMBER": constant_at(node, number), "KEPT": kept}
                return made + code("return NUMBER, (KEPT,)", node, **parts)
            if type(node) is ast.Return:
                value = node.value or constant_at(node, None)
                parts = {"NUMBER": constant_at(node, RETURNED), "VALUE": value}
                return made + code("return NUMBER, (VALUE,)", node, **parts)
            if isinstance(node, ast.If | ast.While | ast.For):
                body, orelse = map(self._up_to_a_stop, (node.body, node.orelse))
                node = changed(node, body=body, orelse=orelse)
            made.append(node)
        return made

    def _packed(self, name: str, at: Any) -> Any:
        if name not in self._maybe_unset:
            return expression("NAME", at, NAME=name)
        return expression("_locals().get(NAME, _unset)", at, NAME=constant_at(at, name))


def pile_at(at: ast.AST, function: Function, slot: int, is_unordered: bool) -> Any:
    """An expression for a draw that is face down. Such a node has a `slot`."""
    how = [constant_at(at, slot), constant_at(at, is_unordered)]
    made = expression("LUCK._pile(HOW)", at, LUCK=function.luck, HOW=how)
    made.slot = slot
    return made


_PARTS = (ast.Starred, ast.Slice, ast.FormattedValue, ast.NamedExpr, ast.GeneratorExp, ast.Lambda)


def _without_storing(target: Any) -> list[Any]:
    """The parts of a statement that run before it stores anything."""
    is_stored = type(getattr(target, "ctx", None)) is ast.Store
    return syntax.children(target) if is_stored else [target]


def _set_by(targets: Iterable[Any]) -> set[str]:
    names = {each.id for each in targets if type(each) is ast.Name}
    return names.union(*(_set_by(each.elts) for each in targets if hasattr(each, "elts")))


def _items(things: Any) -> Any:
    if type(things) is range and len(things) <= 1000:
        return _places(things)
    return things if type(things) in SEQUENCES else Snapshot(things)


_places = lru_cache(maxsize=256)(Places)


def _same(things: Any, again: Callable[[], Any]) -> bool:
    if type(things) is Snapshot and things != tuple(again() or ()):
        raise Declined
    return True
