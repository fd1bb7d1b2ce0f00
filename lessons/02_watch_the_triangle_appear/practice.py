"""The topics for practice."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from maths import DIE, LUMPY_DIE, TOTALS, level_chart

from chicago_teach.authoring import (
    Fill,
    Histogram,
    Luck,
    Problem,
    Topic,
    decimal_text,
    listed,
    markdown_table,
    percent,
)
from chicago_teach.probability import Distribution, typical_distance


class Survey(NamedTuple):
    """Something with no theory, which has to be found out by trying it."""

    story: str
    """With places for who did it, the number of trials, and the frequency."""
    trials: str
    event: str
    opposite: str
    percents: range
    """Its plausible shares."""
    shared: str = ""
    """What makes two people's trials alike. Without it, they cannot be pooled."""


SURVEYS = (
    Survey(
        "{} sows {} seeds, and {} of them sprout.",
        "seeds",
        "sprout",
        "fail to sprout",
        range(60, 95),
        "The seeds are from one packet",
    ),
    Survey(
        "{} checks {} trains, and {} of them are late.",
        "trains",
        "run late",
        "run on time",
        range(8, 35),
        "The trains are on one line",
    ),
    Survey(
        "{} takes {} penalties, and scores with {} of them.",
        "penalties",
        "go in",
        "miss",
        range(55, 90),
    ),
    Survey(
        "{} flips a bottle top {} times, and it lands open side up {} times.",
        "flips",
        "land open side up",
        "land some other way",
        range(55, 80),
        "They used the same bottle top",
    ),
    Survey(
        "{} rolls a bent die {} times, and gets a six {} times.",
        "rolls",
        "show a six",
        "show another number",
        range(20, 40),
        "They used the same die",
    ),
    Survey(
        "{} watches {} cars go by, and {} of them are electric.",
        "cars",
        "run on electricity",
        "run on something else",
        range(8, 35),
        "They watched one road at different times",
    ),
)
# A chance that is given, the trials, the event and its opposite, and plausible percentages.
FORECASTS = (
    (
        "The chance that a flight is delayed is {}.",
        "flights",
        "be delayed",
        "leave on time",
        range(10, 35, 5),
    ),
    (
        "The chance that a pea plant has white flowers is {}.",
        "plants",
        "have white flowers",
        "have flowers of another colour",
        [25],
    ),
    (
        "In one town, the chance of rain on any day is {}.",
        "days",
        "have rain",
        "be dry",
        range(15, 50, 5),
    ),
    (
        "The chance that a learner passes a driving test is {}.",
        "learners",
        "pass",
        "fail",
        [40, 45, 55, 60],
    ),
)
# What is measured, what the trials are called, and the distribution that they follow.
ESTIMATES = (
    (
        "A fair coin is flipped {} times, to estimate the chance of heads.",
        "flips",
        Distribution.of(range(2)),
    ),
    ("A fair die is rolled {} times, and the shares are compared with the theory.", "rolls", DIE),
    (
        "A poll asks {} people, chosen at random, how they will vote.",
        "people",
        Distribution({0: 2, 1: 3}),
    ),
    (
        "A gardener tests {} seeds, to estimate the share that will sprout.",
        "seeds",
        Distribution({0: 1, 1: 3}),
    ),
)
NAMES = ("Ana", "Ben", "Kim", "Ali", "Jo", "Dev")


