"""The topics for practice."""

from fractions import Fraction
from itertools import pairwise
from math import prod, sqrt

from maths import BAG, DARTS, LONG_SHOT, P, balance, bold, chance_of, mean_working, written

from chicago_teach.authoring import (
    Fill,
    Luck,
    Problem,
    Topic,
    TreeDiagram,
    counted,
    listed,
    markdown_table,
)
from chicago_teach.probability import Distribution

MEAN_HINTS = (
    "List every result that can happen, with its chance. The chances must add up to one.",
    "Multiply each result by its own chance, and add.",
)


def chance_table(results: Distribution[int], hidden: int | None = None) -> str:
    chances = ("?" if x == hidden else chance_of(x, results) for x in results)
    return markdown_table(["Value $x$", *results], ["$P(X = x)$", *chances])


def spread_table(results: Distribution[int]) -> str:
    rows = []
    for x in results:
        gap = x - results.mean()
        steps = map(written, (gap, gap**2, gap**2 * results[x]))
        rows.append([x, chance_of(x, results), *steps])
    return markdown_table(["Value $x$", "Chance", "Gap", "Gap²", "Gap² × chance"], *rows)


def spread_working(results: Distribution[int]) -> str:
    return (
        f"Start with the mean: {mean_working(results)}.\n\n{spread_table(results)}\n\n"
        f"The last column adds up to the variance, {written(results.variance())}. The standard "
        f"deviation is its square root, {results.sd():.3g}."
    )


def mean_slips(results: Distribution[int]) -> dict[Fraction | int, str]:
    return {
        results.mean() / len(results): "The chances add up to 1, so there is no need to divide.",
        Fraction(sum(results), len(results)): "That treats the results as equally likely. "
        "Multiply each by its own chance.",
        results.modes()[0]: "That is the most likely result. The expected value is the long-run "
        "mean, so the rarer results count too.",
    }


def spread_slips(results: Distribution[int], root: bool) -> dict[Fraction | float, str]:
    """For a standard deviation if `root`, and otherwise for a variance."""
    gaps = {x: x - results.mean() for x in results}
    squares = sum(gap**2 for gap in gaps.values())
    wrong_variances = {
        squares: "Multiply each square by its chance before you add.",
        squares / len(gaps): "That treats the results as equally likely. Use their chances.",
        results.map(lambda x: x * x).mean(): "Take the mean off each result before you square.",
    }
    return {
        **{sqrt(wrong) if root else wrong: why for wrong, why in wrong_variances.items()},
        0: "Gaps on the two sides of the mean always cancel. Square them first.",
        sum(abs(gaps[x]) * results[x] for x in results): "That is the mean gap. Square each gap "
        "before you multiply by its chance.",
        results.mean(): "That is the mean. Now measure how far the results are from it.",
        results.variance() if root else results.sd(): "That is the variance. One step is left."
        if root
        else "That is the standard deviation. The variance comes one step earlier.",
    }


# What X is, its unit, and some believable sets of values.
SETTINGS = (
    ("chips that a spinner pays", "chips", [(0, 2, 12), (0, 5, 10), (1, 3, 11), (0, 1, 4, 10)]),
    ("points that a dart scores in a fairground game", "points", [(0, 5, 15), (1, 2, 5, 10)]),
    ("squares that you move in one turn of a board game", "squares", [(1, 2, 6), (0, 3, 8)]),
    ("minutes that Ana waits for her bus", "minutes", [(2, 5, 12), (1, 6, 11), (3, 5, 10, 15)]),
    ("goals that a hockey team scores in a match", "goals", [(0, 1, 2, 3), (0, 1, 2, 3, 4)]),
    ("eggs in a robin's nest", "eggs", [(3, 4, 5, 6), (4, 5, 6, 7)]),
    ("days that a parcel takes to arrive", "days", [(1, 2, 3, 7), (2, 3, 5), (1, 2, 6)]),
)


def some_results(luck: Luck, parts: int) -> tuple[str, str, Distribution[int]]:
    """Chances are so many `parts` of the whole, with one peak, which is not at the top end."""
    what, unit, choices = luck.pick(SETTINGS)
    values = luck.pick(choices)
    cuts = [0, *sorted(luck.draw(range(1, parts), len(values) - 1)), parts]
    weights = [high - low for low, high in pairwise(cuts)]
    peak = weights.index(max(weights))
    rising, falling = weights[: peak + 1], weights[peak:]
    luck.given(rising == sorted(rising) and falling == sorted(falling, reverse=True))
    luck.given(3 * weights[-1] < parts)
    results = Distribution(dict(zip(values, weights, strict=True)))
    return f"$X$ is the number of {what}.", unit, results


