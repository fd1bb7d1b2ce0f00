"""Playing a lesson one step at a time, and previewing one as it is written."""

import os
import re

import pytest

import chicago_teach as ct
from chicago_teach import widgets
from chicago_teach.course.items import Guess
from chicago_teach.widgets.base.surface import Surface
from chicago_teach.widgets.lesson.steps.route import PLACE, Place
from tests.helpers import Browser, after_restart, buttons, click, page, submit, text
from tests.lessons import EVERY_LESSON

LESSON = """\
---
question: Is Under 7 an even bet?
---
# Under or over

## Guess first

:::{guess} likeliest
Which is likelier?

- [x] Under 7
- [ ] Exactly 7

:title: Guess first
:reveal_after: p_under
:::

Remember it.

## Sevens are rarer

:::{widget} rolls
widgets.TriangleLab()
:::

:::{teacher}
Compare charts.

:minutes: 5
:::

## Work it out

:::{question} ways
How many ways?

:answer: 15
:::

Now divide.

:::{question} p_under
What is the chance?

:answer: 15/36
:after: ways
:::

## Look back

:::{reveal} likeliest
:::

## So it is five twelfths

That is less than a half.

## Say why

:::{explain} why
Why?

:model: The sevens belong to neither side.
:after: likeliest
:::

:::{finish}
:::

## More

:::{question} p_over
And over 7?

:answer: 15/36
:part: Stretch
:::
"""
PYTHON = """\
## Code it

:::{question} sevens
Count the sevens with a loop.

:answer: 6
:::

:::{python}
6
:::

"""
FINISH = 7


@pytest.fixture
def write(tmp_path, monkeypatch):
    folder = tmp_path / "course/lessons/40_under_or_over"
    folder.mkdir(parents=True)
    (tmp_path / "course/notebooks").mkdir()
    monkeypatch.chdir(folder.parent)

    def write(source=LESSON, name="lesson.md"):
        (folder / name).write_text(source, encoding="utf-8")
        return folder / name

    write()
    return write


@pytest.fixture
def lesson(write):
    return ct.lesson("under-or-over")


@pytest.fixture
def player(lesson):
    return lesson.steps()


def work_through(lesson):
    lesson.lock_in("likeliest", "Exactly 7")
    lesson.check("ways", 15), lesson.check("p_under", "15/36")
    lesson.write_explanation("why", "The sevens are left out.")


def listing(player):
    player.press("open", "contents")
    lines = [" ".join(b.get_text(" ").split()) for b in page(player).select(".ct-contents button")]
    player.press("open", "contents")
    return lines


def is_naming(player):
    return not page(player).select_one(".ct-naming").has_attr("hidden")


def test_only_the_present_steps_widgets_exist(lesson, player):
    assert player.titles[::3] == ["Guess first", "Look back", "Finish"]
    assert (player.step, lesson.steps()) == (1, player)
    assert "Lesson 40: Under or over" in text(player)
    assert "Is Under 7 an even bet?" in text(player)
    [guess] = player.widgets
    assert page(player).select(".ct-inset.is-titled")
    submit(guess, "Under 7")
    click(player, "Next")
    [lab] = player.widgets
    assert (isinstance(lab, widgets.TriangleLab), guess.comm) == (True, None)
    click(lab, "Roll 100")
    listeners = len(lesson.listeners)
    click(player, "Back"), click(player, "Next")
    assert lesson.widget("rolls").data.total_count == player.widgets[0].data.total_count == 100
    assert len(lesson.listeners) == listeners + 1


@pytest.mark.parametrize("number", [0, 9, 1.5, "2", True])
def test_a_step_that_there_is_not_is_refused(player, number):
    with pytest.raises(ct.InputError, match="The step must"):
        player.step = number
    assert player.step == 1


def test_a_lesson_with_no_steps_and_a_widget_with_no_such_key_say_so(write, lesson):
    with pytest.raises(ct.InputError, match=r"no widget called 'roll'. Try 'rolls'"):
        lesson.widget("roll")
    write().unlink()
    source = "from chicago_teach.authoring import *\nLESSON = Lesson('under-or-over', 'Old', [])"
    write(source, "questions.py")
    with pytest.raises(ct.InputError, match="Lesson 40 has no steps"):
        ct.lesson(40).steps()


