"""The topics for practice."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from maths import alarm_tree, p_value, pile_chart, share_text

from chicago_teach.authoring import (
    Fill,
    Luck,
    Problem,
    Topic,
    TreeDiagram,
    decimal_text,
    listed,
    markdown_table,
    percent,
)
from chicago_teach.probability import ALARM, Distribution


def pile_table(pile: Distribution[int]) -> str:
    moves = range(min(pile), max(pile) + 1)
    return markdown_table(["Must move", *moves], ["Fair samples", *(pile.counts[m] for m in moves)])


def tail_working(pile: Distribution[int], moves: int) -> str:
    counts = [count for fair, count in pile.counts.items() if fair >= moves]
    added = f"{' + '.join(map(str, counts))} = " if len(counts) > 1 else ""
    return f"{added}{sum(counts)} of the {pile.total_count:,} fair samples have {moves} or more"


def tail_slips(pile: Distribution[int], moves: int) -> dict[Fraction, str]:
    nearer = "That counts the samples that are nearer to perfect. Count the other end."
    return {
        1 - p_value(pile, moves): nearer,
        1 - p_value(pile, moves + 1): nearer,
        p_value(pile, moves + 1): "A sample that ties is at least as far out, so count it too.",
        pile[moves]: "That counts only the ties. Count the samples that are further out too.",
    }


def any_alarm_slips(tests: int, line: Fraction) -> dict[Fraction, str]:
    return {
        tests * line: "Adding counts some cases twice, since two alarms can go off together.",
        line: "That is the chance for a single test.",
        (1 - line) ** tests: "That is the chance that they all pass.",
        line**tests: "That is the chance that they all raise the alarm.",
    }


def guessing_tree(tries: int, options: int, least: int) -> TreeDiagram:
    def score(luck: Luck) -> int:
        return [luck.pick({"right": 1, "wrong": options - 1}) for _ in range(tries)].count("right")

    return TreeDiagram(score, lambda right: right >= least)


# What is tested, how many equally likely results it has, and what one try is called.
TESTED = (
    ("Sam flips a coin {size} times, and gets {0} heads and {1} tails.", 2, "flips"),
    ("Rita spins a spinner {size} times. Its three equal parts come up {all} times.", 3, "spins"),
    ("Bo rolls a four-sided die {size} times. Its faces come up {all} times.", 4, "rolls"),
    (
        "A gene should make purple and white flowers equally likely. Of {size} plants, {0} are "
        "purple and {1} are white.",
        2,
        "plants",
    ),
    (
        "A music player should pick from three albums with equal chances. In {size} songs, it "
        "picks them {all} times.",
        3,
        "songs",
    ),
    (
        "A sweet factory says that its four colours are equally likely. A bag of {size} has {all} "
        "of the four colours.",
        4,
        "sweets",
    ),
)


def p_value_problem(luck: Luck) -> Problem:
    story, bars, things = luck.pick(TESTED)
    due, samples = luck.pick([10, 12, 15] if bars == 2 else [6, 8, 10]), luck.pick([40, 50, 100])

    def sample(results: Sequence[int]) -> list[int]:
        seen = Counter(results[luck.roll(len(results)) - 1] for _ in range(due * bars))
        return [seen[bar] for bar in range(bars)]

    def to_move(counts: list[int]) -> int:
        return sum(max(0, count - due) for count in counts)

    # The sample on trial leans one way, so that some of them raise the alarm.
    counts = sample([*range(bars), *range(bars), luck.roll(bars) - 1])
    moves = to_move(counts)
    luck.given(2 < moves < 9)
    pile = Distribution.of(to_move(sample(range(bars))) for _ in range(samples))
    luck.given(moves in pile and moves < max(pile))
    p, slips = p_value(pile, moves), tail_slips(pile, moves)
    slips[Fraction(moves, due * bars)] = "That is the sample's error. Now compare it with the pile."
    story = story.format(*counts, size=due * bars, all=listed(map(str, counts)))
    verdict = "5% or less, so raise the alarm" if p <= ALARM else "above 5%, so there is no alarm"
    return Problem(
        f"{story} Count how many {things} must move to make the counts level.\n\nA computer does "
        f"the same for {samples} fair samples of that size.\n\n{pile_table(pile)}\n\n"
        "**What is the p-value?**",
        answer=p,
        kind="probability",
        slips=slips,
        hints=(
            f"Level counts would be {due} each. Add up how far the high ones are above that.",
            "Count the fair samples in which that many or more must move. What share are they?",
        ),
        solution=f"**{share_text(p)}**. Level counts would be {due} each, so {moves} {things} must "
        f"move. In the table, {tail_working(pile, moves)}. The p-value is {verdict}.",
        solution_diagram=pile_chart(pile, moves),
    )


# Tests in which nothing is really wrong, and what is tested.
INNOCENT = (
    ("A games shop tests {} dice for loading. All of them are fair.", "dice"),
    ("A referee tests {} coins for bias. All of them are fair.", "coins"),
    ("A games club tests {} spinners for bias. All of them are fair.", "spinners"),
    ("A lab tests {} herbs as cures for a cold. None of them has any effect.", "herbs"),
    (
        "A science museum tests {} visitors for mind-reading. All of them are only guessing.",
        "visitors",
    ),
    ("An inspector tests {} sets of scales for faults. All of them are sound.", "sets of scales"),
)
LINES = [Fraction(percentage, 100) for percentage in (1, 2, 5, 10)]


def false_alarms_problem(luck: Luck) -> Problem:
    (story, things), line = luck.pick(INNOCENT), luck.pick(LINES)
    tests, form = 20 * (1 + luck.roll(24)), luck.pick(["alarms", "alarms", "passes", "line"])
    alarms = tests * line
    luck.given(alarms.denominator == 1 and tests not in (60, 100, 140) and alarms > 1)
    story, level = story.format(tests), share_text(line)
    tree = TreeDiagram(
        lambda test: test.pick({"alarm": line, "pass": 1 - line}),
        "pass" if form == "passes" else "alarm",
        out_of=tests,
    )
    if form == "line":
        return Problem(
            f"{story} **What significance level gives {alarms} false alarms, on average?**",
            answer=line,
            kind="probability",
            slips={
                alarms / 100: f"That would be right for a hundred {things}.",
                1 - line: "That is the share that pass.",
                1 / alarms: f"Compare the alarms with the number of {things}.",
            },
            hints=(
                "The significance level is the chance of a false alarm in one test.",
                "What share of all the tests would raise the alarm?",
            ),
            solution=f"**{level}**. The level is the share of innocent tests that raise the alarm, "
            f"and {alarms} ÷ {tests} = {decimal_text(line)}.",
            solution_diagram=tree,
        )
    working = f"Each has a {level} chance of a false alarm, and {level} of {tests} is {alarms}."
    innocent = "Even when nothing is wrong, some tests raise the alarm by luck."
    if form == "alarms":
        ask, answer = "How many false alarms should you expect?", alarms
        slips = {
            0: innocent,
            tests - alarms: "That is how many pass.",
            100 * line: f"That is the number in every hundred {things}.",
        }
    else:
        ask, answer = f"How many of the {things} should you expect to pass?", tests - alarms
        slips = {tests: innocent, alarms: "That is how many raise the alarm."}
        working += f" The other {answer} pass."
    return Problem(
        f"{story} Each test raises the alarm at the {level} significance level. **{ask}**",
        answer=int(answer),
        kind="count",
        slips=slips,
        hints=(
            "The significance level is the chance of a false alarm in one test.",
            f"Find that share of all the {things}. Do you need those, or the rest?",
        ),
        solution=f"**{answer}**. {working}",
        solution_diagram=tree,
    )


def any_alarm_problem(luck: Luck) -> Problem:
    (story, _), line = luck.pick(INNOCENT), luck.pick(LINES)
    tests, wants_any = luck.pick([3, 3, 4, 5, 6, 8, 12, 15, 20, 25]), luck.flip(0.7)
    luck.given((tests, line) != (4, Fraction(1, 10)))
    none, slips = (1 - line) ** tests, any_alarm_slips(tests, line)
    working = f"P(no alarm) = ${decimal_text(1 - line)}^{{{tests}}}$ = {decimal_text(none, 4)}."
    if wants_any:
        working += " Take that from 1."
    else:
        slips = {
            1 - none: "That is the chance of at least one alarm.",
            1 - line: "That is the chance that a single test passes.",
            1 - tests * line: "They must all pass, so multiply. Do not add or take away.",
        }
    answer = 1 - none if wants_any else none
    return Problem(
        f"{story.format(tests)} The tests are independent, and each raises the alarm at the "
        f"{share_text(line)} significance level. **What is the chance of "
        f"{'at least one false alarm' if wants_any else 'no false alarm at all'}?** "
        "Give three figures.",
        answer=answer,
        kind="probability",
        slips=slips,
        hints=(
            "Start with the chance that one test passes.",
            "Multiply, to find the chance that they all pass. Do you need that, or its opposite?",
        ),
        solution=f"**{share_text(answer)}**. Each passes with chance {decimal_text(1 - line)}, so "
        f"{working}",
        solution_diagram=alarm_tree(tests, line, wants_any) if tests == 3 else None,
    )


# A boast, and the numbers of options that it can have.
BOASTS = (
    ("Sam says that he can call the flip of a coin.", [2]),
    ("Rita says that she can tell which of {} cups hides a counter.", [3, 4, 5]),
    ("Bo says that he can predict the roll of a fair die with {} faces.", [4, 6]),
    ("Ana says that her dog can smell which of {} boxes holds her sock.", [2, 3, 4, 5]),
    ("Cai says that he can taste which of {} glasses holds tap water.", [2, 3, 4]),
    ("Dee says that she can tell which of {} cards you are thinking of.", [3, 4, 5]),
)


def only_guessing_problem(luck: Luck) -> Problem:
    boast, choices = luck.pick(BOASTS)
    options, tries, misses = luck.pick(choices), 2 + luck.roll(5), luck.roll(2) - 1
    luck.given(options**tries < 1300 and (options, tries, misses) != (3, 4, 0))
    chance, least = Fraction(1, options), tries - misses
    perfect, one_path = chance**tries, chance ** (tries - 1) * (1 - chance)
    p = Distribution.binomial(tries, chance).p(lambda right: right >= least)
    slips = {
        chance: "That is the chance of guessing right once.",
        1 - p: "That is the chance that a guesser does worse.",
    }
    working = f"A guesser gets them all right with chance $({chance})^{tries}$ = {perfect}."
    hint = "The tries are independent, so multiply their chances."
    if misses:
        slips |= {
            tries * one_path: "A perfect score is at least as good, so count that too.",
            perfect + one_path: "The one wrong answer could come at any of the tries.",
            one_path: "That is one order only. Count every order, and the perfect score.",
        }
        working += (
            f" There are also {tries} orders with just one wrong, each with chance {one_path}. "
            f"Add them all: {perfect} + {tries} × {one_path} = {p}."
        )
        hint = "Add the chance of a perfect score to the chances of every order with one wrong."
    else:
        slips[chance / tries] = "Multiply the chance by itself, once for each try."
    score = f"{least} of {tries} tries are" if misses else f"all {tries} tries are"
    return Problem(
        f"{boast.format(options)} In a test, {score} right. **What is the p-value: the chance of "
        "doing at least that well by guessing?**",
        answer=p,
        kind="probability",
        slips=slips,
        hints=("Suppose that it is all guesswork. What is the chance that one try is right?", hint),
        solution=f"**{p}**, or {percent(p)}. {working} That is "
        + ("significant" if p <= ALARM else "not significant")
        + " at the 5% level.",
        solution_diagram=guessing_tree(tries, options, least) if tries == 3 else None,
    )


def judge_problem(luck: Luck) -> Problem:
    samples, line = luck.pick([200, 500, 1000]), luck.pick([1, 5, 10])
    further, tied = luck.roll(samples * line // 60), luck.roll(4)
    share = Fraction(further + tied, samples)
    luck.given(100 * share != line)
    verdicts = ["evidence that it is biased", "too little evidence to say"]
    verdicts = [*verdicts[:: 1 if 100 * share < line else -1], "proof that it is fair"]
    return Problem(
        f"You test {luck.pick(['a coin', 'a die', 'a spinner'])} at the {line}% line. Of "
        f"{samples:,} fair samples, {further} went further out than yours, and {tied} tied with "
        "it. **What can you conclude?**",
        answer=Fill(
            f"The p-value is [[{share}]], so there is [[{'|'.join(verdicts)}]].",
            slips={"a": {Fraction(further, samples): "A tie is at least as far out."}},
        ),
        hints=(
            "Count the fair samples that are at least as far out, and put that over all of them.",
            "Raise the alarm if the p-value is at or below the line that was chosen.",
        ),
        solution=f"The p-value is {further + tied}/{samples:,} = {share_text(share)}, which is "
        f"{'below' if 100 * share < line else 'above'} the line.",
    )


TOPICS = (
    Topic("judge-a-test", "Convincing, or not?", judge_problem, after="passed_the_test"),
    Topic("p-value", "Reading a p-value", p_value_problem, after="passed_the_test"),
    Topic("false-alarms", "Expecting false alarms", false_alarms_problem, after="passed_the_test"),
    Topic("any-alarm", "At least one false alarm", any_alarm_problem, after="passed_the_test"),
    Topic(
        "only-guessing", "Could it be guesswork?", only_guessing_problem, after="passed_the_test"
    ),
)
