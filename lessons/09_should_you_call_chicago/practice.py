"""The topics for practice."""

from fractions import Fraction

from maths import bet_tree, call_worth

from chicago_teach.authoring import (
    Luck,
    Place,
    Problem,
    Topic,
    decimal_text,
    percent,
)


def signed(number: Fraction | int) -> str:
    return decimal_text(number).replace("-", "−")


# Each risk is its story, its unit, what one try is called, and what must go right.
RISKS = (
    (
        "At a friend's house, a kept call of Chicago gains {gain} points, and a failed one loses "
        "{loss}.",
        "points",
        "call",
        "keeping the call",
    ),
    (
        "On a game show, a right answer gains {gain} points, and a wrong one loses {loss}.",
        "points",
        "answer",
        "being right",
    ),
    (
        "A spinner gains you {gain} chips if it stops on gold, and otherwise loses you {loss}.",
        "chips",
        "spin",
        "gold",
    ),
    (
        "A back road saves a driver {gain} minutes if it is clear, and otherwise costs her an "
        "extra {loss}.",
        "minutes",
        "trip",
        "a clear road",
    ),
    (
        "Sowing a bed early gains a gardener {gain} lettuces if there is no frost, and otherwise "
        "loses him {loss}.",
        "lettuces",
        "early bed",
        "no frost",
    ),
    (
        "A short cut gains a hill runner {gain} seconds if the ground is firm, and otherwise loses "
        "her {loss}.",
        "seconds",
        "run",
        "firm ground",
    ),
)
# Each story gives the safe result, then the good one, then the bad one.
SAFE_OR_NOT = (
    (
        "In a quiz you can stop with {safe} points, or face one more question. You finish on "
        "{good} if you are right, and on {bad} if you are wrong.",
        "being right",
        1,
    ),
    (
        "A grower can pick {safe} boxes of plums today, or wait a week. She then gets {good} if "
        "the weather holds, and {bad} if it does not.",
        "the weather holding",
        1,
    ),
    (
        "The train gets you home in {safe} minutes. The bus takes {good} if the roads are clear, "
        "and {bad} if they are not.",
        "clear roads",
        -1,
    ),
)
# The aim, the bold choice, the safe one, and the two ways that things can go.
BIG_MOMENTS = (
    (
        "winning a match of Chicago",
        "Call",
        "Pass",
        "You take all five",
        "You do not",
        "taking all five",
    ),
    ("winning a motor race", "Fit wet tyres", "Keep dry tyres", "It rains", "It stays dry", "rain"),
    (
        "winning a yacht race",
        "Sail out to sea",
        "Hug the coast",
        "The wind rises",
        "It does not",
        "the wind rising",
    ),
    (
        "catching a flight",
        "Take a taxi",
        "Take the train",
        "The roads are clear",
        "They are not",
        "clear roads",
    ),
)
STAKES = (2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 20, 25)
IN_THE_LESSON = {(15, 15), (30, 10), (20, 5), (12, 20), (12, 4), (9, 16), (30, 9)}


def pick_stakes(luck: Luck) -> tuple[int, int]:
    gain, loss = luck.draw(STAKES, 2)
    luck.given((gain, loss) not in IN_THE_LESSON)
    return gain, loss


def worth_of_a_risk(luck: Luck) -> Problem:
    (story, unit, noun, success), (gain, loss) = luck.pick(RISKS), pick_stakes(luck)
    chance, times = Fraction(luck.pick(range(15, 90, 5)), 100), luck.pick([1, 1, 20, 40])
    worth = call_worth(chance, gain, loss)
    luck.given(worth != 0 and chance != Fraction(1, 2))
    span = f"one {noun}" if times == 1 else f"{times} {noun}s"
    working = f"{signed(chance)} × {gain} − {signed(1 - chance)} × {loss}"
    slips = {
        times * chance * gain: "That counts only the gains. Take off the losses.",
        times * (chance * gain + (1 - chance) * loss): "A loss counts as negative.",
        times
        * (chance * gain - loss): "You do not lose every time. Weight the loss by its chance.",
        -times * worth: "Do the gains outweigh the losses? Check the sign.",
    }
    if times > 1:
        working, slips[worth] = f"{times} × ({working})", f"That is for one {noun}."
    return Problem(
        f"{story.format(gain=gain, loss=loss)} The chance of {success} is {percent(chance, 0)}. "
        f"**What is the expected gain from {span}, in {unit}?** Give a loss as a negative number.",
        kind="value",
        unit=unit,
        answer=times * worth,
        slips=slips,
        hints=[
            "What is the chance of the loss?",
            "Multiply the gain and the loss each by its chance, and subtract."
            + f" Then multiply by the number of {noun}s." * (times > 1),
        ],
        solution=f"{working} = **{signed(times * worth)}**. In the long run the risk "
        f"{'pays' if worth > 0 else 'does not pay'}. The tree shows {max(times, 20)} typical "
        "tries.",
        solution_diagram=bet_tree(chance, gain, loss, max(times, 20)),
    )


