"""What the break-even lab shows adds up, and a round under review can start again."""

import re
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from chicago_teach import tricks, widgets
from chicago_teach.pictures.games.break_even import break_even_words, stakes_table, stakes_working
from tests.helpers import click, text
from tests.tricks.matches import NO_EXCHANGES, game_with


def figures(words):
    return [Fraction(number) for number in re.findall(r"\d+(?:\.\d+)?", words)]


@pytest.mark.parametrize("hang_at", [42, 520])
def test_the_figures_agree_as_shown_at_every_score(hang_at):
    rules = replace(tricks.Rules(), hang_at=hang_at)
    for scores in product(range(15, 52), range(52)):
        stakes = tricks.call_stakes(scores, rules)
        shown = stakes.rounded()
        kept, failed, swept, passed = figures(stakes_table(shown).striptags())
        gain, loss = figures(stakes_working(shown))
        assert (gain, loss) == (kept - swept, passed - failed)
        assert (gain > 0, swept == 100) == (stakes.gain > 0, stakes.pass_and_sweep == 1)
        assert shown.places <= 2 and abs(shown.break_even - stakes.break_even) <= 0.02
        if gain:
            words = break_even_words(shown)
            [needed] = figures(words)
            assert abs(needed - 100 * loss / (gain + loss)) <= (1 if ">" in words else 0.5)


def test_the_lab_shows_the_rounded_figures():
    assert re.search(r"Call 100% 47% Pass 100% 94% .* costs 47\.", text(widgets.BreakEvenLab(47)))


def test_start_again_goes_back_to_the_cards_that_were_really_played():
    table = widgets.TrickTable(game=game_with(rules=NO_EXCHANGES), speed="instant")
    for card in ("As", "Ks", "Qs", "Js", "9h"):
        table.play(card)
    for label in ("Step through it", "Play the nine of hearts", "Start again", "Next card"):
        click(table, label)
    assert "You led A♠" in text(table)
