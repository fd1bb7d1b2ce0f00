"""How the score changes the chance that a call needs."""

from dataclasses import dataclass, replace

from chicago_teach import tricks
from chicago_teach.base.inputs import one_of
from chicago_teach.course.samples import score_sample
from chicago_teach.pictures.charts.axes import Frame, legend
from chicago_teach.pictures.games.break_even import (
    break_even_chart,
    break_even_words,
    stakes_table,
    stakes_working,
)
from chicago_teach.pictures.markup import Markup, div, folded, join, tag
from chicago_teach.probability import Distribution
from chicago_teach.tricks.race import ROUNDS
from chicago_teach.tricks.rules import STANDARD
from chicago_teach.tricks.stakes import Stakes
from chicago_teach.widgets.base import Result, Surface
from chicago_teach.widgets.base.controls import button, charts, news_line, row, select
from chicago_teach.widgets.base.traits import whole

MY_SCORES, THEIR_SCORES = range(STANDARD.call_needs, STANDARD.goal), range(STANDARD.goal)
NO_HANGING = replace(STANDARD, hang_at=10 * STANDARD.goal)
MODEL = (
    f"The rest of the match is modelled on {ROUNDS:,} simulated rounds, so each chance is good to "
    "about 1 point. In them, both players exchange as the steady bot does, play the tricks "
    "perfectly, and never call. When you miss all five, you take the last trick half the time."
)


@dataclass
class Score:
    mine: int
    theirs: int
    has_hanging: bool = True


class BreakEvenLab(Surface[Score]):
    """Set the score, and see where calling overtakes passing.

    >>> BreakEvenLab(mine=47, theirs=20).stakes.break_even
    1.0
    """

    _title, _summary = "Break-even lab", "Set the score, and see when a call is worth it."

    _in_order = ("mine", "theirs")
    mine = whole(20, "Your score", MY_SCORES[0], MY_SCORES[-1])
    theirs = whole(20, "Rita's score", 0, THEIR_SCORES[-1])

    @Result
    def stakes(self) -> Stakes:
        rules = STANDARD if self._state.has_hanging else NO_HANGING
        return tricks.call_stakes([self.mine, self.theirs], rules)

    def _do_score(self, score: str, whose: str) -> None:
        setattr(self, one_of(whose, "The menu", ("mine", "theirs")), int(score))
        self._looked()

    def _do_hanging(self, _: str) -> None:
        self._state.has_hanging = not self._state.has_hanging
        self._looked()

    def _looked(self) -> None:
        if self._state.has_hanging:
            # Only the latest look at each of my scores is kept, so that a record stays small.
            with self._changing() as record:
                seen = Distribution.of([self.theirs])
                record.show_latest(score_sample(self.mine), seen)
        self._say(break_even_words(self.stakes.rounded()))

    def _draw(self) -> Markup:
        stakes = self.stakes.rounded()
        working = div("ct-callout", stakes_table(stakes), tag("p", stakes_working(stakes)))
        key = legend(trail="Call", typical="Pass", zone="Calling is better")
        return join(
            row(
                select("Your score", "score", MY_SCORES, self.mine, "mine"),
                select("Rita's", "score", THEIR_SCORES, self.theirs, "theirs"),
                button(f"Hang at {STANDARD.hang_at}", "hanging", pressed=self._state.has_hanging),
            ),
            news_line(break_even_words(stakes)),
            charts(break_even_chart(stakes, Frame(560, 260, margin_right=24)), working),
            div("ct-drawers", folded("What this assumes", tag("p", MODEL)), key),
        )
