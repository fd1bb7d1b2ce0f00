"""Rewriting the functions, so that luck is taken a little at a time and states can merge."""

import ast
import statistics
from collections import Counter
from typing import Any

from chicago_teach import cards
from chicago_teach.experiments.solving import idioms, syntax
from chicago_teach.experiments.solving.dealer import Plan
from chicago_teach.experiments.solving.flow import Flow
from chicago_teach.experiments.solving.functions import Function, Reader
from chicago_teach.experiments.solving.pieces import pile_at
from chicago_teach.experiments.solving.reads import Reading
from chicago_teach.experiments.solving.symmetry import (
    Features,
    matched_by,
    only_its_category_is_read,
)
from chicago_teach.experiments.solving.syntax import code, expression
from chicago_teach.experiments.solving.work import Daring

DEALS = ("draw", "shuffle", "cards")
USES_ALL = (sum, max, min, sorted, list, tuple, set, frozenset, Counter, statistics.mean)
GATHERING = {
    ast.ListComp: ("HELD = []", "HELD.append(ITEM)", "return HELD"),
    ast.SetComp: ("HELD = _set()", "HELD.add(ITEM)", "return HELD"),
    sum: ("HELD = 0", "HELD += _addend(ITEM)", "return HELD"),
    float: ("HELD = 0", "HELD += ITEM", "return HELD"),
    str: ("HELD = ''", "HELD += ITEM", "return HELD"),
    any: ("pass", "if ITEM: return True", "return False"),
    all: ("pass", "if not ITEM: return False", "return True"),
    next: ("pass", "return ITEM", "_next(_set().__iter__())"),
}
"""How a comprehension starts, what it does with each item, and how it ends."""


