"""Complements, and how a chance moves as cards turn up."""

from collections.abc import Callable
from fractions import Fraction
from math import comb
from typing import Any

from chicago_teach import cards, stud
from chicago_teach.authoring import (
    Data,
    Explain,
    Finding,
    Guess,
    Lesson,
    Luck,
    Note,
    Problem,
    Question,
    Slip,
    Topic,
    TreeDiagram,
    code_of,
    counted,
    listed,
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


def chance_of_none(wanted: int, total: int, draws: int) -> Fraction:
    return Fraction(comb(total - wanted, draws), comb(total, draws))


def misses(wanted: int, total: int, draws: int) -> str:
    """The product for `chance_of_none`, with nothing cancelled."""
    return " × ".join(f"{total - wanted - n}/{total - n}" for n in range(draws))


def until_one(name: str, wanted: int, total: int, draws: int) -> Callable[[Any], str]:
    """A path stops at the first hit, which keeps the tree small."""

    def trial(luck: Luck) -> str:
        for gone in range(draws):
            if luck.pick({name: wanted, "other": total - wanted - gone}) == name:
                return "some"
        return "none"

    return trial


def two_hole_cards(luck: Luck) -> str:
    return counted(luck.draw({"spade": 13, "other": 39}, 2).count("spade"), "spade")


def find_the_joker(luck: Luck) -> str:
    if luck.pick({"Rita has it": 3, "on the table": 7}) == "Rita has it":
        luck.pick(["no joker"])
        return "you lose"
    luck.given(luck.pick({"joker shows": 1, "no joker": 6}) == "no joker")
    return "you are safe"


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
    Note(
        "by_hand",
        f"""
        You need a partner and a pack. Do one row of the table at a time, or share out the rows.

        1. Take out your two hole cards, and lay {DOORS} face up. For the last row, add
           twelve more face-up cards, but not A♠.
        2. Shuffle the rest. Deal one more hole card to yourself, and three to each of three rivals.
        3. Turn those ten cards over. You win if the highest hole spade is yours. Make a tally mark.
        4. Put the ten cards back, and repeat until the row has ten marks.

        | Your hole | Face up | Tally&nbsp;of&nbsp;wins | Tally&nbsp;of&nbsp;losses | Class: % won |
        |---|---|---|---|---|
        | {JACK} | 4 cards | | | |
        | {KING} | 4 cards | | | |
        | {KING} | 16 cards | | | |

        Ten deals are too few to tell the last two rows apart, so pool the whole class's results.
        """,
        title="With real cards",
        paper_only=True,
    ),
    Note(
        "idea",
        """
        A **tree diagram** shows every way that your first two hole cards can go. Each branch has
        its chance. **Multiply along a path.**

        The first card is a spade 13 times in 52. The second comes from the 51 that
        are left, so its chances depend on the first. After a spade, 12/51 = 4/17 are spades. After
        any other card, 13/51 are. The two cards are **dependent**.

        Three paths give you at least one spade. Only one path, the last, gives you none.
        """,
        title="Many ways to hit, and one way to miss",
        diagram=TreeDiagram(two_hole_cards, "0 spades"),
    ),
    Note(
        "example",
        """
        What is the chance of at least one spade in your first two cards?

        1. **Name the opposite.** The opposite of “at least one” is “none”.
        2. **Multiply the misses.** P(none) = 39/52 × 38/51 = 19/34.
        3. **Take that from 1.** P(at least one) = 1 − 19/34 = 15/34, about 44%.

        Adding the other three paths gives the same: 1/17 + 13/68 + 13/68 = 15/34. But with more
        cards there are far more paths to add, and still only one to take away.

        The opposite of an event A is its **complement**, written A′. One of the two must
        happen, so P(A′) = 1 − P(A).
        """,
        title="Worked example",
    ),
    Question(
        "turn_sweets",
        """
        A bag holds 3 mints and 7 other sweets. You take two without looking. In this tree, a path
        stops as soon as you have a mint.

        1. The first sweet is not a mint 7 times in 10.
        2. Then 9 sweets are left, and … of them are not mints. Fill in (a) and (b).
        3. P(none) = 7/10 × (b) = …

        **What is the chance of at least one mint?**
        """,
        title="At least one mint",
        part="Your turn",
        diagram=TreeDiagram(
            until_one("mint", 3, 10, 2), blanks=[["other", "mint"], ["other", "other"]]
        ),
        kind="probability",
        answer=1 - chance_of_none(3, 10, 2),
        hints=(
            "One of the 7 other sweets has gone, so (b) is 6/9.",
            "Multiply along the bottom path, and take the result from 1.",
        ),
        solution="P(none) = 7/10 × 6/9 = 7/15. So P(at least one) = 1 − 7/15 = **8/15**.",
        solution_diagram=TreeDiagram(until_one("mint", 3, 10, 2), "some"),
        slips=(
            Slip(
                "opposite",
                (chance_of_none(3, 10, 2),),
                "That is the chance of none. One step to go.",
            ),
            Slip(
                "replaced",
                (1 - Fraction(7, 10) ** 2,),
                "The first sweet does not go back in the bag.",
            ),
            Slip("added", (Fraction(6, 10),), "Adding 3/10 twice counts two mints twice over."),
            Slip("step", (Fraction(6, 9),), "That is (b). Carry on to step 3."),
        ),
    ),
    Question(
        "three_misses",
        "You will get three hole cards in all. Before the deal, **what is the chance that "
        "none of them is a spade?** Each path of the tree stops at its first spade.",
        title="No spade at all",
        diagram=TreeDiagram(
            until_one("spade", 13, 52, 3),
            blanks=[["other", "other", "spade"], ["other", "other", "other"]],
        ),
        kind="probability",
        answer=NONE_IN_THREE,
        hints=(
            "Follow the bottom path of the tree, and multiply along it.",
            "After two misses, 50 cards are left. How many of those are not spades?",
        ),
        solution=f"39/52 × 38/51 × 37/50 = **{NONE_IN_THREE}**, about {percent(NONE_IN_THREE)}.",
        solution_diagram=TreeDiagram(until_one("spade", 13, 52, 3), "none"),
        slips=(
            Slip("step", (Fraction(37, 50),), "That is (b), the last branch. All three must miss."),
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
    Note(
        "places",
        """
        Ten cards lie face down, and one is a joker. Rita takes three, and you lose if she has it.
        Every unseen card is a possible **place** for the joker, and all are equally likely. Seven
        places are safe, so P(safe) = 7/10.

        Now a card on the table is turned up, and it is not the joker.

        ![Rita has three cards, and the table seven. Then one of the seven shows](places.svg)

        Nothing has moved, but one safe place is ruled out. Rita still has three of the nine that
        are left, so you are safe only 6 times in 9.
        """,
        title="Count the places",
        after=("no_ace_yet",),
    ),
    Note(
        "given",
        r"""
        Here are 100 such games. In 10 of them the joker shows. That is not what you saw, so leave
        those out. Of the other 90, you are safe in 60.

        A chance that takes news into account is a **conditional probability**. It is written
        $P(A \mid B)$, and read “the probability of $A$ **given** $B$”. Keep only the cases where
        $B$ happens, and find the share of those in which $A$ happens too.

        $$P(\text{safe} \mid \text{no joker shows}) = \frac{60}{90} = \frac{6}{9}$$
        """,
        title="A chance, given what you have seen",
        diagram=TreeDiagram(find_the_joker, "you are safe", out_of=100),
        after=("no_ace_yet",),
    ),
    Question(
        "turn_places",
        """
        This time 20 cards lie face down, with one joker, and Rita takes 4. Then 5 of the cards on
        the table are turned up, and none is the joker.

        1. At first there were 20 places: 4 dangerous and 16 safe.
        2. Now there are … places. Of those, … are dangerous and … are safe.

        **What is P(safe | no joker shows)?**
        """,
        title="Five cards show",
        part="Your turn",
        after=("no_ace_yet",),
        kind="probability",
        answer=Fraction(16 - 5, 20 - 5),
        hints=(
            "Were the five cards that showed safe places, or dangerous ones?",
            "Take 5 from the safe places, and also from all the places.",
        ),
        solution="There are 15 places left, and Rita still has 4 of them. You are safe in "
        "**11/15**.",
        slips=(
            Slip("unchanged", (Fraction(16, 20),), "That was before the five cards showed."),
            Slip(
                "top_only", (Fraction(11, 20),), "The number of unseen cards has changed as well."
            ),
            Slip("losing", (Fraction(4, 15),), "That is the chance that Rita has it."),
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
        solution="The same 6 places beat you, but now among only 38: **32/38**. This is "
        "P(best spade | no A♠ so far).",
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
        after=("no_ace_yet", "ace_shows"),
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
        "lost_parcel",
        "Your parcel is equally likely to be in any of 30 sacks. Fourteen of the sacks have left "
        "on "
        "a van, and the rest are at the depot. Staff search 10 sacks at the depot, and do not find "
        "it. **What is the chance now that it is on the van?**",
        title="The lost parcel",
        part="Real life",
        after=("turn_places",),
        kind="probability",
        answer=Fraction(14, 30 - 10),
        hints=("How many sacks could it still be in?", "How many of those are on the van?"),
        solution="It is in one of 20 sacks, and 14 of those are on the van: **14/20**, up from "
        "14/30. Rescue teams reason like this too. Each empty search makes the other places "
        "likelier.",
        slips=(
            Slip(
                "unchanged", (Fraction(14, 30),), "That was before the search ruled some sacks out."
            ),
            Slip("depot", (Fraction(6, 20),), "That is the chance that it is at the depot."),
            Slip(
                "searched_van",
                (Fraction(4, 20),),
                "The sacks that were searched were not on the van.",
            ),
            Slip(
                "two_places",
                (Fraction(1, 2),),
                "The van and the depot hold different numbers of sacks.",
            ),
        ),
    ),
    Note(
        "summary",
        r"""
        - On a **tree diagram**, multiply along a path, and add the paths that you want.
        - Without replacement, each draw changes what is left. The draws are **dependent**.
        - An event's **complement** is its opposite: P(A′) = 1 − P(A).
        - So **P(at least one) = 1 − P(none)**. For a spade in two cards, that is
          1 − 39/52 × 38/51.
        - $P(A \mid B)$ is a **conditional probability**: the chance of $A$, given that $B$ has
          happened. Cross out whatever the news rules out, and count what is left.
        - A hidden card is equally likely to be in any unseen place. **A card that fails to appear
          is news too.**
        """,
        title="Summary",
        after=("at_least_one", "king_late"),
        new_page=True,
    ),
    Question(
        "exit_some",
        "A box holds 12 pens, and 2 of them have run out. You take 3 at random. **What is the "
        "chance that at least one of yours has run out?**",
        title="Dry pens",
        part="Exit ticket",
        after=("at_least_one",),
        kind="probability",
        answer=1 - chance_of_none(2, 12, 3),
        hints=(
            "First find the chance that all three work.",
            "Start with 10/12. Each pen that you take leaves one fewer.",
        ),
        solution="P(none) = 10/12 × 9/11 × 8/10 = 6/11, so P(at least one) = **5/11**.",
        solution_diagram=TreeDiagram(until_one("dry", 2, 12, 3), "some"),
        slips=(
            Slip("added", (Fraction(6, 12),), "Adding the chances counts two dry pens twice over."),
            Slip("replaced", (1 - Fraction(10, 12) ** 3,), "The pens do not go back in the box."),
            Slip(
                "opposite", (chance_of_none(2, 12, 3),), "That is the chance that all three work."
            ),
        ),
    ),
    Question(
        "exit_given",
        "Of 25 unseen cards, one would beat you, and your rival holds 3. Then 8 of the other cards "
        "are turned up, and it is not among them. **What is the chance now that she does not hold "
        "it?**",
        title="Eight cards later",
        part="Exit ticket",
        after=("king_late",),
        kind="probability",
        answer=Fraction(25 - 8 - 3, 25 - 8),
        hints=("How many places are left for that card?", "How many of those are not hers?"),
        solution="There are 17 places left, and 3 are hers. You are safe in **14/17**.",
        slips=(
            Slip("unchanged", (Fraction(22, 25),), "That was before the eight cards showed."),
            Slip(
                "top_only", (Fraction(14, 25),), "The number of unseen cards has changed as well."
            ),
            Slip("losing", (Fraction(3, 17),), "That is the chance that she does hold it."),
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

# Each is its story, what is being counted, and a word for the tree.
SAMPLES = (
    (
        "A pile of {total} cards has {wanted} spades in it. You are dealt {draws} of the cards at "
        "random.",
        "a spade",
        "spade",
    ),
    (
        "A bag holds {total} letter tiles, and {wanted} are vowels. You draw {draws} without "
        "looking.",
        "a vowel",
        "vowel",
    ),
    (
        "A box holds {total} eggs, and {wanted} are cracked. A cook takes {draws} at random.",
        "cracked",
        "cracked",
    ),
    (
        "A squad has {total} players, and {wanted} are left-footed. The coach picks {draws} at "
        "random.",
        "left-footed",
        "left",
    ),
    (
        "A course has {total} topics, and you have revised all but {wanted}. The exam picks "
        "{draws} at random.",
        "a topic that you skipped",
        "skipped",
    ),
)
# Each is its story, then the event for the first group of places, and the event for the second.
SEARCHES = (
    (
        "One of {total} unseen cards is A♠, and your rivals hold {held} of them. Then {seen} of "
        "the other cards are turned up, and A♠ is not among them.",
        "a rival holds it",
        "no rival holds it",
    ),
    (
        "A prize is in one of {total} boxes, and you choose {held} of them. Then {seen} of the "
        "other boxes are opened at random, and all are empty.",
        "you have the prize",
        "you do not have the prize",
    ),
    (
        "A leak is equally likely to be in any of {total} lengths of pipe, and {held} of them run "
        "under a road. A plumber tests {seen} of the others, and finds no leak.",
        "the leak is under the road",
        "the leak is not under the road",
    ),
    (
        "A lost sheep is equally likely to be in any of {total} fields, and {held} of them are "
        "across the river. The farmer searches {seen} on this side, without finding it.",
        "it is across the river",
        "it is on this side",
    ),
)
PAIRS = (
    (
        "A pile has {} spades and {} hearts. You are dealt two of the cards at random.",
        "spade",
        "heart",
        "a spade",
        "a heart",
    ),
    (
        "A bag holds {} red counters and {} blue ones. You take two at random, one after the "
        "other.",
        "red",
        "blue",
        "red",
        "blue",
    ),
    (
        "A drawer holds {} black socks and {} grey ones. You take two in the dark, one after the "
        "other.",
        "black",
        "grey",
        "black",
        "grey",
    ),
    (
        "A club has {} juniors and {} seniors. Two different members are picked at random, one "
        "after the other.",
        "junior",
        "senior",
        "a junior",
        "a senior",
    ),
)


def some_or_none(luck: Luck) -> Problem:
    story, hit, name = luck.pick(SAMPLES)
    total, wanted, draws = luck.pick(range(9, 21)), luck.pick(range(2, 6)), luck.pick([2, 3, 3])
    luck.given((total, wanted, draws) not in {(10, 3, 2), (12, 2, 3)})
    none, wants_none = chance_of_none(wanted, total, draws), luck.flip(0.25)
    answer, replaced = none, Fraction(total - wanted, total) ** draws
    added, working = 1 - Fraction(draws * wanted, total), f"**{none}**."
    if not wants_none:
        answer, replaced, added = 1 - none, 1 - replaced, 1 - added
        working = f"{none}. So P(at least one) = 1 − {none} = **{answer}**."
    how_many = ("neither" if draws == 2 else "none") if wants_none else "at least one"
    return Problem(
        f"{story.format(total=total, wanted=wanted, draws=draws)} **What is the chance that "
        f"{how_many} of the {'two' if draws == 2 else 'three'} is {hit}?**",
        kind="probability",
        answer=answer,
        slips={
            added: "You cannot add the chances, since more than one can happen. Multiply misses.",
            replaced: "Nothing is put back, so each miss leaves one fewer to miss with.",
            1 - answer: "That is the chance of the opposite.",
        },
        hints=[
            "Find the chance that every one of them misses."
            + " Then take it from one." * (not wants_none),
            f"The first misses {total - wanted} times in {total}. For the next, take one from each "
            "of those numbers.",
        ],
        solution=f"P(none) = {misses(wanted, total, draws)} = {working}",
        solution_diagram=TreeDiagram(
            until_one(name, wanted, total, draws), "none" if wants_none else "some"
        ),
    )


def paths_of_a_tree(luck: Luck) -> Problem:
    (story, one, other, a_one, an_other), (ones, others) = (
        luck.pick(PAIRS),
        luck.draw(range(2, 10), 2),
    )
    bag, total = {one: ones, other: others}, ones + others
    event, paths = luck.pick(
        [
            (f"exactly one is {a_one}", [(one, other), (other, one)]),
            ("the two are of the same kind", [(one, one), (other, other)]),
            (f"the first is {a_one} and the second is {an_other}", [(one, other)]),
            (f"neither is {a_one}", [(other, other)]),
        ]
    )
    tops = [(bag[first], bag[second] - (first == second)) for first, second in paths]
    ways = sum(first * second for first, second in tops)
    slips = {
        Fraction(
            sum(bag[a] * bag[b] for a, b in paths), total**2
        ): "The first is not put back, so the second branches have new chances.",
        Fraction(tops[0][1], total - 1): "That is one branch. Multiply along the whole path.",
    }
    if len(paths) > 1:
        slips |= {
            Fraction(a * b, total * (total - 1)): "That is one path. Another one fits too."
            for a, b in tops
        }

    def trial(luck: Luck) -> tuple[str, ...]:
        return tuple(luck.draw(bag, 2))

    working = " + ".join(f"{a}/{total} × {b}/{total - 1}" for a, b in tops)
    return Problem(
        f"{story.format(ones, others)} Fill in the tree for yourself. **What is the chance that "
        f"{event}?**",
        diagram=TreeDiagram(trial, blanks=[[first, second] for first in bag for second in bag]),
        kind="probability",
        answer=Fraction(ways, total * (total - 1)),
        slips=slips,
        hints=[
            f"After the first, {total - 1} are left. How many of each kind?",
            "Multiply along each path that fits. If there are two, add them.",
        ],
        solution=f"{working} = **{Fraction(ways, total * (total - 1))}**.",
        solution_diagram=TreeDiagram(trial, lambda pair: pair in paths),
    )


def places_left(luck: Luck) -> Problem:
    story, inside, outside = luck.pick(SEARCHES)
    total, held, seen = luck.pick(range(12, 41)), luck.pick([3, 6, 9]), luck.pick(range(2, 13))
    left, wants_inside = total - seen, luck.flip()
    luck.given(left > held + 1 and (left, held) not in {(17, 3), (38, 6)})
    places, before = (held, held) if wants_inside else (left - held, total - held)
    slips = {
        Fraction(before, total): "That was the chance before the news ruled some places out.",
        1 - Fraction(places, left): "That is the chance of the opposite.",
        Fraction(1, left): "That is the chance for one place. How many places fit?",
    }
    if not wants_inside:
        slips[Fraction(places, total)] = "The number of possible places has changed as well."

    def trial(luck: Luck) -> str:
        where = luck.pick({"fits": places, "does not fit": left - places, "ruled out": seen})
        luck.given(where != "ruled out")
        return "yes" if where == "fits" else "no"

    return Problem(
        f"{story.format(total=total, held=held, seen=seen)} **What is the chance now that "
        f"{inside if wants_inside else outside}?**",
        kind="probability",
        answer=Fraction(places, left),
        slips=slips,
        hints=[
            "How many places are still possible?",
            "Count the ones that fit the question, and put that over all that are still possible.",
        ],
        solution=f"That leaves {total} − {seen} = {left} equally likely places, and {places} of "
        "them fit: "
        f"**{places}/{left}**. Before the news, it was {before}/{total}.",
        solution_diagram=TreeDiagram(trial, "yes", out_of=total),
    )


def at_the_showdown(luck: Luck) -> Problem:
    is_high = luck.flip(0.6)
    best_first = SPADES[::-1] if is_high else SPADES
    place = luck.pick(range(2, 8))
    mine, up = best_first[place], luck.draw(best_first[:place] + best_first[place + 1 :], 2)
    showing = luck.pick([8, 9, 10, 11, 12])
    dangers = [card for card in best_first[:place] if card not in up]
    luck.given(0 < len(dangers) < place)
    count, unseen = len(dangers), 52 - 3 - showing
    answer = chance_of_none(count, unseen, 3)
    return Problem(
        f"In Chicago {'High, the highest' if is_high else 'Low, the lowest'} spade in the hole "
        "takes half the pot, and the ace "
        f"counts as highest. Of your three hole cards, the only spade is {mine}. You have seen "
        f"{showing} cards face up, and the only spades among them were {listed(up)}. One rival is "
        "left, with three hole cards. **What is the chance that your spade is the best?**",
        kind="probability",
        answer=answer,
        slips={
            chance_of_none(
                place, unseen, 3
            ): "A spade that has shown face up cannot be in her hole.",
            1 - answer: "That is the chance that she beats you.",
            Fraction(unseen - count, unseen): "That is for one hole card. All three must miss.",
        },
        hints=[
            "Count the unseen cards, and list the ones that would beat yours.",
            f"There are {unseen} unseen cards. Multiply the chances that each of her three is "
            "harmless.",
        ],
        solution=f"Of the {unseen} unseen cards, only {listed(dangers)} can beat you. All three of "
        "hers must "
        f"miss: {misses(count, unseen, 3)} = **{answer}**, about {percent(answer)}.",
        solution_diagram=TreeDiagram(until_one("danger", count, unseen, 3), "none"),
    )


LESSON = Lesson(
    "a-spade-in-the-hole",
    "A spade in the hole",
    ITEMS,
    topics=[
        Topic("some-or-none", "At least one, or none", some_or_none, after="at_least_one"),
        Topic("tree-paths", "Paths of a tree", paths_of_a_tree, after="three_misses"),
        Topic("places-left", "Given what you have seen", places_left, after="king_late"),
        Topic("spade-showdown", "The spade half", at_the_showdown, after="high_or_low"),
    ],
    question="Your best card is hidden, and so are theirs. What do the other cards tell you?",
    recap="Each player gets seven cards: two face down, four face up, and one more face down. The "
    "three hidden ones are **hole cards**. The highest spade in anyone's hole takes half the "
    "**pot** of play chips, and the ace is highest. Face-up spades do not count.",
)
