"""Pick a total, and see its ways light up and stack."""

from dataclasses import dataclass

from chicago_teach import dice
from chicago_teach.base.inputs import listed, whole_number
from chicago_teach.base.numerals import counted
from chicago_teach.pictures.games.outcome_board import outcome_board, stacks_table, ways_to_make
from chicago_teach.pictures.markup import Markup, div, join, span
from chicago_teach.widgets.base import Result, Surface, action
from chicago_teach.widgets.base.controls import as_tables, button, news_line


@dataclass
class Stacking:
    lit: int | None = None


class OutcomeGrid(Surface[Stacking]):
    """The 6 × 6 grid of outcomes, which stacks into the triangle one total at a time.

    >>> grid = OutcomeGrid()
    >>> grid.pick(4)
    >>> grid.stacked
    (4,)
    """

    _title = "Stack the outcomes"
    _summary = "Pick a total to find all of its ways."

    @Result
    def stacked(self) -> tuple[int, ...]:
        return tuple(map(int, self._memo("stacked").split()))

    @action
    def pick(self, total: int) -> None:
        total = whole_number(total, "The total", 2, 12)
        self._show({*self.stacked, total}, total)

    def _do_stack_all(self, _: str) -> None:
        self._show(set(dice.totals()), None)

    def _do_clear(self, _: str) -> None:
        if self.stacked:
            self._offer_undo("The stacks were cleared.", memos=("stacked",))
        self._show(set(), None)

    def _show(self, stacked: set[int], lit: int | None) -> None:
        self._state.lit = lit
        with self._changing() as record:
            record.keep_memo("stacked", " ".join(map(str, sorted(stacked))))
        self._say(self._finding())

    def _finding(self) -> str:
        throw = dice.totals()
        if (lit := self._state.lit) is not None:
            ways = ways_to_make(lit)
            pairs = listed(f"{red} + {blue}" for red, blue in ways)
            chance = f"{len(ways)}/{throw.total_count}"
            return f"{lit} has {counted(len(ways), 'way')}: {pairs}. Its chance is {chance}."
        if len(self.stacked) == len(throw):
            heights = " + ".join(map(str, throw.counts.values()))
            return f"Every outcome is in one stack: {heights} = {throw.total_count}."
        return "Pick a total from the buttons below."

    def _draw(self) -> Markup:
        description = f"A 6 by 6 grid of outcomes, and their stacks. {self._finding()}"
        tools = span(button("Stack all", "stack_all"), button("Clear", "clear"), cls="ct-tools")
        picks = (_pick_button(total, total == self._state.lit) for total in dice.totals())
        return join(
            news_line(self._finding()),
            outcome_board(self.stacked, self._state.lit, description),
            div("ct-picks", tools, picks),
            as_tables(stacks_table(self.stacked) if self.stacked else "Nothing is stacked yet."),
        )


def _pick_button(total: int, is_lit: bool) -> Markup:
    name, place = f"Total {total}", f"--column:{total - 1}"
    return button(total, "pick", total, pressed=is_lit, aria_label=name, style=place)
