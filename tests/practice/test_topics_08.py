"""Lesson 8's topics, solved by trying every card or number, and without the trick solver."""

import re
from fractions import Fraction
from itertools import product

import pytest

from tests.practice.solving import check_topics

RANKS = [*map(str, range(2, 11)), *"JQKA"]
SUITS = {"clubs": "♣", "diamonds": "♦", "hearts": "♥", "spades": "♠"}


def share(results):
    results = list(results)
    return Fraction(sum(results), len(results))


def cards_in(text):
    return re.findall(r"(10|[2-9JQKA])([♣♦♥♠])", text)


def beats(reply, led):
    return reply[1] == led[1] and RANKS.index(reply[0]) > RANKS.index(led[0])


def last_card(text):
    seen = cards_in(text)
    suits = [sign for name, sign in SUITS.items() if f"no {name}" not in text]
    possible = [card for card in product(RANKS, suits) if card not in seen]
    if "you lead" in text:
        mine = share(not beats(hers, seen[-1]) for hers in possible)
    else:
        mine = share(beats(seen[-1], hers) for hers in possible)
    return mine if "you win" in text else 1 - mine


def two_tricks(text):
    lead, kept, known, *maybe = cards_in(text)

    def is_won(hand, lead, kept):
        plays = [hand, hand[::-1]]
        legal = [play for play in plays if play[0][1] == lead[1]] or plays
        return all(
            beats(kept, last) if beats(reply, lead) else not beats(last, kept)
            for reply, last in legal
        )

    choices = [(lead, kept), (kept, lead)] if "better lead" in text else [(lead, kept)]
    return max(share(is_won((known, card), *mine) for card in maybe) for mine in choices)


def rule_cards_out(text):
    seen = cards_in(text.split("**")[0])
    missing = {led[1] for led, reply in zip(seen[:4], seen[4:8], strict=True) if led[1] != reply[1]}
    return {"".join(card) for card in product(RANKS[7:], missing) if card not in seen}


def fits(number, words):
    figure = int(words.split()[-1]) if " " in words else 2
    return {
        "above": number > figure,
        "below": number < figure,
        "odd": number % 2 == 1,
        "even": number % 2 == 0,
        "a": number % figure == 0,
    }[words.split()[0]]


def ruling_out(text):
    _, most, *tried = map(int, re.findall(r"\d+", text.split("Then")[0]))
    clue, event = re.findall(r"its number is ([\w ]+)", text)
    return share(fits(n, event) for n in range(1, most + 1) if fits(n, clue) and n not in tried)


@pytest.mark.slow
def test_the_topics_agree_with_trying_every_case():
    check_topics(
        8,
        {
            "rule-cards-out": rule_cards_out,
            "two-tricks": two_tricks,
            "last-card": last_card,
            "ruling-out": ruling_out,
        },
    )
