import copy
import random
from collections import Counter

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from chicago_teach.classroom import read_rolls
from chicago_teach.classroom.rolls import AmbiguousRolls, list_columns
from chicago_teach.probability import Distribution, InputError
from tests.classroom.saving import WAYS_TO_SAVE, as_text, as_workbook

TOTALS = range(2, 13)
NAMES = ["Åsa Ek", "Max", "Chance", "Núñez, Ana", "Sam", "Rita"]


def roll(size, seed=1):
    chance = random.Random(seed)
    return [(chance.randint(1, 6), chance.randint(1, 6)) for _ in range(size)]


def tally(rolls):
    return Counter(map(sum, rolls))


def shares(rolls):
    return [(name, rolls[at::6]) for at, name in enumerate(NAMES) if rolls[at::6]]


def per_roll(header, row):
    return lambda rolls: [header, *(row(at + 1, a, b) for at, (a, b) in enumerate(rolls))]


def per_total(header, row):
    return lambda rolls: [header, *(row(t, tally(rolls)[t], len(rolls)) for t in TOTALS)]


def per_student(header, row):
    return lambda rolls: [
        header,
        *(row(name, [tally(own)[t] for t in TOTALS]) for name, own in shares(rolls)),
    ]


def totals_by_student(rolls):
    return [NAMES, *([sum(r) for r in rolls[at : at + 6]] for at in range(0, len(rolls), 6))]


