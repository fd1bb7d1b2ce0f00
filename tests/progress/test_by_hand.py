"""Hands-on answers in the boxes, on disk, and in work codes and files."""

import pytest

import chicago_teach as ct
from chicago_teach.course.hands_on.form import stored
from chicago_teach.course.items import Guess
from chicago_teach.progress.formats.stored_record import dumps, loads
from chicago_teach.progress.formats.work_codes import find_work
from chicago_teach.progress.marking import marked, strays_in, told_of
from chicago_teach.progress.sending import Outbox
from chicago_teach.publish.checks.questions import flaws_in_questions
from tests import by_hand
from tests.by_hand import HANDS, KINDS, SLUG
from tests.helpers import SAMPLES, after_restart, buttons, click, page, submit, text

SKETCH = [3, 5, 8, 10, 12, 20, 12, 10, 8, 5, 3]


@pytest.fixture
def lesson(tmp_path, monkeypatch):
    by_hand.write_course(tmp_path)
    monkeypatch.chdir(tmp_path)
    return ct.lesson(SLUG, "Tova Brill")


def do_some_work(lesson):
    lesson.lock_in("shape", SKETCH)
    lesson.lock_in("price", 40)
    lesson.lock_in("rarest", HANDS[::-1])
    lesson.check("sentence", ["1/5", "four fifths", "more"])
    lesson.check("sentence", ["1/6", "5/6", "more"])
    lesson.check("table", ["1", "", "3"])
    lesson.check("elevens", {"5 and 6"})
    lesson.hint("elevens")
    lesson.check("ways", [(5, 6), (6, 5)])
    lesson.check("outs", "As Ks")
    lesson.check("kinds", KINDS)
    lesson.check("six", 0.17)


def gist(record, content):
    view = marked(record, content)
    tries = {
        k: [(t.answer, t.is_correct, t.slip) for t in w.tries] for k, w in view.questions.items()
    }
    return view.guessed, tries


def test_the_lesson_passes_its_checks(lesson):
    assert list(flaws_in_questions(lesson.entry)) == []


def test_every_kind_outlasts_a_restart_a_code_and_a_file(lesson):
    do_some_work(lesson)
    wanted = gist(lesson.record, lesson.content)
    assert lesson.code().startswith("CHI3X")
    assert len(lesson.code()) < 400
    copies = [found.record for found in find_work(lesson.work_file())]
    assert len(copies) == 2
    for record in (after_restart(SLUG).record, *copies):
        assert gist(record, lesson.content) == wanted
    copies[0].merge(copies[1])
    assert gist(copies[0], lesson.content) == wanted


def test_a_live_class_is_sent_the_answers_but_not_the_drafts(lesson):
    do_some_work(lesson)
    lesson.ask("grid").press("draft", stored(["31415"]))
    (outbox := Outbox(lesson.seat, SLUG)).join(f"http://127.0.0.1/chicago-teach/class/{'a' * 32}")
    [found] = find_work(outbox.contents()["work"][SLUG][1])
    assert gist(found.record, lesson.content) == gist(lesson.record, lesson.content)
    assert "31415" in dumps(lesson.record)
    assert not any("31415" in memo.text for memo in found.record.memos.values())


@pytest.mark.parametrize("name", ["work_code_v3.txt", "work_file_v3.txt", "progress_v3.json"])
def test_the_samples_still_open(lesson, name):
    do_some_work(lesson)
    sample = (SAMPLES / name).read_text(encoding="utf-8")
    records = [loads(sample)] if name.endswith("json") else [f.record for f in find_work(sample)]
    assert records
    for record in records:
        assert gist(record, lesson.content) == gist(lesson.record, lesson.content)


def test_a_code_with_nothing_done_by_hand_is_one_that_earlier_releases_read(lesson):
    lesson.hint("six")
    assert lesson.code().startswith("CHI2X")


def test_all_of_a_lesson_of_them_fits_in_one_code(lesson):
    for item in lesson.content.items:
        (lesson.lock_in if isinstance(item, Guess) else lesson.check)(
            item.key, stored(item.form.right)
        )
    [found] = find_work(lesson.code())
    assert gist(found.record, lesson.content) == gist(lesson.record, lesson.content)


def test_a_long_piece_that_is_not_the_lessons_own_travels_too(lesson):
    lesson.check("table", ["one plus one minus 1 approximately", "½ + ½", "3"])
    [found] = find_work(lesson.code())
    assert found.record.questions["table"].tries[0].answer == lesson.work("table").tries[0].answer


def test_marks_follow_a_corrected_answer(lesson, tmp_path):
    lesson.check("six", 0.5)
    code = lesson.code()
    by_hand.write_course(
        tmp_path, "LESSON.items[-1].__init__('six', '?', answer=by_hand.Place(0.5))"
    )
    corrected = after_restart(SLUG)
    [found] = find_work(code)
    assert corrected.work("six").is_correct
    assert marked(found.record, corrected.content).questions["six"].is_correct


