"""Small tools for syntax trees. A name with a dot in it is ours, so it can hide no student's."""

import ast
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, cast

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
PLACE = ("lineno", "col_offset", "end_lineno", "end_col_offset")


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
    if not isinstance(node, ast.AST):
        return node
    if node in swaps:
        return swaps[node]
    fields = vars(new := changed(node))
    for name in _inner_fields(cast(Any, type(node))):
        if type(value := fields.get(name)) is list:
            fields[name] = [clone(each, swaps) for each in value]
        elif value is not None:
            fields[name] = clone(value, swaps)
    return new


def changed(node: Any, **fields: Any) -> Any:
    """A new node that shares all its other children with the old one."""
    new = node.__new__(type(node))
    new.__dict__ = node.__dict__ | fields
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
        kind: Any = type(node)
        fields = node.__dict__ | place
        if kind is ast.Name:
            part = parts.get(node.id, "." + node.id[1:] if node.id[0] == "_" else node.id)
            if type(part) is not str:
                return part
            fields["id"] = part
        for name in _inner_fields(kind):
            if (value := fields.get(name)) is not None:
                fields[name] = fill_each(value) if type(value) is list else fill(value)
        if kind is ast.Expr and type(fields["value"]) is list:
            return fields["value"]
        new = kind.__new__(kind)
        new.__dict__ = fields
        return new

    def fill_each(nodes: list[Any]) -> list[Any]:
        filled: list[Any] = []
        for each in map(fill, nodes):
            filled += each if type(each) is list else [each]
        return filled

    return fill_each(_parsed(template))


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
