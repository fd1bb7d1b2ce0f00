"""The topics for practice."""

import operator
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import combinations_with_replacement, product, starmap

from maths import faces

from chicago_teach.authoring import (
    DiceGrid,
    Fill,
    Luck,
    Problem,
    Select,
    Topic,
    listed,
    markdown_table,
)
from chicago_teach.probability import Distribution


def grid(
    reds: Sequence[int],
    blues: Sequence[int],
    cell: Callable[[int, int], object],
    names: tuple[str, str] = ("red", "blue"),
) -> str:
    return markdown_table(
        ["", *(f"{names[1]} {blue}" for blue in blues)],
        *([f"**{names[0]} {red}**", *(cell(red, blue) for blue in blues)] for red in reds),
    )


def boxed(result: int, is_wanted: bool) -> str:
    """Brackets as well as bold, so that it stands out in a photocopy."""
    return f"**[{result}]**" if is_wanted else str(result)


# What there is, the question, and each kind: as a plural, and as what the chosen one is.
COLLECTIONS = (
    (
        "A bag holds {}. You take one without looking.",
        "it",
        {"red counters": "red", "blue counters": "blue", "green counters": "green"},
    ),
    (
        "A playlist has {}. Shuffle picks one at random.",
        "it",
        {"pop songs": "a pop song", "rock songs": "a rock song", "folk songs": "a folk song"},
    ),
    (
        "In one class there are {}. The teacher picks a name from a hat.",
        "this student",
        {"walkers": "a walker", "cyclists": "a cyclist", "bus users": "a bus user"},
    ),
    (
        "A box holds {}, which all look alike. You plant one.",
        "it",
        {"tulip bulbs": "a tulip", "iris bulbs": "an iris", "lily bulbs": "a lily"},
    ),
    (
        "A prize wheel has equal sections: {}. You spin it once.",
        "the result",
        {"stars": "a star", "moons": "a moon", "blanks": "a blank"},
    ),
)
# The story, and what one outcome is called.
PAIRINGS = (
    ("A lunch is one sandwich and one drink.", "sandwiches", "drinks", "lunches"),
    ("A team's kit is one shirt and one pair of shorts.", "shirts", "pairs of shorts", "kits"),
    ("A journey to the coast is one bus and then one train.", "buses", "trains", "journeys"),
    ("A student chooses one language and one sport.", "languages", "sports", "choices"),
    (
        "A turn in a game is one card from a red pile and one from a blue pile.",
        "red cards",
        "blue cards",
        "turns",
    ),
)
TESTS: dict[str, Callable[[int, int], bool]] = {
    "{}": operator.eq,
    "{} or more": operator.ge,
    "{} or less": operator.le,
    "more than {}": operator.gt,
    "less than {}": operator.lt,
    "not {}": operator.ne,
}
# The story, whose numbers they are, what is measured, and how.
GRID_STORIES = (
    (
        "Two fair dice, one red and one blue, are each numbered 1 to {}. You throw both.",
        ("red", "blue"),
        "the difference between the two numbers",
        "Difference",
    ),
    (
        "Two fair dice, one red and one blue, are each numbered 1 to {}. You throw both, and "
        "multiply the numbers.",
        ("red", "blue"),
        "the product",
        "Product",
    ),
    (
        "Two fair spinners, one red and one blue, are each numbered 1 to {}. You spin both, and "
        "score the higher number. A double scores its own number.",
        ("red", "blue"),
        "your score",
        "Higher",
    ),
    (
        "A hotel gives Ana and Ben each a room on a random floor from 1 to {}. They could get the "
        "same floor.",
        ("Ana", "Ben"),
        "the difference between their floor numbers",
        "Difference",
    ),
    (
        "You can take a red bus or a blue bus. Each comes after a whole number of minutes from 1 "
        "to {}, and every pair of waits is equally likely. You take whichever comes first.",
        ("red", "blue"),
        "your wait in minutes",
        "Lower",
    ),
    (
        "Ana and Ben run in different heats. Each is given a random lane from 1 to {}.",
        ("Ana", "Ben"),
        "the difference between their lane numbers",
        "Difference",
    ),
)
MEASURES: dict[str, tuple[Callable[[int, int], int], str]] = {
    "Difference": (lambda one, other: abs(one - other), "the bigger number minus the smaller"),
    "Product": (operator.mul, "the two numbers multiplied"),
    "Higher": (max, "the higher of the two numbers"),
    "Lower": (min, "the lower of the two numbers"),
}


