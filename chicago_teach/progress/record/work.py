"""What a student did on one question."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

MOST_ATTEMPTS = 20


@dataclass(frozen=True, order=True)
class Attempt:
    at: int
    is_correct: bool
    slip: str = ""
    answer: str = ""
    message: str = ""

    @property
    def gist(self) -> tuple[bool, str, str]:
        return self.is_correct, self.slip, self.answer


@dataclass(frozen=True)
class Work:
    """`a | b` is all that either holds, in the order that it happened."""

    tries: tuple[Attempt, ...] = ()
    hints: int = 0
    solution_at: int | None = None
    attempts: list[Attempt] = field(init=False, compare=False, repr=False)
    """The tries that count: up to the first right one, and a repeat only once."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "tries", _worth_keeping(self.tries))
        # A work code keeps the words of only the latest answer.
        in_words = {(each.is_correct, each.slip) for each in self.tries if each.answer}
        distinct = {
            each.gist: each
            for each in self.tries
            if each.answer or (each.is_correct, each.slip) not in in_words
        }
        object.__setattr__(self, "attempts", sorted(distinct.values()))

    @property
    def is_correct(self) -> bool:
        return any(attempt.is_correct for attempt in self.tries)

    @property
    def saw_solution(self) -> bool:
        """Before getting it right, that is."""
        if self.solution_at is None:
            return False
        return not self.is_correct or self.solution_at <= self.tries[-1].at

    def tried(self, attempt: Attempt) -> "Work":
        """Running a cell again is not another try, and nothing undoes a right answer."""
        is_repeat = self.tries and replace(self.tries[-1], at=attempt.at) == attempt
        return self if is_repeat or self.is_correct else self | Work((attempt,))

    def __or__(self, other: "Work") -> "Work":
        read = [at for at in (self.solution_at, other.solution_at) if at is not None]
        return Work(self.tries + other.tries, max(self.hints, other.hints), min(read, default=None))


def _worth_keeping(tries: Iterable[Attempt]) -> tuple[Attempt, ...]:
    """The fullest account of each, and of very many, the first few and the last."""
    kept = list({(each.at, each.is_correct, each.slip): each for each in sorted(tries)}.values())
    end = next((place + 1 for place, each in enumerate(kept) if each.is_correct), len(kept))
    return (*kept[: end - 1][: MOST_ATTEMPTS - 1], *kept[end - 1 : end])
