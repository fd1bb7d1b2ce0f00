"""Why one hand beats another, in a sentence."""

from chicago_teach.cards.card import RANK_WORDS, plural
from chicago_teach.cards.category import Category
from chicago_teach.cards.pack import CardsLike
from chicago_teach.cards.ranking import evaluate

CARD_BY_CARD = tuple(f"the {nth} card" for nth in ("highest", "second", "third", "fourth", "fifth"))
SIDE_CARDS = ("the highest side card", "the second side card", "the third side card")
# What each tie-breaker is called: those that are groups of cards, and then the single cards.
DECIDERS: dict[Category, tuple[tuple[str, ...], tuple[str, ...]]] = {
    Category.HIGH_CARD: ((), CARD_BY_CARD),
    Category.PAIR: (("the pair",), SIDE_CARDS),
    Category.TWO_PAIR: (("the higher pair", "the lower pair"), ("the side card",)),
    Category.THREE_OF_A_KIND: (("the set of three",), SIDE_CARDS),
    Category.STRAIGHT: ((), ("the top card",)),
    Category.FLUSH: ((), CARD_BY_CARD),
    Category.FULL_HOUSE: (("the set of three", "the pair"), ()),
    Category.FOUR_OF_A_KIND: (("the set of four",), ("the side card",)),
    Category.STRAIGHT_FLUSH: ((), ("the top card",)),
}


def why(first: CardsLike, second: CardsLike) -> str:
    """What settles a showdown. The hands may come in either order, and may share cards.

    >>> why("Kh Kd 4c 4s 9h", "Kc Ks 4d 4h Jc")
    'Both have two pair, and the side card decides: the jack beats the nine.'
    """
    loser, winner = sorted(map(evaluate, (first, second)))
    if winner.category != loser.category:
        return f"{winner.category.phrase.capitalize()} beats {loser.category.phrase}."
    if winner == loser:
        spare = ", nor do unused cards" * (len(winner.cards) + len(loser.cards) > 10)
        return f"The best five cards have the same ranks, and suits never break a tie{spare}."
    pairs = enumerate(zip(winner.tie_breakers, loser.tie_breakers, strict=True))
    place, (high, low) = next(each for each in pairs if each[1][0] != each[1][1])
    groups, singles = DECIDERS[winner.category]
    if place < len(groups):
        reason = f"{plural(high)} beat {plural(low)}"
    else:
        reason = f"the {RANK_WORDS[high]} beats the {RANK_WORDS[low]}"
    if loser.tie_breakers == (5,):
        reason += ", since the ace counts low in A-2-3-4-5"
    decider = (*groups, *singles)[place]
    return f"Both have {winner.category.phrase}, and {decider} decides: {reason}."