def one_pick(luck: Luck) -> Problem:
    story, subject, kinds = luck.pick(COLLECTIONS)
    counts = dict(zip(kinds, luck.draw(range(2, 14), 3), strict=True))
    form = luck.pick(["is", "is not", "is either"])
    named = luck.draw(list(kinds), 2 if form == "is either" else 1)
    wanted = [kind for kind in kinds if (kind in named) != (form == "is not")]
    top, bottom = sum(counts[kind] for kind in wanted), sum(counts.values())
    return Problem(
        story.format(listed(f"{count} {kind}" for kind, count in counts.items()))
        + f" **What is the probability that {subject} {form} "
        f"{listed((kinds[kind] for kind in named), 'or')}?**",
        answer=Fraction(top, bottom),
        kind="probability",
        hints=(
            "Every single one is equally likely to come up. How many are there altogether?",
            f"Put the number of {listed(wanted)} on top, and the number altogether underneath.",
        ),
        solution=f"The probability is **{top}/{bottom}**. There are "
        f"{' + '.join(map(str, counts.values()))} = {bottom} equally likely outcomes. You want the "
        f"{listed(f'{counts[kind]} {kind}' for kind in wanted)}.",
        slips={
            1 - Fraction(top, bottom): "That is the chance of the opposite event.",
            Fraction(
                top, bottom - top
            ): "The bottom should count all the outcomes, including the ones that you want.",
            Fraction(len(wanted), 3): "There are three kinds, but they are not equally likely.",
        },
    )


def count_outcomes(luck: Luck) -> Problem:
    rows, columns = luck.draw(range(3, 10), 2)
    story, firsts, seconds, pairs = luck.pick(PAIRINGS)
    picture = f"Picture a grid, with the {firsts} down the side and the {seconds} along the top."
    if luck.flip(0.3):
        return Problem(
            f"{story} There are {rows} {firsts}, and {rows * columns} different {pairs} are "
            f"possible. **How many {seconds} are there?**",
            answer=columns,
            kind="count",
            hints=(picture, "You know the number of boxes and of rows. How long is each row?"),
            solution=f"There are **{columns}** {seconds}. The grid has {rows * columns} boxes in "
            f"{rows} rows, and {rows * columns} ÷ {rows} = {columns}.",
            slips={
                rows * columns - rows: "The two numbers were multiplied, not added. Undo that.",
                rows * columns * rows: "That multiplies again. You were given the whole grid.",
            },
        )
    more = luck.pick([0, 0, 2, 3])
    change = f" Then {more} more {seconds} are added." if more else ""
    across = f"{columns} + {more} = {columns + more}" if more else columns
    slips = {
        rows
        + columns
        + more: f"That adds. Each of the {firsts} can go with each of the {seconds}.",
        2 * rows * (columns + more): "That counts every box of the grid twice.",
    }
    if more:
        slips[rows * columns] = "That is how many there were before any were added."
        slips[rows * columns + more] = "Each new one adds a whole column to the grid."
    return Problem(
        f"{story} There are {rows} {firsts} and {columns} {seconds}.{change} **How many different "
        f"{pairs} are possible{' now' if more else ''}?**",
        answer=rows * (columns + more),
        kind="count",
        hints=(picture, "Each box is one outcome. Multiply the rows by the columns."),
        solution=f"There are **{rows * (columns + more)}** {pairs}. The grid has {rows} rows and "
        f"{across} columns, and {rows} × {columns + more} = {rows * (columns + more)}.",
        slips=slips,
    )


