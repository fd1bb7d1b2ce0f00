"""Only the first lines that a student's function prints are shown."""

import asyncio
import re
import sys

import chicago_teach as ct
from chicago_teach import widgets
from chicago_teach.base.student_code.printing import MOST_LETTERS, MOST_LINES
from tests.base.places import everywhere
from tests.helpers import click


def chatty(_):
    for number in range(25):
        print("line", number)
    return 1 / 0


@everywhere
def test_only_the_first_printed_lines_are_shown(tried, capsys):
    page = sys.stdout
    tried(chatty)
    *shown, rest = capsys.readouterr().out.splitlines()
    assert shown == [f"line {number}" for number in range(MOST_LINES)]
    assert re.findall(r"\d+", rest) == [str(25 - MOST_LINES)]
    assert sys.stdout is page


def test_a_whole_run_shares_those_lines_and_progress_is_still_heard(capsys):
    ct.Experiment(lambda luck: print("roll") or 1).run(50_000, progress=print)
    lines = capsys.readouterr().out.splitlines()
    assert lines[:-1] == ["roll"] * MOST_LINES + [f"{n}0000 50000" for n in (2, 4, 5)]
    assert f"{50_000 - MOST_LINES:,}" in lines[-1]


def test_one_endless_printed_line_is_cut_and_a_few_are_left_alone(capsys):
    ct.Experiment(lambda luck: print("x", end="") or 1).run(5000)
    assert capsys.readouterr().out.splitlines()[0] == "x" * MOST_LETTERS
    ct.Experiment(lambda luck: print("x") or 1).run(MOST_LINES)
    assert capsys.readouterr().out == "x\n" * MOST_LINES


def test_a_lab_prints_on_a_click_but_not_in_every_frame_of_play(capsys):
    async def play():
        lab = widgets.Lab(lambda luck: print("roll") or luck.roll())
        capsys.readouterr()
        lab.run(3)
        click(lab, "Play")
        while lab.data.total_count < 6:
            await asyncio.sleep(0.01)
        click(lab, "Pause")

    asyncio.run(play())
    assert capsys.readouterr().out == "roll\n" * 3


def test_a_tree_asks_its_event_once_about_each_result():
    asked = []
    tree = widgets.Tree(ct.die(6), lambda face: asked.append(face) or face > 4)
    click(tree, "Frequencies")
    assert (asked, tree.chance * 6) == ([1, 2, 3, 4, 5, 6], 2)
