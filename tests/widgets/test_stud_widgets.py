"""The stud table and its labs."""

import asyncio
import random
from fractions import Fraction

import pytest

import chicago_teach as ct
from chicago_teach import InputError, stud, widgets
from chicago_teach.stud.events import Awarded, Shown
from tests.card_games import mentions, of_kind
from tests.helpers import Browser, after_restart, buttons, choose, click, other_tasks, page, text
from tests.stud.hands import RANKED, always_call, always_raise, game_with

pytestmark = pytest.mark.usefixtures("released_lessons")


def table_with(game, **options):
    return widgets.StudTable(game=game, **{"speed": "instant", "bot": always_call, **options})


def offered(table):
    return [button.get_text() for button in page(table).select("[data-action=move]")]


def play_to_showdown(table):
    while offered(table):
        click(table, offered(table)[0])


@pytest.mark.slow
@pytest.mark.parametrize("opponents", [1, 4, 7])
def test_hand_after_hand_never_sends_a_hole_card_before_it_is_shown(opponents):
    browser, rng, games = Browser(), random.Random(1), set()
    table = widgets.StudTable(opponents, "beginner", stacks=60, speed="instant", coach=True, seed=1)
    browser.attach(table)
    for _ in range(150):
        game, sent = table.game, table.html + " ".join(browser.heard)
        games.add(game)
        hidden = set(range(1, opponents + 1)) - {event.seat for event in of_kind(game, Shown)}
        assert not any(mentions(sent, card) for seat in hidden for card in game.view(seat).hole)
        assert game.is_over or all(mentions(sent, card) for card in game.view(0).hand)
        assert len(offered(table)) == len(game.legal_actions)
        browser.heard.clear()
        chosen = rng.choice(page(table).select(".ct-baize button"))
        table.press(chosen["data-action"], chosen["value"])
    assert len(games) > 5


def test_buttons_carry_their_prices_and_the_table_says_why_it_is_your_turn():
    table = table_with(game_with(*RANKED, stacks=[18, 200, 200]), bot=always_raise)
    assert offered(table) == ["Bring in 5", "Complete to 10"]
    assert "A showed the lowest card, 2♣, and must bring it in" in text(table)
    click(table, "Complete to 10")
    assert offered(table) == ["All-in 7", "Fold"]


def test_a_late_click_makes_no_second_move():
    table = table_with(game_with(*RANKED))
    play_once = buttons(table)["Complete to 10"]
    for _ in range(2):
        table.press(play_once["data-action"], play_once["value"])
    assert table.game.moves_made == 3


def test_the_showdown_walks_through_each_half_of_each_pot():
    table = table_with(game_with(*RANKED[:2], RANKED[2][:-2] + "3s", stacks=[4, 50, 50]))
    play_to_showdown(table)
    assert "Who takes what?" in text(table)
    for words, lit in (
        ("poker half of the main pot of 12: 6 to A, for a full house", 5),
        ("spade half of the main pot of 12: 6 to C, for the highest hole spade, 3♠", 1),
        ("poker half of the side pot of 4: 2 to B, for three of a kind", 5),
    ):
        click(table, "Next step")
        assert words in text(table)
        assert len(page(table).select(".is-best")) == lit
    click(table, "From the start")
    assert not page(table).select(".ct-card")
    click(table, "Next hand")
    assert table.game.log[0].stacks == (6, 46, 52)


def test_takings_do_not_look_like_bets_and_end_as_the_gain_that_is_announced():
    def takings():
        return [each.get_text() for each in page(table).select(".ct-takings")]

    table = table_with(game_with(*RANKED))
    play_to_showdown(table)
    click(table, "Next step")
    assert takings() == [f"★Takes {of_kind(table.game, Awarded)[0].prize.chips[0]}"]
    assert not page(table).select(".ct-bet")
    for _ in range(2):
        click(table, "Next step")
    assert "A gained 12." in text(table)
    assert takings() == ["This hand: −6", "This hand: −6", "This hand: +12"]
    assert len(page(table).select(".ct-takings.is-lost")) == 2


def test_another_game_waits_for_the_next_hand_and_keeps_the_stacks():
    table = table_with(game_with(*RANKED), lesson=ct.lesson(3))
    click(table, "Bring in 5")
    choose(table, "Game", "Low")
    table = table_with(game_with(*RANKED), lesson=after_restart(3))
    assert "Next hand: Chicago Low" in text(table)
    play_to_showdown(table)
    assert table.rules.spade == "high"
    stacks = table.game.stacks
    click(table, "Next hand")
    assert table.rules.spade == "low"
    assert table.game.log[0].stacks == stacks != (200, 200, 200)
    assert "Next hand:" not in text(table)


