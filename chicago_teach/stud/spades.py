"""The spade half: which spade wins it, and the exact chance of holding that spade."""

from collections.abc import Collection, Iterable, Sequence
from fractions import Fraction
from functools import cache
from math import comb

from chicago_teach.base.inputs import InputError, whole_number
from chicago_teach.cards import PACK, Card, Cards, parse
from chicago_teach.cards.pack import CardsLike, parse_hand
from chicago_teach.stud.rules import MOST_PLAYERS, STANDARD, Rules, read_rules

MOST_SHOWING = 4 * MOST_PLAYERS


@cache
def ladder(rules: Rules) -> Cards:
    """The spades, best first. Plain stud has none that count.

    >>> ladder(Rules(spade="low", ace="low"))[:3]
    (A♠, 2♠, 3♠)
    """
    *others, ace = (card for card in PACK if card.suit == "spades")
    upwards = [*others, ace] if rules.ace == "high" else [ace, *others]
    return Cards({"high": upwards[::-1], "low": upwards, None: []}[rules.spade])


def best_spade(hole: Sequence[Card], rules: Rules) -> Card | None:
    counting = hole[: rules.hole_cards]
    return next((spade for spade in ladder(rules) if spade in counting), None)


def dangers(mine: Card | None, seen: Collection[Card], rules: Rules) -> Cards:
    """The spades that beat mine, and could still be in someone's hole."""
    spades = ladder(rules)
    better = spades[: spades.index(mine)] if mine else spades
    return Cards(spade for spade in better if spade not in seen)


def chance_of_best(
    has_spade: bool, dangers: int, unseen: int, to_come: int, theirs: int
) -> Fraction:
    """Go down the dangers, best first. The first that lands in any hole settles the matter.

    Each is as likely to be in one unseen place as another: `to_come` of those places are mine,
    `theirs` are the opponents', and the rest are harmless.
    """
    chance, still_open, harmless = Fraction(0), Fraction(1), unseen - to_come - theirs
    for placed in range(dangers):
        chance += still_open * Fraction(to_come, unseen - placed)
        still_open *= Fraction(harmless - placed, unseen - placed)
    return chance + still_open * has_spade


def chance_of_none(spades: int, unseen: int, places: int) -> Fraction:
    """That none of the unseen spades is in any of these places."""
    return Fraction(comb(unseen - spades, places), comb(unseen, places))


def holes_each(opponents: int, rules: Rules) -> int:
    """If nobody folds. A full table runs out of cards, and shares its last one face up."""
    return 2 if opponents == MOST_PLAYERS - 1 else rules.hole_cards


def unseen_after(seen: Iterable[Card]) -> Cards:
    known = set(seen)
    return Cards(card for card in PACK if card not in known)


def spade_chance(
    hole: CardsLike, showing: CardsLike = "", opponents: int = 1, rules: Rules = STANDARD
) -> Fraction:
    """The exact chance of ending with the best hole spade, if nobody folds.

    `hole` is your hole cards so far, and `showing` is every face-up card, your own included.

    >>> spade_chance("Ks 7d", showing="As 9h")
    Fraction(1, 1)
    """
    mine, up, rules = parse(hole), parse_hand(showing, 0, MOST_SHOWING), read_rules(rules)
    opponents = whole_number(opponents, "The number of opponents", 1, MOST_PLAYERS - 1)
    seen, each = parse([*mine, *up]), holes_each(opponents, rules)
    if len(mine) > 3:
        raise InputError(f"A player has only three hole cards, not {len(mine)}.")
    if len(mine) == 3 and opponents == MOST_PLAYERS - 1:
        raise InputError("Eight players run out of cards, so each has only two in the hole.")
    unseen, to_come = len(PACK) - len(seen), max(each - len(mine), 0)
    if unseen < to_come + each * opponents:
        raise InputError(
            f"With {len(up)} cards showing, too few are left for everyone's hole cards."
        )
    best = best_spade(mine, rules)
    threats = len(dangers(best, seen, rules))
    return chance_of_best(best is not None, threats, unseen, to_come, each * opponents)
