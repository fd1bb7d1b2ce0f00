"""Telling a student's own Python from what the last student left in the notebook.

The lab extension takes a student's cells away with them. This is for wherever it is absent.
"""

from collections.abc import Iterator
from hashlib import sha256
from types import CodeType, FunctionType

from chicago_teach.progress.formats.cells import cells_in
from chicago_teach.progress.students.seat import ANY_CODE, PYTHON, Seat, Student

GIVEN = "given:"


def left_by(seat: Seat, lesson: str, key: str, function: object) -> Student | None:
    """Whoever else last ran this very code for this question. Any other code is one's own."""
    name, me, code = f"{PYTHON}{lesson}:{key}", seat.student_id(lesson), _signature(function)
    if code == seat.computer.memo(f"{GIVEN}{lesson}:{key}"):
        code = signature(function)  # The notebook came with it, so the work is in its helpers.
    owner, _, theirs = seat.computer.memo(name).partition(" ")
    is_left = _has_left_it(seat, lesson, owner) and theirs in (code, ANY_CODE)
    seat.keep_memo(name, f"{owner if is_left else me} {code}")
    return seat.student(owner) if is_left else None


def forget(seat: Seat, lesson: str, key: str, unfinished: object = None) -> None:
    """The cell is nobody's, as when it is blank."""
    seat.keep_memo(f"{PYTHON}{lesson}:{key}", "")
    if callable(unfinished):
        seat.keep_memo(f"{GIVEN}{lesson}:{key}", _signature(unfinished))


def others_python(seat: Seat, lesson: str) -> dict[str, str]:
    """Whose code each question's cell holds, where it is not the present student's."""
    prefix = f"{PYTHON}{lesson}:"
    owners = {
        name.removeprefix(prefix): memo.text.partition(" ")[0]
        for name, memo in seat.computer.memos.items()
        if name.startswith(prefix)
    }
    return {key: owner for key, owner in owners.items() if _has_left_it(seat, lesson, owner)}


def _has_left_it(seat: Seat, lesson: str, owner: str) -> bool:
    return owner not in ("", seat.student_id(lesson)) and not cells_in(seat.record(lesson, owner))


def _signature(function: object) -> str:
    return sha256(repr(list(_parts(function, None))).encode()).hexdigest()[:16]


def signature(function: object) -> str:
    """Of what it does, with the notebook's helpers that it calls. Comments make no difference."""
    return sha256(repr(list(_parts(function, set()))).encode()).hexdigest()[:16]


def _parts(function: object, seen: set[int] | None) -> Iterator[object]:
    if not isinstance(function, FunctionType):
        yield type(function).__name__
        return
    if seen is not None:
        seen.add(id(function))
    waiting = [function.__code__]
    while waiting:
        code = waiting.pop()
        waiting += [each for each in code.co_consts if isinstance(each, CodeType)]
        yield code.co_code, code.co_names, code.co_varnames
        # A set's order changes from one kernel to the next.
        plain = (each for each in code.co_consts if not isinstance(each, CodeType))
        yield [sorted(map(repr, each)) if isinstance(each, frozenset) else each for each in plain]
        for helper in map(function.__globals__.get, code.co_names):
            is_ours = (
                isinstance(helper, FunctionType) and helper.__globals__ is function.__globals__
            )
            if is_ours and seen is not None and id(helper) not in seen:
                yield from _parts(helper, seen)
