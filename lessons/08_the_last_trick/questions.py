"""Reasoning backwards from the last trick, and what a failure to follow reveals."""

from collections.abc import Callable
from fractions import Fraction
from itertools import combinations
from math import comb

from chicago_teach import cards, tricks
from chicago_teach.authoring import (
    Data,
    Explain,
    Finding,
    Guess,
    Lesson,
    Question,
    Slip,
    code_of,
    percent,
    trick_sample,
)
from chicago_teach.cards import Card, Cards
from chicago_teach.probability import Estimate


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
QUARTERS = {"0": "Never", "1": "About 1 time in 4", "2": "About half", "3": "About 3 times in 4"}

PUZZLE = cards.parse("As 8s 5d"), cards.parse("Ks 3s 9d")
OTHERS = all_but(ACE)
ACE_FOLLOWING = Fraction(sum(follower_wins(led, ACE) for led in OTHERS), len(OTHERS))
HANDS_THAT_MATTER = sum(
    len(tricks.solve(ACE_AND_THREE, hers).winning_cards) == 1
    for hers in combinations(all_but(*ACE_AND_THREE), 2)
    if {card.suit for card in hers} == {"spades", "hearts"}
)

MY_PLAYED, HER_PLAYED, LAST = map(cards.parse, ("Kd 6c 8h Ac", "4d 3c 2s Jc", "9s"))
STORY = "You led K♦, 6♣, 8♥ and A♣, and won all four. Rita replied 4♦, 3♣, 2♠ and J♣."
UNSEEN = all_but(*MY_PLAYED, *HER_PLAYED, *LAST)
POSSIBLE = [card for card in UNSEEN if card.suit != "hearts"]
DANGERS = sum(follower_wins(LAST[0], card) for card in POSSIBLE)


def your_deals(hand: Cards) -> Callable[[Data], Finding]:
    def finding(data: Data) -> Finding:
        samples = [data.sample(trick_sample(hand, lead)) for lead in hand]
        deals = samples[0].total_count
        if deals < 100:
            return Finding("Too few deals", "Above, deal 1,000 times.", is_missing=True)
        shares = " and ".join(Estimate(sample.counts[1], deals).rough for sample in samples)
        leads = ", and then ".join(f"leading {lead}" for lead in hand)
        return Finding(shares, f"Last tricks in your {deals:,} deals, {leads}.")

    return finding


def could_hold(seen: Cards, missing_suit: str) -> int:
    possible = [card for card in cards.PACK if card not in seen and card.suit != missing_suit]
    return len(possible)