def test_a_step_past_an_unmade_guess_shows_only_the_way_back(player):
    assert "Remember it" not in player.html
    click(player, "Next")
    assert "This step opens after Guess" in text(player)
    assert (player.widgets, "rarer" in player.html) == ([], False)
    assert listing(player)[1:6] == [f"{n} Not open yet" for n in range(2, 7)]
    click(player, "Take me there")
    submit(player.widgets[0], "Under 7")
    assert "Remember it" in player.html
    assert listing(player)[:2] == ["1 Guess first ✓ done", "2 Sevens are rarer"]


def test_words_wait_as_the_step_before_does_unless_their_step_says_what_it_needs(lesson, player):
    lesson.lock_in("likeliest", "Under 7")
    player.step = 5
    assert "opens after Question 2" in text(player)
    assert not re.search("twelfths|a half", player.html)
    click(player, "Skip ahead")
    assert player.step == 6
    click(player, "Back")
    assert player.step == 3
    assert ("Now divide" in player.html, len(player.widgets)) == (False, 1)
    first = player.widgets[0]
    submit(first, "15")
    assert ("Now divide" in player.html, player.widgets[0]) == (True, first)
    click(player.widgets[1], "Show the solution")
    player.step = 5
    assert "less than a half" in text(player)


def test_one_click_leads_past_steps_that_wait_in_their_turn(write):
    write(LESSON.replace("Now divide.", "## Now divide"))
    (lesson := ct.lesson(40)).lock_in("likeliest", "Under 7")
    (player := lesson.steps()).step = 5
    assert re.search("opens after Question 2.*First comes Question 1", text(player))
    click(player, "Take me there")
    assert player.step == 3


def test_half_typed_answers_outlast_their_step(lesson, player):
    lesson.lock_in("likeliest", "Under 7")
    for step, draft in ((3, "1"), (6, "Because the")):
        player.step = step
        player.widgets[0].press("draft", draft)
    player.step = 3
    assert page(player.widgets[0]).input["value"] == "1"
    player.step = 6
    assert page(player.widgets[0]).textarea.text == "Because the"


def test_the_finish_is_always_open_and_tells_nothing_early(lesson, player):
    lesson.lock_in("likeliest", "Exactly 7")
    player.step = FINISH
    assert "Not finished yet. Still to do: Question 1, Question 2 and Explain" in text(player)
    assert "You guessed: Exactly 7 Still to find out" in text(player)
    assert lesson.code() in player.widgets[0].html
    work_through(lesson)
    assert "You have finished this lesson. 2 of 2 questions right." in text(player)
    assert "Still to find out" in text(player)
    player.step = 4
    player.step = FINISH
    assert "You guessed: Exactly 7 You found: Under 7" in text(player)
    click(player, "1 optional step")
    [more] = page(player).select(".ct-contents button")
    player.press("go", more["value"])
    assert "Optional 1 of 1" in text(player)
    click(player, "To the finish")
    assert player.step == FINISH


@EVERY_LESSON
def test_every_finish_tells_of_every_kind_of_guess_and_only_once_it_is_earned(entry):
    lesson = ct.lesson(entry.slug)
    player, guesses = lesson.steps(), lesson.content.all(Guess)

    def tiles():
        for number in player._route.finishes:
            player.step = number
            yield from map(str, page(player).select(".ct-found > div"))

    for guess in guesses:
        lesson.lock_in(guess.key, guess.truth)
    assert all("Still to find out" in tile and "polyline" not in tile for tile in tiles())
    with lesson.changing() as record:
        for item in lesson.content.items:
            record.guess(item.key, "true"), record.take_help(item.key, solution=True)
            record.keep_memo(f"checked:{item.key}", "yes")
        seen = Place(1, frozenset(player._route.steps))
        record.keep_memo(PLACE, seen.dumps(player._route))
    told = [tile for tile in tiles() if "Still to find out" not in tile]
    assert told or not guesses


def test_opening_the_player_records_nothing(lesson, player):
    assert player.step == 1
    assert lesson.record.is_empty


def test_the_work_code_is_on_every_step(lesson, player):
    click(player, "Work code")
    assert lesson.code() in player.widgets[-1].html
    click(player, "Work code")
    assert len(player.widgets) == 1


