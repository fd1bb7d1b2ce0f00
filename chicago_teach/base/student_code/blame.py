"""Saying what went wrong in a student's function. Pages of a library's source would bury it."""

import linecache
import re
import traceback
from types import CodeType
from typing import NamedTuple

from chicago_teach.base.inputs import InputError
from chicago_teach.base.student_code.reading import functions_of, is_students
from chicago_teach.base.student_code.tips import unfinished_helpers, why_stopped


class TooLong(InputError):
    """A call went past the time limit. The message already names the student's line."""


class Line(NamedTuple):
    code: CodeType
    number: int

    @property
    def source(self) -> str:
        """Without any comment at its end."""
        text = linecache.getline(self.code.co_filename, self.number)
        return re.sub(r"""\s#[^"']*$""", "", text).strip()

    @property
    def function(self) -> str:
        """A comprehension or a lambda is known by the function that holds it."""
        names = [name for name in self.code.co_qualname.split(".") if not name.startswith("<")]
        return names[-1] if names else ""

    def __str__(self) -> str:
        function = f" of `{self.function}`" if self.function else ""
        return f"line {self.number}{function}" + (f": `{self.source}`" if self.source else "")


def their_lines(error: BaseException) -> list[Line]:
    """The student's part of the traceback, outermost first."""
    theirs = [
        Line(frame.f_code, number or 0)
        for frame, number in traceback.walk_tb(error.__traceback__)
        if is_students(frame.f_globals.get("__file__"))
    ]
    # The methods that Python writes for a dataclass have no source to show.
    return [line for line in theirs if line.source] or theirs


def came_from(error: Exception, function: object) -> bool:
    """Whether it arose in this function of the student's, and not in the code that called it."""
    codes = {each.__code__ for each in functions_of(function)}
    return isinstance(error, TooLong) or any(line.code in codes for line in their_lines(error))


def explain(error: Exception, function: object) -> str:
    """The error, the student's own line, and its likely cause."""
    if isinstance(error, TooLong):
        return str(error)
    blanks, lines = unfinished_helpers(function), their_lines(error)
    if blanks and type(...).__name__ in str(error).lower():
        return blanks
    if isinstance(error, RecursionError):
        lines = lines[:-1] or lines  # The last call may not have begun.
    kind = "this." if isinstance(error, InputError) else f"{type(error).__name__}:"
    why = f"It stopped with {kind} {_as_they_know_it(error)}".rstrip(": ")
    parts = [why if why.endswith((".", "?")) else f"{why}."]
    if lines:
        parts += [f"That was at {lines[-1]}.", why_stopped(error, lines[-1].source)]
        # A helper that is right can still be given the wrong thing.
        callers = [line for line in lines if line.function not in ("", lines[-1].function)]
        parts += [f"It got there from {line}." for line in callers[-1:]]
    elif isinstance(error, TypeError):
        parts += ["Check the names in the brackets of its `def` line."]
    return " ".join(filter(None, [*parts, blanks]))


def _as_they_know_it(error: Exception) -> str:
    """Python names the class of `luck`, which a student has never heard of."""
    words, holder = str(error), getattr(error, "obj", None)
    inner = r"(?:\w*Luck|Replay|Narrated)"
    if isinstance(error, AttributeError) and hasattr(holder, "_afresh"):
        return f"`luck` has no `{error.name}`"
    words = re.sub(rf"'{inner}'(?: object)?", "`luck`", words)
    # Python counts `self` among a method's arguments.
    if too_many := re.match(rf"{inner}\.(\w+)\(\) takes .* given", words):
        return f"luck.{too_many[1]}() was given too many arguments"
    return re.sub(rf"\b{inner}\.(?=\w+\(\))", "luck.", words)
