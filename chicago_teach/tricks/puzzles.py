"""Last-trick puzzles, found by dealing until the solver sees just one winning lead."""

from dataclasses import dataclass

from chicago_teach.base.inputs import one_of
from chicago_teach.cards import Card, Cards
from chicago_teach.cards.dealing import shuffled
from chicago_teach.probability.seeds import generator
from chicago_teach.tricks.position import Position, by_suit
from chicago_teach.tricks.solver import winning_cards

SIZES = {"easy": 2, "medium": 3, "hard": 4, "fiendish": 5}


@dataclass(frozen=True)
class Puzzle:
    """The leader can make sure of the last trick with `answer`, and with no other card."""

    leader: Cards
    follower: Cards
    answer: Card

    @property
    def position(self) -> Position:
        return Position((self.leader, self.follower))


def puzzle(difficulty: str = "medium", seed: int | None = None) -> Puzzle:
    """Each level has one more card to think through.

    In "hard" and "fiendish" the answer is neither the highest card nor the lowest, so no rule of
    thumb finds it.

    >>> len(puzzle("fiendish").leader)
    5
    """
    size, rng = SIZES[one_of(difficulty, "The difficulty", SIZES)], generator(seed)
    while True:
        pack = shuffled(rng)
        mine, theirs = by_suit(pack[:size]), by_suit(pack[size : 2 * size])
        winners = winning_cards(Position((mine, theirs)))
        is_obvious = size > SIZES["medium"] and set(winners) & {min(mine), max(mine)}
        if len(winners) == 1 and not is_obvious:
            return Puzzle(mine, theirs, winners[0])
