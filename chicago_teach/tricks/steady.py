"""The steady bot: one page of rules. Copy it, and see whether you can do better."""

from chicago_teach.cards import Card, Cards, Category, evaluate
from chicago_teach.tricks.position import beats, playable
from chicago_teach.tricks.state import Action
from chicago_teach.tricks.view import View

QUEEN = 12


def steady(view: View) -> Action:
    if view.phase == "exchange":
        keep = cards_to_keep(view.hand)
        return Cards(card for card in view.hand if card not in keep)
    if view.phase == "call":
        return "chicago" if should_call(view) else "pass"
    return card_to_play(view.hand, view.led)


def cards_to_keep(hand: Cards) -> list[Card]:
    """A made hand; four of a suit, if there is no pair; otherwise pairs, and queens and up."""
    if evaluate(hand).category >= Category.STRAIGHT:
        return list(hand)
    ranks = [card.rank for card in hand]
    suits = [card.suit for card in hand]
    four_flush = [card for card in hand if suits.count(card.suit) == 4]
    if four_flush and len(set(ranks)) == len(ranks):
        return four_flush
    return [card for card in hand if ranks.count(card.rank) >= 2 or card.rank >= QUEEN]


def should_call(view: View) -> bool:
    """Only with the lead, no card that can be beaten, and a need for more than the last trick."""
    leads_anyway = view.seat != view.dealer
    can_be_beaten = any(beats(other, card) for card in view.hand for other in view.unseen)
    wins_anyway = leads_anyway and view.scores[view.seat] + view.rules.last_trick >= view.rules.goal
    return (leads_anyway or view.rules.caller_leads) and not (can_be_beaten or wins_anyway)


def card_to_play(hand: Cards, led: Card | None) -> Card:
    """Win a trick as cheaply as possible. Otherwise play low, saving the top card for last."""
    choices = playable(hand, led)
    winners = [card for card in choices if led and beats(card, led)]
    return min(winners or choices)
