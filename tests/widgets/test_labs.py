import asyncio

import pytest

import chicago_teach as ct
from chicago_teach import widgets
from chicago_teach.widgets.experiments import growing
from tests.helpers import after_restart, buttons, choose, click, other_tasks, page, text
from tests.lessons import COURSE, shown_by
from tests.release.laid_out import released_cells

pytestmark = pytest.mark.usefixtures("released_lessons")
EXTRAS = {"shares": True, "band": True, "error_chart": True, "choose_dice": True}


def test_the_buttons_add_rolls_and_reset_can_be_undone():
    lab = widgets.TriangleLab()
    for amount in ("1", "10", "100", "1,000", "100,000"):
        click(lab, f"Roll {amount}")
    before = lab.data
    assert before.total_count == 101_111
    click(lab, "Reset")
    assert not lab.data
    lab.roll(36)
    click(lab, "Reset")
    click(lab, "Bring it back")
    assert lab.data.total_count == 36
    click(lab, "Bring back another")
    assert lab.data.counts == before.counts


def test_extras_are_off_until_asked_for():
    extras = {"Shares", "Band", "Dice", "Sides"}
    assert not extras & set(buttons(widgets.TriangleLab()))
    assert extras <= set(buttons(widgets.TriangleLab(**EXTRAS)))
    assert "Error" not in text(widgets.TriangleLab())


def test_the_exact_shape_is_nowhere_until_revealed():
    lab = widgets.TriangleLab()
    lab.roll(10)
    assert "6/36" not in lab.html
    assert not page(lab).select(".ct-exact")
    click(lab, "Exact shape")
    assert "6/36" in text(lab)
    assert page(lab).select(".ct-exact")


def test_the_reveal_can_be_earned():
    lesson = ct.lesson(1)
    lab = widgets.TriangleLab(lesson=lesson, reveal="p_five", band=True)
    assert not {"Exact shape", "Band"} & set(buttons(lab))
    lesson.solution("p_five")
    assert {"Exact shape", "Band"} <= set(buttons(lab))


def test_changing_dice_loses_no_rolls_and_only_two_dice_reach_the_lesson():
    lesson = ct.lesson(2)
    lab = widgets.TriangleLab(lesson=lesson, **EXTRAS)
    lab.roll(50)
    choose(lab, "Dice", "4")
    choose(lab, "Sides", "20")
    click(lab, "Band")
    lab.roll(1000)
    assert (len(page(lab).select(".ct-bar")), lab.data.total_count) == (77, 1000)
    choose(lab, "Dice", "2")
    choose(lab, "Sides", "6")
    assert lab.data.total_count == lesson.rolls.total_count == 50


def test_widgets_of_one_lesson_share_their_rolls():
    lesson = ct.lesson(2)
    first, second = widgets.TriangleLab(lesson=lesson), widgets.TriangleLab(lesson=lesson)
    first.roll(36)
    mine = first.data
    assert "36 rolls" in text(second)
    second.roll(1000)
    room = widgets.ClassLab(lesson=lesson)
    room.roll()
    yours = next(row for row in page(room).select("tr") if row.th.get_text() == "You")
    assert [int(cell.get_text()) for cell in yours.select("td")] == [
        mine.counts[t] for t in range(2, 13)
    ]
    assert "simulated" in text(room)
    assert after_restart(2).rolls.total_count == 1036


def test_nothing_in_lesson_2_changes_the_36_rolls_that_it_says_are_kept():
    shown = shown_by(released_cells(COURSE.find(2)))
    small, *later = (each for each in shown if isinstance(each, widgets.TriangleLab))
    lesson = ct.lesson(2)
    lesson.lock_in("seven_on_top", "9")
    lesson.lock_in("hundred_times", "10")
    click(small, "Roll 36")
    kept, picture = small.data.counts, page(small).svg
    assert sum(kept.values()) == 36
    later[-1].dice = 2
    for lab in (small, *later):
        for label in [name for name in buttons(lab) if name.startswith(("Roll", "Reset"))]:
            click(lab, label)
            assert (small.data.counts, page(small).svg) == (kept, picture), label
            assert lesson.record.tally.first(36).counts == kept
    click(later[0], "Roll 100,000")
    assert "100,036 rolls" in text(later[0])
    assert "first 36 rolls" in text(widgets.TriangleLab(lesson=after_restart(2), first=36))


