"""Main pots, side pots, and dividing each between the best hand and the best spade."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Any, Literal

from chicago_teach.cards import Card
from chicago_teach.stud.rules import Rules
from chicago_teach.stud.spades import ladder


@dataclass(frozen=True)
class Pot:
    """Some chips, and the seats that can win them."""

    chips: int
    seats: tuple[int, ...]


@dataclass(frozen=True)
class Prize:
    """Half a pot, or all of one in which no spade counts."""

    part: Literal["poker", "spade", "whole"]
    seats: tuple[int, ...]
    chips: tuple[int, ...]
    """For each of `seats`."""


def pot_name(number: int, pots: int) -> str:
    """Counting from 0."""
    if number == 0:
        return "pot" if pots == 1 else "main pot"
    return "side pot" if pots == 2 else f"side pot {ascii_uppercase[number - 1]}"


def uncalled(put_in: Sequence[int]) -> tuple[int, int]:
    """The seat that put in most, and how much of that nobody matched."""
    second, most = sorted(put_in)[-2:]
    return put_in.index(most), most - second


def make_pots(
    put_in: Sequence[int], live: Sequence[int], may_add: Collection[int] = ()
) -> tuple[Pot, ...]:
    """One pot for each amount that a live seat has put in. Those that `may_add` will catch up.

    >>> make_pots([10, 50, 50], live=[0, 1, 2])
    (Pot(chips=30, seats=(0, 1, 2)), Pot(chips=80, seats=(1, 2)))
    """
    reach = {seat: max(put_in) if seat in may_add else put_in[seat] for seat in live}
    pots, below = [], 0
    for level in sorted(set(reach.values()) - {0}):
        chips = sum(min(amount, level) - min(amount, below) for amount in put_in)
        pots.append(Pot(chips, tuple(seat for seat in live if reach[seat] >= level)))
        below = level
    return tuple(pots)


def divide(
    pot: Pot, hands: Mapping[int, Any], spades: Mapping[int, Card | None], rules: Rules
) -> tuple[Prize, ...]:
    """`hands` may be anything that compares, with the better greater."""
    best = max(hands[seat] for seat in pot.seats)
    winners = tuple(seat for seat in pot.seats if hands[seat] == best)
    holders = {spades[seat]: seat for seat in pot.seats}
    holder = next((holders[spade] for spade in ladder(rules) if spade in holders), None)
    if holder is None:
        return (Prize("whole", winners, _shared(pot.chips, len(winners))),)
    half = pot.chips // 2
    poker = Prize("poker", winners, _shared(pot.chips - half, len(winners)))
    return poker, Prize("spade", (holder,), (half,))


def _shared(chips: int, among: int) -> tuple[int, ...]:
    each, odd = divmod(chips, among)
    return tuple(each + (place < odd) for place in range(among))
