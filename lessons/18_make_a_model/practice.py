"""The topics for practice."""

from fractions import Fraction

from chicago_teach import Distribution, die
from chicago_teach.authoring import (
    Fill,
    Luck,
    Model,
    Problem,
    Select,
    Topic,
    decimal_text,
    model_of,
)

CHANCES = (
    ("A player scores {} of her shots", "shots", "goals"),
    ("A train is late on {} of its journeys", "journeys", "late trains"),
    ("A shop puts a prize in {} of its boxes, of which it has thousands", "boxes", "prizes"),
)
GROUPS = (
    ("A drawer has {} black socks and {} white ones. You take out {}", "black", "white"),
    ("A box has {} mint sweets and {} lemon ones. You eat {}, picked at random", "mint", "lemon"),
)


def stand_in(luck: Luck) -> Problem:
    (story, _, happens), sides = luck.pick(CHANCES), luck.pick([6, 8, 10, 12, 20])
    chance = Fraction(luck.roll(sides - 1), sides)
    luck.given(chance.denominator < sides)
    return Problem(
        f"{story.format(chance)}. **Pick faces of this {sides}-sided die to stand for {happens}.**",
        answer=Select(die(sides), chance=chance),
        hints=[
            "The faces that you pick must have the same chance as the real thing.",
            "Find that fraction of the number of faces.",
        ],
        solution=f"Any {chance * sides} faces will do: {chance * sides}/{sides} = {chance}.",
    )


def design(luck: Luck) -> Problem:
    draws = luck.pick([2, 3, 4])
    if luck.flip():
        (story, tries, happens), parts = luck.pick(CHANCES), luck.pick([3, 4, 5])
        chance = Fraction(ways := luck.roll(parts - 1), parts)
        luck.given(2 * ways != parts)
        asked = f"{story.format(chance)}. **Model the number of {happens} in {draws} {tries}.**"
        model = model_of(
            {"yes": ways, "no": parts - ways}, device="spinner", draws=draws, count="yes"
        )
        wrong, feedback = (
            Distribution.binomial(draws, 1 / 2),
            "The two results are not equally likely.",
        )
        how = "The chance is the same each time, so use a spinner, or put each draw back."
    else:
        story, first, second = luck.pick(GROUPS)
        bag = {first: draws + luck.roll(3), second: draws + luck.roll(3)}
        asked = f"{story.format(*bag.values(), draws)}. **Build a model of how many are {first}.**"
        model = model_of(bag, draws=draws, replace=False, count=first)
        wrong, feedback = model_of(bag, draws=draws, count=first), "Can one of them be taken twice?"
        how = "Nothing can be taken twice, so keep each draw out."
    return Problem(
        asked,
        answer=Model(model),
        slips={wrong: feedback},
        hints=[
            "Make one draw have the right chance. Then say how many draws make a trial.",
            "Does one draw change the chance for the next?",
        ],
        solution=how,
    )


def trust_it(luck: Luck) -> Problem:
    (trials, margin), (_, other) = luck.shuffle([(100, "0.1"), (10_000, "0.01")])
    estimate = Fraction(25 + luck.roll(50), 100)
    gap = Fraction(margin) * Fraction(luck.pick([-20, -4, 4, 20]), 10)
    verdicts = ["could be right", "is probably wrong"][:: 1 if abs(gap) < Fraction(margin) else -1]
    return Problem(
        f"In {trials:,} trials of a good model, a team wins {int(estimate * trials):,}. Sam says "
        f"that its true chance is {decimal_text(estimate + gap)}. **Judge what he says.**",
        answer=Fill(
            f"The estimate is [[{decimal_text(estimate)}]]. With this many trials, it is usually "
            f"within [[{margin}|{other}]] of the truth. So Sam [[{'|'.join(verdicts)}]]."
        ),
        hints=[
            "Divide the wins by the trials. The more trials, the nearer that is to the truth.",
            "How far is Sam's figure from the estimate? Is that more than luck usually gives?",
        ],
        solution=f"Sam is {decimal_text(abs(gap))} away, and luck seldom gives over {margin}.",
    )


TOPICS = [
    Topic("stand-in", "Let a die stand in", stand_in, after="late_faces"),
    Topic("design-a-model", "Design the simulation", design, after="hat_model"),
    Topic("trust-a-run", "How far to trust it", trust_it, after="read_a_run"),
]
