"""The topics for practice."""

from fractions import Fraction

from maths import SPADES, chance_of_none, until_one

from chicago_teach.authoring import (
    Luck,
    Problem,
    Select,
    Topic,
    TreeDiagram,
    listed,
    percent,
)
from chicago_teach.cards import Card


def misses(wanted: int, total: int, draws: int) -> str:
    """The product for `chance_of_none`, with nothing cancelled."""
    return " × ".join(f"{total - wanted - n}/{total - n}" for n in range(draws))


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


SHOWDOWNS = (
    "Of your three hole cards, the only spade is {mine}. You have seen {showing} cards face up, "
    "and the only spades among them were {up}.",
    "It is the last bet, and {mine} is the one spade among your three hole cards. Of the "
    "{showing} cards face up, just {up} are spades.",
    "You peek at your three hole cards, and find one spade: {mine}. This hand has put {showing} "
    "cards face up, with no spades but {up}.",
)
RIVALS = {1: "One rival is left", 2: "Two rivals are left", 3: "Three rivals are left"}


def spades_in_play(luck: Luck) -> tuple[str, Card, list[Card], list[Card]]:
    """The rule, your spade, the two that are face up, and all that outrank yours."""
    is_high = luck.flip(0.6)
    best_first = SPADES[::-1] if is_high else SPADES
    place = luck.pick(range(2, 8))
    mine, better = best_first[place], best_first[:place]
    up = list(luck.draw([spade for spade in SPADES if spade != mine], 2))
    luck.given(0 < len({*better} - {*up}) < place)
    rule = (
        f"In Chicago {'High, the highest' if is_high else 'Low, the lowest'} spade in the hole "
        "takes half the pot, and the ace counts as highest."
    )
    return rule, mine, up, better


def pick_the_dangers(luck: Luck) -> Problem:
    rule, mine, up, better = spades_in_play(luck)
    dangers = [spade for spade in better if spade not in up]
    seen = dict.fromkeys(up, "A spade that is face up cannot be in anyone's hole.")
    return Problem(
        f"{rule} You have {mine} in the hole, and {listed(up)} are face up. **Pick every spade "
        "that could still beat yours.**",
        answer=Select(SPADES, dangers, wrong=seen),
        hints=[
            "Does the highest spade win this game, or the lowest?",
            "Take the spades that are better than yours, and leave out any that are face up.",
        ],
        solution=f"Only an unseen spade can be in a rival's hole. That leaves {listed(dangers)}.",
    )


def at_the_showdown(luck: Luck) -> Problem:
    rule, mine, up, better = spades_in_play(luck)
    dangers = [spade for spade in better if spade not in up]
    # Against more rivals, a single danger keeps the working short.
    rivals = luck.pick([2, 3]) if len(dangers) == 1 else 1
    showing, wants_win = 4 * (rivals + 1) + luck.pick(range(5)), luck.flip(0.6)
    count, unseen, hidden = len(dangers), 52 - 3 - showing, 3 * rivals
    safe = chance_of_none(count, unseen, hidden)

    def asked(chance: Fraction) -> Fraction:
        return chance if wants_win else 1 - chance

    if rivals == 1:
        working = f"All three of your rival's cards must miss: {misses(count, unseen, 3)}"
    else:
        working = f"It could be in any place, and {hidden} are theirs: 1 − {hidden}/{unseen}"
    story = luck.pick(SHOWDOWNS).format(mine=mine, showing=showing, up=listed(up))
    return Problem(
        f"{rule} {story} {RIVALS[rivals]}, with three hole cards{' each' * (rivals > 1)}. **What "
        f"is the chance that your spade is {'the best' if wants_win else 'beaten'}?**",
        kind="probability",
        answer=asked(safe),
        slips={
            asked(chance_of_none(len(better), unseen, hidden)): "A face-up spade is in no hole.",
            asked(1 - safe): "That is the chance of the opposite.",
            asked(1 - Fraction(count, unseen)): "That is for one hole card. Count them all.",
        },
        hints=[
            "Count the unseen cards, and list the ones that would beat yours.",
            f"There are {unseen} unseen cards. Find the chance that every rival card is harmless.",
        ],
        solution=f"Of the {unseen} unseen cards, only {listed(dangers)} can beat you. {working} = "
        f"{safe}. So your spade is {'the best' if wants_win else 'beaten'} with chance "
        f"**{asked(safe)}**, about {percent(asked(safe))}.",
        solution_diagram=TreeDiagram(until_one("danger", count, unseen, 3), "none")
        if rivals == 1
        else None,
    )


TOPICS = [
    Topic("pick-the-dangers", "Spot the dangers", pick_the_dangers, after="ace_shows"),
    Topic("some-or-none", "At least one, or none", some_or_none, after="exit_some"),
    Topic("tree-paths", "Paths of a tree", paths_of_a_tree, after="exit_some"),
    Topic("places-left", "Given what you have seen", places_left, after="king_late"),
    Topic("spade-showdown", "The spade half", at_the_showdown, after="ace_shows"),
]
