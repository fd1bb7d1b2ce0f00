import pytest

QUESTIONS = """
from fractions import Fraction
from chicago_teach.authoring import Lesson, Problem, Question, Topic, TreeDiagram

def bag(luck):
    red, blue = luck.roll(20) + 1, luck.roll(20) + 1
    tree = TreeDiagram(lambda luck: luck.draw({"red": red, "blue": blue}, 2))
    return Problem(
        f"A bag has {red} red and {blue} blue. What is P(red)?",
        answer=Fraction(red, red + blue),
        slips={Fraction(blue, red + blue): "That is blue."},
        hints=["Count them all."],
        solution="Red over all.",
        diagram=tree,
    )

def times(luck):
    first, second = luck.draw(range(3, 30), 2)
    return Problem(f"What is {first} by {second}?", answer=first * second)

def larger(luck):
    pair = luck.draw(range(100), 2)
    return Problem(f"Which of {pair} is larger?", options=pair, answer=max(pair))

LESSON = Lesson("bags", "Bags", [Question("gate", "One?", answer=1)], topics=[
    Topic("bag", "A bag", bag),
    Topic("times", "Times", times),
    Topic("larger", "Larger", larger, after="gate"),
])
"""


@pytest.fixture
def questions(tmp_path, monkeypatch):
    """The file of a teacher's own lesson 90, in the course that the test is in."""
    file = tmp_path / "lessons/90_bags/questions.py"
    file.parent.mkdir(parents=True)
    (tmp_path / "notebooks").mkdir()
    file.write_text(QUESTIONS)
    monkeypatch.chdir(tmp_path)
    return file


@pytest.fixture
def edit(questions):
    def edit(old, new):
        assert old in questions.read_text()
        questions.write_text(questions.read_text().replace(old, new))

    return edit
