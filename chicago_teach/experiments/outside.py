"""All that a function reads from outside itself, so that a change in any of it can be noticed."""

import ast
import dis
import sys
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import suppress
from enum import Enum
from fractions import Fraction
from functools import lru_cache, partial
from hashlib import sha256
from inspect import getattr_static, isroutine
from itertools import chain, count
from operator import length_hint
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

import numpy as np

from chicago_teach.base.student_code.reading import globals_of, is_students
from chicago_teach.base.student_code.source import codes_in, original, tree_of
from chicago_teach.cards import Card
from chicago_teach.probability import Distribution

PLAIN = {int, bool, str, bytes, float, complex, type(None), range, Fraction, Card}
ADDING = {"append", "add", "extend", "update"}
DEEPEST, DEEPEST_IN_A_LIBRARY = 60, 3


class Outside:
    """A snapshot. Two are equal if the function would find the same things round it.

    >>> bag = ["red"]
    >>> before = Outside(lambda luck: luck.pick(bag))
    >>> bag.append("blue")
    >>> before.changed(before.again())
    ['bag']
    """

    def __init__(self, function: object, parameters: Mapping[str, Any] | None = None) -> None:
        self._function, self._parameters = function, parameters or {}
        own = codes_in(original(function.__code__)) if isinstance(function, FunctionType) else ()
        self._attributes = {name for code in own for name in code.co_names}
        """Of a library's object, only the attributes that the student's code names are read."""
        known = -1
        while known < len(self._attributes):
            known = len(self._attributes)
            self._variables: dict[str, list[object]] = {}
            self._data: list[object] = []
            self.things: dict[int, object] = {}
            """Whatever was met on the way. Holding it also keeps its id from being used again."""
            self._note(getattr(function, "__name__", "self"), function)
            unread = _unread(function) if isinstance(function, FunctionType) else set()
            for name, value in self._parameters.items():
                if name not in unread:
                    self._note(name, value)

    @property
    def mark(self) -> str:
        """A short name for the plain data that was seen, which is the same in another kernel."""
        return sha256(repr(self._data).encode()).hexdigest()[:12] if self._data else ""

    def again(self) -> "Outside":
        return Outside(self._function, self._parameters)

    def changed(self, later: "Outside") -> list[str]:
        """The names of the variables that differ."""
        names = self._variables | later._variables
        return [name for name in names if self._variables.get(name) != later._variables.get(name)]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Outside) and not self.changed(other)

    def _note(self, name: str, value: object) -> None:
        self._variables.setdefault(name, []).append(self._copy(value, 0, 0))

    def _copy(self, value: Any, depth: int, borrowed: int) -> object:
        """`borrowed` counts the libraries' attributes on the way here, which may be made anew."""
        kind = type(value)
        if kind in PLAIN or isinstance(value, Enum | np.generic):
            self._data += [] if value is None else [value]
            return kind, value if value == value else "nan"
        if isinstance(value, Distribution):
            self._data.append(list(value.counts.values()))
            return self._data[-1], [self._copy(each, depth, borrowed) for each in value]
        is_known = id(value) in self.things
        self.things[id(value)] = value
        if is_known or depth > DEEPEST:
            return kind
        copy = partial(self._copy, depth=depth + 1, borrowed=borrowed)
        if isinstance(value, list | tuple | deque | set | frozenset | dict):
            parts = [*value, *value.values()] if isinstance(value, dict) else list(value)
            if isinstance(value, set | frozenset):
                parts.sort(key=repr)
            kinds = list(map(type, parts))
            if set(kinds) == {tuple}:  # Rows of data are common, and slow to take one by one.
                kinds = list(map(type, chain.from_iterable(parts)))
            if not PLAIN.issuperset(kinds):
                return kind, list(map(copy, parts))
            self._data += [parts] if parts else []
            return kind, kinds, parts
        if isinstance(value, np.ndarray):
            return copy(value.tolist())
        if isinstance(value, Iterator) and not _is_theirs(kind):
            return repr(value) if kind is count else length_hint(value)
        if isinstance(value, partial):
            return copy([value.func, value.args, value.keywords])
        if isinstance(value, MethodType):
            return copy(value.__func__), copy(value.__self__)
        if isinstance(value, FunctionType) and (_is_theirs(value) or value is self._function):
            self._enter(value)
        return None if borrowed else id(value), self._inside(value, depth + 1, borrowed)

    def _inside(self, value: Any, depth: int, borrowed: int) -> object:
        if _is_theirs(value) or _is_theirs(type(value)):
            names = [*getattr(value, "__dict__", ()), *getattr(type(value), "__slots__", ())]
            own = {name: getattr_static(value, name, None) for name in names}
            if not isinstance(value, type):
                own = {name: getattr(value, name, None) for name in names}
            wanted = [name for name in own if name == "__call__" or not name.startswith("__")]
            kinds = value.__bases__ if isinstance(value, type) else [type(value)]
            parts = [*(own[name] for name in wanted), *filter(_is_theirs, kinds)]
            return wanted, [self._copy(part, depth, borrowed) for part in parts]
        if isroutine(value) or isinstance(value, property):
            # A library's wrapper can hold a student's function, and a built-in method its object.
            held = (getattr(value, name, None) for name in ("__wrapped__", "__self__", "fget"))
            return [self._copy(each, depth, 1) for each in held if type(each) is not ModuleType]
        found = {}
        if borrowed < DEEPEST_IN_A_LIBRARY and not isinstance(value, type):
            for name in sorted(self._attributes):
                # A module's own dictionary is read, since asking it may import or warn.
                with suppress(Exception):
                    is_module = isinstance(value, ModuleType)
                    part = vars(value)[name] if is_module else getattr(value, name)
                    found[name] = self._copy(part, depth, borrowed + 1)
        return found

    def _enter(self, function: FunctionType) -> None:
        code = original(function.__code__)
        self._attributes.update(name for each in codes_in(code) for name in each.co_names)
        spaces = function.__globals__
        variables = {name: spaces[name] for name in globals_of(code) if name in spaces}
        variables |= {name: sys.modules[name] for name in _imports(code) if name in sys.modules}
        for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
            with suppress(ValueError):  # It has no value yet.
                variables[name] = cell.cell_contents
        arguments = reversed(code.co_varnames[: code.co_argcount])
        variables |= zip(arguments, reversed(function.__defaults__ or ()), strict=False)
        variables |= function.__kwdefaults__ or {}
        unread = _unread(function, is_first=function is self._function)
        if spaces is getattr(self._function, "__globals__", None):
            unread |= _reset_globals(self._function) & set(globals_of(code))
        for name, value in variables.items():
            if name not in unread:
                self._note(name, value)