def expected_count(luck: Luck) -> Problem:
    form = luck.pick(["dice", "spinner", "forecast", "forecast"])
    if form == "dice":
        total, trials = luck.pick(range(3, 12)), 36 * luck.pick([3, 4, 6, 10, 15, 20, 25])
        ending = luck.pick(["", " or more", " or less"])
        wanted = {"": [total], " or more": range(total, 13), " or less": range(2, total + 1)}[
            ending
        ]
        ways = sum(TOTALS.counts[each] for each in wanted)
        chance, written, guess = Fraction(ways, 36), f"{ways}/36", Fraction(len(wanted), 11)
        prompt = (
            f"You roll two ordinary dice {trials} times. **What is the expected frequency of "
            f"a total of {total}{ending}?**"
        )
        why, hint = (
            f"It has {ways} of the 36 ways.",
            "Start with the chance: count the ways, out of 36.",
        )
    elif form == "spinner":
        gold, grey = luck.draw(range(2, 8), 2)
        trials = (gold + grey) * luck.pick([10, 15, 20, 30, 50])
        chance, written, guess = (
            Fraction(gold, gold + grey),
            f"{gold}/{gold + grey}",
            Fraction(1, 2),
        )
        prompt = (
            f"A fair spinner has {gold} gold sections and {grey} grey ones, all the same "
            f"size. You spin it {trials} times. **How many times should you expect gold?**"
        )
        why, hint = (
            f"The chance of gold is {written}.",
            "Start with the chance of gold on one spin.",
        )
    else:
        story, noun, event, opposite, percents = luck.pick(FORECASTS)
        given, trials = Fraction(luck.pick(percents), 100), 20 * luck.pick(range(3, 19))
        chance, asked = luck.pick([(given, event), (1 - given, opposite)])
        written, guess = decimal_text(chance), Fraction(1, 2)
        prompt = (
            f"{story.format(luck.pick([decimal_text(given), percent(given, 0)]))} **Out of "
            f"{trials} {noun}, how many should you expect to {asked}?**"
        )
        why = (
            f"The chance is {'' if chance == given else f'1 − {decimal_text(given)} = '}{written}."
        )
        hint = "Is the chance that you are given the one that you need, or its opposite?"
    return Problem(
        prompt,
        answer=chance * trials,
        kind="value",
        hints=(hint, "Expected frequency is the chance times the number of trials."),
        solution=f"Expect **{chance * trials}**. {why} The expected frequency is {written} × "
        f"{trials} = {chance * trials}.",
        slips={
            chance: "That is the chance for one trial. How many trials are there?",
            (1 - chance) * trials: "That is how often to expect the opposite.",
            guess
            * trials: "That shares the trials out equally, but the results are not equally likely.",
        },
    )


def sample_of(luck: Luck, survey: Survey, sizes: Sequence[int]) -> tuple[int, int]:
    """A number of trials, and a plausible frequency."""
    trials = luck.pick(sizes)
    frequency = round(trials * luck.pick(survey.percents) / 100)
    luck.given(1 < frequency < trials - 1)
    return trials, frequency


def share_from_a_table(luck: Luck) -> Problem:
    sections = range(1, luck.pick([4, 5]) + 1)
    counts = [luck.pick(range(4, 25)) for _ in sections]
    wanted = luck.pick([[luck.pick(sections)], sections[1::2], sections[2:]])
    top, bottom = sum(counts[number - 1] for number in wanted), sum(counts)
    return Problem(
        f"{luck.pick(NAMES)} makes a spinner and tests it.\n\n"
        f"{markdown_table(['Number', *sections], ['**Frequency**', *counts])}\n\n"
        f"**What is the relative frequency of a {listed(wanted, 'or')}?**",
        answer=Fraction(top, bottom),
        kind="probability",
        hints=(
            "How many spins were there altogether?",
            "Put the spins that you want on top, and all the spins underneath.",
        ),
        solution=f"It is **{top}/{bottom}**. There were {' + '.join(map(str, counts))} = {bottom} "
        f"spins, and {top} of them gave a {listed(wanted, 'or')}.",
        solution_diagram=Histogram(
            Distribution(dict(zip(sections, counts, strict=True))),
            sections,
            marked=wanted,
            x_title="Number",
            noun="spins",
        ),
        slips={
            top: "That is the frequency. Divide it by the number of trials.",
            Fraction(top, bottom - top): "The bottom should count all of the spins.",
            Fraction(
                len(wanted), len(sections)
            ): "That is the theory for a fair spinner. Use what really happened.",
        },
    )


def relative_frequency(luck: Luck) -> Problem:
    form, survey = luck.pick(["table", "one", "pooled"]), luck.pick(SURVEYS)
    if form == "table":
        return share_from_a_table(luck)
    luck.given(form != "pooled" or bool(survey.shared))
    sizes = (
        [(20, 25, 30, 40), (60, 80, 120, 150, 160)] if form == "pooled" else [range(30, 201, 10)]
    )
    samples = [sample_of(luck, survey, each) for each in sizes]
    story = " ".join(
        survey.story.format(name, *sample)
        for name, sample in zip(luck.draw(NAMES, 2), samples, strict=False)
    )
    trials, frequency = map(sum, zip(*samples, strict=True))
    top, asked = luck.pick([(frequency, survey.event), (trials - frequency, survey.opposite)])
    taken = "" if top == frequency else f"{trials} − {frequency} = "
    working = f"Of the {trials} {survey.trials}, {taken}{top} {asked}."
    slips = {
        Fraction(top): "That is the frequency. Divide it by the number of trials.",
        Fraction(top, trials - top): f"The bottom should count all of the {survey.trials}.",
        1 - Fraction(top, trials): "That is the share for the opposite event.",
    }
    if form == "pooled":
        (few, first), (many, second) = samples
        average = (Fraction(first, few) + Fraction(second, many)) / 2
        slips[average if top == frequency else 1 - average] = (
            "That averages the two shares, but the bigger sample should count for more."
        )
        story += f" {survey.shared}, so they pool their results."
        working = (
            f"Add the trials: {few} + {many} = {trials}. Add the frequencies: {first} + "
            f"{second} = {frequency}. {working}"
        )
    return Problem(
        f"{story} **What is the relative frequency of {survey.trials} that {asked}?**",
        answer=Fraction(top, trials),
        kind="probability",
        hints=(
            f"How many {survey.trials} are there in all? How many of them {asked}?",
            "Relative frequency is the frequency divided by the number of trials.",
        ),
        solution=f"It is **{top}/{trials}**. {working}",
        slips=slips,
    )


