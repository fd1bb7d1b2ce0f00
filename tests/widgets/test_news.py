"""A change to a record redraws what shows it: no more, and no less."""

import random

import pytest

import chicago_teach as ct
from chicago_teach import widgets
from chicago_teach.course.items import Explain, Guess, Question
from chicago_teach.publish.checks.questions import as_given
from chicago_teach.widgets.base.surface import Surface
from tests.lessons import COURSE, EVERY_LESSON, shown_by
from tests.progress.test_screens import use
from tests.release.laid_out import released_cells
from tests.routes import laid_out

pytestmark = pytest.mark.usefixtures("released_lessons")


@pytest.fixture
def redrawn(monkeypatch):
    titles, redraw = [], Surface._redraw
    monkeypatch.setattr(Surface, "_redraw", lambda self: titles.append(self.title) or redraw(self))
    return titles


def test_a_check_redraws_only_what_shows_it(redrawn):
    shown = [w for w in shown_by(released_cells(COURSE.find(1))) if isinstance(w, Surface)]
    lesson = ct.lesson(1)
    for guess in lesson.content.all(Guess):
        lesson.lock_in(guess.key, guess.truth)
    lesson.check("outcomes", 11)
    [box] = (each for each in shown if each.title.startswith("Question 1:"))
    redrawn.clear()
    box.press("answer", "12")
    assert sorted(set(redrawn)) == [box.title, "Your work code"]
    redrawn.clear()
    box.press("answer", "36")
    assert "Your progress" in redrawn
    assert any(title.startswith("Question 2:") for title in redrawn)
    assert len(redrawn) < len(shown) / 3


def test_a_widget_that_has_left_the_page_waits_until_it_is_back(redrawn):
    old, new = (widgets.TallyPad(lesson=ct.lesson(5)) for _ in range(2))
    old._wire.is_watched, before = False, old.html
    new.tap(7)
    assert old.html == before
    old._wire.is_watched = True
    assert old.html == new.html != before


@pytest.mark.slow
@EVERY_LESSON
def test_nothing_is_left_out_of_date(entry):
    lesson, rng = ct.lesson(entry.slug), random.Random(1)
    shown = [lesson.start(), lesson.steps(), *laid_out(lesson), lesson.progress(), lesson.hand_in()]
    shown += [widgets.CourseProgress()]
    labs = [each for each in shown if type(each).__name__ in widgets.__all__]

    def assert_up_to_date():
        assert [each for each in shown if each.html != each._page()] == []

    for place, item in enumerate(entry.content.items):
        if isinstance(item, Guess):
            lesson.lock_in(item.key, item.truth)
        elif isinstance(item, Explain):
            lesson.write_explanation(item.key, "A sentence of my own.")
        elif isinstance(item, Question):
            lesson.check(item.key, as_given(item, item.answer))
        if place % 3 == 0:
            use(rng.choice(labs[:-1]), rng, 2)
            assert_up_to_date()
    for lab in labs[:-1]:
        use(lab, rng, 2)
    assert_up_to_date()
    lesson.rename("Ana")
    assert_up_to_date()
