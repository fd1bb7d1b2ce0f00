"""The widgets that the apps' pages show.

Each reload of a page starts a new kernel. So a game keeps its screen in the record of the lesson
that it belongs to, under a profile that no student's work is in.
"""

from typing import TypeVar

from chicago_teach import dice, stud, tricks, widgets
from chicago_teach.base.inputs import InputError
from chicago_teach.course.folders import find_lesson
from chicago_teach.course.items import Item
from chicago_teach.dice.events import Throw
from chicago_teach.progress.formats.saved_games import loads
from chicago_teach.progress.student_lesson import StudentLesson
from chicago_teach.widgets.lesson.checklist import Checklist

PROFILE = "app"
GameT = TypeVar("GameT", dice.Game, tricks.Game, stud.Game)


class CoreProgress(Checklist):
    """The checklist, without the items that the app leaves out."""

    @property
    def _items(self) -> list[Item]:
        return [item for item in super()._items if not item.needs_python]


class DiceApp(widgets.DiceTable):
    _record_is_the_browsers = True

    def __init__(self, lesson: StudentLesson) -> None:
        game = _version_1_game(lesson, dice.Game) or dice.Game()
        count = lesson.record.memo("people")
        people = int(count) if count.isdecimal() else 1
        self._first_game = game
        super().__init__(
            game.players[:people],
            game.players[people:],
            rules=game.rules,
            show_odds=False,  # They are the answer to lesson 1.
            house_rules=True,
            lesson=lesson,
        )

    def _deal(self, rules: dice.Rules) -> None:
        super()._deal(rules)
        if self._games_begun == 1:
            self._game = self._first_game
            throws = (event for event in reversed(self._game.log) if isinstance(event, Throw))
            self._on_felt = next(throws, None)


def dice_app() -> widgets.DiceTable:
    return DiceApp(_book("roll-for-a-2"))


def triangle_app() -> widgets.TriangleLab:
    book = _book("watch-the-triangle-appear")
    return widgets.TriangleLab(lesson=book, shares=True, band=True, error_chart=True)


def poker_app() -> widgets.PokerDealer:
    return widgets.PokerDealer(lesson=_book("counting-poker-hands"))


def tricks_app() -> widgets.TrickTable:
    book = _book("should-you-call-chicago")
    return widgets.TrickTable(game=_version_1_game(book, tricks.Game), lesson=book)


def stud_app() -> widgets.StudTable:
    book = _book("a-spade-in-the-hole")
    return widgets.StudTable(game=_version_1_game(book, stud.Game), lesson=book)


def _book(slug: str) -> StudentLesson:
    return StudentLesson(find_lesson(slug), PROFILE)


def _version_1_game(book: StudentLesson, kind: type[GameT]) -> GameT | None:
    """Version 1 progress held only the game. It is where the table starts, until it is played."""
    try:
        game = loads(book.record.memo("game"))
    except InputError:
        return None
    return game if isinstance(game, kind) else None
