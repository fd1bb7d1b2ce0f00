"""Saying what went wrong in a student's function. Pages of a library's source would bury it."""

import linecache
import traceback
from inspect import unwrap
from types import CodeType, FunctionType
from typing import Any

from chicago_teach.base.inputs import InputError, listed
from chicago_teach.base.student_code.reading import functions_of, is_students, returns_a_blank


class Explained(InputError):
    """Its message already names the student's line."""


def explain(error: Exception, function: object) -> str:
    """The student's own line, the error, and any helper that they have yet to write."""
    if isinstance(error, Explained):
        return str(error)
    theirs = their_lines(error)
    kind = "this." if isinstance(error, InputError) else f"{type(error).__name__}:"
    why = f"It stopped with {kind} {error}".rstrip(": ")
    parts = [
        why if why.endswith((".", "?")) else f"{why}.",
        place(*theirs[-1]) if theirs else "",
        unfinished_helpers(function),
    ]
    return " ".join(filter(None, parts))


def their_lines(error: BaseException) -> list[tuple[CodeType, int]]:
    """The student's part of the traceback, outermost first."""
    theirs = [
        (frame.f_code, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if is_students(frame.f_globals.get("__file__"))
    ]
    # The methods that Python writes for a dataclass have no source to show.
    return [each for each in theirs if source(*each)] or theirs


def place(code: CodeType, line: int) -> str:
    # A comprehension or a lambda is known by the function that holds it.
    names = [name for name in code.co_qualname.split(".") if not name.startswith("<")]
    where, text = f"Line {line}{f' of `{names[-1]}`' if names else ''}", source(code, line)
    return f"{where} says `{text}`." if text else f"See {where[0].lower()}{where[1:]}."


def unfinished_helpers(function: Any) -> str:
    """A sentence that names the functions that it uses which are still blank, or else nothing."""
    blank = (each for each in functions_of(function) if returns_a_blank(each))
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
    own = unwrap(function)
    if isinstance(own, FunctionType) and returns_a_blank(own):
        return "Put your code in place of `return ...`."
    return unfinished_helpers(function) or "It gave back `...`. Put your code in place of the dots."


def source(code: CodeType, line: int) -> str:
    return linecache.getline(code.co_filename, line or 0).strip()
