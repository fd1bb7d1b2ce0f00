"""The widgets of lessons 3 to 5."""

import asyncio

import pytest

import chicago_teach as ct
from chicago_teach import Distribution, dice, widgets
from chicago_teach.course.claims import Claim
from chicago_teach.widgets.dice import rules_lab
from tests.helpers import after_restart, buttons, choose, click, page, text

pytestmark = pytest.mark.usefixtures("released_lessons")


def test_the_streak_lab_hides_the_exact_rate_and_keeps_its_round_possible():
    lab = widgets.StreakLab(seed=1)
    click(lab, "Play 10,000 games")
    assert "16.67%" not in text(lab)
    click(lab, "Exact")
    assert text(lab).count("16.67%") == 2
    choose(lab, "Round", "3")
    choose(lab, "Streak", "4")
    assert "Hit rate in round 6" in text(lab)
    assert "until both kinds" in text(lab)
    choose(lab, "Round", "Mixed")
    choose(lab, "Streak", "1")
    assert sum(throws.total_count for throws in lab.data) == 100_000
    assert "11.11%" in text(lab)
    click(lab, "Reset")
    assert not any(lab.data)


def test_a_claim_goes_verdict_then_simulation_then_exact_and_is_remembered():
    checker = widgets.ClaimChecker(lesson=ct.lesson(3))
    click(checker, "Claim 6")
    assert "Exact value" not in buttons(checker)
    checker.press("play", "100")
    checker.press("exact")
    click(checker, "True")
    click(checker, "Exact value")
    assert "none yet" in text(checker)
    click(checker, "Simulate 100 games")
    assert "39.06%" not in text(checker)
    click(checker, "Exact value")
    checker.press("verdict", "false")
    checker = widgets.ClaimChecker(lesson=after_restart(3))
    click(checker, "Claim 6, false")
    assert "False , not what you said" in text(checker)
    assert "39.06%" in text(checker)
    assert checker.verdicts == {"usual_score": True}


def check_a_claim(checker, verdict="True"):
    for label in (verdict, "Simulate 10,000 games", "Exact value"):
        click(checker, label)


def test_the_checker_opens_on_the_first_unchecked_claim_and_stays_there_to_rule_on_it():
    lesson = ct.lesson(3)
    in_class = widgets.ClaimChecker(first=4, lesson=lesson)
    check_a_claim(in_class)
    assert buttons(in_class)["Claim 1, true"]["aria-pressed"] == "true"
    assert buttons(widgets.ClaimChecker(lesson=lesson))["Claim 2"]["aria-pressed"] == "true"


def test_a_checked_claim_is_labelled_in_words_and_not_with_a_tick():
    checker = widgets.ClaimChecker()
    check_a_claim(checker, "False")
    assert buttons(checker)["Claim 1, true"].get_text(" ") == "1 true"


def test_a_rounded_claim_is_drawn_as_the_range_that_it_is_judged_by():
    checker = widgets.ClaimChecker(seed=1)
    claims = [claim.key for claim in ct.lesson(3).content.all(Claim)]
    click(checker, f"Claim {claims.index('three_or_more') + 1}")
    click(checker, "True")
    checker.press("play", "400000")
    assert "the claim covers 6.2% to 7.2%" in text(checker)
    click(checker, "Exact value")
    box, bar, exact = (page(checker).select_one(f".ct-{n}") for n in ("claimed", "margin", "exact"))
    left, width = float(box["x"]), float(box["width"])
    # The interval rules out 1/15 itself, which is the middle of the box.
    assert left + width / 2 < float(bar["x1"]) < float(bar["x2"]) < left + width
    assert left < float(exact["x1"]) < left + width
    figures = page(checker).find("text", string=lambda words: " to " in (words or ""))
    assert float(figures["y"]) + 4 < float(box["y"])


def test_an_interval_that_misses_the_exact_value_is_owned_up_to():
    owned_up = set()
    for seed in range(40):
        check_a_claim(checker := widgets.ClaimChecker(seed=seed))
        bar, exact = (page(checker).select_one(f".ct-{name}") for name in ("margin", "exact"))
        missed = not float(bar["x1"]) <= float(exact["x1"]) <= float(bar["x2"])
        assert ("as about 1 in 20 do" in text(checker)) == missed, seed
        owned_up.add(missed)
    assert owned_up == {True, False}


def vote_on_every_claim(checker):
    for number in range(1, 9):
        click(checker, f"Claim {number}")
        click(checker, "True")


def test_a_claim_is_done_only_once_it_is_checked():
    lesson = ct.lesson(3)
    checker, card = widgets.ClaimChecker(lesson=lesson), lesson.progress()
    assert "Claim 8 not started" in text(card)
    vote_on_every_claim(checker)
    click(checker, "Simulate 100 games")
    assert text(card).count("not checked yet") == 8
    assert not page(card).select(".is-done")
    assert lesson.waiting_for(["nothing_or_two"]) == ["Claim 8"]
    click(checker, "Exact value")
    assert "Claim 8 done" in text(card)
    assert after_restart(3).is_done("nothing_or_two")
    click(checker, "Next claim")
    assert buttons(checker)["Claim 1, not checked yet"]["aria-pressed"] == "true"


def test_work_that_votes_alone_once_opened_stays_open():
    vote_on_every_claim(widgets.ClaimChecker(lesson=ct.lesson(3)))
    assert "Opens after" in text(ct.lesson(3).ask("two_sheets"))
    ct.lesson(3).check("two_sheets", 5)
    lesson = after_restart(3)
    assert "Correct" in text(lesson.ask("two_sheets"))
    assert text(lesson.progress()).count("not checked yet") == 8


