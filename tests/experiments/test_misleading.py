"""Programs that invite a wrong or misleading answer."""

import math
import random
import time
from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from random import Random as Generator
from types import SimpleNamespace

import ipywidgets
import numpy as np
import pytest

import chicago_teach as ct
from chicago_teach import Distribution, Experiment
from chicago_teach.base.inputs import as_fraction
from chicago_teach.experiments import NoExactAnswer


def test_sums_of_decimals_are_one_outcome():
    coins = Experiment(lambda luck: sum(luck.draw([0.1, 0.2, 0.5, 1.0], 3)))
    assert coins.exact()[0.8] == coins.exact()[Fraction(4, 5)] == Fraction(1, 4)
    tenths = Experiment(lambda luck: luck.roll() * 0.1 + luck.roll() * 0.1)
    assert list(tenths.exact()) == sorted(set(tenths.run(900, 1))) == [n / 10 for n in range(2, 13)]
    assert tenths.exact().p(lambda total: total <= 0.7) == Fraction(7, 12)
    assert tenths.map(lambda total: total <= 0.7).exact()[True] == Fraction(7, 12)
    assert tenths.exact().mean() == Fraction(7, 10)
    assert tenths.map(lambda t: t <= 0.7).run(99, 1) == tuple(t <= 0.7 for t in tenths.run(99, 1))


@pytest.mark.parametrize(
    ("trial", "different"),
    [
        (lambda luck: luck.roll() / 3 + luck.roll() / 3, 11),
        (lambda luck: luck.roll() * 0.1 + 0.2 - luck.roll() * 0.1, 11),
        (lambda luck: 100 + luck.roll() * 0.1 + luck.roll() * 0.1 - 100.7, 11),
        (lambda luck: ("total", luck.roll() * 0.1 + luck.roll() * 0.1), 11),
        (lambda luck: math.log(luck.roll()) + math.log(luck.roll()), 18),
        (lambda luck: 0.5 ** luck.roll(70), 70),
        (lambda luck: 1e-20 * luck.roll(), 6),
        (lambda luck: 1e15 + luck.roll(), 6),
        (lambda luck: 1 + 1e-10 * luck.roll(), 6),
    ],
)
def test_only_rounding_is_merged(trial, different):
    assert len(Experiment(trial).exact()) == different


def test_a_distribution_merges_decimals_however_it_is_made():
    tenths = ct.die(6).map(lambda face: face * 0.1)
    totals = ct.dice.totals().map(lambda total: total / 10)
    assert tenths.repeat(2) == ct.combine(lambda a, b: a + b, tenths, tenths) == totals
    assert Distribution.of([0.1 + 0.2, 0.3]).counts[0.1 + 0.2] == 2


def test_a_decimal_names_the_fraction_that_it_is_written_for():
    made = Experiment(lambda luck: luck.roll()).mean_of(5)
    means, totals = made.exact(), ct.die(6).repeat(5)
    assert means[3.2] == Fraction(245, 2592) and 3.2 in means and 3.3 not in means
    assert means.p(lambda mean: mean >= 3.2) == Fraction(1801, 2592)
    assert made.map(lambda mean: mean >= 3.2).exact()[True] == Fraction(1801, 2592)
    assert means.p(lambda mean: abs(mean - 3.2) <= 0.2) == totals.p(lambda t: 15 <= t <= 17)
    assert means.given(lambda mean: mean in (3.2, 3.4))[3.2] == Fraction(735, 735 + 780)
    results = made.run(500, seed=1)
    assert results.chance(3.2).successes == results.count(Fraction(16, 5)) > 0


@pytest.mark.parametrize(
    ("top", "bottom"),
    [(1, 13983816), (13983815, 13983816), (1, 292201338), (4, 635013559600), (1, 2**64), (18, 38)],
)
def test_a_chance_is_the_fraction_that_was_typed(top, bottom):
    assert Experiment(lambda luck: luck.flip(top / bottom)).exact()[True] == Fraction(top, bottom)


def test_a_long_decimal_is_kept_as_it_is_written():
    assert as_fraction(0.123456789, "It") == Fraction(123456789, 10**9)
    assert as_fraction(1 - 0.9, "It") == Fraction(1, 10)


def remembering():
    seen, last, box = set(), 0, SimpleNamespace(sixes=0)

    def collects(luck):
        seen.add(luck.roll())
        return len(seen)

    def follows_a_three(luck):
        nonlocal last
        before, last = last, luck.roll()
        return before == 3 and last == 1

    def by_default(luck, rolls=[]):  # noqa: B006
        rolls.append(luck.roll())
        return len(rolls) > 10**6

    def count(face):
        box.sixes += face == 6
        return box.sixes > 0

    class Counting:
        calls = 0

        def trial(self, luck):
            self.calls += 1
            return luck.roll() + (self.calls > 10**6)

    return {
        "seen": Experiment(collects),
        "last": Experiment(follows_a_three),
        "rolls": Experiment(by_default),
        "box": Experiment(lambda luck: count(luck.roll())),
        "bag": Experiment(lambda luck, bag: bag.pop() + luck.roll(), bag=[0] * 9999),
        "trial": Experiment(Counting().trial),
    }


@pytest.mark.parametrize("name", remembering())
def test_a_trial_that_changes_the_next_is_named(name, capsys):
    with pytest.raises(NoExactAnswer, match=f"changing the next, because `{name}`"):
        remembering()[name].exact()
    assert len(remembering()[name].run(50, seed=1)) == 50
    assert f"changing the next, because `{name}`" in capsys.readouterr().out


