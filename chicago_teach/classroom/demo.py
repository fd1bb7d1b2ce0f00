"""A simulated class, so that a teacher can rehearse alone."""

import numpy as np

from chicago_teach import dice
from chicago_teach.course.claims import Claim
from chicago_teach.course.folders import find_lesson
from chicago_teach.course.items import Explain, Guess, Question
from chicago_teach.course.lesson import Lesson
from chicago_teach.course.samples import REAL_ROLLS
from chicago_teach.dice.tally import Tally
from chicago_teach.probability.seeds import generator, next_seed
from chicago_teach.progress.formats.work_codes import work_code
from chicago_teach.progress.record.progress import EXPLAINED, Progress, Stamped

STUDENTS = 30


def demo_codes(lesson: int | str = 2, seed: int | None = None) -> str:
    """A chat log from thirty simulated students. Their answers are made up by chance.

    One sends a code that is cut short and then tries again, as someone always will.

    >>> demo_codes().startswith("Demo 01: CHI")
    True
    """
    content, rng = find_lesson(lesson).content, generator(seed)
    records = [_student(content, f"Demo {number:02d}", rng) for number in range(1, STUDENTS + 1)]
    lines = [f"{record.name}: {work_code(record, content)}" for record in records]
    return "\n".join([*lines[:-1], lines[-1][:30] + lines[-1][40:], lines[-1]])


def _student(content: Lesson, name: str, rng: np.random.Generator) -> Progress:
    record, skill = (
        Progress(content.slug, rng.bytes(6).hex(), Stamped(0, name)),
        rng.uniform(0.35, 1),
    )
    # Far enough ahead of any real clock that one seed always gives the same codes.
    record.clock, record.sitting = 2**33, record.student_id
    items = [i for i in content.items if not isinstance(i, Question) or i.part == "Question"]
    for item in items[: round(len(items) * min(1, rng.uniform(0.2, 1.2) + skill / 2))]:
        if isinstance(item, Guess | Claim):
            record.guess(item.key, str(rng.choice([item.truth, *item.options])))
        elif isinstance(item, Explain):
            record.keep_memo(EXPLAINED + item.key, "yes")
        elif isinstance(item, Question):
            _try(record, item, skill, rng)
    if content.demo_rolls:
        record.set_tally(Tally().rolled(int(rng.choice(content.demo_rolls)), rng))
    if content.demo_real_rolls:
        record.set_sample(
            REAL_ROLLS, dice.roll_totals(content.demo_real_rolls, seed=next_seed(rng))
        )
    return record


def _try(record: Progress, question: Question, skill: float, rng: np.random.Generator) -> None:
    slips = [slip.key for slip in question.slips] or [""]
    for tries in (1, 2):
        if rng.random() < skill:
            record.attempt(question.key, True, "")
            return
        record.attempt(question.key, False, slips[min(int(rng.geometric(0.6)), len(slips)) - 1])
        record.take_help(question.key, min(tries, len(question.hints)))
    record.take_help(question.key, solution=bool(rng.integers(2)))
