import json
import subprocess
import sys
from pkgutil import resolve_name

import pytest

import chicago_teach as ct
from chicago_teach.pictures.ipython import PICTURES
from scripts.build_notebooks import ROOT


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


@pytest.fixture(scope="module")
def lesson_1(tmp_path_factory):
    """A kernel's modules and widgets once it has opened lesson 1, and a saved game of dice."""
    report = run_python(
        f"""
import json, os, sys
from IPython.core.interactiveshell import InteractiveShell
os.environ["CHICAGO_TEACH_PROGRESS"] = {str(tmp_path_factory.mktemp("progress"))!r}
shell = InteractiveShell.instance()
with open({str(ROOT / "notebooks/01_roll_for_a_2.ipynb")!r}, "rb") as notebook:
    for cell in json.load(notebook)["cells"]:
        if cell["cell_type"] == "code":
            shell.run_cell("".join(cell["source"])).raise_error()
shell.ev("ct.loads(ct.dice.Game().dumps())")
state = sys.modules["ipywidgets"].Widget.get_manager_state()
print(json.dumps({{"modules": list(sys.modules), "state": json.dumps(state)}}))
"""
    )
    return json.loads(report.splitlines()[-1])


def test_lesson_1_imports_no_other_game_and_nothing_of_the_teachers(lesson_1):
    ours = "tricks stud classroom publish play.arena widgets.cards widgets.teacher"
    unwanted = {"matplotlib", "openpyxl", "nbformat", *(f"chicago_teach.{n}" for n in ours.split())}
    assert unwanted & set(lesson_1["modules"]) == set()


def test_lesson_1_sends_the_script_once(lesson_1):
    assert lesson_1["state"].count("function patchChildren") == 1
    assert len(lesson_1["state"]) <= 300_000


@pytest.mark.parametrize("package", [ct, ct.widgets])
def test_names_that_load_on_first_use_are_like_any_others(package):
    names = {}
    exec(f"from {package.__name__} import *", names)  # noqa: S102
    assert sorted(names.keys() - {"__builtins__"}) == dir(package) == sorted(package.__all__)
    assert not hasattr(package, "roulette")


@pytest.mark.parametrize(("kind", "picture"), PICTURES.items())
def test_ipython_is_given_each_class_by_the_name_that_it_will_look_for(kind, picture):
    found = resolve_name(name := f"chicago_teach.{kind}")
    assert f"{found.__module__}.{found.__name__}" == name
    assert callable(resolve_name(f"chicago_teach.pictures.{picture}"))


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
