"""The topics for practice."""

from fractions import Fraction

from maths import HANDS

from chicago_teach import cards, stud
from chicago_teach.authoring import (
    Fill,
    Luck,
    Problem,
    Topic,
    TreeDiagram,
    decimal_text,
    listed,
    percent,
)


def signed(number: Fraction | int) -> str:
    return decimal_text(number).replace("-", "−")


def win_or_lose(
    chance: Fraction, good: str, bad: str, out_of: int, ways: tuple[str, str] = ("wins", "losses")
) -> TreeDiagram:
    def trial(luck: Luck) -> str:
        return good if luck.pick({ways[0]: chance, ways[1]: 1 - chance}) == ways[0] else bad

    return TreeDiagram(trial, out_of=out_of)


# Each is its story, and its unit. The spent amount comes first, and has no bearing on the answer.
ONE_MORE_TRY = (
    (
        "You have put {spent} chips into a pot. Staying in costs {price} more, and gives you a "
        "{chance} chance of collecting {prize}, your call included.",
        "chips",
        "does staying in gain",
    ),
    (
        "A student has hunted for her lost essay for {spent} minutes. A full scan of her laptop "
        "takes {price} more, and has a {chance} chance of finding it. That would spare her {prize} "
        "minutes of retyping.",
        "minutes",
        "does the scan save",
    ),
    (
        "A driver has queued for {spent} minutes. Driving over to look at a side road takes "
        "{price} more. There is a {chance} chance that it is open, which would cut {prize} minutes "
        "from the rest of the trip.",
        "minutes",
        "does looking save",
    ),
    (
        "A team has spent {spent} days on an experiment. One last test takes {price} more, and has "
        "a {chance} chance of sparing them {prize} days of other work.",
        "days",
        "does the test save",
    ),
)
# Each is its story, its unit, and what its tries are called.
LEAKS = (
    (
        "You win {chance} of the hands. A win gains you {up} chips, and any other hand loses you "
        "{down}.",
        "chips",
        "hands",
    ),
    (
        "At a fair, {chance} of throws hit the target. A hit gains you {up} tokens, and a miss "
        "loses you {down}.",
        "tokens",
        "throws",
    ),
    (
        "In a dry season it rains on {chance} of days. A pond rises by {up} mm on a wet day, and "
        "falls by {down} mm on any other.",
        "mm",
        "days",
    ),
    (
        "A student who guesses gets {chance} of the questions right. A right answer gains {up} "
        "marks, and a wrong one loses {down}.",
        "marks",
        "questions",
    ),
)
NAMES = ("Ana", "Bo", "Cai", "Dee")
# Each is its story, what you paid earlier, and the two prizes: all, and half.
OFFERS = (
    (
        "A pot holds {pot} chips{earlier}. Staying in costs {price}.",
        ", and you put in {} of them earlier",
        ("The winner takes it all.", "You can win only half of the final pot."),
    ),
    (
        "Rita's last bet brings the pot to {pot} chips{earlier}. You must pay {price} to see her "
        "cards.",
        ", of which {} came from you",
        ("Neither of you has a spade, so the best hand takes it all.", "You are playing for half."),
    ),
    (
        "A quiz night's prize pot holds {pot} tokens{earlier}. To play in the final, you must add "
        "{price} to it.",
        ", including {} that you paid for earlier rounds",
        ("The winner takes it all.", "If you win, half of the pot goes to your partner."),
    ),
    (
        "At a school fair, the pot for guessing a cake's weight holds {pot} tickets{earlier}. The "
        "day's last guess is yours, if you add {price} to it.",
        ", with {} from your earlier guesses, which were all wrong",
        ("The best guess takes it all.", "The best guess takes half, and the school has the rest."),
    ),
)


def offer(luck: Luck, pot: int, mine: int, price: int, is_half: bool) -> str:
    story, earlier, prizes = luck.pick(OFFERS)
    told = story.format(pot=pot, price=price, earlier=earlier.format(mine) if mine else "")
    return f"{told} {prizes[is_half]}"


