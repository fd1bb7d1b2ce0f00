"""What the lab, the tree and the events offer, and when, and that none of them misleads."""

import asyncio
import json
import random
from fractions import Fraction

import ipywidgets
import pytest

import chicago_teach as ct
from chicago_teach import widgets
from chicago_teach.progress.record.progress import Progress
from chicago_teach.widgets.experiments import solving
from tests.helpers import after_restart, buttons, click, page, text
from tests.pictures.test_bins import covers
from tests.pictures.test_trees import until_six

PARITY = {"Even": lambda n: n % 2 == 0, "Over 3": lambda n: n > 3}


def bars(lab):
    """Each bar's name and count, from the table of numbers."""
    table = page(lab).select_one(".ct-numbers")
    names, counts = ([cell.text for cell in row][1:] for row in table.select("tr")[:2])
    return {name: int(count.replace(",", "")) for name, count in zip(names, counts, strict=True)}


def test_the_lab_opens_with_one_picture_and_offers_more_as_it_is_of_use():
    lab = widgets.Lab()
    assert {each["data-action"] for each in buttons(lab).values()} == {"run"}
    assert len(page(lab).select("svg")) == 1 and not page(lab).select("details, .ct-status")
    opening = set(buttons(lab))
    click(lab, "Run 1")
    assert set(buttons(lab)) - opening == {"Play", "Reset", "Exact shape", "Means of"}
    assert f"Last result: {lab.data.modes()[0]}" in text(lab)
    begun = set(buttons(lab))
    click(lab, "Run 10")
    assert set(buttons(lab)) - begun == {"Percentages", "Mean so far"}
    click(lab, "Exact shape")
    assert {"Usual range", "How close?"} <= set(buttons(lab))
    for charts in (2, 1):
        click(lab, "Mean so far")
        assert len(page(lab).select("svg")) == charts


def test_the_wait_for_a_six_is_tallest_at_1_and_falls():
    lab = widgets.Lab(until_six, seed=1)
    lab.run(10_000)
    first = dict(list(bars(lab).items())[:8])
    assert list(first) == list("12345678")
    assert list(first.values()) == sorted(first.values(), reverse=True)


@pytest.mark.parametrize("trial", [ct.die([-1, 5, 1000]), lambda: random.choice([-1, 5, 1000])])
def test_three_scattered_results_get_three_bars(trial):
    lab = widgets.Lab(trial)
    lab.run(200)
    assert bars(lab) == dict(zip(["−1", "5", "1,000"], lab.data.counts.values(), strict=True))


@pytest.mark.parametrize("centre, spread", [(0, 1), (1000, 0.3), (0, 1e-4)])
def test_continuous_results_are_counted_in_the_bars_that_they_fell_in(centre, spread):
    source, results = random.Random(2), []
    lab = widgets.Lab(lambda: results.append(source.gauss(centre, spread)) or results[-1])
    lab.run(1500)
    counts = bars(lab)
    assert 12 <= len(counts) <= 42 and len(lab.data) < 900
    for name, count in list(counts.items())[::4]:
        assert count == sum(covers(name, result) for result in results)
    assert "±" in text(lab) and len(page(lab).select(".ct-whisker")) == sum(
        map(bool, counts.values())
    )


def test_results_under_a_name_are_not_mixed_with_those_of_an_edited_function():
    widgets.Lab(ct.die(6), name="mine", lesson=ct.lesson(1)).run(50)
    lesson = after_restart(1)
    edited = widgets.Lab(ct.die(4), name="mine", lesson=lesson)
    assert not edited.data and widgets.Lab(ct.die(6), name="mine", lesson=lesson).data
    edited.run(7)
    assert edited.data.total_count == 7
    click(edited, "Bring it back")
    assert sum(bars(edited).values()) == 50
    assert all(count == edited.data.counts[int(name)] for name, count in bars(edited).items())


@pytest.mark.parametrize("name", ["", "mine"])
def test_a_lab_begins_again_when_what_its_function_reads_has_changed(name):
    bag, slider = ["red", "green"], ipywidgets.IntSlider(6)
    sweets = widgets.Lab(lambda luck: luck.pick(bag), name=name)
    die = widgets.Lab(lambda luck: luck.roll(slider.value), name=name)
    unsolved = widgets.Lab(lambda: random.randint(1, slider.value), name=name)
    for lab in (sweets, die, unsolved):
        lab.run(100)
    bag[1], slider.value = "blue", 20
    assert "begun again" in text(die) and die.exact == ct.die(20)
    for lab, cause in ((sweets, "bag"), (die, "slider"), (unsolved, "slider")):
        click(lab, "Run 1,000")
        assert lab.data.total_count == 1000 and f"a change to {cause}" in text(lab)
        assert bars(lab) == {str(result): count for result, count in lab.data.counts.items()}
    assert set(sweets.exact) == set(sweets.data) == {"red", "blue"} and len(die.data) == 20


def test_a_function_that_keeps_a_log_does_not_make_the_lab_begin_again():
    log = []
    lab = widgets.Lab(lambda: log.append(0) or random.randint(1, 6))
    lab.run(5), lab.run(5)
    assert lab.data.total_count == 10 and "begun again" not in text(lab)


def a_six(luck, rolls, sides=6):
    return 6 in [luck.roll(sides) for _ in range(rolls)]


def slide(widget, name, value):
    slider = page(widget).select_one(f'input[type="range"][name="{name}"]')
    widget.press("slide", str(json.loads(slider["data-labels"]).index(str(value))), name)


