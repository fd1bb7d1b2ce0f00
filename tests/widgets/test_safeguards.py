"""Refused input blocks the action, and no single click destroys work."""

import pytest

import chicago_teach as ct
from chicago_teach import Distribution, tricks, widgets
from chicago_teach.widgets.base import card_table
from chicago_teach.widgets.base.keeper import CLICKS_TO_NOTICE
from tests.helpers import after_restart, buttons, choose, click, page, text

BACK = "Bring it back"


def type_in(widget, label, typed):
    box = page(widget).select_one(f'input[aria-label="{label}"]')
    widget.press(box["data-action"], typed, box["name"])


def refused(widget):
    return [box["value"] for box in page(widget).select('[aria-invalid="true"]')]


@pytest.mark.parametrize(
    ("label", "bad", "good"), [("Your guess for Bo", "12.5", "80"), ("Ana put in", "0", "20")]
)
def test_nothing_is_marked_while_a_box_is_refused(label, bad, good):
    splitter = widgets.PotSplitter()
    type_in(splitter, "Your guess for Bo", "80")
    click(splitter, "Divide")
    assert "✓" in text(splitter)
    type_in(splitter, label, bad)
    complaint = page(splitter).select_one("[role=alert]").text
    type_in(splitter, "Your guess for Cai", "0")
    for other in ("Divide", "Another"):
        click(splitter, other)
        assert refused(splitter) == [bad]
        assert page(splitter).select_one("[role=alert]").text == complaint
        assert "✓" not in text(splitter)
    assert complaint.startswith(label)
    type_in(splitter, label, good)
    click(splitter, "Divide")
    assert not page(splitter).select("[role=alert]")
    assert "2 of 2" in text(splitter)


def test_each_refused_box_must_be_mended():
    judge = widgets.MysteryDice(Distribution())
    for label, typed in (("Box 7", "x"), ("Box 8", "-1"), ("Box 7", "9")):
        type_in(judge, label, typed)
    assert refused(judge) == ["-1"]
    assert not page(judge).svg
    type_in(judge, "Box 8", "")
    assert page(judge).svg
    assert judge.data.counts == {7: 9}


WIPES = {
    "DiceTable": ({"speed": "instant"}, ["Roll"], "New Game"),
    "MysteryDice": ({}, ["Roll 100", "I say fair"], "New dice"),
    "TriangleLab": ({}, ["Roll 100"], "Reset"),
    "Lab": ({}, ["run"], "Reset"),
    "StreakLab": ({}, ["Play 100 games"], "Reset"),
    "RulesLab": ({}, ["Play 100 games"], "Reset"),
    "PokerDealer": ({}, ["deal"], "Reset"),
    "HandBuilder": ({}, ["pick"], "random"),
    "SpadeLab": ({}, ["Turn a card"], "Reset"),
}


def use(widget, label_or_action):
    controls = buttons(widget)
    named = (label for label, each in controls.items() if each["data-action"] == label_or_action)
    click(widget, label_or_action if label_or_action in controls else next(named))


@pytest.mark.parametrize("name", WIPES)
def test_what_a_double_click_wipes_comes_back_even_after_a_restart(name):
    options, steps, wipe = WIPES[name]
    widget = getattr(widgets, name)(lesson=ct.lesson(3), seed=1, **options)
    for step in steps:
        use(widget, step)
    before = widget.html
    use(widget, wipe)
    if wipe != "New dice":
        use(widget, wipe)
    assert widget.html != before
    widget = getattr(widgets, name)(lesson=after_restart(3), seed=1, **options)
    click(widget, BACK)
    for line in (soup := page(widget)).select(".ct-undo"):
        line.decompose()
    assert str(soup) == str(type(soup)(before, "html.parser"))


def test_bringing_a_game_back_does_not_destroy_the_next():
    table = widgets.DiceTable(speed="instant", house_rules=True)
    click(table, "Roll")
    first = table.game.log
    choose(table, "Order", "Descending")
    click(table, "Start a game with these")
    click(table, "Roll")
    second = table.game.log
    click(table, BACK)
    assert (table.game.log, table.rules.order) == (first, "ascending")
    for log in (second, first, second):
        click(table, "Bring back another")
        assert table.game.log == log
    assert table.rules.order == "descending"


