"""A question's diagrams fit the room that there is when they are shown."""

import re

from chicago_teach import die
from chicago_teach.authoring import Histogram, Question
from chicago_teach.pictures.charts.axes import fitted_to


def test_a_diagram_is_drawn_afresh_for_each_width():
    chart = Histogram(die(6), range(1, 7))
    question = Question("q", "How many?", answer=6, diagram=chart, solution_diagram=[chart])
    wanted = re.search(r'data-wanted="(\d+)"', question.diagram)[1]
    with fitted_to({wanted: 287}):
        assert 'viewBox="0 0 287 ' in question.diagram
        assert 'viewBox="0 0 287 ' in question.worked()
    assert f'viewBox="0 0 {wanted} ' in question.diagram
