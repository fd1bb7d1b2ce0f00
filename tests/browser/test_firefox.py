"""A lesson and each table in Firefox, with its own pointer and keys."""

import json
import secrets

import pytest

from scripts.build_notebooks import ROOT
from scripts.firefox import ENTER, NO_FIREFOX, find_firefox, firefox
from scripts.jupyterlab import CHROMEBOOK, KERNEL, SETTLED, STATE, jupyterlab
from tests.browser.checks import IMPORTS, ROOM, require
from tests.browser.student import SEND, SLOTS
from tests.lessons import COURSE
from tests.routes import Guide, right_answer

IS_READY = f"""{KERNEL}?.status === "idle" && !["checking", "starting"].includes({STATE})
    && !document.querySelector("#jupyterlab-splash")"""
GUIDE = Guide(COURSE.find(1).content)
TROUBLE = '.ct-crash, [data-mime-type="application/vnd.jupyter.stderr"]'


class Widget:
    """The first whose title starts like this."""

    def __init__(self, tab, title="", root=""):
        self.tab, self.root = tab, root or f"document.querySelector('.ct[aria-label^=\"{title}\"]')"
        tab.wait_for(f"!!{self.root}")
        tab.evaluate(f"{self.root}.scrollIntoView({{block: 'center'}})")

    def find(self, selector, words=""):
        every = f"[...{self.root}?.querySelectorAll({json.dumps(selector)}) ?? []]"
        return f"{every}.find((each) => each.textContent.includes({json.dumps(words)}))"

    def has(self, selector, words=""):
        return self.tab.evaluate(f"!!{self.find(selector, words)}")

    def click(self, words="", selector="button", times=1):
        self.tab.click(self.find(selector, words), times)
        self.wait_for_python()

    def type(self, keys):
        self.tab.type(keys)
        self.wait_for_python()

    def send(self, action, value):
        self.tab.evaluate(f"({SEND})({self.root}, {json.dumps([action, value])})")
        self.wait_for_python()

    def choose(self, label, first_letters):
        self.tab.evaluate(self.find(f'select[aria-label="{label}"]') + ".focus()")
        self.type(first_letters)

    def wait_for_python(self):
        self.tab.wait_for(f"!{self.root}.hasAttribute('aria-busy')")
        assert self.tab.evaluate(f"document.querySelector('{TROUBLE}')?.textContent") is None

    def shows(self, words):
        self.tab.wait_for(f"{self.root}?.textContent.includes({json.dumps(words)})")

    def text(self, selector):
        return self.tab.evaluate(f"{self.find(selector)}.textContent")

    def assert_fits(self):
        box = self.tab.evaluate(f"{self.root}.getBoundingClientRect()")
        assert box["width"] <= ROOM["width"]
        assert box["height"] <= ROOM["height"]
        assert self.tab.evaluate(f"{self.root}.scrollWidth <= {self.root}.clientWidth")


@pytest.fixture(scope="module")
def window(tmp_path_factory):
    require(find_firefox(), NO_FIREFOX)
    home = tmp_path_factory.mktemp("firefox")
    with jupyterlab(home) as server, firefox(home) as tab:
        tab.resize(CHROMEBOOK)
        yield server, tab


def go_to(server, tab, path):
    tab.goto(f"{server.url}lab/workspaces/{secrets.token_hex(4)}/tree/{path}?token={server.token}")


def visit(server, tab, path):
    go_to(server, tab, path)
    tab.wait_for(IS_READY)


def reach(tab, spot, done):
    """As `Student.reach` does in Chromium."""
    for item in GUIDE.way_to(spot, done):
        reach(tab, GUIDE.box(item.key), done).send(None, right_answer(item))
        done.add(item.key)
    Widget(tab, "Lesson 1").send("go", spot.step)
    tab.wait_for(f"document.querySelector('.ct-titles h2').dataset.key === '{spot.step}'")
    return Widget(tab, root=f"document.querySelectorAll('{SLOTS}')[{spot.slot}]")


def test_a_lesson_opens_by_itself_and_keeps_its_work_over_a_reload(window):
    server, tab = window
    visit(server, tab, server.copy(ROOT / "notebooks/01_roll_for_a_2.ipynb"))
    player, done = Widget(tab, "Lesson 1"), set()
    tab.evaluate(f"({SETTLED})()")
    player.click(selector=".ct-who")
    card = Widget(tab, "Start here")
    card.click(selector="input[type=text]")
    card.type(f"Åsa{ENTER}")
    card.shows("Hello, Åsa")
    guess = reach(tab, GUIDE.box("eleven_or_twelve"), done)
    guess.click("Round 11", "label")
    guess.click("Lock it in")
    guess.shows("Your guess: Round 11")
    done.add("eleven_or_twelve")

    games = reach(tab, GUIDE.widget("RoundsLab"), done)
    games.click("1,000")
    games.shows("had 3,000 throws")
    games.assert_fits()
    question = reach(tab, GUIDE.box("outcomes"), done)
    question.click(selector="input[type=text]")
    question.type(f"36{ENTER}")
    question.shows("✓ Correct")

    tab.reload()
    tab.wait_for(IS_READY)
    card.shows("Åsa")
    question.shows("✓ Correct")
    done.add("outcomes")
    reach(tab, GUIDE.box("eleven_or_twelve"), done).shows("Your guess: Round 11")
    reach(tab, GUIDE.widget("RoundsLab"), done).shows("had 3,000 throws")


@pytest.fixture(scope="module")
def tables(window):
    server, tab = window
    cells = ("DiceTable(seed=1)", "TrickTable(scores=[15, 15], seed=1)", "StudTable(seed=1)")
    visit(server, tab, server.write(IMPORTS, *(f"widgets.{cell}" for cell in cells)))
    tab.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
    Widget(tab, "Stud table")
    tab.evaluate(f"({SETTLED})()")
    return tab


def test_a_game_of_dice_by_keyboard(tables):
    table = Widget(tables, "Chicago dice")
    table.choose("Speed", "i")
    table.click("Roll")
    for key in f"{ENTER} " * 5:
        table.type(key)
    table.shows("Game over")
    table.assert_fits()


def test_a_round_of_tricks_with_a_house_rule(tables):
    table = Widget(tables, "Trick table")
    table.choose("Speed", "i")
    table.click("House rules", "summary")
    table.choose("Last hand after tricks", "on")
    table.click("Start a game with these")
    table.shows("After the tricks")
    table.click(selector="[data-action=mark]")
    table.click("Exchange 1")
    while not table.has("button", "Next round"):
        has_button = table.has(".ct-baize .is-primary")
        table.click(
            selector=".ct-baize " + (".is-primary" if has_button else "button:not(.is-dim)")
        )
    assert "Second comparison" in table.text(".ct-patter")
    table.assert_fits()


def test_a_hand_of_stud_outlasts_a_double_click_on_new_game(tables):
    table = Widget(tables, "Stud table")
    table.choose("Speed", "i")
    table.click("Coach")
    table.shows("Your share")
    table.assert_fits()
    while not table.has(".is-primary", "Next hand"):
        table.click(selector=".is-primary")
    finished = table.text(".ct-baize")
    table.click("New Game", times=2)
    assert table.text(".ct-baize") != finished
    table.click("Bring it back")
    assert table.text(".ct-baize") == finished


def test_a_lesson_opens_by_itself_in_a_page_that_lacks_the_focus(window):
    server, tab = window
    tab.move_to_first_tab()
    go_to(server, tab, server.copy(ROOT / "notebooks/01_roll_for_a_2.ipynb"))
    Widget(tab, "Lesson 1")
    assert not tab.evaluate("document.hasFocus()")
