import asyncio
import json
import random
from fractions import Fraction
from math import comb

import pytest

import chicago_teach as ct
from chicago_teach import InputError, widgets
from chicago_teach.apps import live
from chicago_teach.experiments.models.examples import EXAMPLES
from chicago_teach.progress.formats.screens import state_from
from tests.experiments.models import use
from tests.helpers import SAMPLES, Browser, after_restart, buttons, choose, click, page, text


def type_in(widget, label, typed):
    field = page(widget).select_one(f'input[aria-label="{label}"]')
    widget.press(field["data-action"], typed, field["name"])


def test_it_opens_as_one_short_sentence():
    sampler = widgets.Sampler()
    menus = [
        menu.select_one("[selected]").text for menu in page(sampler).select(".ct-sentence select")
    ]
    assert menus == ["Draw from a bag", "once", "what comes"]
    assert len(page(sampler).select(".ct-in-bag circle")) == 8
    assert "Add a second stage" not in text(sampler)
    click(sampler, "More…")
    assert "Add a second stage" in text(sampler)


def test_the_dice_games_round_is_built_with_its_controls():
    sampler = widgets.Sampler()
    choose(sampler, "Device", "Roll a die")
    choose(sampler, "How often", "twice")
    click(sampler, "More…")
    click(sampler, "Ask yes or no")
    type_in(sampler, "Record: Value", "7")
    assert sampler.model == EXAMPLES["dice"].model
    click(sampler, "Run")
    click(sampler, "Exact")
    assert "Exactly 1/6" in text(sampler)


def test_the_medical_test_is_built_with_its_controls():
    sampler = widgets.Sampler()

    def fill(*parts):
        for place, (name, amount) in enumerate(parts, 1):
            type_in(sampler, f"Name {place}", name)
            type_in(sampler, f"Size of {name}", str(amount))

    def more(offer):
        click(sampler, "More…")
        click(sampler, offer)

    choose(sampler, "Device", "Spin a spinner")
    fill(("ill", 1), ("well", 99))
    more("Add a second stage")
    fill(("positive", 9), ("negative", 1))
    more("Add another way on")
    fill(("positive", 1), ("negative", 19))
    more("Count only some")
    choose(sampler, "Record: Which stage", "in stage 1")
    choose(sampler, "Record: What", "what comes")
    assert sampler.model == EXAMPLES["test"].model
    click(sampler, "Tree")
    click(sampler, "Out of 10,000 trials")
    assert "positive: 90" in text(sampler)
    assert "positive: 495" in text(sampler)


def test_six_toys():
    sampler = widgets.Sampler(seed=1)
    choose(sampler, "Start from an example", "Six toys")
    assert sampler.experiment.mean() == sum(Fraction(6, left) for left in range(1, 7))
    by_ten = sum((-1) ** n * comb(6, n) * Fraction(6 - n, 6) ** 10 for n in range(7))
    low, high = sampler.experiment.bounds(lambda packets: packets <= 10)
    assert low <= by_ten <= high < low + Fraction(1, 10**8)
    for label in ("Run", "Run 1,000", "Exact"):
        click(sampler, label)
    assert "Exact mean 14.7" in text(sampler)
    assert page(sampler).select(".ct-exact")
    click(sampler, "Tree")
    assert "first levels" in text(sampler)


def test_a_watched_trial_is_told_and_goes_in_the_chart():
    browser = Browser()
    sampler = browser.attach(widgets.Sampler("counters", seed=2))
    click(sampler, "Try it")
    drawn = [token.text for token in page(sampler).select(".ct-token")]
    assert dict(sampler.data.counts) == {drawn.count("red"): 1}
    assert browser.heard[-1] == f"You got {drawn[0]} and {drawn[1]}. Result: {drawn.count('red')}."
    assert len(page(sampler).select(".ct-chip.is-gone")) == 2


def test_a_trial_that_does_not_count_stays_out_of_the_chart():
    sampler, counted = widgets.Sampler("test", seed=1), 0
    for _ in range(40):
        sampler.watch()
        counted += "does not count" not in text(sampler)
    assert 0 < sampler.data.total_count == counted < 10


def test_a_trial_is_shown_a_draw_at_a_time_and_counts_once_if_it_is_cut_short():
    async def watch():
        sampler = widgets.Sampler("counters")
        sampler.watch()
        assert page(sampler).select(".is-moving")
        assert not page(sampler).select(".ct-token")
        assert not sampler.data
        sampler.watch()
        assert sampler.data.total_count == 1
        click(sampler, "Build")
        assert sampler.data.total_count == 2
        sampler.close()

    asyncio.run(watch())


