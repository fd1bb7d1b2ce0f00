"""What is on screen comes back for its own student, and for nobody else."""

import json
import random
import re

import pytest

import chicago_teach as ct
from chicago_teach import dice, widgets
from chicago_teach.apps import live
from chicago_teach.course.claims import Claim
from chicago_teach.course.items import Explain, Guess
from chicago_teach.progress.formats.screens import decoded, state_text
from chicago_teach.progress.formats.stored_record import loads
from chicago_teach.publish.checks.questions import as_given
from chicago_teach.widgets.base.game_table import GameTable
from tests.helpers import SAMPLES, after_restart, choose, click, page, text
from tests.lessons import COURSE, EVERY_LESSON, code_in, shown_by
from tests.routes import laid_out

pytestmark = pytest.mark.usefixtures("released_lessons")
WITHOUT_LESSONS = {"ClassDashboard", "CourseProgress", "HandGuide", "RollsUpload", "RuleBook"}
EVERY_WIDGET = pytest.mark.parametrize("name", sorted(set(widgets.__all__) - WITHOUT_LESSONS))
NEWER = {"Sampler"}
IN_THE_SAMPLES = pytest.mark.parametrize(
    "name", sorted(set(widgets.__all__) - WITHOUT_LESSONS - NEWER)
)
EXTRAS = {
    "Practice": {"lessons": [1]},
    "DiceTable": {"house_rules": True},
    "TriangleLab": {"choose_dice": True, "shares": True, "band": True, "error_chart": True},
}
RESHAPED = {
    "choices": lambda lab: {
        "left": (lab.left, lab._state.left_menus),
        "right": (lab.right, lab._state.right_menus),
    },
    "computers": lambda table: table.computers,
    "is_coached": lambda table: table.coach,
    "is_open": lambda stepper: stepper.open_hands,
    "people": lambda table: table.people,
    "rivals.chosen": lambda table: table.bot,
    "scores": lambda lab: {"mine": lab.mine, "theirs": lab.theirs},
    "settings.computer_count": lambda table: table._state.next_game.computers,
    "settings.people_text": lambda table: table._state.next_game.people,
    "settings.rules.chosen": lambda table: table._state.next_game.rules,
    "up": lambda lab: lab.showing,
}
GAMES = ("dice", "tricks", "stud")
SEEDLESS = {"BreakEvenLab", "Events", "Tree", "OutcomeGrid", "TallyPad"}


def made(name, lesson):
    seed = {} if name in SEEDLESS else {"seed": 1}  # As in the stored samples.
    return getattr(widgets, name)(lesson=lesson, **seed, **EXTRAS.get(name, {}))


def use(widget, rng, times):
    """Not the coach, whose estimates differ each time, nor a second person, whose cards hide."""
    for _ in range(times):
        soup = page(widget)
        moves = [(b["data-action"], b["value"], "") for b in soup.select("button[data-action]")]
        for menu in soup.select("select[data-action]"):
            value = rng.choice(menu.select("option")[:4])["value"]
            moves.append((menu["data-action"], value, menu.get("name", "")))
        if moves := [move for move in moves if not {"coach", "person"} & set(move)]:
            widget.press(*rng.choice(moves))


def screen(widget):
    widget._error = ""
    widget._redraw()
    return widget.html


@EVERY_WIDGET
def test_a_widget_comes_back_as_it_was_after_a_restart(name):
    widget, rng = made(name, ct.lesson(3)), random.Random(1)
    for _ in range(8):
        use(widget, rng, 3)
        before, widget = screen(widget), made(name, after_restart(3))
        assert screen(widget) == before


@EVERY_WIDGET
def test_a_newcomer_gets_a_fresh_widget_and_the_first_student_gets_theirs_back(name):
    lesson = ct.lesson(3, "Ana")
    widget = made(name, lesson)
    fresh, ana = screen(widget), lesson.student.id
    use(widget, random.Random(2), 12)
    used = screen(widget)
    lesson.start_afresh()
    assert widget.html == fresh != used
    assert lesson.record.is_empty
    lesson.seat.switch_to(ana)
    assert widget.html == used


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("DiceTable", {"speed": "instant", "show_odds": False, "house_rules": True}),
        ("DiceTable", {"people": iter(["You"]), "rules": dice.Rules(), "layout": {"width": "50%"}}),
        ("TrickTable", {"speed": "fast", "coach": True, "bot": "expert", "house_rules": False}),
        ("StudTable", {"speed": "slow", "reveal": False, "bot": "beginner", "opponents": 3}),
    ],
)
def test_how_a_game_is_shown_is_no_reason_for_a_new_one(name, shown):
    kind = getattr(widgets, name)
    first = kind(lesson=ct.lesson(1))
    first.roll() if name == "DiceTable" else first.press("new_game")
    again = kind(lesson=after_restart(1), **shown)
    assert again.game.dumps() == first.game.dumps()
    for setting in shown.keys() & {"speed", "coach", "bot"}:
        assert getattr(again, setting) == shown[setting]