def test_unjudged_claims_differ_only_in_their_words():
    checker, shapes = widgets.ClaimChecker(), set()
    for number in range(1, 9):
        click(checker, f"Claim {number}")
        shapes.add(str([(part.name, part.get("class")) for part in page(checker).find_all()]))
    assert len(shapes) == 1


def test_the_rules_lab_shows_exact_and_simulated_figures_for_each_side():
    lab = widgets.RulesLab(seed=1)
    click(lab, "Play 10,000 games")
    assert [float(scores.mean()) for scores in lab.data] == pytest.approx([1, 7], rel=0.04)
    assert "win 30.4%, share 7.3%, lose 62.3%" in lab.html
    choose(lab, "Right", "Elimination")
    assert [scores.total_count for scores in lab.data] == [10_000, 0]
    assert "Exact mean 0.84" in text(lab)
    choose(lab, "Players", "1")
    assert text(lab).count("Exact mean 1.00") == 2
    click(lab, "More players")
    assert len(page(lab).select(".ct-divided")) == 2 * len(rules_lab.TABLE_SIZES)


def test_the_rules_lab_mixes_rules_and_refuses_nonsense():
    lab = widgets.RulesLab()
    choose(lab, "Elimination", "On", nth=1)
    assert (
        page(lab).select('select[aria-label="Right"] [selected]')[0].text
        == "A hit scores its target; elimination"
    )
    choose(lab, "Order", "Shuffled", nth=1)
    assert "ascending or descending" in text(lab)
    click(lab, "Play 1 game")
    assert not any(lab.data)
    choose(lab, "Order", "Descending", nth=1)
    click(lab, "Play 1 game")
    assert lab.data[1].total_count == 1


def test_slow_counting_shows_progress_and_gives_way_to_a_new_choice(monkeypatch):
    monkeypatch.setattr(rules_lab, "LONGEST_FREEZE", 0)

    async def change_mind():
        lab = widgets.RulesLab(right=dice.Rules(dice=4, sides=20, scoring="round"))
        assert page(lab).progress
        choose(lab, "Right", "One die")
        while page(lab).progress:
            await asyncio.sleep(0.01)
        return lab.html

    assert "win 21.0%, share 28.4%" in asyncio.run(change_mind())


def test_nothing_tells_fair_mystery_dice_from_loaded_before_the_verdict():
    pairs = [widgets.MysteryDice(seed=seed) for seed in range(12)]
    assert {pair._pair.is_fair for pair in pairs} == {True, False}
    assert (
        len({(repr(pair), pair.html, pair._repr_mimebundle_()[0]["image/png"]) for pair in pairs})
        == 1
    )
    for pair in pairs:
        click(pair, "I say fair")
        pair.roll(5000)
        assert "These dice" not in text(pair)
        click(pair, "I say loaded")
        assert ("false alarm" in text(pair)) == pair._pair.is_fair
        assert pair.test.is_suspicious or pair._pair.is_fair


def test_mystery_dice_stay_the_same_pair_until_new_ones_are_taken():
    first = widgets.MysteryDice(lesson=ct.lesson(5))
    first.roll(10)
    again = widgets.MysteryDice(lesson=after_restart(5))
    assert (again._pair, again.data.total_count) == (first._pair, 10)
    assert ct.lesson(5).record.memo("mystery:dice").startswith(first._pair.weights)
    click(again, "I say fair")
    again.press("verdict", "loaded")
    assert f"Right {int(first._pair.is_fair)} of 1" in text(again)
    click(again, "New dice")
    assert not again.data


def test_real_rolls_are_judged():
    wolfs = Distribution(dict(enumerate([3246, 3449, 2897, 2841, 3635, 3932], start=1)))
    assert "Suspicious" in text(widgets.MysteryDice(wolfs, expected=dice.totals(dice=1)))
    assert "strangely neat" in text(widgets.MysteryDice(dice.totals()))
    assert "No evidence" in text(widgets.MysteryDice(dice.roll_totals(100, seed=1), seed=1))
    with pytest.raises(ct.InputError, match="include 1,"):
        widgets.MysteryDice(wolfs)


@pytest.mark.parametrize(
    ("typed", "cause"), [("-1", "from 0"), ("2.5", "whole number"), ("lots", "cannot read")]
)
def test_a_bad_count_in_a_tally_changes_nothing(typed, cause):
    tally = widgets.MysteryDice(Distribution())
    tally.press("count", " 1,200 ", "5")
    tally.press("count", typed, "5")
    tally.press("count", "0", "6")
    assert cause in text(tally)
    assert "fair samples" not in text(tally)
    assert tally.data.counts == {7: 1200}
    tally.press("count", "", "5")
    assert not tally.data


def test_most_fair_classes_have_a_false_alarm():
    lab = widgets.AlarmLab(seed=1)
    lab.test(200)
    assert 0.68 < lab.data.p(lambda alarms: alarms > 0) < 0.88
    assert f"{len(page(lab).select('.is-flagged'))} alarm" in text(lab)


def test_ignoring_strong_evidence_is_not_blamed_on_too_few_rolls():
    pairs = (widgets.MysteryDice(seed=seed) for seed in range(20))
    mystery = next(each for each in pairs if not each._pair.is_fair)
    mystery.roll(10_000)
    click(mystery, "I say fair")
    assert "had raised the alarm" in text(mystery) and "number of rolls first" not in text(mystery)
