"""Paying out at the end of a hand, with the reason for each award."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from chicago_teach.base.inputs import InputError
from chicago_teach.cards import Card, Cards, Category, Hand, parse
from chicago_teach.stud.betting import added
from chicago_teach.stud.events import Awarded, Returned
from chicago_teach.stud.pots import Pot, Prize, divide, make_pots, pot_name, uncalled
from chicago_teach.stud.rules import STANDARD, Rules


@dataclass(frozen=True)
class Settlement:
    payouts: tuple[int, ...]
    story: tuple[str, ...]


def walkover(players: Sequence[str], put_in: Sequence[int], seat: int) -> Awarded:
    prize, reason = Prize("whole", (seat,), (sum(put_in),)), "as everyone else folded"
    return Awarded(prize, (players[seat],), "pot", sum(put_in), Cards(), reason)


def showdown_awards(
    players: Sequence[str],
    put_in: Sequence[int],
    hands: Mapping[int, Hand | Category],
    spades: Mapping[int, Card | None],
    rules: Rules,
) -> list[Awarded]:
    def award(prize: Prize, name: str, pot: Pot) -> Awarded:
        best = [hands[seat] for seat in prize.seats]
        cards = [card for hand in best if isinstance(hand, Hand) for card in hand.best_five]
        reason = f"for {best[0].phrase}"
        if prize.part == "spade" and (spade := spades[prize.seats[0]]):
            cards, reason = [spade], f"for the {rules.spade}est hole spade, {spade}"
        elif prize.part == "whole" and rules.spade:
            reason += ", as nobody in this pot had a hole spade"
        names = tuple(players[seat] for seat in prize.seats)
        return Awarded(prize, names, name, pot.chips, Cards(dict.fromkeys(cards)), reason)

    pots = make_pots(put_in, list(hands))
    return [
        award(prize, pot_name(number, len(pots)), pot)
        for number, pot in enumerate(pots)
        for prize in divide(pot, hands, spades, rules)
    ]


def paid(stacks: tuple[int, ...], awards: Sequence[Awarded]) -> tuple[int, ...]:
    for award in awards:
        for seat, chips in zip(award.prize.seats, award.prize.chips, strict=True):
            stacks = added(stacks, seat, chips)
    return stacks


def settle(
    players: Sequence[str],
    put_in: Sequence[int],
    hands: Mapping[int, Category],
    spades: Mapping[int, Card | None],
    rules: Rules = STANDARD,
) -> Settlement:
    """A showdown that is given only as chips, kinds of hand and spades. Folded seats have no hand.

    >>> settle("AB", [10, 30], {0: Category.FLUSH, 1: Category.PAIR}, {0: None, 1: None}).payouts
    (20, 20)
    """
    parse([spade for spade in spades.values() if spade])  # Refuses a spade that is held twice.
    if not hands:
        raise InputError("Everyone has folded. At least one player must stay in.")
    if max(put_in[seat] for seat in hands) < max(put_in):
        name = players[put_in.index(max(put_in))]
        raise InputError(f"{name} cannot have folded: nobody who stayed in has matched that bet.")
    top, unmatched = uncalled(put_in)
    awards = showdown_awards(players, added(tuple(put_in), top, -unmatched), hands, spades, rules)
    returns = [Returned(top, players[top], unmatched)] if unmatched else []
    payouts = paid(added((0,) * len(players), top, unmatched), awards)
    return Settlement(payouts, tuple(map(str, [*returns, *awards])))
