"""The values, experiments and diagrams that lesson.md names."""

from collections.abc import Callable
from fractions import Fraction
from itertools import combinations

from chicago_teach import cards, tricks
from chicago_teach.authoring import (
    Data,
    Finding,
    TwoWayTable,
    trick_sample,
)
from chicago_teach.cards import Card, Cards
from chicago_teach.probability import Distribution, Estimate

SUITS = ["spades", "hearts", "diamonds", "clubs"]


def in_suits(some: list[Card]) -> Cards:
    return Cards(sorted(some, key=lambda card: (SUITS.index(card.suit), card.rank)))


def follower_wins(led: Card, reply: Card) -> bool:
    return reply.suit == led.suit and reply.rank > led.rank


def all_but(*gone: Card) -> list[Card]:
    return [card for card in cards.PACK if card not in gone]


LOWEST, ACE_AND_THREE, ACE_AND_NINE = map(cards.parse, ("2h", "As 3h", "As 9h"))
ACE, THREE = ACE_AND_THREE
TWO_WINS = tricks.trick_odds(LOWEST).last_trick
BY_LEAD = {
    key: tricks.trick_odds(ACE_AND_THREE, card).last_trick
    for key, card in {"ace": ACE, "three": THREE}.items()
}

PUZZLE = cards.parse("As 8s 5d"), cards.parse("Ks 3s 9d")
OTHERS = all_but(ACE)
ACE_FOLLOWING = Fraction(sum(follower_wins(led, ACE) for led in OTHERS), len(OTHERS))
HANDS_THAT_MATTER = sum(
    len(tricks.solve(ACE_AND_THREE, hers).winning_cards) == 1
    for hers in combinations(all_but(*ACE_AND_THREE), 2)
    if {card.suit for card in hers} == {"spades", "hearts"}
)

MY_PLAYED, HER_PLAYED, LAST = map(cards.parse, ("Kd 6c 8h Ac", "4d 3c 2s Jc", "9s"))
UNSEEN = all_but(*MY_PLAYED, *HER_PLAYED, *LAST)
POSSIBLE = [card for card in UNSEEN if card.suit != "hearts"]
DANGERS = sum(follower_wins(LAST[0], card) for card in POSSIBLE)

TEN, EIGHT = cards.parse("Th 8c")
SHORT_UNSEEN = [card for card in all_but(TEN, *cards.parse("9c Ah")) if card.rank >= 9]
SHORT_POSSIBLE = Distribution.of(card for card in SHORT_UNSEEN if card.suit != "clubs")
SHORT_EVENTS = {
    "a club": lambda card: card.suit == "clubs",
    "higher heart": lambda card: follower_wins(TEN, card),
}
HALF_SOLVED = cards.parse("Jh 6h"), cards.parse("9h 2d")
EXIT_PUZZLE = cards.parse("9d 5c"), cards.parse("Qd 3c")
EXIT_SEEN = cards.parse("Qs 6s 3s Ah 8h 5h Kc 4c Td")
EXIT_POSSIBLE = Distribution.of(card for card in all_but(*EXIT_SEEN) if card.suit != "spades")

SHORT_LEADS, SHORT_REPLIES = cards.parse("Ad Kc As Ks"), cards.parse("9d Td Js 9s")
[JACK] = cards.parse("Jh")
STILL_UNSEEN = in_suits([c for c in all_but(JACK, *SHORT_LEADS, *SHORT_REPLIES) if c.rank >= 9])
RULED_OUT = [card for card in STILL_UNSEEN if card.suit == "clubs"]
JACK_BEATERS = [card for card in STILL_UNSEEN if follower_wins(JACK, card)]


def only_the_three_wins(hers: set[Card]) -> bool | str:
    if len(hers) != 2:
        return "Give her exactly two cards."
    leads = [*tricks.solve(ACE_AND_THREE, sorted(hers)).winning_cards]
    if not leads:
        return "With those, she takes the last trick whichever you lead."
    return leads == [THREE] or "With those, leading the ace gets you the last trick."


def your_deals(hand: Cards) -> Callable[[Data], Finding]:
    def finding(data: Data) -> Finding:
        samples = [data.sample(trick_sample(hand, lead)) for lead in hand]
        deals = samples[0].total_count
        if deals < 100:
            return Finding("Too few deals", f"Deal 1,000 times with {hand}.", is_missing=True)
        shares = " and ".join(Estimate(sample.counts[1], deals).rough for sample in samples)
        leads = ", and then ".join(f"leading {lead}" for lead in hand)
        return Finding(shares, f"Last tricks in your {deals:,} deals, {leads}.")

    return finding


def could_hold(seen: Cards, missing_suit: str) -> int:
    possible = [card for card in cards.PACK if card not in seen and card.suit != missing_suit]
    return len(possible)


SHORT_PACK_DIAGRAM = TwoWayTable(
    Distribution.of(SHORT_UNSEEN), SHORT_EVENTS, blanks=[[False, None], [False, True]]
)


def follower_wins_rank_only(led, reply):
    return reply.rank > led.rank


def follower_wins_suit_only(led, reply):
    return reply.suit == led.suit


def count_possible_no_inference(seen, _):
    return 52 - len(seen)


def count_possible_overlap(seen, _):
    return 39 - len(seen)
