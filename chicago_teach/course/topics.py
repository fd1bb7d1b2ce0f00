"""Questions without end. A topic is a function from luck to a question with fresh numbers."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from chicago_teach.base.inputs import InputError, as_list, quoted
from chicago_teach.base.numerals import rounded
from chicago_teach.course.checking import Feedback, check, giveaways
from chicago_teach.course.items import Question
from chicago_teach.experiments.luck import Luck, RealLuck, Rejected

MOST_TRIES = 500


class Problem(Question):
    """One question of a topic. It takes what a `Question` does, but needs no key.

    >>> Problem("What is the chance of a 6?", answer="1/6").check("one in six").status
    'correct'
    """

    def __init__(self, prompt: str, **question: Any) -> None:
        super().__init__("problem", prompt, **question)
        if self.kind == "function":
            raise InputError("A problem's answer is a number or one of its options.")

    def check(self, answer: object) -> Feedback:
        return check(self, answer)

    def _repr_html_(self) -> str:
        return str(
            self.prose(self.prompt) + self.diagram + (self.form.picture() if self.form else "")
        )

    def __repr__(self) -> str:
        return f"<Problem: {self.prompt}>"

    def _is_fair(self) -> bool:
        """No slip passes for the answer, even rounded, and no help states it by chance."""
        wrong = [answer for slip in self.slips for answer in slip.answers]
        if any(self.check(answer).status == "correct" for answer in wrong):
            return False
        may_be_rounded = self.kind in ("probability", "value")
        if may_be_rounded and self.check(rounded(self.answer, 2)).status != "correct":
            return False
        return not any(giveaways(self))


class Topic:
    """`make(luck)` returns a `Problem`. `luck.given(...)` turns down numbers that will not do.

    In its own lesson, a topic is offered once the items in `after` are done.

    >>> def one_face(luck):
    ...     sides = luck.pick([4, 8, 12, 20])
    ...     return Problem(f"A die has {sides} sides. What is P(1)?", answer=f"1/{sides}")
    >>> Topic("one-face", "One face of a die", one_face).problem(seed=1)
    <Problem: A die has 4 sides. What is P(1)?>
    """

    def __init__(
        self,
        key: str,
        title: str,
        make: Callable[[Luck], Problem],
        *,
        after: str | Sequence[str] = (),
    ) -> None:
        if not (isinstance(key, str) and re.fullmatch(r"[\w-]{1,40}", key)):
            raise InputError(f'A topic\'s key is one word, such as "totals", not {quoted(key)}.')
        if not (isinstance(title, str) and callable(make)):
            raise InputError(f"{key}: A topic needs a key, a title and a function, in that order.")
        self.key, self.title, self.make = key, title, make
        self.after = (after,) if isinstance(after, str) else as_list(after, "after", '["p_five"]')
        self.folder: Path | None = None
        """Where its pictures are. It is set as the lesson loads."""

    def problem(self, seed: int) -> Problem:
        luck = RealLuck(seed)
        for _ in range(MOST_TRIES):
            luck._pack = None
            try:
                made = self.make(luck)
            except Rejected:
                continue
            if not isinstance(made, Problem):
                raise InputError(f"{self.key}: It must return a Problem, not {quoted(made)}.")
            if made._is_fair():
                made.folder = self.folder
                return made
        raise InputError(
            f"{self.key}: None of {MOST_TRIES} questions would do. Each time, a luck.given(...) "
            "was false, or a slip would be marked right, or a hint stated the answer."
        )

    def __repr__(self) -> str:
        return f"<Topic: {self.key}>"
