"""Topics, mastery and the practice card."""

import pytest

import chicago_teach as ct
from chicago_teach import InputError, practice, widgets
from chicago_teach.course.folders import find_lesson
from chicago_teach.publish.checks.questions import flaws_in_topics
from tests.helpers import after_restart, buttons, choose, click, page, submit, text
from tests.lessons import LESSONS


def answer_rightly(card):
    submit(card, str(card._state.asked.answer))
    assert "Correct" in text(card)


def on_topic(key):
    ct.lesson(90).check("gate", 1)
    card = widgets.Practice(lesson=ct.lesson(90), seed=1)
    card.press("focus", f"bags/{key}")
    return card


def test_the_course_has_forty_topics_and_each_key_names_one():
    slugs, keys = zip(*(name.split("/") for name in practice.topics()), strict=True)
    assert len(set(keys)) == len(keys) >= 40
    assert set(slugs) == {entry.slug for entry in LESSONS}


def test_a_seed_gives_one_question_by_either_name(questions):
    first, again, other = (
        practice.question(name, seed=seed)
        for name, seed in (("bags/bag", 5), ("bag", 5), ("bag", 6))
    )
    assert first.prompt == again.prompt != other.prompt
    assert first.check(first.answer).status == "correct"
    assert first.check(first.slips[0].answers[0]).message == "Not yet. That is blue."
    with pytest.raises(InputError, match="Try 'bag'"):
        practice.question("bags/bga")


def test_numbers_for_which_a_slip_is_right_are_turned_down(questions):
    assert all(practice.question("bags/bag", seed).answer * 2 != 1 for seed in range(100))


def test_check_passes_sound_topics(questions):
    assert list(flaws_in_topics(find_lesson(90))) == []


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("luck.roll(20) + 1, luck.roll(20) + 1", "luck.roll(3) + 1, 5", "only 3 different"),
        ("first * second)", "first // (second - 7))", "ZeroDivisionError"),
        ("Fraction(blue, red + blue)", "Fraction(red, red + blue)", "None of 500"),
        ("luck.draw(range(3, 30), 2)", "__import__('random').sample(range(999), 2)", "One seed"),
        ('Problem(f"What is {first} by {second}?", answer=first * second)', "3", "a Problem"),
        ("first * second)", "first * second, kind='probability')", "a chance of"),
        ("Red over all.", "$x^{2$", "cannot be read"),
        ('after="gate"', 'after="gat"', "'gat'"),
    ],
)
def test_check_finds_a_faulty_topic(edit, old, new, words):
    edit(old, new)
    [flaw] = flaws_in_topics(find_lesson(90))
    assert words in flaw


@pytest.mark.parametrize(("key", "needed"), [("bag", 3), ("larger", 6)])
def test_a_run_of_first_tries_is_mastery_and_travels_in_the_code(questions, key, needed):
    card = on_topic(key)
    for _ in range(needed):
        assert "0 of 3 topics mastered" in text(card)
        answer_rightly(card)
        card.press("answer", str(card._state.asked.answer))  # A double click counts once.
        click(card, "Try another")
    elsewhere = ct.lesson(90, profile="home")
    elsewhere.restore(ct.lesson(90).code())
    for each in (card, elsewhere.practice(), widgets.Practice()):
        assert "1 of 3 topics mastered" in text(each)


@pytest.mark.parametrize("first", [("answer", "0.999"), ("hint",), ("solution",)])
def test_guessing_and_help_are_not_mastery(questions, first):
    card = on_topic("bag")
    for _ in range(5):
        card.press(*first)
        answer_rightly(card)
        click(card, "Try another")
    assert "A bag needs work" in text(card)


def test_an_unreadable_answer_costs_nothing(questions):
    card = on_topic("bag")
    submit(card, "dunno")
    answer_rightly(card)
    assert "1 of 3 in a row" in text(card)


def test_what_went_wrong_comes_back_and_nothing_is_asked_twice(questions):
    card, asked = widgets.Practice(lesson=ct.lesson(90), seed=2), []
    for _ in range(30):
        card.press("next")
        asked.append(card._state.asked)
        submit(card, "0.999") if card._state.asked.topic == "bags/bag" else answer_rightly(card)
    topics = [each.topic for each in asked]
    assert (topics.count("bags/times"), topics.count("bags/bag")) == (3, 27)
    assert len({each.prompt for each in asked}) == 30
    assert "opens after Question" in text(card)


@pytest.mark.parametrize(
    ("old", "new"),
    [("luck.roll(20) + 1,", "luck.roll(9) + 30,"), ('Topic("bag",', 'Topic("sack",')],
)
def test_a_stored_question_outlasts_a_change_to_its_topic(edit, old, new):
    before = on_topic("bag")._state.asked
    edit(old, new)
    card = widgets.Practice(lesson=after_restart(90), seed=1)
    assert before.prompt in text(card)
    assert "Tree diagram with 4 paths" in text(card)
    submit(card, str(before.answer))
    assert "Correct" in text(card)


def test_an_open_question_is_marked_again_when_its_topic_is_corrected(edit):
    answer_rightly(card := on_topic("times"))
    assert "✓ Correct" in text(card)
    edit("first * second", "first + second")
    assert "Not yet" in text(widgets.Practice(lesson=after_restart(90), seed=1))


def test_an_unchanged_topic_keeps_its_diagram_and_hints(questions):
    submit(on_topic("bag"), "<b>1</b>")
    card = widgets.Practice(lesson=after_restart(90), seed=1)
    assert page(card).svg and "Hint" in buttons(card) and not page(card).b


def test_reviewing_offers_the_lessons_that_were_begun(questions):
    ct.lesson(90).check("gate", 1)
    card = widgets.Practice()
    assert "0 of 3 topics" in text(card)
    choose(card, "From", "The whole course")
    assert f"0 of {len(practice.topics())} topics" in text(card)
