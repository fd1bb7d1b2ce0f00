"""The arena: fair deals, honest intervals, and bots that go wrong."""

import re
from pathlib import Path

import numpy as np
import pytest
from bs4 import BeautifulSoup

import chicago_teach as ct
from chicago_teach import InputError, dice, stud, tricks
from chicago_teach.pictures.cells import card_view
from chicago_teach.pictures.standings import fault_report, standings_table
from chicago_teach.play.standings import Standings

STEADY, BEGINNER = tricks.bot("steady"), tricks.bot("beginner", seed=1)
ONE_ROUND = tricks.Rules(goal=1)
PLAYING_ON = re.compile(
    r"(?i:(?:play|roll|try|simulate) (?:some )?more|keep (?:playing|rolling)|as much as you like)"
    r"|More (?:games|hands|rolls)"
)


def test_each_deal_is_played_from_both_seats():
    openings = {"a": set(), "b": set()}

    def watched(name):
        def bot(view):
            if not view.discards and not view.compared:
                openings[name].add((view.seat, view.hand))
            return STEADY(view)

        return bot

    rivals = {name: watched(name) for name in openings}
    standings = ct.arena(tricks, rivals, games=19, seed=1, rules=ONE_ROUND)
    assert openings["a"] == openings["b"]
    assert (standings.games, standings["a"].value) == (20, 0.5)
    assert "are level" in standings.verdict


def test_a_seed_repeats_the_result_and_progress_is_reported():
    reports, rivals = [], {"a": STEADY, "b": BEGINNER}
    first = ct.arena(tricks, rivals, 40, 1, rules=ONE_ROUND, progress=lambda *r: reports.append(r))
    assert first == ct.arena(tricks, rivals, 40, 1, rules=ONE_ROUND)
    assert reports[-1] == (20, 20)


def paired(rng, deals, skill, luck):
    """In a share `luck` of deals the cards decide, and each bot wins once."""
    wins = (rng.random((deals, 2)) < skill).astype(float)
    wins[rng.random(deals) < luck] = (1, 0)
    return Standings(("a", "b"), "wins", np.stack([wins, 1 - wins], axis=2))


@pytest.mark.parametrize("deals", [5, 20, 200])
@pytest.mark.parametrize(("skill", "luck"), [(0.5, 0), (0.5, 0.8), (0.7, 0.5), (0.98, 0)])
def test_the_interval_covers_the_true_share(deals, skill, luck):
    rng, truth = np.random.default_rng(1), luck / 2 + (1 - luck) * skill
    assert np.mean([truth in paired(rng, deals, skill, luck)["a"] for _ in range(1000)]) > 0.93


def test_the_interval_narrows_when_the_pairing_cancels_luck():
    rng = np.random.default_rng(1)
    loose, tight = (paired(rng, 500, 0.5, luck)["a"] for luck in (0, 0.9))
    assert tight.high - tight.low < (loose.high - loose.low) / 2


def test_the_verdict_says_when_it_could_be_luck():
    rng = np.random.default_rng(3)
    assert "could be luck" in paired(rng, 5, 0.6, 0).verdict
    clear = paired(rng, 500, 0.6, 0)
    assert "a is ahead of b, by more than luck" in clear.verdict
    assert {label.get_text() for label in ct.plot(clear).get_yticklabels()} == {"a", "b"}


@pytest.mark.parametrize(("judged_by", "noun"), [("wins", "games"), ("chips", "hands")])
def test_an_open_verdict_asks_for_a_fresh_run_of_a_fixed_length(judged_by, noun):
    close = Standings(("a", "b"), judged_by, paired(np.random.default_rng(3), 5, 0.6, 0).results)
    assert close.could_be_luck
    for shown in (repr(close), standings_table(close)):
        assert f"number of {noun} first, and count only that new run" in shown
        assert not PLAYING_ON.search(shown)


def test_a_clear_result_says_that_it_must_not_be_the_pick_of_several():
    clear = paired(np.random.default_rng(3), 500, 0.6, 0)
    assert "new run" not in clear.verdict
    assert "did not pick the best of several runs" in standings_table(clear)


