"""Ordinary classroom files that look like something they are not."""

import random
from collections import Counter
from pathlib import Path
from pprint import pformat

import numpy as np
import pytest
from bs4 import BeautifulSoup

from chicago_teach.classroom import read_rolls
from chicago_teach.classroom.rolls import AmbiguousRolls
from chicago_teach.probability import Distribution, InputError
from chicago_teach.publish.printables import sheets
from tests.classroom.saving import WAYS_TO_SAVE, as_text
from tests.classroom.test_read_rolls import TOTALS, follow, question, roll, tally

PEOPLE = ["Ana", "Bo", "Cai", "Dee", "Eve", "Flo", "Gus", "Hal", "Ida", "Jo", "Kim", "Lee"]
SEEDS = pytest.mark.parametrize("seed", range(12))


def totals(size, seed=1):
    return [a + b for a, b in roll(size, seed)]


def readings(data):
    """The one reading, or each that is offered."""
    try:
        return [read_rolls(data).counts]
    except AmbiguousRolls as error:
        assert len(str(error)) < 900
        return [follow(data, option).counts for option in error.options]


def printed(sheet):
    """The cells of each table on a printed page."""
    return [
        [[cell.get_text() for cell in row.select("th, td")] for row in table.select("tr")]
        for table in BeautifulSoup(sheet(), "html.parser").select("table")
    ]


@SEEDS
@pytest.mark.parametrize("score", [len, sum, lambda hits: ""], ids=["hits", "points", "blank"])
@pytest.mark.parametrize(("games", "players"), [(1, 2), (1, 5), (4, 3)])
def test_the_printed_score_sheet(games, players, score, seed):
    thrown, rows = totals(games * players * 11, seed), []
    throws = iter(thrown)
    for heading, *blanks in printed(sheets.dice_scores)[:games]:
        rows += [heading]
        for name in PEOPLE[:players]:
            line = {int(target): next(throws) for target in heading[1:-1]}
            hits = [total for target, total in line.items() if total == target]
            circled = [f"({t})" if seed % 2 and t == target else t for target, t in line.items()]
            rows.append([name, *circled, score(hits)])
        rows += blanks[players:]
    assert read_rolls(as_text(rows)).counts == Counter(thrown)


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
@pytest.mark.parametrize("stroke", ["", "|", "/", "I", "1"])
@pytest.mark.parametrize("share", ["", "{share:.0%}", "{share:.2f}", "{count}/36"])
def test_the_printed_tally(share, stroke, way):
    counts = tally(roll(36))
    heading, *blanks = printed(sheets.tally)[0]
    for has_counts in (True, False) if stroke else (True,):
        rows = [heading]
        for label, *_ in blanks:
            count = counts[int(label)] if label.isdecimal() else 36
            words = share.format(share=count / 36, count=count) * has_counts
            rows.append(
                [label, stroke * count * label.isdecimal(), count if has_counts else "", words]
            )
        assert read_rolls(WAYS_TO_SAVE[way](rows)).counts == counts


@SEEDS
@pytest.mark.parametrize(("students", "size"), [(1, 36), (2, 72), (12, 10), (12, 72), (3, 100)])
def test_the_printed_class_tally(students, size, seed):
    heading, *blanks, last = printed(sheets.class_tally)[0]
    each = [tally(roll(size, 100 * seed + n)) for n in range(students)]
    everyone = sum(each, Counter())
    rows = [
        [name, *(own[int(t)] for t in heading[1:])] for name, own in zip(PEOPLE, each, strict=False)
    ]
    last = [last[0], *(everyone[int(total)] for total in heading[1:])]
    assert read_rolls(as_text([heading, *rows, *blanks[students:], last])).counts == everyone


@SEEDS
@pytest.mark.parametrize("rounds", [2, 3, 9])
@pytest.mark.parametrize("is_running", [True, False])
def test_the_printed_trick_scores_are_never_taken_for_rolls(is_running, rounds, seed):
    chance, total = random.Random(seed), 0
    heading, *rows = printed(sheets.trick_scores)[0]
    for row in rows[:rounds]:
        points = [chance.choice([0, 1, 2, 3]), chance.choice([0, 2, 4]), chance.choice([0, 5]), 0]
        total = total * is_running + sum(points)
        row[1:] = [*points, total]
    with pytest.raises(InputError):
        read_rolls(as_text([heading, *rows]))