def test_another_game_begins_at_once_at_a_table_that_has_not_been_played():
    choose(table := widgets.StudTable(seed=1), "Game", "Low")
    assert table.rules.spade == "low"


def test_losing_every_chip_offers_a_new_game():
    table = table_with(game_with(RANKED[2], RANKED[0], stacks=[3, 200]))
    play_to_showdown(table)
    for _ in range(2):
        click(table, "Next step")
    assert "You have no chips left" in text(table)
    assert "Next hand" not in buttons(table)


def test_the_coach_sets_equity_beside_the_pot_odds():
    table = table_with(game_with("As 7d 9c", "Qh Qd 2c"), coach=True)
    assert "spade half 100%," in text(table)
    assert "Calling 5 for a pot of 7 needs 42%" in text(table)


def test_the_game_can_be_changed_in_the_middle_of_the_bots_moves():
    async def interrupt():
        table = table_with(old := game_with(*RANKED), speed="fast")
        click(table, "Bring in 5")
        choose(table, "Game", "Low")
        choose(table, "Bots", "7")
        await other_tasks()
        table.close()
        return old.moves_made, str(table.game.rules), len(table.game.players)

    assert asyncio.run(interrupt()) == (1, "Chicago Low", 8)


def test_a_faulty_bot_is_reported_and_can_be_replaced():
    table = table_with(game_with(*RANKED), bot=lambda view: "shove")
    click(table, "Bring in 5")
    assert "The bot went wrong. It chose 'shove'" in text(table)
    choose(table, "Level", "Expert")
    assert "went wrong" not in text(table)


def test_names_stay_text():
    table = table_with(stud.Game(["<img src=x>", "<img src=y>"]))
    play_to_showdown(table)
    assert not page(table).select("img")


def test_the_spade_lab_moves_card_by_card():
    lab = widgets.SpadeLab("Ks 7d", "2c 9h Jd 4h", coming="8c", seed=1)
    assert "A♠ can beat your K♠" in text(lab)
    click(lab, "Turn a card")
    click(lab, "Deal 10,000")
    assert lab.chance == Fraction(36, 45)
    assert lab.chance in lab.data
    click(lab, "ace of spades")
    assert (lab.chance, lab.data) == (1, None)
    choose(lab, "Game", "Low")
    assert "11 spades can beat" in text(lab)


def test_the_spade_lab_refuses_a_fourth_hole_card_and_keeps_the_rest():
    lab = widgets.SpadeLab("Ks 7d 2c")
    before = lab.chance
    for label in ("My hole", "ace of spades"):
        click(lab, label)
    assert "only three hole cards" in text(lab)
    assert lab.chance == before


def test_the_splitter_hides_the_answer_until_asked_and_marks_guesses():
    splitter = widgets.PotSplitter([10, 50, 50], ["flush", "straight", "pair"])
    for seat, guess in enumerate(["110", "80", ""]):
        splitter.press("guess", guess, str(seat))
    assert "pot of" not in text(splitter)
    click(splitter, "Divide")
    assert "You had 1 of 2 right. The whole of the main pot of 30: 30 to Ana" in text(splitter)
    choose(splitter, "Cai's spade", "4♠")
    assert ("pot of" in text(splitter), splitter.payouts) == (False, (15, 40, 55))


def test_the_splitter_explains_what_cannot_happen():
    splitter = widgets.PotSplitter([10, 50], ["flush", "pair"])
    splitter.press("put_in", "lots", "0")
    assert "whole numbers" in text(splitter)
    splitter.press("put_in", "10", "0")
    choose(splitter, "Bo's hand", "Folded")
    click(splitter, "Divide")
    assert "Bo cannot have folded" in text(splitter)
    with pytest.raises(InputError, match="4♠"):
        widgets.PotSplitter(spades=["4s", "4s"])


def test_the_long_run_labs_converge():
    prices, ruin = widgets.PriceLab(140, 20, 20, 50, seed=1), widgets.RuinLab(45, 50, 100, seed=1)
    prices.call(10_000)
    ruin.play(3000)
    assert prices.data.mean() == pytest.approx(-4, abs=1)
    assert ruin.exact in ruin.data
