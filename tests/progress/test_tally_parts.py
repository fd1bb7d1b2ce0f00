"""A tally is made of its taps, its typed counts, and each file."""

import random
from collections import Counter
from itertools import permutations

import pytest

import chicago_teach as ct
from chicago_teach import classroom, widgets
from chicago_teach.course.samples import REAL_ROLLS
from chicago_teach.progress.formats.stored_record import dumps, loads
from chicago_teach.progress.record.progress import Progress
from tests.helpers import after_restart, buttons, click, submit, text
from tests.progress.computers import kernel

FIVE, OTHERS = [7, 8, 5, 9, 7], [4, 6, 10, 11]
ADD = "Add to my tally"


def upload(lesson, totals, *labels, name="rolls.csv"):
    """With no name, it is pasted."""
    reader, table = widgets.RollsUpload(lesson=lesson), "\n".join(map(str, ["Total", *totals]))
    reader.upload(name, table.encode()) if name else submit(reader, table)
    for label in labels:
        click(reader, label)
    return reader


def tap(lesson, *totals):
    pad = widgets.TallyPad(lesson=lesson)
    for total in totals:
        pad.tap(total)
    return pad


def type_in(lesson, total, count):
    widgets.MysteryDice(ct.Distribution(), lesson=lesson).press("count", str(count), str(total - 2))


def tally(lesson):
    return Counter(lesson.record.data.sample(REAL_ROLLS).counts)


@pytest.fixture
def places(tmp_path):
    school, home = kernel(tmp_path / "school", 5), kernel(tmp_path / "home", 5)
    tap(school, 2)
    home.restore(school.code())
    return school, home


def merged(school, home):
    """What the student gets, whichever way round, and what the teacher does."""
    codes = [school.code(), home.code()]
    school.restore(codes[1]), home.restore(codes[0])
    assert tally(school) == tally(home) == Counter(classroom.collect(codes).real_rolls.counts)
    return tally(school)


@pytest.mark.parametrize("again", [FIVE, [*FIVE, 6]])
@pytest.mark.parametrize("way", ["reload", "code", "work_file"])
def test_a_file_that_is_added_again_replaces_itself(way, again, tmp_path):
    tap(lesson := ct.lesson(5), 7)
    upload(lesson, FIVE, ADD)
    later = after_restart(5) if way == "reload" else kernel(tmp_path / "home", 5)
    if way != "reload":
        later.restore(getattr(lesson, way)())
    reader = upload(later, again, ADD)
    assert tally(later) == Counter([7, *again])
    assert f"1 tapped roll and {len(again)} rolls from rolls.csv" in text(reader)
    click(reader, "Take them out")
    assert tally(later) == {7: 1}


def test_after_a_clearing_add_adds_and_taking_out_leaves_the_taps():
    reader = upload(lesson := ct.lesson(5), FIVE, ADD)
    click(tap(lesson), "Clear")
    tap(lesson, 7, 8, 5)
    click(reader, "Take them out")
    click(reader, ADD)
    assert tally(lesson) == Counter([7, 8, 5, *FIVE])
    click(reader, "Take them out")
    assert tally(lesson) == Counter([7, 8, 5])


@pytest.mark.parametrize(
    ("first", "second", "rolls"),
    [
        ("a.csv", "a.csv", OTHERS),
        ("a.csv", "a.csv", FIVE * 3),
        ("a.csv", "a (1).csv", OTHERS),
        ("a.csv", "b.csv", FIVE),
        ("a.csv", "", [*FIVE, 6]),
        ("", "", FIVE),
        ("", "", OTHERS),
    ],
)
@pytest.mark.parametrize(("answer", "kept"), [("Yes: replace them", []), ("No: keep both", FIVE)])
def test_it_asks_whether_these_are_the_same_again(first, second, rolls, answer, kept):
    upload(lesson := ct.lesson(5), FIVE, ADD, name=first)
    (reader := upload(lesson, rolls, name=second)).press("add")
    assert tally(lesson) == Counter(FIVE)
    sent = buttons(reader)[answer]["value"]
    reader.press("add", sent), reader.press("add", sent)
    assert tally(lesson) == Counter([*kept, *rolls])
    click(reader, "Take them out")
    assert tally(lesson) == Counter(kept)


def test_a_file_that_was_replaced_by_mistake_can_be_brought_back():
    upload(lesson := ct.lesson(5), FIVE, ADD)
    upload(lesson, OTHERS, "Yes: replace them", "Bring it back")
    assert tally(lesson) == Counter(FIVE)


def test_the_pad_shows_each_part_and_takes_out_only_that_one():
    upload(lesson := ct.lesson(5), FIVE, ADD, name="<b>@.csv")
    upload(lesson, OTHERS, ADD, name="")
    type_in(lesson, 12, 2)
    click(pad := tap(lesson, 7), "Take out 5 rolls from <b>@.csv")
    assert "1 tapped roll ✕ 2 typed rolls ✕ 4 pasted rolls ✕" in text(pad)
    click(tap(lesson := after_restart(5)), "Undo")
    assert tally(lesson) == Counter([7, 12, 12, *FIVE, *OTHERS])