ITEMS = (
    Question(
        "who_wins",
        "Rita leads 4♦. You have no diamonds, so you play A♠. **Who takes the trick?**",
        title="Who takes it?",
        kind="choice",
        options={"you": "You", "rita": "Rita", "nobody": "Nobody"},
        answer="you" if follower_wins(*cards.parse("4d As")) else "rita",
        hints=("Which suit was led?", "Only a card of that suit can win."),
        solution="The highest **diamond** wins, and Rita played the only one. Even an ace is "
        "worthless in the wrong suit.",
        slips=(
            Slip("highest", ("you",), "High cards count only in the suit that was led."),
            Slip("no_winner", ("nobody",), "Every trick has a winner. Which suit was led?"),
        ),
    ),
    Guess(
        "lowest_card",
        f"It is the last trick, and you lead {LOWEST}. Rita's card could be any other. "
        "**How often do you win?**",
        title="The worst card in the pack",
        options=QUARTERS,
        truth=str(round(4 * TWO_WINS)),
        exact=f"Only 12 of the other 51 cards are hearts. You win {TWO_WINS * 51} times in 51, "
        f"which is {percent(TWO_WINS)}.",
        moral="At the last trick, **having the lead** matters more than having a high card. And "
        "you get that lead by winning the trick before.",
        evidence=your_deals(LOWEST),
    ),
    Guess(
        "ace_or_three",
        f"You hold {ACE_AND_THREE}, and it is your lead. **Which lead takes the last "
        "trick more often?**",
        title="Two tricks to go",
        options={"ace": "The ace", "three": "The three", "same": "It makes no difference"},
        truth=max(BY_LEAD, key=BY_LEAD.__getitem__),
        exact=f"The three succeeds {percent(BY_LEAD['three'])} of the time, and the ace "
        f"{percent(BY_LEAD['ace'])}.",
        moral="The ace is sure to win a trick, but it is a trick that scores nothing. **Losing a "
        "trick can be the way to win the last one.**",
        evidence=your_deals(ACE_AND_THREE),
    ),
    Question(
        "ace_following",
        f"It is the last trick, and you hold {ACE}. But Rita leads, and her card could be "
        "any other. **What is your chance of winning?**",
        title="The best card in the pack",
        after=("lowest_card",),
        kind="probability",
        answer=ACE_FOLLOWING,
        hints=(
            "What must Rita lead for your ace to count?",
            "Count those cards, and all the cards that she could have. She cannot have your ace.",
        ),
        solution=f"She must lead one of the other 12 spades, among 51 cards: **{ACE_FOLLOWING * 51}"
        "/51**. The best card without the lead is far weaker than the worst card with it.",
        slips=(
            Slip("ace_always", (1,), "An ace wins only if its suit is led."),
            Slip(
                "own_card",
                (Fraction(13, 52), Fraction(13, 51)),
                "One of the spades is in your hand, so Rita cannot have it.",
            ),
            Slip(
                "own_card_out_of",
                (Fraction(12, 52),),
                "Rita's card cannot be your ace, so it is not one of 52.",
            ),
            Slip("other_way", (1 - ACE_FOLLOWING,), "That is Rita's chance."),
        ),
    ),
    Question(
        "hands_that_matter",
        f"Back to {ACE_AND_THREE}. Your lead matters only if Rita's two cards are **a spade "
        "and a heart above your three**. Lead the ace, and she keeps the heart. Lead the three, "
        "and she must use it up, and then lead to your ace. **How many such hands are there?**",
        title="When does the lead matter?",
        after=("ace_or_three",),
        kind="count",
        unit="hands",
        answer=HANDS_THAT_MATTER,
        hints=(
            "How many spades could she hold? How many hearts are above a three?",
            "Any of those spades can go with any of those hearts.",
        ),
        solution=f"12 spades × 11 hearts = **{HANDS_THAT_MATTER}** of her {comb(50, 2):,} possible "
        f"hands. That is {percent(Fraction(HANDS_THAT_MATTER, comb(50, 2)))}, the gap between the "
        "two leads in the lab.",
        slips=(
            Slip("added", (23, 24), "She needs one of each, so multiply."),
            Slip(
                "all_hearts", (144, 156, 169, 143), "Leave out your own cards, and the low heart."
            ),
            Slip("ordered", (264,), "A hand is the same whichever card was dealt first."),
        ),
    ),
    Question(
        "work_backwards",
        f"The hands are open. You hold {PUZZLE[0]} and Rita holds {PUZZLE[1]}. **Which lead "
        "makes sure of the last trick?**",
        title="Work backwards",
        after=("ace_or_three",),
        kind="choice",
        options={card.code: str(card) for card in PUZZLE[0]},
        answer=tricks.solve(*PUZZLE).winning_cards[0].code,
        hints=(
            "Start at the end. Which of your cards could win the last trick, whoever leads it?",
            "Your diamond can never win. When is the safe time to lose it?",
        ),
        solution="Lose **5♦** at once. Rita then has only spades. If she leads K♠, take it with "
        "the ace, and your 8♠ beats her 3♠. If she leads 3♠, take it with 8♠, and your ace is "
        "last.",
        slips=(
            Slip(
                "win_now", ("As",), "Rita drops her 3♠ under it. What beats her other cards then?"
            ),
            Slip("low_spade", ("8s",), "Rita can win with K♠ and keep 9♦ for the very end."),
        ),
    ),
    Question(
        "could_hold",
        f"Five cards each, with no exchanges. {STORY} You have {LAST} left. "
        "**How many different cards could her last one be?**",
        title="What has she told you?",
        kind="count",
        unit="cards",
        answer=len(POSSIBLE),
        hints=(
            "You have seen nine cards. Now look at her reply to your heart.",
            "She must follow suit if she can. How many hearts are among the unseen cards?",
        ),
        solution=f"52 − 9 = {len(UNSEEN)} cards are unseen. She did not follow your heart, so she "
        f"has none of the other 12 hearts. That leaves **{len(POSSIBLE)}**.",
        slips=(
            Slip("no_inference", (len(UNSEEN),), "One of her replies rules out many more cards."),
            Slip("heart_twice", (len(POSSIBLE) - 1,), "You have taken off your own heart twice."),
            Slip(
                "own_card", (len(POSSIBLE) + 1, len(UNSEEN) + 1), "You can see your last card too."
            ),
            Slip("only_suit", (39,), "She cannot hold a card that you have seen, either."),
        ),
    ),
    Question(
        "last_card",
        f"In the same deal you now lead {LAST}. Take each card that she could hold as "
        "equally likely. **What is the chance that she beats it?**",
        title="Will it hold?",
        after=("could_hold",),
        kind="probability",
        answer=Fraction(DANGERS, len(POSSIBLE)),
        hints=("List the cards that beat yours.", "Your last answer goes on the bottom."),
        solution=f"Only 10♠, J♠, Q♠, K♠ and A♠ will do: **{DANGERS}/{len(POSSIBLE)}**. Ruling out "
        "the hearts made every other card more likely, the dangerous ones included. (A real "
        "player keeps her best card for last, which raises the chance further.)",
        slips=(
            Slip(
                "no_inference",
                (Fraction(DANGERS, len(UNSEEN)), Fraction(DANGERS, 51), Fraction(DANGERS, 52)),
                "The bottom should count only the cards that she could still hold.",
            ),
            Slip("any_spade", (Fraction(11, len(POSSIBLE)),), "A low spade would not beat yours."),
            Slip(
                "yours", (1 - Fraction(DANGERS, len(POSSIBLE)),), "That is your chance, not hers."
            ),
        ),
    ),
    Question(
        "which_to_keep",
        "In another deal, Rita has already failed to follow hearts. At trick 4 she leads "
        "A♣. You hold K♥ and 5♠, and must throw one. **Which should you keep for the last trick?**",
        title="Which to keep?",
        after=("could_hold",),
        kind="choice",
        options={"Kh": "K♥", "5s": "5♠", "same": "It makes no difference"},
        answer=max(
            cards.parse("Kh 5s"),
            key=lambda kept: sum(
                follower_wins(led, kept) for led in cards.PACK if led.suit != "hearts"
            ),
        ).code,
        hints=("Who will lead the last trick?", "Which suits could she lead?"),
        solution="Keep **5♠**. Rita will lead, and cannot lead a heart, so your king can never "
        "win. The five wins if her last card is a lower spade. A small chance beats none.",
        slips=(
            Slip("highest", ("Kh",), "What would Rita have to lead for your king to win?"),
            Slip("no_hope", ("same",), "One of your cards can still win. The other cannot."),
        ),
    ),
    Explain(
        "win_every_trick",
        "Sam says: “I play my highest card every time. The more tricks I win, the better.” "
        "**What would you tell him?**",
        title="In your own words",
        after=("ace_or_three",),
        model="Only the last trick scores, so he is spending his best cards on tricks that are "
        "worth nothing. He should plan from the end: keep a card that can win the last trick, and "
        "try to win the trick before it, so that he chooses the suit.",
        look_for=(
            "says that the early tricks score nothing",
            "says what to save for the end: a winning card, or the lead",
        ),
    ),
    Question(
        "follower_wins",
        "Write `follower_wins(led, reply)`. It should return `True` if "
        "the reply takes the trick. A card has a `.suit`, and a `.rank` from 2 to 14.",
        title="Who takes it, in Python",
        part="Code it",
        kind="function",
        answer=follower_wins,
        cases=tuple(tuple(cards.parse(two)) for two in ("9h Kh", "9h 4h", "4d As", "Qc 3d")),
        hints=("The reply must pass two tests.", "Join the two with `and`."),
        solution=f"The suit must match, and the rank must be higher.\n\n{code_of(follower_wins)}",
        slips=(
            Slip("rank_only", (lambda led, reply: reply.rank > led.rank,), "The suit matters too."),
            Slip("suit_only", (lambda led, reply: reply.suit == led.suit,), "So does the rank."),
        ),
    ),
    Question(
        "count_possible",
        "Write `could_hold(seen, missing_suit)`. It should return how "
        "many cards of `cards.PACK` are neither in `seen` nor of the suit that Rita lacks.",
        title="Rule cards out",
        part="Code it",
        kind="function",
        answer=could_hold,
        cases=((cards.parse("Kd 8h 2s"), "hearts"), (cards.parse("Ac 2c 3c 4d 5s"), "clubs")),
        hints=(
            "Go through `cards.PACK`, and keep the cards that pass both tests.",
            "The tests are `card not in seen` and `card.suit != missing_suit`.",
        ),
        solution=f"Filter the pack, and count what is left.\n\n{code_of(could_hold)}",
        slips=(
            Slip("no_inference", (lambda seen, _: 52 - len(seen),), "Rule out the suit as well."),
            Slip(
                "overlap",
                (lambda seen, _: 39 - len(seen),),
                "A seen card of the missing suit has been taken off twice.",
            ),
        ),
    ),
    Question(
        "ace_and_nine",
        f"You hold {ACE_AND_NINE} and lead the nine. Rita has two random cards, and plays "
        "as well as if she could see yours. **What is the chance that she takes the last trick?**",
        title="Every case",
        after=("hands_that_matter",),
        part="Stretch",
        kind="probability",
        answer=1 - tricks.trick_odds(ACE_AND_NINE, "9h").last_trick,
        hints=(
            "She must win this trick, or your ace is led and wins. Then she must not lead a spade.",
            "Count her hands with two high hearts, then those with one high heart and a club or "
            "diamond. What can she do with one high heart and one low one?",
        ),
        solution="She needs one of the 5 higher hearts. Her other card can be another of them "
        "(10 hands), or one of 7 low hearts or 26 clubs and diamonds (5 × 33 = 165 hands). That "
        "makes **175/1225**, or 1 in 7.",
        slips=(
            Slip(
                "any_high_heart",
                (1 - Fraction(comb(45, 2), comb(50, 2)),),
                "With a high heart and a spade, what must she lead next?",
            ),
            Slip(
                "no_low_heart",
                (Fraction(140, 1225),),
                "A low heart is as good a last lead as a club, since you have no hearts left.",
            ),
        ),
    ),
)

LESSON = Lesson(
    "the-last-trick",
    "The last trick",
    ITEMS,
    question="Only the last trick scores. Should you try to win the others?",
    recap="One player **leads** a card, and the other must follow suit if they can. The higher "
    "card of the suit led takes the **trick**, and leads next. Aces are high. Only the "
    "last trick scores.",
)
