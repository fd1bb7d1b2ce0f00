"""Every lesson can be finished from top to bottom, and shows what it should on the way."""

import pytest

from chicago_teach.course.folders import SOLUTION
from chicago_teach.course.items import Question
from chicago_teach.widgets import TrickTable
from tests.helpers import Browser, page
from tests.lessons import COURSE, EVERY_LESSON, code_in, shown_by
from tests.walks import WALKS
from tests.walks.walking import Walk, play_a_round_of_tricks, words

pytestmark = pytest.mark.slow


@EVERY_LESSON
def test_each_step_is_open_when_it_is_reached_and_takes_its_answers(entry):
    [player, *_] = shown_by(code_in(COURSE.notebook(entry))[:1])
    walk = Walk(entry.number)
    assert walk.player is player
    assert {player.step for _ in walk.screens()} == set(range(1, len(player.titles) + 1))
    assert walk.done == {item.key for item in entry.content.items}

    player.step = walk.guide.route.finish
    assert page(player).select(".ct-verdict.is-done")
    assert "Still to find out" not in words(player)
    core = [each for each in entry.content.all(Question) if each.part == "Question"]
    right = sum(each.kind != "function" for each in core)
    progress = words(walk.lesson.progress())
    assert f"{right} of {len(core)} questions right" in progress
    assert "not started" not in progress


@pytest.mark.parametrize("number", WALKS, ids=lambda number: COURSE.find(number).slug)
def test_a_lessons_own_walk(number):
    WALKS[number].walk(Walk(number))


def test_the_model_bots_of_lesson_12_are_level_and_one_plays_at_the_table():
    shown, browser = shown_by(code_in(COURSE.find(12).folder / SOLUTION)), Browser()
    assert sum("new and old are level" in str(value) for value in shown) == 1
    play_a_round_of_tricks(browser.attach(next(w for w in shown if isinstance(w, TrickTable))))
    assert "took the last trick" in browser.heard[-1]
