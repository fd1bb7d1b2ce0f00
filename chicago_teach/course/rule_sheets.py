"""Each game's rules in a few paragraphs, for the start page and for printing."""

from dataclasses import dataclass

from chicago_teach import stud, tricks

TRICKS, STUD = tricks.Rules(), stud.Rules()


@dataclass(frozen=True)
class RuleSheet:
    name: str
    title: str
    sections: dict[str, str]
    uses_poker_hands: bool = True


RULE_SHEETS = {
    "dice": RuleSheet(
        "Dice",
        "Chicago, the dice game",
        {
            "You need": "Two dice, a score sheet, and two or more players.",
            "A round": "There are eleven rounds, numbered 2 to 12. In each, every player throws "
            "both dice once. If they **add up to the round's number**, that is a hit, and scores "
            "one point.",
            "Winning": "The most points after round 12 wins. Level leaders share the win.",
            "Example": "In round 7, Rita throws 5 and 2, and scores. Sam throws 4 and 4, and does "
            "not. Each has had their one throw, so round 8 begins.",
            "House rules": "Score the round's number for a hit. Play from 12 down to 2. Drop "
            "anyone with no points after round 7. Break a tie with extra rounds of 7s.",
            "The name": "This game is also called Rotation. It shares only its name with the two "
            "card games, and with Twenty-Six, a ten-dice game once played in Chicago's taverns. "
            "Its real relatives include Bunco and Round the Clock.",
        },
        uses_poker_hands=False,
    ),
    "tricks": RuleSheet(
        "The trick game",
        "Chicago, the Swedish card game",
        {
            "You need": f"One pack and two players, who race to **{TRICKS.goal}** points. Take "
            "turns to shuffle and deal five cards each. The other player goes first.",
            "1. Exchange, twice": "Each throws away any cards and draws as many. The better poker "
            "hand then scores its points. Name it, but do not show it. Do all this a second time.",
            "2. Call": f"With {TRICKS.call_needs} points or more you may **call Chicago**, a "
            f"promise to take all five tricks. Keep it, and you gain {TRICKS.call_points}. Fail, "
            f"and you lose {TRICKS.call_points}.",
            "3. Five tricks": "One player leads a card, and the other must follow suit if they "
            "can. The higher card of the suit led wins, and leads next. Aces are high. The **last "
            f"trick** scores {TRICKS.last_trick}.",
            "Hanging": f"Once you reach {TRICKS.hang_at}, you may never exchange again.",
            "Winning": f"If anyone has {TRICKS.goal} when a round ends, the higher score wins. "
            "Level scores play another round.",
            "House rules": "At many Swedish tables a caller leads, and only one may call. A kept "
            f"call may bring {TRICKS.call_points} in all, with the last trick. The second hand may "
            "be scored after the tricks.",
        },
    ),
    "stud": RuleSheet(
        "Stud",
        "Chicago High and Low, the stud poker",
        {
            "You need": "One pack, 2 to 8 players, and play chips. Everyone starts each hand by "
            f"putting {STUD.ante} in the pot.",
            "The cards": "Each player gets two cards face down and one up, then three more up one "
            "at a time, and a last one down. The hidden three are your **hole cards**. There is "
            "betting after each of the five deals.",
            "Who starts": f"At first, the lowest card showing must put in {STUD.bring_in}, or "
            f"complete that to {STUD.small_bet}. After that, the best hand showing speaks first.",
            "Betting": "**Check** if there is no bet, **call** to match one, **bet** or **raise** "
            f"to put the price up, or **fold** to give up. Bets are {STUD.small_bet} after the "
            f"first two deals and then {STUD.big_bet}, with at most {STUD.max_bets} each time.",
            "The showdown": "Half the pot goes to the best five-card hand, and half to the "
            "**highest spade in the hole**, or in Low the lowest. The ace is highest in both. If "
            "nobody has one, the best hand takes it all.",
            "All-in": "If your chips run out you stay in, but can win from each player only as "
            "much as you put in. The rest is a side pot, which is split on its own.",
        },
    ),
}
