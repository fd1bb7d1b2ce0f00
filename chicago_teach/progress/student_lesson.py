"""A lesson in a student's hands: its questions, their answers, and the rules that join them."""

import re
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from chicago_teach import dice
from chicago_teach.base.files.sources import Source
from chicago_teach.base.inputs import InputError, quoted, switch
from chicago_teach.course import checking
from chicago_teach.course.checking import Feedback
from chicago_teach.course.folders import Entry, find_lesson
from chicago_teach.course.items import Explain, Guess, Question
from chicago_teach.dice.tally import Tally
from chicago_teach.pictures.cells import note
from chicago_teach.pictures.markup import join, tag
from chicago_teach.pictures.prose import plain, prose
from chicago_teach.play.players import read_name
from chicago_teach.probability import Distribution
from chicago_teach.probability.distribution import require_distribution
from chicago_teach.progress.disk import ProgressFile, progress_folder
from chicago_teach.progress.finding import latest_of, require_modest, texts_in
from chicago_teach.progress.record import Attempt, Progress, Work
from chicago_teach.progress.work_codes import find_work, work_code

LONGEST_EXPLANATION = 2000
RESTORED_AS = "restored_as"

LOCK = threading.RLock()
"""The kernel may run clicks on one thread and cells on another. All changes take this lock."""


@dataclass(frozen=True)
class Advice:
    """A hint or a worked solution."""

    heading: str
    text: str
    folder: Path | None = None

    def _repr_html_(self) -> str:
        return str(note(join(tag("strong", self.heading), prose(self.text, self.folder))))

    def __repr__(self) -> str:
        return f"{self.heading}: {plain(self.text)}"


class Clash(InputError):
    """Restoring a code would push aside some of the work that is here."""

    def __init__(self, difference: str) -> None:
        self.question = f"The work here and that code do not agree: it {difference}."
        super().__init__(
            f"{self.question} To let the code win, and set a copy of this work aside, pass "
            "replace=True."
        )


