"""What a student is told of an answer."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

from markupsafe import Markup

from chicago_teach.course.items import Question, Slip
from chicago_teach.pictures.markup import panel
from chicago_teach.pictures.prose import plain, remark

Status = Literal["correct", "incorrect", "unanswered"]

UNREADABLE = "unreadable"


@dataclass(frozen=True)
class Feedback:
    """The result of a check. `slip` names the mistake when it is a known one."""

    status: Status
    message: str
    slip: str = ""
    author: Question | None = field(default=None, compare=False)
    """Set if the message is a lesson's own Markdown. Any other may quote a student."""
    marks: tuple["Feedback", ...] = ()
    """For each blank or card of a hands-on answer."""

    @property
    def parts(self) -> list[Status]:
        """The status of each blank or card."""
        return [mark.status for mark in self.marks]

    def markup(self) -> Markup:
        return self.author.prose(self.message) if self.author else remark(self.message)

    def __repr__(self) -> str:
        return (
            plain(self.message) if self.author else " ".join(self.message.replace("`", "").split())
        )

    def _repr_html_(self) -> tuple[str, dict[str, str]]:
        """`chicago-teach check` reads the status from the output's metadata."""
        return str(panel(self.markup(), self.status)), {"status": self.status}


CORRECT = Feedback("correct", "Correct.")
BLANK = Feedback("unanswered", "Not answered yet.")


def not_yet(message: str, slip: str = "") -> Feedback:
    return Feedback("incorrect", f"Not yet. {message}", slip)


def known_slip(question: Question, fits: Callable[[Any], bool]) -> Feedback | None:
    slip: Slip | None = next((s for s in question.slips if any(map(fits, s.answers))), None)
    return told_of(question, slip) if slip else None


def told_of(question: Question, slip: Slip) -> Feedback:
    return Feedback("incorrect", f"Not yet. {slip.feedback}", slip.key, question)