def predict_from_data(luck: Luck) -> Problem:
    survey = luck.pick(SURVEYS)
    trials, frequency = sample_of(luck, survey, (20, 25, 40, 50, 80))
    story, later = (
        survey.story.format(luck.pick(NAMES), trials, frequency),
        100 * luck.pick(range(2, 11)),
    )
    top, asked = luck.pick([(frequency, survey.event), (trials - frequency, survey.opposite)])
    share = Fraction(top, trials)
    luck.given((expected := share * later).denominator == 1)
    estimate = f"The relative frequency is {top}/{trials} = {decimal_text(share)}"
    first_hint = (
        f"Find the relative frequency of {survey.trials} that {asked}. Use it as the chance."
    )
    if luck.flip(0.3) and top == frequency:
        return Problem(
            f"{story} **About how many {survey.trials} would it take to expect {expected} that "
            f"{asked}?**",
            answer=later,
            kind="count",
            hints=(first_hint, "The chance times the trials must make the frequency, so divide."),
            solution=f"About **{later:,}**. {estimate}, and {expected} ÷ {decimal_text(share)} = "
            f"{later:,}.",
            slips={
                expected * share: "That is fewer trials than the results that you need. Divide.",
                expected
                + trials
                - top: "More trials bring more of the other result too. It is the share that "
                "stays the same.",
            },
        )
    return Problem(
        f"{story} **Out of another {later:,} {survey.trials}, how many should you expect to "
        f"{asked}?**",
        answer=expected,
        kind="value",
        hints=(first_hint, "Multiply that chance by the new number of trials."),
        solution=f"About **{expected}**. {estimate}, and {decimal_text(share)} × {later:,} = "
        f"{expected}.",
        slips={
            Fraction(top): "That is for the first sample. Scale it up.",
            share: "That estimates the chance. Now turn it into a frequency.",
            later - expected: "That is how often to expect the opposite.",
            Fraction(later, 2): "Two results need not be equally likely. Use the data.",
        },
    )


def measure_the_error(luck: Luck) -> Problem:
    sides, level = luck.pick([4, 5, 6]), luck.pick([10, 15, 20, 25])
    gaps = [luck.pick(range(-5, 6)) for _ in range(sides - 1)]
    gaps.append(-sum(gaps))
    extras = [gap for gap in gaps if gap > 0]
    luck.given(len(extras) > 1 and abs(gaps[-1]) <= 6)
    counts, trials, moved = [level + gap for gap in gaps], sides * level, sum(extras)
    luck.given(trials != LUMPY_DIE.total_count)
    thing, verb, noun = ("die", "rolled", "rolls") if sides == 6 else ("spinner", "spun", "spins")
    return Problem(
        f"A fair {thing} is {verb} {trials} times. The numbers 1 to {sides} come up "
        f"{listed(counts)} times. The error is the share of the {noun} that would have to move to "
        "make the bars of the chart level. **What is the error?**",
        answer=Fraction(moved, trials),
        kind="probability",
        hints=(
            "Find the expected frequency of each number.",
            f"Add up the extras in the bars that are too tall, and divide by all the {noun}.",
        ),
        solution=f"The error is **{moved}/{trials}**. Level bars would have {trials} ÷ {sides} = "
        f"{level} each, and the extras in the tall ones come to {' + '.join(map(str, extras))} = "
        f"{moved}.",
        solution_diagram=level_chart(counts, "Number", noun),
        slips={
            Fraction(moved): f"That is how many must move. Make it a share of all the {noun}.",
            Fraction(max(extras), trials): "More than one bar is too tall.",
            Fraction(
                2 * moved, trials
            ): "That counts each move twice. One move lowers a tall bar and raises a short one.",
        },
    )


