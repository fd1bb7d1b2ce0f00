"""The topics for practice."""

import re
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from math import prod
from typing import NamedTuple

from maths import P, Stage, round_of, tree

from chicago_teach.authoring import (
    Fill,
    Luck,
    Problem,
    Topic,
    TreeDiagram,
    decimal_text,
    listed,
)


class Event(NamedTuple):
    """Something in a practice question: its branches, and its two results in words."""

    stage: Stage
    happens: str
    fails: str
    why: str = ""
    """Where its chance comes from, if the question does not give it."""


class Try(NamedTuple):
    """Something that is tried again and again, with its plausible chances."""

    told: str
    noun: str
    success: str
    labels: tuple[str, str]
    chances: str


# Each event: its chance in words, its two results, its branches, and its plausible chances.
PAIRS = (
    (
        (
            "The chance that Ana's bus is late is {}.",
            "Ana's bus is late",
            "Ana's bus is on time",
            ("bus late", "bus on time"),
            "0.1 0.2 0.3 0.4",
        ),
        (
            "The chance that Ben's train is late is {}.",
            "Ben's train is late",
            "Ben's train is on time",
            ("train late", "train on time"),
            "0.1 0.2 0.3 0.4",
        ),
    ),
    (
        (
            "The chance of rain tomorrow is {} in Leeds.",
            "it rains in Leeds",
            "it stays dry in Leeds",
            ("Leeds wet", "Leeds dry"),
            "0.3 0.4 0.6 0.7 0.8",
        ),
        (
            "In Tokyo it is {}.",
            "it rains in Tokyo",
            "it stays dry in Tokyo",
            ("Tokyo wet", "Tokyo dry"),
            "0.1 0.2 0.3 0.4 0.6",
        ),
    ),
    (
        (
            "Kim scores a penalty with probability {}.",
            "Kim scores",
            "Kim misses",
            ("Kim scores", "Kim misses"),
            "2/3 3/4 4/5 5/6",
        ),
        (
            "Dev scores one with probability {}. They take one each.",
            "Dev scores",
            "Dev misses",
            ("Dev scores", "Dev misses"),
            "2/5 2/3 4/7 5/8 7/10",
        ),
    ),
    (
        (
            "A spinner lands on red with probability {}.",
            "you spin red",
            "you do not spin red",
            ("red", "not red"),
            "1/4 1/5 2/5 3/8 5/8",
        ),
        (
            "A card from a pile is a joker with probability {}. You spin once and take one card.",
            "you get a joker",
            "you do not get a joker",
            ("joker", "no joker"),
            "1/6 1/7 2/9 1/10 3/10",
        ),
    ),
)
TRIES = (
    Try(
        "Each spin of a wheel lands on gold with probability {}.",
        "spin",
        "land{} on gold",
        ("gold", "not gold"),
        "1/3 1/4 2/5 3/8 1/10",
    ),
    Try(
        "In a board game, each throw of the dice scores with probability {}.",
        "throw",
        "score{}",
        ("score", "no score"),
        "1/3 1/4 5/12 1/12 2/9",
    ),
    Try(
        "Each seed from a packet sprouts with probability {}.",
        "seed",
        "sprout{}",
        ("sprout", "fail"),
        "0.4 0.6 0.7",
    ),
    Try(
        "Each box of cereal holds a toy with probability {}.",
        "box",
        "hold{} a toy",
        ("toy", "no toy"),
        "0.1 0.3 1/4 1/8",
    ),
    Try(
        "Each of an archer's arrows strikes the centre with probability {}.",
        "arrow",
        "strike{} the centre",
        ("centre", "outside"),
        "0.3 0.4 0.6 1/3 1/4",
    ),
    Try(
        "Each kitten born to two cats grows long hair with probability {}.",
        "kitten",
        "grow{} long hair",
        ("long", "short"),
        "1/4",
    ),
)
IN_WORDS = {2: "two", 3: "three", 4: "four", 5: "five", 6: "six", 7: "seven"}
ADDED = "That adds the separate chances. Draw the tree, and multiply along its paths."


def written(chance: Fraction, like: str) -> str:
    """As a decimal if the question has decimals, and otherwise as a fraction."""
    return decimal_text(chance, 9) if re.search(r"\d\.\d", like) else str(chance)