@SEEDS
@pytest.mark.parametrize("tables", [range(2, 7), range(2, 13), range(1, 9)], ids=str)
@pytest.mark.parametrize("word", ["Roll", "Go", "Total"])
def test_a_column_beside_a_series_is_not_one_of_them(word, tables, seed):
    thrown = totals(60, seed)
    rows = [[PEOPLE[n % 12], tables[n % len(tables)], *thrown[n::20]] for n in range(20)]
    heading = ["Name", "Where do you sit?", *(f"{word} {n}" for n in (1, 2, 3))]
    assert Counter(thrown) in readings(as_text([heading, *rows]))


@SEEDS
@pytest.mark.parametrize(
    ("heading", "guesses"),
    [("Guess,Rolled", TOTALS), ("Bet,Result", TOTALS), ("Bet,Got", range(5, 8))],
)
def test_guesses_are_not_rolls(heading, guesses, seed):
    thrown, chance = totals(24, seed), random.Random(seed)
    rows = [[PEOPLE[n % 12], chance.choice(guesses), total] for n, total in enumerate(thrown)]
    assert Counter(thrown) in readings(as_text([["Name", *heading.split(",")], *rows]))


@SEEDS
def test_a_tally_that_includes_another_is_not_added_to_it(seed):
    mine, everyone = tally(roll(24, seed)), tally(roll(83, seed))
    rows = [
        ["Total", *TOTALS],
        ["Me", *(mine[t] for t in TOTALS)],
        ["Us", *(everyone[t] for t in TOTALS)],
    ]
    assert everyone in readings(as_text(zip(*rows, strict=True)))
    assert mine in readings(as_text(rows))
    assert everyone in readings(as_text(rows))


@pytest.mark.parametrize("labels", ["Highest,Lowest,Range", "Maximum,Min,Mean", "Mode,Max,Min"])
def test_named_summaries_that_would_do_as_rolls_are_asked_about(labels):
    last = zip(labels.split(","), (9, 5, 4), strict=True)
    rows = [["Name", "Total"], ["Ana", 5], ["Bo", 9], ["Cai", 7], *last]
    for data in (as_text(rows), as_text(row[::-1] for row in rows)):
        assert readings(data)[1] == {5: 1, 7: 1, 9: 1}


@pytest.mark.parametrize(
    "last", ["Best throw,9", "Max,9", "\nParas,9", "TOP,9", "Suurin,9\nPienin,5\nEro,4"]
)
def test_a_last_row_that_may_be_a_summary_is_asked_about(last):
    data = f"Name,Total\nAna,5\nBo,9\nCai,7\n{last}".encode()
    assert "may sum up" in question(data).question
    assert readings(data)[1] == {5: 1, 7: 1, 9: 1}
    assert "skip_rows=[" in str(question(data))


@pytest.mark.parametrize("last", ["Dee,9", "Dee Ek,9"])
def test_a_last_student_is_not_a_summary(last):
    assert read_rolls(f"Name,Total\nAna,5\nBo,9\nCai,7\n{last}".encode()).total_count == 4


@pytest.mark.parametrize("stroke", "1|/lx")
def test_tally_marks_are_counted_with_a_note(stroke):
    counts = tally(roll(22))
    down = read_rolls(as_text([["Total", "Tally"], *([t, stroke * counts[t]] for t in TOTALS)]))
    across = read_rolls(as_text([["Name", *TOTALS], ["Bo", *(stroke * counts[t] for t in TOTALS)]]))
    assert down.counts == across.counts == counts
    assert any("each stroke" in note for note in down.notes)


def test_ones_that_a_spreadsheet_has_formatted_are_still_marks():
    data = "Total;Tally\n6;11,0\n7;1\u00a0111\n8;0,0"
    assert read_rolls(data.encode()).counts == {6: 2, 7: 4}


def test_real_counts_of_ones_are_not_marks():
    assert read_rolls(b"Total,Count\n7,111\n8,11").counts == {7: 111, 8: 11}