def test_a_log_or_a_variable_that_is_reset_changes_nothing(capsys):
    log, tally, calls, hand = [], Counter(), 0, []

    def logs(luck):
        nonlocal calls
        hand.clear()
        hand.append(luck.roll())
        calls += 1
        log.append(hand[0])
        tally[hand[0]] += 1
        return sum(hand)

    assert Experiment(logs).exact() == ct.die(6)
    assert Experiment(logs).run(30) == tuple(log[-30:])
    assert not capsys.readouterr().out


FIRST = 0


def test_a_global_that_each_trial_sets_first_can_be_read_by_a_helper():
    def beats_it(luck):
        return luck.roll() > FIRST

    def trial(luck):
        global FIRST
        FIRST = luck.roll()
        return beats_it(luck)

    assert Experiment(trial).exact()[True] == Fraction(15, 36)


def test_a_change_outside_is_noticed():
    slider, bag = ipywidgets.IntSlider(3), {"red": 1}
    made = Experiment(lambda luck: (luck.roll(slider.value), luck.pick(bag)))
    before = made.outside()
    made.run(10)
    assert made.outside() == before
    assert made.outside().mark == before.mark != Experiment(lambda luck: 1).outside().mark == ""
    slider.value, bag["blue"] = 4, 1
    assert sorted(before.changed(made.outside())) == ["bag", "slider"]
    assert made.outside().mark != before.mark


@dataclass(frozen=True)
class Ranked:
    rank: int
    suit: str = field(compare=False)


def test_things_that_compare_equal_are_still_different_things():
    deck = [Ranked(rank, suit) for rank in (1, 2) for suit in "SHDC"]
    suits = Distribution.of(list("SHDC"))
    assert Experiment(lambda luck: luck.pick(deck).suit).exact() == suits
    assert Experiment(lambda luck: luck.draw(deck, 2)[1].suit).exact() == suits
    assert len(Experiment(lambda luck: str(luck.pick([(1,), (True,), 0.0, -0.0]))).exact()) == 4


@pytest.mark.parametrize("several", [iter, list, tuple, set, np.array])
def test_given_several_conditions_advises_any_or_all(several):
    made = Experiment(lambda luck: luck.given(several([luck.roll() == 6, luck.roll() == 6])) or 1)
    for ask in (made.exact, partial(made.run, 5)):
        with pytest.raises(ct.InputError, match=r"any\(.*all\("):
            ask()


HELD = {"draw": random.Random(1).random}


def imports_it(luck):
    from random import SystemRandom as Source

    return luck.flip() and Source().random() < 1e-9


@pytest.mark.parametrize(
    "trial",
    [
        lambda luck: luck.flip() and random.Random().random() < 1e-9,
        lambda luck: luck.flip() and Generator().random() < 1e-9,
        lambda luck: luck.flip() and HELD["draw"]() < 1e-9,
        lambda luck: luck.flip() and np.random.RandomState().rand() < 1e-9,
        lambda luck: luck.flip() and time.time() < 1,
        imports_it,
    ],
)
def test_rare_chance_from_elsewhere_has_no_exact_answer(trial):
    with pytest.raises(NoExactAnswer, match="from `luck`"):
        Experiment(trial).exact()


@pytest.mark.parametrize(
    ("trial", "cause"),
    [
        (lambda luck: luck.flip() == "H", "True or False"),
        (lambda luck: sum(luck.flip() != "tails" for _ in range(3)), "True or False"),
        (lambda luck: luck.roll == 6, "brackets"),
        (lambda luck: luck.roll() in ("5", "6"), "quotes"),
        (lambda luck: luck.cards(1)[0] == "As", "`.code`"),
        (lambda luck: luck.cards(1) == "As", "[0]"),
        (lambda luck: luck.cards(1)[0].rank == "A", "14 for an ace"),
        (lambda luck: "win" if luck.cards(1)[0].suit == "Hearts" else "lose", '"hearts"'),
        (lambda luck: luck.draw("ab", 2) == ["a", "b"], "round brackets"),
    ],
)
def test_what_can_never_happen_is_remarked_on_once(trial, cause, capsys):
    for ask in (Experiment.exact, lambda made: made.run(100)):
        ask(made := Experiment(trial))
        ask(made)
        assert "can never" in made.remark and cause in made.remark
        assert capsys.readouterr().out == made.remark + "\n"


def test_a_remark_needs_a_cause_but_no_source(capsys):
    Experiment(lambda luck: luck.roll() == 7).exact()
    Experiment(lambda luck: luck.pick([1, "a"]) == "b").exact()
    assert not capsys.readouterr().out
    exec("def heads(luck): return luck.flip() == 'H'", cell := {})  # noqa: S102
    Experiment(cell["heads"]).exact()
    assert "True or False" in capsys.readouterr().out


@pytest.mark.parametrize(
    "trial",
    [
        lambda luck: luck.randint(1, 6),
        lambda luck: luck.roll(1, 6),
        lambda luck: luck.draw([1]),
        lambda luck: luck.flip(p=1),
        lambda luck: luck(),
        lambda luck: luck + 1,
    ],
)
def test_messages_name_no_inner_class(trial):
    for ask in (Experiment.exact, lambda made: made.run(1)):
        with pytest.raises(ct.InputError) as caught:
            ask(Experiment(trial))
        assert "Luck" not in str(caught.value) and "Replay" not in str(caught.value)