TABLES = {
    "dice": per_roll(["Die 1", "Die 2"], lambda n, a, b: [a, b]),
    "form": per_roll(
        ["Timestamp", "Name", "Die 1", "Die 2"],
        lambda n, a, b: [f"3/4/2025 10:{n % 60:02}:07", NAMES[n % 6], a, b],
    ),
    "dice and total": per_roll(
        ["Kast", "Tärning 1", "Tärning 2", "Summa"], lambda n, a, b: [n, a, b, a + b]
    ),
    "groups": per_roll(["Gruppe", "Rot", "Blau"], lambda n, a, b: [n // 9 + 1, a, b]),
    "plus": per_roll(["Roll"], lambda n, a, b: [f"{a}+{b}"]),
    "totals": per_roll(["Total"], lambda n, a, b: [a + b]),
    "numbered totals": per_roll(["Tirada", "Suma"], lambda n, a, b: [n, a + b]),
    "named totals": per_roll(["Name", "Augensumme"], lambda n, a, b: [NAMES[n % 6], a + b]),
    "totals by student": totals_by_student,
    "counts": per_total(["Total", "Count"], lambda t, c, n: [t, c]),
    "counts and more": per_total(
        ["Summe", "Anzahl", "Prozent", "Erwartet"],
        lambda t, c, n: [t, c, round(100 * c / n), round(n * (6 - abs(t - 7)) / 36, 1)],
    ),
    "sideways": lambda rolls: [["Total", *TOTALS], ["Count", *(tally(rolls)[t] for t in TOTALS)]],
    "students": per_student(["Name", *TOTALS], lambda name, counts: [name, *counts]),
    "students and sums": per_student(
        ["Name", *(f"How many {t}s?" for t in TOTALS), "Total"],
        lambda name, counts: [name, *(count or "" for count in counts), sum(counts)],
    ),
}


def with_unknown_headers(rows):
    words = ["Yksi", "Kaksi", "Kolme", "Neljä", "Viisi", "Kuusi"]
    return rows if len(rows[0]) > 6 else [words[: len(rows[0])], *rows[1:]]


def with_sum_row(rows):
    columns = [[row[at] for row in rows[1:] if at < len(row)] for at in range(1, len(rows[0]))]
    sums = [sum(cell for cell in column if isinstance(cell, int)) or "" for column in columns]
    return [*rows, ["Total", *sums]] if any(sums) and rows[0][0] != NAMES[0] else rows


HABITS = {
    "clean": lambda rows: rows,
    "no header": lambda rows: rows[1:],
    "unknown headers": with_unknown_headers,
    "titles": lambda rows: [["Dice totals, class 7B"], ["Period", 3], [], *rows],
    "empty rows": lambda rows: [line for row in rows for line in (row, [""] * len(row))],
    "margin": lambda rows: [["", *row, ""] for row in rows],
    "header again": lambda rows: [*rows[:2], rows[0], *rows[2:]],
    "sum row": with_sum_row,
}


def follow(data, option):
    choices = {"layout": option.layout, "columns": option.columns, "sheet": option.sheet}
    return read_rolls(data, **choices, skip_rows=option.skip_rows, odd_rows=option.odd_rows)


def question(data, **choices):
    with pytest.raises(AmbiguousRolls) as caught:
        read_rolls(data, **choices)
    return caught.value


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("table", TABLES)
def test_a_class_file_is_read_without_a_question(table, habit):
    rolls = roll(120)
    rows = HABITS[habit](TABLES[table](rolls))
    for way, save in WAYS_TO_SAVE.items():
        assert read_rolls(save(rows)).counts == tally(rolls), way


@settings(max_examples=500, deadline=None, derandomize=True)
@given(
    st.sampled_from(list(TABLES)),
    st.sampled_from(list(HABITS)),
    st.sampled_from(list(WAYS_TO_SAVE)),
    st.integers(1, 12) | st.integers(13, 300),
    st.integers(0, 10**6),
)
def test_any_rolls_give_the_same_result_or_a_question(table, habit, way, size, seed):
    assume((table, habit, size) != ("totals by student", "titles", 1))  # See the next test.
    rolls = roll(size, seed)
    data = WAYS_TO_SAVE[way](HABITS[habit](TABLES[table](rolls)))
    try:
        assert read_rolls(data).counts == tally(rolls)
    except AmbiguousRolls as error:
        assert tally(rolls) in [follow(data, option).counts for option in error.options]


def test_a_lone_roll_that_is_outnumbered_by_its_titles_is_refused_with_the_reason():
    with pytest.raises(InputError, match=r"holds “Period”.*choose the columns"):
        read_rolls(b"Dice totals\nPeriod,3\n\nMax,Sam,Rita\n7\n")


@pytest.mark.parametrize(
    ("text", "totals"),
    [
        ("7 8 11 4", [7, 8, 11, 4]),
        ("7, 8, 11,\n4, 6", [7, 8, 11, 4, 6]),
        ("Period 3\n7 8 11\n4 6\n9", [7, 8, 11, 4, 6, 9]),
        ("3+4 2 + 6 1+1=2", [7, 8, 2]),
        ("Rita: 7, 8, 9\nSam: 4, 11, 6", [7, 8, 9, 4, 11, 6]),
        ("Rita Ek 7 8 9\nSam 4 11", [7, 8, 9, 4, 11]),
        ("Student 1,3,1\nStudent 2,1,6\nStudent 3,5,5", [4, 7, 10]),
        ("Die 1 Die 2\n3 4\n5 2", [7, 7]),
        ("Total Count\n7 2\n4 1", [7, 7, 4]),
        ('Name,Rolls\nRita,"7, 8, 9"\nSam,"4,11,6"', [7, 8, 9, 4, 11, 6]),
        ('Name,Dice\nRita,"(3, 1)"\nSam,"(6, 5)"', [4, 11]),
        ("Name,1,2,3\nRita,7,8,9\nSam,4,11,6", [7, 8, 9, 4, 11, 6]),
        ("Name,Roll 1,Roll 2,Roll 3,Total\nRita,7,8,9,24\nSam,4,11,6,21", [7, 8, 9, 4, 11, 6]),
        ("Name,Total,Count\nRita,7,2\nSam,7,1\nSam,4,1", [7, 7, 7, 4]),
        ("Round,Target,Total\n1,2,7\n2,3,3", [7, 3]),
        ("Total\n7E+00\n1.1E+01", [7, 11]),
        ("Name,3,4,5,6,7,8,9,10,11,12,Total\nRita,0,0,0,0,2,0,0,0,0,1,3", [7, 7, 12]),
        ("Name,2,3,4,5,6,7,8,9,10,12,Total\nRita,0,0,0,0,0,2,0,0,0,1,3", [7, 7, 12]),
        ("Name,6,7,8\nRita,1,1,0\nSam,0,1,1\nTotal,7,9,9", [6, 7, 7, 8]),
        ("Total\n3\n5\n4", [3, 5, 4]),
        ("Sum,7,4\nCount,2,1", [7, 7, 4]),
        ("Name,6,7,8\nTotal,1,2,1\nRita,1,1,0\nSam,0,1,1", [6, 7, 7, 8]),
        ("Name,Die 1,Die 2\nRita,5,5\nSam,1,2\nAli,6,1", [10, 3, 7]),
        ("4: 1\n5: 0\n6: 1\n7: 2\n9: 1", [4, 6, 7, 7, 9]),
        ("Total,Rita,Sam,All\n3,1,0,1\n4,0,1,1\n6,1,1,2\n7,2,0,2\n9,0,1,1", [3, 4, 6, 6, 7, 7, 9]),
        ("Die 1,Die 2,Die 1,Die 2\n3,4,1,1\n6,6,,", [7, 2, 12]),
        ("Die 1,Die 2,,Sum,Count\n3,4,,7,2\n2,5,,Total,3\n1,1", [7, 7, 2]),
        ("Die 1,Die 2\n3,4\n6,5\n4,5\n13,14\nAverage,4.7", [7, 11, 9]),
        ("1,0\n2,1\n3,0\n4,0\n5,0\n6,1\n7,2\n8,0\n9,0\n10,1\n11,0\n12,0", [2, 6, 7, 7, 10]),
    ],
)
def test_files_as_people_type_them(text, totals):
    assert read_rolls(text.encode()).counts == Counter(totals)


def test_it_says_what_it_read_and_what_it_left_out():
    rolls = read_rolls(b"Our rolls\nName,Red,Blue\nRita,3,4\nSam,absent,\nAli,6,6\nTotal,9,10")
    assert (rolls.layout, rolls.columns, rolls.sheet) == ("dice", ("B", "C"), None)
    assert rolls.description == "Read 2 rolls from one column for each die: B “Red” and C “Blue”."
    assert rolls.notes == (
        "Left out row 1: “Our rolls” is above the table.",
        "Left out row 4: there are no rolls there.",
        "Left out row 6: it is a sum row.",
        "Left out column A “Name”: it holds words or times.",
    )


def test_a_blank_count_is_noted():
    assert "B3" in read_rolls(b"Total,Rita,Sam\n2,1,0\n3,,1\n4,2,2\n5,1,3\n6,4,2").notes[0]
    assert "B3" in read_rolls(b"Total,Count\n2,1\n3,\n4,2").notes[0]


def test_one_very_long_line():
    rolls = roll(20_000)
    assert read_rolls(" ".join(str(a + b) for a, b in rolls).encode()).counts == tally(rolls)


def test_the_result_is_a_distribution():
    rolls = read_rolls(b"Total\n7\n7\n2")
    assert rolls == Distribution({2: 1, 7: 2}) == rolls
    assert hash(rolls) == hash(Distribution(rolls))
    assert Distribution.pool([rolls, rolls]).counts == {2: 2, 7: 4}
    assert rolls.given(lambda total: total > 2).mean() == 7
    assert copy.deepcopy(rolls).description == rolls.description


@pytest.mark.parametrize("habit", ["clean", "no header", "unknown headers"])
@pytest.mark.parametrize("table", ["dice", "form", "totals", "named totals", "totals by student"])
@pytest.mark.parametrize("slip", [13, 0, -3, 2.5, "x", "1o"])
def test_a_slip_is_named_and_no_other_layout_is_tried(table, habit, slip):
    rows = HABITS[habit](TABLES[table](roll(600)))
    rows[56][-1] = slip
    with pytest.raises(InputError, match=f"In row 57, .* holds “{slip}”") as caught:
        read_rolls(as_text(rows))
    assert not isinstance(caught.value, AmbiguousRolls)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Die 1,Die 2\n3,4\n5,", "row 3, column B “Die 2” is empty"),
        ("Total,Count\n7,2\n13,1", "row 3, column A “Total” holds “13”"),
        ("Total;Count\n7;1.000\n8;2", "thousands or decimals"),
        ("7\n8\n7,5\n9", "row 3, column A holds “7,5”"),
        ("7 8 13 9 6", "holds “13”"),
        ("7 8 x 9 6", "holds “x”"),
        ("3+4\n3+9\n2+2", "row 2"),
        ("Die 1,3,4,5\nDie 2,2,6,3", "Transpose"),
        ("Name,2,3,4,5,6,7,8,9,10,11,12\nRita", "no rolls"),
        ("Die 1,Die 2", "no rolls"),
        ("", "no rolls"),
    ],
)
def test_what_is_wrong_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read_rolls(text.encode())


