"""Every widget is a real ipywidget."""

import inspect

import ipywidgets
import pytest
from traitlets import TraitError

import chicago_teach as ct
from chicago_teach import cards, dice, widgets
from tests.helpers import after_restart, choose, click, text


@pytest.mark.parametrize("name", widgets.__all__)
def test_every_argument_is_a_trait_and_layout_goes_up(name):
    kind = getattr(widgets, name)
    widget = kind(layout={"width": "50%"})
    assert ipywidgets.HBox([widget]).children[0].layout.width == "50%"
    for argument in inspect.signature(kind).parameters.keys() - {
        "lesson",
        "after",
        "key",
        "seed",
        "layout",
    }:
        assert widget.has_trait(argument)
        before = widget.html
        with pytest.raises(TraitError):
            setattr(widget, argument, object())
        assert widget.html == before


@pytest.mark.parametrize(
    ("name", "setting", "value", "shown"),
    [
        ("TriangleLab", "dice", 5, "rolls of 5"),
        ("TriangleLab", "band", True, "Band"),
        ("LuckLab", "skill", 52, "52%"),
        ("PriceLab", "pot", 75, "75"),
        ("RuinLab", "mine", 30, "30"),
        ("DiceTable", "rules", dice.Rules(order="descending"), "Round 12"),
        ("DiceTable", "people", ("Ana",), "Ana"),
        ("DrawLab", "hand", cards.parse("As Ks Qs Js Ts"), "Royal flush"),
        ("StudTable", "opponents", 5, "Vic"),
        ("TrickTable", "bot", None, "No peeking"),
        ("RuleBook", "game", "stud", "stud poker"),
        ("Lab", "mean_of", 7, "Mean of 7"),
    ],
)
def test_a_setting_takes_effect_and_is_observed(name, setting, value, shown):
    widget, heard = getattr(widgets, name)(), []
    widget.observe(heard.append, setting)
    setattr(widget, setting, value)
    assert shown.lower() in text(widget).lower()
    assert [change.new for change in heard] == [getattr(widget, setting)] == [value]


def test_a_bad_value_is_both_kinds_of_error():
    for attempt in (
        lambda: widgets.LuckLab(skill=101),
        lambda: setattr(widgets.TriangleLab(), "dice", 0),
    ):
        with pytest.raises(TraitError) as error:
            attempt()
        assert isinstance(error.value, ct.InputError)
    with pytest.raises(TraitError, match="read-only"):
        widgets.TriangleLab().data = dice.totals()


def test_a_result_is_observed_even_when_its_shares_stay_the_same():
    pad, heard = widgets.TallyPad(lesson=ct.lesson(5)), []
    pad.observe(lambda change: heard.append(change.new.total_count), "data")
    pad.tap(7)
    click(pad, "Rolled 7")
    click(pad, "Exact shape")
    ct.lesson(5).start_afresh()
    assert heard == [1, 2, 0]


def test_a_link_works_both_ways_and_the_setting_is_saved():
    lab, slider = widgets.LuckLab(lesson=ct.lesson(12)), ipywidgets.IntSlider(52)
    ipywidgets.link((slider, "value"), (lab, "skill"))
    assert lab.skill == 52
    choose(lab, "True chance", "60%")
    assert slider.value == widgets.LuckLab(lesson=after_restart(12)).skill == 60


def test_changing_one_argument_keeps_the_data_and_the_other_settings():
    lab = widgets.TriangleLab(choose_dice=True)
    choose(lab, "Dice", "3")
    lab.roll(50)
    lab.error_chart = True
    assert (lab.dice, lab.data.total_count, "Error" in text(lab)) == (3, 50, True)
    table = widgets.TrickTable()
    game, table.coach, table.speed, table.bot = table.game, True, "fast", "expert"
    assert table.game is game
