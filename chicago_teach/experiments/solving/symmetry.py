"""Things that the code cannot tell apart, so that one of them can stand for the rest."""

import ast
from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Any

from chicago_teach import cards
from chicago_teach.experiments.solving import syntax
from chicago_teach.experiments.solving.flow import Flow

Feature = Callable[[Any], Any]


class Features:
    """All that the code asks of each thing that is drawn, such as `card.rank == 14`."""

    def __init__(self, flow: Flow, draws: list[Any], kind: type) -> None:
        self.found: list[Feature] = []
        self.compares = False
        """Whether it also asks if two of the things are equal."""
        self._flow, self._kind = flow, kind
        self._hands, self._things = list(draws), list[Any]()
        self._noted: set[Any] = set()
        self._is_joined = False
        # Things from one draw all differ, but one of them may equal something that is put with it.
        self.are_known = self._find() and not (self.compares and self._is_joined)

    def _find(self) -> bool:
        while self._hands or self._things:
            for waiting, note in ((self._hands, self._of_hand), (self._things, self._of_thing)):
                for node, parent in self._flow.uses(waiting):
                    if (node, note) not in self._noted and not note(node, parent):
                        return False
                    self._noted.add((node, note))
                waiting.clear()
        return True

    def _of_hand(self, node: Any, parent: Any) -> bool:
        flow, function = self._flow, self._flow.owner[node]
        method, call = flow.method(node)
        match parent:
            case ast.For(ast.Tuple(parts)) | ast.comprehension(ast.Tuple(parts)) if (
                node is parent.iter
            ):
                if any(type(part) is not ast.Name for part in parts):
                    return False
                read = [bool(flow.readers(function, [part])) for part in parts]
                self.found.append(
                    lambda thing: [n for n, is_read in zip(thing, read, strict=True) if is_read]
                )
            case ast.For() | ast.comprehension() if node is parent.iter:
                return self._go_to(function, [parent.target])
            case ast.Assign(targets=[ast.Tuple(elts=targets)]):
                return self._go_to(function, targets)
            case ast.Subscript(ctx=ast.Load()) if node is parent.value:
                (self._hands if type(parent.slice) is ast.Slice else self._things).append(parent)
            case ast.Compare(ops=[ast.Eq() | ast.NotEq()]):
                return self._equals(node)
            case ast.Call() if flow.callee(parent) in (sorted, set) and self._is_compared(parent):
                return all(self._equals(use) for use, _ in flow.uses([parent]))
            case ast.BinOp(op=ast.Add()):
                self._is_joined = True
                self._hands.append(parent)
            case ast.AugAssign(target=ast.Name(id=name), op=ast.Add()):
                self._is_joined = True
                self._hands += flow.loads(function, name)
                return flow.is_own(function, parent.target)
            case ast.Call() if flow.callee(parent) in (list, tuple):
                self._hands.append(parent)
            case ast.Call() if flow.callee(parent) is enumerate and node is parent.args[0]:
                loop = flow.parent[parent]
                targets = getattr(getattr(loop, "target", None), "elts", [])
                is_loop = getattr(loop, "iter", None) is parent and len(targets) == 2
                return is_loop and self._go_to(function, targets[1:])
            case ast.Call(ast.Attribute(attr="intersection")) if (
                flow.callee(flow.parent[parent]) is len
            ):
                self.compares = True
                return self._add(flow.parent[parent], node, _in_a_list)
            case ast.Call() if flow.callee(parent) is set:
                self.compares = True
                self._hands.append(parent)
            case ast.BinOp(op=ast.BitAnd()) if flow.callee(flow.parent[parent]) is len:
                return self._add(flow.parent[parent], node, lambda thing: {thing})
            case ast.Compare(ops=[ast.In() | ast.NotIn()]) if node is not parent.left:
                return self._add(parent, node, self._alone) and self._add(parent, node, _in_a_list)
            case ast.Attribute() if method == "count":
                return self._add(call, node, self._alone) and self._add(call, node, _in_a_list)
            case ast.Attribute() if method == "index" and len(call.args) == 1:
                asked = syntax.expression("THING in HAND", call, THING=call.args[0], HAND=node)
                flow.owner[asked] = function
                return self._add(asked, node, self._alone) and self._add(asked, node, _in_a_list)
            case ast.Attribute() if method == "pop":
                self._things.append(call)
            case _:
                self._is_joined |= method == "append"
                return method == "append" or flow.callee(parent) is len
        if flow.callee(parent) is set:  # The order of a set would tell its things apart.
            uses = [use for _, use in flow.uses([parent])]
            return all(flow.callee(use) is len or type(use) is ast.BinOp for use in uses)
        return True

    def _of_thing(self, node: Any, parent: Any) -> bool:
        flow, function = self._flow, self._flow.owner[node]
        if isinstance(parent, ast.List | ast.ListComp | ast.GeneratorExp):
            self._is_joined = True
            self._hands.append(parent)
            return True
        match parent:
            case ast.Call(func=ast.Attribute(value=ast.Name(id=name) as held, attr="append")):
                self._is_joined = True
                self._hands += flow.loads(function, name)
                return flow.is_own(function, held)
        holes = flow.loads(function, node.id) if type(node) is ast.Name else [node]
        asked = node
        while flow.is_closed(flow.parent[asked], holes) and not _is_lazy(flow.parent[asked]):
            asked = flow.parent[asked]
        if asked is node:
            return False
        guards = [each for each in self._guards(asked, node) if flow.is_closed(each, holes)]
        tests = [flow.as_function(each, holes) for each in guards]
        ask = flow.as_function(asked, holes)
        if ask is not None:
            self.found.append(lambda thing: all(t and t(thing) for t in tests) and [ask(thing)])
        return ask is not None

    def _guards(self, node: Any, thing: Any) -> list[Any]:
        """Conditions that held just before, such as the `if` that the node is under."""
        found: list[Any] = []
        while type(thing) is ast.Name and (parent := self._flow.parent[node]) is not None:
            if type(parent) is ast.If and node in parent.body:
                if thing.id in syntax.stored_names(parent):
                    break
                test: Any = parent.test
                found += test.values if type(getattr(test, "op", 0)) is ast.And else [test]
            elif type(parent) is ast.BoolOp and type(parent.op) is ast.And:
                found += parent.values[: parent.values.index(node)]
            elif isinstance(parent, syntax.COMPREHENSIONS) and node not in parent.generators:
                found += [test for each in parent.generators for test in each.ifs]
            node = parent
        return found

    def _is_compared(self, call: ast.Call) -> bool:
        tests = (getattr(use, "ops", []) for _, use in self._flow.uses([call]))
        is_plain = len(syntax.children(call)) == 2
        return is_plain and all(len(n) == 1 and type(n[0]) in (ast.Eq, ast.NotEq) for n in tests)

    def _equals(self, hand: Any) -> bool:
        """Compared with a fixed hand, all that is not in that one is alike."""
        (other,) = (each for each in syntax.children(self._flow.parent[hand]) if each is not hand)
        if type(fixed := self._flow.constant(other)) not in (list, tuple, set):
            return False
        self.found.append(lambda thing: [each == thing for each in fixed])
        return True

    def _go_to(self, function: Any, targets: list[Any]) -> bool:
        self._things += (readers := self._flow.readers(function, targets)) or []
        return readers is not None

    def _add(self, asked: Any, hand: Any, wrap: Feature) -> bool:
        if (ask := self._flow.as_function(asked, [hand])) is not None:
            self.found.append(lambda thing: ask(wrap(thing)))
        return ask is not None

    def _alone(self, thing: Any) -> Any:
        return self._kind([thing])


