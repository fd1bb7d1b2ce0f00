"""How each kind of hands-on answer is read and marked."""

from fractions import Fraction

import numpy as np
import pytest
from bs4 import BeautifulSoup

from chicago_teach import Distribution, InputError, dice
from chicago_teach.authoring import (
    DiceGrid,
    Fill,
    Guess,
    Order,
    Place,
    Question,
    Select,
    Sketch,
    Sort,
)
from chicago_teach.cards import parse
from chicago_teach.course.checking import check, giveaways
from chicago_teach.course.hands_on.form import stored
from tests import by_hand
from tests.by_hand import HANDS, KINDS

ITEMS = {item.key: item for item in by_hand.lesson().items}
EVERY_ITEM = pytest.mark.parametrize("item", ITEMS.values(), ids=ITEMS)
QUESTIONS = [item for item in ITEMS.values() if isinstance(item, Question)]
RIGHT, WRONG, EMPTY = "correct", "incorrect", "unanswered"


def told(key, answer):
    return check(ITEMS[key], answer)


@pytest.mark.parametrize(
    ("key", "answer", "status", "slip"),
    [
        ("table", ["1", "1", "2"], RIGHT, ""),
        ("table", [1, "one", "(c) 2"], RIGHT, ""),
        ("table", {"a": 1, "b": 1, "c": 2}, RIGHT, ""),
        ("table", [1, 1, None], EMPTY, ""),
        ("table", ["", " ", ""], EMPTY, ""),
        ("table", [1, 1], WRONG, "unreadable"),
        ("table", [1, "lots", 2], WRONG, "unreadable"),
        ("sentence", [1 / 6, "83%", "more"], RIGHT, ""),
        ("sentence", ["0.2", "5/6", "more"], WRONG, "a:1/5"),
        ("elevens", {"5 and 6", "6 and 5"}, RIGHT, ""),
        ("elevens", set(), EMPTY, ""),
        ("elevens", "5 and 6", WRONG, "at:6 and 5"),
        ("elevens", {"6 and 5"}, WRONG, "missing"),
        ("elevens", {"5 and 6", "6 and 5", "4 and 6"}, WRONG, "extra"),
        ("elevens", {"6 and 5", "4 and 6"}, WRONG, "mixed"),
        ("elevens", {"7 and 4"}, WRONG, "unreadable"),
        ("ways", [(6, 5), (5, 6)], RIGHT, ""),
        ("ways", (6, 5), WRONG, "missing"),
        ("shade", [(False, True)], RIGHT, ""),
        ("shade", "B and not A", RIGHT, ""),
        ("shade", "(A ∪ B')'", RIGHT, ""),
        ("shade", "A' or B", WRONG, "extra"),
        ("shade", "A ∪ B ∩ A", WRONG, "unreadable"),
        ("paths", [("red", "blue"), ["blue", "red"]], RIGHT, ""),
        ("paths", "red,blue", WRONG, "missing"),
        ("cells", [(False, True), (False, False)], RIGHT, ""),
        ("fair", np.arange(2, 13, 2), RIGHT, ""),
        ("outs", parse("A♠ K♠ Q♠"), RIGHT, ""),
        ("outs", ["A♠", "Ks", "Q♠"], RIGHT, ""),
        ("fair", [2, 4, 6, 8, 10, 12], RIGHT, ""),
        ("fair", [3, 5, 7, 9, 11], RIGHT, ""),
        ("fair", [2, 3, 4, 5, 6], WRONG, "missing"),
        ("fair", range(7, 13), WRONG, "extra"),
        ("kinds", KINDS, RIGHT, ""),
        ("kinds", KINDS | {"A 2, and a 12": "Neither"}, WRONG, "at:A 2, and a 12"),
        ("kinds", {"A 2, and a 12": "Exclusive"}, WRONG, "unreadable"),
        ("hands", HANDS, RIGHT, ""),
        ("hands", HANDS[::-1], WRONG, ""),
        ("hands", HANDS[:1] * 6, WRONG, "unreadable"),
        ("six", 0.17, RIGHT, ""),
        ("six", "1 in 6", RIGHT, ""),
        ("six", 0.2, WRONG, "close"),
        ("six", 0.48, WRONG, '["0.5"]'),
        ("six", 0, WRONG, ""),
        ("six", 6, WRONG, "unreadable"),
    ],
)
def test_an_answer_is_marked_and_its_slip_is_named(key, answer, status, slip):
    feedback = told(key, answer)
    assert (feedback.status, feedback.slip) == (status, slip)
    if slip != "unreadable" and status != EMPTY:
        assert told(key, ITEMS[key].option(answer)) == feedback


