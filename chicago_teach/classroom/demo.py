"""A simulated class, so that a teacher can rehearse alone."""

from collections.abc import Sequence

from chicago_teach import dice
from chicago_teach.classroom import demo_answers
from chicago_teach.classroom.demo_answers import Rng
from chicago_teach.course.checking import marked_again
from chicago_teach.course.claims import Claim
from chicago_teach.course.folders import find_lesson
from chicago_teach.course.hands_on.sketch import Sketch
from chicago_teach.course.items import Explain, Guess, Item, Question
from chicago_teach.course.lesson import Lesson
from chicago_teach.course.samples import REAL_ROLLS
from chicago_teach.dice.tally import Tally
from chicago_teach.probability.seeds import generator, next_seed
from chicago_teach.progress.formats.work_codes import work_code
from chicago_teach.progress.record.progress import BEGAN, Progress, Stamped

STUDENTS = 30


def demo_codes(lesson: int | str = 2, seed: int | None = None) -> str:
    """A chat log from thirty simulated students. Their answers are made up by chance.

    One sends a code that is cut short and then tries again, as someone always will.

    >>> demo_codes().startswith("Demo 01: CHI")
    True
    """
    content = find_lesson(lesson).content
    return chat_log(demo_records(content, seed), content)


def chat_log(records: Sequence[Progress], content: Lesson) -> str:
    lines = [f"{record.name}: {work_code(record, content)}" for record in records]
    return "\n".join([*lines[:-1], lines[-1][:30] + lines[-1][40:], lines[-1]])


def demo_records(content: Lesson, seed: int | None = None) -> list[Progress]:
    """Unlike their codes, these hold the words of the explanations."""
    rng, items = generator(seed), _core(content)
    wrong = {i.key: demo_answers.mistakes(i, rng) for i in items if isinstance(i, Question)}
    names = (f"Demo {number:02d}" for number in range(1, STUDENTS + 1))
    return [_student(content, name, items, wrong, rng) for name in names]


def _core(content: Lesson) -> list[Item]:
    """What a class does in its period."""
    if not content.steps:
        return [i for i in content.items if not isinstance(i, Question) or i.part == "Question"]
    optional = {key for step in content.steps if step.is_optional for key in step.keys}
    return [item for item in content.items if item.key not in optional]


def _student(
    content: Lesson, name: str, items: list[Item], wrong: dict[str, list[str]], rng: Rng
) -> Progress:
    record = Progress(content.slug, rng.bytes(6).hex(), Stamped(0, name))
    skill = rng.uniform(0.35, 1)
    # Far enough ahead of any real clock that one seed always gives the same codes.
    record.clock, record.sitting = 2**33, record.student_id
    if content.steps:
        record.memos[BEGAN] = Stamped(record.tick(), "1")
    reached = items[: round(len(items) * min(1, rng.uniform(0.1, 0.9) + skill / 3))]
    for item in reached:
        if isinstance(item, Guess | Claim):
            record.guess(item.key, _guess(item, skill, rng))
        elif isinstance(item, Explain):
            record.explain(item.key, demo_answers.sentence(item, skill, rng))
        elif isinstance(item, Question):
            is_last = item is reached[-1]
            if not _try(record, item, wrong[item.key], skill, rng) and not is_last:
                record.take_help(item.key, solution=True)
    sketches = (item.form for item in items if isinstance(item.form, Sketch))
    if sizes := content.demo_rolls or (43, 143) * any(each.is_two_dice for each in sketches):
        record.set_tally(Tally().rolled(int(rng.choice(sizes)), rng))
    if content.demo_real_rolls:
        record.set_sample(
            REAL_ROLLS, dice.roll_totals(content.demo_real_rolls, seed=next_seed(rng))
        )
    return record


def _guess(item: Guess | Claim, skill: float, rng: Rng) -> str:
    if item.form:
        return demo_answers.guess_by_hand(item.form, skill, rng)
    return item.truth if rng.random() < skill / 3 else str(rng.choice(list(item.options)))


def _try(record: Progress, question: Question, wrong: list[str], skill: float, rng: Rng) -> bool:
    """Whether they got it right, in up to two tries."""
    left = list(wrong)
    for tries in (1, 2):
        if rng.random() < skill:
            _attempt(record, question, str(question.answer), True, rng)
            return True
        answer = left.pop(min(int(rng.geometric(0.6)), len(left)) - 1) if left else ""
        _attempt(record, question, answer, False, rng)
        record.take_help(question.key, min(tries, len(question.hints)))
    return False


def _attempt(record: Progress, question: Question, answer: str, is_right: bool, rng: Rng) -> None:
    if question.kind == "function" or not answer:  # A student's Python is never stored.
        slips = [] if is_right or question.kind != "function" else question.slips
        record.attempt(question.key, is_right, slips[0].key if slips else "")
        return
    answer = demo_answers.in_own_hand(question, answer, rng)
    told = marked_again(question, answer)
    record.attempt(question.key, told.status == "correct", told.slip, answer)