def test_a_click_outlasts_an_argument_until_that_is_edited():
    choose(widgets.DiceTable(speed="slow", lesson=ct.lesson(1)), "Speed", "Fast")
    assert widgets.DiceTable(speed="slow", lesson=after_restart(1)).speed == "fast"
    assert widgets.DiceTable(speed="instant", lesson=after_restart(1)).speed == "instant"


@pytest.mark.parametrize(
    "other", [{"people": ["Ana"]}, {"rules": dice.Rules(dice=3)}, {"seed": 1}, {"key": "second"}]
)
def test_another_game_has_another_screen(other):
    widgets.DiceTable(lesson=ct.lesson(1)).roll()
    assert widgets.DiceTable(lesson=ct.lesson(1), **other).game.moves_made == 0
    assert widgets.DiceTable(lesson=ct.lesson(1)).game.moves_made == 3


@pytest.mark.parametrize("has_lesson", [True, False])
def test_a_key_finds_the_game_whatever_the_cell_now_says(has_lesson):
    def table(**arguments):
        lesson = after_restart(1)
        return widgets.DiceTable(key="mine", lesson=lesson if has_lesson else None, **arguments)

    three = dice.Rules(dice=3)
    table(rules=dice.Rules(dice=4))
    assert table().rules == dice.Rules()  # An unplayed deal makes way.
    table().roll()
    edited = table(rules=three)
    assert edited.game.moves_made == 3
    click(edited, "Begin with the new one")
    assert (table(rules=three).rules, table(rules=three).game.moves_made) == (three, 0)
    click(edited := table(rules=three), "Bring it back")
    assert edited.game.moves_made == 3
    edited.rules = dice.Rules(dice=1)
    assert table(rules=dice.Rules(dice=1)).game.targets[0] == 1
    assert ct.lesson(1).student.work.keys() == ({"roll-for-a-2"} if has_lesson else set())


def test_with_no_lesson_only_a_key_keeps_anything(progress_folder):
    widgets.TallyPad().tap(7)
    assert not progress_folder.exists()
    widgets.TallyPad(key="red").tap(7)
    assert [widgets.TallyPad(key=key).data.total_count for key in ("red", "blue")] == [1, 0]


@pytest.mark.parametrize("stem", ["00_start_here", *(f"playground_{game}" for game in GAMES)])
def test_a_playgrounds_table_keeps_its_game(stem):
    def table():
        after_restart(1)
        shown = shown_by(code_in(COURSE.root / f"notebooks/{stem}.ipynb"))
        return next(each for each in shown if isinstance(each, GameTable))

    use(first := table(), random.Random(3), 4)
    assert table().game.dumps() == first.game.dumps()


def test_drafts_and_opened_reveals_come_back_and_are_not_the_newcomers():
    def cards(lesson):
        return (
            lesson.ask("outcomes"),
            lesson.explain("why_seven"),
            lesson.reveal("eleven_or_twelve"),
        )

    def earn(lesson):
        lesson.check("p_five", "1/9")
        lesson.lock_in("eleven_or_twelve", "11")

    earn(ct.lesson(1))
    question, explanation, reveal = cards(ct.lesson(1))
    for card, draft in ((question, "3 x"), (explanation, "Half a thou")):
        card._receive(card, {"draft": draft}, [])
    click(reveal, "Tell me anyway")
    again = cards(lesson := after_restart(1))
    secrets = ('value="3 x"', "Half a thou", "Leibniz")
    assert all(secret in card.html for secret, card in zip(secrets, again, strict=True))
    anas = lesson.student.id
    lesson.start_afresh()
    earn(lesson)
    again[1]._receive(again[1], {"draft": "Half a thought", "owner": anas}, [])
    assert not any(secret in card.html for secret, card in zip(secrets, again, strict=True))


def test_opening_a_lesson_elsewhere_does_not_bury_the_game_in_play():
    table = widgets.TrickTable(lesson=ct.lesson(8))
    table.play("")
    elsewhere = widgets.TrickTable(lesson=ct.lesson(8, profile="home"))
    ct.lesson(8, profile="home").restore(ct.lesson(8).work_file())
    assert elsewhere.game.log == table.game.log


@pytest.mark.parametrize(
    "edit", ["[", '{"state":{"game":7}}', '{"state":{"game":{"Popen":{"args":"ls"}}}}']
)
def test_a_screen_that_makes_no_sense_gives_a_fresh_widget(edit):
    table = widgets.DiceTable(lesson=ct.lesson(1))
    with ct.lesson(1).changing() as record:
        record.keep_memo(table._keeper.name, edit)
    widgets.DiceTable(lesson=after_restart(1)).roll()
    assert widgets.DiceTable(lesson=after_restart(1)).game.moves_made == 3


def restored(sample, number):
    ct.lesson(number).restore(SAMPLES / sample)
    return ct.lesson(number), loads((SAMPLES / sample).read_text("utf-8"))


def fields_of(widget):
    return json.loads(state_text(widget._state))


