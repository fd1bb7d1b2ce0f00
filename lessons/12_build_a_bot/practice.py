"""The topics for practice."""

from fractions import Fraction
from math import comb, isqrt

from maths import CONTESTS, equal_players, exact_margin, share_text

from chicago_teach.authoring import (
    Fill,
    Luck,
    Problem,
    Topic,
    percent,
)


def interval_working(wins: int, games: int) -> str:
    share, gap = Fraction(wins, games), exact_margin(games)
    return (
        f"The share is {wins:,}/{games:,} = {share_text(share)}, and the margin is 1/√{games:,} = "
        f"1/{isqrt(games)} = {share_text(gap)}. So the interval runs from "
        f"{share_text(share - gap)} to {share_text(share + gap)}."
    )


def end_slips(wins: int, games: int, side: int) -> dict[Fraction, str]:
    """For the low end of an interval if `side` is −1, and the high end if it is 1."""
    share, gap = Fraction(wins, games), exact_margin(games)
    return {
        share: "That is the middle of the interval. Now use the margin.",
        gap: "That is the margin. The interval reaches that far on each side of the share.",
        share - side * gap: "That is the other end.",
        share + side * gap**2: "The margin is one over the square root of the sample's size.",
        share + side * gap / 2: "The whole margin goes on each side, so do not halve it.",
    }


def size_slips(gap: Fraction) -> dict[Fraction, str]:
    return {
        1 / gap: "That is the square root of the number that you need.",
        2 / gap: "To undo a square root, square. Do not double.",
    }


# A result, and what its sample is made of.
RESULTS = (
    ("Your bot wins {:,} of {:,} games against Rita's.", "games"),
    ("In a simulation, the dealer takes the last trick in {:,} of {:,} rounds.", "rounds"),
    ("A chess program wins {:,} of {:,} games.", "games"),
    ("In a random sample of a town's voters, {:,} of {:,} want a new cycle lane.", "voters"),
    ("A gardener finds that {:,} of {:,} seeds sprout.", "seeds"),
    ("In a random sample of buses, {:,} of {:,} are on time.", "buses"),
    ("A drawing pin lands point up in {:,} of {:,} drops.", "drops"),
)


def interval_problem(luck: Luck) -> Problem:
    (story, things), size = luck.pick(RESULTS), luck.pick([10, 20, 25, 40, 50, 100]) ** 2
    share, gap = Fraction(34 + luck.roll(31), 100), exact_margin(size)
    wins, side = int(share * size), luck.pick([-1, -1, 0, 1, 1])
    luck.given(wins == share * size and (wins, size) not in LESSONS_RESULTS)
    if side:
        ask = f"the {'low' if side < 0 else 'high'} end of the 95% confidence interval"
        answer, slips = share + side * gap, end_slips(wins, size, side)
    else:
        ask, answer = "the 95% margin of error", gap
        slips = {
            gap**2: "Luck fades more slowly than that. Take the square root first.",
            share: "That is the share. The margin says how far out it may be.",
            2 * gap: "That is the width of the whole interval. The margin is one side of it.",
        }
    return Problem(
        f"{story.format(wins, size)} **By the quick square-root rule, what is {ask}?**",
        answer=answer,
        kind="probability",
        slips=slips,
        hints=(
            f"The margin is one over the square root of the number of {things}.",
            "Find the share. The interval reaches one margin below it, and one margin above."
            if side
            else f"Use all the {things}, and not only those that were counted as successes.",
        ),
        solution=f"**{share_text(answer)}**. {interval_working(wins, size)}",
    )


# What is wanted, and what the sample is made of.
STUDIES = (
    ("Sam wants to know how often his bot beats Rita's.", "games"),
    ("Bo is simulating a card game, to find how often the dealer wins.", "games"),
    ("A newspaper wants to know what share of voters back the mayor.", "voters"),
    ("A seed company wants to know what share of its seeds sprout.", "seeds"),
    ("A railway wants to know what share of its trains are on time.", "trains"),
)


