import subprocess
import sys

import chicago_teach as ct


def run_python(code):
    return subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout


def test_engines_load_nothing_heavy():
    loaded = run_python(
        "import sys, chicago_teach as ct; ct.dice.win_chances(); ct.loads(ct.dice.Game().dumps());"
        "print(*sys.modules)"
    )
    assert not {"matplotlib", "ipywidgets", "IPython"} & set(loaded.split())


def test_an_unknown_name_is_an_attribute_error():
    assert not hasattr(ct, "roulette")


def test_values_and_errors_display_under_ipython():
    shown = run_python(
        """
from IPython.core.interactiveshell import InteractiveShell
shell = InteractiveShell.instance(colors="nocolor")
shell.run_cell("from chicago_teach import *; odds = dice.win_chances(100, dice.Rules(dice=4))")
long = ("odds", "1 - odds['win']", "[odds.total_count]", "odds.counts")
for code in ("dice.totals()", "dice.Game()", "7", "cards.parse('As')", *long):
    print(code, shell.display_formatter.format(shell.ev(code))[0])
shell.run_cell("x = 1\\ndice.roll_totals(-1)")
"""
    )
    assert "<td>6/36</td>" in shown
    assert "ct-sheet" in shown
    assert "ace of spades" in shown
    assert "1 - odds['win'] {'text/plain': '≈0.99" in shown
    assert "7 {'text/plain': '7'}" in shown
    assert "In line 2: dice.roll_totals(-1)\nInputError: The number of rolls must be" in shown
    assert "Traceback" not in shown


def test_importing_cards_builds_no_table():
    built = run_python(
        "from chicago_teach.cards import ranking, tables;"
        "print(tables.tables.cache_info().currsize, ranking.every_five.cache_info().currsize)"
    )
    assert built == "0 0\n"
