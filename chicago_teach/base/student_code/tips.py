"""The usual causes of a beginner's errors and wrong answers. Each tip is a sentence, or nothing."""

import dis
import math
from difflib import get_close_matches
from inspect import unwrap
from types import FunctionType
from typing import Any

from chicago_teach.base.inputs import listed
from chicago_teach.base.student_code.reading import functions_of, returns_a_blank

NO_RETURN = (
    "It needs a `return` line that always runs, so check how far that line is indented. "
    "Printing a value does not return it."
)
POWER = "In Python, a power is written `**`, and not `^`."


def is_blank(function: Any) -> bool:
    return isinstance(own := unwrap(function), FunctionType) and returns_a_blank(own)


def unfinished_helpers(function: Any) -> str:
    blank = filter(returns_a_blank, functions_of(function))
    names = sorted({f"`{each.__name__}`" for each in blank if each is not unwrap(function)})
    if not names:
        return ""
    says, that = ("says", "that one") if len(names) == 1 else ("say", "each one")
    return (
        f"It uses {listed(names)}, which still {says} `return ...`. Finish {that} first, and run "
        "its cell again."
    )


def why_blank(function: Any) -> str:
    """For a function that has returned `...`."""
    if is_blank(function):
        return f"`{function.__name__}` still says `return ...`. Finish it, and run its cell again."
    return unfinished_helpers(function) or "It gave back `...`. Put your code in place of the dots."


def why_wrong(function: Any) -> str:
    """For a function that has given a wrong answer."""
    own = unwrap(function)
    if not isinstance(own, FunctionType):
        return ""
    code, steps = own.__code__, list(dis.get_instructions(own))
    if any(step.argrepr == "^" for step in steps):
        return POWER
    # One instruction may load two names.
    used = {n for step in steps if "LOAD_FAST" in step.opname for n in step.argrepr.split(", ")}
    for name in code.co_varnames[: code.co_argcount]:
        if name not in {*used, *code.co_cellvars} and not name.startswith("_"):
            return f"Your function never uses `{name}`, so its answer cannot depend on it."
    written = (each for each in functions_of(own) if each is not own and not returns_a_blank(each))
    helpers = {f"`{each.__name__}`" for each in written if each.__name__.isidentifier()}
    return f"It uses {listed(sorted(helpers))}, so check there too." if helpers else ""


def why_stopped(error: Exception, line: str) -> str:
    """`line` is the student's, at which the error came."""
    name = getattr(error, "name", None)
    if isinstance(error, RecursionError):
        return "A function that calls itself needs a case in which it does not."
    if isinstance(error, TypeError) and "^" in line:
        return POWER
    if isinstance(error, TypeError) and "'Card'" in str(error) and "'int'" in str(error):
        return "A card is not a number. Its `.rank` is one, from 2 up to 14 for an ace."
    if isinstance(error, NameError) and name:
        if name.capitalize() in ("True", "False", "None"):
            return f"Write `{name.capitalize()}`, with a capital."
        if hasattr(math, name):
            return f"If you mean Python's own, first write `from math import {name}`."
        return "Check its spelling. If another cell makes it, run that cell first."
    if isinstance(error, AttributeError) and name:
        if error.obj is None:
            return f"What comes before `.{name}` is `None` here."
        if isinstance(error.obj, tuple) and hasattr(list, name):
            return "A tuple cannot be changed. `list` or `sorted` makes a copy that can."
        for like in get_close_matches(name, dir(error.obj), 1, 0.8):
            return f"Did you mean `.{like}`?"
        if hasattr(error.obj, "_afresh"):
            return "It has roll, flip, pick, draw, shuffle, cards, uniform, normal and given."
    if isinstance(error, TypeError) and "'method'" in str(error):
        return "A call needs its brackets, as in `luck.roll()`."
    return ""
