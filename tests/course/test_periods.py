"""Each of our lessons is an activity that fits a period."""

import re
from itertools import groupby, pairwise

from chicago_teach.course.items import Explain, Guess, Item, Note, Question
from chicago_teach.course.steps import Text
from chicago_teach.course.timing import PERIOD, timings
from tests.lessons import EVERY_LESSON
from tests.release import describing

RELEASED = describing.recorded("notebooks")["0.2.0"]


def parts_of(lesson):
    core = (step for step in lesson.steps if not step.is_optional)
    return [list(steps) for _, steps in groupby(core, lambda step: step.part)]


def released_keys(entry):
    cells = "\n".join(RELEASED.get(f"notebooks/{entry.file_stem}.ipynb", ()))
    return re.findall(r'lesson\.(?:predict|ask|explain|show)\("([\w-]+)"\)', cells)


@EVERY_LESSON
def test_each_part_fits_a_period_with_a_third_of_it_by_hand(entry):
    for timing in timings(entry.content):
        assert 10 <= timing.steps <= 14, timing
        assert timing.words <= 800 and timing.minutes <= PERIOD, timing
        assert 3 * timing.by_hand >= timing.tasks, timing


@EVERY_LESSON
def test_each_part_has_a_guess_then_writing_and_an_exit_ticket(entry):
    for steps in parts_of(entry.content):
        items = [entry.content.find(key, Item) for step in steps for key in step.keys]
        assert isinstance(next(it for it in items if not isinstance(it, Note)), Guess)
        assert any(isinstance(item, Explain) for item in items)
        assert any(getattr(item, "part", "") == "Exit ticket" for item in items)


@EVERY_LESSON
def test_two_steps_of_reading_never_come_in_a_row(entry):
    def is_reading(step):
        return all(isinstance(p, Text) or getattr(p, "verb", "") == "show" for p in step.pieces)

    for steps in parts_of(entry.content):
        assert not [b.title for a, b in pairwise(steps) if is_reading(a) and is_reading(b)]


@EVERY_LESSON
def test_the_teachers_minutes_cover_every_step_and_fit_the_period(entry):
    for steps in parts_of(entry.content):
        assert [step.title for step in steps if not (step.minutes and step.notes)] == []
        assert 40 <= sum(step.minutes for step in steps) <= PERIOD


@EVERY_LESSON
def test_a_released_notebook_waits_only_for_what_it_has_shown(entry):
    keys = released_keys(entry)
    claims = {item.key for item in entry.content.items if item.noun == "claim"}
    for place, key in enumerate(keys):
        item = entry.content.find(key, Item)
        assert set(item.after) <= {*keys[:place], *claims}, key
        assert not isinstance(item, Guess) or set(item.reveal_after) <= {*keys, *claims}, key


@EVERY_LESSON
def test_the_first_step_has_no_released_question(entry):
    """An answer to one before the first move is what marks work as done on the earlier form."""
    questions = {question.key for question in entry.content.all(Question)}
    assert not questions & {*entry.content.steps[0].keys} & {*released_keys(entry)}