def expected_value_problem(luck: Luck) -> Problem:
    form, unit, hidden = luck.pick(["table", "table", "missing", "ticket", "raffle"]), "chips", None
    if form == "ticket":
        first, second = luck.draw(range(2, 13), 2)
        low, high = 3 * luck.roll(3), 6 + 6 * luck.roll(4)
        luck.given(P[first] > P[second] and (first, second) not in [(7, 12), (7, 10)])
        results = P.map(lambda total: {first: low, second: high}.get(total, 0))
        prompt = (
            f"A ticket is for one throw of two dice. It pays {low} chips for a total of {first}, "
            f"{high} chips for a total of {second}, and nothing otherwise. "
            "**What is its fair price?**"
        )
    elif form == "raffle":
        tickets, few, many = luck.pick([40, 50, 80, 200]), 1 + luck.roll(3), 4 + luck.roll(6)
        high, low = luck.pick([20, 25, 30]), luck.pick([2, 4, 5])
        results = Distribution({0: tickets - few - many, low: many, high: few})
        prompt = (
            f"A raffle has {tickets} tickets. Of these, {few} win {high} chips each, and {many} "
            f"win {low} chips each. The rest win nothing. **What is one ticket's expected prize?**"
        )
    else:
        story, unit, results = some_results(luck, luck.pick([10, 20]))
        hidden = luck.pick([x for x in results if x]) if form == "missing" else None
        gap = "" if hidden is None else " One chance is missing from the table."
        prompt = f"{story}{gap}\n\n{chance_table(results, hidden)}\n\n**What is $E(X)$?**"
    slips, first_step = mean_slips(results), ""
    if hidden is not None:
        slips[results.mean() - hidden * results[hidden]] = "Find the missing chance, and use it."
        first_step = f"The chances add up to 1, so the missing one is {written(results[hidden])}. "
    return Problem(
        prompt,
        answer=results.mean(),
        kind="value",
        unit=unit,
        slips=slips,
        hints=MEAN_HINTS,
        solution=f"{bold(results.mean())}. {first_step}Multiply each number of {unit} by its "
        f"chance, and add.\n\n{mean_working(results)}.",
        solution_diagram=balance(results, unit.capitalize(), noun="results"),
    )


def some_game(luck: Luck) -> tuple[str, Fraction]:
    target, parts, red = 1 + luck.roll(11), luck.pick([5, 8, 10, 12]), 1 + luck.roll(2)
    luck.given(target not in (8, 11))  # The lesson's own questions.
    games = (
        (f"You throw two dice, and win if the total is {target}.", P[target]),
        (
            f"You spin a wheel with {parts} equal parts, and {red} of them win.",
            Fraction(red, parts),
        ),
        (
            f"You take a counter from a bag of {red} red and {parts} blue, and win if it is red.",
            Fraction(red, red + parts),
        ),
    )
    return luck.pick(games)


def guessing_problem(luck: Luck) -> Problem:
    options, right, wrong = 2 + luck.roll(3), 1 + luck.roll(5), luck.roll(2)
    questions = luck.pick([12, 15, 20, 30, 60])
    luck.given(questions % options == 0 and right > wrong)
    chance = Fraction(1, options)
    each = right * chance - wrong * (1 - chance)
    return Problem(
        f"A test has {questions} questions, each with {options} options. A right answer earns "
        f"{right} marks, and a wrong one loses {counted(wrong, 'mark')}. Bo guesses them all. "
        "**What is his expected total?** It may be negative.",
        answer=questions * each,
        kind="value",
        unit="marks",
        slips={
            each: "That is for one question. He guesses them all.",
            questions * right * chance: "His wrong answers lose marks.",
            questions * (right * chance + wrong * (1 - chance)): "Marks lost count as negative.",
            Fraction(questions * (right - wrong), 2): "Right and wrong are not equally likely.",
        },
        hints=(
            "How many should he expect to get right, and how many wrong?",
            "Find the marks that he earns, and take off the marks that he loses.",
        ),
        solution=f"{bold(questions * each)}. He expects {questions * chance} right and "
        f"{questions * (1 - chance)} wrong. That makes {questions * chance} × {right} − "
        f"{questions * (1 - chance)} × {wrong} = {written(questions * each)}.",
    )


