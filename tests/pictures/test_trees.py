"""Trees that are endless, too big, or hard to label."""

import random
from fractions import Fraction
from itertools import count

import pytest

import chicago_teach as ct
from chicago_teach.authoring import TreeDiagram
from chicago_teach.experiments import paths


def until_six(luck):
    rolls = 1
    while luck.roll() != 6:
        rolls += 1
    return rolls


def lit_paths(tree):
    return {tree.name_of(route): tree._lit(route) for route in tree.routes if tree._lit(route)}


def test_an_endless_tree_shows_its_first_levels_and_claims_no_total():
    tree = TreeDiagram(until_six, lambda rolls: rolls % 2 == 0)
    assert lit_paths(tree) == {
        "1 to 5, then 6": Fraction(5, 36),
        "1 to 5, then 1 to 5, then 1 to 5, then 6": Fraction(125, 1296),
    }
    assert tree.chance is None and "may add more" in tree.working()
    assert "goes on…" in tree.__html__()


def test_a_tree_that_is_too_big_shows_its_first_levels_or_says_so(monkeypatch):
    monkeypatch.setattr(paths, "MOST_PATHS", 500)
    tree = TreeDiagram(lambda luck: sum(luck.roll() for _ in range(7)))
    assert tree.root.is_cut and [node.label for node in tree.root.children] == [1, 2, 3, 4, 5, 6]
    with pytest.raises(ct.InputError, match="too big to draw"):
        TreeDiagram(lambda luck: luck.roll(1000))


def test_a_hopelessly_big_tree_is_given_up_after_a_few_paths():
    trials = []

    def thirty_dice(luck):
        total = sum(luck.roll() for _ in range(30))
        trials.append(total)
        return total

    assert TreeDiagram(thirty_dice).root.is_cut
    assert 0 < len(trials) <= paths.ENOUGH_TO_JUDGE + 1


def test_first_levels_are_not_drawn_for_chance_that_comes_from_elsewhere():
    calls = count()
    for extra in (random.random, calls.__next__):
        with pytest.raises(ct.experiments.NoExactAnswer):
            TreeDiagram(lambda luck, extra=extra: until_six(luck) + extra())


@pytest.mark.parametrize(
    "result",
    [
        lambda a, b: abs(a - b),
        lambda a, b: (a + b) % 3,
        lambda a, b: a * b % 6,
        lambda a, b: abs(a - b) < 2,
        max,
    ],
)
def test_the_labels_along_a_path_are_faces_that_give_its_result(result):
    def faces(label):
        first, *rest = map(
            int, str(label).replace(",", "").replace("or", "").replace("to", "").split()
        )
        return range(first, rest[0] + 1) if "to" in str(label) else [first, *rest]

    root = TreeDiagram(lambda luck: result(luck.roll(), luck.roll())).root
    covered = 0
    for first in root.children:
        for second in first.children or [
            ct.experiments.trees.Node("1 to 6", 1, result=first.result)
        ]:
            pairs = [(a, b) for a in faces(first.label) for b in faces(second.label)]
            assert {result(*pair) for pair in pairs} == {second.result}
            assert first.chance * second.chance == Fraction(len(pairs), 36)
            covered += len(pairs)
    assert covered == 36


def test_the_lit_paths_are_the_ones_that_open():
    tree = TreeDiagram(lambda luck: luck.roll() + luck.roll(), 8)
    assert lit_paths(tree) == {f"{a}, then {8 - a}": Fraction(1, 36) for a in range(2, 7)}
    wide = TreeDiagram(lambda luck: luck.roll(20) + luck.roll(20), 39)
    assert list(lit_paths(wide)) == ["19, then 20", "20, then 19"]
