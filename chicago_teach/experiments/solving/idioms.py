"""Turning common ways of writing a thing into one way that means the same, and is quick to solve.

Each idiom is given a statement and its block. It changes the block and says so, or does nothing.
"""

import ast
import itertools
from typing import Any

from chicago_teach.experiments.solving import syntax
from chicago_teach.experiments.solving.flow import Flow
from chicago_teach.experiments.solving.functions import Function
from chicago_teach.experiments.solving.syntax import code, constant_at


def tidied(flow: Flow, idioms: Any) -> Flow:
    """The index of the functions once no idiom is left in them."""
    while any(
        idiom(flow, node, flow.block_of(node))
        for node in flow.owner
        if isinstance(node, ast.stmt)
        for idiom in idioms
    ):
        flow = Flow(flow.functions)
    return flow


def _become(old: Any, block: list[Any], new: list[Any]) -> bool:
    block[block.index(old) : block.index(old) + 1] = new
    return True


def _adding(flow: Flow, node: Any, block: list[Any]) -> bool:
    """`n = n + 1` is `n += 1`, if `n` is no list."""
    match node:
        case ast.Assign([ast.Name(id=name) as target], ast.BinOp() as step) if _adds_to(step, name):
            starts = [n for n in flow.assigned(flow.owner[node], name) if not _adds_to(n, name)]
            if all(type(each) is ast.Constant for each in starts):
                made = ast.AugAssign(target, step.op, step.right)
                return _become(node, block, [ast.copy_location(made, node)])
    return False


def _adds_to(value: Any, name: str) -> bool:
    is_sum = type(value) is ast.BinOp and type(value.op) in (ast.Add, ast.Sub)
    return is_sum and getattr(value.left, "id", "") == name


def _counting(flow: Flow, node: Any, block: list[Any]) -> bool:
    """`for n in count(1)` is a `while` loop with a counter."""
    match node:
        case ast.For(ast.Name(id=name), things) if flow.callee(things) is itertools.count:
            first = [flow.constant(each) for each in syntax.children(things)[1:]] or [0]
            if list(map(type, first)) != [int] or name in syntax.stored_names(*node.body):
                flow.owner[node].decline(node)
            template = "N = BEFORE\nwhile True:\n N += 1\n BODY"
            parts = {"N": name, "BEFORE": constant_at(node, first[0] - 1), "BODY": node.body}
            return _become(node, block, code(template, node, **parts))
    return False


def _keeping_the_best(flow: Flow, node: Any, block: list[Any]) -> bool:
    """`if run > best: best = run` is `best = max(best, run)`."""
    match node:
        case ast.If(
            ast.Compare(ast.Name(id=new), [ast.Gt()], [ast.Name(id=best)]),
            [ast.Assign([ast.Name(id=target)], ast.Name(id=value))],
            [],
        ) if (target, value) == (best, new):
            return _become(node, block, code("B = _max(B, NEW)", node, B=best, NEW=new))
    return False


def _sorting(flow: Flow, node: Any, block: list[Any]) -> bool:
    """`rolls.sort()` makes a new variable, if the list has only been built so far."""
    match node:
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(id=name), "sort"), [], options)):
            function, place = flow.owner[node], block.index(node)
            if not (start := _made_in(flow, function, name, block[:place])):
                return False
            is_helped = type(flow.callee(start.value)) is Function and flow.takes_luck(start.value)
            before = syntax.walk(*block[block.index(start) : place + 1])
            after, loads = syntax.walk(*block[place + 1 :]), flow.loads(function, name)
            earlier = [flow.method(each)[0] for each in loads if each not in after]
            is_new = is_helped or isinstance(start.value, ast.List | ast.ListComp)
            is_built = earlier.count("append") == len(earlier) - 1
            if is_new and is_built and {*before, *after}.issuperset(loads):
                for each in set(loads).intersection(after):
                    each.id += ".sorted"
                made = code("NEW = _sorted(OLD)", node, NEW=f"{name}.sorted", OLD=name)
                made[0].value.keywords = options
                return _become(node, block, made)
    return False


