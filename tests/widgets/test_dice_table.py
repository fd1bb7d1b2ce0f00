import asyncio
import json
import re

import pytest

import chicago_teach as ct
from chicago_teach import dice, widgets
from chicago_teach.widgets.dice import dice_table
from tests.helpers import Browser, buttons, choose, click, other_tasks, page, text

pytestmark = pytest.mark.usefixtures("released_lessons")


def play_out(table):
    while not table.game.is_over:
        table.roll()


@pytest.fixture
def quick(monkeypatch):
    monkeypatch.setattr(dice_table, "TUMBLE_SECONDS", 0.001)
    monkeypatch.setattr(dice_table, "LOOK_SECONDS", 0.001)


def test_a_game_fills_the_sheet_and_names_the_winner():
    table = widgets.DiceTable(seed=4)
    for _ in range(11):
        click(table, "Roll")
    sheet = page(table)
    assert len(sheet.select("td[title]")) == 33
    assert [cell.get_text() for cell in sheet.select("td.ct-points")] == [
        *map(str, table.game.scores)
    ]
    assert sum("✓" in cell.get_text() for cell in sheet.select("td")) == sum(table.game.scores) > 0
    assert str(table.game.log[-1]) in sheet.select_one(".ct-caption").get_text()
    assert buttons(table)["Roll"]["aria-disabled"] == "true"


def points_on_show(table):
    return re.findall(
        r"(\w[\w ]*): (\d+) point", page(table).select_one(".ct-status").get_text("|")
    )


def test_game_over_gives_everyones_points_with_the_winner_first():
    play_out(table := widgets.DiceTable(["Ana", "Bo"], seed=4))
    game, shown = table.game, points_on_show(table)
    assert dict(shown) == dict(zip(game.players, map(str, game.scores), strict=True))
    assert shown[0][0] == game.players[game.winners[0]] != "Ana"


def test_game_over_in_a_crowd_gives_the_leaders_points_and_your_own():
    play_out(table := widgets.DiceTable(computers=[f"Bot {n}" for n in range(29)], seed=4))
    *leaders, own = points_on_show(table)
    assert [int(points) for _, points in leaders] == sorted(table.game.scores, reverse=True)[:3]
    assert own == ("You", str(table.game.scores[0]))
    assert "and 26 more" in text(table)


def test_house_rules_are_named_from_the_first_roll_to_the_last():
    table = widgets.DiceTable(rules=dice.Rules(order="descending", ante=2))
    for _ in range(12):
        assert "House rules: Descending order; ante of 2 chips." in text(table)
        table.roll()
    assert table.game.is_over
    assert "House rules" not in text(widgets.DiceTable())


def test_a_late_click_rolls_nothing():
    table = widgets.DiceTable(["Ana", "Bo"], [], speed="instant")
    anas = buttons(table)["Roll for Ana"]["value"]
    for _ in range(5):
        table.press("roll", anas)
    assert table.game.moves_made == 1
    click(table, "New Game")
    table.press("roll", anas)
    assert table.game.moves_made == 0


def test_computers_roll_one_at_a_time_and_clicks_meanwhile_do_nothing(quick):
    async def watch():
        table, seen = widgets.DiceTable(), []
        table.observe(
            lambda _: seen.append(page(table).select_one(".ct-caption strong").text), "html"
        )
        table.roll()
        while table.game.moves_made < 3:
            table.roll()
            await asyncio.sleep(0.001)
        return table, [" ".join(words.split()[:2]) for words in seen]

    table, seen = asyncio.run(watch())
    assert seen == ["You are", "You rolled", "Rita is", "Rita rolled", "Sam is", "Sam rolled"]
    assert (table.game.turn, table.game.target) == (0, 3)


def test_new_game_during_a_computers_roll_stops_it(quick):
    async def interrupt():
        table = widgets.DiceTable()
        table.roll()
        while "Rita is rolling" not in text(table):
            await asyncio.sleep(0)
        click(table, "New Game")
        await other_tasks()
        return table.game.moves_made, len(asyncio.all_tasks())

    assert asyncio.run(interrupt()) == (0, 1)