PAIRS = roll(60)
THROWN = [a + b for a, b in PAIRS]
PRINTED = {
    "list": str(THROWN),
    "tuple": str(tuple(THROWN)),
    "lists": "\n".join(str(THROWN[at : at + 5]) for at in range(0, 60, 5)),
    "nested": str([THROWN[at : at + 6] for at in range(0, 60, 6)]),
    "pretty": pformat(THROWN),
    "assigned": f"rolls = {THROWN}",
    "output": f"Out[3]: {np.array(THROWN, dtype='int8')!r}",
    "array": str(np.array(THROWN)),
    "floats": str(np.array(THROWN, dtype=float)),
    "numpy numbers": str(list(np.array(THROWN))),
    "strings": str(list(map(str, THROWN))),
    "named": f"Rita: {THROWN[:30]}\nSam: {THROWN[30:]}",
    "pairs": str(PAIRS),
    "a pair a line": "\n".join(map(str, PAIRS)),
    "array of pairs": repr(np.array(PAIRS)),
    "printed array of pairs": str(np.array(PAIRS)),
    "counter": str(Counter(THROWN)),
    "dictionary": pformat(dict(Counter(THROWN)), width=9),
    "distribution": repr(Distribution.of(THROWN)),
    "items": str(sorted(Counter(THROWN).items())),
}


@pytest.mark.parametrize("form", PRINTED)
def test_what_python_prints(form):
    assert read_rolls(PRINTED[form].encode()).counts == Counter(THROWN)


def test_an_array_that_python_shortened_is_refused():
    with pytest.raises(InputError, match="left out some"):
        read_rolls(str(np.array(totals(2000))).encode())


@pytest.mark.parametrize("heading", ["Face,Rolled\n", "Number,Count\n", "Side,Times\n", ""])
@pytest.mark.parametrize(
    "counts", [(8, 12, 9, 10, 11, 10), (18, 22, 19, 20, 21, 20), (2, 3, 1, 4, 2, 0)]
)
def test_a_tally_of_one_die_is_named(heading, counts):
    with pytest.raises(InputError, match="one die"):
        read_rolls(heading.encode() + as_text(enumerate(counts, 1)))


@pytest.mark.parametrize("heading", ["Start,LeftDie,RightDie,Seconds", "Alku,Vasen,Oikea,Aika"])
def test_rows_of_zeros_mark_a_new_game(heading):
    rows = [[0, a, b, 2 * n + 1] for n, (a, b) in enumerate(roll(9))]
    data = as_text([heading.split(","), [1, 0, 0, 1], *rows[:4], [1, 0, 0, 1], *rows[4:]])
    assert readings(data)[0] == tally(roll(9))
    rolls = read_rolls(data, layout="dice", columns=["B", "C"])
    assert "Left out rows 2 and 7: there are no rolls there." in rolls.notes


@pytest.mark.parametrize("separator", [",", " ", "\n"])
def test_three_dice_get_a_short_refusal(separator):
    thrown = [total + die for total, (die, _) in zip(totals(300), roll(300, 2), strict=True)]
    with pytest.raises(InputError, match=r"^These totals go above 12.{,60}$"):
        read_rolls(separator.join(map(str, thrown)).encode())


@pytest.mark.parametrize(
    ("text", "thrown"),
    [
        ("My rolls 7, 8, 4, 6, 9", [7, 8, 4, 6, 9]),
        ("Class: 7\nRoom: 12\nRita: 7, 8, 4\nSam: 6, 9, 10", [7, 8, 4, 6, 9, 10]),
        ("1. 8\n2. 9\n3. 12\n4. 11\n5. 5\n6. 8", [8, 9, 12, 11, 5, 8]),
        ("Game 1\n7\n8\n4\nGame 2\n9\n11", [7, 8, 4, 9, 11]),
        ("Dice tally\n2: \n3: ||\n4: \n5: \n6: |\n7: ||| ", [3, 3, 6, 7, 7, 7]),
        ("Somme;Effectif;Fréquence\n6;1;0,25\n7;2;0,5\n8;1;0,25", [6, 7, 7, 8]),
        ("0     8\n1     9\n2    12\n3    11\nName: total, dtype: int64", [8, 9, 12, 11]),
    ],
)
def test_words_among_the_rolls(text, thrown):
    assert read_rolls(text.encode()).counts == Counter(thrown)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("We got 7, 8, 4, 6, 9 and 11.", "9 and 11"),
        ("Rita 7\nSam 8\nAli 12 (double six!)\nMia 5", "Row 3 may hold a roll"),
        ("Name,Total\nRita,7\nSam 8\nAli,12\nMia,5", "Row 3 may hold a roll"),
        ("Name,Total\nRita,8\nSam,9\nAli,12\nZoe,8\nMost common,8", "row 6 may sum up"),
        ("Round,Rita,Sam\n2,4,10\n3,10,5\n4,9,10\n5,8,2\n6,6,3\nScore,6,10", "row 7 may sum up"),
    ],
)
def test_no_roll_is_lost_or_gained_in_silence(text, cause):
    with pytest.raises(InputError, match=cause):
        read_rolls(text.encode())


