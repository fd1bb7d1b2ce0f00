"""Small tools for syntax trees. A name with a dot in it is ours, so it can hide no student's."""

import ast
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, cast

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
PLACE = ("lineno", "col_offset", "end_lineno", "end_col_offset")
_LEAVES = (ast.expr_context, ast.operator, ast.cmpop, ast.boolop, ast.unaryop)


def children(node: ast.AST) -> list[Any]:
    found: list[Any] = []
    for field in _inner_fields(cast(Any, type(node))):
        if type(value := getattr(node, field, None)) is list:
            found += filter(None, value)
        elif value is not None:
            found.append(value)
    return found


@cache
def _inner_fields(kind: Any) -> list[str]:
    words = ("id", "attr", "arg", "name", "ctx", "op", "ops", "is_async", "conversion", "simple")
    return [] if kind is ast.Constant else [name for name in kind._fields if name not in words]


def walk(*nodes: ast.AST) -> list[Any]:
    found = list(nodes)
    for node in found:
        if type(node) not in (ast.Name, ast.Constant):
            found += children(node)
    return found


def clone(node: Any, swaps: Mapping[Any, Any] = {}) -> Any:
    if type(node) is list:
        return [clone(each, swaps) for each in node]
    if not isinstance(node, ast.AST) or isinstance(node, _LEAVES):
        return node
    if node in swaps:
        return swaps[node]
    return changed(node, **{name: clone(getattr(node, name, None), swaps) for name in node._fields})


def changed(node: Any, **fields: Any) -> Any:
    """A new node that shares all its other children with the old one."""
    new = node.__new__(type(node))
    vars(new).update(vars(node), **fields)
    return new


def swapped(parent: Any, old: ast.AST, new: ast.AST) -> dict[str, Any]:
    """The field of `parent` that holds `old`, as it would be with `new` there."""
    for field, value in ast.iter_fields(parent):
        if value is old:
            return {field: new}
        if type(value) is list and old in value:
            return {field: [new if each is old else each for each in value]}
    raise LookupError(old)


def code(template: str, at: ast.AST, **parts: Any) -> list[Any]:
    """Statements on the line of `at`. A part is a name, a node or a list of nodes.

    In the template, `_name` stands for our own `.name`.
    """
    place = {name: getattr(at, name) for name in PLACE}

    def fill(node: Any) -> Any:
        if type(node) is list:
            filled = map(fill, node)
            return [one for each in filled for one in (each if type(each) is list else [each])]
        if type(node) is ast.Name:
            part = parts.get(node.id, "." + node.id[1:] if node.id[0] == "_" else node.id)
            return changed(node, id=part, **place) if type(part) is str else part
        if not isinstance(node, ast.AST) or isinstance(node, _LEAVES):
            return node
        fields = {name: fill(getattr(node, name, None)) for name in node._fields}
        if type(node) is ast.Expr and type(fields["value"]) is list:
            return fields["value"]
        return changed(node, **fields, **place)

    statements: list[Any] = fill(_parsed(template))
    return statements


def expression(template: str, at: ast.AST, **parts: Any) -> Any:
    return code(template, at, **parts)[0].value


def names_at(at: ast.AST, names: Iterable[str]) -> list[ast.expr]:
    return [expression("NAME", at, NAME=name) for name in names]


def constant_at(at: ast.AST, value: Any) -> ast.Constant:
    return ast.copy_location(ast.Constant(value), at)


def free_names(*nodes: ast.AST) -> set[str]:
    """Those that are read, apart from a comprehension's or a lambda's own."""
    read, own = set(), set()
    for node in walk(*nodes):
        if (kind := type(node)) is ast.Name:
            if type(node.ctx) is ast.Load:
                read.add(node.id)
        elif kind is ast.AugAssign and type(node.target) is ast.Name:
            read.add(node.target.id)
        elif kind is ast.comprehension:
            own |= stored_names(node.target)
        elif kind is ast.arg:
            own.add(node.arg)
    return read - own


def stored_names(*nodes: ast.AST) -> set[str]:
    return {n.id for n in walk(*nodes) if type(n) is ast.Name and type(n.ctx) is ast.Store}


@cache
def _parsed(template: str) -> list[ast.stmt]:
    return ast.parse(template).body
