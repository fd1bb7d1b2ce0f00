"""The ways that a question can ask for its diagram to be drawn."""

import pytest
from bs4 import BeautifulSoup

import chicago_teach as ct
from chicago_teach.authoring import TreeDiagram, TwoWayTable, VennDiagram
from chicago_teach.pictures.diagrams.to_handle import two_way

EVENTS = {"even": lambda face: face % 2 == 0, "big": lambda face: face > 7}


def weather(luck):
    return luck.pick({"rain": 3, "dry": 7}), luck.pick({"late": 1, "on time": 2})


def written(diagram):
    return [each.text for each in BeautifulSoup(diagram.__html__(), "html.parser").select("text")]


def test_decimals_are_used_only_where_they_are_exact():
    assert {"0.3", "1/3", "0.3 × 1/3 = 0.1"} <= set(written(TreeDiagram(weather, decimals=True)))
    assert {"3/10", "3/10 × 1/3 = 1/10"} <= set(written(TreeDiagram(weather)))


def test_a_tree_can_leave_out_its_results():
    assert {"Result", "rain, late"} <= set(written(TreeDiagram(weather)))
    plain = written(TreeDiagram(weather, results=False))
    assert "Chance" in plain and not {"Result", "rain, late"} & set(plain)
    counts = written(TreeDiagram(weather, out_of=30, results=False))
    assert [words for words in counts if "14" in words] == ["on time: 14"]


def test_a_venn_diagram_can_list_a_few_outcomes():
    listed = written(VennDiagram(ct.die(10), EVENTS, listing=True))
    assert listed[:4] == ["8, 10", "2, 4, 6", "9", "1, 3, 5, 7"]
    with pytest.raises(ct.InputError, match="room to list 20"):
        VennDiagram(ct.die(21), EVENTS, listing=True)


def test_long_names_go_whole_under_a_venn_diagram():
    names = [f"At least one of them is {what}" for what in ("an ace", "a heart")]
    diagram = VennDiagram(ct.die(10), dict(zip(names, EVENTS.values(), strict=True)))
    key = BeautifulSoup(diagram.__html__(), "html.parser").select("li")
    assert [line.text for line in key] == [f"A: {names[0]}", f"B: {names[1]}"]
    assert written(diagram)[-2:] == ["A", "B"]
    assert written(VennDiagram(ct.die(10), EVENTS))[-2:] == ["A: even", "B: big"]


def test_a_table_to_fill_in_starts_every_heading_with_a_capital():
    table = two_way(TwoWayTable(lambda luck: luck.roll(10), EVENTS), lambda *_: "")
    headings = [each.text for each in BeautifulSoup(table, "html.parser").select("th")]
    assert headings[1:] == ["Big", "Not big", "Total", "Even", "Not even", "Total"]