@IN_THE_SAMPLES
def test_screens_stored_as_version_3_open(name):
    lesson, stored = restored("screens_v3.json", 3)
    widget = made(name, lesson)
    if name == "RoundsLab":
        assert widget.data.counts == stored.data.sample("hits").counts != {}
    else:
        assert fields_of(widget) == json.loads(stored.memo(widget._keeper.name))["state"]


@IN_THE_SAMPLES
def test_screens_stored_as_version_2_open(name):
    """Every value that was stored is somewhere in the state, under whatever name."""
    lesson, stored = restored("screens_v2.json", 3)
    widget = made(name, lesson)
    if name == "RoundsLab":
        assert widget.data.counts == stored.data.sample("hits").counts != {}
    elif name == "MysteryDice":
        assert stored.memo("mystery:dice").startswith(widget._pair.weights)
    else:
        [old] = (json.loads(m.text) for n, m in stored.memos.items() if f":{name}:" in n)
        new = fields_of(widget)
        assert {k: new[k] for k in old.keys() & new.keys()}.items() <= old.items()
        assert [RESHAPED[field](widget) for field in old.keys() - new.keys()] == [
            decoded(old[field], {"Rules": dice.Rules}) for field in old.keys() - new.keys()
        ]


def test_boxes_and_a_quiz_stored_as_version_2_open():
    lesson, _ = restored("boxes_v2.json", 1)
    assert 'value="3 x"' in lesson.ask("outcomes").html
    assert page(lesson.predict("most_common_total")).select_one("[checked]")["value"] == "3"
    assert "Leibniz" in lesson.reveal("eleven_or_twelve").html
    assert "Question 1: answered" in ct.quiz([1], questions=2, title="Monday").html
    assert widgets.DiceTable(["Ana", "Bo"], [], speed="fast", lesson=lesson).game.moves_made == 1
    edited = widgets.DiceTable(["Ana", "Bo"], [], speed="slow", lesson=after_restart(1))
    assert (edited.game.moves_made, edited.speed) == (1, "slow")


def test_an_apps_screen_stored_as_version_2_opens():
    ct.lesson(1, profile="app").restore(SAMPLES / "dice_app_v2.json")
    table = live.dice_app()
    assert table.game.moves_made == 3
    assert page(table).select_one('select[name="order"]')["data-chosen"] == "descending"


def test_wiped_work_stored_as_version_2_comes_back():
    lesson = ct.lesson(3)
    lesson.restore(SAMPLES / "wiped_v2.json")
    lab, table = made("TriangleLab", lesson), made("TrickTable", lesson)
    for widget in (lab, table):
        click(widget, "Bring it back")
    assert lab.data.total_count == 100
    assert (table.game.round, table.game.rules.caller_leads) == (2, True)


def finish(entry):
    """Every third question takes a slip, and every lab is used."""
    shown = laid_out(lesson := ct.lesson(entry.slug))
    lesson.rename("Charlotte")
    for place, item in enumerate(entry.content.items):
        if isinstance(item, Guess):
            lesson.lock_in(item.key, item.truth)
        elif isinstance(item, Explain):
            lesson.write_explanation(item.key, "A sentence of my own.")
        elif isinstance(item, Claim):
            *_, checker = (each for each in shown if isinstance(each, widgets.ClaimChecker))
            for action in (
                ("go", str(checker._claims.index(item))),
                ("verdict", "true"),
                ("play", "10000"),
                ("exact",),
            ):
                checker.press(*action)
        else:
            for answer in [
                *[slip.answers[0] for slip in item.slips][: place % 3 == 0],
                item.answer,
            ]:
                lesson.check(item.key, as_given(item, answer))
            lesson.hint(item.key)
    for lab in shown:
        if type(lab).__name__ in widgets.__all__:
            for _ in range(2):
                for move in re.findall(r'is-primary" data-action="(\w+)" value="(.*?)"', lab.html):
                    lab.press(*move)
    return lesson


def said(guess, lesson):
    found = guess.evidence(lesson.record.data)
    return found.headline, found.detail


@pytest.mark.slow
@EVERY_LESSON
def test_a_finished_lessons_code_fits_a_chat_and_brings_back_every_reveal(entry):
    lesson, fresh = finish(entry), ct.lesson(entry.slug, profile="fresh")
    assert re.fullmatch("CHI[23]X[0-9A-Z]{100,994}", lesson.code())
    told = str(fresh.restore(lesson.code()))
    assert all(fresh.is_done(item.key) for item in entry.content.items)
    changed = [
        guess.key
        for guess in entry.content.all(Guess)
        if guess.evidence and said(guess, lesson) != said(guess, fresh)
    ]
    # With two parts done, a code may lack room for a lab, and the student is then told.
    assert not changed or (entry.content.steps[-1].part == 2 and "simulations" in told)
    if entry.content.all(Claim):
        assert "8 checked" in text(widgets.ClaimChecker(lesson=fresh))
    before = lesson.record.copy()
    lesson.restore(fresh.code())
    assert (lesson.record.questions, lesson.record.data) == (before.questions, before.data)
