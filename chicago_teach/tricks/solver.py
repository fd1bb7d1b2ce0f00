"""Best play with both hands open."""

from dataclasses import dataclass

from chicago_teach.base.inputs import InputError
from chicago_teach.base.numerals import counted
from chicago_teach.cards import Card, Cards, parse
from chicago_teach.cards.pack import CardsLike, parse_hand
from chicago_teach.tricks import table
from chicago_teach.tricks.position import Position
from chicago_teach.tricks.rules import HAND
from chicago_teach.tricks.table import IS_SWEPT, SWEEPS, TAKES_LAST, bits_of


@dataclass(frozen=True)
class Solution:
    """What each side can force. The three aims are solved apart, since each needs its own play."""

    leader_takes_last: bool
    leader_sweeps: bool
    """A sweep is every trick that is left, the present one included."""
    follower_sweeps: bool
    winning_cards: Cards
    """The cards with which the player to move makes sure of the last trick."""
    line: Cards
    """One way that best play for the last trick can go, card by card."""


def solve(leader: CardsLike, follower: CardsLike, led: CardsLike | None = None) -> Solution:
    """Solve hands of 1 to 5 cards. In the middle of a trick, give the card `led` as well.

    >>> solution = solve("As 4h", "Kh 2d")
    >>> solution.leader_takes_last, solution.winning_cards
    (False, no cards)
    >>> solve("As 4h", "Kh 2s").winning_cards
    4♥
    """
    position = read_position(leader, follower, led)
    found = verdict(position)
    return Solution(
        leader_takes_last=bool(found & TAKES_LAST),
        leader_sweeps=bool(found & SWEEPS),
        follower_sweeps=bool(found & IS_SWEPT),
        winning_cards=winning_cards(position),
        line=best_line(position),
    )


def read_position(leader: CardsLike, follower: CardsLike, led: CardsLike | None = None) -> Position:
    mine, theirs = parse_hand(leader, 0, HAND), parse_hand(follower, 1, HAND)
    on_table = Cards() if led is None else parse_hand(led, 1, 1)
    mine = Cards(card for card in mine if card not in on_table)
    parse([*mine, *theirs, *on_table])  # Refuses a card that is in both hands.
    if len(mine) + len(on_table) != len(theirs):
        advice = "" if on_table else " In the middle of a trick, give led= too."
        raise InputError(
            f"The hands must be the same size, but the leader has "
            f"{counted(len(mine) + len(on_table), 'card')} and the follower {len(theirs)}.{advice}"
        )
    return Position((mine, theirs), 0, on_table[0] if on_table else None)


def verdict(position: Position) -> int:
    """The table's verdict for the leader of the present trick."""
    mine, theirs = position.hands[position.leader], position.hands[1 - position.leader]
    if position.led is None:
        return int(table.on_lead(bits_of(mine), bits_of(theirs), len(theirs))[0])
    led = bits_of([position.led])
    return int(table.after_lead(bits_of(mine), bits_of(theirs), led, len(theirs))[0])


def last_trick_winner(position: Position) -> int:
    """The seat that takes the last trick with best play."""
    return position.leader if verdict(position) & TAKES_LAST else 1 - position.leader


def sweeps(position: Position, seat: int) -> bool:
    """Whether that seat has taken every trick so far, and can make sure of the rest."""
    if any(trick.winner != seat for trick in position.tricks):
        return False
    aim = SWEEPS if position.leader == seat else IS_SWEPT
    return position.is_over or bool(verdict(position) & aim)


def search(position: Position) -> int:
    """The same as `last_trick_winner`, by trying everything.

    >>> search(read_position("As 4h", "Kh 2s"))
    0
    """
    if position.is_over:
        return position.tricks[-1].winner
    me = position.turn
    return me if any(search(position.after(card)) == me for card in position.playable) else 1 - me


def winning_cards(position: Position) -> Cards:
    me = position.turn
    return Cards(c for c in position.playable if last_trick_winner(position.after(c)) == me)


def best_card(position: Position) -> Card:
    """The lowest card that wins. With none, the one that leaves most room for a mistake."""
    if winners := winning_cards(position):
        return min(winners)

    def answers(card: Card) -> float:
        after = position.after(card)
        if after.is_over or after.turn == position.turn:
            return 1.0
        return len(winning_cards(after)) / len(after.playable)

    return min(sorted(position.playable), key=answers)


def best_line(position: Position) -> Cards:
    line = []
    while not position.is_over:
        line.append(best_card(position))
        position = position.after(line[-1])
    return Cards(line)