def test_each_blank_and_each_card_has_its_own_status():
    assert told("table", ["1", "3", ""]).parts == [RIGHT, WRONG, EMPTY]
    assert told("kinds", KINDS | {"A 2, and a 12": "Neither"}).parts == [WRONG, *[RIGHT] * 4]
    assert "(a) There are six faces." in told("sentence", ["1/5", "5/6", "more"]).message


@pytest.mark.parametrize(
    ("key", "answer", "following"),
    [
        ("sentence", ["1/5", "0.8", "more"], [1]),
        ("sentence", ["1/5", "0.7", "more"], []),
        ("sentence", ["1/6", "0.8", "more"], []),
        ("tree", ["5/8", "3/8", "3/8", "5/7", "2/7"], [1]),
        ("tree", ["5/8", "3/8", "3/8", "5/7", "3/8"], [1]),
        ("people", [10, 990, 90, 720], [1]),
        ("people", [200, 800, 190, 620], [1, 2, 3]),
        ("people", [200, 800, 180, 640], [1, 2, 3]),
        ("venn", [0, 3, 2], [1]),
        ("two_way", [2, 4, 2], [1]),
        ("two_way", [2, 5, 2], []),
    ],
)
def test_a_blank_that_follows_from_an_earlier_wrong_one_is_told_so(key, answer, following):
    feedback = told(key, answer)
    assert [n for n, mark in enumerate(feedback.marks) if mark.slip == "follows"] == following
    assert ("follows rightly" in feedback.message) == bool(following)


def test_an_authors_comma_before_three_figures_marks_thousands():
    assert check(Question("q", "?", answer=Fill("[[1,250]]")), ["1250"]).status == RIGHT
    assert Place(500, high="1,000").high == 1000


def test_a_selection_can_be_any_that_meets_a_condition():
    three_odd = Select(
        range(1, 9), [1, 3, 5], accept=lambda s: len(s) == 3 and all(n % 2 for n in s)
    )
    question = Question("q", "?", answer=three_odd)
    assert [check(question, s).status for s in ({3, 5, 7}, {1, 2, 3})] == [RIGHT, WRONG]


def test_a_condition_can_say_why_it_refuses():
    low = Select(range(1, 9), [1], accept=lambda picked: max(picked) < 5 or "Keep under 5.")
    assert low.mark(low.read({2, 3})).status == RIGHT
    assert low.mark(low.read({2, 7})).message == "Not yet. Keep under 5."


def test_one_wrong_pick_is_not_spoken_of_as_several():
    assert Select(range(1, 9), [1]).mark(("2",)).message == "Not yet. That one does not belong."


def test_a_dies_faces_have_no_counts_over_them():
    assert "<small" not in Select(Distribution(dict.fromkeys(range(1, 7), 1)), [1]).picture()
    assert "<small" in Select(dice.totals(), [2]).picture()


def test_a_scale_shows_no_more_figures_than_its_marker_can_use():
    for place, said in ((Place("53/512"), "0.104"), (Place("0.00025", high="0.001"), "0.00025")):
        assert place.words(place.right) == said
    ticks = BeautifulSoup(Place(11, high=20).picture(), "html.parser").select(".ct-tick")
    assert [tick.get_text() for tick in ticks] == ["0", "5", "10", "15", "20"]


