"""The topics for practice."""

from fractions import Fraction

from maths import SUITS, all_but, follower_wins, in_suits

from chicago_teach import cards, tricks
from chicago_teach.authoring import (
    Luck,
    Problem,
    Select,
    Topic,
    TwoWayTable,
    counted,
    listed,
)
from chicago_teach.cards import Card, Cards
from chicago_teach.probability import Distribution

TRICK_RULE = "The higher card of the suit led wins a trick, and aces are high."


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
        f"You and Rita have one card each. {TRICK_RULE} These cards from a pack of 52 have been "
        f"played: {in_suits(played)}.{clue} You have {mine} left, and "
        f"{'you lead' if is_mine else 'Rita leads'}. Each card that Rita "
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
    return luck.pick([one_lead, better_lead])(luck)


def a_puzzle(luck: Luck) -> tuple[Card, Card, Card, Cards]:
    """Your two cards, the one that Rita is known to hold, and what her other one may be."""
    suits = luck.draw(SUITS, 3)
    in_play = [card for card in cards.PACK if card.suit in suits[:2]]
    lead, kept, known, *maybe = luck.draw(in_play, luck.pick([6, 7, 8]))
    return lead, kept, known, in_suits([*maybe, Card(luck.roll(13) + 1, suits[2])])


def better_lead(luck: Luck) -> Problem:
    *mine, known, maybe = a_puzzle(luck)
    winners = {card: tricks.solve(mine, [known, card]).winning_cards for card in maybe}
    wins = {lead: sum(lead in leads for leads in winners.values()) for lead in mine}
    worse, better = sorted(mine, key=wins.__getitem__)
    luck.given(wins[worse] < wins[better] < len(maybe) != 2 * wins[better])
    rows = (
        f"| {card} | {' | '.join('You' if lead in leads else 'Rita' for lead in mine)} |"
        for card, leads in winners.items()
    )
    return Problem(
        f"You hold {Cards(mine)}, and must choose a lead. Rita holds {known} and one other card, "
        f"which is equally likely to be {listed(maybe, 'or')}. She knows your cards, and plays "
        f"her best. {TRICK_RULE} The winner leads next, and you must follow suit if you can. "
        "**With the better lead, what is the chance that you take the last trick?**",
        answer=Fraction(wins[better], len(maybe)),
        slips={Fraction(wins[worse], len(maybe)): "One of your two leads does better than that."},
        hints=[
            "Make a table: a row for each card that she might hold, and a column for each lead.",
            "Play out both tricks in each box. Which column has more wins for you?",
        ],
        solution=f"**{wins[better]}/{len(maybe)}**, by leading {better}. The table shows who takes "
        f"the last trick.\n\n| Her other card | Lead {mine[0]} | Lead {mine[1]} |\n|---|---|---|\n"
        + "\n".join(rows),
    )


def one_lead(luck: Luck) -> Problem:
    lead, kept, known, maybe = a_puzzle(luck)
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


def still_possible(luck: Luck) -> Problem:
    pack = [card for card in cards.PACK if card.rank >= 9]
    *leads, last = mine = luck.draw(pack, 5)
    hers = list(luck.draw([card for card in pack if card not in mine], 5))
    replies, missing = [], set()
    for lead in leads:
        following = [card for card in hers if card.suit == lead.suit]
        replies.append(reply := min(following or hers))
        hers.remove(reply)
        missing |= set() if following else {lead.suit}
    # You lead every trick only if you win every trick.
    luck.given(not any(map(follower_wins, leads, replies)) and 0 < len(missing) < 3)
    unseen = [card for card in pack if card not in (*mine, *replies)]
    ruled_out = [card for card in unseen if card.suit in missing]
    luck.given(len(ruled_out) > 1)
    return Problem(
        "You and Rita are dealt five cards each, from a pack that runs from nine to ace. She must "
        f"follow suit if she can. You led {listed(leads)}. In turn, she played {listed(replies)}. "
        f"You have {last} left. **Pick every unseen card that her last card cannot be.**",
        answer=Select(unseen, ruled_out),
        hints=[
            "Set each of your leads beside her reply, and compare their suits.",
            "If she did not follow a suit, she has none of it. That can happen more than once.",
        ],
        solution=f"She did not follow {listed(sorted(missing), 'or')}, so she has none. That "
        f"leaves {len(unseen) - len(ruled_out)} of the {len(unseen)} unseen cards.",
    )


TOPICS = [
    Topic("rule-cards-out", "Rule cards out", still_possible, after="exit_lead"),
    Topic("two-tricks", "Playing out two tricks", two_tricks, after="exit_lead"),
    Topic("last-card", "Will the last card win?", last_card, after="exit_lead"),
    Topic("ruling-out", "What a clue rules out", ruling_out, after="exit_lead"),
]
