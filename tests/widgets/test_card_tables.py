"""What both card tables promise: no click loses a game. Also the trick table's house rules."""

import itertools
import random

import pytest

import chicago_teach as ct
from chicago_teach import tricks, widgets
from chicago_teach.tricks.events import CallSettled
from chicago_teach.tricks.rules import HOUSE_RULES
from tests.card_games import play
from tests.helpers import after_restart, buttons, choose, click, page, text
from tests.stud import hands
from tests.tricks import matches

TABLES = pytest.mark.parametrize("kind", [widgets.TrickTable, widgets.StudTable])


def move(table):
    first = page(table).select_one(".ct-baize .is-primary") or page(table).select_one(
        ".ct-baize button:not(.is-dim)"
    )
    table.press(first["data-action"], first["value"])


def in_play(kind, moves=3, **options):
    table = kind(speed="instant", seed=2, **options)
    for _ in range(moves):
        move(table)
    return table


def controls(table):
    """Every click and choice below the baize."""
    foot = page(table).select_one(".is-foot")
    found = [(b["data-action"], b["value"], "") for b in foot.select("button")]
    for menu in foot.select("select"):
        others = menu.select("option:not([selected])")
        found += [(menu["data-action"], each["value"], menu.get("name", "")) for each in others]
    return found


@TABLES
def test_every_control_keeps_the_game_or_can_bring_it_back(kind):
    wiped = set()
    for control in controls(in_play(kind)):
        table = in_play(kind)
        before, foot = table.game.dumps(), page(table).select_one(".is-foot")
        if control[0] != "undo":
            table.press(*control)
            table.press(*control)
        if table.game.dumps() != before:
            wiped.add(control[0])
            click(table, "Bring it back")
            assert table.game.dumps() == before
            assert page(table).select_one(".is-foot") == foot
    own = {"apply", "rival"} if kind is widgets.TrickTable else {"opponents"}
    assert wiped == {"new_game", *own}


@TABLES
def test_a_wiped_game_comes_back_after_a_restart_and_can_be_played_on(kind):
    table = in_play(kind, lesson=ct.lesson(3))
    before = table.game.dumps()
    click(table, "New Game")
    table = kind(speed="instant", seed=2, lesson=after_restart(3))
    click(table, "Bring it back")
    assert table.game.dumps() == before
    move(table)
    assert table.game.dumps() != before


@TABLES
def test_a_new_name_keeps_the_game_and_outlasts_a_restart(kind):
    table, twin = in_play(kind, 2, lesson=ct.lesson(3)), in_play(kind, 2)
    field = page(table).select_one('input[value="Rita"]')
    table.press(field["data-action"], " <i>Bo ", field["name"])
    for each in (table, twin):
        move(each)
    assert text(table).replace("<i>Bo", "Rita") == text(twin)
    assert "Rita" not in table.html
    table = kind(speed="instant", seed=2, lesson=after_restart(3))
    assert table.game.renamed(1, "Rita").dumps() == twin.game.dumps()
    click(table, "New Game")
    assert table.game.players[:2] == ("You", "<i>Bo")


@TABLES
@pytest.mark.parametrize(("name", "advice"), [("You", "Two players"), (" ", "some text")])
def test_a_name_that_will_not_do_is_refused(kind, name, advice):
    table = in_play(kind)
    table.press("rename", name, "1")
    assert advice in text(table)
    assert table.game.players[1] == "Rita"


@TABLES
def test_an_unplayed_deal_is_no_loss_unless_it_was_set_up(kind):
    game = matches.game_with() if kind is widgets.TrickTable else hands.game_with(*hands.RANKED)
    for given in (None, game):
        table = kind(game=given, speed="instant", seed=1)
        click(table, "New Game")
        assert ("Bring it back" in buttons(table)) == (given is not None)


@TABLES
def test_a_students_bot_plays_on_once_it_is_mended(kind):
    def bot(view):
        return view.legal_actions[0] if is_mended else ...

    is_mended, lesson = False, ct.lesson(1)
    table = kind(bot=bot, speed="instant", lesson=lesson, seed=2)
    if "went wrong" not in text(table):
        move(table)
    stuck_at, is_mended = table.game.moves_made, True
    assert table.game.turn != 0
    lesson.check("p_five", "1/9")
    assert table.game.moves_made > stuck_at
    assert "went wrong" not in text(table)


def test_a_bot_takes_over_a_persons_seat_and_can_give_it_back():
    table = widgets.TrickTable(game=matches.game_with(), bot=None, speed="instant")
    table.play("9h")
    choose(table, "Opponent", "Steady")
    assert (table.game.moves_made, table.game.turn) == (2, 0)
    click(table, "Bring it back")
    assert (table.game.moves_made, table.bot) == (1, None)
    assert "Show Rita's cards" in buttons(table)