def test_a_core_that_is_partly_python_is_not_finished_in_the_player(write):
    write(LESSON.replace("## Say why", PYTHON + "## Say why"))
    work_through(lesson := ct.lesson(40))
    (player := lesson.steps()).step = 5
    assert "Code it" not in player.titles
    assert "“Code it” comes next. It is in Python" in text(player)
    player.step = FINISH
    assert re.search("Not finished yet. In Python, .*: Question 3", text(player))
    lesson.check("sevens", 6)
    assert "You have finished" in text(player)


def test_each_part_has_its_own_finish(write):
    write(LESSON.replace("## Look back", ":::{finish}\n:::\n\n## Look back"))
    lesson = ct.lesson(40)
    lesson.lock_in("likeliest", "Under 7"), lesson.check("ways", 15), lesson.solution("p_under")
    (player := lesson.steps()).step = 4
    assert (player.titles[3], player.titles[7]) == ("End of part 1", "Finish")
    assert "You have finished part 1. 1 of 2 questions right." in text(player)
    click(player, "Part 2")
    assert "Part 2 · Step 5 of 8" in text(player)


def test_claims_are_waited_for_in_the_step_that_checks_them():
    lesson = ct.lesson("fact-check-the-rulebook")
    route = lesson.steps()._route
    claims = [item.key for item in lesson.content.items if item.noun == "claim"]
    in_class, at_home = (route.steps[route.homes[key]] for key in (claims[0], claims[-1]))
    assert (route.asks(in_class), route.asks(at_home)) == (claims[:4], claims[4:])
    assert "ClaimChecker(first=4" in repr(in_class.pieces) and at_home.is_optional


def test_the_next_lesson_of_an_app_is_one_that_has_an_app():
    player = ct.lesson(11).steps()
    player.step = player.titles.index("Finish") + 1
    links = [page(player).select_one(f".ct-in-{it} a")["href"][:2] for it in ("lab", "app")]
    assert links == ["12", "13"]


@pytest.mark.parametrize("carried", ["code", "work_file"])
def test_each_student_returns_to_their_own_step_anywhere(write, lesson, player, carried):
    lesson.rename("Ana"), work_through(lesson)
    player.step = 5
    saved = getattr(lesson, carried)()
    assert after_restart(40).steps().step == 5
    write(LESSON.replace("## Work it out", "## New\n\nWords.\n\n## Work it out"))
    elsewhere = ct.lesson(40, profile="home")
    player = elsewhere.steps()
    elsewhere.restore(saved)
    assert (player.step, "five twelfths" in text(player)) == (6, True)
    elsewhere.start_afresh("Bo")
    assert (player.step, "Lock it in" in text(player.widgets[0])) == (1, True)


def test_the_name_box_opens_for_whatever_it_must_ask_or_tell(lesson, player):
    lesson.rename("Ana"), work_through(lesson)
    assert not is_naming(player)
    lesson.type_name("Bo")  # As from another page.
    assert is_naming(player)
    click(player, "Ana Not you?"), click(player, "Next")
    assert (is_naming(player), player.step) == (True, 1)
    click(lesson.start(), "No: I am a new student")
    assert is_naming(player)
    assert "You have a new start" in text(lesson.start())
    click(player, "Next")
    assert not is_naming(player)
    link = f"http://127.0.0.1:1/chicago-teach/class/{'k' * 32}"
    lesson.start()._joining.postman.invitation = link
    lesson.start()._refresh()
    click(player, "Back")
    assert is_naming(player)


def test_work_that_only_the_browser_has_is_offered(write, monkeypatch, tmp_path):
    browser, lesson = Browser(), ct.lesson(40)
    browser.attach(lesson.start())
    work_through(lesson)
    lesson.steps().step = 4
    monkeypatch.setenv("CHICAGO_TEACH_PROGRESS", str(tmp_path / "wiped"))
    player = (lesson := after_restart(40)).steps()
    assert not is_naming(player)
    browser.attach(lesson.start())
    assert is_naming(player)
    click(lesson.start(), "That's mine: bring it back")
    assert player.step == 4