def price_of_a_call(luck: Luck) -> Problem:
    price, is_half = luck.pick([4, 6, 10, 12, 20, 30]), luck.flip()
    pot = luck.pick(range(4 * price, 12 * price, 2))
    luck.given(pot % 10 == 0 and Fraction(pot, price) not in (6, 7, 11))  # As in the questions.
    mine, collect = luck.pick([0, pot // 5, pot // 10 * 3]), (pot + price) // (1 + is_half)
    needed = Fraction(price, collect)
    slips = {
        1 - needed: "That is how often you can afford to lose.",
        Fraction(price * (1 + is_half), pot): "What you pay goes into the pot first.",
    }
    if is_half:
        slips[needed / 2] = "That is for the whole pot."
    if mine:
        slips[Fraction(price + mine, collect)] = (
            "What you paid earlier is a sunk cost, and no part of the price."
        )
    return Problem(
        f"{offer(luck, pot, mine, price, is_half)} **What chance of winning do you need, to break "
        "even?**",
        kind="probability",
        answer=needed,
        slips=slips,
        hints=[
            "How big is the pot once you have paid? How much of it would you collect?",
            "Put the price over what you would collect.",
        ],
        solution=f"With yours, the pot is {pot + price}{f', and half is {collect}' * is_half}. "
        "You need "
        f"{price} ÷ {collect} = **{needed}**.{f' The {mine} are a sunk cost.' * bool(mine)} The "
        "tree shows "
        f"{needed.denominator} such tries. They cost {needed.denominator * price}, and collect the "
        "same.",
        solution_diagram=win_or_lose(needed, f"collect {collect}", "nothing", needed.denominator),
    )


def one_more_try(luck: Luck) -> Problem:
    story, unit, outcome = luck.pick(ONE_MORE_TRY)
    spent, price = luck.pick([12, 15, 18, 25]), luck.pick([4, 5, 6, 8, 10])
    chance, prize = (
        Fraction(luck.pick([5, 10, 15, 20, 25, 30, 40]), 100),
        luck.pick([40, 50, 60, 70, 80]),
    )
    worth = chance * prize - price
    luck.given(worth != 0 and prize >= 2 * (spent + price))  # A rival has paid in as much.
    return Problem(
        f"{story.format(spent=spent, price=price, chance=percent(chance, 0), prize=prize)} **On "
        f"average, how many {unit} {outcome}?** Give a loss as a negative number.",
        kind="value",
        unit=unit,
        answer=worth,
        slips={
            -worth: "Is the average prize more than the price, or less? Check the sign.",
            chance * prize: "That leaves out the price of trying.",
            chance * prize - (1 - chance) * price: "The price is paid even when it works.",
            worth - spent: f"The first {spent} {unit} are gone, whichever choice is made.",
        },
        hints=[
            "One of the numbers is a sunk cost. Leave it out.",
            "Multiply the prize by its chance, and take off the price.",
        ],
        solution=f"{signed(chance)} × {prize} − {price} = **{signed(worth)}**, so it is "
        f"{'worth' if worth > 0 else 'not worth'} trying. The {spent} {unit} are a sunk cost. The "
        "tree shows 20 typical tries.",
        solution_diagram=win_or_lose(
            chance, f"+{prize - price}", f"−{price}", 20, ("works", "fails")
        ),
    )


def side_pots(luck: Luck) -> Problem:
    names = NAMES[: luck.pick([3, 4])]
    seats = range(len(names))
    short, ranking = luck.pick(seats), luck.draw(seats, len(names))
    low, high = luck.pick([6, 8, 10, 14, 16, 24, 30]), luck.pick([36, 40, 44, 60, 70])
    spade, asked = luck.pick([None, *seats]), luck.pick(seats)
    others = [seat for seat in seats if seat != short]
    main, side = low * len(names), (high - low) * len(others)
    best, side_best = ranking[0], next(seat for seat in ranking if seat != short)
    # With no spade among those who can win a pot, its best hand takes both halves.
    takers = (
        (best, best if spade is None else spade),
        (side_best, spade if spade in others else side_best),
    )
    payout = stud.settle(
        names,
        [low if seat == short else high for seat in seats],
        {seat: HANDS[place] for place, seat in enumerate(ranking)},
        {seat: cards.parse("9s")[0] if seat == spade else None for seat in seats},
    ).payouts[asked]
    unlayered = (main + side) // 2 * takers[0].count(asked)
    luck.given(payout not in (0, unlayered))
    rows = (
        f"| {name}, {chips} | {chips // 2} to {names[first]} | {chips // 2} to {names[second]} |"
        for name, chips, (first, second) in zip(("Main", "Side"), (main, side), takers, strict=True)
    )
    holder = "Nobody has a" if spade is None else f"{names[spade]} has the only"
    return Problem(
        "A player who is all-in can win from each rival only as much as they put in. The rest is a "
        "side pot. Each pot is shared between the best hand and the best hole spade of those who "
        "can win it. If they have no spade, the best hand takes it all.\n\n"
        f"{names[short]} is all-in for {low} chips. {listed(names[seat] for seat in others)} each "
        f"put in {high}. "
        f"From best to worst, the hands rank {', '.join(names[seat] for seat in ranking)}. "
        f"{holder} spade "
        f"in the hole. **How many chips does {names[asked]} collect?**",
        kind="count",
        unit="chips",
        answer=payout,
        slips={
            unlayered: f"There are two pots, and {names[short]} can win only the main one.",
            main + side: "That is every chip on the table. Divide each pot on its own.",
        },
        hints=[
            f"The main pot takes {low} from each player. The rest is the side pot.",
            f"Divide each pot on its own. Leave {names[short]} out of the side pot.",
        ],
        solution=f"{names[asked]} collects **{payout}**. The main pot is {len(names)} × {low}, and "
        f"the side pot is {len(others)} × {high - low}.\n\n"
        "| Pot | One half | The other half |\n|---|---|---|\n" + "\n".join(rows),
    )


def slow_leak(luck: Luck) -> Problem:
    story, unit, tries = luck.pick(LEAKS)
    chance, up, down = (
        Fraction(luck.pick([20, 25, 30, 35, 40, 45]), 100),
        luck.pick(range(2, 9)),
        luck.pick(range(2, 6)),
    )
    each, times = (1 - chance) * down - chance * up, luck.pick([40, 60, 80, 100, 120])
    luck.given(up >= down and each > 0)
    working = (
        f"On average, each loses {signed(1 - chance)} × {down} − {signed(chance)} × {up} = "
        f"{signed(each)}."
    )
    told = story.format(chance=percent(chance, 0), up=up, down=down)
    if luck.flip():
        ask, answer = f"On average, how many {unit} are lost over {times} {tries}?", each * times
        slips = {
            (1 - chance) * down * times: "That counts only the losses. Take off the gains.",
            -answer: "The question asks for the size of the loss, with no minus sign.",
        }
        last, working = (
            f"Multiply that by the number of {tries}.",
            f"{working} So {times} {tries} lose **{answer}**.",
        )
    else:
        ask, answer = (
            f"After how many {tries} does the expected loss reach {each * times} {unit}?",
            Fraction(times),
        )
        slips = {
            each
            * times
            / ((1 - chance) * down): "That counts only the losses. Take off the gains.",
            each * times * each: "Divide the whole loss by the loss for one.",
        }
        last, working = (
            "How many times does that go into the whole loss?",
            f"{working} Then {each * times} ÷ {signed(each)} = **{times}**.",
        )
        unit = tries
    return Problem(
        f"{told} **{ask}**",
        kind="value",
        unit=unit,
        answer=answer,
        slips=slips | {each: f"That is the average loss for just one of the {tries}."},
        hints=[
            f"Find the average loss for one of the {tries}: each result times its chance.",
            last,
        ],
        solution=f"{working} The tree shows {times} typical {tries}.",
        solution_diagram=win_or_lose(chance, f"+{up}", f"−{down}", times, ("gains", "losses")),
    )


def call_or_fold(luck: Luck) -> Problem:
    price, is_half = luck.pick([4, 6, 10, 12, 20, 30]), luck.flip()
    pot = price * luck.pick([3, 4, 5, 8, 9])
    mine, collect = luck.pick([0, price]), (pot + price) // (1 + is_half)
    needed, chance = Fraction(price, collect), Fraction(luck.pick(range(5, 60, 5)), 100)
    luck.given(0 < abs(chance - needed) <= Fraction(3, 20))
    menu, choice = ("more|less", "pay|walk away")
    if chance < needed:
        menu, choice = "less|more", "walk away|pay"
    slips = {Fraction(price * (1 + is_half), pot): "What you pay goes into the pot first."}
    return Problem(
        f"{offer(luck, pot, mine, price, is_half)} Your chance of winning is {percent(chance, 0)}. "
        "**Is it worth the price?**",
        answer=Fill(
            f"You would collect [[{collect}]], so you need a chance of [[{needed}]].\n\n"
            f"Your chance is [[{menu}]] than that, so you should [[{choice}]].",
            slips={"b": slips},
        ),
        hints=[
            "Add the price to the pot. How much of that would you collect?",
            "Put the price over what you would collect, and compare that with your chance.",
        ],
        solution=f"You need {price} ÷ {collect}, or about {percent(needed, 0)}. You have "
        f"{percent(chance, 0)}, so **{choice.partition('|')[0]}**.",
    )


TOPICS = [
    Topic("call-or-fold", "Is it worth the price?", call_or_fold, after="half_pot"),
    Topic("pot-odds", "Pot odds", price_of_a_call, after="half_pot"),
    Topic("sunk-costs", "One more try?", one_more_try, after="who_should_call"),
    Topic("side-pots", "Side pots", side_pots, after="half_pot"),
    Topic("slow-leak", "The slow leak", slow_leak, after="long_night"),
]