def _is_theirs(value: object) -> bool:
    if isinstance(value, FunctionType):
        return is_students(value.__globals__.get("__file__"))
    if isinstance(value, type):
        home = sys.modules.get(value.__module__)
        is_built_in = value.__module__ in sys.builtin_module_names
        return not is_built_in and is_students(getattr(home, "__file__", None))
    return False


@lru_cache(maxsize=1024)
def _imports(code: CodeType) -> list[str]:
    steps = (step for each in codes_in(code) for step in dis.get_instructions(each))
    return [step.argval for step in steps if step.opname == "IMPORT_NAME"]


def _unread(function: FunctionType, is_first: bool = True) -> set[str]:
    """Variables whose old values cannot matter: a log, a count of calls, or one that is reset."""
    tree = tree_of(function.__code__)
    if not isinstance(tree, ast.FunctionDef):
        return set()
    return _only_written(tree) | (_reset_at_once(tree) if is_first else set())


def _reset_globals(function: Any) -> set[str]:
    """Its helpers find these afresh too."""
    code = function.__code__
    own = {*code.co_varnames, *code.co_cellvars, *code.co_freevars}
    return (
        _reset_at_once(tree) - own if isinstance(tree := tree_of(code), ast.FunctionDef) else set()
    )


@lru_cache(maxsize=256)
def _only_written(tree: ast.FunctionDef) -> set[str]:
    written: set[ast.AST] = set()
    for node in ast.walk(tree):
        match node:
            case ast.Expr(ast.Call(ast.Attribute(ast.Name() as name, method))) if method in ADDING:
                written.add(name)
            case ast.Subscript(ast.Name() as name, _, ast.Store()):
                written.add(name)
            case ast.Name(_, ast.Store()):
                written.add(node)
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    return {name.id for name in names} - {name.id for name in names if name not in written}


@lru_cache(maxsize=256)
def _reset_at_once(tree: ast.FunctionDef) -> set[str]:
    """Those that its first lines set or empty, before anything could have read them."""
    reset: set[str] = set()
    luck = {each.arg for each in tree.args.args[:1]}
    for statement in tree.body:
        match statement:
            case ast.Global() | ast.Nonlocal() | ast.Expr(ast.Constant()):
                pass
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), "clear"))):
                reset.add(name)
            case ast.Assign([ast.Name(name)], value) if all(
                node.id in luck | reset for node in ast.walk(value) if isinstance(node, ast.Name)
            ):
                reset.add(name)
            case _:
                break
    return reset
