"""The values, experiments and diagrams that lesson.md names."""

from collections.abc import Callable
from fractions import Fraction
from itertools import product
from math import lcm
from typing import Any, NamedTuple

import chicago_teach as ct
from chicago_teach.authoring import (
    Data,
    Finding,
    Luck,
    TreeDiagram,
    TwoWayTable,
    counted,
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

    def among(self, total: int, cause: bool, sign: bool | None = None) -> int:
        """How many of a total go along one branch, or along a whole path."""
        return int(total * (self.first(cause) if sign is None else self.path(cause, sign)))

    def signs_in(self, total: int) -> int:
        return int(total * self.p_sign())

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
SCHOOL = Clue(("bus", "no bus"), ("late", "on time"), Fraction(30, 80), *hundredths(30, 10))
JUNK = Clue(("spam", "real"), ("junked", "inbox"), *hundredths(20, 90, 5))
# The notes teach with this bag, so that they answer none of the questions.
BAG = Clue(("Ana", "Bo"), SIXES, Fraction(1, 4), Fraction(1, 3), FAIR)

MANY, THROWS, PEOPLE, IN_CLUB = 720, 360, 1000, 50
SAMS, RITAS = (BOX.among(THROWS, cause) for cause in YES_NO)
SAMS_SIXES, RITAS_SIXES = (BOX.among(THROWS, *each) for each in WITH_SIGN)
ALL_SIXES = BOX.signs_in(THROWS)
CAUGHT, FALSE_ALARMS = (CLINIC.among(PEOPLE, *each) for each in WITH_SIGN)
THEFTS, MISTAKES = (GATE.among(PEOPLE, *each) for each in WITH_SIGN)
IN_BOTH, IN_BAND = CLUB.among(IN_CLUB, True, True), CLUB.signs_in(IN_CLUB)

PAIRS = list(product(("loaded", "fair"), repeat=2))
TAKE_TWO, TAKE_TURNS = two_draws({"loaded": 3, "fair": 8}), two_draws({"loaded": 3, "fair": 6})
SECOND_DRAWS = TreeDiagram(TAKE_TWO, blanks=PAIRS, results=False)
TWO_DICE, TAKEN, SOCKS = (
    ct.Experiment(trial).exact()
    for trial in (TAKE_TWO, TAKE_TURNS, two_draws({"black": 5, "white": 3}))
)


def is_the_clue(outcomes: set[tuple[int, int]]) -> bool | str:
    doubles = sum(red == blue for red, blue in outcomes)
    return (2 * doubles == len(outcomes) and 3 * doubles == 6) or (
        f"Yours has P(double | B) = {doubles}/{len(outcomes)}, and P(B | double) = {doubles}/6."
    )


def likelier_taker() -> str:
    lead = TAKEN["loaded", "fair"] - TAKEN["fair", "loaded"]
    return "first" if lead > 0 else "second" if lead < 0 else "same"


def who_gets_one(luck):
    sams, ritas = luck.draw({"loaded": 3, "fair": 6}, 2)
    if sams == ritas:
        return "Both" if sams == "loaded" else "Nobody"
    return "Only Sam" if sams == "loaded" else "Only Rita"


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
        advice = "Run the lab in “Test the town”, and your results will show here."
        return Finding("No tests yet", advice, is_missing=True)
    size = people.total_count
    detail = f"The illness was behind {people.counts['ill']:,} of your {counted(size, 'positive')}."
    return Finding(percent(people["ill"], 0), detail + too_few(size, "tests"))


def loaded_for_each(data: Data) -> Finding:
    if not (turns := data.lab("takers")):
        return Finding("No draws yet", "Run the lab in “Take turns”.", is_missing=True)
    sam, rita = (percent(turns["Both"] + turns[f"Only {who}"], 0) for who in ("Sam", "Rita"))
    detail = f"How often each got a loaded die, in your {counted(turns.total_count, 'trial')}."
    return Finding(f"Sam {sam}, Rita {rita}", detail + too_few(turns.total_count, "trials"))


def chance_ill(base_rate: float, if_ill: float, if_well: float) -> float:
    ill_and_positive = base_rate * if_ill
    well_and_positive = (1 - base_rate) * if_well
    return ill_and_positive / (ill_and_positive + well_and_positive)


SIX_GUESSES, TEST_GUESSES = ("8", "25", "50", "67", "80"), ("2", "15", "50", "80", "90")


def one_throw(luck):
    owner = luck.pick({"Rita": 11, "Sam": 1})
    is_six = luck.flip(2 / 3 if owner == "Sam" else 1 / 6)
    return f"{owner}, six" if is_six else f"{owner}, no six"


IN_A_TABLE_DIAGRAM = BAG.table(120, lambda ana, six: ana, among=lambda ana, six: six)


def whose_six(luck):
    owner = luck.pick({"Sam": 1, "Rita": 11})
    faces = {"six": 2, "no six": 1} if owner == "Sam" else {"six": 1, "no six": 5}
    luck.given(luck.pick(faces) == "six")
    return owner


NOT_PUT_BACK_DIAGRAM = TreeDiagram(
    two_draws({"red": 2, "blue": 3}), lambda pair: not differ(pair), results=False
)


def tested_positive(luck):
    is_ill = luck.flip(0.02)
    luck.given(luck.flip(0.9 if is_ill else 0.1))
    return "ill" if is_ill else "well"


def chance_ill_and(base, ill, well):
    return base * ill


def chance_ill_p_positive(base, ill, well):
    return base * ill + (1 - base) * well


def chance_ill_no_base_rate(base, ill, well):
    return ill / (ill + well)


def chance_ill_no_brackets(base, ill, well):
    return 1 + (1 - base) * well


def chance_ill_everyone_well(base, ill, well):
    return base * ill / (base * ill + well)
