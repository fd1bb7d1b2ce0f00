"""A simulated class, so that a teacher can rehearse alone."""

import numpy as np

from chicago_teach import dice
from chicago_teach.course.items import Claim, Exercise, Explanation, Prediction
from chicago_teach.course.samples import FIRST_ROLLS, REAL_ROLLS
from chicago_teach.course.syllabus import Entry, find_lesson
from chicago_teach.dice.tally import Tally
from chicago_teach.probability.seeds import generator, next_seed
from chicago_teach.progress.record import EXPLAINED, Attempt, Progress, Work
from chicago_teach.progress.work_codes import work_code

STUDENTS, REAL_DICE_LESSON = 30, 5
COMPUTER_ROLLS = {2: (FIRST_ROLLS, 1000, 10_000), REAL_DICE_LESSON: (FIRST_ROLLS,)}


def demo_codes(lesson: int | str = 2, seed: int | None = None) -> str:
    """A chat log from thirty simulated students. Their answers are made up by chance.

    One sends a code that is cut short and then tries again, as someone always will.

    >>> demo_codes().startswith("Demo 01: CHI")
    True
    """
    entry, rng = find_lesson(lesson), generator(seed)
    records = [_student(entry, f"Demo {number:02d}", rng) for number in range(1, STUDENTS + 1)]
    lines = [f"{record.name}: {work_code(record)}" for record in records]
    return "\n".join([*lines[:-1], lines[-1][:40], lines[-1]])


def _student(entry: Entry, name: str, rng: np.random.Generator) -> Progress:
    record, skill = Progress(entry.slug, rng.bytes(6).hex(), name), rng.uniform(0.35, 1)
    items = [i for i in entry.content.items if not isinstance(i, Exercise) or i.part == "Question"]
    for item in items[: round(len(items) * min(1, rng.uniform(0.2, 1.2) + skill / 2))]:
        if isinstance(item, Prediction | Claim):
            record.predictions[item.key] = str(rng.choice([item.truth, *item.options]))
        elif isinstance(item, Explanation):
            record.notes[EXPLAINED + item.key] = "yes"
        elif isinstance(item, Exercise):
            record.exercises[item.key] = _work(item, skill, rng)
    if entry.number in COMPUTER_ROLLS:
        record.tally = Tally().rolled(int(rng.choice(COMPUTER_ROLLS[entry.number])), rng)
    if entry.number == REAL_DICE_LESSON:
        record.samples[REAL_ROLLS] = dice.roll_totals(60, seed=next_seed(rng))
    return record


def _work(exercise: Exercise, skill: float, rng: np.random.Generator) -> Work:
    work = Work()
    for tries in range(2):
        if rng.random() < skill:
            work.add(Attempt("", True, "", ""))
            return work
        slip = exercise.slips[min(int(rng.geometric(0.6)), len(exercise.slips)) - 1]
        work.add(Attempt("", False, slip.key, ""))
        work.hints = tries + 1
    work.saw_solution = bool(rng.integers(2))
    return work