def break_even_problem(
    prompt: str, gain: int, loss: int, first_step: str = "", raw: Fraction | None = None
) -> Problem:
    """With a `first_step`, the gain and the loss have to be found before the formula is used."""
    needed = Fraction(loss, gain + loss)
    slips = {
        1 - needed: "That is how often you can afford to lose. The loss goes on top.",
        Fraction(loss, gain): "Divide by the gain and the loss together.",
        Fraction(1, 2): "That holds only when the gain equals the loss.",
    }
    if raw is not None:
        slips.setdefault(raw, "Count only what the choice changes: compare with the safe choice.")
    return Problem(
        prompt,
        kind="probability",
        answer=needed,
        slips=slips,
        hints=[
            "Compared with the safe choice, what can the risk gain? What can it lose?"
            if first_step
            else "At break-even, chance × gain equals the chance of losing × loss.",
            "Use loss ÷ (gain + loss).",
        ],
        solution=f"{first_step}The break-even is {loss} ÷ ({gain} + {loss}) = **{needed}**. In "
        f"{needed.denominator} tries at that chance, the gains and the losses each come to "
        f"{needed.numerator * gain}.",
        solution_diagram=bet_tree(needed, gain, loss, needed.denominator),
    )


def chance_needed(luck: Luck) -> Problem:
    gain, loss = pick_stakes(luck)
    if luck.flip():
        story, _, _, success = luck.pick(RISKS)
        ask = f"**At what chance of {success} does the risk break even?**"
        return break_even_problem(f"{story.format(gain=gain, loss=loss)} {ask}", gain, loss)
    (story, success, way), safe = luck.pick(SAFE_OR_NOT), luck.pick([40, 45, 50, 60])
    good, bad = safe + way * gain, safe - way * loss
    return break_even_problem(
        f"{story.format(safe=safe, good=good, bad=bad)} **At what chance of {success} are the two "
        "choices equally good on average?**",
        gain,
        loss,
        f"Compared with the safe {safe}, the risk gains {gain} or loses {loss}. ",
        Fraction(bad, good + bad),
    )


def missing_stake(luck: Luck) -> Problem:
    story, unit, _, success = luck.pick(RISKS)
    chance = Fraction(luck.pick([10, 20, 25, 30, 40, 60, 70, 75, 80, 90]), 100)
    known, wants_gain = luck.pick(STAKES), luck.flip()
    own, other = (chance, 1 - chance) if wants_gain else (1 - chance, chance)
    answer = known * other / own
    luck.given(answer.denominator == 1 and 1 < answer <= 40)
    gain, loss = (int(answer), known) if wants_gain else (known, int(answer))
    luck.given((gain, loss) not in IN_THE_LESSON)
    told = story.format(gain="$x$" if wants_gain else gain, loss=loss if wants_gain else "$x$")
    return Problem(
        f"{told} The chance of {success} is {percent(chance, 0)}. **For what value of $x$ does "
        "the risk break even?**",
        kind="value",
        unit=unit,
        answer=answer,
        slips={
            known
            * own
            / other: "The chances are swapped. The rarer result needs the larger stake.",
            known / own: "The gain and the loss each have a chance of their own. Use both.",
            known: "Equal stakes break even only when they are equally likely.",
        },
        hints=[
            "At break-even, chance × gain equals the chance of losing × loss.",
            f"Solve {signed(own)} × $x$ = {signed(other)} × {known}.",
        ],
        solution=f"The two sides must balance: {signed(own)} × $x$ = {signed(other)} × {known}. So "
        f"$x$ = {signed(other * known)} ÷ {signed(own)} = **{answer}**.",
        solution_diagram=bet_tree(chance, gain, loss, chance.denominator),
    )


def what_you_want(luck: Luck) -> Problem:
    (aim, bold, safe, good, bad, success), (gain, loss) = luck.pick(BIG_MOMENTS), pick_stakes(luck)
    if_good = luck.pick(range(35, 75, 5))
    if_bad = if_good - luck.pick([5, 10, 15])
    luck.given(if_bad > loss)
    return break_even_problem(
        f"The table gives your chance of {aim}.\n\n| Your choice | {good} | {bad} "
        "|\n|---|---|---|\n"
        f"| {bold} | {if_good + gain}% | {if_bad - loss}% |\n| {safe} | {if_good}% | {if_bad}% "
        "|\n\n"
        f"**At what chance of {success} are the two choices equally good?**",
        gain,
        loss,
        f"“{bold}” gains {if_good + gain} − {if_good} = {gain} percentage points, or loses "
        f"{if_bad} − {if_bad - loss} = {loss}. ",
        Fraction(if_bad - loss, if_good + gain + if_bad - loss),
    )


def place_the_balance(luck: Luck) -> Problem:
    (story, _, _, success), (gain, loss) = luck.pick(RISKS), pick_stakes(luck)
    needed = Fraction(loss, gain + loss)
    luck.given(abs(needed - Fraction(1, 2)) >= Fraction(1, 10))
    return Problem(
        f"{story.format(gain=gain, loss=loss)} **Mark the chance of {success} at which the risk "
        "breaks even.**",
        answer=Place(needed),
        slips={
            1 - needed: "That is how often you can afford to lose. The loss goes on top.",
            Fraction(1, 2): "That holds only when the gain equals the loss.",
        },
        hints=[
            "Is the gain bigger than the loss? That tells you which side of a half to look.",
            "Work out loss ÷ (gain + loss), as a decimal.",
        ],
        solution=f"{loss} ÷ ({gain} + {loss}) = **{needed}**, or about {decimal_text(needed, 2)}. "
        "At any higher chance, the risk pays.",
    )


TOPICS = [
    Topic("place-break-even", "Mark the break-even", place_the_balance, after="house_rule"),
    Topic("risk-worth", "What a risk is worth", worth_of_a_risk, after="worth_at_80"),
    Topic("break-even", "The break-even chance", chance_needed, after="house_rule"),
    Topic("missing-stake", "Balancing the stakes", missing_stake, after="house_rule"),
    Topic("what-you-want", "Counting what you want", what_you_want, after="house_rule"),
]