def test_a_question_about_a_long_line_is_short():
    faces = " ".join(str(face) for pair in roll(150) for face in pair)
    assert tally(roll(150)) in readings(faces.encode())


FILES = Path(__file__).with_name("rolls")


def test_a_roll_is_not_dropped_because_its_other_columns_add_up():
    data = (FILES / "not_a_sum_row.csv").read_bytes()
    assert read_rolls(data).counts == Counter([5, 7, 7, 10, 4])


@pytest.mark.parametrize(
    "last", ["Absent,2", "Doubles,2", "Most common,7", "Girls,3", ",8", "Absent,2\nDoubles,3"]
)
@pytest.mark.parametrize("choices", [{}, {"columns": ["B"], "odd_rows": "ask"}], ids=str)
def test_an_odd_last_row_is_never_counted_unasked(last, choices):
    data = (FILES / "footer.csv").read_text().replace("Absent,2", last).encode()
    options = question(data, **choices).options[:2]
    assert [follow(data, o).total_count for o in options] == [9 + last.count("\n"), 8]
    assert "odd_rows='count'" in options[0].arguments


@pytest.mark.parametrize(
    "text",
    [
        "Name,Total\nAna,7\nRunning Bear,5\nCy,9",
        "Name,Red,Blue\nAna,3,4\nBo Share,4,1\nCy,4,5",
        "Name,Total\nAna,7\nBo,5\nAntal,9",
        "Name,Total,Seconds\nAna,7,20\nBo,5,20\nCy,9,40",
    ],
)
def test_a_valid_roll_is_never_dropped_unasked(text):
    assert readings(text.encode())[0] == {7: 1, 5: 1, 9: 1}


def test_once_columns_are_chosen_odd_rows_get_a_note():
    rolls = read_rolls(b"Name,Total\nAna,5\nBo,9\nAbsent,2\nHighest,9", columns="B")
    assert rolls.counts == {5: 1, 9: 1, 2: 1}
    assert "row 4 may sum up" in rolls.notes[0] and "Left out row 5" in rolls.notes[1]


def test_a_row_of_percentages_is_asked_about():
    assert readings(b"Sum,6,7,8\nCount,1,2,1\nOsuus,25,50,25")[1] == {6: 1, 7: 2, 8: 1}


def test_unlabelled_subtotals_of_tallies_are_asked_about():
    a, b, c, d = (tally(roll(4, seed)) for seed in range(4))
    rows = [["Us", *(each[t] for t in TOTALS)] for each in (a, b, a + b, c, d, c + d)]
    data = as_text([["Name", *TOTALS], *rows])
    assert follow(data, question(data).options[1]).counts == a + b + c + d


@pytest.mark.parametrize("date", ["04-Mar", "4-Mar", "Mar-04", "04. Mär", "3/4/2026", "2026-03-04"])
@pytest.mark.parametrize("beside", ["", ",7"])
def test_rolls_that_a_spreadsheet_turned_into_dates_are_explained(date, beside):
    text = (FILES / "turned_into_dates.csv").read_text().replace("04-Mar", date)
    with pytest.raises(InputError, match=f"Column B holds dates, such as “{date}”.*turns 3-4"):
        read_rolls("\n".join(line + beside for line in text.splitlines()).encode())


def test_a_column_that_is_headed_as_dates_is_no_surprise():
    assert read_rolls(b"Date,Total\n04-Mar,7\n05-Mar,9").total_count == 2