@pytest.mark.parametrize(
    ("text", "cause", "layouts"),
    [
        ("2,3\n4,5", "more than one thing", ["dice", "counts", "totals"]),
        ("1,3\n2,5\n3,4", "number the rolls", ["dice", "totals"]),
        ("3\n5\n4", "one die", ["totals"]),
        ("3,1,2\n5,6,1\n1,1,6", "each be a die", ["dice"] * 3),
        ("Die 1,Die 2,Total\n3,4,7\n2,2,5", "row 3, column C “Total” says 5", ["dice", "totals"]),
        ("Total,Count\n7,2\n8,3\nSum,6", "row 4 says 6", ["counts"]),
        ("Total,Count\n7,2\n8,3\n,6", "row 4 says 6", ["counts"]),
        ("Name,6,7,8,Total\nRita,1,2,1,5", "says 5, but .* add up to 4", ["students"]),
        ("Rita,7\nName,Total\nSam,9\nAli,4", "above the header", ["totals"]),
        ("Name,Total\nRita,7\nSam,9,5\nAli,4", "Row 3 has more values", ["totals"]),
        (
            "Snake eyes,3,4,5,6,7,8,9,10,11,12\n1,0,1,2,3,4,3,2,1,0,0",
            "where 2 belongs",
            ["students"],
        ),
        ("2,3,4,4,6,7,8,9,10,11,12\n1,0,1,2,3,4,3,2,1,0,0", "where 5 belongs", ["students"]),
        ("Die 1,Die 2,Count\n1,1,4\n1,2,9", "how often", ["dice"]),
    ],
)
def test_a_doubtful_file_raises_a_question_that_each_option_answers(text, cause, layouts):
    with pytest.raises(AmbiguousRolls, match=cause) as caught:
        read_rolls(text.encode())
    assert [option.layout for option in caught.value.options] == layouts
    for option in caught.value.options:
        assert option.arguments in str(caught.value)
        assert follow(text.encode(), option).description == f"Read {option.label}."


