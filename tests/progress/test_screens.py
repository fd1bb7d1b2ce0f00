"""What is on screen comes back for its own student, and for nobody else."""

import json
import random
import re

import pytest

import chicago_teach as ct
from chicago_teach import widgets
from chicago_teach.course.claims import Claim
from chicago_teach.course.items import Explain, Guess
from chicago_teach.progress.formats.stored_record import loads
from chicago_teach.publish.checks.questions import as_given
from chicago_teach.publish.notebooks import code_cells, for_students
from chicago_teach.widgets.base.surface import Surface
from tests.helpers import SAMPLES, after_restart, click, page, text
from tests.lessons import COURSE, EVERY_LESSON
from tests.release.test_promises import run_cell

WITHOUT_LESSONS = {"ClassDashboard", "CourseProgress", "HandGuide", "RollsUpload", "RuleBook"}
EVERY_WIDGET = pytest.mark.parametrize("name", sorted(set(widgets.__all__) - WITHOUT_LESSONS))
EXTRAS = {
    "Practice": {"lessons": [1]},
    "DiceTable": {"house_rules": True},
    "TriangleLab": {"choose_dice": True, "shares": True, "band": True, "error_chart": True},
}
SEEDLESS = {"BreakEvenLab", "Events", "Tree", "OutcomeGrid", "TallyPad"}


def made(name, lesson):
    seed = {} if name in SEEDLESS else {"seed": 1}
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


def test_a_new_widget_need_do_nothing_to_forget_the_last_student():
    class Counter(Surface):
        _clicks = 0

        def __init__(self, steps, lesson):
            self._steps = list(steps)
            super().__init__("Counter", "", lesson)

        def _do_click(self, _):
            self._clicks += self._steps.pop()

        def _draw(self):
            return f"{self._clicks} {self._steps}"

    counter = Counter(iter([1, 2]), ct.lesson(1))
    counter.press("click")
    ct.lesson(2).start_afresh()
    assert counter.html == "0 [1, 2]"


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


@pytest.mark.parametrize("edit", ["[", '{"game":7}', '{"game":{"Popen":{"args":"ls"}}}'])
def test_a_screen_that_makes_no_sense_gives_a_fresh_widget(edit):
    table = widgets.DiceTable(lesson=ct.lesson(1))
    with ct.lesson(1).changing() as record:
        record.keep_memo(table._screen_name, edit)
    widgets.DiceTable(lesson=after_restart(1)).roll()
    assert widgets.DiceTable(lesson=after_restart(1)).game.moves_made == 3


@EVERY_WIDGET
def test_screens_stored_as_version_2_open(name):
    lesson = ct.lesson(3)
    lesson.restore(SAMPLES / "screens_v2.json")
    stored = loads((SAMPLES / "screens_v2.json").read_text("utf-8"))
    widget = made(name, lesson)
    if widget._kept:
        kept = json.loads(stored.memo(widget._screen_name))
        assert kept.items() <= json.loads(widget._as_shown).items()
    elif name == "RoundsLab":
        assert widget.data.counts == stored.data.sample("hits").counts != {}
    else:
        assert stored.memo("mystery:dice").startswith(widget._pair.weights)


def test_wiped_work_stored_as_version_2_comes_back():
    lesson = ct.lesson(3)
    lesson.restore(SAMPLES / "wiped_v2.json")
    lab, table = made("TriangleLab", lesson), made("TrickTable", lesson)
    for widget in (lab, table):
        click(widget, "Bring it back")
    assert lab.data.total_count == 100
    assert (table.game.round, table.game.rules.caller_leads) == (2, True)


def finish(entry):
    """The student's own notebook: every third question takes a slip, and every lab is used."""
    names = {}
    shown = [run_cell(cell.source, names) for cell in code_cells(for_students(COURSE, entry))]
    lesson = names["lesson"]
    lesson.rename("Charlotte")
    for place, item in enumerate(entry.content.items):
        if isinstance(item, Guess):
            lesson.lock_in(item.key, item.truth)
        elif isinstance(item, Explain):
            lesson.write_explanation(item.key, "A sentence of my own.")
        elif isinstance(item, Claim):
            checker = next(each for each in shown if isinstance(each, widgets.ClaimChecker))
            for action in (
                ("go", str(checker._claims.index(item))),
                ("verdict", "true"),
                ("play", "10000"),
                ("exact",),
            ):
                checker.press(*action)
        else:
            for answer in [*item.slips[0].answers[: place % 3 == 0], item.answer]:
                lesson.check(item.key, as_given(item, answer))
            lesson.hint(item.key)
    for lab in shown:
        if type(lab).__name__ in widgets.__all__:
            for _ in range(2):
                for move in re.findall(r'is-primary" data-action="(\w+)" value="(.*?)"', lab.html):
                    lab.press(*move)
    return lesson


@pytest.mark.slow
@EVERY_LESSON
def test_a_finished_lessons_code_fits_a_chat_and_brings_back_every_reveal(entry):
    lesson, fresh = finish(entry), ct.lesson(entry.slug, profile="fresh")
    assert re.fullmatch("CHI2X[0-9A-Z]{100,994}", lesson.code())
    fresh.restore(lesson.code())
    assert all(fresh.is_done(item.key) for item in entry.content.items)
    for guess in entry.content.all(Guess):
        findings = (guess.evidence(each.record.data) for each in (lesson, fresh))
        assert len({(found.headline, found.detail) for found in findings}) == 1
    if entry.content.all(Claim):
        assert "8 checked" in text(widgets.ClaimChecker(lesson=fresh))
    before = lesson.record.copy()
    lesson.restore(fresh.code())
    assert (lesson.record.questions, lesson.record.data) == (before.questions, before.data)