@pytest.mark.parametrize(
    "make",
    [
        lambda **more: widgets.Lab(a_six, rolls=range(1, 4), **more),
        lambda **more: widgets.Lab(ct.Experiment(a_six, rolls=2), name="six", **more),
        lambda **more: widgets.Lab(ct.sweep(a_six, rolls=[1, 2, 3]), **more),
    ],
)
def test_a_parameter_gets_a_slider_and_each_value_keeps_its_own_results(make):
    lab = make(lesson=ct.lesson(1))
    lab.run(30)
    slide(lab, "rolls", 3)
    assert not lab.data and lab.exact[True] == Fraction(91, 216)
    slide(lab, "sides", 8)
    lab.run(5)
    assert lab.exact[True] == 1 - Fraction(7, 8) ** 3
    again = make(lesson=after_restart(1))
    assert (again.data.total_count, again.exact) == (5, lab.exact)
    slide(again, "sides", 6), slide(again, "rolls", 2)
    assert again.data.total_count == 30


def test_trees_and_events_have_sliders_too_and_a_bad_value_is_explained():
    tree = widgets.Tree(a_six, True, rolls=1)
    slide(tree, "rolls", 2)
    assert (tree.event, tree.chance) == (True, Fraction(11, 36))
    events = widgets.Events(lambda luck, sides=6: luck.roll(sides), PARITY)
    slide(events, "sides", 8)
    assert events.chance == Fraction(3, 8)
    for kind in (widgets.Lab, widgets.Tree, widgets.Events):
        widget = kind(lambda luck, count=2: sum(luck.draw([1, 2, 3], count)))
        slide(widget, "count", 4)
        assert "The number to take" in text(widget)
        slide(widget, "count", 1)
        assert "The number to take" not in text(widget)


def test_a_tree_takes_decimals_as_they_were_meant():
    tenths = widgets.Tree(lambda luck: luck.roll() * 0.1 + luck.roll() * 0.1, 0.7)
    assert tenths.chance == Fraction(1, 6)
    means = widgets.Tree(ct.Experiment(ct.die(4)).mean_of(5), lambda mean: mean >= 3.2)
    assert means.chance == ct.die(4).repeat(5).p(lambda total: total >= 16)


def test_a_comparison_that_can_never_be_true_is_remarked_on():
    def heads(luck):
        return luck.flip() == "H"

    for widget in (widgets.Lab(heads), widgets.Tree(heads), widgets.Events(heads)):
        assert "never" in page(widget).select_one(".is-warn").text


def test_an_event_with_no_return_gets_a_tip():
    def forgetful(face):
        face > 3  # noqa: B015

    def partly(face):  # noqa: RET503
        if face > 3:
            return True

    for make in (
        lambda f: widgets.Events(ct.die(6), {"A": f, "B": bool}),
        lambda f: widgets.Tree(ct.die(6), f),
    ):
        with pytest.raises(ct.InputError, match="needs a `return` line"):
            make(forgetful)
        with pytest.raises(ct.InputError, match=r"any\(…\) or all"):
            make(lambda face: (face == each for each in (1, 2)))
        assert make(partly).chance == Fraction(1, 2)


def test_an_endless_tree_opens_and_a_refusal_shows_in_words():
    tree = widgets.Tree(until_six, event=2)
    assert "first levels" in text(tree) and "5/6 × 1/6 = 5/36" in text(tree)
    for widget in (widgets.Tree(lambda: 1), widgets.Events(lambda: 1), widgets.Lab(lambda: 1)):
        assert "does not take luck" in text(widget).replace("  ", " ")


def test_an_endless_experiment_is_drawn_from_proven_bounds_and_claims_no_fraction():
    lab = widgets.Lab(until_six)
    lab.run(100)
    click(lab, "Exact shape")
    assert lab.exact is None and page(lab).select(".ct-exact") and "Exact mean 6" in text(lab)
    assert "Chance, to within 0.01% 16.7% 13.9% 11.6%" in text(lab)
    events = widgets.Events(until_six, PARITY, joiner="alone")
    assert events.chance is None and "P(A) is about 45.45%" in text(events)


def test_a_tree_of_a_loop_gives_the_chance_over_all_its_paths():
    def six_before_one(luck):
        while (face := luck.roll()) not in (1, 6):
            pass
        return face == 6

    tree = widgets.Tree(six_before_one, True)
    assert tree.chance == Fraction(1, 2) and "All the paths come to 1/2" in text(tree)


@pytest.mark.parametrize("kind", ["Lab", "Tree", "Events"])
def test_a_widget_shows_before_it_has_solved_and_the_answer_follows(kind, monkeypatch):
    def slow_solving(self):
        yield from [None] * (solving.HEAD_START + 5)

    async def open_it():
        widget = getattr(widgets, kind)(lambda luck: luck.roll())
        assert "Working out" in text(widget)
        if kind == "Lab":
            click(widget, "Run 10")
            assert "Exact shape" not in buttons(widget)
        while "Working out" in text(widget):
            await asyncio.sleep(0.005)
        return widget

    monkeypatch.setattr(ct.Experiment, "solving", slow_solving)
    widget = asyncio.run(asyncio.wait_for(open_it(), 60))
    assert page(widget).svg
    if kind == "Lab":
        assert "Exact shape" in buttons(widget) and widget.data.total_count == 10


def test_a_click_in_the_dice_lab_reads_its_tally_and_builds_its_chart_once(monkeypatch):
    def counting(kind, name):
        plain = getattr(kind, name)
        monkeypatch.setattr(kind, name, lambda *given: calls.append(name) or plain(*given))

    lab, calls = widgets.TriangleLab(band=True, error_chart=True, lesson=ct.lesson(2)), []
    click(lab, "Band")
    counting(Progress, "tally_of")
    counting(widgets.TriangleLab, "_histogram")
    click(lab, "Roll 100")
    assert sorted(calls) == ["_histogram", "tally_of"] and "100 rolls" in text(lab)