def test_a_lab_for_the_first_rolls_tops_them_up_and_then_stops():
    lesson = ct.lesson(2)
    small = widgets.TriangleLab(lesson=lesson, first=36)
    widgets.TriangleLab(lesson=lesson).roll(10)
    assert "kept" not in text(small)
    click(small, "Roll 26")
    small.roll(500)
    assert lesson.rolls.total_count == 36
    assert "Reset" not in buttons(small)


def test_a_reset_that_keeps_some_rolls_can_be_undone_and_merges_without_doubling():
    lab = widgets.TriangleLab(lesson=(lesson := ct.lesson(2)), keep=36)
    lab.roll(1000)
    before, home = lab.data.counts, ct.lesson(2, profile="home")
    home.restore(lesson.code())
    widgets.TriangleLab(lesson=home, keep=36).reset()
    click(lab, "Reset")
    lesson.restore(home.code())
    assert lab.data.total_count == 36
    click(lab, "Bring it back")
    assert lab.data.counts == before
    lab.dice = 3
    lab.roll(100)
    lab.reset()
    assert not lab.data


@pytest.mark.parametrize("option", ["first", "keep"])
def test_only_a_number_of_rolls_that_is_remembered_can_be_kept(option):
    with pytest.raises(ct.InputError, match="36, 50"):
        widgets.TriangleLab(**{option: 37})


def test_every_student_gets_different_dice():
    labs = [widgets.TriangleLab(), widgets.TriangleLab()]
    for lab in labs:
        lab.roll(10_000)
    assert labs[0].data != labs[1].data


@pytest.mark.parametrize("stop", ["Pause", "unwatched", "close"])
def test_play_runs_until_stopped_and_saves(stop):
    async def play():
        lab = widgets.TriangleLab(lesson=ct.lesson(2))
        click(lab, "Play")
        while lab.data.total_count < 3:
            await asyncio.sleep(0.01)
        if stop == "Pause":
            click(lab, stop)
        elif stop == "close":
            lab.close()
        else:
            lab._wire.is_watched = False
        rolls = lab.data.total_count
        await other_tasks()
        return rolls, lab.data.total_count, len(asyncio.all_tasks())

    rolls, later, tasks = asyncio.run(play())
    assert (later, tasks, after_restart(2).rolls.total_count) == (rolls, 1, rolls)


def test_play_stops_by_itself(monkeypatch):
    monkeypatch.setattr(growing, "FRAME_SECONDS", 0)

    async def play():
        lab = widgets.TriangleLab()
        lab.roll(900_000)
        click(lab, "Play")
        while "Pause" in buttons(lab):
            await asyncio.sleep(0.01)
        return lab.data.total_count

    assert asyncio.run(play()) == 1_000_000


@pytest.mark.parametrize("times", [-1, 2.5, "ten", 10**9 + 1])
def test_a_bad_count_changes_nothing(times):
    lab = widgets.TriangleLab()
    lab.roll(5)
    with pytest.raises(ct.InputError, match="number of rolls"):
        lab.roll(times)
    assert lab.data.total_count == 5


def test_picking_a_total_lights_and_stacks_its_ways():
    grid = widgets.OutcomeGrid()
    click(grid, "Total 4")
    click(grid, "Total 7")
    assert len(page(grid).select(".ct-cell.is-lit")) == 6
    assert len(page(grid).select(".ct-twin.is-stacked")) == 9
    click(grid, "Stack all")
    assert len({twin["style"] for twin in page(grid).select(".ct-twin.is-stacked")}) == 36
    assert "".join(label.get_text() for label in page(grid).select(".ct-height")) == "12345654321"
    click(grid, "Clear")
    assert grid.stacked == ()


def test_cleared_stacks_can_be_brought_back():
    grid = widgets.OutcomeGrid()
    for label in ("Total 4", "Total 7", "Clear"):
        click(grid, label)
    assert grid.stacked == ()
    click(grid, "Bring it back")
    assert grid.stacked == (4, 7)
    assert len(page(grid).select(".ct-cell.is-lit")) == 6
