"""A spade half of exactly 0% or 100% comes with its reason."""

import pytest

from chicago_teach import stud, widgets
from chicago_teach.probability.seeds import generator
from chicago_teach.stud.odds import imagine, showdowns, spade_chances, why_certain
from tests.helpers import text
from tests.stud.hands import call_down, game_with, short_stacked

NO_SPADES_UP = (
    "2h 3h 4h 5h 6h 7h",
    "8h 9h Th Jh Qh Kh",
    "2d 3d 4d 5d 6d 7d",
    "8d 9d Td Jd Qd Kd",
    "2c 3c 4c 5c 6c 7c",
    "8c 9c Tc Jc Qc Kc",
    "As Ks Ah Ad Ac 2s",
)
ALL_SPADES_UP = ("2h 3h 2s 3s 4s 5s", "4h 5h 6s 7s 8s 9s", "6h 7h Ts Js Qs Ks", "8h 9h As")


@pytest.mark.parametrize(
    ("hands", "street", "rules", "chance", "reason"),
    [
        (["As 7d 2c", "3h"], 3, {}, 1, "No spade beats your A♠"),
        (["2s 7d 2c", "3h"], 3, {"spade": "low"}, 1, "No spade beats your 2♠"),
        (["Ks 7d 2c", "3h 4h As"], 3, {}, 1, "seen every spade that beats your K♠"),
        (["Kh 7d 2c", *[""] * 7], 3, {}, 0, "Unless enough players fold"),
        (["Kh 7d 2c", *[""] * 7], 7, {}, 0, "shared last card"),
        (["Kh 7d 2c", "3h"], 3, {"hole_cards": 2}, 0, "first two"),
        (["Kh 7d 2c 3c 4c 5c 9d", "3h"], 7, {}, 0, "No cards are left"),
        (ALL_SPADES_UP, 6, {}, 0, "all 13 spades"),
        (
            ["7s 3s 4s 5s 6s 8s", *NO_SPADES_UP],
            6,
            {},
            0,
            "6 unseen spades would beat your 7♠, and all but 4",
        ),
    ],
)
def test_each_reason(hands, street, rules, chance, reason):
    view = call_down(game_with(*hands, **rules), street).view(0)
    equity = stud.equity(view, deals=10, seed=1)
    assert equity.spade == chance
    assert reason in equity.why_certain in repr(equity)


def test_there_is_a_reason_just_when_it_is_certain_and_deals_bear_it_out():
    certainties = set()
    for seed in range(40):
        for game in short_stacked(seed):
            if game.is_over or not game.rules.spade:
                continue
            chance = spade_chances(view := game.view(game.turn))[0]
            assert bool(why_certain(view)) == (chance in (0, 1))
            if chance in (0, 1):
                certainties.add(chance)
                _, spades = showdowns(view, imagine(view, 20, generator(seed)))
                assert set(spades[0] > spades[1:].max(axis=0)) == {chance == 1}
    assert certainties == {0, 1}


def test_the_coach_gives_the_reason_at_a_table_of_eight():
    table = widgets.StudTable(game=game_with("Kh 7d 2c", *[""] * 7), coach=True, speed="instant")
    assert "spade half 0%," in text(table)
    assert why_certain(table.game.view(0)) in text(table)