def fair_prize_problem(luck: Luck) -> Problem:
    form = luck.pick(["prize", "stall", "test"])
    if form == "test":
        return guessing_problem(luck)
    (game, chance), price = some_game(luck), 1 + luck.roll(5)
    fair = price / chance
    story = f"A go at a stall costs {price} chips, which the stall keeps whatever happens. {game}"
    tree = TreeDiagram(lambda go: go.pick({"win": chance, "lose": 1 - chance}), "win")
    if form == "prize":
        luck.given(fair.denominator == 1)
        return Problem(
            f"{story} **What prize makes the game fair?**",
            answer=fair,
            kind="value",
            unit="chips",
            slips={
                price * chance: "A rare win should pay more than a go costs, not less.",
                fair - price: "That is the winner's profit. The prize must cover their go too.",
                1 / chance: "That would be fair if a go cost one chip.",
            },
            hints=(
                "Start with the chance of a win.",
                "The game is fair when prize × chance = price. Work backwards.",
            ),
            solution=f"{bold(fair)}. The chance of a win is {chance}, and prize × {chance} must "
            f"equal the price. So the prize is {price} ÷ ({chance}) = {fair} chips.",
            solution_diagram=tree,
        )
    prize, goes = price + luck.roll(15), chance.denominator * luck.pick([5, 10, 20])
    wins = goes * chance
    profit = goes * price - wins * prize
    luck.given(0 < profit < 1000)
    return Problem(
        f"{story} The prize is {prize} chips. **What is the stall's expected profit from {goes} "
        "goes?**",
        answer=profit,
        kind="value",
        unit="chips",
        slips={
            goes * price: "That is what the stall takes in. It pays out prizes too.",
            wins * prize: "That is what the stall pays out. What does it take in?",
            profit / goes: "That is the profit on one go.",
            profit + wins * price: "The winners pay for their goes too.",
        },
        hints=(
            "How many of the goes should win? Find what the stall pays them.",
            "The profit is all that the stall takes in, less all that it pays out.",
        ),
        solution=f"{bold(profit)}. The stall takes in {goes} × {price} = {goes * price} chips. It "
        f"expects {goes} × {chance} = {wins} winners, who get {wins} × {prize} = {wins * prize} "
        f"chips. That leaves {profit}.",
        solution_diagram=TreeDiagram(
            lambda go: go.pick({"win": chance, "lose": 1 - chance}), "win", out_of=goes
        ),
    )


# The story, what is counted, its unit, and the range of believable percentages.
CHANCY_THINGS = (
    ("The chances of rain on the next few days are {}.", "wet days", "days", (10, 90)),
    ("Players take a penalty each. They score with chances {}.", "goals", "goals", (55, 90)),
    ("The chances that Cai's next trains are late are {}.", "late trains", "trains", (5, 40)),
    ("Dee sows some seeds, whose chances of growing are {}.", "plants", "plants", (30, 95)),
)


def adding_problem(luck: Luck) -> Problem:
    form, size, unit = luck.pick(["rounds", "shots", "count", "count"]), 2 + luck.roll(2), "points"
    if form == "rounds":
        targets = sorted(luck.draw(range(2, 13), size))
        luck.given(targets != [6, 7, 8])
        chances, shown = [P[t] for t in targets], [chance_of(t, P) for t in targets]
        points = luck.pick([0, 0, 2, 3, 6])
        prizes = [points or target for target in targets]
        worth = f"{points} points" if points else "as many points as its target"
        prompt = (
            f"You throw two dice once for each of the targets {listed(map(str, targets))}. A total "
            f"that hits scores {worth}. **What is your expected score?**"
        )
    elif form == "shots":
        percents = [5 * (12 + luck.roll(5)), 5 * (7 + luck.roll(4)), 5 * (3 + luck.roll(4))]
        chances, prizes = [Fraction(p, 100) for p in percents], [1, 2, 3]
        shown = list(map(written, chances))
        prompt = (
            "A basketball player takes three shots, worth 1, 2 and 3 points. Her chances of making "
            f"them are {listed(f'{p}%' for p in percents)}, in that order. **What is her expected "
            "score?**"
        )
    else:
        story, what, unit, (low, high) = luck.pick(CHANCY_THINGS)
        percents = luck.draw(range(low, high + 1, 5), size)
        chances, prizes = [Fraction(p, 100) for p in percents], [1] * size
        shown = list(map(written, chances))
        prompt = story.format(listed(f"{p}%" for p in percents))
        prompt += f" **What is the expected number of {what}?**"
    total = sum(prize * chance for prize, chance in zip(prizes, chances, strict=True))
    slips = {
        total / len(chances): "That is the mean for one of them. You need them all together.",
        prod(chances): "That multiplies the chances. Expected values add.",
        1
        - prod(1 - c for c in chances): "That is a chance of at least one, not an expected total.",
    }
    if max(prizes) > 1:
        slips[sum(chances)] = "That is the expected number of successes. What does each score?"
    if total.denominator > 1:
        slips[round(total)] = (
            "An expected value need not be a whole number, so do not round to one."
        )
    working = " + ".join(f"{prize} × {c}" for prize, c in zip(prizes, shown, strict=True))
    return Problem(
        prompt,
        answer=total,
        kind="value",
        unit=unit,
        slips=slips,
        hints=(
            "Take them one at a time. Each is worth what it counts for, times its chance.",
            "Expected values add, even when several can happen together.",
        ),
        solution=f"{bold(total)}. Each is worth what it counts for, times its chance, and expected "
        f"values add.\n\n{working} = {written(total)}.",
    )


