"""What a teacher can write, and what they are told when it will not do."""

from fractions import Fraction

import pytest
from bs4 import BeautifulSoup

from chicago_teach import InputError, dice
from chicago_teach.authoring import Guess, Lesson, Question, Slip
from chicago_teach.course.checking import check
from chicago_teach.pictures.prose import flaws_in, plain, prose


def double(number):
    return 2 * number


@pytest.mark.parametrize(
    ("given", "kind", "typed"),
    [
        ({"answer": 6}, "count", "6"),
        ({"answer": 15 / 36}, "probability", "5/12"),
        ({"answer": "15/36"}, "probability", "42%"),
        ({"answer": 0.3}, "probability", "3/10"),
        ({"answer": -2}, "value", "-2.0"),
        ({"answer": Fraction(7, 2)}, "value", "3.5"),
        ({"answer": 7, "kind": "value"}, "value", "7.0"),
        ({"answer": "no", "options": ["Yes", "No"]}, "choice", "No"),
        ({"answer": 7, "options": [6, 7]}, "choice", 7),
        ({"answer": double, "cases": [1, 2]}, "function", lambda n: n + n),
    ],
)
def test_an_answer_is_all_that_a_question_needs(given, kind, typed):
    question = Question("q", "?", **given)
    assert (question.kind, check(question, typed).status) == (kind, "correct")
    assert question.solution
    assert "hint" not in check(question, 0).message


def test_a_slip_keeps_its_key_when_it_is_reworded_or_moved():
    def slip_for_a_half(slips):
        return check(Question("q", "?", answer=15 / 36, slips=slips), "50%").slip

    assert slip_for_a_half({0.5: "One."}) == slip_for_a_half({1: "X", (Fraction(1, 2), 0): "Two."})
    assert slip_for_a_half([Slip("even", [0.5], "Three.")]) == "even"


@pytest.mark.parametrize(
    ("write", "cause"),
    [
        (lambda: Question("What is it?", "?", answer=1), "key is one word"),
        (lambda: Question("q", ("a", "b"), answer=1), "q: Its prompt must be text"),
        (lambda: Question("q", "?", answer="Rita"), "q: .* needs options="),
        (lambda: Question("q", "?", answer=True), "q: True is not a number"),
        (lambda: Question("q", "?", answer=double), "q: .* needs cases="),
        (lambda: Question("q", "?", answer=1, slips=[2]), "q: Write its slips"),
        (lambda: Question("q", "?", answer=1, kind="chance"), "q: kind must be"),
        (lambda: Question("q", "?", answer="a", options=["a", "b"], slips={"c": "!"}), "q: Choose"),
        (lambda: Guess("g", "?", options=["a", "A"], truth="a"), "g: .* all different"),
        (lambda: Guess("g", "?", options="ab", truth="a"), "g: options must be a list"),
        (lambda: Lesson("s", "T", [Question("q", "?", answer=1)] * 2), "q: Two items"),
        (lambda: Lesson("s", "T", [dice]), "not a Guess"),
    ],
)
def test_a_mistake_is_named_with_its_key(write, cause):
    with pytest.raises(InputError, match=cause):
        write()


def test_tables_mathematics_and_pictures_need_nothing_from_outside(tmp_path):
    (tmp_path / "a die.png").write_bytes(b"dots")
    text = """
        | Total | Ways |
        |---|---|
        | A♠ | $\\frac{1}{36} < \\binom{5}{2}$ |

        ![Five dots](<a die.png>) costs $5 or $10.
    """
    prompt = Question("q", text, answer=1).prompt
    page = BeautifulSoup(prose(prompt, tmp_path), "html.parser")
    assert [part.get_text() for part in page.select("td mfrac mn")] == ["1", "36", "5", "2"]
    assert (page.img["src"], page.img["alt"]) == ("data:image/png;base64,ZG90cw==", "Five dots")
    assert plain(prompt) == "Total Ways A♠ 1/36<(5 choose 2) Five dots costs $5 or $10."
    assert list(flaws_in(prompt, tmp_path)) == []


@pytest.mark.parametrize(
    "text",
    [
        "<img src=x onerror=alert(1)>",
        r"$\text{<img src=x>}$",
        "![x](https://example.org/x.png)",
        "![x](../outside.png)",
        "[x](javascript:alert(1))",
    ],
)
def test_a_prompt_cannot_reach_out(text, tmp_path):
    (tmp_path / "outside.png").write_bytes(b"private")
    (tmp_path / "lesson").mkdir()
    assert not BeautifulSoup(prose(text, tmp_path / "lesson"), "html.parser").select("img, a")


@pytest.mark.parametrize("typed", ["$x^2$ *a*", "![x](y.png) [a](http://b)", "`<b>x</b>`", "# 1"])
def test_what_a_student_types_stays_text(typed):
    def fails(number):
        raise ValueError(typed)

    number, function = Question("q", "?", answer=1), Question("q", "?", answer=double, cases=[1])
    for feedback in (
        check(number, typed),
        check(function, fails),
        check(function, lambda n: typed),
    ):
        page = BeautifulSoup(feedback.markup(), "html.parser")
        assert {element.name for element in page.find_all()} <= {"p", "code"}
        assert typed.replace("`", "") in page.get_text().replace("`", "")


def test_working_keeps_its_stars_its_lines_and_its_decimals():
    assert plain("2*3*4 is *not* 234") == "2*3*4 is not 234"
    working = BeautifulSoup(
        prose(r"$$\begin{aligned} a &= 1 \\ b &= 2 \end{aligned}$$"), "html.parser"
    )
    assert [line.get_text() for line in working.select("mtr")] == ["a=1", "b=2"]
    assert "**3.5**" in Question("q", "?", answer=3.5).solution