def sample_error(luck: Luck) -> Problem:
    form = luck.pick(["measure", "trials", "error"])
    if form == "measure":
        return measure_the_error(luck)
    story, noun, theory = luck.pick(ESTIMATES)
    trials = luck.pick([20, 30, 50, 60, 80, 120, 150, 200, 250, 300])
    error = Fraction(round(100 * typical_distance(theory, trials)), 100)
    hundreds = luck.pick([1, 1, 2])
    few, many = (trials, error), (trials * 100**hundreds, error / 10**hundreds)
    (known, known_error), (asked, asked_error) = luck.pick([(few, many), (few, many), (many, few)])
    start, end = (f"{decimal_text(100 * each)}%" for each in (known_error, asked_error))
    story = f"{story.format(f'{known:,}')} The typical error is about {start}."
    rule = "A hundred times the trials gives a tenth of the error."
    working = f"{rule}{' Here that happens twice.' * (hundreds == 2)}"
    if form == "trials":
        return Problem(
            f"{story} **How many {noun} in all would give an error of about {end}?**",
            answer=asked,
            kind="count",
            hints=("How many times bigger is one error than the other?", rule),
            solution=f"It takes **{asked:,}** {noun}. {working}",
            slips={
                known * known_error / asked_error: "The error changes more slowly than the trials.",
                known * asked_error / known_error: "More trials give a smaller error.",
            },
        )
    return Problem(
        f"{story} **What would it be with {asked:,} {noun}?** Give a percentage, with its % sign.",
        answer=asked_error,
        kind="probability",
        hints=("How many times bigger is one sample than the other?", rule),
        solution=f"About **{end}**. {working}",
        slips={
            known_error: "The number of trials does change the error.",
            known_error * known / asked: "The error changes more slowly than the trials.",
        },
    )


# The story, what its trials are called, and their results.
TALLIES = (
    ("{} spins a home-made spinner {} times.", "spins", ("Red", "Blue", "Green")),
    ("{} drops a paper cup {} times.", "drops", ("Side", "Base", "Rim")),
    (
        "{} asks {} students, at random, how they get to school.",
        "students",
        ("Walk", "Bus", "Bike"),
    ),
    ("{} notes which way {} cars go at a junction.", "cars", ("Left", "Ahead", "Right")),
)


def frequency_table(luck: Luck) -> Problem:
    story, noun, results = luck.pick(TALLIES)
    trials, later = luck.pick([20, 40, 50, 200]), 200 * luck.pick([2, 3, 4, 5])
    first, second = (
        round(trials * luck.pick(span) / 100) for span in (range(45, 66), range(18, 28))
    )
    counts = first, second, trials - first - second
    luck.given(len(set(counts)) == 3)
    shares = [decimal_text(Fraction(count, trials)) for count in counts]
    expected = later * counts[2] // trials
    table = markdown_table(
        ["Result", *results],
        ["Frequency", first, f"[[{second}]]", f"[[{counts[2]}]]"],
        ["Relative frequency", f"[[{shares[0]}]]", shares[1], f"[[{shares[2]}]]"],
    )
    return Problem(
        f"{story.format(luck.pick(NAMES), trials)} **Complete the table, and use it.**",
        answer=Fill(
            f"{table}\n\nIn {later:,} more {noun}, expect “{results[2]}” [[{expected}]] times.",
            slips={"c": {"1/3": "The three results need not be equally likely. Use the data."}},
            follows={"b": f"{trials - first} - a", "d": f"b / {trials}", "e": f"{later} * d"},
        ),
        hints=(
            "Relative frequency is frequency ÷ trials. To go back, multiply by the trials.",
            "The frequencies add up to all the trials. To predict, use a share as the chance.",
        ),
        solution=f"{shares[1]} × {trials} = {second}, which leaves {counts[2]}. Divide by {trials} "
        f"to get {shares[0]} and {shares[2]}. Then {shares[2]} × {later:,} = {expected}.",
    )


TOPICS = [
    Topic("frequency-table", "Complete a frequency table", frequency_table, after="expected_nines"),
    Topic("expected-count", "Expected frequency", expected_count, after="expected_nines"),
    Topic("relative-freq", "Relative frequency", relative_frequency, after="exit_relative"),
    Topic("predict-from-data", "Predict from data", predict_from_data, after="expected_nines"),
    Topic("sample-error", "The error of a sample", sample_error, after="exit_relative"),
]
