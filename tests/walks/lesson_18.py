"""Lesson 18, worked through by clicking."""

from chicago_teach.authoring import model_of
from tests.helpers import submit
from tests.walks.walking import words


def walk(student):
    assert student.widget("gaps").experiment.exact().modes() == (7,)
    box = student.box("quiz_model")
    for model, said in (
        (model_of(device="coin", draws=5, count="heads"), "not equally likely"),
        (model_of(device="die", sides=4, draws=5, count=2), "Correct"),
    ):
        submit(box, box._item.option(model))
        assert said in words(box)
    assert student.widget("quiz").experiment.exact()[5] * 4**5 == 1
