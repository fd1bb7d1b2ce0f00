"""The values, experiments and diagrams that lesson.md names."""

from collections.abc import Callable
from fractions import Fraction
from itertools import product
from typing import Any, NamedTuple

import chicago_teach as ct
from chicago_teach.authoring import (
    Data,
    Finding,
    TwoWayTable,
    VennDiagram,
    counted,
    decimal_text,
)
from chicago_teach.probability import Distribution

Throw = tuple[int, int]
Event = Callable[[Any], bool]
Shade = Callable[[bool, bool], bool]

FACES = range(1, 7)
THROWS = Distribution.of(product(FACES, FACES))
ALL = THROWS.total_count
REGIONS = ((True, True), (True, False), (False, True), (False, False))


def both(a: bool, b: bool) -> bool:
    return a and b


def either(a: bool, b: bool) -> bool:
    return a or b


def only_a(a: bool, b: bool) -> bool:
    return a and not b


def only_b(a: bool, b: bool) -> bool:
    return b and not a


def neither(a: bool, b: bool) -> bool:
    return not (a or b)


class Pair(NamedTuple):
    """Two named events, and how many outcomes are in each region of their Venn diagram."""

    names: tuple[str, str]
    both: int
    only_a: int
    only_b: int
    neither: int

    @staticmethod
    def of(outcomes: Distribution[Any], events: dict[str, Event]) -> "Pair":
        (first, a), (second, b) = events.items()
        counts = outcomes.map(lambda outcome: (a(outcome), b(outcome))).counts
        return Pair((first, second), *(counts[region] for region in REGIONS))

    @staticmethod
    def from_totals(names: tuple[str, str], total: int, a: int, b: int, overlap: int) -> "Pair":
        return Pair(names, overlap, a - overlap, b - overlap, total - a - b + overlap)

    @property
    def sizes(self) -> dict[tuple[bool, bool], int]:
        return dict(zip(REGIONS, (self.both, self.only_a, self.only_b, self.neither), strict=True))

    @property
    def a(self) -> int:
        return self.both + self.only_a

    @property
    def b(self) -> int:
        return self.both + self.only_b

    @property
    def total(self) -> int:
        return sum(self.sizes.values())

    def parts(self, shade: Shade) -> list[int]:
        return [size for region, size in self.sizes.items() if shade(*region)]

    def ways(self, shade: Shade) -> int:
        return sum(self.parts(shade))

    def p(self, shade: Shade) -> Fraction:
        return Fraction(self.ways(shade), self.total)

    def venn(self, shade: Shade | None = None, **options: Any) -> VennDiagram:
        return VennDiagram(Distribution(self.sizes), self._events(), shade, **options)

    def table(self, shade: Shade | None = None, **options: Any) -> TwoWayTable:
        return TwoWayTable(Distribution(self.sizes), self._events(), shade, **options)

    def _events(self) -> dict[str, Event]:
        return {self.names[0]: lambda region: region[0], self.names[1]: lambda region: region[1]}


def is_double(throw: Throw) -> bool:
    return throw[0] == throw[1]


BETS = Pair.of(THROWS, {"six": lambda throw: 6 in throw, "high": lambda throw: sum(throw) >= 8})
LOW_DOUBLE = Pair.of(THROWS, {"double": is_double, "low": lambda throw: sum(throw) <= 5})
BIG_SEVEN = Pair.of(THROWS, {"big red": lambda t: t[0] >= 5, "seven": lambda t: sum(t) == 7})
DOUBLE_SEVEN = Pair.of(THROWS, {"double": is_double, "seven": lambda throw: sum(throw) == 7})
THREE_BETS = {
    "a 2": lambda throw: 2 in throw,
    "double": is_double,
    "low": lambda throw: sum(throw) <= 5,
}
ANY_OF_THREE = int(ALL * THROWS.p(lambda throw: any(bet(throw) for bet in THREE_BETS.values())))
JOURNEYS = Pair.from_totals(("bus", "late"), 200, 80, 30, 21)
PETS = Pair.from_totals(("cat", "dog"), 30, 12, 15, 5)
LUNCHES = Pair.from_totals(("soup", "fruit"), 80, 28, 20, 7)
TOMORROW = Pair.from_totals(("rain", "quiz"), 100, 30, 40, 30 * 40 // 100)

# The notes teach with a ten-sided die, so that they answer none of the questions.
TEN = ct.die(10)
EVEN: dict[str, Event] = {"even": lambda face: face % 2 == 0}
EVEN_BIG = EVEN | {"over 7": lambda face: face > 7}
SMALL = Pair.of(TEN, EVEN_BIG)
NO_THROWS = Finding(
    "No throws yet",
    "Go back and run some throws, and your results will show here.",
    is_missing=True,
)


def kind_of(pair: Pair) -> str:
    if pair.both == 0:
        return "exclusive"
    return "independent" if pair.both * pair.total == pair.a * pair.b else "neither"


def too_few(throws: int) -> str:
    return " That is too few to trust. Run 1,000 more." if throws < 500 else ""


def wins_with_either(data: Data) -> Finding:
    throws = data.lab("bets")
    if not throws:
        return NO_THROWS
    size = throws.total_count
    wins = size - throws.counts["neither"]
    return Finding(
        f"{decimal_text(Fraction(ALL * wins, size), 3)} in every {ALL}",
        f"You won on {wins:,} of your {counted(size, 'throw')}.{too_few(size)}",
    )


def sam_against_rita(data: Data) -> Finding:
    throws = data.lab("bets")
    if not throws:
        return NO_THROWS
    rita, size = throws.counts["both"], throws.total_count
    return Finding(
        f"Sam {rita + throws.counts['high only']:,}, Rita {rita:,}",
        f"Their wins in your {counted(size, 'throw')}. However many you add, Rita is never ahead.",
    )


def ways_to_win(face: int, total: int) -> int:
    count = 0
    for red in range(1, 7):
        for blue in range(1, 7):
            if red == face or blue == face or red + blue >= total:
                count = count + 1
    return count


def bets_on(face: int, total: int) -> Pair:
    return Pair.of(THROWS, {"face": lambda t: face in t, "total": lambda t: sum(t) >= total})


def wins_both(red: int, blue: int) -> bool:
    return 6 in (red, blue) and red + blue >= 8


def is_never_high(totals: set[int]) -> bool | str:
    return max(totals) < 8 or "The chance is right, but a total of 8 or more wins High too."


def side_bets(luck):
    red, blue = luck.roll(), luck.roll()
    six, high = red == 6 or blue == 6, red + blue >= 8
    if six and high:
        return "both"
    if six or high:
        return "six only" if six else "high only"
    return "neither"


TWO_WORDS_DIAGRAM = [
    VennDiagram(TEN, EVEN | {"3 or 5": lambda face: face in (3, 5)}, both, listing=True),
    VennDiagram(TEN, EVEN | {"over 6": lambda face: face > 6}, both, listing=True),
]


def ways_to_win_added(face, total):
    return (bets := bets_on(face, total)).a + bets.b


def ways_to_win_and(face, total):
    return bets_on(face, total).both


def ways_to_win_over(face, total):
    return ways_to_win(face, total + 1)


def ways_to_win_bare_or(face, total):
    return ALL