def test_each_model_has_its_own_results_and_all_outlast_a_restart():
    sampler = widgets.Sampler("counters", lesson=ct.lesson(1))
    sampler.run(100)
    choose(sampler, "Putting back", "putting each back")
    assert not sampler.data
    sampler.run(7)
    again = widgets.Sampler("counters", lesson=after_restart(1))
    assert (again.model, again.data.total_count) == (sampler.model, 7)
    choose(again, "Putting back", "keeping each out")
    assert again.data.total_count == 100


def test_an_example_does_not_lose_a_model_of_ones_own():
    sampler = widgets.Sampler()
    type_in(sampler, "How many red", "11")
    mine = sampler.model
    choose(sampler, "Start from an example", "Six toys")
    click(sampler, "Bring it back")
    assert sampler.model == mine


def test_nothing_is_run_while_a_field_shows_what_was_refused():
    sampler = widgets.Sampler()
    type_in(sampler, "How many red", "lots")
    click(sampler, "Try it")
    assert page(sampler).select_one("[aria-invalid]")["value"] == "lots"
    assert "needs a whole number" in text(sampler)
    with pytest.raises(InputError, match="Mend"):
        sampler.run(10)
    assert not sampler.data


def test_a_model_in_which_nothing_counts_says_so():
    sampler = widgets.Sampler(device="die", draws=2)
    click(sampler, "More…")
    click(sampler, "Count only some")
    type_in(sampler, "Count only if: Value", "13")
    click(sampler, "Try it")
    assert "Hardly any trials count" in text(sampler)
    with pytest.raises(InputError, match="Hardly any"):
        sampler.run(10)


def test_long_trials_are_offered_in_smaller_numbers():
    assert "Run 10,000" in buttons(widgets.Sampler(["a"], draws=10, view="run"))
    assert "Run 10,000" not in buttons(widgets.Sampler(["a"], draws=100, view="run"))


def test_a_lesson_can_hold_back_the_exact_answer_the_tree_and_the_rest():
    lesson = ct.lesson(1)
    options = {"examples": False, "more": False, "python": False, "reveal": "p_five"}
    sampler = widgets.Sampler("dice", lesson=lesson, **options)
    assert not {"Tree", "Show the Python", "More…", "Start from an example"} & set(buttons(sampler))
    sampler.press("view", "tree")
    click(sampler, "Run")
    sampler.press("reveal")
    assert "Exact" not in text(sampler)
    lesson.check("p_five", "1/9")
    assert {"Tree", "Exact"} <= set(buttons(sampler))


def test_the_python_can_be_pasted_into_a_cell():
    sampler = widgets.Sampler("test", view="python")
    *lines, last = page(sampler).textarea.text.splitlines()
    names = {}
    exec("\n".join([*lines, f"lab = {last}"]), names)  # noqa: S102
    assert names["lab"].exact == sampler.experiment.exact()


def test_labels_stay_text_in_every_view():
    sampler = widgets.Sampler(["</textarea><hr>", '"><hr>'], draws=2, record="outcome")
    for label in ("Try it", "Run 100", "Exact", "Tree", "Show the Python", "Build"):
        click(sampler, label)
        assert "&lt;hr&gt;" in sampler.html
        assert not page(sampler).select("hr")


def test_no_use_of_its_controls_breaks_it():
    for seed in range(3):
        rng, sampler = random.Random(seed), widgets.Sampler(seed=seed, steps=[5], reveal=False)
        for _ in range(40):
            control = rng.choice(page(sampler).select("[data-action]"))
            control["name"] = control.get("name", "")
            sampler.press(control["data-action"], *use(control, rng))
            assert not page(sampler).select(".ct-crash")


def test_the_app_keeps_its_model():
    choose(live.sampler_app(), "Device", "Flip a coin")
    after_restart(1)
    assert set(live.sampler_app().experiment.exact()) == {"heads", "tails"}


def test_a_screen_that_was_stored_as_version_3_opens():
    sampler = widgets.Sampler()
    stored = json.loads((SAMPLES / "sampler_state_v3.json").read_text("utf-8"))
    sampler._state = state_from(stored, sampler._state)
    assert (sampler.model, sampler.view) == (EXAMPLES["test"].model, "run")