def two_events(luck: Luck) -> tuple[str, Event, Event]:
    if luck.flip(0.3):
        targets = sorted(luck.draw(range(3, 12), 2))
        ways = sorted(P.counts[target] for target in targets)
        luck.given(ways not in ([4, 5], [5, 6], [3, 6]))  # The lesson asks about those.
        story = (
            "In Chicago you throw two dice once in each round, and hit if their total is the "
            f"round's number. You play rounds {listed(targets)}."
        )
        first, second = (
            Event(
                round_of(t),
                f"you hit round {t}",
                f"you miss round {t}",
                f"Round {t} has {P.counts[t]} ways out of 36. ",
            )
            for t in targets
        )
        return story, first, second
    events, story = [], ""
    for told, happens, fails, labels, chances in luck.pick(PAIRS):
        chance = luck.pick(chances.split())
        events.append(Event(Stage(Fraction(chance), *labels), happens, fails))
        story += f"{told.format(chance)} "
    first, second = events
    return f"{story}The two are independent.", first, second


def paths(stages: Sequence[Stage], is_wanted: Callable[[tuple[bool, ...]], bool]) -> TreeDiagram:
    def trial(luck: Luck) -> str:
        return "yes" if is_wanted(tuple(stage.happens(luck) for stage in stages)) else "no"

    return TreeDiagram(trial, "yes")


def one_path(luck: Luck) -> Problem:
    story, *events = two_events(luck)
    path = luck.flip(0.6), luck.flip(0.6)
    words = [e.happens if yes else e.fails for e, yes in zip(events, path, strict=True)]
    p, q = (e.stage.chance for e in events)
    first, second = p if path[0] else 1 - p, q if path[1] else 1 - q
    slips = {first + second: "That adds. Along a path, multiply: “and” makes it less likely."}
    if not all(path):
        slips[p * q] = (
            "Check which branches you need. For something not happening, take its chance from 1."
        )
    if not any(path):
        slips[1 - p * q] = "That is every path but the top one. You want only the bottom path."
    return Problem(
        f"{story} **What is the probability that {words[0]} and {words[1]}?**",
        answer=first * second,
        kind="probability",
        hints=(
            f"Find the chance that {words[0]}. Then find the chance that {words[1]}.",
            "The question asks for one path of a tree, so multiply along it.",
        ),
        solution=f"It is **{written(first * second, story)}**. "
        f"{events[0].why}{events[1].why}P({words[0]}) = {written(first, story)}, and "
        f"P({words[1]}) = {written(second, story)}. They are independent, so multiply.",
        solution_diagram=paths([e.stage for e in events], path.__eq__),
        slips=slips,
    )


def two_paths(luck: Luck) -> Problem:
    story, one, other = two_events(luck)
    p, q = one.stage.chance, other.stage.chance
    is_same = luck.flip(0.35)
    wanted = [(p, q), (1 - p, 1 - q)] if is_same else [(p, 1 - q), (1 - p, q)]
    parts = [first * second for first, second in wanted]
    working = " and ".join(" × ".join(written(c, story) for c in path) for path in wanted)
    slips = dict.fromkeys(parts, "That is one path. There is another that counts too.")
    slips[Fraction(1, 2)] = "Two of the four paths count, but the paths are not equally likely."
    if not is_same:
        slips |= {p + q: ADDED, p + q - p * q: "That includes both of them happening."}
    return Problem(
        f"{story} A is the event that {one.happens}, and B is the event that {other.happens}. "
        "**What is the probability that "
        f"{'both happen or neither does' if is_same else 'exactly one of A and B happens'}?**",
        answer=sum(parts),
        kind="probability",
        hints=(
            "Draw a tree. Which of its four paths do you want?",
            "Multiply along each of the two paths that count. Then add the results.",
        ),
        solution=f"It is **{written(sum(parts), story)}**. {one.why}{other.why}The two paths are "
        f"{working}. Add them: {' + '.join(written(part, story) for part in parts)}.",
        solution_diagram=paths(
            [one.stage, other.stage], lambda path: (path[0] == path[1]) == is_same
        ),
        slips=slips,
    )


def repeated(luck: Luck) -> tuple[str, Try, Stage]:
    each = luck.pick(TRIES)
    chance = luck.pick(each.chances.split())
    story = f"{each.told.format(chance).removesuffix('.')}, independently of the others."
    return story, each, Stage(Fraction(chance), *each.labels)