def test_a_second_wiping_leaves_the_first_within_reach():
    dealer = widgets.PokerDealer(seed=1)
    for size, hands in (("5", 1000), ("7", 50)):
        dealer.press("size", size)
        dealer.deal(hands)
        click(dealer, "Reset")
    click(dealer, BACK)
    assert dealer.data.total_count == 50
    click(dealer, "Bring back another")
    assert dealer.data.total_count == 1000
    dealer.press("size", "7")
    assert dealer.data.total_count == 50


def test_earlier_mystery_dice_come_back_with_their_rolls():
    mystery = widgets.MysteryDice(seed=1)
    for rolls in (10, 20):
        mystery.roll(rolls)
        click(mystery, "I say fair")
        click(mystery, "New dice")
    click(mystery, BACK)
    click(mystery, "Bring back another")
    assert mystery.data.total_count == 10


def test_a_bot_that_loops_is_not_run_again_whenever_the_lesson_changes(monkeypatch):
    monkeypatch.setattr(card_table, "QUICK_SECONDS", 0)
    lesson, calls = ct.lesson(1), []
    table = widgets.TrickTable(bot=calls.append, speed="instant", lesson=lesson)
    if not calls:
        table.play("")
    before = len(calls)
    lesson.check("outcomes", 36)
    assert len(calls) == before > 0


def test_the_stepper_names_the_card_that_loses_a_call():
    hands = ["As Ks Qs 2h Ah", "3h 4s 5s 6s 2s"]
    rules = tricks.Rules(exchanges=0, caller_leads=True)
    game = tricks.Game(rules=rules, hands=hands, scores=[20, 0], dealer=1)
    for action in ("chicago", "2h"):
        game.play(action)
    while game.round == 1:
        game.play(game.legal_actions[0])
    stepper = widgets.TrickStepper(game)
    stepper.step()
    assert "Q♠, K♠, A♥ or A♠ would have made sure of the call" in stepper.sentence
    stepper.step(-1)
    stepper.press("try", "Ah")
    assert "mistake" not in stepper.sentence


def test_the_offer_is_made_only_for_work_and_goes_away():
    lab = widgets.TriangleLab()
    click(lab, "Reset")
    assert BACK not in buttons(lab)
    lab.roll(5)
    click(lab, "Reset")
    for _ in range(CLICKS_TO_NOTICE + 1):
        assert BACK in buttons(lab)
        click(lab, "Roll 1")
    assert BACK not in buttons(lab)


def test_a_showdown_that_was_set_up_by_hand_comes_back():
    splitter = widgets.PotSplitter(seed=1)
    type_in(splitter, "Ana put in", "35")
    payouts = splitter.payouts
    click(splitter, "Another")
    click(splitter, BACK)
    assert splitter.payouts == payouts == (105, 50, 0)


def test_undoing_a_clearing_neither_adds_to_a_typed_tally_nor_loses_it():
    lesson = ct.lesson(5)
    pad, judge = widgets.TallyPad(lesson=lesson), widgets.MysteryDice(Distribution(), lesson=lesson)
    for total in (7, 7, 9):
        pad.tap(total)
    click(pad, "Clear")
    assert "Latest" not in text(pad)
    type_in(judge, "Box 7", "20")
    click(pad, "Undo")
    assert pad.data.counts == {7: 2, 9: 1}
    click(pad, BACK)
    assert pad.data.counts == {7: 20}


def test_quick_rolls_all_count_for_someone_playing_alone():
    table = widgets.DiceTable(speed="instant")
    drawn = buttons(table)["Roll"]["value"]
    for _ in range(5):
        table.press("roll", drawn)
    assert table.game.moves_made == 15


def test_a_verdict_takes_the_focus_so_that_enter_cannot_move_on():
    mystery, box, practice = (
        widgets.MysteryDice(),
        widgets.WhoseDie(),
        widgets.Practice(lessons=[1]),
    )
    mystery.roll(10), click(mystery, "I say fair")
    box.throw(), box.call("Sam")
    click(practice, "Start practising"), practice.press("solution")
    for widget in (mystery, box, practice):
        assert [each.name for each in page(widget).select("[data-refocus]")] == ["div"]


def test_the_spade_lab_says_why_no_more_cards_can_be_turned():
    lab = widgets.SpadeLab(seed=1)
    for _ in range(33):
        click(lab, "Turn a card")
    assert len(lab.showing) == 32
    assert "face up" in page(lab).select_one("[role=alert]").text
