"""What can be told about a student's function without running it."""

import dis
import gc
import itertools
import random
import sys
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any, TypeGuard

LIBRARIES = (Path(__file__).parents[2], Path(random.__file__).parent)
GLOBAL_LOADS = ("LOAD_GLOBAL", "LOAD_NAME")
MOST_OBJECTS, LONG_RANGE = 2000, 10**6
GROWING = {"append", "extend", "insert", "+="}


class Sign(Enum):
    OPEN_ENDED = auto()
    READS_A_LIST = auto()
    """Or anything else but a range."""
    GROWS_A_LIST = auto()


@lru_cache(maxsize=4096)
def is_students(file: str | None) -> bool:
    """Of a module's `__file__`. A notebook has none."""
    if file is None:
        return True
    is_installed = {"site-packages", "dist-packages"} & set(Path(file).parts)
    return not (is_installed or any(map(Path(file).is_relative_to, LIBRARIES)))


def functions_of(function: object) -> list[FunctionType]:
    """The student's own functions that a call of this one could reach."""
    return list(filter(_is_theirs, _reach(function)))


def has_students_code(function: object) -> bool:
    values = _reach(function)
    return len(values) >= MOST_OBJECTS or any(map(_is_theirs, values))


def may_loop(function: object) -> bool:
    """False only if it has no `while`, and each `for` is over something that has an end."""
    values = _reach(function)
    signs = {sign for each in filter(_is_theirs, values) for sign in _signs(each.__code__)}
    if len(values) >= MOST_OBJECTS or any(map(_may_be_endless, values)):
        return True
    return Sign.OPEN_ENDED in signs or {Sign.READS_A_LIST, Sign.GROWS_A_LIST} <= signs


def returns_a_blank(function: FunctionType) -> bool:
    """Whether a line that can be reached still says `return ...`."""
    steps = list(dis.get_instructions(function.__code__))
    # From Python 3.12 to 3.13, one instruction both loads a constant and returns it.
    return any(
        step.argval is ... and any("RETURN" in each.opname for each in steps[place : place + 2])
        for place, step in enumerate(steps)
    )


def _is_theirs(value: object) -> TypeGuard[FunctionType]:
    return isinstance(value, FunctionType) and is_students(value.__globals__.get("__file__"))


def _may_be_endless(value: object) -> bool:
    kind = value if isinstance(value, type) else type(value)
    return value is itertools or issubclass(kind, Iterator)


def _reach(function: object) -> list[object]:
    """What it holds or names, and so on, without going into any library."""
    found, seen = [function], {id(function)}
    for value in found:
        if len(found) < MOST_OBJECTS:
            new = {id(each): each for each in _held_by(value) if id(each) not in seen}
            seen.update(new)
            found += (each for each in new.values() if not isinstance(each, int | float | str))
    return found


def _held_by(value: Any) -> list[object]:
    if isinstance(value, FunctionType):
        held: list[object] = [value.__closure__, value.__defaults__, value.__kwdefaults__]
        if _is_theirs(value):
            held += map(value.__globals__.get, globals_of(value.__code__))
        return held
    if isinstance(value, ModuleType | type):
        home = sys.modules.get(value.__module__) if isinstance(value, type) else value
        is_built_in = getattr(home, "__name__", "") in sys.builtin_module_names
        if is_built_in or not is_students(getattr(home, "__file__", None)):
            return []
    return gc.get_referents(value)[:MOST_OBJECTS]


def _inner(code: CodeType) -> list[CodeType]:
    return [each for each in code.co_consts if isinstance(each, CodeType)]


@lru_cache(maxsize=1024)
def globals_of(code: CodeType) -> list[str]:
    own = [step.argval for step in dis.get_instructions(code) if step.opname in GLOBAL_LOADS]
    return [*own, *(name for each in _inner(code) for name in globals_of(each))]


@lru_cache(maxsize=1024)
def _signs(code: CodeType) -> set[Sign]:
    steps = [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]
    pairs = list(itertools.pairwise(steps))
    ranges = {_start(step) for step in steps if step.argval == "range"}
    fors = [(before.offset, step.offset) for before, step in pairs if step.opname == "FOR_ITER"]
    jumps_back = [step.argval for step in steps if "BACKWARD" in step.opname]
    found = {
        Sign.OPEN_ENDED: (
            not all(any(start < to <= end for start, end in fors) for to in jumps_back)
            or {code.co_name, "iter"} & {*globals_of(code), *code.co_freevars}
            or any(type(each) is int and each > LONG_RANGE for each in code.co_consts)
            or any(step.opname == "IMPORT_NAME" for step in steps)
        ),
        Sign.READS_A_LIST: any(
            step.opname == "GET_ITER" and _start(before) not in ranges for before, step in pairs
        ),
        Sign.GROWS_A_LIST: GROWING & {*code.co_names, *(step.argrepr for step in steps)},
    }
    return {sign for sign in Sign if found[sign]}.union(*map(_signs, _inner(code)))


def _start(step: dis.Instruction) -> object:
    """Where its expression begins in the source."""
    return step.positions and (step.positions.lineno, step.positions.col_offset)
