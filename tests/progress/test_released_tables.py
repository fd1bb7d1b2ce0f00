"""A game that 0.2.0 left in play at a lesson's table is still there in the player."""

import json

import pytest

import chicago_teach as ct
from tests.helpers import SAMPLES
from tests.walks.walking import Walk

STORED = json.loads((SAMPLES / "tables_v2.json").read_bytes())


@pytest.mark.parametrize("slug", STORED)
def test_a_game_in_play_comes_back(slug):
    """A stored game is found by its table's arguments, so a table must keep the released ones."""
    ct.lesson(slug).restore(STORED[slug]["work"])
    student = Walk(slug)
    spots = student.guide.widgets(STORED[slug]["table"])
    games = [json.loads(student.reach(spot).game.dumps()) for spot in spots]
    assert json.loads(STORED[slug]["game"]) in games