def test_work_on_a_card_that_was_reworded_is_kept_and_reported(lesson, tmp_path, monkeypatch):
    lesson.check("hands", HANDS)
    lesson.lock_in("rarest", HANDS)
    code, content = lesson.code(), lesson.content
    with monkeypatch.context() as patch:
        patch.setattr(by_hand, "HANDS", ["Quads", *HANDS[1:]])
        by_hand.write_course(tmp_path, "# Reworded.")
        reworded = after_restart(SLUG)
        [found] = find_work(code)
        view = marked(found.record, reworded.content)
        told = list(told_of(strays_in(view, reworded.content), reworded.entry))
        click(reveal := reworded.reveal("rarest"), "How did my guess do?")
    assert ["no longer has" in each for each in told] == [True, True]
    assert "has changed since you guessed" in text(reveal)
    assert gist(found.record, content) == gist(lesson.record, content)


def test_half_finished_work_outlasts_a_restart(lesson):
    lesson.ask("kinds").press("draft", stored(["A 2, and a 12", "Neither"]))
    lesson.ask("table").press("draft", stored(["1", " 2/", ""]))
    lesson.predict("shape").press("draft", stored(["7", "13"]))
    again = after_restart(SLUG)
    assert (
        page(again.ask("kinds")).select_one("[data-group=Neither] [data-card]").text
        == "A 2, and a 12"
    )
    assert [i["value"] for i in page(again.ask("table")).select("[data-place]")] == ["1", " 2/", ""]
    assert page(again.predict("shape")).select_one("[data-bar='7']")["value"] == "13"
    assert not again.record.questions


def test_a_blank_keeps_its_mark_until_it_is_changed(lesson):
    box = lesson.ask("sentence")
    submit(box, stored(["1/5", "4/5", "more"]))

    def signs():
        return [each.text for each in page(box).select(".ct-blank .ct-symbol")]

    assert signs() == ["✗", "↳", "✓"]
    box.press("draft", stored(["1/6", "4/5", "more"]))
    assert signs() == ["↳", "✓"]
    submit(box, stored(["1/6", "", "more"]))
    assert "Right so far, with 1 blank to go." in text(box)
    submit(box, stored(["1/6", "5/6", "more"]))
    assert "✓ Correct" in text(box)
    assert len(lesson.work("sentence").attempts) == 2


def test_the_solution_is_drawn_only_after_the_hints(lesson):
    box = lesson.ask("tree")
    box.press("solution")
    assert "4/7" not in box.html
    for label in ("Hint", "Another hint", "Show the solution"):
        click(box, label)
    assert "4/7" in text(box)


def test_rolls_grow_over_a_sketch_and_the_exact_shape_comes_last(lesson):
    guess, reveal = lesson.predict("shape"), lesson.reveal("shape")
    submit(guess, stored(each for total in range(2, 13) for each in (str(total), "0")))
    assert "Draw some bars first" in text(guess)
    assert not buttons(reveal)
    submit(guess, stored(each for total in range(2, 13) for each in (str(total), "9")))
    click(reveal, "Show the exact shape")
    click(reveal, "Roll 1,000")
    assert (lesson.rolls.total_count, lesson.record.tally.first(36).total_count) == (1000, 36)
    assert "Exact" not in text(reveal)
    assert not page(reveal).polyline
    click(reveal, "Show the exact shape")
    assert page(reveal).polyline
    assert "You drew every total alike." in text(reveal)


def test_the_exact_shape_can_wait_for_a_question_while_results_grow(lesson):
    lesson.lock_in("wait", [5] * 20)
    click(reveal := lesson.reveal("wait"), "Run 100")
    reveal.press("open")
    assert "Your 100 trials" in text(reveal)
    assert "Show the exact shape" not in buttons(reveal)
    assert not page(reveal).polyline
    assert not lesson.rolls
    lesson.check("six", 0.17)
    click(reveal, "Show the exact shape")
    assert page(reveal).polyline


def test_a_sorted_guess_shows_which_cards_were_misplaced(lesson):
    lesson.lock_in("pairs", KINDS | {"A 2, and a 12": "Neither"})
    click(reveal := lesson.reveal("pairs"), "How did my guess do?")
    [card] = page(reveal).select("[data-group=Exclusive] .is-wrong")
    assert card.text.startswith("A 2, and a 12")
    assert "4 of 5 in the right group" in text(reveal)


def test_a_guess_on_a_scale_is_set_beside_the_truth(lesson):
    submit(lesson.predict("price"), '["60"]')
    reveal = lesson.reveal("price")
    assert "35" not in text(reveal)
    click(reveal, "How did my guess do?")
    assert "You: 60 chips Exact: 35 chips" in text(reveal)
    assert "too high" in text(reveal)
