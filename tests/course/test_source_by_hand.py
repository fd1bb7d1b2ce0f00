"""Hands-on items in a lesson.md. The examples are those of the manual."""

import re

import pytest

from chicago_teach.course.checking import check
from chicago_teach.course.folders import Entry, materials
from chicago_teach.course.items import Guess
from chicago_teach.course.source.reading import Mistakes
from chicago_teach.publish.checks.questions import flaws_in_questions
from tests.course.test_source import read

MANUAL = (materials() / "docs/hands_on.md").read_text(encoding="utf-8")
EXAMPLES = "\n".join(re.findall(r"```markdown\n(.*?)```", MANUAL, re.S))
ITEMS = {item.key: item for item in read(EXAMPLES).items}


def test_the_manuals_examples_pass_the_checks(tmp_path):
    (tmp_path / "lesson.md").write_text(f"# Title\n## Step\n{EXAMPLES}", encoding="utf-8")
    assert list(flaws_in_questions(Entry(tmp_path, 20, "slug"))) == []
    guesses = [key for key, item in ITEMS.items() if isinstance(item, Guess)]
    assert guesses == ["shape", "heads", "rarest", "price"]


@pytest.mark.parametrize(
    ("key", "answer", "said"),
    [
        ("miss", ["1/6", "5/6", "more"], "Correct."),
        ("miss", ["0.2", "0.8", "more"], "(a) There are six faces. (b) That follows rightly"),
        ("table", ["1", "1", "2"], "Correct."),
        ("tree", [0.6, 0.4], "Correct."),
        ("elevens", {"5 and 6", "6 and 5"}, "Correct."),
        ("elevens", {"5 and 6"}, "The two dice can swap."),
        ("twelves", {(5, 6), (6, 6)}, "Red 5 with blue 6"),
        ("shade", {(False, True)}, "Correct."),
        ("fair", {2, 4, 6, 8, 10, 12}, "Correct."),
        ("charts", {"Chart Q": "36 rolls", "Chart P": "3,600 rolls"}, "Correct."),
        ("six", 0.17, "Correct."),
        ("six", 0.51, "Two outcomes need not"),
    ],
)
def test_what_was_written_is_what_is_marked(key, answer, said):
    assert said in check(ITEMS[key], answer).message


def test_the_rest_of_what_was_written_is_kept():
    assert (ITEMS["miss"].prompt, ITEMS["table"].prompt) == (
        "One die is thrown.",
        "Fill in the blanks.",
    )
    assert not ITEMS["tree"].diagram
    assert ITEMS["kinds"].form.groups == ["Exclusive", "Independent", "Neither"]
    assert ITEMS["heads"].form.exact == [0.25, 0.5, 0.25]
    shape = ITEMS["shape"].form
    assert shape.remark(shape.read([1] * 11)).startswith("Count the ways")
    assert ITEMS["price"].said(ITEMS["price"].truth) == "35 chips"


@pytest.mark.parametrize(
    ("name", "lines", "cause"),
    [
        ("sketch", "", "needs a line such as :truth:"),
        ("sketch", ":truth: 1, 2, 1", "Give each result its ways"),
        ("sketch", ":truth: 1 = 1, 2 = 1\n:bars: lots", "Say where the bars stand"),
        ("sketch", ":truth: 1 = 1, 2 = 1\n:hint: Think.", "has no field :hint:"),
        ("fill", "", "needs from 1 to 40 blanks"),
        ("fill", "[[1/6]]\n\n:slip 1/5: No.", "Name the blank"),
        ("fill", "[[1/6]]\n\n:slip a lots: No.", r"Blank \(a\)"),
        ("select", "- [ ] A\n- [ ] B", "needs an answer"),
        ("select", "- [x] A\n- [ ] B\n\n:slip C: No.", "'C' is not one of the lines"),
        ("select", ":answer: 1, 2", "needs a line such as :diagram:"),
        ("select", ":diagram: venn\n:answer: A and D", "cannot read 'A and D' as a set"),
        ("sort", "", "needs a line for each card"),
        ("sort", ":group A: x\n:group B: x", "Two of its cards are the same"),
        ("sort", ":group A: {{ DiceGrid() }}\n:group B: x", "Give this picture a name"),
        ("place", ":answer: often", "cannot read 'often'"),
        ("place", ":answer: 7", "off the scale"),
    ],
)
def test_a_mistake_is_named(name, lines, cause):
    with pytest.raises(Mistakes) as raised:
        read(f":::{{{name}}} q\nDo it.\n\n{lines}\n:::")
    assert re.search(cause, str(raised.value))