def several(each: Try, number: int) -> str:
    return f"{IN_WORDS[number]} {each.noun}{'es' if each.noun.endswith('x') else 's'}"


def at_least_one(luck: Luck) -> Problem:
    if luck.flip(0.3):
        story, one, other = two_events(luck)
        stages, why = [one.stage, other.stage], one.why + other.why
        story += f" A is the event that {one.happens}, and B is the event that {other.happens}."
        asked = "at least one of A and B happens"
    else:
        story, each, stage = repeated(luck)
        stages, why = [stage] * luck.pick([2, 3, 3, 4]), ""
        asked = f"at least one of {several(each, len(stages))} {each.success.format('s')}"
    chances = [stage.chance for stage in stages]
    none = prod(1 - chance for chance in chances)
    return Problem(
        f"{story} **What is the probability that {asked}?**",
        answer=1 - none,
        kind="probability",
        hints=(
            "The opposite of “at least one” is “none”, and that is a single path.",
            "Multiply the chances of it not happening. Then take the result from 1.",
        ),
        solution=f"It is **{written(1 - none, story)}**. {why}P(none) = "
        f"{' × '.join(written(1 - c, story) for c in chances)} = {written(none, story)}, and P(at "
        "least one) = 1 − P(none).",
        solution_diagram=paths(stages, any) if len(stages) < 4 else None,
        slips={
            prod(chances): "That is the chance that they all happen. One is enough.",
            none
            * sum(c / (1 - c) for c in chances): "That is exactly one. More than one counts too.",
            none: "That is P(none). One step to go.",
            sum(
                chances
            ): "Adding the chances counts some paths more than once. Start from P(none).",
        },
    )


def run_of_rounds(luck: Luck) -> tuple[str, str, Fraction, list[Stage]]:
    """A story, what is asked, the chance of the run so far, and the stages still to come."""
    last, run, ahead = luck.pick(range(5, 11)), luck.pick([3, 4]), luck.pick([1, 2])
    luck.given(ahead == 2 or last not in (7, 10))  # The lesson asks about those.
    coming = range(last + 1, last + 1 + ahead)
    story = (
        "In Chicago you throw two dice once in each round, and hit if their total is the round's "
        f"number. You have just missed {IN_WORDS[run]} rounds running."
    )
    past = prod(1 - P[target] for target in range(last + 1 - run, last + 1))
    asked = f"you now hit {' and then '.join(f'round {target}' for target in coming)}"
    return story, asked, past, [*map(round_of, coming)]


def run_of_counters(luck: Luck) -> tuple[str, str, Fraction, list[Stage]]:
    (red, blue), run = luck.draw(range(2, 8), 2), luck.pick([3, 4])
    chances = {"red": Fraction(red, red + blue), "blue": Fraction(blue, red + blue)}
    seen, coming = luck.pick(list(chances)), [luck.pick(list(chances)) for _ in range(luck.roll(2))]
    story = (
        f"A bag holds {red} red counters and {blue} blue. You keep taking one at random, and "
        f"putting it back. The last {IN_WORDS[run]} were all {seen}."
    )
    stages = [Stage(chances[colour], colour, f"not {colour}") for colour in coming]
    return story, f"you now get {' and then '.join(coming)}", chances[seen] ** run, stages


def run_of_tries(luck: Luck) -> tuple[str, str, Fraction, list[Stage]]:
    story, each, stage = repeated(luck)
    run, ahead, was_lucky = luck.pick(range(3, 8)), luck.pick([2, 3]), luck.flip(0.4)
    success = each.success.format("")
    story += f" {'All' if was_lucky else 'None'} of the first {several(each, run)} {success}."
    asked = f"the next {several(each, ahead)} {'both' if ahead == 2 else 'all'} {success}"
    return story, asked, (stage.chance if was_lucky else 1 - stage.chance) ** run, [stage] * ahead