class Rewriting:
    """It changes the reader's functions, and `flow` is then an index of them."""

    def __init__(self, reader: Reader, daring: Daring) -> None:
        self._reader, self._daring, self._is_clever = reader, daring, daring > Daring.NONE
        flow = Flow(reader.functions)
        flow.require_plain()
        for function in reader.functions:
            function.names |= {".set": set, ".next": next, ".max": max, ".sorted": sorted}
        self.flow = flow = idioms.tidied(flow, idioms.CLEVER if self._is_clever else idioms.ALWAYS)
        self.pack, self.slots, self._is_changed = Plan(), 1, False
        deals = [node for node in flow.owner if flow.luck_method(node) in DEALS]
        for deal in deals:
            if flow.luck_method(deal) == "shuffle" and type(flow.parent[deal]) is ast.Expr:
                flow.owner[deal].decline(deal)  # It is a mistake, which a replay explains.
        self._plan_deals(deals)
        for function in reader.functions:  # The comprehensions that are taken out join the end.
            if function.luck:
                function.body = [self._lowered(function, each) for each in function.body]
                self._inline_the_result(function)
        if self._is_changed:
            self.flow = idioms.tidied(Flow(reader.functions), idioms.ALWAYS)

    def _plan_deals(self, deals: list[Any]) -> None:
        flow, reading = self.flow, Reading(self.flow)
        from_pack = [deal for deal in deals if flow.luck_method(deal) == "cards"]
        if self._is_clever and from_pack:
            self.pack = Plan(Features(flow, from_pack, cards.Cards))
        plans, piles = {deal: Plan() for deal in deals}, {}
        for deal, plan in plans.items() if self._is_clever else ():
            if deal not in from_pack:
                plan.features = Features(flow, [deal], tuple)
            plan.is_unordered = self._ignores_order(reading, deal)
            if self._daring < Daring.ALL or (deal in from_pack and len(from_pack) > 1):
                continue
            plan.is_by_category = deal in from_pack and only_its_category_is_read(flow, deal)
            plan.matched_by = (
                matched_by(flow, deal) if deal in from_pack and plan.is_unordered else ""
            )
            if not (plan.is_unordered or plan.is_by_category):
                looks = self._looks_at(deal)
                piles[deal] = [(n, self._ignores_order(reading, flow.parent[n])) for n in looks]
        reading.add_guards()
        for deal, plan in plans.items():
            function, method = flow.owner[deal], flow.luck_method(deal)
            if piles.get(deal):
                plan.slot, self.slots = self.slots, self.slots + 1
                self._lay_face_down(deal, plan.slot, piles[deal])
            deal.func.attr = f"_{method}"
            deal.args.insert(0, expression("PLAN", deal, PLAN=function.hidden(plan)))
            self._is_changed = True

    def _ignores_order(self, reading: Reading, node: Any) -> bool:
        reads = reading.reads([node]) if isinstance(node, ast.Call | ast.Subscript) else None
        if is_ignored := reads is not None and reads.ignores_order:
            reading.rely_on(reads)
        return is_ignored

    def _whole(self, deal: Any) -> Any:
        """The draw, or the `list(…)` round it."""
        parent = self.flow.parent[deal]
        return parent if self.flow.callee(parent) is list else deal

    def _looks_at(self, deal: Any) -> list[Any]:
        """Each use of a draw, if they all read it a place at a time."""
        flow, function, whole = self.flow, self.flow.owner[deal], self._whole(deal)
        looks = [whole]
        match flow.parent[whole]:
            case ast.Assign(targets=[ast.Name(id=name)]) if flow.assigned(function, name) == looks:
                looks = flow.loads(function, name)
        ways = set()
        for node in looks:
            parent = flow.parent[node]
            is_numbered = flow.callee(parent) is enumerate and node is parent.args[0]
            if (is_numbered or flow.callee(parent) is zip) and not parent.keywords:
                if ast.Starred in map(type, parent.args):
                    return []
                node, parent = parent, flow.parent[parent]
            if getattr(parent, "iter", None) is node:
                ways.add("in turn")
            elif type(node) is ast.Name and flow.method(node)[0] == "pop":
                ways.add("by popping")
            elif type(parent) is ast.Subscript and type(parent.ctx) is ast.Load:
                if node is not parent.value:
                    return []
            elif flow.callee(parent) is not len and flow.method(node)[0] != "index":
                return []
        return looks if len(ways) < 2 else []

    def _lay_face_down(self, deal: Any, slot: int, looks: list[tuple[Any, bool]]) -> None:
        function, whole, deal.slot = self.flow.owner[deal], self._whole(deal), slot
        if whole is not deal:
            kind = ast.copy_location(ast.keyword("kind", whole.func), deal)
            deal.keywords.append(kind)
            self._replace(whole, deal)
        for node, is_unordered in looks:
            if node is not whole:
                self._replace(node, pile_at(node, function, slot, is_unordered))
        if looks[0][0] is not whole:  # The variable is no longer read.
            self._replace(deal, expression("_len(DEAL)", deal, DEAL=deal))

    def _replace(self, old: Any, new: Any) -> None:
        parent = self.flow.parent[new] = self.flow.parent[old]
        vars(parent).update(syntax.swapped(parent, old, new))

    def _lowered(self, function: Function, node: Any) -> Any:
        """Each comprehension that takes luck becomes a call of a function with a loop."""
        if function.luck not in syntax.free_names(node):
            return node
        only = node.args[0] if type(node) is ast.Call and len(node.args) == 1 else None
        callee = function.names.get(getattr(getattr(node, "func", None), "id", ""))
        callee = getattr(callee, "unchecked", callee) if callable(callee) else None
        if isinstance(only, ast.GeneratorExp | ast.ListComp) and _takes_luck(function, only):
            is_lazy = callee in (any, all, next) and type(only) is ast.GeneratorExp
            is_result = (
                type(self.flow.parent.get(node)) is ast.Return
                and function is self.flow.functions[0]
            )
            if (
                callee is sum and is_result and not node.keywords
            ):  # Results lose their rounding errors.
                return self._as_call(function, only, GATHERING[float])
            if not node.keywords and (is_lazy or (callee is sum and self._is_clever)):
                return self._as_call(function, only, GATHERING[callee])
            is_joined = getattr(node.func, "attr", "") == "join"
            if is_joined and getattr(node.func.value, "value", None) == "":
                return self._as_call(function, only, GATHERING[str])
            if is_joined or callee in USES_ALL:
                node.args[0] = self._as_call(function, only, GATHERING[ast.ListComp])
        elif isinstance(node, ast.ListComp | ast.SetComp) and _takes_luck(function, node):
            return self._as_call(function, node, GATHERING[type(node)])
        for child in syntax.children(node):
            if (new := self._lowered(function, child)) is not child:
                vars(node).update(syntax.swapped(node, child, new))
        return node

    def _inline_the_result(self, function: Function) -> None:
        """A loop that only makes what the last line returns needs no function of its own."""
        match function.body[-1:]:
            case [ast.Return(ast.Call(ast.Name(id=name)))] if name.startswith("."):
                if type(made := function.names[name]) is Function:  # Only `_as_call` hides one.
                    self._reader.functions.remove(made)
                    function.body[-1:] = [self._lowered(function, each) for each in made.body]

    def _as_call(self, function: Function, whole: Any, steps: tuple[str, str, str]) -> Any:
        start, body, end = (code(step, whole, HELD=".held", ITEM=whole.elt) for step in steps)
        for loop in reversed(whole.generators):
            for test in reversed(loop.ifs):
                body = code("if TEST: BODY", whole, TEST=test, BODY=body)
            parts = {"ITEM": loop.target, "THINGS": loop.iter, "BODY": body}
            body = code("for ITEM in THINGS:\n _tick()\n BODY", whole, **parts)
        made = self._reader.lift(function, whole, [], start + body + end)
        made.luck, self._is_changed = function.luck, True
        given = syntax.names_at(whole, made.parameters)
        return expression("NAME(GIVEN)", whole, NAME=function.hidden(made), GIVEN=given)


def _takes_luck(function: Function, whole: Any) -> bool:
    """Luck that only makes the things to go through is taken before the comprehension starts."""
    first = whole.generators[0].iter
    is_face_down = any(hasattr(each, "slot") for each in (first, *getattr(first, "args", ())))
    rest = syntax.clone(whole, {first: ast.Constant(0)})
    return is_face_down or function.luck in syntax.free_names(rest)
