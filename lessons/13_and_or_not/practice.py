"""The topics for practice."""

from fractions import Fraction
from itertools import product
from typing import NamedTuple

from maths import (
    ALL,
    PETS,
    REGIONS,
    THROWS,
    TOMORROW,
    Event,
    Pair,
    Shade,
    both,
    either,
    is_double,
    kind_of,
    neither,
    only_a,
    only_b,
)

from chicago_teach.authoring import (
    Fill,
    Luck,
    Problem,
    Select,
    Topic,
)


def just_one(a: bool, b: bool) -> bool:
    return a != b


COUNTED_TWICE = "That counts the overlap twice: once in A, and again in B."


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
        f"The table counts {pair.total} {survey.many}. A is those that {survey.a.did}, and B is "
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
        f"The table counts {total} {survey.many}. A is those that {survey.a.did}, and B is those "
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


def side_bet_events(luck: Luck) -> list[tuple[str, str, Event]]:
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
    (a_name, a_words, a), (b_name, b_words, b) = luck.draw(side_bet_events(luck), 2)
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


def story_of(pair: Pair, survey: Survey) -> str:
    return (
        f"Out of {pair.total} {survey.many}, {pair.a} {survey.a.did}, {pair.b} {survey.b.did}, "
        f"and {pair.both} {survey.verb} both."
    )


def complete_the_diagram(luck: Luck) -> Problem:
    pair, is_venn = surveyed(luck, survey := luck.pick(SURVEYS)), luck.flip()
    whole = "That is the whole event. Take away those in both."
    twice = {pair.total - pair.a - pair.b: "You have taken the overlap away twice."}
    return Problem(
        f"{story_of(pair, survey)} **Complete the {'Venn diagram' if is_venn else 'table'}.**",
        answer=Fill(
            (pair.venn if is_venn else pair.table)(blanks=REGIONS),
            slips={"b": {pair.a: whole}, "c": {pair.b: whole}, "d": twice},
        ),
        hints=[
            "Start with those in both, and take them away from each event's total.",
            "The four regions add up to the number that there are in all.",
        ],
        solution=f"{pair.a} − {pair.both} are only in A, and {pair.b} − {pair.both} only in B. "
        f"That leaves {pair.neither} in neither.",
    )


def shade_the_set(luck: Luck) -> Problem:
    (first, second), sign = luck.shuffle(["A", "B"]), luck.pick(["∩", "∪"])
    name = f"{first}{'′' * luck.flip()} {sign} {second}{'′' * luck.flip()}"
    name = f"({name})′" if luck.roll(4) == 1 else name
    joined = "in both parts" if sign == "∩" else "in either part, or in both"
    return Problem(
        f"**Shade {name}.**",
        answer=Select("venn", name),
        hints=[
            "∩ is “and”, ∪ is “or”, and a dash is “not”. Do what is in brackets first.",
            "Take the four regions one at a time, and do not forget the outside.",
        ],
        solution=f"The sign {sign} keeps the regions that are {joined}. A dash swaps in and out.",
    )


TOPICS = [
    Topic("complete-venn", "Complete the diagram", complete_the_diagram, after="p_six_or_high"),
    Topic("shade-a-set", "Shade a set", shade_the_set, after="p_six_or_high"),
    Topic("venn-diagrams", "Use a Venn diagram", venn_problem, after="p_six_or_high"),
    Topic("two-dice-events", "And, or, not with two dice", dice_problem, after="p_six_or_high"),
    Topic("two-way-tables", "Use a two-way table", table_problem, after="p_six_or_high"),
    Topic("addition-rule", "The addition rule", rule_problem, after="p_six_or_high"),
]