def after_a_run(luck: Luck) -> Problem:
    story, asked, past, stages = luck.pick([run_of_rounds, run_of_counters, run_of_tries])(luck)
    luck.given(past > Fraction(1, 200))  # A run that someone might really have seen.
    chances = [stage.chance for stage in stages]
    answer, product = prod(chances), " × ".join(written(chance, story) for chance in chances)
    slips = {
        past
        * answer: "That is the chance of the whole story. The first part has already happened.",
        Fraction(0): "The run does not make it impossible.",
        Fraction(1): "Nothing is ever due, and no streak has to go on. The run changes nothing.",
    }
    if len(stages) > 1:
        slips |= {chances[0]: "That is for just one. They must all happen.", sum(chances): ADDED}
    return Problem(
        f"{story} **What is the probability that {asked}?**",
        answer=answer,
        kind="probability",
        hints=(
            "Does what has happened so far change anything about the next try?",
            "Leave out what has already happened. Multiply the chances for whatever is still "
            "to come.",
        ),
        solution=f"It is **{written(answer, story)}**. The tries are independent, so the run "
        "changes nothing." + f" Multiply for those still to come: {product}." * (len(stages) > 1),
        solution_diagram=paths(stages, all) if len(stages) > 1 else None,
        slips=slips,
    )


def complete_the_tree(luck: Luck) -> Problem:
    story, one, other = two_events(luck)
    first, second = one.stage, other.stage
    path = luck.pick([(True, False), (False, True), (False, False)])
    pairs = list(zip((one, other), path, strict=True))
    words = " and ".join(event.happens if yes else event.fails for event, yes in pairs)
    p, q = (event.stage.chance if yes else 1 - event.stage.chance for event, yes in pairs)
    blanks = [[first.no], [first.yes, second.no], [first.no, second.yes], [first.no, second.no]]
    answer = written(p * q, story)
    return Problem(
        f"{story} **Complete the tree, and use it.**",
        answer=Fill(
            f"P({words}) = [[{answer}]]",
            diagram=tree([first, second], results=False, blanks=blanks, decimals="0." in story),
            slips={"e": {p + q: "Along a path, multiply. Do not add."}},
        ),
        hints=(
            "The branches from one fork add up to 1. The first result does not change the second.",
            "Find the one path that is asked for, and multiply along it.",
        ),
        solution="They are independent, so both of the second forks are the same. The path is "
        f"{written(p, story)} × {written(q, story)} = {answer}.",
    )


def judge_a_claim(luck: Luck) -> Problem:
    story, one, other = two_events(luck)
    p, q = one.stage.chance, other.stage.chance
    none = (1 - p) * (1 - q)
    figures = {
        "counts every right path once": 1 - none,
        "counts one path twice": p + q,
        "leaves out one path": p * (1 - q) + (1 - p) * q,
        "uses only one path": p * q,
    }
    reason = luck.pick(list(figures))
    claimed, truth = figures[reason], 1 - none
    luck.given(claimed < 1 and len(set(figures.values())) == 4)
    verdict = "right" if claimed == truth else "too high" if claimed > truth else "too low"

    def menu(right: str, options: Iterable[str]) -> str:
        return f"[[{'|'.join(dict.fromkeys([right, *options]))}]]"

    return Problem(
        f"{story} A is the event that {one.happens}, and B is the event that {other.happens}. Jo "
        f"says that at least one happens with probability {written(claimed, story)}. "
        "**Judge her claim.**",
        answer=Fill(
            f"The probability is [[{written(truth, story)}]], so her figure is "
            f"{menu(verdict, ['right', 'too high', 'too low'])}. On a tree, it "
            f"{menu(reason, figures)}.",
            slips={"a": {none: "That is P(none). One step to go.", p + q: ADDED}},
        ),
        hints=(
            "Draw the tree, and multiply along all four paths. Which of them count?",
            "Try to make Jo's figure from the paths' chances.",
        ),
        solution=f"{one.why}{other.why}P(none) = {written(1 - p, story)} × {written(1 - q, story)}"
        f", which leaves {written(truth, story)}. Jo's figure is {verdict}: it {reason}.",
        solution_diagram=paths([one.stage, other.stage], any),
    )


TOPICS = [
    Topic("complete-tree", "Complete a tree", complete_the_tree, after="two_in_a_row"),
    Topic(
        "after-a-run",
        "After a run of luck",
        after_a_run,
        after=("after_six_misses", "two_in_a_row"),
    ),
    Topic("one-path", "This and that", one_path, after="two_in_a_row"),
    Topic("at-least-one", "At least one", at_least_one, after="someone_hits_nine"),
    Topic("two-paths", "Add two paths", two_paths, after="exactly_one"),
    Topic("judge-a-claim", "Judge a claim", judge_a_claim, after="someone_hits_nine"),
]
