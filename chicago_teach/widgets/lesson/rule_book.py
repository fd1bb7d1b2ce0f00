"""The rules of the three games, to look up."""

from dataclasses import dataclass

from markupsafe import Markup

from chicago_teach.base.inputs import one_of
from chicago_teach.course.rule_sheets import RULE_SHEETS
from chicago_teach.pictures.markup import join, tag
from chicago_teach.pictures.prose import prose
from chicago_teach.widgets.base.controls import row, segments
from chicago_teach.widgets.base.surface import Surface
from chicago_teach.widgets.base.traits import Setting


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

    def _fresh(self) -> Reading:
        return Reading(self.game)

    def _do_game(self, game: str) -> None:
        self.game = game

    def _draw(self) -> Markup:
        sheet, names = (
            RULE_SHEETS[self.game],
            {key: each.name for key, each in RULE_SHEETS.items()},
        )
        sections = (
            tag("section", tag("b", name), prose(words)) for name, words in sheet.sections.items()
        )
        return join(
            row(segments("Game", "game", names, self.game), tag("strong", sheet.title)),
            tag("div", sections, cls="ct-rules"),
        )
