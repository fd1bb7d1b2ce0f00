"""Complements, and how a chance moves as cards turn up."""

from collections.abc import Callable
from fractions import Fraction
from math import comb

from chicago_teach import cards, stud
from chicago_teach.authoring import (
    Data,
    Explain,
    Finding,
    Guess,
    Lesson,
    Question,
    Slip,
    code_of,
    nearest_option,
    percent,
    spade_sample,
)
from chicago_teach.cards import Cards
from chicago_teach.probability import Estimate

SPADES = [card for card in cards.PACK if card.suit == "spades"]  # Lowest first.
JACK, KING = cards.parse("Js 7d"), cards.parse("Ks 7d")
DOORS = cards.parse("2c 9h Jd 4h")
LATER = cards.parse([*DOORS, "8c 3d Qh 5s Ah 6c Td 2h 9c Kd 4s 8h"])
JACK_WINS = stud.spade_chance(JACK, DOORS, 3)
KING_WINS = [stud.spade_chance(KING, showing, 3) for showing in (DOORS, LATER)]
SHARES = {"25": "About 25%", "50": "About half", "75": "About 75%", "95": "About 95%"}
NONE_IN_THREE, NONE_IN_SIX = (Fraction(comb(39, n), comb(52, n)) for n in (3, 6))
LAST_CHANCE = stud.spade_chance("Qh 7d", DOORS[:2], 1)
TEN, TABLE = cards.parse("Ts")[0], cards.parse("8d 4s As 9h 7c")


def your_deals(hole: Cards, *showings: Cards) -> Callable[[Data], Finding]:
    def finding(data: Data) -> Finding:
        shares = []
        for showing in showings:
            if not (sample := data.sample(spade_sample(hole, showing, 3, stud.Rules()))):
                advice = f"Above, deal 10,000 times with {len(showing)} cards face up and 3 rivals."
                return Finding("No deals yet", advice, is_missing=True)
            shares.append(Estimate(sample.counts[1], sample.total_count).rough)
        moments = ", and then ".join(f"with {len(showing)} cards up" for showing in showings)
        return Finding(", then ".join(shares), f"Best spades in your deals, {moments}.")

    return finding


def chance_of_a_spade(hole_cards: int) -> float:
    return 1 - comb(39, hole_cards) / comb(52, hole_cards)


def spade_holds(dangers: int, unseen: int, hidden: int) -> float:
    return comb(unseen - dangers, hidden) / comb(unseen, hidden)