def _in_a_list(thing: Any) -> list[Any]:
    return [thing]


def _is_lazy(node: Any) -> bool:
    return isinstance(node, ast.GeneratorExp | ast.Lambda)


def only_its_category_is_read(flow: Flow, deal: Any) -> bool:
    """Whether these cards go nowhere but into `evaluate(…).category`."""
    ranked = [parent for _, parent in flow.uses([deal])]
    if not ranked or any(flow.callee(each) is not cards.evaluate for each in ranked):
        return False
    return all(getattr(parent, "attr", "") == "category" for _, parent in flow.uses(ranked))


def matched_by(flow: Flow, deal: Any) -> str:
    """`rank` or `suit`, if all that is read of these cards is how many of them share one."""
    rows, asked = [], set()
    for node, parent in flow.uses([deal]):
        name = _loop_variable_over(node, parent)
        if not name or parent.ifs or len((row := flow.parent[parent]).generators) > 1:
            return ""
        match getattr(row, "elt", None):
            case ast.Attribute(ast.Name(id=card), "rank" | "suit" as what) if card == name:
                rows.append(row)
                asked.add(what)
            case _:
                return ""
    return asked.pop() if len(asked) == 1 and _only_repeats_count(flow, rows, set()) else ""


def collector_of(flow: Flow, call: Any) -> str:
    """The one list, set or tally that takes in this luck, if only equality is ever asked of it.

    Then renaming the faces changes nothing, as with birthdays and coupons.
    """
    function = flow.owner[call]
    faces = [node for node, _ in flow.uses([call], is_local=True)]
    holders = [_holder_of(flow, face) for face in faces]
    if None in holders or ast.IfExp in map(type, faces):
        return ""
    steady = set(function.parameters) - syntax.stored_names(*function.body)
    if call.keywords or not all(flow.variables(each) <= steady for each in call.args):
        return ""
    if any(map(flow.is_lucky, call.args)) or flow.may_change(function, call.args):
        return ""
    names = {getattr(each, "id", "") for each in holders}
    if len(names) != 1 or not _is_used_at_once(flow, call, faces):
        return ""
    starts = flow.assigned(function, name := names.pop())
    if not starts or not all(_is_empty(flow, each) for each in starts):
        return ""
    return name if _only_repeats_count(flow, flow.loads(function, name), set(holders)) else ""