@pytest.mark.parametrize(
    ("heights", "shape"),
    [
        ([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1], "close"),
        ([2, 5, 9, 14, 18, 20, 18, 14, 9, 5, 2], "close"),
        ([10] * 11, "flat"),
        ([9, 10, 11, 10, 9, 11, 10, 10, 9, 10, 10], "flat"),
        ([1, 2, 3, 4, 5, 6, 7, 8, 9, 5, 2], "misplaced"),
        ([9, 7, 5, 3, 2, 1, 2, 3, 5, 7, 9], "misplaced"),
        ([0, 0, 0, 1, 6, 20, 6, 1, 0, 0, 0], "narrow"),
        ([7, 9, 10, 10, 11, 14, 11, 10, 10, 9, 7], "wide"),
    ],
)
def test_a_sketch_is_known_by_its_shape_at_any_size(heights, shape):
    sketch = ITEMS["shape"].form
    for given in (
        heights,
        [100 * h for h in heights],
        dict(zip(range(2, 13), heights, strict=True)),
    ):
        assert sketch.shape(sketch.read(given)) == shape


def test_a_sketch_of_a_fair_die_is_right_when_it_is_flat():
    sketch = Sketch(dice.totals(1))
    shapes = [sketch.shape(sketch.read(h)) for h in ([4] * 6, [1, 2, 5, 5, 2, 1])]
    assert shapes == ["close", "peaked"]


def test_a_nearly_flat_truth_is_never_called_flat():
    sketch = Sketch(Distribution({1: 5, 2: 6, 3: 5}))
    assert [sketch.shape(sketch.read(h)) for h in ([4, 4, 4], [1, 9, 1])] == ["close", "narrow"]


def test_a_long_tail_goes_in_the_last_bar():
    sketch = ITEMS["wait"].form
    assert sketch.labels[-2:] == ["19", "20+"]
    assert sketch.exact[-1] == pytest.approx((5 / 6) ** 19, rel=0.03)
    assert sum(sketch.exact) == pytest.approx(1)


@EVERY_ITEM
def test_the_right_answer_is_right_however_it_is_given(item):
    form = item.form
    for given in (stored(form.right), form.as_python(form.right)):
        assert form.mark(form.read(given)).status == RIGHT


@pytest.mark.parametrize("question", QUESTIONS, ids=repr)
def test_no_answer_makes_marking_raise(question):
    odd = [
        7,
        -1.5,
        float("nan"),
        True,
        "x",
        '["x"]',
        '["',
        "[" * 9000,
        [[]],
        {1: 2},
        {None},
        object(),
    ]
    odd += [print, 10**5000, [10**5000] * 3, ["1/0"] * 3, stored(["\ud800"] * 4), range(10**9)]
    assert {check(question, answer).status for answer in odd} <= {WRONG, EMPTY}


@EVERY_ITEM
def test_anything_can_be_drawn_and_stays_text(item):
    for pieces in ((), ("<script>",), ("<script>", '"><script>') * 20):
        for drawn in (item.form.controls(stored(pieces)), item.form.picture(pieces)):
            assert not BeautifulSoup(drawn, "html.parser").script
    assert not BeautifulSoup(item.form.picture(item.form.right), "html.parser").select(
        "input, button"
    )


@pytest.mark.parametrize(
    "forms",
    [
        lambda: (Fill("[[1/6]] and [[a|b]]"), Fill("[[7]] and [[b|a]]")),
        lambda: (Select("grid", "1,1"), Select("grid", "2,3 6,6")),
        lambda: (Sort({"x": "A", "y": "B", "z": "A"}), Sort({"x": "A", "y": "A", "z": "B"})),
        lambda: (Order(["x", "y"]), Order(["y", "x"])),
        lambda: (Place(0.2), Place(0.9)),
        lambda: (Sketch(dice.totals(1)), Sketch(Distribution({1: 1, 6: 9}))),
    ],
)
def test_the_controls_are_the_same_whatever_the_answer(forms):
    one, other = forms()
    assert one.controls("") == other.controls("")
    assert one.picture() == other.picture()


def test_cards_are_never_dealt_in_order():
    for size in range(3, 13):
        order = Order([f"Card {n}" for n in range(size)])
        assert order.dealt not in (order.cards, order.cards[::-1])


