"""A function's syntax tree, and copies of its code that are compiled from a changed tree."""

import __future__

import ast
import linecache
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from functools import lru_cache
from types import CodeType, FunctionType
from typing import NamedTuple
from weakref import finalize

Function = ast.FunctionDef | ast.Lambda
GUEST = "<chicago_teach's guest>"
"""A constant with this text stands for an object, which `with_guest` puts in after compiling."""
_originals: dict[int, CodeType] = {}


class _Found(NamedTuple):
    module: ast.Module
    place: int
    """Among its namesakes, since one line can have several lambdas."""


def tree_of(code: CodeType) -> Function | None:
    """None unless the source compiles to this very code. The tree is shared: do not change it."""
    return _tree_of(original(code), code.co_filename)


def rewritten(code: CodeType, change: type[ast.NodeTransformer]) -> CodeType | None:
    """The same function, after a change that adds no functions and uses no new variables."""
    if not (found := _find(code := original(code), code.co_filename)):
        return None
    changed = ast.fix_missing_locations(change().visit(deepcopy(found.module)))
    return _namesakes(changed, code)[found.place]


def guest(attribute: str) -> ast.expr:
    return ast.Attribute(ast.Constant(GUEST), attribute, ast.Load())


def with_guest(code: CodeType, visitor: object, before: CodeType) -> CodeType:
    """Rewritten code, ready to run in place of what it was `before`."""

    def filled(constant: object) -> object:
        if isinstance(constant, CodeType):
            return constant.replace(co_consts=tuple(map(filled, constant.co_consts)))
        return visitor if type(constant) is str and constant == GUEST else constant

    ready = code.replace(co_consts=tuple(map(filled, code.co_consts)))
    # A function that is made inside it may outlast the run.
    for new, old in zip(codes_in(ready), codes_in(original(before)), strict=False):
        if (new.co_qualname, new.co_firstlineno) == (old.co_qualname, old.co_firstlineno):
            _originals[id(new)] = old
            finalize(new, _originals.pop, id(new), None)
    return ready


def original(code: CodeType) -> CodeType:
    """As the student wrote it."""
    return _originals.get(id(code), code)


@contextmanager
def swapped(codes: Mapping[FunctionType, CodeType]) -> Iterator[None]:
    """Each function runs this code for a while, however it comes to be called."""
    before = {function: function.__code__ for function in codes}
    try:
        for function, code in codes.items():
            function.__code__ = code
        yield
    finally:
        for function, code in before.items():
            function.__code__ = code


def codes_in(code: CodeType) -> Iterator[CodeType]:
    """It, and every function or comprehension that is written inside it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from codes_in(constant)


@lru_cache(maxsize=1024)
def _tree_of(code: CodeType, file: str) -> Function | None:
    if not (found := _find(code, file)):
        return None
    nodes = [
        node
        for node in ast.walk(found.module)
        if isinstance(node, Function)
        and _first_line(node) == code.co_firstlineno
        and getattr(node, "name", "<lambda>") == code.co_name
    ]
    if len(nodes) > 1:
        # Each lambda's code has an instruction that spans its body, or a part of that.
        spans = [(a, b) for a, _, b, end in code.co_positions() if a and b is not None and end]
        holding = [node for node in nodes if all(_holds(node, span) for span in spans)]
        nodes = holding[-1:] if spans else []
    return nodes[0] if nodes else None


@lru_cache(maxsize=1024)
def _find(code: CodeType, file: str) -> _Found | None:
    """Equal code can come from two files, so the file is a part of the key."""
    statements = _statements("".join(linecache.getlines(file)))
    own = [s for s in statements if _first_line(s) <= code.co_firstlineno <= (s.end_lineno or 0)]
    imports = [s for s in statements if s not in own and _imports_a_name(s)]
    # A notebook compiles each statement alone. In a module, its imports change the code too.
    for body in (own, own + imports, statements):
        module = ast.Module(body, [])
        try:
            return _Found(module, _namesakes(module, code).index(code))
        except (SyntaxError, ValueError):
            continue
    return None


@lru_cache(maxsize=32)
def _statements(text: str) -> list[ast.stmt]:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text).body
    except (SyntaxError, ValueError):
        return []


def _namesakes(module: ast.Module, code: CodeType) -> list[CodeType]:
    flags = code.co_flags & __future__.annotations.compiler_flag
    with warnings.catch_warnings(action="ignore"):  # Python gave them when it first compiled it.
        whole = compile(module, code.co_filename, "exec", flags, dont_inherit=True)
    name = code.co_qualname, code.co_firstlineno
    return [each for each in codes_in(whole) if (each.co_qualname, each.co_firstlineno) == name]


def _first_line(node: ast.stmt | ast.expr) -> int:
    return min(each.lineno for each in [node, *getattr(node, "decorator_list", ())])


def _holds(node: Function, place: tuple[int, int]) -> bool:
    body = node.body if isinstance(node, ast.Lambda) else node
    return (body.lineno, body.col_offset) <= place <= (body.end_lineno, body.end_col_offset)


def _imports_a_name(node: ast.stmt) -> bool:
    is_future = isinstance(node, ast.ImportFrom) and node.module == "__future__"
    return isinstance(node, ast.Import | ast.ImportFrom) and not is_future
