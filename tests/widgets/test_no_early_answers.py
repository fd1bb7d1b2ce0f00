"""The widgets of lessons 9 to 11, as their steps set them up, answer no question early."""

import chicago_teach as ct
from chicago_teach.course.items import Guess
from tests.helpers import buttons, choose, click, page, text
from tests.routes import Guide


def begun(number):
    lesson = ct.lesson(number)
    for guess in lesson.content.all(Guess):
        lesson.lock_in(guess.key, guess.truth)
    return lesson


def made_in(lesson, kind):
    keys = dict.fromkeys(spot.piece.key for spot in Guide(lesson.content).widgets(kind))
    return [lesson.widget(key) for key in keys]


def answer(lesson, *keys):
    items = {item.key: item for item in lesson.content.items}
    for key in keys:
        assert lesson.check(key, items[key].answer).status == "correct"


def actions(widget):
    return {control["data-action"] for control in page(widget).select("[data-action]")}


def menus(widget):
    return [menu["aria-label"] for menu in page(widget).select("select")]


def test_the_break_even_lab_waits_for_the_question_that_it_would_answer():
    [lab] = made_in(lesson := begun(9), "BreakEvenLab")
    answer(lesson, "worth_at_80", "even_chance", "house_rule")
    assert actions(lab) == set()
    answer(lesson, "far_behind")
    choose(lab, "Your score", "21")
    choose(lab, "Rita's", "44")
    assert "about 23%" in text(lab)


def test_no_spade_lab_can_be_set_to_a_question_that_is_still_to_come():
    jack, king, free = made_in(lesson := begun(10), "SpadeLab")
    answer(lesson, "three_misses", "at_least_one", "count_dangers", "king_early", "king_late")
    answer(lesson, "ace_shows")
    assert (actions(jack), actions(free)) == ({"simulate"}, set())
    assert actions(king) == {"turn", "simulate", "reset"}
    for _ in range(20):
        king.press("turn")
    assert len(king.showing) == 16  # One more could be the ace.
    answer(lesson, "high_or_low")
    assert {"pick", "variant", "opponents"} <= actions(free)


def test_the_free_spade_lab_keeps_back_the_stretch():
    *_, lab = made_in(lesson := begun(10), "SpadeLab")
    answer(lesson, "count_dangers", "king_late", "ace_shows", "high_or_low")
    for action, value in (("pick", "Qs"), ("pick", "2c"), ("pick", "9h"), ("pile", "hole")):
        lab.press(action, value)
    click(lab, "queen of hearts")
    choose(lab, "Rivals", "1")
    click(lab, "Deal 10,000")
    assert "%" not in text(lab)
    assert lab.data is None
    answer(lesson, "last_chance")
    assert "Best spade: 18.3%" in text(lab)


def test_the_coach_waits_until_pot_odds_have_been_worked_out():
    [earlier], [table] = made_in(begun(10), "StudTable"), made_in(lesson := begun(11), "StudTable")
    answer(lesson, "whole_pot")
    for each in (earlier, table):
        each.speed, each.coach = "instant", True
        assert "Coach" not in buttons(each)
        assert not page(each).select(".is-coach")
    answer(lesson, "half_pot")
    assert "Coach" in buttons(table)
    assert page(table).select(".is-coach")


def test_the_trick_coach_waits_until_a_break_even_has_been_worked_out():
    [table] = made_in(lesson := begun(9), "TrickTable")
    table.coach = True
    assert "Coach" not in table.html
    answer(lesson, "far_behind")
    assert "Coach" in buttons(table)


def test_the_price_lab_keeps_to_its_own_pot_at_first():
    [lab] = made_in(lesson := begun(11), "PriceLab")
    answer(lesson, "whole_pot", "half_pot")
    assert menus(lab) == ["Chance"]
    assert "The pot is 140, and the price 20" in text(lab)
    answer(lesson, "call_worth")
    assert menus(lab) == ["Pot", "Price", "Chance", "Of"]


def test_the_splitter_cannot_be_given_the_questions_showdown():
    [splitter] = made_in(lesson := begun(11), "PotSplitter")
    assert not {80, 45} & set(splitter.payouts)
    answer(lesson, "main_pot")
    click(splitter, "Another")
    assert actions(splitter) == {"guess", "divide", "random"}
    assert len(splitter.payouts) == 3
    answer(lesson, "side_split")
    assert {"players", "put_in", "hand", "spade"} <= actions(splitter)
