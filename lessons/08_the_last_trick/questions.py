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
    Luck,
    Note,
    Problem,
    Question,
    Slip,
    Topic,
    TwoWayTable,
    code_of,
    counted,
    listed,
    percent,
    trick_sample,
)
from chicago_teach.cards import Card, Cards
from chicago_teach.probability import Distribution, Estimate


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
GRID = "\n".join(
    [f"| | {' | '.join(str(card)[:-1] for card in cards.PACK[::4])} |", f"{'|---' * 14}|"]
    + [f"| {suit} {'| ' * 13}|" for suit in "♠♥♦♣"]
)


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
        reveal_after=("ace_following",),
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
    Note(
        "by_hand",
        "Make both guesses first. They are never marked.\n\n"
        "**Play.** With a partner, deal five cards each, and play all five tricks. Do this four "
        "times. In each round, does the winner of trick 4 also take trick 5?\n\n"
        "| Round | 1 | 2 | 3 | 4 |\n|---|---|---|---|---|\n| Same winner? | | | | |\n\n"
        f"**Test Guess 1.** Hold {LOWEST}, and turn over 20 cards from the rest of a shuffled "
        "pack. Tally the ones that you would beat.\n\n"
        f"**Test Guess 2.** Hold {ACE_AND_THREE}, and deal two cards face up to your partner, who "
        "tries to take the last trick. Play the deal twice, once with each lead. Do ten deals.\n\n"
        "| You lead | Tally&nbsp;of&nbsp;last&nbsp;tricks&nbsp;won | Out of "
        "| Class&nbsp;wins | Out&nbsp;of |\n"
        "|---|---|---|---|---|\n"
        f"| {LOWEST} | | 20 | | |\n| {ACE} | | 10 | | |\n| {THREE} | | 10 | | |",
        title="Play, and test your guesses",
        paper_only=True,
    ),
    Note(
        "one_card",
        """
        At the last trick nobody has a choice, so you only need to count.

        Suppose that you lead J♦. Rita's card is any of the other 51, each as likely as the next.
        To win, she needs a card that is both a diamond and higher: Q♦, K♦ or A♦.

        So P(Rita wins) = 3/51, and P(you win) = 1 − 3/51 = 48/51. Her black aces are no use.
        """,
        title="One trick to go",
        after=("lowest_card",),
        new_page=True,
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
    Note(
        "example",
        """
        **You hold Q♣ 7♣, and Rita holds 10♣ 4♣. Which should you lead?**

        A **game tree** shows every way that the play can go. Its branches are choices, and so they
        have no chances on them.

        ![A game tree. After the queen, Rita's four wins her the last trick. After the seven, both
        of her replies lose it.](game_tree.svg)

        **Step 1. Start at the end.** On each path, see who takes the last trick.

        **Step 2. Go back to Rita's choice.** She will pick a path that she wins, if there is one.
        Under your queen she plays her four and saves her ten, so the queen loses. After your
        seven, both her replies lose.

        **Step 3. Go back to your choice.** Lead the seven.

        This is **reasoning backwards**, or **backward induction**.
        """,
        title="Worked example: reason backwards",
        after=("ace_or_three",),
    ),
    Question(
        "other_branch",
        f"You hold {HALF_SOLVED[0]}, and Rita holds {HALF_SOLVED[1]}. The first path is done.\n\n"
        "| You lead | Rita&nbsp;replies | Next&nbsp;lead | The&nbsp;last&nbsp;trick | Winner |\n"
        "|---|---|---|---|---|\n"
        "| 6♥ | 9♥ | Rita | 2♦, then J♥ | Rita |\n| J♥ | | | | |\n\n"
        "**Fill in the second row. Who takes the last trick if you lead J♥?**",
        title="The other branch",
        on_screen="Work out the row on paper, or with real cards.",
        part="Your turn",
        after=("ace_or_three",),
        options={"you": "You", "rita": "Rita", "depends": "It depends on Rita's choice"},
        answer="you" if tricks.solve(*HALF_SOLVED, led="Jh").leader_takes_last else "rita",
        hints=(
            "Rita has a heart. What does the rule about following suit make her play?",
            "Whoever wins that trick leads the last one. Can the other player follow suit?",
        ),
        solution="**You.** Rita must follow with 9♥, so your jack wins. You lead 6♥, and her 2♦ "
        "cannot beat it. This time the high card is the right lead, so no simple rule will do.",
        slips=(
            Slip("kept_nine", ("rita",), "Is Rita allowed to keep 9♥ for the last trick?"),
            Slip("free_choice", ("depends",), "She must follow suit if she can. Has she a choice?"),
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
    Note(
        "ruling_out",
        r"""
        Try a short pack, with only the 20 cards from ten to ace. You lead Q♣, and Rita has one of
        the other 19. Only K♣ and A♣ beat you, so P(she wins) = 2/19.

        Now suppose you learn that she has no diamonds. Cross them off, and count again.

        ![Two grids of 20 cards. In the second the diamonds are crossed off, which leaves 14 cards,
        of which 2 beat you.](ruling_out.svg)

        $$P(\text{she wins} \mid \text{no diamonds}) = \frac{2}{14}$$

        The bar is read as “given”, and this is a **conditional probability**. A clue shrinks the
        **sample space**, which is the list of what could be true. The same two cards beat you, but
        each is now more likely.
        """,
        title="A clue rules cards out",
    ),
    Question(
        "short_pack",
        f"A pack has only the 24 cards from nine to ace. You lead {TEN}. You have also seen 9♣ and "
        "A♥, so 21 cards are unseen. Rita has one of them, and you know that it is not a club.\n\n"
        "Step 1. The table sorts the unseen cards. Cross off its row of clubs.\n\n"
        "Step 2. That leaves ___ cards, and ___ of them beat yours.\n\n"
        "**Finish step 2. What is P(she wins | no clubs)?**",
        title="Cross off a row",
        part="Your turn",
        diagram=TwoWayTable(
            Distribution.of(SHORT_UNSEEN), SHORT_EVENTS, blanks=[[False, None], [False, True]]
        ),
        answer=SHORT_POSSIBLE.p(SHORT_EVENTS["higher heart"]),
        hints=(
            "Box (a) is all the unseen cards, less the clubs.",
            "Box (b) counts the unseen hearts above your ten. Put (b) over (a).",
        ),
        solution="21 − 5 = 16 cards are left, and J♥, Q♥ and K♥ beat yours: **3/16**.",
        solution_diagram=TwoWayTable(
            Distribution.of(SHORT_UNSEEN),
            SHORT_EVENTS,
            shade=lambda _, is_higher: is_higher,
            among=lambda is_club, _: not is_club,
        ),
        slips=(
            Slip(
                "no_inference",
                (Fraction(3, 21), Fraction(3, 24)),
                "The bottom should count only the cards that she could still hold.",
            ),
            Slip("club_twice", (Fraction(3, 15),), "You have taken off 9♣ twice."),
            Slip("seen_ace", (Fraction(4, 16),), "You have seen A♥, so she cannot hold it."),
            Slip("yours", (Fraction(13, 16),), "That is your chance, not hers."),
        ),
    ),
    Note(
        "grid",
        f"For the next two questions, cross off each card that Rita cannot hold.\n\n{GRID}",
        paper_only=True,
        new_page=True,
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
        "solar_panels",
        "A roof has 5 rows of 12 solar panels. One is faulty, and it could equally be any of them. "
        "An engineer tests 3 panels in the top row and 4 in the bottom row, and all are fine. Then "
        "a meter shows that the whole top row is working. **What is the chance now that the fault "
        "is in the bottom row?**",
        title="Find the fault",
        part="Real life",
        answer=Fraction(12 - 4, 5 * 12 - 12 - 4),
        hints=(
            "Sketch the panels, and cross off each one that is known to work. How many are left?",
            "Do not cross off any panel twice. How many of those left are in the bottom row?",
        ),
        solution="The top row and 4 more are ruled out, which leaves 60 − 12 − 4 = 44. Of those, "
        "12 − 4 = 8 are in the bottom row: **8/44**. The three tests in the top row add nothing "
        "to what the meter says.",
        slips=(
            Slip("twice", (Fraction(8, 41),), "You have taken off three of the top row twice."),
            Slip(
                "no_tests",
                (Fraction(12, 48), Fraction(12, 44), Fraction(12, 60)),
                "Some of the bottom row has been tested. Could the fault be in those panels?",
            ),
            Slip(
                "too_many_left",
                (Fraction(8, 53), Fraction(8, 60), Fraction(8, 48)),
                "The bottom of the fraction should count only the panels that could be faulty.",
            ),
        ),
    ),
    Note(
        "summary",
        r"""
        - **At the last trick**, the follower wins only with a higher card of the suit that was led.
          So having the lead is worth more than having a high card.
        - **Reason backwards.** Draw the **game tree**, and see who wins at the end of each path.
          Then step back, giving each player their best choice. Losing a trick can be best.
        - **What does not happen is a clue.** A player who fails to follow a suit has none of it.
        - **A clue shrinks the sample space.** Cross off what is ruled out, and take care not to
          count anything twice. If what is left is equally likely, the **conditional probability**
          of B, given the clue A, is

        $$P(B \mid A) = \frac{\text{outcomes left in which B happens}}{\text{all outcomes left}}$$
        """,
        title="Summary",
        after=("win_every_trick",),
        new_page=True,
    ),
    Question(
        "exit_following",
        f"It is the last trick, and you hold {EIGHT}. Rita leads, and her card could be any other. "
        "**What is your chance of winning?**",
        title="Without the lead",
        part="Exit ticket",
        answer=Distribution.of(all_but(EIGHT)).p(lambda led: follower_wins(led, EIGHT)),
        hints=("Which suit must she lead?", "List the cards that your eight would beat."),
        solution="She must lead a club from the two to the seven: **6/51**.",
        slips=(
            Slip("rank_only", (Fraction(24, 51),), "You beat a lower card only if it is a club."),
            Slip("suit_only", (Fraction(12, 51),), "Some clubs are higher than yours."),
            Slip("own_card", (Fraction(6, 52),), "Rita's card cannot be the one that you hold."),
            Slip("other_way", (Fraction(45, 51),), "That is the leader's chance."),
        ),
    ),
    Question(
        "exit_lead",
        f"The hands are open. You hold {EXIT_PUZZLE[0]} and Rita holds {EXIT_PUZZLE[1]}. It is "
        "your lead. **Which card makes sure of the last trick?**",
        title="Two cards each",
        part="Exit ticket",
        after=("ace_or_three",),
        options={"9d": "9♦", "5c": "5♣", "either": "Either", "neither": "Neither"},
        answer=tricks.solve(*EXIT_PUZZLE).winning_cards[0].code,
        hints=(
            "Play out each lead in turn. Rita must follow suit.",
            "Which of your cards would you like to be holding at the last trick?",
        ),
        solution="Lead **9♦**. Rita must take it with Q♦, and then lead 3♣ to your 5♣. If you "
        "lead 5♣ you win that trick, but your 9♦ loses the last.",
        slips=(
            Slip("win_now", ("5c",), "That wins the first trick. What happens in the last?"),
            Slip("either", ("either",), "The two leads end differently. Play out each."),
            Slip("no_hope", ("neither",), "You can take the last trick without leading it."),
        ),
    ),
    Question(
        "exit_clue",
        f"You lead {EXIT_SEEN[-1]} to the last trick. The cards played so far are "
        f"{Cards(EXIT_SEEN[:-1])}, and Rita has failed to follow spades. Each card that she could "
        "hold is equally likely. **What is the chance that she beats yours?**",
        title="Use the clue",
        part="Exit ticket",
        answer=EXIT_POSSIBLE.p(lambda card: follower_wins(EXIT_SEEN[-1], card)),
        hints=(
            "Leave out all the spades. Then take off the other cards that you have seen.",
            "How many diamonds are higher than yours? Put that over the cards that are left.",
        ),
        solution="There are 39 cards that are not spades, and you have seen 6 of them. That leaves "
        "33, of which J♦, Q♦, K♦ and A♦ beat yours: **4/33**.",
        slips=(
            Slip(
                "no_inference",
                (Fraction(4, 43), Fraction(4, 51), Fraction(4, 52)),
                "Her failure to follow rules out more cards.",
            ),
            Slip("twice", (Fraction(4, 30),), "You have taken off the played spades twice."),
            Slip(
                "seen_cards",
                (Fraction(4, 39), Fraction(4, 34)),
                "She cannot hold any card that you have seen, including your own.",
            ),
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


TRICK_RULE = "The higher card of the suit led wins a trick, and aces are high."
SUITS = ["spades", "hearts", "diamonds", "clubs"]


def in_suits(some: list[Card]) -> Cards:
    return Cards(sorted(some, key=lambda card: (SUITS.index(card.suit), card.rank)))


def last_card(luck: Luck) -> Problem:
    mine, is_mine, has_clue = luck.pick(cards.PACK), luck.flip(), luck.flip(0.65)
    missing, other = luck.draw([suit for suit in SUITS if suit != mine.suit], 2)
    # Four tricks that could really have been played, of which the last gives any clue.
    followed = [suit for suit in luck.draw(SUITS * 2, 3) for _ in range(2)]
    played = [
        Card(luck.roll(13) + 1, s) for s in (*followed, missing if has_clue else other, other)
    ]
    luck.given(len({mine, *played}) == 9)
    unseen = all_but(mine, *played)
    possible = [card for card in unseen if not (has_clue and card.suit == missing)]

    def follower_takes(hers: Card) -> bool:
        return follower_wins(mine, hers) if is_mine else follower_wins(hers, mine)

    deciding, left = Cards(filter(follower_takes, possible)), len(possible)
    asks_follower = luck.flip(0.65)
    luck.given(len(deciding) > 1 and (len(deciding), left) not in ((5, 31), (4, 33)))

    def share(ways: int, out_of: int) -> Fraction:
        return Fraction(ways if asks_follower else out_of - ways, out_of)

    answer, in_pack = share(len(deciding), left), sum(map(follower_takes, cards.PACK))
    slips = {
        1 - answer: "That is the other player's chance.",
        share(len(deciding), 51): "Rita cannot hold a card that has been played.",
    }
    if in_pack > len(deciding):
        slips[share(in_pack, left)] = f"Look again at which {mine.suit} have been played."
    clue, working = "", f"You have seen 9 cards, which leaves {len(unseen)}."
    if has_clue:
        clue = f" Rita has shown that she has no {missing} left."
        working += f" Of those, {len(unseen) - left} are {missing}, so she holds one of {left}."
        slips[share(len(deciding), len(unseen))] = f"Rule out the {missing} as well."
        slips[share(len(deciding), len(unseen) - 13)] = f"Some {missing} came off twice."
    winner = "Rita wins" if is_mine == asks_follower else "you win"
    return Problem(
        f"{TRICK_RULE} These cards from a pack of 52 have been played: {in_suits(played)}.{clue} "
        f"You have {mine} left, and {'you lead' if is_mine else 'Rita leads'}. Each card that she "
        f"could hold is equally likely. **What is the chance that {winner} the trick?**",
        answer=answer,
        slips=slips,
        hints=[
            "Cross off every card that Rita cannot hold. How many are left?",
            f"Which of them would {'beat' if is_mine else 'lose to'} yours? Only {mine.suit} can.",
        ],
        solution=f"**{answer * left}/{left}**. {working} "
        f"{'She wins' if is_mine else 'You win'} only if her card is {listed(deciding, 'or')}."
        + f" With any of the other {left - len(deciding)}, {winner}."
        * (not asks_follower),
        solution_diagram=TwoWayTable(
            Distribution.of(unseen),
            {
                f"a {missing[:-1]}": lambda card: card.suit == missing,
                f"{'higher' if is_mine else 'lower'} {mine.suit[:-1]}": follower_takes,
            },
            shade=lambda _, decides: decides == asks_follower,
            among=lambda is_missing, _: not is_missing,
        )
        if has_clue
        else None,
    )


def two_tricks(luck: Luck) -> Problem:
    suits = luck.draw(SUITS, 3)
    in_play = [card for card in cards.PACK if card.suit in suits[:2]]
    lead, kept, known, *maybe = luck.draw(in_play, luck.pick([6, 7, 8]))
    maybe = in_suits([*maybe, Card(luck.roll(13) + 1, suits[2])])
    lines = {card: tricks.solve([kept], [known, card], led=[lead]) for card in maybe}
    wins = sum(line.leader_takes_last for line in lines.values())
    luck.given(0 < wins < len(maybe))  # A half is turned down too, as it fits the first slip.
    rows = []
    for card, solved in lines.items():
        reply, second, last = solved.line
        rows.append(
            f"| {card} | {lead}, then {reply} | {second}, then {last} "
            f"| {'You' if solved.leader_takes_last else 'Rita'} |"
        )
    safe = sum(not (follower_wins(lead, known) or follower_wins(lead, card)) for card in maybe)
    slips = {1 - Fraction(wins, len(maybe)): "That is Rita's chance."}
    if safe != wins:
        slips[Fraction(safe, len(maybe))] = "That is how often your lead cannot be beaten. Play on."
    return Problem(
        f"{TRICK_RULE} The winner leads next, and you must follow suit if you can. You lead "
        f"{lead}, and keep {kept}. Rita holds {known} and one other card, which is equally likely "
        f"to be {listed(maybe, 'or')}. She knows your cards, and plays her best. **What is the "
        "chance that you take the last trick?**",
        answer=Fraction(wins, len(maybe)),
        slips=slips,
        hints=[
            "Take each card that she might hold in turn, and play out both tricks.",
            "If she has a choice of replies, you win only if you win after both of them.",
        ],
        solution=f"**{wins}/{len(maybe)}**. Play out each case, with Rita's best reply.\n\n"
        "| Her other card | First trick | Last trick | It goes to |\n|---|---|---|---|\n"
        + "\n".join(rows),
    )


# The story, and what is numbered in it.
SEARCHES = (
    ("Your coat is in one of the lockers numbered 1 to {n}.", "lockers"),
    ("A parcel was left at one of the houses numbered 1 to {n}.", "houses"),
    ("One of the bulbs numbered 1 to {n} on a string of lights has blown.", "bulbs"),
    ("A ferry passenger left a bag in one of the cabins numbered 1 to {n}.", "cabins"),
    ("One of the water samples numbered 1 to {n} is polluted.", "samples"),
)


def ruling_out(luck: Luck) -> Problem:
    story, things = luck.pick(SEARCHES)
    n = luck.pick([20, 24, 25, 30, 36, 40])
    cut, step = luck.pick(range(n // 3, 2 * n // 3)), luck.pick([3, 4, 5])
    sizes = {f"above {cut}": range(cut + 1, n + 1), f"below {cut}": range(1, cut)}
    patterns = {
        "odd": range(1, n + 1, 2),
        "even": range(2, n + 1, 2),
        f"a multiple of {step}": range(step, n + 1, step),
    }
    (clue, fits), (event, wanted) = luck.draw(
        [luck.pick(list(sizes.items())), luck.pick(list(patterns.items()))], 2
    )
    tried = sorted(luck.draw(range(1, n + 1), luck.pick([2, 3, 4])))
    untried = [number for number in range(1, n + 1) if number not in tried]
    left = [number for number in untried if number in fits]
    ways = sum(number in wanted for number in left)
    luck.given(0 < ways < len(left) < len(fits) and len(left) > len(fits) - len(tried))
    luck.given(2 * ways != len(left))  # A half could be a guess.
    slips = {
        Fraction(sum(x in wanted for x in untried), len(untried)): "That leaves out the clue.",
        Fraction(sum(x in wanted for x in fits), len(fits)): "Cross off those checked, too.",
        Fraction(ways, n): "The bottom should count only the numbers that are still possible.",
        Fraction(ways, len(untried)): "The clue shrinks the bottom of the fraction as well.",
    }
    if len(fits) - len(tried) >= ways:
        slips[Fraction(ways, len(fits) - len(tried))] = "You have crossed a number off twice."
    return Problem(
        f"{story.format(n=n)} Each is equally likely. You check {things} {listed(tried)}, and it "
        f"is {'neither' if len(tried) == 2 else 'none'} of those. Then you learn that its number "
        f"is {clue}. **What is the chance now that its number is {event}?**",
        answer=Fraction(ways, len(left)),
        slips=slips,
        hints=[
            f"List the numbers that are {clue}. Cross off any that you have checked.",
            f"What share of the numbers still on your list are {event}?",
        ],
        solution=f"**{ways}/{len(left)}**. There are {len(left)} numbers still possible, with "
        f"{counted(ways, 'that is', 'that are')} {event}: "
        f"{', '.join(f'**{x}**' if x in wanted else str(x) for x in left)}. The table sorts the "
        f"{len(untried)} that you have not checked.",
        solution_diagram=TwoWayTable(
            Distribution.of(untried),
            {clue: lambda x: x in fits, event: lambda x: x in wanted},
            shade=lambda _, is_wanted: is_wanted,
            among=lambda is_left, _: is_left,
        ),
    )


LESSON = Lesson(
    "the-last-trick",
    "The last trick",
    ITEMS,
    topics=[
        Topic("two-tricks", "Playing out two tricks", two_tricks, after="other_branch"),
        Topic("last-card", "Will the last card win?", last_card, after="last_card"),
        Topic("ruling-out", "What a clue rules out", ruling_out, after="short_pack"),
    ],
    question="Only the last trick scores. Should you try to win the others?",
    recap="Two players have five cards each. One **leads** a card, and the other must **follow "
    "suit** if they can. If not, they play any card. The higher card of the suit led takes the "
    "**trick**, and leads next. Aces are high. Only the last trick scores.",
)