def test_switching_to_instant_finishes_the_round():
    async def hurry():
        table = widgets.DiceTable(speed="slow")
        table.roll()
        choose(table, "Speed", "Instant")
        return table.game.moves_made

    assert asyncio.run(hurry()) == 3


def test_the_odds_can_be_earned():
    lesson = ct.lesson(1)
    table = widgets.DiceTable(lesson=lesson, show_odds="p_five")
    assert "/36" not in table.html + widgets.DiceTable(show_odds=False).html
    lesson.check("p_five", "4/36")
    assert "6/36" in text(table)


def test_the_record_adds_up_over_tables_and_can_be_cleared():
    browser = Browser()
    browser.storage |= {"old": "[2, 1, 0]", "damaged": "[1]", "odd": '["a", 1, 1]'}
    table = browser.attach(widgets.DiceTable(seed=4))
    play_out(table)
    winners = table.game.winners
    won, shared, lost = winners == (0,), 0 in winners and len(winners) > 1, 0 not in winners
    record = f"won {2 + won}, shared {1 + shared}, lost {0 + lost}"
    assert record in text(browser.attach(widgets.DiceTable()))
    assert str(table.game.log[-1]) in browser.heard[-1]
    click(table, "Clear my record")
    assert browser.storage == {}


def test_a_game_that_ends_before_the_page_is_ready_is_recorded_on_every_table():
    other, table = widgets.DiceTable(), widgets.DiceTable(seed=4)
    play_out(table)
    assert "Record: " in text(other) and "won 0, shared 0, lost 0" not in text(other)
    (browser := Browser()).attach(table)
    assert [sum(json.loads(entry)) for entry in browser.storage.values()] == [1]


def test_names_stay_text():
    table = widgets.DiceTable(["<b>Bo</b>", '"><i>'], house_rules=True)
    play_out(table)
    assert not page(table).select("b, i")
    assert "<b>Bo</b>" in text(table)


def test_finished_games_reach_the_lesson():
    lesson = ct.lesson(1)
    table, lab = widgets.DiceTable(lesson=lesson), widgets.RoundsLab(lesson=lesson)
    play_out(table)
    assert (lesson.rolls.total_count, lab.data.total_count) == (33, sum(table.game.scores))
    assert "had 3 throws" in text(lab)


def test_computers_can_play_alone():
    table = widgets.DiceTable([])
    click(table, "Start")
    assert table.game.is_over


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"people": [], "computers": []}, "needs players"),
        ({"people": "Ana"}, "must be a list"),
        ({"people": ["Bo"], "computers": ["Bo"]}, "Two players"),
        ({"speed": "warp"}, "'instant'"),
        ({"show_odds": "p_five"}, "needs lesson="),
        ({"lesson": 1}, r"ct\.lesson"),
    ],
)
def test_bad_input_names_its_cause(options, cause):
    with pytest.raises(ct.InputError, match=cause):
        widgets.DiceTable(**options)


def test_house_rules_are_picked_from_the_controls():
    table = widgets.DiceTable(house_rules=True)
    first = table.game
    for menu, option in [("Ante", "2"), ("Elimination", "On"), ("Dice", "3"), ("Computers", "99")]:
        choose(table, menu, option)
    click(table, "Start a game with these")
    assert "needs two six-sided dice" in text(table)
    assert table.game is first
    choose(table, "Dice", "2")
    click(table, "Start a game with these")
    assert table.game.rules == dice.Rules(ante=2, elimination=True)
    assert "Pot: 200 chips" in text(table)
    play_out(table)
    assert len(page(table).select("td.is-out")) == 5 * len(table.game.eliminated) > 0


def test_too_many_players_are_refused_in_the_panel():
    table = widgets.DiceTable(house_rules=True)
    choose(table, "Computers", "100")
    assert "1 to 100 players, not 101" in text(table)


def test_tie_break_rounds_get_columns():
    table = widgets.DiceTable(rules=dice.Rules(tie_break=True), seed=1)
    while not table.game.is_tie_break:
        table.new_game()
        play_out(table)
    headings = [cell.get_text() for cell in page(table).select("thead th")]
    assert sum("Tie-break 7" in heading for heading in headings) == table.game.round - 11
    assert "won the tie-break" in text(table)