def sample_size_problem(luck: Luck) -> Problem:
    (story, things), form = luck.pick(STUDIES), luck.pick(["margin", "interval", "shrink"])
    if form == "shrink":
        size, times = 50 * (1 + luck.roll(11)), 1 + luck.roll(4)
        part = {2: "half", 3: "a third", 4: "a quarter", 5: "a fifth"}[times]
        return Problem(
            f"{story} A sample of {size} {things} gives a margin of error that is too wide. **How "
            f"many {things} would give {part} of that margin?**",
            answer=size * times**2,
            slips={
                size * times: "The margin follows the square root of the size, so that is too few.",
                Fraction(size, times): "A smaller margin needs a bigger sample.",
                times**2: f"That is how many times as big. How many {things} is that?",
            },
            hints=(
                "The margin is one over the square root of the size. What must the root do?",
                f"The square root must be {times} times as big. What does that do to the size?",
            ),
            solution=f"**{size * times**2:,}**. The square root must be {times} times as big, so "
            f"the sample must be {times} × {times} = {times**2} times as big: {size} × {times**2}.",
        )
    # The lesson's own questions use margins of 1%, 2.5%, 5% and 10%.
    root = luck.pick([25, 50, 80, 125, 200, 250])
    gap, first_step = Fraction(1, root), ""
    slips = size_slips(gap)
    if form == "margin":
        ask = f"how many {things} give a 95% margin of error of {share_text(gap)}?"
    else:
        middle = Fraction(39 + luck.roll(21), 100)
        luck.given(root != 80)
        story += (
            f" The 95% confidence interval comes out as {share_text(middle - gap)} to "
            f"{share_text(middle + gap)}."
        )
        ask = f"how many {things} were in the sample?"
        first_step = "The margin is half the width of the interval. "
        slips[Fraction(root**2, 4)] = "The margin is only half the width of the interval."
    return Problem(
        f"{story} **By the quick square-root rule, {ask}**",
        answer=root**2,
        slips=slips,
        hints=(
            f"{first_step}Write the margin as one over something.",
            f"That something is the square root of the number of {things}.",
        ),
        solution=f"**{root**2:,}**. {first_step}A margin of {share_text(gap)} is 1/{root}, so the "
        f"square root of the size is {root}. That makes {root} × {root} {things}.",
    )


# A contest, and what is counted.
TRIALS = (
    ("Your bot will play {:,} games against Sam's.", "wins"),
    ("A new chess program will play {:,} games against the old one, with no draws.", "wins"),
    ("{:,} people will each choose between a new soup and the old one.", "votes for the new soup"),
    ("A poll will ask {:,} random voters to say yes or no to a new bridge.", "yes answers"),
)


def clear_lead_problem(luck: Luck) -> Problem:
    (story, things), root = luck.pick(TRIALS), luck.pick([6, 8, 12, 14, 16, 18, 20, 30, 40, 50, 60])
    size, side = root**2, luck.pick([1, 1, -1])
    half = size // 2
    edge = half + side * root
    end, way, best = ("low", "above", "smallest") if side > 0 else ("high", "below", "largest")
    return Problem(
        f"{story.format(size)} Use the quick square-root rule. **What is the {best} number of "
        f"{things} that puts the whole 95% confidence interval {way} a half?**",
        answer=edge + side,
        slips={
            edge: f"That puts the {end} end at exactly a half. It must be {way} a half.",
            half + side: f"The share would be {way} a half, but not its whole interval.",
            root: "That is the margin, as a count. Start from half of the total.",
            half - side * (root + 1): "That is on the other side of a half.",
        },
        hints=(
            "The margin is one over the square root of the total. How many of the total is that?",
            f"Start from half of the total. You must be more than one margin {way} it.",
        ),
        solution=f"**{edge + side:,}**. The margin is 1/√{size:,} = 1/{root}, and 1/{root} of "
        f"{size:,} is {root}. Half of the total is {half:,}, so the number must be {way} "
        f"{half:,} {'+' if side > 0 else '−'} {root} = {edge:,}.",
        solution_diagram=equal_players(
            size, lambda n: side * (n - edge) > 0, "Count, by luck alone"
        )
        if size < 200
        else None,
    )


