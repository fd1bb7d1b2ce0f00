"""The steady bot: one page of rules. Copy it, and see whether you can do better."""

from chicago_teach.cards import Category, evaluate
from chicago_teach.stud.betting import RAISES
from chicago_teach.stud.showing import value_showing
from chicago_teach.stud.view import View

JACK = 11


def steady(view: View) -> str:
    has_top_spade = view.spade is not None and not view.dangers
    has_good_spade = view.spade is not None and len(view.dangers) * len(view.opponents) <= 6
    # The top spade is sure of half the pot, so with it every bet is free.
    if has_top_spade or has_strong_hand(view):
        return first_legal(view, *RAISES, "call", "check", "bring-in")
    if has_good_spade or has_fair_hand(view):
        return first_legal(view, "check", "call", "bring-in")
    return first_legal(view, "check", "bring-in", "fold")


def has_strong_hand(view: View) -> bool:
    """Three of a kind or better, that beats whatever is showing."""
    sizes, _ = value_showing(view.hand)
    is_made = len(view.hand) >= 5 and evaluate(view.hand).category >= Category.STRAIGHT
    return is_made or (sizes[0] >= 3 and beats_the_table(view))


def has_fair_hand(view: View) -> bool:
    """A pair that beats whatever is showing. While bets are small, high cards will do."""
    sizes, ranks = value_showing(view.hand)
    if view.street <= 4:
        return sizes[0] >= 2 or ranks[1] >= JACK
    return sizes[0] >= 2 and beats_the_table(view)


def beats_the_table(view: View) -> bool:
    def top_two_groups(seat: int) -> tuple[object, ...]:
        sizes, ranks = value_showing(view.hand if seat == view.seat else view.showing[seat])
        return (*sizes, 1)[:2], ranks

    return max(view.betting.live, key=top_two_groups) == view.seat


def first_legal(view: View, *wishes: str) -> str:
    return next(action for action in wishes if action in view.legal_actions)