ITEMS = (
    Guess(
        "jack_holds",
        "You have J♠ in the hole, so only three cards in the pack can beat it. None of them "
        "is showing yet. Three rivals stay to the end. **How often is your spade the best?**",
        title="A jack in the hole",
        options=SHARES,
        truth=nearest_option(SHARES, 100 * JACK_WINS),
        exact=f"You end with the best spade {percent(JACK_WINS)} of the time.",
        moral="Three cards sound like few, but your rivals have nine hole cards between them. "
        "**Several small risks make a large one.**",
        evidence=your_deals(JACK, DOORS),
    ),
    Guess(
        "no_ace_yet",
        "This time you have K♠, so only A♠ can beat it. Twelve more cards are dealt face "
        "up, and A♠ is not among them. **What has happened to your chance?**",
        title="Still no ace",
        options={"up": "It has risen", "same": "It is the same", "down": "It has fallen"},
        truth="down" if KING_WINS[1] < KING_WINS[0] else "up",
        exact=f"It has fallen from {percent(KING_WINS[0])} to {percent(KING_WINS[1])}.",
        moral="Twelve harmless places for the ace have been ruled out, and the nine dangerous ones "
        "have not. **A card that fails to appear is news too.**",
        evidence=your_deals(KING, DOORS, LATER),
    ),
    Question(
        "three_misses",
        "You will get three hole cards in all. Before the deal, **what is the chance that "
        "none of them is a spade?**",
        title="No spade at all",
        kind="probability",
        answer=NONE_IN_THREE,
        hints=(
            "Carry the example on for one more card.",
            "After two misses, 50 cards are left. How many of those are not spades?",
        ),
        solution=f"39/52 × 38/51 × 37/50 = **{NONE_IN_THREE}**, about {percent(NONE_IN_THREE)}.",
        slips=(
            Slip(
                "replaced", (Fraction(3, 4) ** 3,), "Each miss leaves one fewer card to miss with."
            ),
            Slip(
                "added", (Fraction(1, 4),), "You cannot take off a quarter for each card. Multiply."
            ),
            Slip("opposite", (1 - NONE_IN_THREE,), "That is the chance of the opposite."),
        ),
    ),
    Question(
        "at_least_one",
        "**What is the chance that at least one of your three hole cards is a spade?**",
        title="At least one",
        after=("three_misses",),
        kind="probability",
        answer=1 - NONE_IN_THREE,
        hints=("What is the opposite of “at least one”?", "A chance and its opposite add up to 1."),
        solution=f"1 − {NONE_IN_THREE} = **{1 - NONE_IN_THREE}**, about "
        f"{percent(1 - NONE_IN_THREE)}. "
        "That is far quicker than adding the cases of one, two and three spades.",
        slips=(
            Slip("added", (Fraction(3, 4),), "By that rule, five cards would give more than 100%."),
            Slip("replaced", (1 - Fraction(3, 4) ** 3,), "Start from your last answer."),
            Slip(
                "exactly_one", (Fraction(13 * comb(39, 2), comb(52, 3)),), "Two or three count too."
            ),
        ),
    ),
    Question(
        "nobody_has_one",
        "Two players stay to the end. If neither has a spade in the hole, the best poker "
        "hand takes the whole pot. Before the deal, **what is the chance of that?**",
        title="No spade half",
        after=("three_misses",),
        kind="probability",
        answer=NONE_IN_SIX,
        hints=("How many hole cards must all miss?", "Keep multiplying: 36/49 comes next."),
        solution=f"Six misses in a row: 39/52 × 38/51 × … × 34/47 = **{NONE_IN_SIX}**, about "
        f"{percent(NONE_IN_SIX)}.",
        slips=(
            Slip(
                "squared",
                (NONE_IN_THREE**2,),
                "The two hands share a pack, so they are not independent.",
            ),
            Slip(
                "replaced", (Fraction(3, 4) ** 6,), "Each miss leaves one fewer card to miss with."
            ),
        ),
    ),
    Question(
        "count_dangers",
        f"You have {TEN} in the hole. The cards face up on the table are {TABLE}. **How "
        "many cards could still beat you for the spade half?**",
        title="What can beat you?",
        kind="count",
        unit="cards",
        answer=sum(spade > TEN and spade not in TABLE for spade in SPADES),
        hints=("List the spades above yours.", "A face-up spade is not in anyone's hole."),
        solution="Face-up cards never count, so A♠ is harmless. That leaves **3**: K♠, Q♠ and J♠.",
        slips=(
            Slip(
                "seen_ignored", (4,), "Only a spade in the hole counts. Which of those cannot be?"
            ),
            Slip("up_counts", (1, 2), "A face-up card cannot win this half. The danger is unseen."),
            Slip("every_spade", (10,), "A lower spade would not beat yours."),
        ),
    ),
    Question(
        "king_early",
        "You have K♠ in the hole, against **two** rivals. You have seen 5 cards, counting "
        "your own, and A♠ is "
        "not among them. Each rival will end with three hole cards. **What is your chance of the "
        "best spade?**",
        title="Where is the ace?",
        after=("no_ace_yet",),
        kind="probability",
        answer=stud.spade_chance(KING, DOORS[:3], 2),
        hints=(
            "A♠ is equally likely to be any one of the cards that you have not seen.",
            "How many of those places are your rivals' hole cards? All the others are fine for "
            "you.",
        ),
        solution="The ace is in one of 47 unseen places, and 6 of them beat you: **41/47**.",
        slips=(
            Slip("losing", (Fraction(6, 47),), "That is the chance that you lose."),
            Slip(
                "one_place",
                (Fraction(46, 47), Fraction(45, 47)),
                "Any of their hole cards could be the ace.",
            ),
            Slip(
                "two_each", (Fraction(43, 47),), "Count the hole cards that are still to come, too."
            ),
            Slip("whole_pack", (Fraction(46, 52),), "The ace cannot be a card that you have seen."),
        ),
    ),
    Question(
        "king_late",
        "In the same hand, nine more cards are dealt face up, and none is A♠. **What is "
        "your chance now?**",
        title="Nine cards later",
        after=("king_early",),
        kind="probability",
        answer=stud.spade_chance(KING, LATER[:12], 2),
        hints=("How many cards are unseen now?", "Has the number of dangerous places changed?"),
        solution="The same 6 places beat you, but now among only 38: **32/38**. This is a "
        "conditional probability: your chance, given what you have seen.",
        slips=(
            Slip("unchanged", (Fraction(41, 47),), "You know more now: nine places are ruled out."),
            Slip(
                "top_only", (Fraction(32, 47),), "The number of unseen cards has changed as well."
            ),
            Slip("losing", (Fraction(6, 38),), "That is the chance that you lose."),
        ),
    ),
    Question(
        "ace_shows",
        "Suppose instead that A♠ is dealt face up, to Rita. **What is the chance now that "
        "your K♠ takes the spade half?**",
        title="There it is",
        after=("count_dangers",),
        kind="choice",
        options={"0": "None", "same": "The same as before", "1": "It is certain"},
        answer=str(stud.spade_chance(KING, [*DOORS[:3], "As"], 2)),
        hints=("Which cards count for the spade half?", "What is left that could beat your king?"),
        solution="**It is certain.** The ace is not in the hole, so yours is now the top spade. "
        "That rare leap upwards is what balances the many small steps down.",
        slips=(
            Slip("up_counts", ("0",), "Is Rita's ace a hole card?"),
            Slip("unchanged", ("same",), "You did not know where the ace was. Now you do."),
        ),
    ),
    Question(
        "high_or_low",
        "In Chicago Low, the **lowest** spade in the hole takes the half. The ace still "
        "counts as highest. **Which spade is exactly as good in Low as J♠ is in High?**",
        title="Chicago Low",
        kind="choice",
        options={"3s": "3♠", "4s": "4♠", "5s": "5♠", "Js": "J♠"},
        answer=SPADES[::-1][SPADES.index(JACK[0])].code,
        hints=(
            "How many spades beat the jack in High?",
            "Count that many up from the best in Low.",
        ),
        solution="Three spades beat **5♠** in Low, as three beat the jack in High. The chance "
        "depends only on that count, so Low is the same game in a mirror.",
        slips=(
            Slip("ace_low", ("4s",), "The ace is highest here, so the best spade is the two."),
            Slip("count", ("3s",), "How many spades beat that one in Low?"),
            Slip("same_card", ("Js",), "In Low, nine spades beat the jack."),
        ),
    ),
    Explain(
        "seen_cards",
        "Sam says: “The pack was shuffled before we began. Turning a card over moves "
        "nothing, so it cannot change my chance.” **What would you tell him?**",
        title="In your own words",
        after=("no_ace_yet",),
        model="No card moves, but a chance measures what you know. Each card that shows rules out "
        "one place where a dangerous spade could have been. If it is harmless, the danger is "
        "shared among fewer places, and your chance falls. If it is a dangerous spade, your chance "
        "jumps.",
        look_for=(
            "says that a chance depends on what is known",
            "says that a seen card changes the number of unseen cards, or of dangers",
        ),
    ),
    Question(
        "chance_of_a_spade",
        "Write `chance_of_a_spade(hole_cards)`. It should return the "
        "chance of at least one spade among that many cards.",
        title="Any number of cards",
        after=("at_least_one",),
        part="Code it",
        kind="function",
        answer=chance_of_a_spade,
        cases=((1,), (4,), (12,)),
        hints=(
            "Find the chance of none first.",
            "`comb(39, hole_cards)` counts the hands with no spade.",
        ),
        solution=f"One minus the chance of none.\n\n{code_of(chance_of_a_spade)}",
        slips=(
            Slip("added", (lambda n: n / 4,), "That counts twice a hand with two spades."),
            Slip("replaced", (lambda n: 1 - 0.75**n,), "That puts each card back."),
            Slip("opposite", (lambda n: 1 - chance_of_a_spade(n),), "That is the chance of none."),
        ),
    ),
    Question(
        "spade_holds",
        "All the cards are dealt. Write `spade_holds(dangers, unseen, "
        "hidden)`: the chance that none of the `dangers` is among your rivals' `hidden` hole "
        "cards, when `unseen` cards are unknown to you.",
        title="At the showdown",
        part="Code it",
        kind="function",
        answer=spade_holds,
        cases=((1, 33, 9), (3, 37, 6), (0, 41, 3)),
        hints=(
            "`comb(unseen, hidden)` counts every set of hole cards that they could have.",
            "A safe set takes all its cards from those that are not dangers.",
        ),
        solution=f"Safe sets, over all sets.\n\n{code_of(spade_holds)}",
        slips=(
            Slip(
                "added",
                (lambda d, u, h: 1 - d * h / u,),
                "That counts twice a deal with two dangers out.",
            ),
            Slip("replaced", (lambda d, u, h: (1 - d / u) ** h,), "That puts each card back."),
        ),
    ),
    Question(
        "last_chance",
        "You and one rival each show one card, and you have two in the hole. None of those "
        "four is a spade. You have one hole card to come, and she will have three in all. **What "
        "is your chance of the spade half?**",
        title="One card to come",
        after=("nobody_has_one",),
        part="Stretch",
        kind="probability",
        answer=LAST_CHANCE,
        hints=(
            "Four unseen cards matter. What is the chance that at least one of them is a spade?",
            "If there is a best spade among the four, is it more likely to be one than another?",
        ),
        solution="All four miss 35/48 × 34/47 × 33/46 × 32/45 of the time. Otherwise one of them "
        f"is the best spade, and it is yours one time in four: **{percent(LAST_CHANCE)}**.",
        slips=(
            Slip(
                "any_spade",
                (Fraction(13, 48),),
                "Getting a spade is not enough. It must beat hers.",
            ),
            Slip("always_one", (Fraction(1, 4),), "Sometimes nobody has a spade at all."),
            Slip("anyone", (4 * LAST_CHANCE,), "That is the chance that one of you has a spade."),
        ),
    ),
)

LESSON = Lesson(
    "a-spade-in-the-hole",
    "A spade in the hole",
    ITEMS,
    question="Your best card is hidden, and so are theirs. What do the other cards tell you?",
    recap="Each player ends with three hidden **hole cards**, and the highest spade among them "
    "takes half the pot. Face-up spades do not count. Example: your first two cards both "
    "miss the spades 39/52 × 38/51 of the time.",
)
