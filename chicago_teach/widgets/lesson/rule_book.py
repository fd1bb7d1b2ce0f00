"""The rules of the three games, to look up."""

from typing import ClassVar

from markupsafe import Markup

from chicago_teach.base.inputs import one_of
from chicago_teach.course.rule_sheets import RULE_SHEETS
from chicago_teach.pictures.markup import join, tag
from chicago_teach.pictures.prose import prose
from chicago_teach.widgets.base.controls import row, segments
from chicago_teach.widgets.base.surface import Surface


class RuleBook(Surface):
    """It opens at "dice", "tricks" or "stud".

    >>> RuleBook("stud")
    <RuleBook: The rules>
    """

    _live: ClassVar = {"game": "_game"}

    def __init__(self, game: str = "dice") -> None:
        self._do_game(game)
        super().__init__("The rules", "The three games called Chicago.")

    def _do_game(self, game: str) -> None:
        self._game = one_of(game, "The game", RULE_SHEETS)

    def _draw(self) -> Markup:
        sheet, names = (
            RULE_SHEETS[self._game],
            {key: each.name for key, each in RULE_SHEETS.items()},
        )
        sections = (
            tag("section", tag("b", name), prose(words)) for name, words in sheet.sections.items()
        )
        return join(
            row(segments("Game", "game", names, self._game), tag("strong", sheet.title)),
            tag("div", sections, cls="ct-rules"),
        )