def test_a_widget_that_cannot_be_made_says_where_it_is(write):
    write(LESSON.replace("TriangleLab()", "TriangleLab(seed='x')"))
    (preview := ct.preview(40)).step = 2
    assert re.search(r"40_under_or_over/lesson.md, line 2\d: .*seed", text(preview._stage))


def test_the_preview_follows_each_save_at_the_same_step(write, progress_folder):
    preview = ct.preview("under-or-over")
    preview.step = 4
    assert "How did my guess do?" in buttons(preview._stage.widgets[0])
    assert "For a student, it opens after Guess and Question 2" in text(preview._stage)
    preview.step = 2
    click(preview._stage.widgets[0], "Roll 100")
    assert re.search("5 minutes.*Compare charts", text(preview._stage))
    write(LESSON.replace("## Sevens are rarer", "## New\n\nWords.\n\n## Sevens are rarer\n\nRoll!"))
    preview._receive(None, {"poll": True}, [])
    assert ("Roll!" in text(preview._stage), preview.step) == (True, 3)
    write(LESSON.replace(":answer: 15\n", ":anser: 15\n"))
    preview.refresh()
    assert re.search(r"lesson.md, line 3\d: .*answer", text(preview))
    assert "Roll!" in text(preview._stage)
    write(LESSON.replace("## Say why", PYTHON + "## Say why"))
    assert ("Code it" in preview.titles, preview.step) == (True, 2)
    assert "lesson.md, line" not in text(preview)
    click(preview, "Clear my answers")
    assert (preview.step, preview._stage.widgets[0].data.total_count) == (2, 0)
    scratch = preview._scratch.name
    preview.close()
    assert not (progress_folder.exists() or os.path.exists(scratch))  # noqa: PTH110


def test_every_step_of_lesson_1_can_be_previewed_with_nothing_answered():
    preview = ct.preview(1)
    for number in range(1, len(preview.titles) + 1):
        preview.step = number
        assert not page(preview._stage).select(".ct-error"), number


def test_a_box_that_fails_leaves_the_way_on(lesson, player, monkeypatch, crashes):
    lesson.lock_in("likeliest", "Under 7")
    monkeypatch.setattr(lesson, "ask", lambda _: 1 / 0)
    player.step = 3
    assert "ZeroDivisionError" in text(player)
    assert "ZeroDivisionError" in crashes.pop()
    click(player, "Next")
    assert player.step == 4


def test_a_preview_can_begin_broken(write):
    write("# Title\n\n## One\n\n:::{question} q\n")
    preview = ct.preview(40)
    assert "lesson.md, line 5" in text(preview)
    write()
    assert preview.titles[0] == "Guess first"
    with pytest.raises(ct.InputError, match="There is no lesson 'under'"):
        ct.preview("under")


def test_the_teachers_page_leads_to_a_lessons_files_and_prints_it(write, monkeypatch):
    sent = []
    monkeypatch.setattr(Surface, "_download", lambda _, *file: sent.append(file))
    write("# Plan", "plan.md")
    desk = ct.teachers_page()
    desk.press("lesson", "under-or-over")
    links = {link.text: link["href"] for link in page(desk).select("a")}
    folder = "40_under_or_over"
    assert links == {"Plan": f"{folder}/plan.md", "Edit lesson.md": f"{folder}/lesson.md"}
    click(desk, "Worksheet"), desk.press("print", "tally_sheet.html")
    assert [name for name, _ in sent] == [f"worksheets_{folder}.html", "tally_sheet.html"]
    assert "How many ways?" in sent[0][1]


def test_the_start_page_leads_to_where_the_student_was():
    def way_on():
        return page(start).a["href"][:2], " ".join(page(start).div.get_text(" ").split())

    start = widgets.CourseProgress(carry_on=True)
    assert way_on() == ("01", "Start lesson 1 Roll for a 2")
    assert not page(start).details.has_attr("open")
    ct.lesson(2).steps().step = 2
    assert re.match("Carry on with lesson 2 .* Step 2 of", way_on()[1])
    lesson = ct.lesson(2)
    with lesson.changing() as record:
        for item in lesson.content.items:
            record.guess(item.key, "any"), record.take_help(item.key, solution=True)
    assert way_on()[0] == "03"
    lesson.type_name("Bo")
    assert page(start).details.has_attr("open")