@pytest.mark.parametrize("winner", [0, 1])
def test_a_showdown_for_every_chip_does_not_give_its_result_away(winner):
    def at_showdown(stacks):
        cards = [hands.RANKED[0], hands.RANKED[2]][:: -1 if winner else 1]
        game = hands.call_down(hands.game_with(*cards, stacks=stacks))
        return widgets.StudTable(game=game, speed="instant")

    def labels(table):
        return [b.get_text() for b in page(table).select(".ct-baize button")]

    table = at_showdown(6)
    assert labels(table) == labels(at_showdown(200))
    last_hand = table.game
    click(table, "Next hand")
    assert table.game is last_hand
    assert labels(table)[-1] == "New Game"
    assert ("no chips left" if winner else "won every chip") in text(table)


def test_house_rules_wait_for_a_new_game_and_outlast_a_restart():
    rules = tricks.Rules(goal=30)
    table = in_play(widgets.TrickTable, rules=rules, lesson=ct.lesson(3))
    choose(table, "Caller leads", "On")
    assert table.game.rules == rules
    table = widgets.TrickTable(speed="instant", seed=2, rules=rules, lesson=after_restart(3))
    click(table, "Start a game with these")
    click(table, "New Game")
    assert table.rules == tricks.Rules(goal=30, caller_leads=True)
    click(table, "Bring it back")
    assert table.rules == rules


@pytest.mark.parametrize(
    ("options", "names"),
    [
        ({}, list(HOUSE_RULES)),
        ({"house_rules": False}, []),
        ({"rules": tricks.Rules(call_needs=99)}, ["last_hand_after_tricks"]),
        ({"rules": tricks.Rules(call_needs=99, exchanges=0)}, []),
    ],
)
def test_only_house_rules_that_could_matter_are_offered(options, names):
    menus = page(widgets.TrickTable(**options)).select("[data-action=setting]")
    assert [menu["name"] for menu in menus] == names


@pytest.mark.parametrize("switches", list(itertools.product([False, True], repeat=3)))
def test_the_end_of_a_round_explains_every_point_under_each_rule(switches):
    rules = tricks.Rules(**dict(zip(HOUSE_RULES, switches, strict=True)))
    game = matches.game_with("As Ks Qs Js Ah", rules=rules, scores=(15, 0))
    table = widgets.TrickTable(game=game, speed="instant")
    for action in ("", ""):
        table.play(action)
    assert ("After the tricks" in text(table)) == rules.last_hand_after_tricks
    assert ("You would lead" in text(table)) == rules.caller_leads
    assert ("last trick included" in text(table)) == rules.call_includes_last_trick
    table.play("chicago")
    before = len(game.log)
    for card in ("As", "Ks", "Qs", "Js", "Ah"):
        table.play(card)
    scored = [event for event in game.log[before:] if event.points]
    assert len(scored) == 2 - rules.call_includes_last_trick + rules.last_hand_after_tricks
    patter, banner = (page(table).select_one(part).text for part in (".ct-patter", ".ct-banner"))
    assert [str(event) in patter for event in scored] == [
        not isinstance(event, CallSettled) for event in scored
    ]
    assert "Chicago! You took all five tricks, as promised.+15 points" in banner


def test_a_call_shows_as_broken_from_the_trick_that_breaks_it():
    game = matches.game_with("As Ks 2d Qs Js", rules=matches.NO_EXCHANGES, scores=(15, 0))
    table = widgets.TrickTable(game=game, speed="instant")
    for action in ("chicago", "As", "Ks"):
        table.play(action)
    assert "call broken" not in text(table)
    table.play("2d")
    assert "call broken" in text(table)
    while not page(table).select(".ct-banner"):
        move(table)
    assert "Chicago broken You called, but Rita took tricks 3, 4 and 5. −15 points" in text(table)
    assert not page(table).select(".is-kept")
    [fatal] = page(table).select(".is-fatal")
    assert "Trick 3 went to Rita" in fatal.text
    click(table, "Next round")
    assert not page(table).select(".ct-banner, .is-fatal")


def test_each_of_two_callers_gets_a_banner():
    game = matches.game_with("As Ks Qs Js Ah", rules=matches.NO_EXCHANGES, scores=(15, 15))
    table = widgets.TrickTable(game=play(game, "chicago", "chicago"), speed="instant")
    for card in ("As", "Ks", "Qs", "Js", "Ah"):
        table.play(card)
    kept, broken = (banner.text for banner in page(table).select(".ct-banner"))
    assert "You took all five" in kept
    assert "Rita called, but you took tricks 1, 2, 3, 4 and 5." in broken


@pytest.mark.slow
@pytest.mark.parametrize("bot", ["steady", None])
def test_a_whole_match_can_be_clicked_through_with_every_house_rule(bot):
    table, rng = (
        widgets.TrickTable(bot=bot, scores=(30, 30), coach=True, speed="instant", seed=1),
        random.Random(1),
    )
    for label in HOUSE_RULES.values():
        choose(table, label, "On")
    click(table, "Start a game with these")
    while not table.game.is_over:
        chosen = rng.choice(page(table).select(".ct-baize button:not([data-action=review])"))
        table.press(chosen["data-action"], chosen["value"])
    assert all(getattr(table.rules, name) for name in HOUSE_RULES)
    assert str(table.game.log[-1]) in text(table)