class StudentLesson:
    """Everything about a lesson except its widgets."""

    def __init__(self, entry: Entry, profile: str = "student") -> None:
        if not isinstance(profile, str) or not re.fullmatch(r"[a-z0-9_-]{1,40}", profile):
            raise InputError(
                f'A profile is one word in small letters, such as "ana", not {quoted(profile)}.'
            )
        self.entry = entry
        self.profile = profile
        self.content = entry.content
        self.file = ProgressFile(progress_folder() / f"{entry.slug}.{profile}.json", entry.slug)
        self.record = self.file.read_if_changed() or Progress(entry.slug)
        self.listeners: list[Callable[[], None]] = []

    @property
    def name(self) -> str:
        return self.record.name

    @property
    def rolls(self) -> Distribution[int]:
        """The two-dice totals that the student has rolled in this lesson."""
        return self.record.tally.totals

    def check(self, key: str, answer: object = None) -> Feedback:
        """Check an answer, and remember it. A blank is "unanswered" and changes nothing."""
        exercise = self.content.find(key, Question)
        feedback = checking.check(exercise, answer)
        if feedback.status != "unanswered" and feedback.slip != checking.UNREADABLE:
            is_correct = feedback.status == "correct"
            attempt = Attempt(
                _as_text(exercise, answer), is_correct, feedback.slip, feedback.message
            )
            with self._working_on(key) as work:
                work.add(attempt)
        return feedback

    def hint(self, key: str) -> Advice:
        """The next hint, or after the last, that one again."""
        hints = self.content.find(key, Question).hints
        if not hints:
            return Advice("No hint", "This question has none.")
        with self._working_on(key) as work:
            work.hints = min(work.hints + 1, len(hints))
        return Advice(
            f"Hint {work.hints} of {len(hints)}", hints[work.hints - 1], self.entry.folder
        )

    def solution(self, key: str) -> Advice:
        """The worked solution. Reading it opens whatever waits for this exercise."""
        exercise = self.content.find(key, Question)
        with self._working_on(key) as work:
            work.saw_solution |= not work.is_correct
        return Advice("Solution", exercise.solution, self.entry.folder)

    def record_rolls(self, observed: Distribution[int]) -> None:
        """Replace the lesson's rolls, so that a cell run twice counts nothing twice."""
        for total in require_distribution(observed, "The rolls"):
            if total not in dice.totals():
                raise InputError(f"Two dice cannot make {quoted(total)}. Totals go from 2 to 12.")
        with self.changing() as record:
            if observed.counts != self.rolls.counts:
                record.tally = Tally().added(observed.map(int))

    def lock_in(self, key: str, guess: object) -> None:
        """Commit to a prediction. The first guess stands."""
        chosen = self.content.find(key, Guess).option(guess)
        with self.changing() as record:
            record.predictions.setdefault(key, chosen)

    def write_explanation(self, key: str, text: str) -> None:
        self.content.find(key, Explain)
        if len(text.split()) < 3 and len(text.strip()) < 12:
            raise InputError("Write a sentence of your own first. It does not have to be perfect.")
        if len(text) > LONGEST_EXPLANATION:
            raise InputError(f"That is too long. Keep it under {LONGEST_EXPLANATION:,} letters.")
        with self.changing() as record:
            record.explanations[key] = text.strip()

    def rename(self, name: str) -> None:
        tidy = "" if isinstance(name, str) and not name.strip() else read_name(name)
        with self.changing() as record:
            restored_as = record.notes.get(RESTORED_AS, "")
            if restored_as and tidy and tidy.casefold() != restored_as.casefold():
                # Or someone who borrowed a friend's code would replace the friend on the dashboard.
                record.student_id = Progress(record.lesson).student_id
                del record.notes[RESTORED_AS]
            record.name = tidy

    def work(self, key: str) -> Work:
        return self.record.exercises.get(key, Work())

    def is_done(self, key: str) -> bool:
        work, record = self.work(key), self.record
        has_written = key in record.predictions or record.has_explained(key)
        return has_written or work.is_correct or work.saw_solution

    def waiting_for(self, keys: Iterable[str]) -> list[str]:
        """The labels of those items that are not done yet."""
        labels = {key: self.content.label(key) for key in keys}
        return [label for key, label in labels.items() if not self.is_done(key)]

    def code(self) -> str:
        """One line that holds the guesses, answers, hints used and rolls, but no Python."""
        with LOCK:
            self.catch_up()
            return work_code(self.record, self.content)

    def restore(self, code: Source, *, replace: bool = False) -> None:
        """Carry on from a work code or a work file. Anything done here is merged with it.

        If the two disagree, on the name, a guess or the rolls, it takes `replace=True`. The code
        then wins, and a copy of the work here is set aside.
        """
        texts = texts_in(code)
        require_modest(texts)
        found = [each for text in texts for each in find_work(text.words)]
        records = latest_of(found)
        if not records:
            raise InputError(
                found[0].problem
                if found
                else "There is no work code there. A code begins with CHI."
            )
        mine = [record for record in records if record.lesson == self.entry.slug]
        if not mine:
            other = find_lesson(records[0].lesson)
            raise InputError(
                f"That code is for lesson {other.number}, {other.title}. Paste it there."
            )
        if len(mine) > 1:
            raise InputError(
                f"There is work from {len(mine)} students there. Paste only your own code."
            )
        with LOCK:
            self.catch_up()
            clash = not self.record.is_empty and self.record.would_lose(mine[0])
            if clash and not switch(replace, "replace"):
                raise Clash(clash)
            if clash and self.record.could_share_an_author(mine[0]):
                self.file.set_aside("earlier")
            mine[0].notes[RESTORED_AS] = mine[0].name
            self.adopt(mine[0])

    def adopt(self, found: Progress) -> bool:
        """Carry on from work found elsewhere. Returns whether the current work was merged in.

        Work under another name is another student's, so it is set aside and not merged.
        """
        if found.lesson != self.entry.slug:
            raise InputError("That work belongs to another lesson.")
        with self.changing() as record:
            is_same_student = record.could_share_an_author(found)
            if is_same_student:
                found.absorb(record)
            else:
                self.file.set_aside("earlier")
            self.record = found
        return is_same_student

    def start_afresh(self) -> None:
        """Hand the computer to another student. The work so far is set aside, not deleted."""
        with self.changing():
            self.file.set_aside("earlier")
            self.record = Progress(self.entry.slug)

    def catch_up(self) -> None:
        """Take in what another kernel with the same lesson open has saved."""
        self.record = self.file.read_if_changed() or self.record

    @contextmanager
    def changing(self) -> Iterator[Progress]:
        """Change the record, then save it and tell the lesson's widgets."""
        with LOCK:
            self.catch_up()
            yield self.record
            self.record.revision += 1
            self.record.saved_at = int(time.time())
            self.file.write(self.record)
            for listener in list(self.listeners):
                listener()

    @contextmanager
    def _working_on(self, key: str) -> Iterator[Work]:
        with self.changing() as record:
            yield record.exercises.setdefault(key, Work())


def _as_text(exercise: Question, answer: object) -> str:
    if exercise.kind == "choice":
        return exercise.option(answer)
    if exercise.kind == "function":
        return ""
    try:
        return str(answer).strip()[:60]
    except ValueError:  # Python will not print a number of over 4,300 digits.
        return "a very long number"
