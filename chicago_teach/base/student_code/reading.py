"""What can be told about a student's function without running it."""

import dis
import gc
import random
import sys
from functools import lru_cache
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any, TypeGuard

from chicago_teach.base.student_code.source import codes_in

LIBRARIES = (Path(__file__).parents[2], Path(random.__file__).parent)
GLOBAL_LOADS = ("LOAD_GLOBAL", "LOAD_NAME")
MOST_OBJECTS = 2000
PLAIN = (int, float, str)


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


def all_functions_of(function: object) -> list[FunctionType] | None:
    """The same, or None if it holds too much to be sure that these are all."""
    values = _reach(function)
    return list(filter(_is_theirs, values)) if len(values) < MOST_OBJECTS else None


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


def _reach(function: object) -> list[object]:
    """What it holds or names, and so on, without going into any library."""
    found, seen = [function], {id(function)}
    for value in found:
        if len(found) < MOST_OBJECTS:
            new = {id(each): each for each in _held_by(value) if id(each) not in seen}
            seen.update(new)
            found += (each for each in new.values() if not isinstance(each, PLAIN))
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
    # Plain values do not count towards the limit, so a function after many of them is found.
    return [each for each in gc.get_referents(value) if type(each) not in PLAIN][:MOST_OBJECTS]


@lru_cache(maxsize=1024)
def globals_of(code: CodeType) -> list[str]:
    steps = (step for each in codes_in(code) for step in dis.get_instructions(each))
    return [step.argval for step in steps if step.opname in GLOBAL_LOADS]
