"""A lesson with every kind of hands-on item, in a course of its own."""

from pathlib import Path

from chicago_teach import Distribution, Experiment, dice
from chicago_teach.authoring import (
    DiceGrid,
    Fill,
    Guess,
    Histogram,
    Lesson,
    Order,
    Place,
    Question,
    Select,
    Sketch,
    Sort,
    TreeDiagram,
    TwoWayTable,
    VennDiagram,
)

SLUG = "by-hand"
BAG = ["red"] * 5 + ["blue"] * 3
EVENTS = {"Even": lambda face: face % 2 == 0, "Over 4": lambda face: face > 4}
THREE_EVENTS = {**EVENTS, "Prime": lambda face: face in (2, 3, 5)}
KINDS = {
    "A 2, and a 12": "Exclusive",
    "Red shows 6, and blue shows 6": "Independent",
    "An odd total, and a double": "Exclusive",
    "A total of 8, and a double": "Neither",
    "A total of 7, and red shows 3": "Independent",
}
HANDS = ["Four of a kind", "Full house", "Flush", "Straight", "Two pairs", "One pair"]
TABLE = """
| | Even | Odd |
|---|---|---|
| Over 4 | [[1]] | [[1]] |
| 4 or less | [[2]] | 2 |
"""


def one_die(luck):
    return luck.roll()


def counters(times):
    return lambda luck: tuple(luck.draw(BAG, times))


def screening(luck):
    health = luck.pick({"Ill": 1, "Well": 9})
    return health, luck.pick(
        {"Positive": 9, "Negative": 1} if health == "Ill" else {"Positive": 1, "Negative": 4}
    )


def chart_of(rolls):
    return Histogram(dice.roll_totals(rolls, seed=1), range(2, 13), as_shares=True)


def guesses():
    wait = Distribution({n: 5 ** (n - 1) * 6 ** (40 - n) for n in range(1, 41)})
    means = Experiment(one_die).mean_of(25).exact()
    flat = {"flat": "You drew every total alike. Count the ways to make a 2 and a 7."}
    return [
        Guess(
            "shape",
            "Draw how often you expect each total.",
            truth=Sketch(dice.totals(), remarks=flat),
            moral="Totals in the middle can be made in more ways.",
        ),
        Guess(
            "wait",
            "Draw how long you expect to wait for a six.",
            truth=Sketch(wait, bars=range(1, 21), x_title="Throws"),
            reveal_after="six",
        ),
        Guess(
            "means",
            "Draw the mean of 25 dice.",
            truth=Sketch(means, bars=[1.1 + n / 5 for n in range(25)], x_title="Mean"),
        ),
        Guess("pairs", "Sort these before you test them.", truth=Sort(KINDS)),
        Guess("price", "What is a fair price?", truth=Place(35, high=100, unit="chips")),
        Guess("rarest", "Put these in order.", truth=Order(HANDS, ends=("Rarest", "Commonest"))),
    ]


def fills():
    slips = {"a": {"1/5": "There are six faces."}}
    sentence = "A six has a chance of [[1/6]], so a miss has [[5/6]], and is [[more|less]] likely."
    pairs = [["red", "red"], ["red", "blue"], ["blue"], ["blue", "red"], ["blue", "blue"]]
    regions = [(True, True), (True, False), (False, False)]
    cells = [(True, True), (True, None), (False, False)]
    sets = [(True, True, False), (True, False, True), (False, True, True), (True, True, True)]
    people = [["Ill"], ["Well"], ["Ill", "Positive"], ["Well", "Negative"]]
    return {
        "sentence": Fill(sentence, slips=slips, follows={"b": "1 - a"}),
        "table": Fill(TABLE),
        "tree": Fill(TreeDiagram(counters(2), blanks=pairs)),
        "deep": Fill(TreeDiagram(counters(3), blanks=[["red"], ["red"] * 2, ["red"] * 3])),
        "people": Fill(TreeDiagram(screening, out_of=1000, blanks=people)),
        "venn": Fill(VennDiagram(one_die, EVENTS, blanks=regions)),
        "venn3": Fill(VennDiagram(one_die, THREE_EVENTS, blanks=sets)),
        "two_way": Fill(TwoWayTable(one_die, EVENTS, blanks=cells)),
        "grid": Fill(DiceGrid(blanks=lambda red, blue: red > 4)),
    }


def others():
    lines, order = ["5 and 6", "6 and 5", "4 and 6"], {"6 and 5": "The dice can swap."}
    charts = {f"Chart {name}": rolls for name, rolls in zip("PQR", (360, 36, 3600), strict=True)}
    return {
        "elevens": Select(lines, lines[:2], wrong=order),
        "ways": Select("grid", lambda red, blue: red + blue == 11),
        "shade": Select("venn", "A′ ∩ B"),
        "either": Select(VennDiagram(one_die, THREE_EVENTS), "A or B", show_chance=True),
        "paths": Select(TreeDiagram(counters(2)), lambda a, b: a != b, show_chance=True),
        "cells": Select(TwoWayTable(one_die, EVENTS), "A'"),
        "fair": Select(dice.totals(), chance="1/2", show_chance=True),
        "outs": Select("pack", "Qs Ks As"),
        "kinds": Sort(KINDS, wrong={"A 2, and a 12": "Can one throw make both?"}),
        "hands": Order(HANDS, ends=("Rarest", "Commonest")),
        "charts": Sort(
            {
                name: f"{rolls:,} rolls"
                for name, rolls in sorted(charts.items(), key=lambda c: c[1])
            },
            faces={name: chart_of(rolls) for name, rolls in charts.items()},
        ),
    }


def lesson():
    help_ = {
        "hints": ["Count the ways.", "Then count again."],
        "solution": "Each way is as likely.",
    }
    prompt = "Two fair dice are thrown. Work it out, and then show what you found here."
    questions = [
        Question(k, prompt, answer=form, **help_) for k, form in (fills() | others()).items()
    ]
    six = Question(
        "six",
        "Put the chance of a six on the scale.",
        answer=Place("1/6"),
        slips={0.5: "Two outcomes need not be as likely as each other."},
        **help_,
    )
    return Lesson(SLUG, "By hand", [*guesses(), *questions, six])


def write_course(folder, edit=""):
    """`edit` is Python that changes `by_hand` before the lesson is made."""
    home = Path(folder, "lessons", "90_by_hand")
    home.mkdir(parents=True, exist_ok=True)
    Path(folder, "notebooks").mkdir(exist_ok=True)
    (home / "questions.py").write_text(
        f"from tests import by_hand\nLESSON = by_hand.lesson()\n{edit}\n", encoding="utf-8"
    )
