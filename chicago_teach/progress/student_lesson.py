"""A lesson in a student's hands: its questions, their answers, and the rules that join them."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from chicago_teach import dice
from chicago_teach.base.inputs import InputError, quoted
from chicago_teach.course import checking
from chicago_teach.course.checking import Feedback
from chicago_teach.course.folders import Entry
from chicago_teach.course.items import Explain, Guess, Item, Question
from chicago_teach.dice.tally import Tally
from chicago_teach.pictures.markup import join, panel, tag
from chicago_teach.pictures.prose import plain, prose
from chicago_teach.probability import Distribution
from chicago_teach.probability.distribution import require_distribution
from chicago_teach.progress.formats.codes.prints import put_names_back
from chicago_teach.progress.formats.work_codes import work_code, work_file
from chicago_teach.progress.marking import marked
from chicago_teach.progress.record.progress import BEGAN, ROLLS, Progress
from chicago_teach.progress.record.work import Work
from chicago_teach.progress.students import authorship
from chicago_teach.progress.students.seat import Seat
from chicago_teach.progress.students.student_work import IN_DOUBT, StudentWork

LONGEST_EXPLANATION = 2000


@dataclass(frozen=True)
class Advice:
    """A hint or a worked solution."""

    heading: str
    text: str
    folder: Path | None = None

    def _repr_html_(self) -> str:
        return str(panel(join(tag("strong", self.heading), prose(self.text, self.folder))))

    def __repr__(self) -> str:
        return f"{self.heading}: {plain(self.text)}"


class StudentLesson(StudentWork):
    """Everything about a lesson except its widgets."""

    def __init__(self, entry: Entry, profile: str = "student", seat: Seat | None = None) -> None:
        self.entry, self.content = entry, entry.content
        self.is_in_steps = False
        """Until a player is made, it may be in an earlier release's worksheet."""
        super().__init__(entry.slug, profile, seat)

    @property
    def record(self) -> Progress:
        """A code may have come in while the lesson lacked a key that it now has."""
        put_names_back(record := super().record, self.content)
        return record

    @property
    def rolls(self) -> Distribution[int]:
        """The two-dice totals that the student has rolled in this lesson."""
        with self.seat.together():
            return self.record.tally.totals

    def check(self, key: str, answer: object = None) -> Feedback:
        """Check an answer, and remember it. A blank is "unanswered" and changes nothing."""
        question = self.content.find(key, Question)
        feedback = checking.check(question, answer)
        with self.seat.together():
            if feedback.status == "unanswered":
                authorship.forget(self.seat, self.slug, key, answer)
            elif self.typed_name is not None:
                return Feedback("unanswered", f"Not marked. {IN_DOUBT}")
            elif callable(answer) and (
                owner := authorship.left_by(self.seat, self.slug, key, answer)
            ):
                return Feedback(
                    "unanswered",
                    f"Not marked. This Python was left here by {owner.name or 'an earlier student'}"
                    ". Leave it, and write yours in a new cell. If it is yours, say so at the top.",
                )
            elif feedback.slip != checking.UNREADABLE and not self.work(key).is_correct:
                with self.changing() as record:
                    if self.is_in_steps:
                        record.keep_memo(BEGAN, "1")
                    is_correct, typed = feedback.status == "correct", as_text(question, answer)
                    record.attempt(key, is_correct, feedback.slip, typed, feedback.message)
        return feedback

    def hint(self, key: str) -> Advice:
        """The next hint, or after the last, that one again."""
        hints = self.content.find(key, Question).hints
        if not hints:
            return Advice("No hint", "This question has none.")
        with self.changing() as record:
            record.take_help(key, number := min(self.work(key).hints + 1, len(hints)))
        return Advice(f"Hint {number} of {len(hints)}", hints[number - 1], self.entry.folder)

    def solution(self, key: str) -> Advice:
        """The worked solution. Reading it opens whatever waits for this question."""
        question = self.content.find(key, Question)
        with self.changing() as record:
            record.take_help(key, solution=True)
        drawn = question.form and f"The answer is: {question.said(question.answer)}"
        return Advice("Solution", question.solution or drawn or "", self.entry.folder)

    def record_rolls(self, observed: Distribution[int]) -> None:
        """Replace the lesson's rolls, so that a cell run twice counts nothing twice."""
        for total in require_distribution(observed, "The rolls"):
            if total not in dice.totals():
                raise InputError(f"Two dice cannot make {quoted(total)}. Totals go from 2 to 12.")
        with self.changing() as record:
            if observed.counts != self.rolls.counts:
                record.clear_sample(ROLLS)
                record.set_tally(Tally().added(observed.map(int)))

    def lock_in(self, key: str, guess: object) -> None:
        """Commit to a guess. The first guess stands."""
        chosen = self.content.find(key, Guess).option(guess)
        with self.changing() as record:
            record.guess(key, chosen)

    def write_explanation(self, key: str, text: str, seen: Iterable[str] | None = None) -> None:
        """It replaces only the versions that were `seen`: by default, those this kernel has."""
        self.content.find(key, Explain)
        seen = list(self.record.writing.get(key, ()) if seen is None else seen)
        if len(text.split()) < 3 and len(text.strip()) < 12:
            raise InputError("Write a sentence of your own first. It does not have to be perfect.")
        if len(text) > LONGEST_EXPLANATION:
            raise InputError(f"That is too long. Keep it under {LONGEST_EXPLANATION:,} letters.")
        with self.changing() as record:
            record.explain(key, text.strip(), seen)

    def work(self, key: str) -> Work:
        """Marked by the lesson as it is now."""
        work = self.record.questions.get(key) or Work()
        return next((work.marked(q) for q in self.content.all(Question) if q.key == key), work)

    def is_done(self, key: str) -> bool:
        with self.seat.together():
            record = marked(self.record, self.content)
        return any(item.key == key and item.is_done(record) for item in self.content.items)

    def waiting_for(self, keys: Iterable[str]) -> list[str]:
        """The labels of those items that are not done yet."""
        items = [self.content.find(key, Item) for key in dict.fromkeys(keys)]
        with self.seat.together():
            record = self.record
        return [self.content.label(item.key) for item in items if not item.is_done(record)]

    def code(self) -> str:
        """One line that holds the guesses, answers, hints used and samples, but no Python."""
        with self.seat.together():
            return work_code(self.record, self.content)

    def work_file(self) -> str:
        with self.seat.together():
            return work_file([self.record], self.course)


def as_text(question: Question, answer: object) -> str:
    if question.kind in ("choice", "hands_on"):
        return question.option(answer)
    return "" if question.kind == "function" else checking.as_typed(answer, question.answer)