def test_a_sum_that_disagrees_stays_in_the_notes():
    rolls = read_rolls(b"Total,Count\n7,2\n8,3\nSum,6", layout="counts", columns=["A", "B"])
    assert "says 6" in rolls.notes[0]


def test_sheets():
    monday, tuesday = [["Total"], [7], [8], [9]], [["Total"], [4], [13], [5]]
    rolls = read_rolls(as_workbook(About=[["Period", 30]], Monday=monday, Empty=[]))
    assert (rolls.sheet, rolls.notes) == ("Monday", ("Left out sheet “About”: it has no rolls.",))
    both = as_workbook(Monday=monday, Again=monday)
    assert [option.sheet for option in question(both).options] == ["Monday", "Again"]
    assert "“Monday”" in read_rolls(both, sheet="again").notes[0]
    assert "“Tuesday”: In row 3" in str(question(as_workbook(Monday=monday, Tuesday=tuesday)))
    with pytest.raises(InputError, match="Choose 'Monday' or 'Again'"):
        read_rolls(both, sheet="Friday")


def test_formulas_with_no_result():
    with pytest.raises(InputError, match=r"row 3.*without its result"):
        read_rolls(as_workbook(Rolls=[["Total"], [7], ["=RANDBETWEEN(2,12)"], [8]]))
    rolls = read_rolls(as_workbook(Rolls=[["Red", "Blue", "Total"], [3, 4, "=A2+B2"]]))
    assert rolls.counts == {7: 1}
    assert "without their results" in rolls.notes[0]


def test_choosing_by_hand():
    data = b"Name,Before,After\nRita,3,4\nSam,5,2"
    previews = [(column.letter, column.header, column.values) for column in list_columns(data)]
    assert previews[1:] == [("B", "Before", ("3", "5")), ("C", "After", ("4", "2"))]
    assert read_rolls(data, layout="dice").counts == {7: 2}
    assert read_rolls(data, layout="totals", columns="after").counts == {2: 1, 4: 1}
    assert read_rolls(data, layout="counts", columns=["c", "Before"]).counts == {2: 5, 4: 3}
    assert read_rolls(data, columns=["B"]).counts == {3: 1, 5: 1}


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"layout": "rows"}, "must be 'dice'"),
        ({"columns": ["Z"]}, "no column 'Z'"),
        ({"columns": [1]}, "letter or its header"),
        ({"columns": ["A", "a"]}, "once"),
        ({"columns": "Die"}, "Choose A or B"),
        ({"layout": "dice", "columns": "A"}, "two columns"),
        ({"layout": "students"}, "11 columns"),
        ({"sheet": "One"}, "no sheets"),
    ],
)
def test_choices_that_cannot_be_followed(choices, cause):
    with pytest.raises(InputError, match=cause):
        read_rolls(b"Die,Die\n3,4", **choices)


CELLS = ["", "0", "1", "2", "3", "7", "13", "2.5", "3+4", "7 8", "=A1", "-", "x", "Total", "Die"]


@settings(max_examples=300, deadline=None, derandomize=True)
@given(
    st.lists(st.lists(st.sampled_from([*CELLS, "Count", "Name", "%"]), max_size=13), max_size=8),
    st.sampled_from([None, "dice", "totals", "counts", "students"]),
)
def test_any_table_gives_possible_totals_or_advice(rows, layout):
    data = as_text(rows)
    try:
        results = [read_rolls(data, layout=layout)]
    except AmbiguousRolls as error:
        results = [follow(data, option) for option in error.options]
    except InputError as error:
        assert str(error).endswith(".")
        return
    assert all(result and set(result) <= set(TOTALS) for result in results)
