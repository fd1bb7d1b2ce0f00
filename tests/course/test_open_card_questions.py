"""The card lessons' questions with many right answers take those, and no others."""

import pytest

from chicago_teach.course.checking import check
from chicago_teach.course.items import Question
from tests.lessons import COURSE


def deals(text):
    return {f"{first}♠ {second}♠" for first, second in text.split()}


@pytest.mark.parametrize(
    ("lesson", "key", "rights", "wrongs"),
    [
        (
            6,
            "different_hands",
            [deals("JQ KJ JA QK AQ KA")],
            [deals("JQ QJ JA QK AQ KA"), deals("JQ KJ"), deals("JQ KJ JA QK AQ KA AK")],
        ),
        (
            6,
            "a_straight",
            ["Ah 2c 3c 4c 5c", "Ts Jh Qh Kh Ah"],
            ["Qs Kh Ad 2c 3c", "5h 6h 7h 8h 9h", "5s", "4s 5h 6h 7h 8h 9c"],
        ),
        (7, "glimpse", ["2c As", "Ah 2s 3s 4s 5s 6s 7s"], ["2c", "Ah As", "2c 3c 5c"]),
        (8, "stack_the_deal", ["2s 4h", "Ks Ah"], ["Ks 2h", "Kh 2h", "Kh 5c", "Ks", "Ks Kh Kd"]),
    ],
)
def test_every_kind_of_right_answer_is_taken(lesson, key, rights, wrongs):
    question = COURSE.find(lesson).content.find(key, Question)
    assert {check(question, given).status for given in rights} == {"correct"}
    assert {check(question, given).status for given in wrongs} == {"incorrect"}
