from dataclasses import replace
from fractions import Fraction

import pytest
from bs4 import BeautifulSoup

import chicago_teach as ct
from chicago_teach import Distribution, classroom, widgets
from chicago_teach.authoring import Model, Question, model_of
from chicago_teach.course.checking import check
from chicago_teach.course.hands_on.form import stored
from chicago_teach.experiments.models.model import Reading
from chicago_teach.progress.formats.work_codes import work_code
from chicago_teach.widgets.teacher.class_models import class_models
from tests import modelling
from tests.helpers import after_restart, buttons, choose, click, page, submit, text

SOCKS = {"red": 5, "blue": 3}
FOUR_DICE = model_of(device="die", draws=4, count=6)
FOUR_SPINS = model_of({"six": 1, "other": 5}, device="spinner", draws=4, count="six")
FOUR_COINS = model_of(device="coin", draws=4, count="heads")
TEST = model_of("test")
IS_ILL = Reading(sign="==", value="ill")


@pytest.fixture
def lesson(tmp_path, monkeypatch):
    modelling.write_course(tmp_path / "course")
    monkeypatch.chdir(tmp_path / "course")
    return ct.lesson(modelling.SLUG, "Ana")


def question(lesson, key):
    return lesson.content.find(key, Question)


def sixes(luck):
    return sum(luck.roll() == 6 for _ in range(4))


def packets(toys):
    def trial(luck):
        have, bought = set(), 0
        while len(have) < toys:
            have.add(luck.roll(toys))
            bought += 1
        return bought

    return trial


def check_it(box):
    submit(box, page(box).select_one('[name="answer"]')["value"])


RIGHT = [
    ("sixes", FOUR_DICE),
    ("sixes", FOUR_SPINS),
    ("sixes", model_of(device="die", draws=4, count=1)),
    ("sixes", sixes),
    ("sixes", ct.Experiment(sixes)),
    ("socks", model_of({"r": 5, "b": 3}, draws=2, replace=False, count="r")),
    ("ill", model_of({"sick": 2, "fine": 11})),
    ("ill", replace(TEST, record=replace(IS_ILL, scope="first"))),
    ("hit", model_of("dice")),
    ("hit", model_of({"hit": 1, "miss": 5})),
    ("hit", model_of(device="die", count=3)),
    ("cereal", model_of(device="die", until="each")),
    ("cereal", packets(6)),
]
WRONG = [
    ("socks", model_of(SOCKS, draws=2, count="red"), "puts each one back"),
    ("sixes", model_of({"six": 1, "no": 5}, draws=4, replace=False, count="six"), "keeps each"),
    ("sixes", model_of(device="die", draws=3, count=6), "How many times"),
    ("sixes", model_of(device="die", draws=4), "asks you to record"),
    ("socks", model_of(SOCKS, draws=2, replace=False, count="blue"), "asks you to record"),
    ("ill", replace(TEST, given=None), "which trials should count"),
    ("ill", model_of({"ill": 11, "well": 2}), "chances do not fit"),
    ("ill", model_of({"ill": 11, "well": 2}, count="ill"), "Not yet"),
    ("ill", replace(model_of({"ill": 11, "b": 2}), record=IS_ILL), "Not yet"),
    ("ill", model_of(["a", "b", "c"]), "too many results"),
    ("hit", model_of({"yes": 5, "no": 1}), "chances do not fit"),
    ("hit", model_of(device="die"), "a yes or a no"),
    ("sixes", FOUR_COINS, "not as likely as a miss"),
    ("sixes", lambda luck: sum(luck.flip() for _ in range(4)), "not as likely as a miss"),
    ("sixes", model_of(device="die"), "can give 5"),
    ("sixes", model_of(device="die", count=6), "never happens in your model"),
    ("sixes", model_of(device="coin"), "asks for a number"),
    ("sixes", model_of({"six": 167, "no": 833}, draws=4, count="six"), "chances do not fit"),
    ("sixes", replace(FOUR_DICE, given=Reading("total", sign="==", value=3)), "Hardly any"),
    ("cereal", model_of(sides=7, until="each"), "never happens"),
    ("cereal", packets(5), "chances do not fit"),
    ("cereal", model_of(range(6), until="each", replace=False), "keeps each"),
    ("cereal", model_of({n: 2 - (n == 1) for n in range(6)}, until="each"), "do not fit"),
]


def test_a_model_is_right_however_it_was_built(lesson):
    for key, answer in RIGHT:
        asked = question(lesson, key)
        assert check(asked, answer).status == "correct", (key, answer)
        assert check(asked, asked.option(answer)).status == "correct", (key, answer)


