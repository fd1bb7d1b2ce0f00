"""A time limit that costs little: each loop is compiled again, with a look at the clock in it."""

import ast
import builtins
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache, wraps
from itertools import cycle
from time import monotonic
from traceback import walk_stack
from types import CodeType, FrameType, FunctionType
from typing import Any

from chicago_teach.base.student_code.source import guest, original, rewritten, with_guest
from chicago_teach.base.student_code.time_limit import LOOK_EVERY, Watch

CALLING_BACK = {"map", "filter"}
RUNS_OTHER_CODE = {"exec", "eval", "globals", "__import__", "import_module"}

due = 0.0
"""When a loop should next call `look`. The changed code reads it from this module."""
turns, take = cycle([True] * 12 + [False]), next
"""Reading the clock costs as much as a turn of the tightest loops, so they mostly skip it."""
_users: Counter[FunctionType] = Counter()


def look() -> bool:
    """The calls that are being timed are found on the stack, so that starting one costs nothing."""
    global due
    here, soonest = sys._getframe(1), monotonic() + LOOK_EVERY
    for frame, _ in walk_stack(here):
        if frame.f_code is _TIMED_CALL:
            soonest = min(soonest, frame.f_locals["self"].look_from(frame, here))
    due = soonest
    return True


class Ticker(Watch):
    """Times a function whose loops are `ticking`. A call that ends quickly does no other work."""

    _call: FrameType | None = None

    def over(self, function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(function, updated=())
        def call(*arguments: Any) -> Any:
            try:
                return function(*arguments)
            finally:
                if self._is_stopped:
                    self._say_if_stopped()

        global due
        due = 0.0
        return call

    def look_from(self, call: FrameType, here: FrameType) -> float:
        if call is not self._call:
            self._call = call
            self._begin()
        self.look(here)
        return self.due


_TIMED_CALL = Ticker().over(abs).__code__


def can_tick(function: FunctionType) -> bool:
    """Whether its source is known, and names all the code that it may run."""
    # Python writes a dataclass's methods, which have no source and no loops.
    return bool(_ticking_code(function)) or function.__code__.co_name.startswith("__")


def needs_ticks(function: FunctionType) -> bool:
    return _ticking_code(function) not in (None, original(function.__code__))


@contextmanager
def ticking(function: FunctionType) -> Iterator[None]:
    """Work that is done a step at a time can overlap, so the last user puts the code back."""
    function.__code__ = _ticking_code(function) or function.__code__
    _users[function] += 1
    try:
        yield
    finally:
        _users[function] -= 1
        if not _users[function]:
            del _users[function]
            function.__code__ = original(function.__code__)


def _ticking_code(function: FunctionType) -> CodeType | None:
    return _with_ticks(original(function.__code__), function.__code__.co_filename)


@lru_cache(maxsize=1024)
def _with_ticks(code: CodeType, _file: str) -> CodeType | None:
    try:
        changed = rewritten(code, _AddTicks)
    except _Unseen:
        return None
    return changed and (
        code if changed == code else with_guest(changed, sys.modules[__name__], code)
    )


class _Unseen(Exception):
    """The function may run code that cannot be found in advance."""


class _AddTicks(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> ast.AST:
        may_recur = isinstance(node, ast.FunctionDef | ast.Lambda) and _may_recur(node)
        if isinstance(node, ast.FunctionDef | ast.Lambda) and any(map(_hides_code, ast.walk(node))):
            raise _Unseen
        is_tight = isinstance(node, ast.For | ast.While) and _is_tight(node)
        self.generic_visit(node)
        match node:
            case ast.For() | ast.While():
                tick = ast.If(_tick(node, is_tight), [ast.Pass()], [])
                node.body.insert(0, ast.copy_location(tick, node))
            case ast.comprehension():
                node.ifs.insert(0, _tick(node.iter))
            case ast.FunctionDef() if may_recur:
                after_docstring = int(ast.get_docstring(node) is not None)
                node.body.insert(after_docstring, ast.Expr(_tick(node)))
            case ast.Lambda() if may_recur:
                node.body = ast.BoolOp(ast.And(), [_tick(node), node.body])
        return node


def _tick(place: ast.stmt | ast.expr, is_tight: bool = False) -> ast.expr:
    """`monotonic() < due or look()`, which is true, on the line of this place."""
    is_early = ast.Compare(ast.Call(guest("monotonic"), [], []), [ast.Lt()], [guest("due")])
    tick = ast.BoolOp(ast.Or(), [is_early, ast.Call(guest("look"), [], [])])
    if is_tight:
        tick.values.insert(0, ast.Call(guest("take"), [guest("turns")], []))
    for node in ast.walk(tick):
        if isinstance(node, ast.expr):
            node.lineno = node.end_lineno = place.lineno
            node.col_offset = node.end_col_offset = place.col_offset
    return tick


def _is_tight(loop: ast.For | ast.While) -> bool:
    inner = (node for node in ast.walk(loop) if node is not loop)
    has_loops = any(isinstance(node, ast.For | ast.While | ast.comprehension) for node in inner)
    return not (has_loops or _may_recur(loop))


def _may_recur(function: ast.AST) -> bool:
    """False if it calls only `luck`, and built-in functions that call nothing back."""

    def is_safe(call: ast.Call) -> bool:
        match call.func:
            case ast.Attribute(ast.Name("luck")):
                return True
            case ast.Name(name) if name not in CALLING_BACK and not call.keywords:
                return hasattr(builtins, name) and name != getattr(function, "name", "")
        return False

    return not all(is_safe(node) for node in ast.walk(function) if isinstance(node, ast.Call))


def _hides_code(node: ast.AST) -> bool:
    match node:
        case ast.Import(names):
            return not all(_is_a_library(each.name) for each in names)
        case ast.ImportFrom(module):
            return not _is_a_library(module or "")
        case ast.Name(name) | ast.Attribute(_, name):
            return name in RUNS_OTHER_CODE
    return False


def _is_a_library(module: str) -> bool:
    return module.partition(".")[0] in {*sys.stdlib_module_names, "numpy", "chicago_teach"}
