"""One function, solved exactly and simulated."""

import random
import secrets
from fractions import Fraction
from itertools import count

import icepool
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import chicago_teach as ct
from chicago_teach import Distribution, Experiment, dice
from chicago_teach.experiments import NoExactAnswer
from chicago_teach.probability import typical_distance


def monty_hall(luck):
    car, mine = luck.roll(3), luck.roll(3)
    opened = luck.pick({1, 2, 3} - {car, mine})
    return 6 - mine - opened == car


def medical_test(luck):
    ill = luck.flip(0.01)
    luck.given(luck.flip(0.9 if ill else 0.05))
    return ill


def risk(luck):
    attack, defence = (sorted([luck.roll() for _ in range(n)], reverse=True) for n in (3, 2))
    return sum(a > d for a, d in zip(attack, defence, strict=False)) == 2


def second_chance(luck):
    return any(luck.roll() + luck.roll() == 7 for _ in range(2))


def careless(luck):
    try:
        luck.given((face := luck.roll()) > 4)
    except Exception:
        return False
    return face == 6


@pytest.mark.parametrize(
    ("trial", "chance"),
    [
        (monty_hall, Fraction(2, 3)),
        (lambda luck: 6 in [luck.roll() for _ in range(4)], Fraction(671, 1296)),
        (lambda luck: any(luck.flip(1 / 36) for _ in range(24)), 1 - Fraction(35, 36) ** 24),
        (medical_test, Fraction(2, 13)),
        (risk, Fraction(2890, 7776)),
        (lambda luck: luck.cards(1)[0].rank == luck.cards(1)[0].rank == 14, Fraction(1, 221)),
        (second_chance, Fraction(11, 36)),
        (lambda luck: luck.draw({"red": 5, "blue": 3}, 2) == ("red", "red"), Fraction(5, 14)),
        (lambda luck: luck.pick({"a": 0.5, "b": 1.5, "never": 0}) == "a", Fraction(1, 4)),
        (lambda luck: luck.pick(dice.totals()) == 7, Fraction(1, 6)),
        (lambda luck: len(luck.pick([[1], [1], [1, 2]])) == 1, Fraction(2, 3)),
        (careless, Fraction(1, 2)),
    ],
)
def test_the_classics_exactly_and_by_simulation(trial, chance):
    assert Experiment(trial).exact()[True] == chance
    share = Experiment(trial).run(2000, seed=1).tally[True]
    assert abs(share - chance) < 4 * float(chance * (1 - chance) / 2000) ** 0.5


LEAVES = st.one_of(
    st.tuples(st.just("roll"), st.integers(1, 4)),
    st.tuples(st.just("flip"), st.fractions(0, 1, max_denominator=5)),
    st.tuples(st.just("draw"), st.lists(st.integers(0, 2), min_size=2, max_size=4)),
)
PROGRAMS = st.recursive(
    LEAVES,
    lambda inner: (
        st.tuples(st.sampled_from(["add", "max", "loop"]), inner, inner)
        | st.tuples(st.just("if"), inner, inner, inner)
    ),
    max_leaves=4,
)


def by_luck(program, luck):
    match program:
        case "roll", sides:
            return luck.roll(sides)
        case "flip", chance:
            return int(luck.flip(chance))
        case "draw", things:
            return sum(luck.draw(things, 2))
        case "add", a, b:
            return by_luck(a, luck) + by_luck(b, luck)
        case "max", a, b:
            return max(by_luck(a, luck), by_luck(b, luck))
        case "loop", a, b:
            return sum(by_luck(b, luck) for _ in range(by_luck(a, luck) % 3))
        case "if", a, b, c:
            return by_luck(b if by_luck(a, luck) % 2 else c, luck)


def by_icepool(program):
    match program:
        case "roll", sides:
            return icepool.d(sides)
        case "flip", chance:
            return icepool.Die({1: chance.numerator, 0: chance.denominator - chance.numerator})
        case "draw", things:
            return icepool.Deck(things).deal(2).sum()
        case "add", a, b:
            return by_icepool(a) + by_icepool(b)
        case "max", a, b:
            return icepool.highest(by_icepool(a), by_icepool(b))
        case "loop", a, b:
            return (by_icepool(a) % 3).map(lambda n: n @ by_icepool(b) if n else 0)
        case "if", a, b, c:
            return (by_icepool(a) % 2).map({1: by_icepool(b), 0: by_icepool(c)})


