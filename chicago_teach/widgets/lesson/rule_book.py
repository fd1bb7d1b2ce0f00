"""The rules of the three games, to look up."""

from dataclasses import dataclass

from chicago_teach.base.inputs import one_of
from chicago_teach.course.rule_sheets import RULE_SHEETS
from chicago_teach.pictures.markup import Markup, div, strong, tag
from chicago_teach.pictures.prose import prose
from chicago_teach.widgets.base import Setting, Surface
from chicago_teach.widgets.base.controls import row, segments


@dataclass
class Reading:
    game: str


class RuleBook(Surface[Reading]):
    """It opens at "dice", "tricks" or "stud".

    >>> RuleBook("stud")
    <RuleBook: The rules>
    """

    _title, _summary = "The rules", "The three games called Chicago."

    _in_order = ("game",)
    game = Setting("dice", lambda game: one_of(game, "The game", RULE_SHEETS))

    def _do_game(self, game: str) -> None:
        self.game = game

    def _draw(self) -> Markup:
        sheet = RULE_SHEETS[self.game]
        names = {key: each.name for key, each in RULE_SHEETS.items()}
        parts = (tag("section", tag("b", name), prose(it)) for name, it in sheet.sections.items())
        top = row(segments("Game", "game", names, self.game), strong(sheet.title))
        return top + div("ct-rules", parts)