# Two equal rivals, what they play, and the one that is asked about.
RIVALS = (
    ("Your bot and Rita's are equally good. They play {} games.", "your bot"),
    ("Ana and Bo are equally good at table tennis. They play {} games.", "Ana"),
    ("Two rowing crews, Red and Blue, are equally fast. They race {} times.", "Red"),
    ("Sam and Dee are equally good at draughts. They play {} games.", "Dee"),
)


def lucky_score_problem(luck: Luck) -> Problem:
    story, one = luck.pick(RIVALS)
    games, losses, sides = 3 + luck.roll(6), luck.roll(3) - 1, luck.roll(2)
    least = games - losses
    luck.given(2 * least > games + 1)
    ways = [comb(games, wins) for wins in range(least, games + 1)]
    chance = Fraction(sum(ways), 2**games)
    slips = {
        Fraction(sides * len(ways), games + 1): "The scores are not equally likely. Count orders.",
        (3 - sides) * chance: "Either of them could be the one who does it."
        if sides == 2
        else "That counts both rivals. The question names only one.",
    }
    if losses:
        slips[Fraction(sides * ways[0], 2**games)] = "Count the even better scores too."
    terms = " + ".join(f"C({games}, {wins})" for wins in range(least, games + 1))
    doubled = f" Either could do it, which makes {2 * sum(ways)}." if sides == 2 else ""
    return Problem(
        f"{story.format(games)} The results are independent, with no draws. **What is the chance "
        f"that {'one or other of them' if sides == 2 else one} wins "
        f"{f'at least {least} times' if losses else 'every time'}?**",
        answer=sides * chance,
        kind="probability",
        slips=slips,
        hints=(
            "Each result is like a coin toss. In how many orders can all the tosses fall?",
            "C(n, k) of the orders give a rival exactly k wins. Count all the orders that will do.",
        ),
        solution=f"**{sides * sum(ways)}/{2**games}**, or {percent(sides * chance)}. There are "
        f"$2^{games}$ = {2**games} equally likely orders. For one named rival, {terms} = "
        f"{sum(ways)} of them will do.{doubled}",
        solution_diagram=equal_players(
            games, lambda wins: wins >= least or (sides == 2 and wins <= losses), f"Wins for {one}"
        ),
    )


def judge_a_lead(luck: Luck) -> Problem:
    (story, _), size = luck.pick(RESULTS), luck.pick([10, 20, 50]) ** 2
    share, gap = Fraction(50 + luck.roll(14), 100), exact_margin(size)
    wins = int(share * size)
    luck.given(share - gap != Fraction(1, 2) and (wins, size) not in LESSONS_RESULTS)
    verdicts = ["is", "is not"][:: 1 if share - gap > Fraction(1, 2) else -1]
    return Problem(
        f"{story.format(wins, size)} **Is the true share over a half? Use the quick rule.**",
        answer=Fill(
            f"The 95% confidence interval runs from [[{share - gap}]] to [[{share + gap}]]. "
            f"So there [[{'|'.join(verdicts)}]] good evidence that it is.",
            slips={"a": end_slips(wins, size, -1)},
        ),
        hints=(
            "Find the share. The margin is one over the square root of the sample's size.",
            "There is good evidence only if the whole interval is above a half.",
        ),
        solution=interval_working(wins, size),
    )


LESSONS_RESULTS = {*CONTESTS.values(), (228, 400), (1275, 2500), (375, 625)}
TOPICS = (
    Topic("lucky-score", "Lucky scores", lucky_score_problem, after="seven_of_ten"),
    Topic("poll-interval", "Margins and intervals", interval_problem, after="small_edge"),
    Topic("clear-lead", "A clear lead", clear_lead_problem, after="small_edge"),
    Topic("judge-a-lead", "Judge a lead", judge_a_lead, after="small_edge"),
    Topic("plan-a-sample", "How big a sample?", sample_size_problem, after="small_edge"),
)
