"""Conditional probability: frequency trees, probability trees, and turning a tree round."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import product
from math import lcm
from typing import Any, NamedTuple

import chicago_teach as ct
from chicago_teach.authoring import (
    Data,
    Explain,
    Finding,
    Guess,
    Lesson,
    Luck,
    Note,
    Problem,
    Question,
    Slip,
    Topic,
    TreeDiagram,
    TwoWayTable,
    code_of,
    counted,
    decimal_text,
    percent,
)
from chicago_teach.probability import Distribution

Path = tuple[str, ...]
YES_NO = (True, False)


class Clue(NamedTuple):
    """A hidden cause, and a sign that can come with it or without it."""

    causes: tuple[str, str]
    signs: tuple[str, str]
    base: Fraction
    if_so: Fraction
    if_not: Fraction

    def first(self, cause: bool) -> Fraction:
        return self.base if cause else 1 - self.base

    def second(self, cause: bool, sign: bool) -> Fraction:
        chance = self.if_so if cause else self.if_not
        return chance if sign else 1 - chance

    def path(self, cause: bool, sign: bool) -> Fraction:
        return self.first(cause) * self.second(cause, sign)

    def p_sign(self, sign: bool = True) -> Fraction:
        return self.path(True, sign) + self.path(False, sign)

    def turned(self, cause: bool = True, sign: bool = True) -> Fraction:
        """The chance of the cause, given the sign."""
        return self.path(cause, sign) / self.p_sign(sign)

    def labels(self, cause: bool, sign: bool) -> Path:
        return self.causes[not cause], self.signs[not sign]

    @property
    def branches(self) -> list[Path]:
        paths = (self.labels(*each) for each in product(YES_NO, YES_NO))
        return [*((cause,) for cause in self.causes), *paths]

    @property
    def fewest(self) -> int:
        """Trials that put a whole number on every branch."""
        return lcm(*(self.path(*each).denominator for each in product(YES_NO, YES_NO)))

    def tree(self, *lit: tuple[bool, bool], **options: Any) -> TreeDiagram:
        def trial(luck: Luck) -> Path:
            cause = luck.pick({self.causes[not each]: self.first(each) for each in YES_NO})
            is_so = cause == self.causes[0]
            return cause, luck.pick({self.signs[not s]: self.second(is_so, s) for s in YES_NO})

        paths = [self.labels(*each) for each in lit]
        return TreeDiagram(trial, paths.__contains__, results=False, **options)

    def turned_round(self) -> "Clue":
        return Clue(self.signs, self.causes, self.p_sign(), self.turned(), self.turned(sign=False))

    def table(self, total: int, *shade: Callable[..., bool], **options: Any) -> TwoWayTable:
        counts = {each: int(total * self.path(*each)) for each in product(YES_NO, YES_NO)}
        events = {self.causes[0]: lambda each: each[0], self.signs[0]: lambda each: each[1]}
        return TwoWayTable(Distribution(counts), events, *shade, **options)


def hundredths(*percentages: int) -> list[Fraction]:
    return [Fraction(each, 100) for each in percentages]


def two_draws(things: dict[str, int]) -> Callable[[Any], Path]:
    return lambda luck: luck.draw(things, 2)


def differ(pair: Path) -> bool:
    return pair[0] != pair[1]


SIXES, FAIR = ("six", "no six"), ct.die(6)[6]
WITH_SIGN = ((True, True), (False, True))
BOX = Clue(("Sam", "Rita"), SIXES, Fraction(1, 12), Fraction(2, 3), FAIR)
PAINTED = BOX._replace(if_so=FAIR)
THREE_LOADED = BOX._replace(base=Fraction(3, 12))
TWICE = BOX._replace(signs=("two sixes", "fewer"), if_so=BOX.if_so**2, if_not=FAIR**2)
CLINIC = Clue(("ill", "well"), ("positive", "negative"), *hundredths(2, 90, 10))
BUS = Clue(("rain", "dry"), ("late", "on time"), *hundredths(30, 40, 10))
CLUB = Clue(("choir", "no choir"), ("band", "no band"), *hundredths(60, 40, 80))
GATE = Clue(("stolen", "paid for"), ("alarm", "quiet"), *hundredths(4, 75, 5))
# The notes teach with this bag, so that they answer none of the questions.
BAG = Clue(("Ana", "Bo"), SIXES, Fraction(1, 4), Fraction(1, 3), FAIR)

THROWS, PEOPLE, IN_CLUB = 360, 1000, 50
SAMS, RITAS = (int(THROWS * BOX.first(cause)) for cause in YES_NO)
SAMS_SIXES, RITAS_SIXES = (int(THROWS * BOX.path(*each)) for each in WITH_SIGN)
ALL_SIXES = SAMS_SIXES + RITAS_SIXES
CAUGHT, FALSE_ALARMS = (int(PEOPLE * CLINIC.path(*each)) for each in WITH_SIGN)
THEFTS, MISTAKES = (int(PEOPLE * GATE.path(*each)) for each in WITH_SIGN)
IN_BOTH, IN_BAND = int(IN_CLUB * CLUB.path(True, True)), int(IN_CLUB * CLUB.p_sign())

TAKE_TWO = two_draws({"loaded": 3, "fair": 8})
SECOND_DRAWS = TreeDiagram(
    TAKE_TWO, blanks=list(product(("loaded", "fair"), repeat=2)), results=False
)
TWO_DICE = ct.Experiment(TAKE_TWO).exact()

BACKWARDS = (
    "That is the chance of a six, given that the die is Sam's. You need it the other way round."
)


def too_few(size: int, noun: str) -> str:
    return f" That is too few {noun} to trust. Run 1,000 more." if size < 100 else ""


def sixes_that_were_sams(data: Data) -> Finding:
    counts = Distribution.pool([data.sample("whose:throws"), data.lab("throws")]).counts
    sams, sixes = counts["Sam, six"], counts["Sam, six"] + counts["Rita, six"]
    if not sixes:
        advice = "Play the game or run the lab until you have some sixes."
        return Finding("No sixes yet", advice, is_missing=True)
    detail = f"Sam's die threw {sams:,} of your {counted(sixes, 'six', 'sixes')}."
    return Finding(percent(Fraction(sams, sixes), 0), detail + too_few(sixes, "sixes"))


def positives_that_were_ill(data: Data) -> Finding:
    people = data.lab("clinic")
    if not people:
        advice = "Run the lab in part 6, and your results will show here."
        return Finding("No tests yet", advice, is_missing=True)
    size = people.total_count
    detail = f"The illness was behind {people.counts['ill']:,} of your {counted(size, 'positive')}."
    return Finding(percent(people["ill"], 0), detail + too_few(size, "tests"))


def chance_ill(base_rate: float, if_ill: float, if_well: float) -> float:
    ill_and_positive = base_rate * if_ill
    well_and_positive = (1 - base_rate) * if_well
    return ill_and_positive / (ill_and_positive + well_and_positive)


def nearest(percentages: Sequence[int], chance: Fraction) -> str:
    return str(min(percentages, key=lambda each: abs(each - 100 * chance)))


SIX_GUESSES, TEST_GUESSES = (8, 25, 50, 67, 80), (2, 15, 50, 80, 90)

ITEMS = (
    Guess(
        "whose_six",
        "You take one of the twelve dice without looking, and throw it. It shows a six. "
        "**What is the chance that it is Sam's loaded die?**",
        title="A suspicious six",
        options={str(each): f"About {each}%" for each in SIX_GUESSES},
        truth=nearest(SIX_GUESSES, BOX.turned()),
        exact=f"Sam's die throws {SAMS_SIXES} of every {ALL_SIXES} sixes, or "
        f"{percent(BOX.turned(), 0)}.",
        moral="Sam's die usually shows a six, but a six is not usually Sam's. Rita has so many "
        "dice that they throw most of the sixes. The six is still a clue: it lifts the chance from "
        f"{percent(BOX.base, 0)} to {percent(BOX.turned(), 0)}.",
        evidence=sixes_that_were_sams,
        reveal_after=("sam_given_six",),
    ),
    Guess(
        "positive_test",
        "In a town, 2% of people have an illness without knowing it. A test is positive for 90% of "
        "those who are ill. It is also positive, wrongly, for 10% of those who are well. Jo is "
        "picked at random, and tests positive. **What is the chance that Jo is ill?**",
        title="A worrying test",
        options={str(each): f"About {each}%" for each in TEST_GUESSES},
        truth=nearest(TEST_GUESSES, CLINIC.turned()),
        exact=f"{CAUGHT} of every {CAUGHT + FALSE_ALARMS} positives are ill, or "
        f"{percent(CLINIC.turned())}.",
        moral="A small share of a big group can outnumber a big share of a small one. When an "
        "illness is rare, most positives can be false alarms, even from a good test. That is why "
        "doctors follow a positive result with another test.",
        evidence=positives_that_were_ill,
        reveal_after=("ill_given_positive",),
    ),
    Note(
        "by_hand",
        """
        You can act out the box with two ordinary dice. Do this 36 times with a partner.

        1. **Take a die.** Throw two dice. A total of 4 has chance 1/12, so it means that you took
           Sam's die. Any other total means one of Rita's.
        2. **Throw it.** Throw one die. For Rita's, only a 6 is a six. For Sam's, count a 3, 4, 5 or
           6 as a six.
        3. Put one tally mark in the table. At the end, pool your counts with the class's.

        | The die is | Your&nbsp;tally&nbsp;marks,&nbsp;one&nbsp;a&nbsp;throw | Count | Pooled |
        |---|---|---|---|
        | Sam's, and a six | | | |
        | Sam's, and no six | | | |
        | Rita's, and a six | | | |
        | Rita's, and no six | | | |

        | From the pooled counts | How many? | Out of how many? | As a percentage |
        |---|---|---|---|
        | **Sam's throws that were sixes** | | | |
        | **Sixes that were Sam's** | | | |
        """,
        title="Whose six?",
        paper_only=True,
    ),
    Note(
        "idea",
        """
        A bag holds four dice. Three are Bo's, and fair. One is Ana's, and shows a six on 1 throw
        in 3. Imagine taking a die, throwing it and putting it back, 120 times.

        A **frequency tree** shows how many of those throws you expect to go each way.

        - The first split is whose die it is. Ana's comes out 1/4 of the time, and 1/4 of 120 is 30.
        - Then **each group splits by its own chance**. 1/3 of Ana's 30 throws are sixes, which is
          10. And 1/6 of Bo's 90 are sixes, which is 15.

        At every split, the two numbers add up to the one before.
        """,
        title="Imagine many throws",
        diagram=BAG.tree(*WITH_SIGN, out_of=120),
    ),
    Question(
        "sams_sixes",
        f"Back to the box of twelve, and imagine {THROWS} throws. One die is Sam's, and shows a "
        "six 2/3 of the time. Fill in (a) and (b), and then go on. **What goes in (c)?**",
        title="Start a frequency tree",
        on_screen="Copy the tree on to paper. You will finish it in the next question.",
        diagram=BOX.tree(out_of=THROWS, blanks=BOX.branches),
        unit="throws",
        answer=SAMS_SIXES,
        hints=(
            f"Sam's die is 1 of the 12. How many of the {THROWS} throws are made with it? That is "
            "(a).",
            "(c) is 2/3 of (a). Divide by 3, and multiply by 2.",
        ),
        solution=f"(a) is 1/12 of {THROWS}, which is {SAMS}, so (b) is {RITAS}. (c) is 2/3 of "
        f"{SAMS}, which is **{SAMS_SIXES}**.",
        slips=(
            Slip(
                "of_everything",
                (THROWS * BOX.if_so,),
                f"That is 2/3 of all {THROWS} throws. Only those in (a) use Sam's die.",
            ),
            Slip("first_split", (SAMS,), "That is (a). How many of those throws are sixes?"),
            Slip("as_if_fair", (SAMS * FAIR,), "That is for a fair die. Sam's is loaded."),
            Slip("no_six", (SAMS - SAMS_SIXES,), "That is (d), Sam's throws with no six."),
        ),
    ),
    Question(
        "all_sixes",
        "Rita's eleven dice are fair. Finish your tree. "
        f"**How many of the {THROWS} throws do you expect to be sixes, from any die?**",
        title="Finish the tree",
        after=("sams_sixes",),
        diagram=BOX.tree(out_of=THROWS, blanks=BOX.branches),
        unit="sixes",
        answer=ALL_SIXES,
        hints=(
            "(e) is 1/6 of Rita's throws, which are in (b).",
            "Two of the four paths end in a six. Add them.",
        ),
        solution=f"(e) is 1/6 of {RITAS}, which is {RITAS_SIXES}. With Sam's, that makes "
        f"{SAMS_SIXES} + {RITAS_SIXES} = **{ALL_SIXES}** sixes.",
        solution_diagram=BOX.tree(*WITH_SIGN, out_of=THROWS),
        slips=(
            Slip("only_rita", (RITAS_SIXES,), "That is (e). Sam's die throws sixes as well."),
            Slip("all_fair", (THROWS * FAIR,), "That would be right if all twelve dice were fair."),
            Slip(
                "of_everything",
                (SAMS_SIXES + THROWS * FAIR,),
                f"Rita's dice do not make all {THROWS} throws. Take 1/6 of (b).",
            ),
        ),
    ),
    Note(
        "example",
        """
        **A die from Ana and Bo's bag shows a six. What is the chance that it is Ana's?**

        1. You know that it was a six, so keep only the throws that were: 10 + 15 = 25.
        2. Count how many of those are Ana's: 10.
        3. The chance is 10/25.

        This is a **conditional probability**. We write P(Ana | six) = 10/25, and read the bar as
        “**given**”. What comes after the bar is what you know, and it goes on the bottom.

        The order matters. P(six | Ana) is 10/30: the same 10 throws, but out of Ana's 30. The
        second tree is the first one **turned round**, to split by the six first.

        Before the throw, P(Ana) was 1/4, so the six has told you something. If knowing B changes
        nothing, so that P(A | B) = P(A), then A and B are **independent**.
        """,
        title="Worked example: given a six",
        diagram=[
            BAG.tree((True, True), out_of=120),
            BAG.turned_round().tree((True, True), out_of=120),
        ],
    ),
    Question(
        "sam_given_six",
        "A die from the box of twelve shows a six. Use your frequency tree. "
        "**What is P(Sam | six), the chance that the die is Sam's?**",
        title="Turn it round",
        after=("all_sixes",),
        answer=BOX.turned(),
        hints=(
            "You know that it was a six. Cross out every throw on your tree that was not.",
            "The bottom of your fraction is all the sixes. The top is the sixes that are Sam's.",
        ),
        solution=f"Of the {ALL_SIXES} sixes, {SAMS_SIXES} are Sam's. So P(Sam | six) = "
        f"**{SAMS_SIXES}/{ALL_SIXES}**, about {percent(BOX.turned(), 0)}. Rita is still the better "
        "call.",
        solution_diagram=BOX.turned_round().tree((True, True), out_of=THROWS),
        slips=(
            Slip("backwards", (BOX.if_so,), BACKWARDS),
            Slip(
                "and",
                (BOX.path(True, True),),
                "That is out of all the throws. You know that this one was a six, so the bottom "
                "should count only sixes.",
            ),
            Slip("ignored_clue", (BOX.base,), "That was the chance before you saw the six."),
            Slip(
                "odds",
                (Fraction(SAMS_SIXES, RITAS_SIXES),),
                "The bottom should count all the sixes, Sam's as well as Rita's.",
            ),
            Slip(
                "no_base_rate",
                (BOX._replace(base=Fraction(1, 2)).turned(),),
                "That would be right if Sam had as many dice as Rita.",
            ),
            Slip("ritas", (BOX.turned(False),), "That is the chance that it is Rita's."),
        ),
    ),
    Question(
        "painted_die",
        "Sam owns up, and swaps his loaded die for a **fair** one. You take one of the twelve "
        "dice, and it shows a six. **What is P(Sam | six) now?**",
        title="When a clue is no clue",
        after=("sam_given_six",),
        answer=PAINTED.turned(),
        hints=(
            f"Draw the tree for {THROWS} throws again. Only the split after Sam's die changes.",
            "Sam's throws now give a six 1/6 of the time. Put his sixes over all the sixes.",
        ),
        solution=f"Sam's die now throws {SAMS * FAIR} of the {THROWS * FAIR} sixes, so the chance "
        "is "
        f"**{PAINTED.turned()}**. That is just P(Sam). The six tells you nothing, so “Sam's die” "
        "and “six” are now independent.",
        solution_diagram=PAINTED.tree(*WITH_SIGN, out_of=THROWS),
        slips=(
            Slip("backwards", (FAIR,), BACKWARDS),
            Slip(
                "and", (PAINTED.path(True, True),), "That is out of all the throws, not the sixes."
            ),
            Slip("fifty_fifty", (Fraction(1, 2),), "The dice are alike, but Rita has far more."),
            Slip(
                "old_tree",
                (BOX.turned(), SAMS * FAIR / ALL_SIXES),
                "Sam's die throws fewer sixes now. That changes both the top and the bottom.",
            ),
            Slip("odds", (Fraction(SAMS, RITAS),), "The bottom should count Sam's sixes too."),
        ),
    ),
    Note(
        "in_a_table",
        """
        Ana and Bo's 120 throws also fit in a **two-way table**. “Given a six” means: look only at
        the column of sixes, and use its total of 25. “Given Ana” means: look only at her row.
        """,
        title="“Given”, in a table",
        diagram=BAG.table(120, lambda ana, six: ana, among=lambda ana, six: six),
    ),
    Note(
        "chances",
        """
        A **probability tree** has a chance on each branch instead of a count. Here is Ana and Bo's
        bag again. The second branches are conditional: the 1/3 is P(six | Ana).

        1. **Multiply along a path.** P(Ana and six) = 1/4 × 1/3 = 1/12.
        2. **Add the paths that you want.** P(six) = 1/12 + 1/8 = 5/24.
        3. **Divide to turn it round.** P(Ana | six) = 1/12 ÷ 5/24 = 2/5, the same as 10/25.

        In general, P(A | B) = P(A ∩ B) ÷ P(B), where A ∩ B means “A and B”.
        """,
        title="Multiply, add, divide",
        diagram=BAG.tree(*WITH_SIGN),
    ),
    Question(
        "more_loaded",
        f"""
        In another box of twelve, **three** dice are Sam's loaded ones. The other nine are Rita's.
        Fill in the tree, and then the gaps.

        1. P(Sam and six) = {THREE_LOADED.base} × {BOX.if_so} = {THREE_LOADED.path(True, True)}.
        2. P(Rita and six) = (a) × (b) = ▢.
        3. P(six) = {THREE_LOADED.path(True, True)} + ▢.

        **Now divide. What is P(Sam | six)?**
        """,
        title="More loaded dice",
        part="Your turn",
        after=("sam_given_six",),
        diagram=THREE_LOADED.tree(blanks=[["Rita"], ["Rita", "six"], ["Rita", "no six"]]),
        answer=THREE_LOADED.turned(),
        hints=(
            "The branches from one point add up to 1, which gives you (a). Rita's dice are fair, "
            "which gives you (b).",
            "Write both paths in 24ths. Then put Sam's path over the two together.",
        ),
        solution=f"Rita's path is {1 - THREE_LOADED.base} × {FAIR} = "
        f"{THREE_LOADED.path(False, True)}, so P(six) = {THREE_LOADED.p_sign()}. Then "
        f"{THREE_LOADED.path(True, True)} ÷ {THREE_LOADED.p_sign()} = **{THREE_LOADED.turned()}**. "
        "The same six now points to Sam! All that changed is how common his dice are, which is "
        "called the *base rate*.",
        solution_diagram=THREE_LOADED.tree(*WITH_SIGN),
        slips=(
            Slip("backwards", (BOX.if_so,), BACKWARDS),
            Slip("p_six", (THREE_LOADED.p_sign(),), "That is P(six). Now divide step 1 by it."),
            Slip(
                "one_path",
                tuple(THREE_LOADED.path(*each) for each in WITH_SIGN),
                "That is just one path. Add the two paths, and then divide.",
            ),
            Slip("ritas", (THREE_LOADED.turned(False),), "That is P(Rita | six)."),
            Slip("old_box", (BOX.turned(),), "That was for one loaded die. This box has three."),
        ),
    ),
    Note(
        "not_put_back",
        """
        A cup holds 2 red dice and 3 blue. You take one, **keep it**, and take another.

        If the first is red, 4 dice are left and only 1 is red. So P(second red | first red) = 1/4.
        If the first is blue, 2 of the 4 are red, which is 1/2.

        The second branches differ, so the two draws are **dependent**. You still multiply along
        each path. The chance of two of a colour is 1/10 + 3/10 = 4/10.
        """,
        title="When you do not put it back",
        diagram=TreeDiagram(
            two_draws({"red": 2, "blue": 3}), lambda pair: not differ(pair), results=False
        ),
    ),
    Question(
        "second_branch",
        "Chicago needs two dice. You take them, one after the other, from a box of 3 loaded dice "
        "and 8 fair ones. Fill in all four second branches. **What goes in (c)?**",
        title="Fill in a probability tree",
        after=("sam_given_six",),
        diagram=SECOND_DRAWS,
        answer=SECOND_DRAWS.answers["c"],
        hints=(
            "On the way to (c), you have already taken a fair die. How many dice are left?",
            "Taking a fair die did not change how many loaded ones are in the box.",
        ),
        solution="One fair die has gone. That leaves 10 dice, and all 3 loaded ones are among "
        f"them. So (c) is **{SECOND_DRAWS.answers['c']}**.",
        slips=(
            Slip("put_back", (Fraction(3, 11),), "The first die is in your hand, not in the box."),
            Slip(
                "wrong_one_gone",
                (SECOND_DRAWS.answers["a"], Fraction(2, 11)),
                "On this path the first die was fair, so no loaded die has gone.",
            ),
            Slip("other_branch", (SECOND_DRAWS.answers["d"],), "That is (d), a second fair die."),
            Slip(
                "whole_path",
                (TWO_DICE["fair", "loaded"],),
                "That is the whole path. A branch holds only the chance of its own step.",
            ),
        ),
    ),
    Question(
        "one_of_each",
        "Use your tree for the 3 loaded dice and 8 fair ones. "
        "**What is the chance that exactly one of your two dice is loaded?**",
        title="Use your tree",
        after=("second_branch",),
        answer=TWO_DICE.p(differ),
        hints=(
            "Which paths have one loaded die and one fair one? There is more than one.",
            "Multiply along each of those paths, and add the results.",
        ),
        solution="The loaded die can come first or second. That gives 3/11 × 8/10 + 8/11 × 3/10 = "
        f"**{110 * TWO_DICE.p(differ)}/110**, or {TWO_DICE.p(differ)}.",
        solution_diagram=TreeDiagram(TAKE_TWO, differ, results=False),
        slips=(
            Slip("one_path", (TWO_DICE["fair", "loaded"],), "That is one order. There is another."),
            Slip(
                "put_back",
                (2 * Fraction(3 * 8, 11**2), Fraction(3 * 8, 11**2)),
                "That puts the first die back. The second is taken from only 10.",
            ),
            Slip(
                "at_least_one",
                (1 - TWO_DICE["fair", "fair"],),
                "You have counted the path with two loaded dice too.",
            ),
        ),
    ),
    Question(
        "ill_given_positive",
        "Here is the test again. 2% of people are ill. It is positive for 90% of those who are "
        f"ill, and for 10% of those who are well. Fill in the tree for {PEOPLE:,} people. "
        "**What is P(ill | positive)?**",
        title="The medical test",
        after=("positive_test", "sam_given_six"),
        diagram=CLINIC.tree(out_of=PEOPLE, blanks=CLINIC.branches),
        answer=CLINIC.turned(),
        hints=(
            f"(a) is 2% of {PEOPLE:,}. Then (c) is 90% of (a), and (e) is 10% of (b).",
            "Everyone who tests positive is in (c) or (e). What share of them are in (c)?",
        ),
        solution=f"{CAUGHT} ill people test positive, and so do {FALSE_ALARMS} well people. So "
        f"P(ill | positive) = **{CAUGHT}/{CAUGHT + FALSE_ALARMS}**, about "
        f"{percent(CLINIC.turned())}.",
        solution_diagram=CLINIC.tree(*WITH_SIGN, out_of=PEOPLE),
        slips=(
            Slip("backwards", (CLINIC.if_so,), "That is P(positive | ill). Turn it round."),
            Slip("ignored_clue", (CLINIC.base,), "That was the chance before the test."),
            Slip(
                "and",
                (CLINIC.path(True, True),),
                "That is out of everyone. The bottom should count only those who tested positive.",
            ),
            Slip("odds", (Fraction(CAUGHT, FALSE_ALARMS),), "The bottom needs (c) as well as (e)."),
            Slip(
                "p_positive", (CLINIC.p_sign(),), "That is P(positive). How many of those are ill?"
            ),
        ),
    ),
    Explain(
        "two_directions",
        "A headline says: “New test spots 90% of cases. So if you test positive, you are 90% sure "
        "to be ill.” **What has the writer mixed up, and what else would you need to know?**",
        title="In your own words",
        after=("ill_given_positive",),
        model="The 90% is the share of ill people who test positive. The writer wants the share of "
        "positive people who are ill, which is out of a different group. To find it, you need to "
        "know how common the illness is, and how often well people test positive. If the illness "
        "is rare, their false alarms can far outnumber the real cases.",
        look_for=(
            "says that P(positive | ill) and P(ill | positive) are different",
            "asks how common the illness is",
            "mentions false alarms among well people",
        ),
    ),
    Question(
        "rain_given_late",
        "It rains on 30% of school days. The bus is late on 40% of rainy days, and on 10% of dry "
        "days. Fill in the tree. The register shows that the bus was late on 3 March. "
        "**What is the chance that it rained that day?**",
        title="The late bus",
        part="Real life",
        after=("sam_given_six",),
        diagram=BUS.tree(blanks=BUS.branches[1:], decimals=True),
        answer=BUS.turned(),
        hints=(
            "Two paths end in “late”. Multiply along each of them.",
            "Divide the rainy path by the two late paths together. Or imagine 100 school days.",
        ),
        solution=f"The late paths are 0.3 × 0.4 = {float(BUS.path(True, True))} and 0.7 × 0.1 = "
        f"{float(BUS.path(False, True))}. So P(rain | late) = {float(BUS.path(True, True))} ÷ "
        f"{float(BUS.p_sign())} = **{BUS.turned()}**, about {percent(BUS.turned(), 0)}.",
        solution_diagram=BUS.tree(*WITH_SIGN, decimals=True),
        slips=(
            Slip("backwards", (BUS.if_so,), "That is P(late | rain). You need P(rain | late)."),
            Slip("and", (BUS.path(True, True),), "That is P(rain and late). Divide it by P(late)."),
            Slip("p_late", (BUS.p_sign(),), "That is P(late). What share of it is rainy?"),
            Slip("ignored_clue", (BUS.base,), "That is for any day. This one had a late bus."),
            Slip(
                "no_base_rate",
                (BUS._replace(base=Fraction(1, 2)).turned(),),
                "That would be right if rainy days were as common as dry ones.",
            ),
        ),
    ),
    Note(
        "summary",
        """
        - P(A | B) is the chance of A **given** B. Keep only the cases where B happens, and find
          what share of them are A: P(A | B) = P(A ∩ B) ÷ P(B).
        - **P(A | B) and P(B | A) are different.** They have the same top, but different bottoms.
        - A **frequency tree** splits a round number of cases. A **probability tree** has chances on
          its branches: multiply along a path, and add the paths that you want.
        - To **turn a tree round**, divide one path by all the paths that fit what you know. This
          is called **Bayes' rule**.
        - The **base rate** is how common something is before you see any clue. If it is rare, most
          of the clues that point to it can be false alarms.
        - If P(A | B) = P(A), the events are **independent**. Draws that are not put back are
          **dependent**, so the second branches change.
        """,
        title="Summary",
        new_page=True,
    ),
    Question(
        "exit_table",
        f"The table shows which of {IN_CLUB} music students are in the choir and in the band. One "
        "is picked at random. **What is P(choir | band)?**",
        title="Choir and band",
        part="Exit ticket",
        after=("sam_given_six",),
        diagram=CLUB.table(IN_CLUB),
        answer=CLUB.turned(),
        hints=(
            "What comes after the bar is what you know. Look only at that column.",
            "Put those who are in both over the total for the band.",
        ),
        solution=f"Of the {IN_BAND} in the band, {IN_BOTH} are in the choir. So the chance is "
        f"**{IN_BOTH}/{IN_BAND}**.",
        slips=(
            Slip("backwards", (CLUB.if_so,), "That is P(band | choir). Which group is given?"),
            Slip("and", (CLUB.path(True, True),), "That is out of everyone, not out of the band."),
            Slip("ignored_clue", (CLUB.base,), "That is P(choir), without knowing about the band."),
        ),
    ),
    Question(
        "exit_alarm",
        f"Of {PEOPLE:,} bags that leave a shop, 4% hold something stolen. The alarm rings for 75% "
        "of those, and for 5% of the others. Draw a frequency tree. "
        "**The alarm rings. What is the chance that the bag holds something stolen?**",
        title="The shop alarm",
        part="Exit ticket",
        after=("sam_given_six",),
        answer=GATE.turned(),
        hints=(
            "Split the bags into stolen and paid for. Then find how many of each ring the alarm.",
            "Put the alarms for stolen things over all the alarms.",
        ),
        solution=f"There are {THEFTS} true alarms and {MISTAKES} false ones, so the chance is "
        f"**{THEFTS}/{THEFTS + MISTAKES}**.",
        solution_diagram=GATE.tree(*WITH_SIGN, out_of=PEOPLE),
        slips=(
            Slip("backwards", (GATE.if_so,), "That is P(alarm | stolen). Turn it round."),
            Slip("and", (GATE.path(True, True),), "That is out of all the bags, not the alarms."),
            Slip("odds", (Fraction(THEFTS, MISTAKES),), "The bottom needs the true alarms too."),
            Slip(
                "no_base_rate",
                (GATE._replace(base=Fraction(1, 2)).turned(), 1 - GATE.if_not),
                "You have not used how few of the bags hold something stolen.",
            ),
        ),
    ),
    Question(
        "exit_tall",
        "Most professional basketball players are tall. You meet a tall stranger. "
        "**Are they probably a professional basketball player?**",
        title="A tall stranger",
        part="Exit ticket",
        after=("sam_given_six",),
        options={
            "yes": "Yes: most players are tall",
            "half": "It is fifty-fifty",
            "no": "No: players are very rare",
        },
        answer="no",
        hints=(
            "Write both chances with a bar. Which one are you told, and which do you want?",
            "Picture all the tall people in the country. How many of them play for a living?",
        ),
        solution="**No.** P(tall | player) is high, but P(player | tall) is tiny. Almost all tall "
        "people do something else.",
        slips=(
            Slip("backwards", ("yes",), "That is P(tall | player). You want P(player | tall)."),
            Slip("fifty_fifty", ("half",), "There are two answers, but are they equally common?"),
        ),
    ),
    Question(
        "chance_ill",
        "Write `chance_ill(base_rate, if_ill, if_well)` so that it returns P(ill | positive). "
        "`base_rate` is P(ill). `if_ill` and `if_well` are the chances of a positive test for "
        "someone who is ill, and for someone who is well.",
        title="Bayes' rule",
        part="Code it",
        answer=chance_ill,
        cases=[(0.1, 0.8, 0.25), (0.5, 0.9, 0.2), (0.001, 0.99, 0.02), (0.3, 0.6, 0.6)],
        hints=(
            "Multiply along the two paths that end in a positive test. P(well) is `1 - base_rate`.",
            "Return the ill path divided by the sum of both paths. The sum needs brackets.",
        ),
        solution=f"Multiply, add, divide.\n\n{code_of(chance_ill)}",
        slips=(
            Slip(
                "and",
                (lambda base, ill, well: base * ill,),
                "That is P(ill and positive). Divide it by P(positive).",
            ),
            Slip(
                "p_positive",
                (lambda base, ill, well: base * ill + (1 - base) * well,),
                "That is P(positive), which belongs on the bottom.",
            ),
            Slip(
                "no_base_rate",
                (lambda base, ill, well: ill / (ill + well),),
                "Your function never uses `base_rate`.",
            ),
            Slip(
                "no_brackets",
                (lambda base, ill, well: 1 + (1 - base) * well,),
                "Python divides before it adds. Put brackets round the sum.",
            ),
            Slip(
                "everyone_well",
                (lambda base, ill, well: base * ill / (base * ill + well),),
                "`if_well` is only for those who are well. Multiply it by their share.",
            ),
        ),
    ),
    Question(
        "second_six",
        "Go back to the box with Rita's eleven fair dice and Sam's loaded one, which shows a six "
        "2/3 of the time. You take a die, and it shows a six. You throw **the same die** again, "
        "and get another six. **What is the chance now that it is Sam's?**",
        title="A second six",
        part="Stretch",
        after=("sam_given_six",),
        answer=TWICE.turned(),
        hints=(
            "Make “two sixes” the clue. What is its chance with Sam's die, and with a fair one?",
            f"Draw a frequency tree for {TWICE.fewest} dice taken from the box, each thrown twice.",
        ),
        solution=f"Two sixes have chance {TWICE.if_so} with Sam's die, and {TWICE.if_not} with a "
        f"fair one. Turning the tree round gives **{TWICE.turned()}**, about "
        f"{percent(TWICE.turned(), 0)}. You get the same if you take the {BOX.turned()} from the "
        "first six as your new base rate. Each clue starts where the last one left off.",
        solution_diagram=TWICE.tree(*WITH_SIGN, out_of=TWICE.fewest),
        slips=(
            Slip("no_change", (BOX.turned(),), "That is after one six. The second is a clue too."),
            Slip("backwards", (TWICE.if_so,), "That is P(two sixes | Sam). Turn it round."),
            Slip(
                "two_dice",
                (BOX.turned() ** 2, 2 * BOX.turned(), 1 - BOX.turned(False) ** 2),
                "Chances of Sam cannot be combined like that, since it is one die both times. "
                "Draw a new tree.",
            ),
        ),
    ),
)


class Story(NamedTuple):
    """Labels for a tree, the same four things in words, and the figures that are plausible."""

    one: str
    many: str
    labels: tuple[str, str, str, str]
    words: tuple[str, str, str, str]
    figures: tuple[Sequence[Fraction], Sequence[Fraction], Sequence[Fraction]]
    in_fractions: bool = False

    def clue(self, luck: Luck) -> Clue:
        clue = Clue(self.labels[:2], self.labels[2:], *map(luck.pick, self.figures))
        luck.given(all(clue[2:] != own[2:] for own in (BOX, THREE_LOADED, BAG, CLINIC, BUS, GATE)))
        return clue

    def cause(self, is_so: bool) -> str:
        return self.words[not is_so]

    def sign(self, is_so: bool) -> str:
        return self.words[2 + (not is_so)]

    def share(self, chance: Fraction) -> str:
        return str(chance) if self.in_fractions else f"{100 * chance}%"

    def chance(self, chance: Fraction) -> str:
        return str(chance) if self.in_fractions else decimal_text(chance)

    def facts(self, clue: Clue, total: int | None = None) -> str:
        group = f"Out of {total:,} {self.many}" if total else f"In a large sample of {self.many}"
        return (
            f"{group}, {self.share(clue.base)} {self.cause(True)} and the rest "
            f"{self.cause(False)}. Of those that {self.cause(True)}, {self.share(clue.if_so)} "
            f"{self.sign(True)}. Of the rest, {self.share(clue.if_not)} {self.sign(True)}."
        )


STORIES = (
    Story(
        "phone",
        "new phones",
        ("faulty", "sound", "rejected", "passed"),
        ("had a fault", "had no fault", "failed the factory's check", "passed the factory's check"),
        (hundredths(2, 4, 5, 10), hundredths(80, 90, 95), hundredths(5, 10, 15)),
    ),
    Story(
        "patient",
        "patients",
        ("allergic", "not allergic", "positive", "negative"),
        ("had an allergy", "had no allergy", "tested positive", "tested negative"),
        (hundredths(4, 5, 10, 20), hundredths(75, 80, 90), hundredths(5, 10, 15)),
    ),
    Story(
        "email",
        "emails",
        ("spam", "real", "junked", "inbox"),
        ("came from a spammer", "came from a real sender", "went to junk", "reached the inbox"),
        (hundredths(10, 20, 30, 40), hundredths(80, 90, 95), hundredths(5, 10)),
    ),
    Story(
        "morning",
        "mornings",
        ("wet", "dry", "jammed", "clear"),
        ("brought rain", "stayed dry", "had a traffic jam", "had clear roads"),
        (hundredths(20, 25, 30, 40), hundredths(50, 60, 70), hundredths(10, 20, 30)),
    ),
    Story(
        "match",
        "netball matches",
        ("home", "away", "win", "no win"),
        ("took place at home", "took place away", "ended in a win", "ended without a win"),
        (hundredths(40, 45, 55, 60), hundredths(60, 70, 75), hundredths(20, 30, 40)),
    ),
    Story(
        "seed",
        "seeds",
        ("old", "new", "sprouted", "failed"),
        ("came from an old packet", "came from a new packet", "sprouted", "failed to sprout"),
        (hundredths(20, 25, 30, 40), hundredths(30, 40, 60), hundredths(75, 80, 90)),
    ),
    Story(
        "chest",
        "dungeon chests",
        ("trapped", "safe", "rattling", "silent"),
        ("held a trap", "held no trap", "rattled", "made no sound"),
        (hundredths(10, 20, 25, 30), hundredths(60, 70, 80), hundredths(10, 20, 30)),
    ),
    Story(
        "throw",
        "throws",
        ("loaded", "fair", *SIXES),
        ("used a loaded die", "used a fair die", "showed a six", "showed no six"),
        ([Fraction(1, n) for n in (4, 5, 10, 20)], [Fraction(n, 12) for n in (4, 6, 8, 9)], [FAIR]),
        in_fractions=True,
    ),
)
ROUND_NUMBERS = (100, 120, 200, 240, 300, 400, 500, 600, 720, 800, 1000, 1200, 1440, 2000, 5000)


def round_numbers(luck: Luck, clue: Clue) -> list[int]:
    """The first few that split into whole numbers."""
    fitting = [total for total in ROUND_NUMBERS if total % clue.fewest == 0]
    luck.given(fitting)
    return fitting[:3]


def frequency_problem(luck: Luck) -> Problem:
    story = luck.pick(STORIES)
    clue, sign = story.clue(luck), luck.flip()
    total, causes = (
        luck.pick(round_numbers(luck, clue)),
        luck.pick([YES_NO, YES_NO, [True], [False]]),
    )
    groups = {cause: int(total * clue.first(cause)) for cause in YES_NO}
    ends = [int(total * clue.path(cause, sign)) for cause in causes]
    steps = " ".join(
        f"Of the {groups[cause]:,} that {story.cause(cause)}, "
        f"{story.share(clue.second(cause, sign))} {story.sign(sign)}, which is {end:,}."
        for cause, end in zip(causes, ends, strict=True)
    )
    if len(causes) == 2:
        asked, last = f"{story.sign(sign)} altogether", "Two paths end that way. Add them."
        steps += f" Add the two: {ends[0]:,} + {ends[1]:,} = {sum(ends):,}."
        slips = dict.fromkeys(ends, "That is only one of the two paths that end that way.")
    else:
        [cause] = causes
        asked, last = f"{story.cause(cause)} and {story.sign(sign)}", "You need just one path."
        slips = {
            groups[cause]: "That is the whole group. Now split it.",
            groups[cause] - ends[0]: f"That is how many of that group {story.sign(not sign)}.",
        }
        if (careless := total * clue.second(cause, sign)).denominator == 1:
            slips[int(careless)] = f"That is a share of all {total:,}. Take it of just that group."
    return Problem(
        f"{story.facts(clue, total)} Fill in the frequency tree. **How many {asked}?**",
        diagram=clue.tree(out_of=total, blanks=clue.branches),
        kind="count",
        answer=sum(ends),
        slips=slips,
        hints=[
            f"Find {story.share(clue.base)} of {total:,} for (a). The rest go in (b).",
            f"Split each group by its own share. {last}",
        ],
        solution=f"**{sum(ends):,}**. {steps}",
        solution_diagram=clue.tree(*((cause, sign) for cause in causes), out_of=total),
    )


def table_problem(luck: Luck) -> Problem:
    story = luck.pick(STORIES)
    clue, cause, sign = story.clue(luck), luck.flip(0.7), luck.flip(0.7)
    total, knows_sign = luck.pick(round_numbers(luck, clue)), luck.flip()
    top = int(total * clue.path(cause, sign))
    row = ("A" if cause else "A′", story.cause(cause), int(total * clue.first(cause)))
    column = ("B" if sign else "B′", story.sign(sign), int(total * clue.p_sign(sign)))
    (wanted, wanted_words, other), (known, known_words, bottom) = (
        (row, column) if knows_sign else (column, row)
    )
    it = "they" if story.one == "patient" else "it"
    question = (
        f"**What is P({wanted} | {known})?**"
        if luck.flip()
        else f"**Given that this {story.one} {known_words}, what is the chance that "
        f"{it} {wanted_words}?**"
    )
    return Problem(
        f"The table is about {total:,} {story.many}. A is those that {story.cause(True)}, and B is "
        f"those that {story.sign(True)}. One {story.one} is picked at random. {question}",
        diagram=clue.table(total),
        kind="probability",
        answer=Fraction(top, bottom),
        slips={
            Fraction(top, other): f"That is P({known} | {wanted}), the other way round.",
            Fraction(
                top, total
            ): f"That is out of all {total:,}. Keep only the group that is given.",
            Fraction(other, total): f"That is P({wanted}). You have not used what is given.",
        },
        hints=[
            f"Look only at those that {known_words}. They fill one "
            f"{'column' if knows_sign else 'row'}.",
            f"Its total is the bottom of your fraction. How many of them {wanted_words}?",
        ],
        solution=f"**{top:,}/{bottom:,}**. Keep only the {bottom:,} that {known_words}. Of those, "
        f"{top:,} {wanted_words}.",
        solution_diagram=clue.table(
            total,
            lambda a, b: (a, b) == (cause, sign),
            among=lambda a, b: b == sign if knows_sign else a == cause,
        ),
    )


def turning_problem(luck: Luck) -> Problem:
    story = luck.pick(STORIES)
    clue, cause, sign = story.clue(luck), luck.flip(0.75), luck.flip(0.75)
    total = round_numbers(luck, clue)[0]
    top, other = (int(total * clue.path(each, sign)) for each in (cause, not cause))
    odds = {Fraction(top, other): "The bottom should count both of the paths that fit."}
    return Problem(
        f"{story.facts(clue)} One {story.one} is picked at random from those that "
        f"{story.sign(sign)}. **What is the chance that this {story.one} {story.cause(cause)}?**",
        kind="probability",
        answer=clue.turned(cause, sign),
        slips={
            clue.first(cause): "That is the base rate. You have not used what you were told.",
            clue.path(cause, sign): f"That is out of all the {story.many}. Keep only those that "
            f"{story.sign(sign)}.",
            clue.second(cause, sign): "That is the other way round: it is out of those that "
            f"{story.cause(cause)}.",
            **(odds if top < other else {}),
        },
        hints=[
            f"Imagine {total:,} {story.many}, and draw a frequency tree.",
            f"Count all those that {story.sign(sign)}, on both paths. What share of them "
            f"{story.cause(cause)}?",
        ],
        solution=f"**{top:,}/{top + other:,}**. "
        f"Imagine {total:,} {story.many}. Then {top:,} + {other:,} = {top + other:,} "
        f"{story.sign(sign)}, and {top:,} of those {story.cause(cause)}.",
        solution_diagram=clue.tree((True, sign), (False, sign), out_of=total),
    )


def tree_problem(luck: Luck) -> Problem:
    if luck.flip():
        return drawing_problem(luck)
    story = luck.pick(STORIES)
    clue, sign = story.clue(luck), luck.flip()
    causes = luck.pick([YES_NO, YES_NO, [True], [False]])
    answer = sum((clue.path(cause, sign) for cause in causes), Fraction(0))
    luck.given(answer not in (clue.base, clue.if_so, clue.if_not))
    products = " + ".join(
        f"{story.chance(clue.first(cause))} × {story.chance(clue.second(cause, sign))}"
        for cause in causes
    )
    if len(causes) == 2:
        asked, last = story.sign(sign), "Multiply along both paths that end that way, and add."
        slips = {clue.path(cause, sign): "That is only one of the two paths." for cause in causes}
        slips[clue.second(True, sign) + clue.second(False, sign)] = (
            "You added the second branches. First multiply each by the branch before it."
        )
    else:
        [cause] = causes
        asked, last = (
            f"{story.cause(cause)} and {story.sign(sign)}",
            "Multiply along that one path.",
        )
        slips = {
            clue.second(cause, sign): "That is only the second branch. You need the whole path.",
            clue.first(cause) + clue.second(cause, sign): "Along a path, multiply. Do not add.",
        }
    options = {"decimals": not story.in_fractions}
    return Problem(
        f"{story.facts(clue)} Fill in the tree. One {story.one} is picked at random. "
        f"**What is the chance that this {story.one} {asked}?**",
        diagram=clue.tree(blanks=clue.branches[1:], **options),
        kind="probability",
        answer=answer,
        slips=slips,
        hints=["The two branches from any one point add up to 1.", last],
        solution=f"**{story.chance(answer)}**. {last} That gives {products} = "
        f"{story.chance(answer)}.",
        solution_diagram=clue.tree(*((cause, sign) for cause in causes), **options),
    )


# What holds them, what they are, and their two kinds.
CONTAINERS = (
    ("A drawer", "socks", "black", "white"),
    ("A cup", "dice", "red", "blue"),
    ("A bag", "counters", "green", "yellow"),
    ("A box", "chocolates", "milk", "dark"),
    ("A tub", "batteries", "flat", "charged"),
    ("A box", "dice", "loaded", "fair"),
)


def drawing_problem(luck: Luck) -> Problem:
    holder, things, first, second = luck.pick(CONTAINERS)
    sizes = dict(zip((first, second), luck.draw(range(2, 9), 2), strict=True))
    luck.given(set(sizes.values()) not in ({3, 8}, {2, 3}))
    total, trial = sum(sizes.values()), two_draws(sizes)
    events: dict[str, Callable[[Path], bool]] = {
        f"both are {first}": lambda pair: second not in pair,
        "you get one of each kind": differ,
        "both are of the same kind": lambda pair: not differ(pair),
        f"at least one is {first}": lambda pair: first in pair,
    }
    asked, every = luck.pick(list(events)), list(product(sizes, repeat=2))
    tops = [(sizes[a], sizes[b] - (a == b)) for a, b in every if events[asked]((a, b))]
    ways, bottom = sum(a * b for a, b in tops), total * (total - 1)
    put_back = Fraction(
        sum(sizes[a] * sizes[b] for a, b in every if events[asked]((a, b))), total**2
    )
    slips = {put_back: "That puts the first one back. There is one fewer for the second draw."}
    if len(tops) > 1:
        slips |= {Fraction(a * b, bottom): "That is one path, but others fit too." for a, b in tops}
    products = " + ".join(f"{a}/{total} × {b}/{total - 1}" for a, b in tops)
    return Problem(
        f"{holder} holds {sizes[first]} {first} {things} and {sizes[second]} {second} {things}. "
        "You take two at random, without putting the first back. Fill in the tree. "
        f"**What is the chance that {asked}?**",
        diagram=TreeDiagram(trial, blanks=[[first], [second], *every], results=False),
        kind="probability",
        answer=Fraction(ways, bottom),
        slips=slips,
        hints=[
            f"The second draw is from {total - 1}, with one fewer of the kind that you took first.",
            "Multiply along each path that fits. If there are several, add them.",
        ],
        solution=f"**{ways}/{bottom}**. Multiply along each path that fits: {products} = "
        f"{ways}/{bottom}.",
        solution_diagram=TreeDiagram(trial, events[asked], results=False),
    )


LESSON = Lesson(
    "whose-dice-are-these",
    "Whose dice are these?",
    ITEMS,
    topics=[
        Topic("frequency-trees", "Fill in a frequency tree", frequency_problem, after="all_sixes"),
        Topic("given-in-a-table", "“Given”, from a table", table_problem, after="sam_given_six"),
        Topic("probability-trees", "Fill in a probability tree", tree_problem, after="one_of_each"),
        Topic("turn-a-tree", "Turn a tree round", turning_problem, after="sam_given_six"),
    ],
    question="A loaded die loves sixes. Does a six mean a loaded die?",
    recap="A box holds twelve dice that look alike. Eleven are Rita's, and fair. One is Sam's, and "
    "is **loaded**: it shows a six on 2 throws in 3.",
)
