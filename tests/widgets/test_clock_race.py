"""Round the Clock, and the options of the lab that its lesson and the next one use."""

from fractions import Fraction

import pytest

import chicago_teach as ct
from chicago_teach import widgets
from tests.helpers import after_restart, buttons, choose, click, page, text


class Dice:
    """Throws the faces that it is given: yours, then Rita's while she is still playing."""

    def __init__(self, *faces):
        self.faces = iter(faces)

    def integers(self, *_):
        return next(self.faces)


def race_with(*faces):
    race = widgets.ClockRace()
    race._rng = Dice(*faces)
    return race


def test_you_stay_on_a_target_and_its_wait_includes_the_hit():
    race = race_with(2, 5, 6, 5, 1, 5, 1, 5, 2, 5)
    click(race, "Roll")
    assert "You still need a 1" in text(race) and not race.data
    click(race, "Roll until I hit")
    assert "That took 3 throws. Now roll for 2" in text(race)
    click(race, "Roll until I hit")
    assert race.data.to_list() == [2, 3]


@pytest.mark.parametrize(
    ("faces", "verdict"),
    [
        ((1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 1), "You win! Your lap took 6 throws."),
        ((1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6), "A dead heat!"),
        ((1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 1, 6, 1, 6), "Rita wins. Your lap took 8 throws"),
    ],
)
def test_the_shorter_lap_wins_and_yours_is_always_finished(faces, verdict):
    race = race_with(*faces)
    race.finish()
    race.roll()
    assert verdict in text(race)
    assert race.data.total_count == 6


def test_a_long_wait_shows_only_its_latest_dice():
    race = race_with(*[2] * 60, 1, 2)
    click(race, "Roll until I hit")
    assert len(page(race).select(".ct-thrown .ct-die")) == 24
    assert "7 more" in text(race)


def test_waits_are_geometric_and_outlast_the_game_and_the_kernel():
    race = widgets.ClockRace(lesson=ct.lesson(1), seed=1)
    for _ in range(100):
        race.finish()
        click(race, "New game")
    waits = after_restart(1).record.data.sample("clock:waits")
    assert waits.total_count == 600
    assert waits.distance(ct.Distribution.waiting_time(Fraction(1, 6))) < 0.12


def test_a_lab_can_total_its_trials_apart_from_its_means():
    lesson = ct.lesson(1)
    lab = widgets.Lab(ct.die(6), totals=True, means=[1, 3], lesson=lesson)
    choose(lab, "Totals of", "3")
    lab.run(200)
    assert lab.exact == ct.dice.totals(3)
    assert {type(total) for total in lab.data} == {int} and set(lab.data) <= set(lab.exact)
    assert "200 totals" in text(lab) and "Total of 3" in text(lab)
    assert not widgets.Lab(ct.die(6), mean_of=3, lesson=lesson).data


def test_a_lab_can_do_without_its_menu():
    usual, without = widgets.Lab(), widgets.Lab(means=[])
    usual.run(), without.run()
    assert "Means of" in buttons(usual) and "Means of" not in buttons(without)


def test_a_comparing_lab_keeps_its_axis_and_lists_each_spread():
    lab = widgets.Lab(ct.die(6), means=[1, 4, 64], compare=True, seed=1)
    lab.run(1000)
    choose(lab, "Means of", "64")
    lab.run(500)
    ticks = [tick.get_text() for tick in page(lab).select(".ct-outcome")]
    assert (ticks[0], ticks[-1]) == ("1", "6")
    one, four, many = (
        [cell.get_text() for cell in line] for line in page(lab).select(".ct-charts tbody tr")
    )
    assert (one[1], four, many[1]) == ("1,000", ["4", "0", "–", "–"], "500")
    assert float(one[3]) / float(many[3]) == pytest.approx(8, rel=0.15)