def test_a_wrong_model_is_told_how(lesson):
    for key, answer, words in WRONG:
        asked = question(lesson, key)
        told = check(asked, answer)
        assert (told.status, words in told.message) == ("incorrect", True), (words, told)
        assert check(asked, asked.option(answer)).message == told.message


def test_a_sampler_or_its_experiment_can_be_checked(lesson):
    assert lesson.check("sixes", widgets.Sampler(FOUR_DICE).experiment).status == "correct"
    assert lesson.check("socks", widgets.Sampler("counters")).status == "correct"


def test_a_wait_can_be_marked_against_a_distribution_that_is_cut_off():
    asked = Question("wait", "Wait for a six.", answer=Model(Distribution.waiting_time(1 / 6)))
    assert check(asked, model_of(device="die", until=6)).status == "correct"
    assert check(asked, model_of(sides=7, until=6)).status == "incorrect"


@pytest.mark.parametrize(
    "answer",
    [
        4,
        "four dice",
        lambda luck: luck.uniform(0, 4),
        stored(["built", "[1]"]),
        stored(["built"]),
        stored(["chances", "0=1/0"]),
        stored(["chances", "0=1", "1=1"]),
        stored(["chances", "0=1e999999999"]),
    ],
)
def test_what_is_no_model_is_not_counted_as_a_try(lesson, answer):
    assert lesson.check("sixes", answer).slip == "unreadable"
    assert not lesson.work("sixes").attempts


def test_it_is_built_in_its_box_and_kept(lesson):
    box = lesson.ask("socks")
    assert "More…" not in buttons(box)
    choose(box, "How often", "twice")
    click(box, "Try it")
    assert len(page(box).select(".ct-token")) == 2
    check_it(box)
    assert "puts each one back" in text(box)
    assert "%" not in text(box)

    box = after_restart(modelling.SLUG).ask("socks")
    choose(box, "Putting back", "keeping each out")
    box.press("edit", "many", "0.amount.0")
    check_it(box)
    assert "Mend the marked box" in text(box)
    box.press("edit", "5", "0.amount.0")
    check_it(box)
    assert "Correct" in text(box)
    assert "53.6%" in text(box)


def test_the_builder_holds_nothing_of_the_answer(lesson):
    builders = [page(lesson.ask(key)).select_one(".ct-builder") for key in ("sixes", "ill", "hit")]
    assert builders[0] == builders[1] == builders[2]


def test_models_reach_the_teacher_in_a_work_code(lesson):
    answers = {"sixes": FOUR_COINS, "ill": TEST, "cereal": packets(6)}
    for key, answer in answers.items():
        lesson.check(key, answer)
    [student] = classroom.collect(work_code(lesson.record)).students
    for key in answers:
        assert (
            student.record.questions[key].attempts[-1].answer
            == lesson.work(key).attempts[-1].answer
        )


def test_paper_has_a_form_to_fill_in_and_a_key(lesson):
    form = question(lesson, "socks").form
    blank, key = (BeautifulSoup(form.picture(each), "html.parser") for each in ((), form.right))
    assert "☐ keeping each out" in blank.text
    assert "red" not in blank.text
    assert "(5 red and 3 blue) twice, keeping each out. Record the number of red." in key.text
    assert not blank.select("input, select, button") + key.select("input, select, button")


def test_the_right_answer_can_be_written_as_python(lesson):
    for asked in lesson.content.all(Question):
        assert check(asked, asked.form.as_python(asked.form.right)).status == "correct"


def test_a_question_that_starts_out_right_is_a_flaw():
    assert list(Model({"a": 5, "b": 3}).flaws())
    assert not list(Model({"a": 5, "b": 3}, start="dice").flaws())


def test_a_classs_models_are_gathered_by_their_chances(lesson):
    asked = question(lesson, "sixes")
    models = [FOUR_DICE] * 3 + [FOUR_SPINS] * 2 + [FOUR_COINS] * 4 + [model_of(["<hr>"])]
    answers = [*map(asked.option, models), "an answer from before it was a model"]
    shown = BeautifulSoup(class_models(asked, answers), "html.parser")
    right, coins, _ = (card.get_text() for card in shown.select(".ct-alike"))
    assert "5 students got the same chances in 2 ways3 × Roll a die 4 times" in right
    assert coins.startswith("4 students4 × Flip a coin")
    assert "not as likely as a miss" in coins
    assert not shown.select("hr")
    hidden = class_models(asked, answers, shows_truth=False)
    assert "is-right" not in hidden
    assert "Not yet" not in hidden


def test_a_decimal_is_the_number_that_was_meant():
    asked = Question("mean", "The mean.", answer=Model({Fraction(1, 2): 1, 1: 1}))
    assert check(asked, lambda luck: luck.pick([0.5, 1.0])).status == "correct"
