"""Two events at once: Venn diagrams, two-way tables and the addition rule."""

from collections.abc import Callable
from fractions import Fraction
from itertools import product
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
    TwoWayTable,
    VennDiagram,
    code_of,
    counted,
    decimal_text,
    percent,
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


def just_one(a: bool, b: bool) -> bool:
    return a != b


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
TOMORROW = Pair.from_totals(("rain", "quiz"), 100, 30, 40, 30 * 40 // 100)

# The notes teach with a ten-sided die, so that they answer none of the questions.
TEN = ct.die(10)
EVEN: dict[str, Event] = {"even": lambda face: face % 2 == 0}
EVEN_BIG = EVEN | {"over 7": lambda face: face > 7}
SMALL = Pair.of(TEN, EVEN_BIG)

KINDS = {
    "exclusive": "Mutually exclusive",
    "independent": "Independent",
    "both": "Both",
    "neither": "Neither",
}
NO_THROWS = Finding(
    "No throws yet", "Run the lab in part 3, and your results will show here.", is_missing=True
)
COUNTED_TWICE = "That counts the overlap twice: once in A, and again in B."
GRID = "\n".join(
    [
        f"| | {' | '.join(f'blue {blue}' for blue in FACES)} |",
        "|---" * 7 + "|",
        *(f"| **red {red}** | {' | '.join(str(red + blue) for blue in FACES)} |" for red in FACES),
    ]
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


ITEMS = (
    Guess(
        "either_bet",
        f"**Six** wins on {BETS.a} of the {ALL} outcomes. **High** wins on {BETS.b} of them. You "
        "win a chip if a throw is Six or High, or both. "
        f"**On average, how many throws in {ALL} win you a chip?**",
        title="One bet or the other",
        options={str(wins): f"About {wins}" for wins in (9, 13, 17, 21, 26)},
        truth=str(BETS.ways(either)),
        exact=f"{BETS.a} + {BETS.b} − {BETS.both} = {BETS.ways(either)}, which is under half.",
        moral=f"Adding gives {BETS.a + BETS.b}, but {BETS.both} outcomes are both Six and High, "
        "and each of those wins only one chip. “Or” adds only when the events cannot overlap.",
        evidence=wins_with_either,
        reveal_after=("p_six_or_high",),
    ),
    Guess(
        "longer_bet",
        "Sam backs **High**. Rita says: “A high throw usually has a six in it. So I'll back "
        "**High and Six**, which is just what a high throw looks like.” "
        "**Who wins more often?**",
        title="The likelier story",
        options={"sam": "Sam", "rita": "Rita", "same": "They win equally often"},
        truth="sam" if BETS.b > BETS.both else "same",
        exact=f"Sam wins on {BETS.b} outcomes. Rita wins on only {BETS.both} of those same "
        f"{BETS.b}.",
        moral="Whenever Rita wins, so does Sam. “A and B” is a part of A, so it can never be "
        "likelier than A. A detail makes a story easier to believe, but never more likely.",
        evidence=sam_against_rita,
        reveal_after=("p_six_or_high",),
    ),
    Note(
        "by_hand",
        """
        With a partner, throw two dice 36 times. Put one tally mark for each throw, in just one of
        the four rows. Then pool your counts with the class's, or throw 72 more times.

        | The throw is | Your&nbsp;tally&nbsp;marks,&nbsp;one&nbsp;a&nbsp;throw | Count | Pooled |
        |---|---|---|---|
        | Six, but not High | | | |
        | Six and High | | | |
        | High, but not Six | | | |
        | Neither | | | |

        Use your own counts to find how many throws won each bet.

        | Bet | Wins |
        |---|---|
        | Six | |
        | High (Sam's bet) | |
        | Six or High, or both | |
        | High and Six (Rita's bet) | |

        Do the first two add up to the third? Did Rita beat Sam for anyone in the room?
        """,
        title="Throw and sort",
        paper_only=True,
    ),
    Note(
        "idea",
        f"""
        An **event** is a set of outcomes. Roll a ten-sided die. Event A is “even”, and event B is
        “over 7”. A **Venn diagram** gives each event a circle, and each outcome exactly one place.

        The faces 8 and 10 are in both events, so they go in the **overlap**. Faces in neither go
        outside the circles.

        Usually we write only **how many** outcomes are in each region, as in the second picture.
        Circle A holds {SMALL.a} in all: {SMALL.both} in the overlap, and {SMALL.only_a} more.
        """,
        title="A place for every outcome",
        diagram=[VennDiagram(TEN, EVEN_BIG, listing=True), SMALL.venn()],
    ),
    Note(
        "grid",
        f"Each box is one outcome, and shows its total. You will need these below.\n\n{GRID}",
        title=f"The {ALL} outcomes of two dice",
    ),
    Question(
        "overlap",
        f"A is Six: at least one die shows a 6. It has {BETS.a} outcomes. B is High: the total is "
        f"8 or more. It has {BETS.b}. Always fill in the overlap first. "
        "**How many outcomes go in (a)?**",
        title="Start in the middle",
        on_screen="Copy the diagram on to paper. You will finish it in the next question.",
        diagram=BETS.venn(blanks=REGIONS),
        unit="outcomes",
        answer=BETS.both,
        hints=(
            "The outcomes with a six are the bottom row and the last column of the grid.",
            "Along that row and down that column, count the totals of 8 or more. The corner is "
            "only one outcome.",
        ),
        solution=f"**{BETS.both}** outcomes. Red 6 goes with blue 2, 3, 4, 5 or 6. Blue 6 also "
        "goes with red 2, 3, 4 or 5. The double six is counted once.",
        slips=(
            Slip("double_twice", (BETS.both + 1,), "Did you count the double six twice?"),
            Slip(
                "one_die",
                (BETS.both // 2, BETS.both // 2 + 1),
                "The six can be on either die. Look at the last column as well as the bottom row.",
            ),
            Slip("all_sixes", (BETS.a,), "Not every outcome with a six makes 8 or more."),
            Slip("left_out_eight", (BETS.both - 2,), "“8 or more” includes 8 itself."),
            Slip(
                "added",
                (BETS.a + BETS.b, BETS.ways(either)),
                "The overlap holds only the outcomes that are in both events at once.",
            ),
        ),
    ),
    Question(
        "outside",
        f"Now finish your diagram. Circle A holds {BETS.a} outcomes in all, and circle B holds "
        f"{BETS.b}. Fill in (b) and (c), and then the outside. **How many outcomes go in (d)?**",
        title="Work outwards",
        after=("overlap",),
        diagram=BETS.venn(blanks=REGIONS),
        unit="outcomes",
        answer=BETS.neither,
        hints=(
            f"(a) and (b) together make all of circle A, so (b) is {BETS.a} take away (a). Find "
            "(c) in the same way.",
            f"Every outcome is in exactly one region, so the four numbers add up to {ALL}.",
        ),
        solution=f"(b) is {BETS.a} − {BETS.both} = {BETS.only_a}, and (c) is {BETS.b} − "
        f"{BETS.both} = {BETS.only_b}. That leaves {ALL} − {BETS.both} − {BETS.only_a} − "
        f"{BETS.only_b} = **{BETS.neither}** outside.",
        solution_diagram=BETS.venn(neither),
        slips=(
            Slip(
                "overlap_twice",
                (ALL - BETS.a - BETS.b,),
                "You took away both whole circles, which takes their overlap away twice.",
            ),
            Slip(
                "whole_circles",
                (ALL - BETS.a - BETS.b - BETS.both,),
                f"{BETS.a} is the whole of circle A, with the overlap. (b) is only the part of it "
                "that is outside B. The same goes for (c).",
            ),
            Slip("inside", (BETS.ways(either),), "That is how many are inside the circles."),
            Slip(
                "on_the_way",
                (BETS.only_a, BETS.only_b),
                "That belongs in one of the circles. Carry on to (d), outside them both.",
            ),
        ),
    ),
    Note(
        "example",
        f"""
        P(A) means the probability of event A. Three signs stand for our three words.

        | Say | Write | Its name | Where it is |
        |---|---|---|---|
        | A **and** B | A ∩ B | The intersection | The overlap |
        | A **or** B, or both | A ∪ B | The union | Anywhere in the circles |
        | **not** A | A′ | The complement | Everywhere outside A |

        **Roll a ten-sided die. What is the chance that it is even or over 7?**

        1. Find each chance: P(A) = {SMALL.a}/10 and P(B) = {SMALL.b}/10.
        2. Find the overlap, shaded in the first picture: P(A ∩ B) = {SMALL.both}/10.
        3. Adding counts the overlap twice, so take it away once:
           {SMALL.a}/10 + {SMALL.b}/10 − {SMALL.both}/10 = {SMALL.ways(either)}/10. Check that in
           the second picture.

        This is the **addition rule**: P(A ∪ B) = P(A) + P(B) − P(A ∩ B).
        """,
        title="Worked example: and, or, not",
        diagram=[SMALL.venn(both), SMALL.venn(either)],
    ),
    Question(
        "double_or_low",
        f"""
        Throw two dice. A is “a double”, and B is “a total of 5 or less”.

        1. P(A) = {LOW_DOUBLE.a}/{ALL} and P(B) = {LOW_DOUBLE.b}/{ALL}.
        2. List the doubles that make 5 or less. So P(A ∩ B) = ▢/{ALL}.
        3. P(A ∪ B) = {LOW_DOUBLE.a}/{ALL} + {LOW_DOUBLE.b}/{ALL} − ▢/{ALL}.

        **Finish the working. What is P(A ∪ B)?**
        """,
        title="The addition rule",
        part="Your turn",
        after=("outside",),
        answer=LOW_DOUBLE.p(either),
        hints=(
            "Go through the doubles in turn: 1 + 1, 2 + 2, 3 + 3. Which make 5 or less?",
            "That number of doubles goes in both boxes. Add the first two tops, and take it away.",
        ),
        solution=f"Only 1 + 1 and 2 + 2 are in both. So P(A ∪ B) = {LOW_DOUBLE.a}/{ALL} + "
        f"{LOW_DOUBLE.b}/{ALL} − {LOW_DOUBLE.both}/{ALL} = **{LOW_DOUBLE.ways(either)}/{ALL}**.",
        solution_diagram=LOW_DOUBLE.venn(either),
        slips=(
            Slip("added", (Fraction(LOW_DOUBLE.a + LOW_DOUBLE.b, ALL),), COUNTED_TWICE),
            Slip("overlap", (LOW_DOUBLE.p(both),), "That is step 2. Now use it in step 3."),
            Slip(
                "doubles_twice",
                (LOW_DOUBLE.p(just_one),),
                "You took away too much. Each double is one outcome, and comes off only once.",
            ),
            Slip(
                "miscounted",
                tuple(Fraction(LOW_DOUBLE.ways(either) + n, ALL) for n in (-1, 1)),
                "Check step 2. Write down each double with its total.",
            ),
        ),
    ),
    Question(
        "p_six_or_high",
        "Back to the side bets: A is Six, and B is High. **What is P(A ∪ B), the chance that a "
        "throw is Six or High?**",
        title="Six or High",
        after=("outside",),
        answer=BETS.p(either),
        hints=(
            "“Or” takes in every outcome that is inside either circle, with the overlap.",
            f"Add (a), (b) and (c) from your diagram, and put that over {ALL}. Or use the addition "
            "rule.",
        ),
        solution=f"P(A ∪ B) = {BETS.a}/{ALL} + {BETS.b}/{ALL} − {BETS.both}/{ALL} = "
        f"**{BETS.ways(either)}/{ALL}**. The diagram agrees: {BETS.only_a} + {BETS.both} + "
        f"{BETS.only_b} = {BETS.ways(either)}.",
        solution_diagram=BETS.venn(either),
        slips=(
            Slip("added", (Fraction(BETS.a + BETS.b, ALL),), COUNTED_TWICE),
            Slip("and", (BETS.p(both),), "That is A ∩ B, “and”. The sign ∪ means “or”."),
            Slip("not_both", (BETS.p(just_one),), "In probability, “or” includes “both”."),
            Slip("neither", (BETS.p(neither),), "That is the chance that both bets lose."),
            Slip(
                "multiplied",
                (Fraction(BETS.a * BETS.b, ALL**2),),
                "You multiplied, which made the chance smaller. A second way to win must help.",
            ),
        ),
    ),
    Question(
        "high_without_six",
        "A is still Six, and B is High. Say it in words first, and find it on your diagram. "
        "**What is P(A′ ∩ B)?**",
        title="Read the signs",
        after=("outside",),
        answer=BETS.p(only_b),
        hints=(
            "A′ is “not A”, and ∩ is “and”. So the throw has no six, and it is high.",
            "Which one region is outside circle A, but inside circle B?",
        ),
        solution=f"It means “no six, and high”: the part of B that is outside A. Its chance is "
        f"**{BETS.only_b}/{ALL}**.",
        solution_diagram=BETS.venn(only_b),
        slips=(
            Slip("no_dash", (BETS.p(both),), "Look for the dash. A′ means “not A”."),
            Slip("wrong_circle", (BETS.p(only_a),), "That is A and not B. The dash is on the A."),
            Slip(
                "or",
                (1 - BETS.p(only_a),),
                "That is “not A, or B”. The sign ∩ means that both things must be true.",
            ),
            Slip(
                "one_event",
                (1 - Fraction(BETS.a, ALL), Fraction(BETS.b, ALL)),
                "That uses only one of the events. You need the outcomes that fit both parts.",
            ),
            Slip(
                "multiplied",
                (Fraction((ALL - BETS.a) * BETS.b, ALL**2),),
                "Chances multiply only for independent events, and a six makes High likelier. "
                "Read it from your diagram.",
            ),
        ),
    ),
    Note(
        "tables",
        f"""
        A **two-way table** holds the same four regions as a Venn diagram, and adds their totals.
        Here is the ten-sided die again, with “even, and not over 7” shaded in both.

        Every row and every column adds up. So if you know two numbers in a line, you can find the
        third: along the top, {SMALL.a} − {SMALL.both} = {SMALL.only_a}.
        """,
        title="The same picture, as a table",
        diagram=[SMALL.venn(only_a), SMALL.table(only_a)],
    ),
    Question(
        "table",
        "Here are two new bets. A is “big red”: the red die shows 5 or 6. B is “seven”: the total "
        "is 7. Count (a) from the grid of outcomes, and then fill in the whole table. "
        "**What goes in (d)?**",
        title="Fill in a table",
        after=("outside",),
        diagram=BIG_SEVEN.table(blanks=[*REGIONS, (False, None), (None, False)]),
        unit="outcomes",
        answer=BIG_SEVEN.neither,
        hints=(
            "For (a), how many ways to make 7 have a red 5 or a red 6? Then (a) and (c) add up to "
            "the total below them.",
            "Find (e) from the last column. Then (c) and (d) add up to (e).",
        ),
        solution=f"(a) is {BIG_SEVEN.both}: red 5 with blue 2, and red 6 with blue 1. So (c) is "
        f"{BIG_SEVEN.b} − {BIG_SEVEN.both} = {BIG_SEVEN.only_b}. (e) is {ALL} − {BIG_SEVEN.a} = "
        f"{ALL - BIG_SEVEN.a}, and (d) is {ALL - BIG_SEVEN.a} − {BIG_SEVEN.only_b} = "
        f"**{BIG_SEVEN.neither}**.",
        solution_diagram=BIG_SEVEN.table(neither),
        slips=(
            Slip(
                "overlap_twice",
                (ALL - BIG_SEVEN.a - BIG_SEVEN.b,),
                "You took away all of A and all of B, so the outcomes in (a) came off twice.",
            ),
            Slip(
                "a_total",
                (ALL - BIG_SEVEN.a, ALL - BIG_SEVEN.b),
                "That is the total of a whole row or column. (d) is only a part of it.",
            ),
            Slip(
                "either_die",
                (BIG_SEVEN.neither + BIG_SEVEN.both,),
                "Check (a). It must be the red die that shows the 5 or the 6.",
            ),
        ),
    ),
    Note(
        "two_words",
        """
        Events are **mutually exclusive** if they cannot happen together: P(A ∩ B) = 0. There is no
        overlap to take away, so their chances simply add. On a ten-sided die, “even” and “a 3 or a
        5” are mutually exclusive, as in the first picture.

        Events are **independent** if knowing one tells you nothing about the other. To test that,
        see whether P(A ∩ B) = P(A) × P(B). In the second picture, 5/10 × 4/10 = 2/10, and that
        is the overlap. So “even” and “over 6” are independent: half of all the faces are even, and
        so are half of those over 6.

        Many pairs are neither. For “even” and “over 7”, 5/10 × 3/10 = 0.15, but P(A ∩ B) = 0.2.
        """,
        title="Two ideas that are easy to mix up",
        diagram=[
            VennDiagram(TEN, EVEN | {"3 or 5": lambda face: face in (3, 5)}, both, listing=True),
            VennDiagram(TEN, EVEN | {"over 6": lambda face: face > 6}, both, listing=True),
        ],
    ),
    Question(
        "red_and_seven",
        "Use your table from Question 5. **Which describes “big red” and “seven”?**",
        title="Test them",
        after=("table",),
        options=KINDS,
        answer=kind_of(BIG_SEVEN),
        hints=(
            "Look at (a). Can the two events happen together?",
            f"Multiply P(A) by P(B). Is that the same as (a) over {ALL}? Simplify both to see.",
        ),
        solution=f"They are **independent**. P(A) × P(B) = {BIG_SEVEN.a}/{ALL} × "
        f"{BIG_SEVEN.b}/{ALL} = {BIG_SEVEN.p(both)}, and P(A ∩ B) = {BIG_SEVEN.both}/{ALL} = "
        f"{BIG_SEVEN.p(both)} too. Whatever the red die shows, just one blue face makes 7.",
        slips=(
            Slip(
                "exclusive",
                ("exclusive", "both"),
                "Mutually exclusive events never happen together. What about red 5 with blue 2?",
            ),
            Slip(
                "same_throw",
                ("neither",),
                "The red die is part of the total, so they feel linked. Do not trust the feeling: "
                "multiply, and compare.",
            ),
        ),
    ),
    Question(
        "double_and_seven",
        "One throw of two dice again. **Which describes “a double” and “a total of 7”?**",
        title="Test another pair",
        after=("table",),
        options=KINDS,
        answer=kind_of(DOUBLE_SEVEN),
        hints=(
            "Write down the totals of the six doubles. How many outcomes are in the overlap?",
            "Sam peeks, and tells you that it is a double. Has he told you anything about a 7?",
        ),
        solution="They are **mutually exclusive**, since every double has an even total. So they "
        "are far from independent: hear that it is a double, and you know that it is not a 7. "
        f"P(A) × P(B) = 1/{ALL}, but P(A ∩ B) = 0.",
        solution_diagram=DOUBLE_SEVEN.venn(both),
        slips=(
            Slip(
                "separate",
                ("independent", "both"),
                "Independent does not mean separate. It means that one tells you nothing about the "
                "other. If you knew that it was a double, would you still back a 7?",
            ),
            Slip("overlap", ("neither",), "Try to find a double that makes 7."),
        ),
    ),
    Explain(
        "why_not_add",
        "Sam says: “The red die shows 4 or less with chance 4/6. So does the blue. So the chance "
        "that red **or** blue shows 4 or less is 4/6 + 4/6 = 8/6.” "
        "**How do you know that he is wrong, and how would you mend it?**",
        title="In your own words",
        after=("p_six_or_high",),
        model="No chance can be more than 1. Sam has counted twice every throw where both dice "
        "show 4 or less. There are 4 × 4 = 16 of those, so the chance is 24/36 + 24/36 − 16/36 = "
        "32/36. He could simply add only if the events were mutually exclusive.",
        look_for=(
            "says that a chance cannot be more than 1",
            "says that the overlap was counted twice, and takes it away once",
        ),
    ),
    Question(
        "bus_and_late",
        f"One morning a school asks {JOURNEYS.total} students whether they came by bus, and "
        "whether they were late. **If those two events were independent, how many students would "
        "you expect to be both?** Compare that with the table. Do they look independent?",
        title="Is it the bus?",
        part="Real life",
        after=("red_and_seven",),
        diagram=JOURNEYS.table(),
        unit="students",
        answer=JOURNEYS.a * JOURNEYS.b // JOURNEYS.total,
        hints=(
            "Use the totals to find P(A) and P(B). For independent events, those multiply.",
            f"That product is a chance. Multiply it by {JOURNEYS.total} to get a number of "
            "students.",
        ),
        solution=f"You would expect {JOURNEYS.a}/{JOURNEYS.total} × {JOURNEYS.b}/{JOURNEYS.total} "
        f"× {JOURNEYS.total} = **{JOURNEYS.a * JOURNEYS.b // JOURNEYS.total}**. There were "
        f"{JOURNEYS.both}, so they do not look independent: "
        f"{percent(JOURNEYS.both / JOURNEYS.a, 0)} of those on the bus were late, against "
        f"{percent(JOURNEYS.only_b / (JOURNEYS.total - JOURNEYS.a))} of the rest. That shows a "
        "link, but not its cause. They may just live further away.",
        slips=(
            Slip(
                "observed",
                (JOURNEYS.both,),
                "That is what really happened. Use only the totals to find what independence "
                "would give.",
            ),
            Slip("exclusive", (0,), "That would make them mutually exclusive, not independent."),
            Slip(
                "halved",
                (JOURNEYS.b // 2, JOURNEYS.a // 2),
                "Independent does not mean half and half. What share of the students came by bus?",
            ),
            Slip(
                "or",
                (JOURNEYS.a + JOURNEYS.b, JOURNEYS.ways(either)),
                "“Both” is the overlap, so it cannot be more than either event.",
            ),
        ),
    ),
    Note(
        "summary",
        """
        - A **Venn diagram** or a **two-way table** gives each outcome one place. Fill in the
          overlap first, and check that the four regions add up to the total.
        - **And**, A ∩ B, is the overlap. It is never likelier than A, or than B.
        - **Or**, A ∪ B, includes both. The **addition rule** is
          P(A ∪ B) = P(A) + P(B) − P(A ∩ B).
        - **Not**, A′, is everything else: P(A′) = 1 − P(A).

        | Events that are | Mean | The test |
        |---|---|---|
        | **Mutually exclusive** | They cannot happen together | P(A ∩ B) = 0 |
        | **Independent** | One tells you nothing about the other | P(A ∩ B) = P(A) × P(B) |
        """,
        title="Summary",
        new_page=True,
    ),
    Question(
        "exit_pets",
        f"In a class of {PETS.total}, there are {PETS.a} with a cat and {PETS.b} with a dog. "
        f"That includes {PETS.both} who have both. One student is picked at random. "
        "**What is the chance that they have neither?** Sketch a Venn diagram.",
        title="Cats and dogs",
        part="Exit ticket",
        after=("p_six_or_high",),
        answer=PETS.p(neither),
        hints=(
            "Put the overlap in first. Then find how many have only a cat, and only a dog.",
            f"Take the three regions inside the circles away from {PETS.total}.",
        ),
        solution=f"{PETS.a} + {PETS.b} − {PETS.both} = {PETS.ways(either)} have a cat or a dog, so "
        f"the chance of neither is **{PETS.neither}/{PETS.total}**.",
        solution_diagram=PETS.venn(neither),
        slips=(
            Slip("added", (1 - Fraction(PETS.a + PETS.b, PETS.total),), COUNTED_TWICE),
            Slip("either", (PETS.p(either),), "That is the chance of a cat or a dog."),
            Slip("not_both", (1 - PETS.p(both),), "“Not both” is different from “neither”."),
        ),
    ),
    Question(
        "exit_story",
        "Mina loves animals, and spends every holiday on a farm. "
        "**Which is likeliest to be true of her in twenty years?**",
        title="Mina's future",
        part="Exit ticket",
        after=("p_six_or_high",),
        options={
            "and": "She works in a bank and has a dog",
            "bank": "She works in a bank",
            "not": "She works in a bank and has no dog",
        },
        answer="bank",
        hints=(
            "Draw a circle for “works in a bank” and a circle for “has a dog”.",
            "Shade each of the three answers. Is one of them made of the other two?",
        ),
        solution="**She works in a bank.** Each of the others is only a part of that circle, "
        "however well it suits her.",
        slips=(
            Slip(
                "story",
                ("and",),
                "It suits her best. But if it comes true, which other answer comes true as well?",
            ),
            Slip("part", ("not",), "That needs two things to be true. Can a part beat the whole?"),
        ),
    ),
    Question(
        "exit_independent",
        f"The chance of rain tomorrow is {TOMORROW.a / 100}. The chance of a spelling quiz is "
        f"{TOMORROW.b / 100}. They are independent. "
        "**What is the chance of rain or a quiz, or both?**",
        title="Rain or a quiz",
        part="Exit ticket",
        after=("p_six_or_high",),
        answer=TOMORROW.p(either),
        hints=(
            "Independent events can happen together. Multiply to find the chance of that.",
            "Now use the addition rule: add the two chances, and take away the overlap.",
        ),
        solution=f"The overlap is {TOMORROW.a / 100} × {TOMORROW.b / 100} = {TOMORROW.both / 100}. "
        f"So the chance is {TOMORROW.a / 100} + {TOMORROW.b / 100} − {TOMORROW.both / 100} = "
        f"**{TOMORROW.ways(either) / 100}**.",
        slips=(
            Slip(
                "added",
                (Fraction(TOMORROW.a + TOMORROW.b, 100),),
                "Adding is enough for mutually exclusive events. Independent ones overlap.",
            ),
            Slip(
                "and", (TOMORROW.p(both),), "That is the chance of both. Now use it to find “or”."
            ),
            Slip("not_both", (TOMORROW.p(just_one),), "Take the overlap away only once."),
        ),
    ),
    Question(
        "ways_to_win",
        "Write `ways_to_win(face, total)`. It should count the outcomes where at least one die "
        "shows `face`, **or** the dice add up to `total` or more.",
        title="Any two side bets",
        part="Code it",
        answer=ways_to_win,
        cases=[(6, 8), (1, 10), (3, 7), (5, 11), (2, 2), (4, 13)],
        hints=(
            "Start from the example above, and change the test in its `if` line.",
            "There are three ways to win: `red == face`, `blue == face` and "
            "`red + blue >= total`. Join them with `or`.",
        ),
        solution="Each outcome is visited once, so the overlap cannot be counted twice.\n\n"
        f"{code_of(ways_to_win)}",
        slips=(
            Slip(
                "added",
                (lambda face, total: (bets := bets_on(face, total)).a + bets.b,),
                "An outcome that wins both bets is counted twice. Use one `if`, with `or`.",
            ),
            Slip(
                "and",
                (lambda face, total: bets_on(face, total).both,),
                "That counts only the outcomes that win both bets. One is enough.",
            ),
            Slip(
                "over",
                (lambda face, total: ways_to_win(face, total + 1),),
                "“Or more” includes the total itself. Use `>=`.",
            ),
            Slip(
                "bare_or",
                (lambda face, total: ALL,),
                "Every outcome is counted. Python reads `red or blue == face` as “`red`, or else "
                "`blue == face`”. Write out each test in full.",
            ),
        ),
    ),
    Question(
        "three_bets",
        "Rita backs three bets at once. A is “at least one die shows a 2”. B is “a double”. C is "
        "“a total of 5 or less”. Fill in the diagram, from the middle outwards. "
        f"**On how many of the {ALL} outcomes does she win at least one bet?**",
        title="Three circles",
        part="Stretch",
        after=("p_six_or_high",),
        diagram=VennDiagram(THROWS, THREE_BETS, blanks=list(product((True, False), repeat=3))),
        unit="outcomes",
        answer=ANY_OF_THREE,
        hints=(
            "Only one outcome is in all three circles. Next, list those in each pair of circles, "
            "and remember that the middle one is among them.",
            "The whole circles hold 11, 6 and 10. Use those to fill in the outer parts, and add "
            "the seven regions.",
        ),
        solution=f"**{ANY_OF_THREE}** outcomes. The addition rule grows to fit. Add the circles, "
        "11 + 6 + 10. Take away the three overlaps of two, 1 + 5 + 2. The middle has now been "
        "added three times and taken away three times, so put 1 back. This is called "
        "*inclusion and exclusion*.",
        solution_diagram=VennDiagram(THROWS, THREE_BETS, lambda a, b, c: a or b or c),
        slips=(
            Slip("added", (11 + 6 + 10,), "That counts some outcomes twice, and one three times."),
            Slip(
                "lost_middle",
                (ANY_OF_THREE - 1,),
                "Follow 2 + 2 through your working. How often is it added, and how often taken "
                "away?",
            ),
            Slip("outside", (ALL - ANY_OF_THREE,), "That is how many outcomes lose all three."),
        ),
    ),
)


class Trait(NamedTuple):
    name: str
    did: str
    do: str


class Survey(NamedTuple):
    one: str
    many: str
    a: Trait
    b: Trait
    verb: str = "did"
    """As in “5 did both”."""


def having(name: str, thing: str) -> Trait:
    return Trait(name, f"had {thing}", f"have {thing}")


SURVEYS = (
    Survey(
        "student",
        "students",
        Trait("French", "chose French", "choose French"),
        Trait("music", "chose music", "choose music"),
    ),
    Survey("day", "days", having("rain", "rain"), having("wind", "strong wind"), "had"),
    Survey(
        "bus",
        "buses",
        Trait("late", "ran late", "run late"),
        Trait("full", "filled up", "fill up"),
    ),
    Survey(
        "match",
        "hockey matches",
        having("penalty", "a penalty"),
        having("injury", "an injury"),
        "had",
    ),
    Survey(
        "plant",
        "pea plants",
        having("tall", "a tall stem"),
        having("purple", "purple flowers"),
        "had",
    ),
    Survey(
        "customer",
        "customers in a café",
        Trait("tea", "ordered tea", "order tea"),
        Trait("cake", "ordered cake", "order cake"),
    ),
    Survey(
        "member",
        "members of a games club",
        Trait("Chicago", "played Chicago", "play Chicago"),
        Trait("chess", "played chess", "play chess"),
    ),
    Survey(
        "player",
        "players of a board game",
        Trait("key", "found the key", "find the key"),
        Trait("dragon", "met the dragon", "meet the dragon"),
    ),
)
SIGNS: dict[Shade, str] = {
    both: "A ∩ B",
    either: "A ∪ B",
    only_a: "A ∩ B′",
    only_b: "A′ ∩ B",
    neither: "A′ ∩ B′",
}
PLACES: dict[Shade, str] = {
    both: "in both A and B",
    either: "in A or B, or both",
    only_a: "in A but not B",
    only_b: "in B but not A",
    just_one: "in just one of A and B",
    neither: "in neither A nor B",
}
MISREAD_AS: dict[Shade, tuple[Shade, ...]] = {
    both: (either,),
    either: (both, just_one),
    only_a: (only_b, both),
    only_b: (only_a, both),
    just_one: (either,),
    neither: (either,),
}


def surveyed(luck: Luck, survey: Survey) -> Pair:
    total = luck.pick([30, 40, 50, 60, 80, 100, 120])
    a, b = (luck.pick(range(total // 4, 2 * total // 3)) for _ in "ab")
    pair = Pair.from_totals((survey.a.name, survey.b.name), total, a, b, luck.roll(min(a, b)))
    # With no two numbers alike, reading the wrong one cannot give the right answer.
    numbers = [*pair.sizes.values(), a, b]
    luck.given(min(numbers) >= 2 and len(set(numbers)) == len(numbers) and pair.sizes != PETS.sizes)
    return pair


def wrong_counts(pair: Pair, asked: Shade) -> dict[int, str]:
    """The wrong region, and the right one with the overlap mishandled."""
    wrong = {
        pair.ways(other): f"That is what lies {PLACES[other]}. You need what lies {PLACES[asked]}."
        for other in MISREAD_AS[asked]
    }
    whole = "That is the whole of {}. Part of it is also in {}."
    careless: dict[Shade, tuple[int, str]] = {
        both: (pair.a + pair.b, "Adding makes it bigger, but the overlap is a part of each event."),
        either: (pair.a + pair.b, COUNTED_TWICE),
        only_a: (pair.a, whole.format("A", "B")),
        only_b: (pair.b, whole.format("B", "A")),
        just_one: (
            pair.a + pair.b,
            "Each whole event takes in the overlap, which you do not want.",
        ),
        neither: (pair.total - pair.a - pair.b, "You have taken the overlap away twice."),
    }
    count, feedback = careless[asked]
    return wrong | ({count: feedback} if count >= 0 else {})


def wrong_chances(pair: Pair, asked: Shade) -> dict[Fraction, str]:
    return {Fraction(n, pair.total): words for n, words in wrong_counts(pair, asked).items()}


def shaded(pair: Pair, asked: Shade) -> str:
    parts = pair.parts(asked)
    working = f"{' + '.join(map(str, parts))} = " if len(parts) > 1 else ""
    return f"That makes {working}{sum(parts)} {PLACES[asked]}"


def venn_problem(luck: Luck) -> Problem:
    survey = luck.pick(SURVEYS)
    pair, a, b = surveyed(luck, survey), survey.a, survey.b
    words: dict[Shade, str] = {
        both: f"both {a.did} and {b.did}",
        either: f"{a.did} or {b.did}, or both",
        only_a: f"{a.did} but did not {b.do}",
        only_b: f"{b.did} but did not {a.do}",
        just_one: f"{a.did} or {b.did}, but not both",
        neither: f"neither {a.did} nor {b.did}",
    }
    told, asked = luck.pick([both, both, neither]), luck.pick(list(words))
    luck.given(told != asked)
    ways, inside = pair.ways(asked), pair.ways(either)
    if told == both:
        start = f"The overlap is {pair.both}."
        hint = "Put those in both into the overlap. Take them from each circle's total."
    else:
        start = (
            f"The circles hold {pair.total} − {pair.neither} = {inside}, so the overlap is "
            f"{pair.a} + {pair.b} − {inside} = {pair.both}."
        )
        hint = (
            "Find how many are inside the circles. The two totals add up to more than that, and "
            "the extra is the overlap."
        )
    is_count = luck.flip()
    question = (
        f"**How many {words[asked]}?**"
        if is_count
        else f"One {survey.one} is picked at random. **What is the chance that this {survey.one} "
        f"{words[asked]}?**"
    )
    return Problem(
        f"Out of {pair.total} {survey.many}, {pair.a} {a.did}, {pair.b} {b.did}, and "
        f"{pair.ways(told)} {survey.verb} {told.__name__}. Fill in the Venn diagram. {question}",
        diagram=pair.venn(blanks=REGIONS),
        kind="count" if is_count else "probability",
        answer=ways if is_count else pair.p(asked),
        slips=wrong_counts(pair, asked) if is_count else wrong_chances(pair, asked),
        hints=[hint, f"The four regions add up to {pair.total}. You need those {PLACES[asked]}."],
        solution=f"**{ways if is_count else f'{ways}/{pair.total}'}**. {start} The rest of A is "
        f"{pair.a} − {pair.both} = {pair.only_a}, the rest of B is {pair.b} − {pair.both} = "
        f"{pair.only_b}, and {pair.neither} are outside. {shaded(pair, asked)}.",
        solution_diagram=pair.venn(asked),
    )


def table_problem(luck: Luck) -> Problem:
    survey = luck.pick(SURVEYS)
    if luck.roll(4) == 1:
        return independent_table(luck, survey)
    pair, asked, (row, column) = surveyed(luck, survey), luck.pick(list(SIGNS)), luck.pick(REGIONS)
    luck.given(asked == either or not asked(row, column))
    # One inside box is shown, with the totals of its row and its column.
    shown = {(row, column), (row, None), (None, column), (None, None)}
    blanks = [box for box in product((True, False, None), repeat=2) if box not in shown]
    known, across, down = (
        pair.sizes[row, column],
        pair.sizes[row, not column],
        pair.sizes[not row, column],
    )
    return Problem(
        f"The table is about {pair.total} {survey.many}. A is those that {survey.a.did}, and B is "
        f"those that {survey.b.did}. Fill it in. One {survey.one} is picked at random. "
        f"**What is P({SIGNS[asked]})?**",
        diagram=pair.table(blanks=blanks),
        kind="probability",
        answer=pair.p(asked),
        slips=wrong_chances(pair, asked),
        hints=[
            "Every row and column adds up. Start with a line that has only one gap.",
            f"{SIGNS[asked]} means those {PLACES[asked]}. Put their number over the grand total.",
        ],
        solution=f"**{pair.ways(asked)}/{pair.total}**. Beside the {known} goes {known + across} − "
        f"{known} = {across}. The gap in its column is {known + down} − {known} = {down}. The last "
        f"inside box takes the other {pair.sizes[not row, not column]}. {shaded(pair, asked)}.",
        solution_diagram=pair.table(asked),
    )


def independent_table(luck: Luck, survey: Survey) -> Problem:
    total = luck.pick([100, 200, 300])
    a, b = (total * tenths // 10 for tenths in luck.draw([2, 3, 4, 6, 7], 2))
    pair = Pair.from_totals((survey.a.name, survey.b.name), total, a, b, a * b // total)
    asked = luck.pick([both, only_a, only_b, neither])
    down = a if asked in (both, only_a) else total - a
    across = b if asked in (both, only_b) else total - b
    return Problem(
        f"The table is about {total} {survey.many}. A is those that {survey.a.did}, and B is those "
        f"that {survey.b.did}. Suppose that A and B are independent. "
        f"**How many would you expect in {SIGNS[asked]}?**",
        diagram=pair.table(blanks=REGIONS),
        kind="count",
        answer=pair.ways(asked),
        slips=wrong_counts(pair, asked)
        | {0: "Independent events do overlap. It is mutually exclusive ones that do not."},
        hints=[
            f"{SIGNS[asked]} means those {PLACES[asked]}. Find the totals of its row and column.",
            f"Turn those totals into chances, and multiply them. Then multiply by {total}.",
        ],
        solution=f"**{pair.ways(asked)}**. Independent chances multiply, so you expect "
        f"{down}/{total} × {across}/{total} × {total} = {pair.ways(asked)}.",
        solution_diagram=pair.table(asked),
    )


def side_bets(luck: Luck) -> list[tuple[str, str, Event]]:
    """Each with a short name, and its words."""
    face, high, low = luck.roll(), luck.pick(range(7, 12)), luck.pick(range(4, 8))
    red, blue = luck.pick([3, 4, 5]), luck.pick([2, 3, 4])
    parity, left = luck.pick([("even", 0), ("odd", 1)])
    return [
        ("double", "a double", is_double),
        (f"a {face}", f"at least one die shows a {face}", lambda throw: face in throw),
        (f"{high} or more", f"a total of {high} or more", lambda throw: sum(throw) >= high),
        (f"{low} or less", f"a total of {low} or less", lambda throw: sum(throw) <= low),
        (f"red {red} or more", f"the red die shows {red} or more", lambda throw: throw[0] >= red),
        (f"blue {blue} or less", f"the blue die shows {blue} or less", lambda t: t[1] <= blue),
        (parity, f"an {parity} total", lambda throw: sum(throw) % 2 == left),
    ]


def dice_problem(luck: Luck) -> Problem:
    (a_name, a_words, a), (b_name, b_words, b) = luck.draw(side_bets(luck), 2)
    luck.given({a_name, b_name} not in ({"a 6", "8 or more"}, {"double", "5 or less"}))
    pair = Pair.of(THROWS, {a_name: a, b_name: b})
    asked = luck.pick([either, either, both, only_a, only_b, neither])
    luck.given(pair.both > 0 and 0 < pair.ways(asked) < ALL)
    slips = wrong_chances(pair, asked)
    if asked == both and kind_of(pair) != "independent":
        slips[Fraction(pair.a * pair.b, ALL**2)] = (
            "Chances multiply only for independent events, and these are not. Count the overlap."
        )
    return Problem(
        f"You throw a red die and a blue die. A is “{a_words}”, and B is “{b_words}”. "
        f"**What is P({SIGNS[asked]})?**",
        kind="probability",
        answer=pair.p(asked),
        slips=slips,
        hints=[
            "Draw the grid of outcomes. Ring those in A, and cross those in B.",
            f"{SIGNS[asked]} means the outcomes {PLACES[asked]}. Count each of them once.",
        ],
        solution=f"**{pair.ways(asked)}/{ALL}**. Of the {ALL} outcomes, A has {pair.a} and B has "
        f"{pair.b}, with {pair.both} in the overlap. {shaded(pair, asked)}.",
        solution_diagram=pair.venn(asked),
    )


# Two short names, and then the two events in words.
LINKED = (
    ("rain", "wind", "it rains tomorrow", "it is windy tomorrow"),
    ("late", "full", "the school bus is late", "the school bus is full"),
    ("Ana", "Bo", "Ana scores in a match", "her teammate Bo scores in it"),
    ("cough", "fever", "a patient has a cough", "the patient has a fever"),
    ("gold", "trap", "a chest in a video game holds gold", "the chest holds a trap"),
)
EXCLUSIVE = (
    ("win", "draw", "a team wins its next match", "it draws that match"),
    ("red", "blue", "a spinner stops on red", "it stops on blue"),
    ("early", "late", "a train arrives early", "it arrives late"),
    ("Rita", "Sam", "Rita is the only winner of a game", "Sam is its only winner"),
)
UNLINKED = (
    ("Ana", "Bo", "Ana hits the target", "Bo hits it"),
    ("first", "second", "the first traffic light is red", "the second one is red"),
    ("tall", "purple", "a pea plant is tall", "it has purple flowers"),
    ("left", "right", "the left spinner shows a star", "the right spinner shows one"),
)
ENDINGS: dict[Shade, str] = {
    both: "both happen",
    either: "at least one of them happens",
    neither: "neither happens",
}


def rule_problem(luck: Luck) -> Problem:
    settings = luck.pick([LINKED, LINKED, EXCLUSIVE, UNLINKED])
    a_name, b_name, a_words, b_words = luck.pick(settings)
    a, b = luck.draw(range(20, 80, 10 if settings is UNLINKED else 5), 2)
    if settings is LINKED:
        overlap = luck.pick(range(5, min(a, b), 5))
    else:
        overlap = a * b // 100 if settings is UNLINKED else 0
    pair = Pair.from_totals((a_name, b_name), 100, a, b, overlap)
    luck.given(pair.neither > 0 and (overlap, {a, b}) != (TOMORROW.both, {TOMORROW.a, TOMORROW.b}))
    in_percent, inside = luck.flip(), pair.ways(either)

    def text(hundredths: int) -> str:
        return f"{hundredths}%" if in_percent and hundredths else f"{hundredths / 100:g}"

    asked = luck.pick([either, neither, *([both] if settings is LINKED else [])])
    luck.given(pair.ways(asked) not in (a, b))
    rule = f"P(A ∪ B) = {text(a)} + {text(b)} − {text(overlap)} = {text(inside)}."
    rest = f" That leaves {text(100)} − {text(inside)} = {text(pair.neither)} for neither."
    slips = wrong_chances(pair, asked)
    if asked == both:
        fact = f"The chance that at least one of them happens is {text(inside)}."
        hint = "Add the two chances. Why is that more than the chance of at least one?"
        working = f"Adding gives {text(a + b)}, but P(A ∪ B) is only {text(inside)}. The extra is "
        working += "the overlap, which was counted twice."
        slips[Fraction(a * b, 100**2)] = (
            "Nothing says that they are independent, so do not multiply."
        )
    elif settings is LINKED:
        fact, working = f"The chance that both happen is {text(overlap)}.", rule
        hint = "If you add the two chances, which part is counted twice?"
    elif settings is UNLINKED:
        fact, hint = "The two events are independent.", "Multiply to find the chance of both."
        working = (
            f"They are independent, so P(A ∩ B) = {a / 100} × {b / 100} = {overlap / 100}. {rule}"
        )
    else:
        fact, hint = "", "Can the two events happen together? So how big is their overlap?"
        working = f"They are mutually exclusive, so there is no overlap. {rule}"
        apart = Fraction((100 - a) * (100 - b), 100**2)
        other = neither if asked == either else either
        slips = {
            (1 - apart if asked == either else apart): "That treats them as independent. But if "
            "one happens, the other cannot.",
            pair.p(other): f"That is the chance that {ENDINGS[other]}.",
        }
    return Problem(
        f"The chance that {a_words} is {text(a)}. The chance that {b_words} is {text(b)}. "
        f"{fact} **What is the chance that {ENDINGS[asked]}?**".replace("  ", " "),
        kind="probability",
        answer=pair.p(asked),
        slips=slips,
        hints=[
            f"Call the events A and B. {hint}",
            "Use P(A ∪ B) = P(A) + P(B) − P(A ∩ B)."
            + (" “Neither” is everything outside A ∪ B." if asked == neither else ""),
        ],
        solution=f"**{text(pair.ways(asked))}**. {working}"
        f"{rest if asked == neither else ''} The diagram shows what you would expect in 100 tries.",
        solution_diagram=pair.venn(asked),
    )


LESSON = Lesson(
    "and-or-not",
    "And, or, not",
    ITEMS,
    topics=[
        Topic("venn-diagrams", "Fill in a Venn diagram", venn_problem, after="outside"),
        Topic("two-dice-events", "And, or, not with two dice", dice_problem, after="p_six_or_high"),
        Topic("two-way-tables", "Fill in a two-way table", table_problem, after="red_and_seven"),
        Topic("addition-rule", "The addition rule", rule_problem, after="double_and_seven"),
    ],
    question="With two ways to win, do your chances add?",
    recap="Rita has made up two side bets on a throw of two dice. **Six** wins if at least one die "
    "shows a 6. **High** wins if the total is 8 or more.",
)
