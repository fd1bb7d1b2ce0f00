"""The lab, the tree and the events, on experiments of every shape."""

import random
from fractions import Fraction
from itertools import count, product

import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings

import chicago_teach as ct
from chicago_teach import dice, widgets
from chicago_teach.authoring import Lesson, Question, TreeDiagram, TwoWayTable, VennDiagram
from chicago_teach.course.folders import Entry, find_lesson
from chicago_teach.publish.printables.worksheets import answer_key, worksheet
from tests.experiments.test_experiment import PROGRAMS, by_luck, medical_test
from tests.helpers import after_restart, buttons, choose, click, page, submit, text
from tests.pictures.test_trees import until_six

SHAPES = {
    "words": lambda luck: luck.pick(["<b>heads</b>", "tails"]),
    "truth": lambda luck: luck.flip(0.6),
    "pairs": lambda luck: (luck.roll(), luck.roll()),
    "cards": lambda luck: luck.cards(1)[0],
    "decimals": lambda luck: luck.pick([-0.5, 0.1, 10]),
    "fractions": lambda luck: Fraction(luck.roll(), luck.roll()),
    "hundreds": dice.totals(20, 100),
    "certain": lambda luck: 7,
    "endless": until_six,
    "outside": lambda: random.random(),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_the_lab_charts_anything_and_keeps_it_with_a_lesson(shape):
    lab = widgets.Lab(SHAPES[shape], lesson=ct.lesson(1))
    for label in ("Run 1", "Run 1,000", "Exact shape", "Usual range", "Percentages", "How close?"):
        if label in buttons(lab):
            click(lab, label)
    soup = page(lab)
    assert (lab.data.total_count, len(soup.select(".ct-bar")) <= 42, soup.b) == (1001, True, None)
    assert (lab.exact is None) == (shape in ("endless", "outside"))
    assert (
        bool(soup.select(".ct-whisker")) == (not soup.select(".ct-exact")) == (shape == "outside")
    )
    assert lab.exact is None or set(lab.data) <= set(lab.exact)
    assert widgets.Lab(SHAPES[shape], lesson=after_restart(1)).data.counts == lab.data.counts
    assert not widgets.Lab(lambda luck: luck.roll(3), lesson=ct.lesson(1)).data


def test_means_narrow_by_the_square_root_law_and_keep_their_own_results():
    lab = widgets.Lab(ct.die([1, 1, 1, 6]), seed=1)
    lab.run(100)
    single = lab.exact
    choose(lab, "Means of", "100")
    lab.run(500)
    assert lab.exact.variance() == single.variance() / 100
    assert lab.data.sd() == pytest.approx(single.sd() / 10, rel=0.15)
    lab.mean_of = 1
    assert lab.data.total_count == 100


def test_the_lab_hides_the_exact_answer_until_it_is_earned():
    lab = widgets.Lab(dice.totals(), lesson=ct.lesson(1), reveal="p_five")
    lab.run(100)
    assert not {"Exact shape", "Usual range", "How close?"} & set(buttons(lab))
    assert "/36" not in lab.html and not page(lab).select(".ct-exact, .ct-typical")


def test_a_mistake_shows_in_the_lab_and_adds_nothing():
    calls = count()
    lab = widgets.Lab(lambda: 1 // (next(calls) < 50))
    click(lab, "Run 100")
    assert "ZeroDivisionError" in text(lab) and not lab.data


@settings(max_examples=40)
@given(PROGRAMS)
def test_however_a_tree_is_folded_its_paths_add_up_to_the_exact_answer(program):
    made = ct.Experiment(lambda luck: by_luck(program, luck))
    for result, chance in made.exact().items():
        diagram = TreeDiagram(made, result)
        assert sum(map(diagram._lit, diagram.routes)) == diagram.chance == chance
    assert len(diagram.routes) <= 12 and diagram.__html__()


def paths(diagram):
    return [
        row.get_text("|")
        for row in BeautifulSoup(diagram.numbers(), "html.parser").select("tbody tr")
    ]


def test_large_trees_fold_as_a_textbook_would():
    aces = TreeDiagram(lambda luck: [card.rank for card in luck.cards(2)] == [14, 14])
    assert paths(aces) == [
        "other|False|12/13",
        "ace, then other|False|4/52 × 48/51 = 16/221",
        "ace, then ace|True|4/52 × 3/51 = 1/221",
    ]
    assert "6, then 1 to 5|1|1/6 × 5/6 = 5/36" in paths(
        TreeDiagram(lambda luck: [luck.roll(), luck.roll()].count(6))
    )
    assert "1 to 6, then a repeat|True|1 × 1/6 = 1/6" in paths(
        TreeDiagram(lambda luck: luck.roll() == luck.roll())
    )


def test_a_tree_turns_round_in_chances_and_in_frequencies():
    tree = widgets.Tree(medical_test)
    choose(tree, "Light up", "True")
    assert (tree.event, tree.chance) == (True, Fraction(2, 13))
    click(tree, "Frequencies")
    assert "90 of the 585" in text(tree)


def test_a_folded_path_can_be_opened():
    tree = widgets.Tree(lambda luck: luck.roll() + luck.roll(), event=lambda total: total > 6)
    choose(tree, "Unfold", "5")
    assert "Given 5:" in text(tree) and "= 5/6" in text(tree)
    click(tree, "Back")
    assert "= 7/12" in text(tree)


EVENTS = {"Double": lambda p: p[0] == p[1], "High": lambda p: sum(p) > 9, "Six": lambda p: 6 in p}


def test_every_way_to_join_two_events_agrees_with_counting():
    widget, outcomes = widgets.Events(SHAPES["pairs"], EVENTS), set(product(range(1, 7), repeat=2))
    sets = {name: set(filter(event, outcomes)) for name, event in EVENTS.items()}
    sets |= {f"not {name}": outcomes - inside for name, inside in sets.items()}
    for (first, a), (second, b) in product(sets.items(), repeat=2):
        widget.first, widget.second = first, second
        for word, top, bottom in (("and", a & b, 36), ("or", a | b, 36), ("given", a & b, len(b))):
            widget.joiner = word
            assert widget.chance == Fraction(len(top), bottom)
            assert sum(int(n.text) for n in page(widget).select(".ct-tally.is-lit")) == len(top)


def test_a_condition_that_never_happens_and_an_event_that_fails():
    never = widgets.Events(ct.die(6), {"Any": bool, "Seven": lambda n: n == 7}, joiner="given")
    assert never.chance is None and "never happens" in text(never)
    with pytest.raises(ct.InputError, match="'Double' stopped on 1"):
        widgets.Events(ct.die(6), EVENTS)


@pytest.mark.parametrize(
    ("diagram", "answer"),
    [
        (TreeDiagram(medical_test, out_of=10_000, blanks=[[False, True]]), 495),
        (TreeDiagram(lambda luck: luck.draw("aabbbbb", 2), blanks=[["a", "b"]]), Fraction(5, 6)),
        (VennDiagram(SHAPES["pairs"], EVENTS, blanks=[[False, False, False]]), 20),
        (TwoWayTable(SHAPES["pairs"], EVENTS, blanks=[[False, False, None]]), 26),
    ],
)
def test_a_blank_is_hidden_on_screen_and_on_paper_and_is_marked(diagram, answer, monkeypatch):
    question = Question("a", "Fill in (a).", diagram=diagram, answer=diagram.answers["a"])
    monkeypatch.setattr(Entry, "content", Lesson("roll-for-a-2", "T", [question]))
    card = ct.lesson(1).ask("a")
    for shown in (card.html, worksheet(find_lesson(1))):
        soup = BeautifulSoup(shown, "html.parser")
        words = soup.get_text(" ") + str([svg["aria-label"] for svg in soup.select("svg")])
        assert words.count("(a)") >= 2 and str(answer) not in words
    assert str(answer) in answer_key(find_lesson(1))
    submit(card, str(answer))
    assert "Correct" in text(card)


def test_a_draws_branches_show_what_is_left_without_cancelling():
    tree = widgets.Tree(lambda luck: luck.draw({"red": 4, "blue": 4}, 2))
    assert "4/8 × 3/7 = 3/14" in text(tree)