def grid_problem(
    luck: Luck,
    story: str,
    subject: str,
    sides: tuple[Sequence[int], Sequence[int]],
    measure: tuple[Callable[[int, int], int], str],
    names: tuple[str, str] = ("red", "blue"),
) -> Problem:
    """A question about any number that is worked out from two others."""
    (reds, blues), (result_of, in_words) = sides, measure
    results = Distribution.of(starmap(result_of, product(reds, blues)))
    wording, target = luck.pick(["{}", *TESTS]), luck.pick(sorted(results)[1:-1])

    def is_wanted(result: int) -> bool:
        return TESTS[wording](result, target)

    def cell(red: int, blue: int) -> str:
        return boxed(result_of(red, blue), is_wanted(result_of(red, blue)))

    chance, bottom = results.p(is_wanted), results.total_count
    slips = {1 - chance: "That is the chance of the opposite event."}
    if reds == blues:
        unordered = Distribution.of(starmap(result_of, combinations_with_replacement(reds, 2)))
        order = (
            "You may have counted each pair only once. Swapping two different numbers gives "
            "another outcome."
        )
        slips |= {unordered.p(is_wanted): order}
    slips[Distribution.of(list(results)).p(is_wanted)] = (
        "That treats the different results as equally likely. Some have more boxes than others."
    )
    if wording not in ("{}", "not {}"):
        edge = chance + (-1 if is_wanted(target) else 1) * results[target]
        slips[edge] = f"Does “{wording.format(target)}” include {target} itself?"
    return Problem(
        f"{story} **What is the probability that {subject} is {wording.format(target)}?**",
        answer=chance,
        kind="probability",
        hints=(
            f"Draw a grid with {len(reds)} rows and {len(blues)} columns. In each box, write "
            f"{in_words}.",
            "Count the boxes that you want, and put that over the number of boxes.",
        ),
        solution=f"The probability is **{chance * bottom}/{bottom}**. The grid has {len(reds)} × "
        f"{len(blues)} = {bottom} equally likely outcomes, and you want the {chance * bottom} in "
        f"brackets.\n\n{grid(reds, blues, cell, names)}",
        slips=slips,
    )


def two_totals(luck: Luck) -> Problem:
    form = luck.pick(["dice", "spinners", "journey"])
    if form == "dice":
        # Two ordinary dice are the lesson's own questions.
        red, blue = luck.pick([(4, 6), (6, 4), (4, 8), (8, 4), (6, 8)])
        story = (
            f"You throw a fair red die numbered 1 to {red}, and a fair blue die numbered 1 to "
            f"{blue}."
        )
        sides, subject, names = (faces(red), faces(blue)), "the total", ("red", "blue")
    elif form == "spinners":
        sides = tuple(sorted(luck.draw(range(1, 8), luck.pick([3, 4]))) for _ in range(2))
        story = (
            f"A fair red spinner has the numbers {listed(sides[0])}. A fair blue one has "
            f"{listed(sides[1])}. You spin both."
        )
        subject, names = "the total", ("red", "blue")
    else:
        start, names, subject, unit = luck.pick(
            [
                ("Your trip to school", ("walk", "bus"), "the total time in minutes", "minutes"),
                ("A parcel's journey", ("ship", "lorry"), "the total time in days", "days"),
            ]
        )
        lows = luck.pick(range(4, 9)), luck.pick(range(5, 10) if unit == "minutes" else [1, 2])
        sides = tuple(range(low, low + luck.pick([3, 4])) for low in lows)
        story = (
            f"{start} has two parts. The {names[0]} takes {listed(sides[0], 'or')} {unit}, and the "
            f"{names[1]} takes {listed(sides[1], 'or')} {unit}. Every pair of times is equally "
            "likely."
        )
    problem = grid_problem(luck, story, subject, sides, (operator.add, "the total"), names)
    luck.given(form != "dice" or "total is 4?" not in problem.prompt)  # The exit ticket asks that.
    return problem


