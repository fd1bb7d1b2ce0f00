"""Every lesson can be finished from top to bottom, and shows what it should on the way."""

import pytest

from chicago_teach.base.numerals import is_readable, rounded
from chicago_teach.course.claims import Claim
from chicago_teach.course.items import Explain, Guess, Question
from tests.helpers import buttons, page, submit
from tests.lessons import EVERY_LESSON
from tests.walks import WALKS
from tests.walks.walking import Notebook, click, play_a_round_of_tricks, words

pytestmark = pytest.mark.slow


def typed(question):
    if question.kind == "choice" or is_readable(question.answer):
        return str(question.answer)
    return str(float(rounded(question.answer, 4)))


def do(item, card):
    if isinstance(item, Guess):
        submit(card, item.truth)
        assert "Your guess: " in words(card)
    elif isinstance(item, Explain):
        submit(card, "Because of the dice.")
        assert "One good answer" in words(card)
    elif item.kind == "function":
        click(card, "Hint", "Another hint", "Show the solution")
        assert "def " in words(card)
    else:
        submit(card, typed(item))
        assert "✓ Correct" in words(card)


@EVERY_LESSON
def test_each_box_is_open_when_it_is_reached_and_takes_its_answer(entry):
    notebook, content = Notebook(entry.number), entry.content
    items = {content.heading(item): item for item in content.items}
    claims = content.all(Claim)
    for widget in notebook.widgets:
        assert page(widget).select(".ct-locked") == [], widget
        if widget.title in items:
            do(items.pop(widget.title), widget)
        elif widget.title.startswith("Back to Guess"):
            click(widget, *buttons(widget))
            assert "You were right." in words(widget)
        elif widget.title == "Claim checker":
            for number in range(1, len(claims) + 1):
                click(widget, f"Claim {number}", "True", "Simulate 10,000 games", "Exact value")
    assert list(items.values()) == list(claims)
    core = [each for each in content.all(Question) if each.part == "Question"]
    right = sum(each.kind != "function" for each in core)
    progress = words(notebook.widget("Your progress"))
    assert f"{right} of {len(core)} questions right" in progress
    assert "not started" not in progress


@pytest.mark.parametrize("number", sorted(WALKS))
def test_a_lessons_own_walk(number):
    WALKS[number](Notebook(number))


def test_the_model_bots_of_lesson_12_are_level_and_one_plays_at_the_table():
    notebook = Notebook(12, solution=True)
    assert sum("new and old are level" in str(value) for value in notebook.shown) == 1
    play_a_round_of_tricks(notebook.widget("Trick table"))
    assert "took the last trick" in notebook.said