def spread_problem(luck: Luck) -> Problem:
    if luck.flip(0.25):
        low, middle, high = sorted(luck.draw(range(13), 3))
        marks = sorted([low, middle, high, *luck.draw([low, low, middle, middle], 2)])
        results, unit = Distribution.of(marks), "points"
        story = (
            f"A bag holds five counters, marked {listed(map(str, marks))}. You take one, and score "
            "its number, $X$."
        )
    else:
        story, unit, results = some_results(luck, 10)
        story += f"\n\n{chance_table(results)}"
    luck.given(results.mean().denominator == 1 and results not in (BAG, DARTS, LONG_SHOT))
    root = luck.flip(0.7)
    ask = "standard deviation" if root else "variance"
    return Problem(
        f"{story}\n\n**What is the {ask} of $X$?**"
        + (" Give two decimal places if you need them." if root else ""),
        answer=results.sd() if root else results.variance(),
        kind="value",
        unit=unit if root else "",
        slips=spread_slips(results, root),
        hints=(
            "Find the mean first. Then find each value's gap from it, and square the gaps.",
            "Multiply each square by its chance, and add."
            + (" Finish with a square root." if root else ""),
        ),
        solution=(f"**{results.sd():.3g}**" if root else bold(results.variance()))
        + f". {spread_working(results)}",
        solution_diagram=balance(results, unit.capitalize(), noun="results"),
    )


def mean_table(luck: Luck) -> Problem:
    story, unit, results = some_results(luck, luck.pick([10, 20]))
    hidden, mean = luck.pick([x for x in results if x]), results.mean()

    def blank(number: Fraction) -> str:
        """Written as a decimal, so that a whole number is not marked as a count."""
        return f"[[{float(number)}]]"

    table = markdown_table(
        ["Value $x$", *results],
        [
            "$P(X = x)$",
            *(blank(results[x]) if x == hidden else chance_of(x, results) for x in results),
        ],
        ["Value × chance", *(blank(x * results[x]) for x in results)],
    )
    *products, total = "bcdefg"[: len(results) + 1]
    return Problem(
        f"{story} **Complete the table, and find the expected value.**",
        answer=Fill(
            f"{table}\n\n$E(X)$ = {blank(mean)} {unit}",
            slips={total: {mean / len(results): mean_slips(results)[mean / len(results)]}},
            follows={
                products[list(results).index(hidden)]: f"{hidden} * a",
                total: " + ".join(products),
            },
        ),
        hints=("The chances must add up to one.", "Multiply down each column, and then add."),
        solution=f"The missing chance is {written(results[hidden])}. {mean_working(results)}.",
    )


TOPICS = (
    Topic("mean-table", "Complete a distribution", mean_table, after="two_prizes"),
    Topic("expected-value", "Expected values", expected_value_problem, after="two_prizes"),
    Topic("fair-prizes", "Fair prizes and profits", fair_prize_problem, after="two_prizes"),
    Topic("adding-means", "Adding expected values", adding_problem, after="middle_points"),
    Topic("find-the-spread", "Standard deviation", spread_problem, after="exit_deviation"),
)