@pytest.mark.parametrize(
    "place",
    [
        "chicago_teach/play/*.py",
        "chicago_teach/pictures/standings.py",
        "chicago_teach/widgets/dice/mystery_dice.py",
        "chicago_teach/widgets/experiments/alarm_lab.py",
        "chicago_teach/widgets/experiments/luck_lab.py",
        "lessons/05_*/solution.ipynb",
        "lessons/12_*/solution.ipynb",
    ],
)
def test_nothing_that_judges_luck_says_to_play_on(place):
    texts = [path.read_text("utf-8") for path in Path(__file__).parents[2].glob(place)]
    assert texts
    assert PLAYING_ON.findall(" ".join(texts)) == []


@pytest.mark.parametrize(
    ("judged_by", "scale", "title"),
    [("wins", 1, "Share of games"), ("chips", 30, "Chips won"), ("chips", 0.003, "Chips won")],
)
def test_dots_and_bars_can_be_read_off_the_axis(judged_by, scale, title):
    def percent_of(element, name):
        return float(re.search(rf"{name}:(-?[\d.]+)%", element["style"])[1]) / 100

    results = scale * paired(np.random.default_rng(3), 60, 0.7, 0).results
    standings = Standings(("a", "b"), judged_by, results)
    picture = BeautifulSoup(standings_table(standings), "html.parser")
    *labels, heading = picture.select_one("[style*=center]").children
    assert heading.text.startswith(title)
    unit = 0.01 if judged_by == "wins" else 1
    marks = [float(label.text.replace("−", "-").rstrip("%")) * unit for label in labels]
    assert marks == pytest.approx(np.linspace(marks[0], marks[-1], 5))
    for name, row in zip(standings.ranking, picture.select("[aria-hidden]"), strict=True):
        dot, bar = row.select("[style^=margin-left]")
        start, mean = percent_of(bar, "margin-left"), standings[name]
        along = start, percent_of(dot, "margin-left"), start + percent_of(bar, "width")
        wanted = np.interp((mean.low, mean.value, mean.high), (marks[0], marks[-1]), (0, 1))
        assert along == pytest.approx(wanted, abs=0.002)
        assert marks[0] <= mean.low < mean.high <= marks[-1]


@pytest.mark.parametrize(
    ("game", "words"), [(tricks, "at the exchange in round 1, holding"), (stud, "on third street")]
)
@pytest.mark.parametrize("bot", [lambda view: "nonsense", lambda view: view])
def test_a_fault_gives_the_position_in_words(game, words, bot):
    standings = ct.arena(game, {"mine": bot, "Rita": game.bot("steady")}, seed=1)
    for shown in (repr(standings), standings_table(standings), card_view(standings.fault.view)):
        assert words in shown
        assert "View" not in shown


def divides_by_zero(view):
    return STEADY(view) if view.phase == "exchange" else 1 / 0


@pytest.mark.parametrize(
    ("bot", "reason"),
    [
        (divides_by_zero, "ZeroDivisionError: division by zero"),
        (lambda view: view.hand[0] if view.led else STEADY(view), "so you must follow"),
        (lambda view: None, "gave no move"),
        (lambda view: ..., "still says `return ...`"),
        (lambda: "pass", "TypeError"),
    ],
)
def test_a_faulty_bot_is_reported_and_can_be_replayed(bot, reason):
    standings = ct.arena(tricks, {"<mine>": bot, "Rita": STEADY}, seed=1)
    fault = standings.fault
    assert reason in fault.reason
    assert str(fault.view.hand) in repr(standings)
    assert ct.loads(fault.game.dumps()).view(fault.game.turn) == fault.view
    with pytest.raises((ZeroDivisionError, TypeError, ct.IllegalAction)):
        fault.replay()
    assert fault.replay(STEADY) in fault.view.legal_actions
    assert "<mine>" not in standings_table(standings) + fault_report(fault)
    with pytest.raises(InputError, match="no results"):
        standings["Rita"]


@pytest.mark.parametrize(
    ("game", "bots", "reason"),
    [
        (dice, {"a": STEADY, "b": STEADY}, "Nobody decides"),
        ("tricks", {"a": STEADY, "b": STEADY}, "Name the game"),
        (tricks, [STEADY, STEADY], "by name"),
        (tricks, {"a": STEADY, "b": "steady"}, "must be a function"),
        (tricks, dict.fromkeys("abc", STEADY), "for 2 players"),
    ],
)
def test_a_contest_that_makes_no_sense_is_refused(game, bots, reason):
    with pytest.raises(InputError, match=reason):
        ct.arena(game, bots)