def other_grids(luck: Luck) -> Problem:
    story, names, subject, measure = luck.pick(GRID_STORIES)
    size = luck.pick([4, 6, 8] if "dice" in story else [6, 8] if "lane" in story else [4, 5, 6, 7])
    luck.given((size, measure) != (5, "Difference"))  # That is the grid of the driving tests.
    return grid_problem(
        luck, story.format(size), subject, (faces(size), faces(size)), MEASURES[measure], names
    )


SCORES: dict[str, Callable[[int, int], int]] = {
    "adding the two numbers": operator.add,
    "multiplying the two numbers": operator.mul,
    "taking the smaller number from the bigger": lambda red, blue: abs(red - blue),
    "keeping the bigger number": max,
}


def two_dice(luck: Luck) -> tuple[int, int, str, str]:
    """The dice's sides, how they are scored, and the story so far."""
    reds, blues, how = luck.pick([3, 4, 5, 6]), luck.pick([4, 5, 6]), luck.pick(list(SCORES))
    dice = f"A fair red die is numbered 1 to {reds}, and a fair blue one 1 to {blues}."
    return reds, blues, how, f"{dice} You throw both, and score by {how}."


def sample_space(luck: Luck) -> Problem:
    reds, blues, how, story = two_dice(luck)
    cells = list(product(faces(reds), faces(blues)))
    blanks = luck.draw(cells, 4)
    scores = [SCORES[how](*cell) for cell in cells]
    wanted = SCORES[how](*blanks[0])
    ways = scores.count(wanted)
    luck.given(ways > 1)
    return Problem(
        f"{story} **Complete the sample space, and find the chance.**",
        answer=Fill(
            f"P(score is {wanted}) = [[{ways}/{len(cells)}]]",
            diagram=DiceGrid(reds, blues, show=SCORES[how], blanks=blanks),
            slips={"e": {ways: "That counts the boxes. Out of how many?"}},
        ),
        hints=[
            "Each box goes with the red number of its row, and the blue number of its column.",
            "Count the boxes with that score, yours too. Put that over the number of boxes.",
        ],
        solution=f"{ways} of the {len(cells)} equally likely outcomes score {wanted}.",
    )


def pick_the_event(luck: Luck) -> Problem:
    reds, blues, how, story = two_dice(luck)
    cells = list(product(faces(reds), faces(blues)))
    wanted = SCORES[how](*luck.pick(cells))
    ways = [cell for cell in cells if SCORES[how](*cell) == wanted]
    luck.given(2 <= len(ways) <= 6)
    swapped = {
        way: "The two dice can swap numbers."
        for way in ways
        if way[0] > way[1] and way[::-1] in ways
    }
    return Problem(
        f"{story} **Pick every outcome that scores {wanted}.**",
        answer=Select(DiceGrid(reds, blues, show=None), ways, wrong=swapped),
        hints=[
            "Take one row at a time. Which blue number would give that score?",
            "When you find one, try it the other way round too.",
        ],
        solution=f"The event has {len(ways)} outcomes, so its chance is {len(ways)}/{len(cells)}.",
    )


TOPICS = [
    Topic("pick-the-event", "Find an event's outcomes", pick_the_event, after="p_five"),
    Topic("sample-space", "Complete a sample space", sample_space, after="p_five"),
    Topic("one-pick", "One pick at random", one_pick, after="p_five"),
    Topic("count-outcomes", "Count the outcomes", count_outcomes, after="p_five"),
    Topic("two-totals", "The chance of a total", two_totals, after="p_five"),
    Topic("other-grids", "Grids for other events", other_grids, after="p_five"),
]
