"""How much of a whole number the code ever reads. To `run >= 6`, every run from 7 up is alike."""

import ast
from dataclasses import dataclass, field
from math import floor, inf, lcm
from typing import Any

from chicago_teach.experiments.solving import syntax
from chicago_teach.experiments.solving.flow import Flow


@dataclass
class Cap:
    """Whole numbers from `top` up are all alike, but for gaps from rivals, and a remainder."""

    top: float = -inf
    gaps: set[str] = field(default_factory=set)
    period: int = 1


class Capping:
    def __init__(self, flow: Flow) -> None:
        self.flow = flow

    def cap(self, nodes: list[Any], name: str = "") -> Cap:
        """For a number that only grows, and is only compared with constants or with a rival."""
        flow, found, waiting, only_grows = self.flow, Cap(), list(nodes), True
        for node, parent in flow.uses(waiting):
            others = [each for each in syntax.children(parent) if each is not node]
            if name and node in nodes and (rival := self._rival(node, name)):
                found.gaps.add(rival)
            elif name and node in nodes and (period := self._period(node, name)):
                found.period = lcm(found.period, period)
            elif type(parent) is ast.Compare and len(parent.ops) <= 2:
                limits = [flow.constant(each) for each in others]
                limits = [n for each in limits for n in (each if type(each) is tuple else [each])]
                if not all(type(n) in (int, float) and abs(n) < inf for n in limits):
                    return Cap(inf)
                found.top = max([found.top, *(floor(n) + 1 for n in limits)])
            elif is_tested(node, parent):
                found.top = max(found.top, 1)
            elif (
                flow.callee(parent) in (max, min) and len(parent.args) > 1 and not parent.keywords
            ) or (type(parent) is ast.BinOp and self._is_rise(parent.op, others[0])):
                waiting.append(parent)
            elif type(parent) is ast.AugAssign and node is parent.target:
                if type(parent.op) not in (ast.Add, ast.Sub):
                    return Cap(inf)
                only_grows &= self._is_rise(parent.op, parent.value)
            elif flow.callee(parent) is not print:
                return Cap(inf)
        return found if only_grows or found.top == -inf else Cap(inf)

    def _is_rise(self, operator: ast.operator, step: Any) -> bool:
        if type(step) is ast.IfExp:
            return self._is_rise(operator, step.body) and self._is_rise(operator, step.orelse)
        size = self.flow.constant(step)
        return type(operator) is ast.Add and type(size) is int and size >= 0

    def _rival(self, node: Any, name: str) -> str:
        """The other variable, if this is `a - b`, `a > b` or `a >= b + 2`, and both only shift."""
        flow, function = self.flow, self.flow.owner[node]
        parent = flow.parent[node]
        if self._shifted(parent) is node:
            node, parent = parent, flow.parent[parent]
        is_gap = type(parent) is ast.BinOp and type(parent.op) is ast.Sub
        if not (is_gap or (type(parent) is ast.Compare and len(parent.ops) == 1)):
            return ""
        other = self._shifted(next(each for each in syntax.children(parent) if each is not node))
        if type(other) is not ast.Name:
            return ""
        return other.id if all(self._only_steps(function, n) for n in (name, other.id)) else ""

    def _period(self, node: Any, name: str) -> int:
        """The 2 of `turn % 2`."""
        match self.flow.parent[node]:
            case ast.BinOp(left, ast.Mod(), ast.Constant(int(period))) if left is node:
                return abs(period) * self._only_steps(self.flow.owner[node], name)
        return 0

    def _only_steps(self, function: Any, name: str) -> bool:
        uses = (self.flow.parent[load] for load in self.flow.loads(function, name))
        return self.only_shifts(function, name) and all(map(self._is_whole, uses))

    def _shifted(self, node: Any) -> Any:
        is_sum = type(node) is ast.BinOp and type(node.op) in (ast.Add, ast.Sub)
        return node.left if is_sum and type(self.flow.constant(node.right)) is int else node

    def only_shifts(self, function: Any, name: str) -> bool:
        """Whether it is set just once, outside any loop or `if`, and then only added to."""
        match self.flow.assigned(function, name):
            case [None]:
                return name in function.parameters
            case [start]:
                return any(type(s) is ast.Assign and start in syntax.walk(s) for s in function.body)
        return False

    def _is_whole(self, use: Any) -> bool:
        if type(use) is not ast.AugAssign:
            return True
        return type(use.op) in (ast.Add, ast.Sub) and type(self.flow.constant(use.value)) is int


def is_tested(node: Any, parent: Any) -> bool:
    is_denied = type(parent) is ast.UnaryOp and type(parent.op) is ast.Not
    return is_denied or getattr(parent, "test", None) is node
