"""The trick table, the stepper, the puzzles and their labs."""

import asyncio
import random
import re

import pytest

import chicago_teach as ct
from chicago_teach import InputError, tricks, widgets
from tests.card_games import mentions, play
from tests.helpers import Browser, buttons, choose, click, other_tasks, page, text
from tests.tricks.matches import NO_EXCHANGES, finish_round, game_with

pytestmark = pytest.mark.usefixtures("released_lessons")


def table_with(game, **options):
    return widgets.TrickTable(game=game, **{"speed": "instant", **options})


def moves_on_offer(table):
    offered = page(table).select(".ct-baize button:not(.is-dim)")
    return [b for b in offered if b["data-action"] != "review"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_a_whole_match_by_clicking_never_sends_a_hidden_card(seed):
    browser, rng = Browser(), random.Random(seed)
    table = browser.attach(
        widgets.TrickTable(scores=[30, 30], speed="instant", coach=not seed, seed=seed)
    )
    while not table.game.is_over:
        if "Next round" not in buttons(table):
            sent, theirs = table.html + " ".join(browser.heard), table.game.view(1)
            assert all(mentions(sent, card) for card in table.game.view(0).hand)
            assert not any(mentions(sent, card) for card in (*theirs.hand, *theirs.discards))
        browser.heard.clear()
        chosen = rng.choice(moves_on_offer(table))
        table.press(chosen["data-action"], chosen["value"])
    assert "won the match" in text(table)


def test_an_illegal_card_is_dimmed_and_says_why():
    table = table_with(
        play(game_with("2c 9h Ks Qs Js", "3h 4h 5h 6h 7h", dealer=0, rules=NO_EXCHANGES))
    )
    assert "is-dim" in buttons(table)["Play the two of clubs"]["class"]
    click(table, "Play the two of clubs")
    assert "You hold a heart, so you must follow hearts" in text(table)
    assert table.game.moves_made == 1


def test_a_late_click_makes_no_second_move():
    table = table_with(game_with())
    keep = buttons(table)["Keep all five"]
    for _ in range(2):
        table.press(keep["data-action"], keep["value"])
    assert table.game.moves_made == 2


def test_a_finished_round_stays_on_show_and_can_be_stepped_through():
    table = table_with(game_with(rules=NO_EXCHANGES))
    for card in ("As", "Ks", "Qs", "Js", "9h"):
        table.play(card)
    assert "took the last trick" in text(table)
    assert "Round 2" not in text(table)
    for label in ("Step through it", "Next card"):
        click(table, label)
    assert "You led A♠" in text(table)
    for label in ("Back to the match", "Next round"):
        click(table, label)
    assert "Round 2" in text(table)


def test_undo_takes_back_the_bots_reply_too_and_brings_the_same_cards():
    table = table_with(game_with(), bot="expert")
    table.play("9h")
    after = table.game.view(0), table.game.view(1)
    click(table, "Undo")
    assert table.game.moves_made == 0
    table.play("9h")
    assert (table.game.view(0), table.game.view(1)) == after


def test_two_people_never_see_each_others_cards():
    table = table_with(game_with(), bot=None)
    hands = [table.game.view(seat).hand for seat in (0, 1)]

    def showing():
        return [any(mentions(table.html, card) for card in hand) for hand in hands]

    seen = [showing()]
    for label in ("Show your cards", "Keep all five", "Hide my cards", "Show Rita's cards"):
        click(table, label)
        seen.append(showing())
    assert seen == [[False, False], [True, False], [True, False], [False, False], [False, True]]
    for label in ("Keep all five", "Undo"):
        click(table, label)
    assert showing() == [False, False]


def test_new_game_in_the_middle_of_the_bots_move():
    async def interrupt():
        table = table_with(game_with(), speed="fast")
        click(table, "Keep all five")
        old = table.game
        assert "Rita is thinking" in text(table)
        click(table, "New Game")
        await other_tasks()
        table.close()
        return old.moves_made

    assert asyncio.run(interrupt()) == 1


def test_the_coach_speaks_of_the_cards_that_are_marked():
    table = table_with(game_with())
    for label in ("Coach", "Throw the ace of spades"):
        click(table, label)
    assert re.search("Coach: Throw.*Yours: Throw A♠.*What this assumes", text(table))


def test_a_students_faulty_bot_is_reported_and_can_be_replaced():
    table = table_with(game_with(), bot=lambda view: view.nothing)
    click(table, "Keep all five")
    assert "The bot went wrong. It stopped with AttributeError" in text(table)
    choose(table, "Opponent", "Steady")
    assert table.game.turn == 0


def test_names_stay_text():
    table = widgets.TrickTable(["<img src=x>", "<b>Bo"], speed="instant")
    assert not page(table).select("img")
    assert "<b>Bo" in text(table)


def test_the_stepper_goes_both_ways_and_tries_another_card():
    stepper = widgets.TrickStepper("As 4h", "Kh 2s")
    click(stepper, "Play the ace of spades")
    assert "A mistake: 4♥ would have made sure" in stepper.sentence
    stepper.step(3)
    assert "The last trick goes to Rita" in stepper.sentence
    click(stepper, "Back")
    assert stepper.sentence.startswith("You led 4♥")
    click(stepper, "Start again")
    stepper.step(4)
    assert "The last trick goes to you" in stepper.sentence


def test_a_hidden_hand_shows_only_what_was_played():
    stepper = widgets.TrickStepper("As 4h", "Kd 2d", played="As 2d", open_hands=False)
    stepper.step(2)
    assert "There can be no spades" in stepper.sentence
    assert not mentions(stepper.html, *ct.cards.parse("Kd"))


def test_a_hand_that_a_question_is_about_stays_hidden_until_it_is_answered():
    lesson, secret = ct.lesson(8), ct.cards.parse("Kd")
    stepper = widgets.TrickStepper(
        "As 4h", "Kd 2d", played="As 2d", open_hands=False, reveal="could_hold", lesson=lesson
    )
    assert "Hands open" not in buttons(stepper)
    stepper.press("hands", "open")
    click(stepper, "Play the four of hearts")
    assert "stays hidden" in text(stepper)
    for _ in range(4):
        click(stepper, "Next card")
    assert "threw 2♦" in stepper.sentence and not mentions(stepper.html, *secret)
    lesson.check("could_hold", 31)
    click(stepper, "Hands open")
    assert mentions(stepper.html, *secret)


def test_the_stepper_takes_any_finished_round():
    game = game_with()
    with pytest.raises(InputError, match="finished yet"):
        widgets.TrickStepper(game)
    finish_round(finish_round(game))
    assert widgets.TrickStepper(game).sentence.startswith("Round 2. It is Rita's lead.")
    assert "Play the ace of spades" in buttons(widgets.TrickStepper(game, round=1))


def test_a_puzzle_counts_only_the_first_try():
    puzzles = widgets.TrickPuzzles("medium", seed=1)
    right = puzzles.puzzle.answer
    wrong = next(card for card in puzzles.puzzle.leader if card != right)
    click(puzzles, f"Play the {wrong.name}")
    assert "Rita can take the last trick" in text(puzzles)
    for label in ("Try again", f"Play the {right.name}"):
        click(puzzles, label)
    assert re.search(f"Yes: only {right}.*Right first time: 0 of 1", text(puzzles))


def test_the_labs_converge_on_the_exact_chances():
    leads, calls = widgets.LeadLab("As 3h", seed=1), widgets.CallLab("As Ks Ah Ad 6c", seed=1)
    for lab in (leads, calls):
        lab.deal(50_000)
    for card, estimate in leads.data.items():
        assert estimate.value == pytest.approx(
            tricks.trick_odds("As 3h", card).last_trick, abs=0.01
        )
    assert calls.data[15] == pytest.approx(
        tricks.trick_odds("As Ks Ah Ad 6c").every_trick, abs=0.01
    )


def test_the_break_even_lab_shows_the_step_that_hanging_makes():
    lab, gaps = widgets.BreakEvenLab(), []
    for _ in range(2):
        choose(lab, "Your score", "21")
        before = lab.stakes.break_even
        choose(lab, "Your score", "22")
        gaps.append(lab.stakes.break_even - before)
        click(lab, "Hang at 42")
    assert gaps[0] > 0.08 > 0.02 > gaps[1]


def test_the_luck_lab_keeps_each_setting_apart():
    lab = widgets.LuckLab(seed=1)
    click(lab, "Hold 1,000 contests")
    choose(lab, "True chance", "70%")
    lab.hold(2000)
    assert (lab.data.total_count, round(lab.data.mean())) == (2000, 7)