def test_undo_never_doubles_a_file_or_takes_its_rolls():
    upload(lesson := ct.lesson(5), FIVE, ADD)
    click(pad := tap(lesson), "Clear")
    upload(lesson, FIVE, ADD), upload(lesson, OTHERS, ADD, name="b.csv")
    click(pad, "Undo")
    pad.tap(7)
    click(widgets.RollsUpload(lesson=lesson), "Take out 1 tapped roll")
    click(pad, "Undo")
    assert tally(lesson) == Counter([*FIVE, *OTHERS])


@pytest.mark.parametrize(
    ("at_home", "both"),
    [(FIVE, FIVE), ([*FIVE, 6], [*FIVE, 6]), (OTHERS, [*FIVE, *OTHERS])],
    ids=["same", "longer", "another of that name"],
)
def test_a_file_that_is_added_in_two_places(at_home, both, places):
    upload(places[0], FIVE, ADD), upload(places[1], at_home, ADD)
    assert merged(*places) == Counter([2, *both])
    click(tap(places[0]), f"Take out {len(at_home)} rolls from rolls.csv")
    assert merged(*places) == Counter([2, *both]) - Counter(at_home)


def test_a_file_that_is_corrected_in_two_places_counts_once(places):
    upload(places[0], FIVE, ADD)
    merged(*places)
    upload(places[0], [*FIVE, 3], ADD), upload(places[1], [*FIVE, 4, 4], ADD)
    assert merged(*places) == Counter([2, *FIVE, 4, 4])


@pytest.mark.parametrize("count", [0, 1, 5, 9])
def test_the_same_change_typed_in_two_places_is_made_once(count, places):
    for lesson in places:
        tap(lesson, 7, 7)
    merged(*places)
    type_in(places[0], 7, 6)
    merged(*places)
    for lesson, other in zip(places, (8, 9), strict=True):
        type_in(lesson, 7, count), type_in(lesson, other, 3)
    assert merged(*places) == Counter({2: 1, 7: count, 8: 3, 9: 3})


def test_a_clearing_leaves_what_was_typed_or_added_elsewhere(places):
    for lesson in places:
        type_in(lesson, 12, 4), upload(lesson, FIVE, ADD)
    click(tap(places[0]), "Clear")
    assert merged(*places) == Counter([12] * 4 + FIVE)


def change(record, chance):
    """Do something at random, and check that it does just that."""
    ledger = record.ledger(REAL_ROLLS)
    expected, total = Counter(ledger.sample.counts), chance.randint(6, 8)
    source = chance.choice([None, *ledger.sources])
    match chance.choice(["tap", "type", "file", "take out", "put back"]):
        case "tap":
            record.change_sample(REAL_ROLLS, {total: 1})
            expected[total] += 1
        case "type":
            expected[total] = chance.randrange(6)
            record.type_count(REAL_ROLLS, total, expected[total])
        case "file":
            counts, old = Counter(chance.choices([6, 7, 8], k=3)), source and source.is_file
            record.add_file(REAL_ROLLS, str(chance.random()), counts, source.key if old else "")
            expected = expected - (source.counts if old else Counter()) + counts
        case "take out" if source:
            record.clear_sample(REAL_ROLLS, source.key)
            expected -= source.counts
        case "put back":
            held = record.held(REAL_ROLLS)
            record.clear_sample(REAL_ROLLS)
            assert not record.ledger(REAL_ROLLS).sample
            record.put_back(REAL_ROLLS, held)
    assert Counter(record.ledger(REAL_ROLLS).sample.counts) == expected


@pytest.mark.parametrize("seed", range(30))
def test_copies_merge_alike_in_any_order_and_any_number_of_times(seed):
    chance = random.Random(seed)
    copies = [Progress("lesson", "a1", sitting=f"{n}" * 12) for n in range(3)]
    for _ in range(40):
        change(record := chance.choice(copies), chance)
        if chance.random() < 0.3:
            record.merge(loads(dumps(chance.choice(copies))))
    ledgers = [record.ledger(REAL_ROLLS) for record in copies]
    whole = ledgers[0] | ledgers[1] | ledgers[2]
    for a, b, c in permutations(ledgers):
        assert a | b | c == a | (b | c) == whole == whole | a
        assert (a | b | c).sources == whole.sources


def test_replacing_a_file_again_and_again_does_not_lengthen_the_code():
    lesson, lengths = ct.lesson(5), []
    for more in range(12):
        upload(lesson, FIVE * 2 + [7] * more, ADD)
        lengths.append(len(lesson.code()))
    assert max(lengths) - lengths[0] < 12