@given(PROGRAMS)
def test_any_program_agrees_with_icepool_and_with_its_own_simulation(program):
    made = Experiment(lambda luck: by_luck(program, luck))
    exact = made.exact()
    assert exact == Distribution(dict(by_icepool(program).items()))
    assert made.run(500, seed=1).tally.distance(exact) < typical_distance(exact, 500) + 0.1


def test_a_seed_gives_the_same_results_in_the_same_order():
    die = Experiment(ct.die(6))
    assert die.run(50, seed=1) == die.run(50, seed=1) != die.run(50)
    assert die.run(50, seed=1)[:5] == die.run(5, seed=1)


def test_means_and_maps_follow_their_own_simulations():
    aces = Experiment(lambda luck: luck.cards(1)[0].rank == 14)
    for made in (aces.mean_of(60), Experiment(medical_test).mean_of(3), aces.map(str)):
        exact, tally = made.exact(), made.run(400, seed=1).tally
        assert set(tally) <= set(exact) and tally.distance(exact) < 0.15
    tenths = Experiment(lambda luck: luck.pick([0.1, 0.2, 0.7])).mean_of(5)
    assert set(tenths.run(300).tally) <= set(tenths.exact())
    assert Experiment(ct.die(6)).mean_of(30).exact().variance() == Fraction(35, 12 * 30)


PRIVATE, TICKS = np.random.default_rng(1), count()


def rarely(luck):
    return luck.roll() + (random.random() < 1e-9)


@pytest.mark.parametrize(
    "trial",
    [
        rarely,
        lambda: random.randint(1, 6),
        lambda luck: luck.roll() + (np.random.rand() < 1e-9),  # noqa: NPY002
        lambda luck: luck.roll() + int(PRIVATE.random() < 1e-9),
        lambda luck: luck.roll() + (secrets.randbelow(10**9) == 0),
        lambda luck: luck.roll() + (dice.roll_totals(20).modes() == (2,)),
        lambda luck: luck.roll() + next(TICKS) % 2,
        Experiment(ct.die(6)).map(lambda face: face + (random.random() < 1e-9)),
    ],
)
def test_luck_from_elsewhere_is_simulated_but_not_solved(trial):
    assert len(Experiment(trial).run(20)) == 20
    with pytest.raises(NoExactAnswer, match=r"run|`TICKS`"):
        Experiment(trial).exact()


def until(face):
    return lambda luck: next(n for n in count(1) if luck.roll() == face)


@pytest.mark.parametrize(
    "trial",
    [until(1), until(6), lambda luck: luck.roll(10**8), lambda luck: luck.pick(range(10**9))],
)
def test_an_endless_or_vast_experiment_is_refused(trial):
    with pytest.raises(NoExactAnswer, match="run"):
        Experiment(trial).exact()
    assert Experiment(trial).run(5)


class Table:
    """The solver declines a class, so these are replayed."""

    def product(self, luck, sides):
        return luck.roll(20) * luck.roll(sides)


def test_the_limit_on_branches(monkeypatch):
    monkeypatch.setattr("chicago_teach.experiments.solving.trial.MOST_BRANCHES", 400)
    assert Experiment(Table().product, sides=20).exact().total_count == 400
    with pytest.raises(NoExactAnswer, match="too many branches"):
        Experiment(Table().product, sides=21).exact()


def divides(luck):
    return 12 // (luck.roll() - 3)


@pytest.mark.parametrize(
    ("trial", "advice"),
    [
        (divides, r"ZeroDivisionError.*`divides`: `return 12 // \(luck.roll\(\) - 3\)`"),
        (lambda luck: luck.flip(60), r"luck\.flip\(60\).*from 0 to 1"),
        (lambda luck: luck.cards(53), "from 0 to 52"),
        (lambda luck: luck.given(luck.roll() > 6), r"luck\.given"),
        (lambda luck: [luck.roll()], "tuple"),
        (lambda luck: None, "`return`"),
        (lambda luck: float("nan"), "nan"),
        (Experiment(lambda luck: "heads").mean_of(2), "needs numbers"),
    ],
)
def test_a_mistake_gets_advice_either_way(trial, advice):
    for ask in (Experiment.exact, lambda made: made.run(200)):
        with pytest.raises(ct.InputError, match=advice):
            ask(Experiment(trial))


@pytest.mark.parametrize("trial", [7, lambda luck, sides: 1])
def test_what_is_not_an_experiment(trial):
    with pytest.raises(ct.InputError, match="one argument"):
        Experiment(trial)