@pytest.mark.parametrize(
    ("write", "cause"),
    [
        (lambda: Fill("No gaps."), "needs from 1 to 40 blanks"),
        (lambda: Fill("[[likely]]"), r"Blank \(a\): .* is a menu"),
        (lambda: Fill("[[1]]", slips={"b": {2: "!"}}), "no blank 'b'"),
        (lambda: Fill("[[1]] [[3]]", follows={"b": "a + 1"}), r"\(b\) would be 2"),
        (lambda: Fill("[[1]] [[3]]", follows={"a": "b - 2"}), "earlier blanks"),
        (lambda: DiceGrid(blanks=[(7, 1)]), "no number at"),
        (lambda: Select(["a", "b"]), "needs an answer"),
        (lambda: Select(["a", "b"], ["c"]), "'c' is not one of the lines"),
        (lambda: Select("grid", chance="1/5"), "No selection has a chance"),
        (lambda: Select("gird", "1,1"), "must be grid"),
        (lambda: Sort({"a": "X", "b": "X"}), "from 2 to 4 groups"),
        (lambda: Order(["a", "a"]), "all different"),
        (lambda: Place(2), "off the scale"),
        (lambda: Place(1, low=1), "from low to high"),
        (lambda: Sketch(dice.totals(9)), "from 2 to 25 bars"),
        (lambda: Sketch(dice.totals(), remarks={"bumpy": "!"}), "kind of sketch must be"),
        (
            lambda: Guess("g", "?", truth=Place(0), options=["a", "b"]),
            "g: A Place takes no options",
        ),
    ],
)
def test_an_author_is_told_what_will_not_do(write, cause):
    with pytest.raises(InputError, match=cause):
        write()


def test_the_running_chance_weighs_what_is_selected():
    for key, chosen, chance in [
        ("paths", "red, blue; blue, red", "30/56"),
        ("fair", "7, 2", "7/36"),
    ]:
        assert chance in ITEMS[key].form.controls(ITEMS[key].option(chosen))


def test_a_hint_may_not_state_what_is_asked():
    for form in (Place("1/6"), Fill("Of 6, that is [[1/6]].")):
        question = Question("q", "?", answer=form, hints=["Is it 1/5, or 1?", "It is 6/36."])
        assert list(giveaways(question)) == [("Hint 2", "6/36")]


def test_flaws_that_only_a_check_finds():
    for form, flaw in [
        (Place(Fraction(1, 6), within=0), "cannot come within"),
        (Fill("$1 - [[1]]$"), "inside mathematics"),
        (Select(["a", "b"], ["a", "b"]), "Selecting everything"),
    ]:
        [found] = form.flaws()
        assert flaw in found


def test_only_a_select_that_asks_for_one_says_how_many_are_right():
    one_right, two_right = Select(["a", "b", "c"], ["a"]), Select(["a", "b", "c"], ["a", "b"])
    assert one_right.direction == two_right.direction == "Tap each one that belongs."
    assert one_right.with_a_pencil == two_right.with_a_pencil
    assert "belongs" not in Select(dice.totals(), chance="1/2").direction
    single = Select(["a", "b", "c"], ["a"], just_one=True)
    assert (single.direction, single.with_a_pencil) == ("Tap just one.", "Circle just one.")


def test_one_pick_is_not_spoken_of_as_several():
    form = Select(dice.totals(), chance="1/2")
    assert "By itself, that has too small" in form.mark(("7",)).message
    assert "Between them, those have too small" in form.mark(("6", "7")).message


def test_a_select_for_just_one_does_not_take_two():
    form = Select(["a", "b", "c"], ["a"], just_one=True, wrong={"b": "Too big."})
    question = Question("pick", "Which?", answer=form)
    assert check(question, {"a"}).status == RIGHT
    assert "It is not that one. Too big." in check(question, {"b"}).message
    assert "Pick just one" in check(question, {"a", "b"}).message
    assert ([slip.answers for slip in form.slips], [*form.flaws()]) == ([('["b"]',)], [])
    with pytest.raises(InputError, match="its answer has several"):
        Select(["a", "b", "c"], ["a", "b"], just_one=True)
