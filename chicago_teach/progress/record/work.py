"""What a student did on one question."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from chicago_teach.course.checking import UNREADABLE, marked_again
from chicago_teach.course.items import Question
from chicago_teach.course.numbers import LONGEST_ANSWER

MOST_ATTEMPTS = 20


@dataclass(frozen=True, order=True)
class Attempt:
    """As stored, its mark is what the student was told at the time."""

    at: int
    is_correct: bool
    slip: str = ""
    answer: str = ""
    message: str = ""

    @property
    def gist(self) -> tuple[bool, str, str]:
        return self.is_correct, self.slip, self.answer

    def marked(self, question: Question) -> "Attempt":
        """By the question as it is now. With no answer to go by, the old mark is all there is."""
        is_typed = not (question.options or question.form)
        if not self.answer or (len(self.answer) == LONGEST_ANSWER and is_typed):
            return self  # One of that length has been cut short.
        now = marked_again(question, self.answer)
        if self.is_correct and now.status != "correct" and self.answer.endswith(".0"):
            # Python's 180.0 is a fair rounding of 183, though a typed "180.0" is not.
            now = marked_again(question, self.answer.removesuffix(".0"))
        # One that can no longer be read is no try at all, unless it was a wrong one before.
        was_a_miss = now.slip == UNREADABLE and not self.is_correct and self.slip != UNREADABLE
        slip = "" if was_a_miss else now.slip
        return Attempt(self.at, now.status == "correct", slip, self.answer, now.message)


@dataclass(frozen=True)
class Work:
    """`a | b` is all that either holds, in the order that it happened.

    Tries after a right one are kept, since a corrected question may make one of those right.
    """

    tries: tuple[Attempt, ...] = ()
    hints: int = 0
    solution_at: int | None = None

    def __post_init__(self) -> None:
        if len(self.tries) > 1:
            object.__setattr__(self, "tries", _worth_keeping(self.tries))

    def marked(self, question: Question) -> "Work":
        """To show and to count, but never to store."""
        tries = tuple(attempt.marked(question) for attempt in self.tries)
        return Work(tries, self.hints, self.solution_at)

    @cached_property
    def first_right(self) -> Attempt | None:
        return next((attempt for attempt in self.tries if attempt.is_correct), None)

    @cached_property
    def attempts(self) -> list[Attempt]:
        """The tries that count: up to the first right one, and a repeat only once."""
        right = self.first_right
        tries = self.tries[: self.tries.index(right) + 1] if right else self.tries
        # A work code may lack the words of an answer that another copy has.
        in_words = {(each.is_correct, each.slip) for each in tries if each.answer}
        distinct = {
            each.gist: each
            for each in [each for each in tries if each.slip != UNREADABLE] or tries
            if each.answer or (each.is_correct, each.slip) not in in_words
        }
        return sorted(distinct.values())

    @property
    def is_correct(self) -> bool:
        return self.first_right is not None

    @property
    def saw_solution(self) -> bool:
        """Before getting it right, that is."""
        if self.solution_at is None:
            return False
        return self.first_right is None or self.solution_at <= self.first_right.at

    def tried(self, attempt: Attempt) -> "Work":
        """Running a cell again is not another try."""
        is_repeat = self.tries and replace(self.tries[-1], at=attempt.at) == attempt
        return self if is_repeat else self | Work((attempt,))

    def __or__(self, other: "Work") -> "Work":
        read = [at for at in (self.solution_at, other.solution_at) if at is not None]
        return Work(self.tries + other.tries, max(self.hints, other.hints), min(read, default=None))


def _worth_keeping(tries: Iterable[Attempt]) -> tuple[Attempt, ...]:
    """The fullest account of each. Of very many with one mark, the first few and the last."""
    fullest = {(each.at, each.answer or each.gist): each for each in sorted(tries)}.values()
    # A code's reader leaves blank a slip that its lesson lacks.
    in_words = {(e.at, e.is_correct, slip) for e in fullest if e.answer for slip in (e.slip, "")}
    kept = [e for e in fullest if e.answer or (e.at, e.is_correct, e.slip) not in in_words]
    if len(kept) > MOST_ATTEMPTS:
        by_mark = (sorted(e for e in kept if e.is_correct == mark) for mark in (False, True))
        kept = [each for some in by_mark for each in (*some[:-1][: MOST_ATTEMPTS - 1], *some[-1:])]
    return tuple(sorted(kept))
