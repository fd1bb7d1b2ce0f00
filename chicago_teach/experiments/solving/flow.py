"""Where each value goes: through variables, into helpers and back out of them."""

import ast
import itertools
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any, cast

from chicago_teach.experiments.solving import syntax, values
from chicago_teach.experiments.solving.functions import ITERATORS, LUCK_METHODS, Function

MUTATORS = {
    *("append", "extend", "insert", "remove", "pop", "clear", "sort", "reverse", "add", "discard"),
    *("update", "setdefault", "popitem", "subtract", "appendleft", "extendleft", "popleft"),
    *("rotate", "difference_update", "intersection_update", "symmetric_difference_update"),
}
UNKNOWN = values.Token()
LITERALS = (ast.Tuple, ast.List, ast.UnaryOp)
FRESH = (
    ast.Constant,
    ast.BinOp,
    ast.List,
    ast.Set,
    ast.Dict,
    ast.ListComp,
    ast.SetComp,
    ast.DictComp,
)


class Flow:
    """An index of the functions as they now stand. It takes no account of the order of lines."""

    def __init__(self, functions: list[Function]) -> None:
        self.functions = functions
        self.parent: dict[Any, Any] = {}
        self.owner: dict[Any, Function] = {}
        self.nodes: dict[Function, list[Any]] = {}
        self._named: dict[tuple[Function, str], list[ast.Name]] = defaultdict(list)
        self._mentions: dict[Function, list[ast.Name]] = defaultdict(list)
        for function in functions:
            self.parent.update(dict.fromkeys(function.body))
            nodes = self.nodes[function] = list(function.body)
            for node in nodes:
                if type(node) is ast.Name:
                    self._named[function, node.id].append(node)
                    if type(helper := function.names.get(node.id)) is Function:
                        self._mentions[helper].append(node)
                elif type(node) is not ast.Constant:
                    nodes += (inner := syntax.children(node))
                    self.parent.update(dict.fromkeys(inner, node))
            self.owner.update(dict.fromkeys(nodes, function))

    def require_plain(self) -> None:
        """Find each function's luck. Neither it nor an iterator may be kept for later."""
        for function in self.functions:
            for name in function.parameters:
                asked = {getattr(self.parent[n], "attr", "") for n in self.loads(function, name)}
                if name.partition(".")[0] == "luck" or asked & (LUCK_METHODS - {"cards"}):
                    function.luck = function.luck or name
        for node, function in self.owner.items():
            parent = self.parent[node]
            if type(node) is ast.Name and node.id == function.luck:
                call = self.parent[parent] if type(parent) is not ast.Call else parent
                is_fine = type(call) is ast.Call and self.takes_luck(call)
                is_fine = is_fine and (type(parent) is not ast.Attribute or call.func is parent)
                is_fine = is_fine and isinstance(parent, ast.Call | ast.Attribute | ast.keyword)
            elif type(node) is ast.GeneratorExp or self.callee(node) in ITERATORS:
                is_fine = self._is_used_up(node, parent)
            else:
                is_fine = type(node) is not ast.FunctionDef
            if not is_fine:
                function.decline(node)

    def _is_used_up(self, node: Any, parent: Any) -> bool:
        if self.callee(node) is itertools.count:
            return type(parent) is ast.For or type(parent) is ast.comprehension
        match parent:
            case ast.Call(func=ast.Attribute(attr=name)):
                return name not in ("append", "add", "setdefault", "get", "insert")
            case ast.Call():
                return self.callee(parent) is not None and type(self.callee(parent)) is not Function
            case ast.Assign(targets=[ast.Tuple()]):
                return True
        return isinstance(parent, ast.For | ast.comprehension | ast.Starred | ast.Compare)

    def block_of(self, statement: Any) -> list[Any]:
        outer: Any = self.parent[statement] or self.owner[statement]
        return cast(list[Any], outer.body if statement in outer.body else outer.orelse)

    def loop_variables(self, function: Function) -> set[str]:
        loops = (node for node in self.nodes[function] if type(node) is ast.For)
        return syntax.stored_names(*(n.target for n in loops if self.callee(n.iter) is range))

    def loads(self, function: Function, name: str) -> list[ast.Name]:
        """Where it is read, which includes the left of a `+=`."""
        return [
            node
            for node in self._named.get((function, name), ())
            if type(node.ctx) is ast.Load or type(self.parent[node]) is ast.AugAssign
        ]

    def assigned(self, function: Function, name: str) -> list[Any]:
        """What it is set to, apart from `+=` and its like. None stands for something unknown."""
        found: list[Any] = [None] * (name in function.parameters)
        for node in set(self._named.get((function, name), ())) - set(self.loads(function, name)):
            parent = self.parent[node]
            match parent, self.parent.get(parent):
                case ast.Assign([_]) | ast.Assign(_, ast.Constant()), _:
                    found.append(parent.value)  # After `a = b = []`, either could change the other.
                case ast.Tuple(), ast.Assign([_], ast.Tuple(elts=given)) if _line_up(parent, given):
                    found.append(given[parent.elts.index(node)])
                case _:
                    found.append(None)
        return found

    def uses(self, waiting: list[Any], *, is_local: bool = False) -> Iterator[tuple[Any, Any]]:
        """Each place where these values are really used, with its parent.

        The caller may add to `waiting` as it goes, to follow a value that is made from them.
        """
        seen = set()
        for node in waiting:
            if node not in seen:
                seen.add(node)
                if (onward := self._onward(node, is_local)) is None:
                    yield node, self.parent[node]
                else:
                    waiting += onward

    def _onward(self, node: Any, is_local: bool) -> list[Any] | None:
        function, parent = self.owner[node], self.parent[node]
        match parent, self.parent.get(parent):
            case ast.Expr(), _:
                return []
            case ast.IfExp(), _ if node is not parent.test:
                return [parent]
            case ast.Assign(), _:
                return self.readers(function, parent.targets)
            case ast.Tuple(), ast.Assign(targets=[ast.Tuple() as to]) if _line_up(to, parent.elts):
                return self.readers(function, [to.elts[parent.elts.index(node)]])
            case ast.Return(), _ if not is_local and function is not self.functions[0]:
                calls = [self.parent[name] for name in self._mentions[function]]
                pairs = zip(calls, self._mentions[function], strict=True)
                is_known = all(getattr(call, "func", None) is name for call, name in pairs)
                return calls if calls and is_known else None
            case ast.Call(), _ if not is_local and node in parent.args:
                helper, place = self.callee(parent), parent.args.index(node)
                if type(helper) is Function and ast.Starred not in map(type, parent.args):
                    names = helper.parameters[place : place + 1]
                    return list(self.loads(helper, names[0])) if names else None
        return None

    def readers(self, function: Function, targets: list[Any]) -> list[Any] | None:
        if any(type(target) is not ast.Name for target in targets):
            return None
        return [node for target in targets for node in self.loads(function, target.id)]

    def callee(self, node: Any) -> Any:
        """What a call calls, if that is known."""
        if type(node) is not ast.Call or type(node.func) is not ast.Name:
            return None
        found = self.owner[node].names.get(node.func.id)
        return getattr(found, "unchecked", found) if callable(found) else None

    def method(self, node: Any) -> tuple[str, Any]:
        """The name and the call, if the node is what one of its own methods is called on."""
        parent = self.parent[node]
        is_called = getattr(self.parent.get(parent), "func", None) is parent
        if isinstance(parent, ast.Attribute) and is_called:
            return parent.attr, self.parent[parent]
        return "", None

    def luck_method(self, node: Any) -> str:
        match node:
            case ast.Call(func=ast.Attribute(value=ast.Name(id=name), attr=method)):
                return method if name == self.owner[node].luck else ""
        return ""

    def takes_luck(self, call: ast.Call) -> bool:
        given = [*call.args, *(each.value for each in call.keywords)]
        luck = self.owner[call].luck
        return bool(self.luck_method(call)) or any(getattr(n, "id", "") == luck for n in given)

    def is_lucky(self, node: Any) -> bool:
        return self.owner[node].luck in syntax.free_names(node)

    def variables(self, node: Any) -> set[str]:
        return syntax.free_names(node) - set(self.owner[node].names)

    def may_change(self, function: Function, nodes: Iterable[Any], met: Any = None) -> bool:
        """Whether running these could change a list or a variable. A helper may change its own."""
        for node in syntax.walk(*nodes):
            changed = None
            match node:
                case ast.Attribute() if node.attr in MUTATORS:
                    changed = node.value
                case ast.Subscript(ctx=ast.Store()):
                    changed = node.value
                case ast.AugAssign(_, ast.Add() | ast.Sub(), ast.Constant(int())):
                    pass
                case ast.AugAssign() | ast.NamedExpr():
                    changed = node.target
                case ast.Name() if type(helper := function.names.get(node.id)) is Function:
                    if not (helper.luck or helper in (met or ())) and self.may_change(
                        helper, helper.body, {helper, *(met or ())}
                    ):
                        return True
                case ast.Call(func=ast.Name(id=name)) if name not in function.names:
                    return True
            if changed and not (met and self.is_own(function, changed)):
                return True
        return False

    @cached_property
    def hides_changes(self) -> bool:
        """Whether a list could change where `may_change` does not look."""
        return any(
            any(value is defaultdict for value in each.names.values())
            or (not each.luck and self.may_change(each, each.body, {each}))
            for each in self.functions
        )

    def is_own(self, function: Function, node: Any) -> bool:
        """Whether a variable is only ever set to new things, which no other name already holds."""
        made = self.assigned(function, node.id) if type(node) is ast.Name else []
        makers = (list, set, sorted, Counter)
        return bool(made) and all(isinstance(n, FRESH) or self.callee(n) in makers for n in made)

    def constant(self, node: Any) -> Any:
        """The value of an expression that is always the same, or else UNKNOWN."""
        if type(node) is ast.Constant:
            return node.value
        try:
            if type(node) in LITERALS and {*map(type, syntax.children(node))} == {ast.Constant}:
                with suppress(ValueError):  # It knows `-3`, but not `not 3`.
                    return ast.literal_eval(node)
            return work_out(None) if (work_out := self.as_function(node, [])) else UNKNOWN
        except Exception:
            return UNKNOWN

    def as_function(self, node: Any, holes: list[Any]) -> Callable[[Any], Any] | None:
        """The expression as a function of what stands in its holes, if nothing else can vary."""
        if not self.is_closed(node, holes):
            return None
        function = self.owner[node]
        swaps = dict.fromkeys(holes, syntax.expression("_hole", node))
        for name in self.variables(node):
            if (fixed := self._fixed(function, name)) is not None:
                swaps = dict.fromkeys(self.loads(function, name), fixed) | swaps
        body = syntax.code("return X", node, X=syntax.clone(node, swaps))
        return function.compiled([".hole"], body)

    def is_closed(self, node: Any, holes: list[Any]) -> bool:
        function = self.owner[node]
        if not isinstance(node, ast.expr) or isinstance(node, ast.Starred | ast.Slice):
            return False
        rest = syntax.clone(node, dict.fromkeys(holes, ast.Constant(0)))
        if type(getattr(node, "ctx", None)) is ast.Store or self.may_change(function, [rest]):
            return False
        variables = syntax.free_names(rest) - set(function.names)
        return all(self._fixed(function, name) is not None for name in variables)

    def _fixed(self, function: Function, name: str) -> Any:
        """The expression that a variable is set to, if it is set once and only looked at."""
        (value, *others) = self.assigned(function, name) or [None]
        if value is None or others or self.variables(value) or self.may_change(function, [value]):
            return None
        if (known := self.constant(value)) is UNKNOWN:
            return None
        is_frozen, parents = not (held := values.mutables_in(known)), set()
        for node in self.loads(function, name):
            is_looked_at = self.method(node)[0] not in {"", *MUTATORS}
            parents.add(ast.Compare if is_looked_at else type(self.parent[node]))
        if is_frozen:
            return None if ast.AugAssign in parents else value
        return value if len(held) == 1 and parents <= {ast.BinOp, ast.Compare} else None


def _line_up(targets: ast.Tuple, given: list[Any]) -> bool:
    is_plain = ast.Starred not in map(type, [*targets.elts, *given])
    return is_plain and len(targets.elts) == len(given)