def _only_repeats_count(flow: Flow, waiting: list[Any], allowed: set[Any]) -> bool:
    """Whether these collections are asked only how often their things repeat, but where allowed."""
    others = set()
    for node, parent in flow.uses(waiting):
        if flow.callee(parent) in (set, Counter) and not parent.keywords:
            waiting.append(parent)
        elif name := _loop_variable_over(node, parent):
            asked = [_holder_of(flow, face) for face in flow.loads(flow.owner[node], name)]
            if not all(_is_same(each, node) and flow.method(each)[0] == "count" for each in asked):
                return False
            allowed = allowed.union(asked)
        elif flow.callee(parent) is not len and flow.method(node)[0] != "values":
            others.add(node)
    return others <= allowed


def _loop_variable_over(node: Any, parent: Any) -> str:
    is_loop = type(parent) is ast.comprehension and node is parent.iter
    return getattr(parent.target, "id", "") if is_loop else ""


def _is_same(one: Any, other: Any) -> bool:
    return type(one) is type(other) is ast.Name and one.id == other.id


def _holder_of(flow: Flow, face: Any) -> Any:
    match parent := flow.parent[face]:
        case ast.Call(func=ast.Attribute(attr="append" | "add" | "count" | "get")):
            return parent.func.value if face is parent.args[0] else None  # type: ignore[attr-defined]
        case ast.Compare(ops=[ast.In() | ast.NotIn()]) if face is parent.left:
            return parent.comparators[0]
        case ast.Subscript(value=ast.Name(id=name)) if face is parent.slice:
            starts = flow.assigned(flow.owner[face], name)
            is_tally = all(type(n) is ast.Dict or flow.callee(n) in _TALLIES for n in starts)
            return parent.value if is_tally else None
    return None


_TALLIES = (dict, Counter, defaultdict)


def _is_empty(flow: Flow, node: Any) -> bool:
    if flow.callee(node) is defaultdict:
        return len(node.args) == 1 and not node.keywords and flow.constant(node.args[0]) is int
    is_made = isinstance(node, ast.List | ast.Dict) or flow.callee(node) in (list, set, *_TALLIES)
    return is_made and len(syntax.children(node)) == (type(node) is ast.Call)


def _is_used_at_once(flow: Flow, call: Any, faces: list[Any]) -> bool:
    """Whether the face is finished with before any more luck is taken."""
    statement, function = call, flow.owner[call]
    while not isinstance(statement, ast.stmt):
        statement = flow.parent[statement]
        if isinstance(statement, (ast.Lambda, ast.While, *syntax.COMPREHENSIONS)):
            return False
    block, span = flow.block_of(statement), [statement]
    for each in block[block.index(statement) + 1 :]:
        if flow.is_lucky(each):
            break
        span.append(each)
    inside = syntax.walk(*span)
    if sum(getattr(node, "id", "") == function.luck for node in inside) != 1:
        return False
    held_in = {getattr(face, "id", None) for face in faces} - {None}
    is_direct = all(flow.assigned(function, str(name)) == [call] for name in held_in)
    return is_direct and set(inside).issuperset(faces)