def _streaming(flow: Flow, node: Any, block: list[Any]) -> bool:
    """Flips that are put in a list for just one loop to read can be made as it goes."""
    match node:
        case ast.For(iter=ast.Name(id=name)) if flow.loads(flow.owner[node], name) == [node.iter]:
            function = flow.owner[node]
            start = _made_in(flow, function, name, block[: block.index(node)])
            match start and start.value:
                case ast.ListComp(
                    ast.Call() as item, [ast.comprehension(place, ast.Call() as places, [])]
                ):
                    steady = set(function.parameters) - syntax.stored_names(*function.body)
                    given = (
                        [*item.args, *places.args] if _is_repeated(flow, item, places) else [node]
                    )
                    if all(_is_steady(flow, each, steady) for each in given):
                        parts = {"AT": place, "ALL": places, "X": node.target, "ITEM": item}
                        made = code("for AT in ALL: X = ITEM", node, **parts)
                        made[0].body += node.body
                        made[0].orelse = node.orelse
                        block.remove(start)
                        return _become(node, block, made)
    return False


def _is_repeated(flow: Flow, item: Any, places: Any) -> bool:
    is_simple = flow.luck_method(item) in ("roll", "flip", "pick") and not item.keywords
    return is_simple and flow.callee(places) is range


def _is_steady(flow: Flow, node: Any, steady: set[str]) -> bool:
    """A parameter must be a number here, so it cannot have been changed in place."""
    is_number = flow.luck_method(flow.parent[node]) != "pick" and getattr(node, "id", "") in steady
    return is_number or flow.is_closed(node, [])


def _fusing(flow: Flow, node: Any, block: list[Any]) -> bool:
    """In a loop, `a = luck.roll(); b = luck.roll(); if a + b == target` has only two outcomes."""
    if type(node) is not ast.Assign or not flow.parent[node] or node is block[-1]:
        return False
    function, following = flow.owner[node], block[block.index(node) + 1]
    pairs = list(zip(node.targets, [node.value], strict=False))
    if type(node.targets[0]) is type(node.value) is ast.Tuple:
        pairs = list(itertools.zip_longest(node.targets[0].elts, node.value.elts))
    whole = following.test if type(following) is ast.If else getattr(following, "value", None)
    if len(node.targets) > 1 or whole is None or not flow.is_lucky(node):
        return False
    if flow.may_change(function, [node.value, whole]):
        return False
    swaps = {}
    for target, value in pairs:
        name = getattr(target, "id", "")
        loads = flow.loads(function, name)
        if len(loads) != 1 or flow.assigned(function, name) != [value]:
            return False
        if not _always_runs(flow, loads[0], whole):
            return False
        swaps[loads[0]] = value
    known = {*flow.loop_variables(function), function.luck, *(each.id for each in swaps)}
    earlier = syntax.stored_names(*block[: block.index(node)][-1:])
    if not flow.variables(whole) <= known | earlier:
        return False
    vars(following).update(syntax.swapped(following, whole, syntax.clone(whole, swaps)))
    return _become(node, block, [])


def _always_runs(flow: Flow, node: Any, whole: Any) -> bool:
    while node is not whole:
        node = flow.parent[node]
        is_pair = type(node) is ast.Compare and len(node.ops) == 1
        if not (is_pair or type(node) is ast.BinOp or flow.callee(node) in (sum, max, min, abs)):
            return False
    return True


def _made_in(flow: Flow, function: Function, name: str, before: list[Any]) -> Any:
    """The statement that sets this variable, if it is the only one and is among these."""
    made = flow.assigned(function, name)
    found = [n for n in before if type(n) is ast.Assign and [n.value] == made]
    return found[0] if found and len(found[0].targets) == 1 else None


ALWAYS = (_adding, _counting)
CLEVER = (*ALWAYS, _keeping_the_best, _sorting, _streaming, _fusing)
