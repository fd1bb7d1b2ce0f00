import asyncio

import pytest

import chicago_teach as ct
from chicago_teach import cards, widgets
from chicago_teach.cards import Category
from chicago_teach.pictures import cells
from chicago_teach.widgets.cards import hand_builder
from tests.helpers import after_restart, buttons, choose, click, other_tasks, page, text

pytestmark = pytest.mark.usefixtures("released_lessons")


def test_the_guide_has_one_example_of_each_kind_best_first():
    titles = [
        rung.strong.get_text().split(":")[0] for rung in page(widgets.HandGuide()).select("li")
    ]
    assert titles == [str(kind) for kind in reversed(Category)]


def test_the_dealer_keeps_a_tally_for_each_size_and_shows_rare_hands():
    dealer = widgets.PokerDealer(lesson=ct.lesson(6), seed=1)
    click(dealer, "Deal 100,000 hands")
    assert dealer.data.distance(cards.census(5)) < 0.006
    assert float(page(dealer).select(".ct-bar")[2]["width"]) > 100, (
        "Four of a kind must be visible."
    )
    click(dealer, "7 cards")
    click(dealer, "Deal 1 hand")
    assert dealer.data.counts == {dealer.hand.category: 1}
    assert len(page(dealer).select('[aria-label$="not counted"]')) == 2
    assert widgets.PokerDealer(lesson=after_restart(6)).data.total_count == 100_000


def test_the_exact_counts_are_earned():
    lesson = ct.lesson(6)
    dealer = widgets.PokerDealer(lesson=lesson, reveal="one_suit")
    dealer.press("exact")
    assert "5,108" not in dealer.html
    lesson.check("one_suit", 5148)
    click(dealer, "Exact")
    assert "5,108" in text(dealer)


def test_the_counts_can_wait_for_the_question_that_asks_for_one():
    lesson = ct.lesson(6)
    dealer = widgets.PokerDealer(lesson=lesson, ways="full_houses")
    click(dealer, "Exact")
    assert page(dealer).select("line.ct-exact") and "3,744" not in dealer.html
    lesson.check("full_houses", 3744)
    assert "3,744" in text(dealer)


def test_dealing_stops_at_the_first_wanted_hand():
    dealer = widgets.PokerDealer(seed=1)
    choose(dealer, "Look for", "Straight flush")
    click(dealer, "Deal until it comes")
    assert dealer.hand.category is Category.STRAIGHT_FLUSH
    assert dealer.data.counts[Category.STRAIGHT_FLUSH] == 1
    assert f"Found after {dealer.data.total_count:,} hands" in text(dealer)


def test_a_hunt_can_be_stopped():
    async def hunt():
        dealer = widgets.PokerDealer(seed=1)
        choose(dealer, "Look for", "Royal flush")
        click(dealer, "Deal until it comes")
        click(dealer, "Stop")
        await other_tasks()
        return dealer.data.total_count, len(asyncio.all_tasks())

    assert asyncio.run(hunt()) == (1, 1)


def test_the_builder_fills_one_hand_then_the_other_and_takes_cards_back():
    builder = widgets.HandBuilder()
    for card in cards.parse("As Ad 9c 5h 2d Ks Kd Qc Qh 3d"):
        click(builder, card.name)
    assert "Hand B wins. Two pair beats a pair." in text(builder)
    click(builder, "nine of clubs, in hand A")
    assert "Hand A needs 1 more" in text(builder)
    click(builder, "ace of clubs")
    assert "Winner: A: Three of a kind, aces" in text(builder)


def test_a_full_hand_takes_no_eighth_card():
    builder = widgets.HandBuilder(cards.PACK[:7], cards.PACK[7:14])
    click(builder, "ace of spades")
    assert "is full" in text(builder)
    assert [len(hand) for hand in builder.hands] == [7, 7]
    with pytest.raises(ct.InputError, match="twice"):
        widgets.HandBuilder("As", "As")


def test_the_builders_examples():
    builder, winners = widgets.HandBuilder(), []
    for name in hand_builder.EXAMPLES:
        choose(builder, "Example", name)
        winners.append(builder.verdict[:6])
    assert winners == ["Hand A", "Hand B", "Hand B", "Hand B", "Hand A", "A tie."]


def test_the_draw_lab_shows_odds_at_once_and_ranks_the_choice_after_the_draw():
    lab = widgets.DrawLab("2h 6h 9h Qh 4c", seen="Kh 3h 7d", seed=1)
    click(lab, "Throw the four of clubs")
    assert "Flush 5 7 15.9%" in text(lab)
    assert f"{(5 * 7 + 12) / 44:.3f} expected points" in text(lab)
    assert "Place" not in text(lab)
    click(lab, "Draw 1")
    assert "none is better" in text(lab)
    assert len(page(lab).select("tbody tr")) == 32
    assert [label.get_text() for label in page(lab).select(".ct-hand small")] == ["Kept"] * 4 + [
        "New"
    ]
    assert "New hand" not in buttons(lab)
    click(lab, "Choose again")
    click(lab, "Keep all five")
    assert "ranks 32 of 32" in text(lab)


def test_draws_reach_the_lessons_reveal():
    lesson = ct.lesson(7)
    lesson.lock_in("pair_or_royal", "royal")
    lab, reveal = widgets.DrawLab("4c Jd Js Qs Ks", lesson=lesson), lesson.reveal("pair_or_royal")
    for discard in ("Ks Qs 4c", "Jd 4c"):
        assert "Tell me anyway" in buttons(reveal)
        lab.throw(discard)
        lab.press("draw", "1000")
    click(reveal, "How did my guess do?")
    assert "Your mean points from keeping" in text(reveal)


def test_new_hands_avoid_seen_cards_and_a_bad_discard_changes_nothing():
    lab = widgets.DrawLab(seen=cards.PACK[12:])
    click(lab, "New hand")
    assert set(lab.hand) < set(cards.PACK[:12])
    with pytest.raises(ct.InputError, match="cannot throw"):
        lab.throw("As")
    assert "Keeping all five" in text(lab)


def test_cards_are_drawn_when_they_end_a_cell():
    assert cells.some_cards(cards.parse("As Th")).count("ct-card") == 2
    drawn = cells.ranked_hand(cards.evaluate("Ah 2c 3d 4s 5h Kd"))
    assert "king of diamonds, not counted" in drawn
    assert "Straight, five high" in drawn
