"""The widgets that the apps' pages show.

Each reload of a page starts a new kernel. So a game keeps its state in the progress file of the
lesson that it belongs to, under a profile that no student's work is in.
"""

from collections.abc import Callable
from typing import TypeVar

from markupsafe import Markup

from chicago_teach import dice, stud, tricks, widgets
from chicago_teach.base.inputs import InputError
from chicago_teach.course.folders import find_lesson
from chicago_teach.course.items import Item
from chicago_teach.progress.saved_games import loads
from chicago_teach.progress.student_lesson import StudentLesson
from chicago_teach.widgets.base.surface import Surface
from chicago_teach.widgets.lesson.lesson_desk import ProgressCard

PROFILE = "app"
GameT = TypeVar("GameT", dice.Game, tricks.Game, stud.Game)


class CoreProgress(ProgressCard):
    """The checklist, without the items that the app leaves out."""

    def _chip(self, item: Item) -> Markup:
        return Markup() if item.needs_python else super()._chip(item)


class ResumedDiceTable(widgets.DiceTable):
    """Carries on from a game. House rules can change who is a person, so that is noted too."""

    def __init__(self, game: dice.Game, people: int) -> None:
        names = game.players
        # The odds stay hidden, because they are the answer to lesson 1.
        super().__init__(
            names[:people], names[people:], rules=game.rules, show_odds=False, house_rules=True
        )
        with self._updating():
            self._game = game
            while people and game.turn is not None and game.turn >= people:
                game.play("roll")

    def notes(self) -> dict[str, str]:
        return {"game": self.game.dumps(), "people": str(len(self._people))}


def dice_app() -> ResumedDiceTable:
    book = _book("roll-for-a-2")
    game, people = _saved_game(book, dice.Game), book.record.notes.get("people", "")
    if game is None or not people.isdecimal():
        game, people = dice.Game(), "1"
    table = ResumedDiceTable(game, int(people))
    _keep(table, book, table.notes)
    return table


def triangle_app() -> widgets.TriangleLab:
    book = _book("watch-the-triangle-appear")
    return widgets.TriangleLab(lesson=book, shares=True, band=True, error_chart=True)


def poker_app() -> widgets.PokerDealer:
    return widgets.PokerDealer(lesson=_book("counting-poker-hands"))


def tricks_app() -> widgets.TrickTable:
    book = _book("should-you-call-chicago")
    table = widgets.TrickTable(game=_saved_game(book, tricks.Game))
    _keep(table, book, lambda: {"game": table.game.dumps()})
    return table


def stud_app() -> widgets.StudTable:
    book = _book("a-spade-in-the-hole")
    table = widgets.StudTable(game=_saved_game(book, stud.Game))
    _keep(table, book, lambda: {"game": table.game.dumps()})
    return table


def _book(slug: str) -> StudentLesson:
    return StudentLesson(find_lesson(slug), PROFILE)


def _saved_game(book: StudentLesson, kind: type[GameT]) -> GameT | None:
    """None if there is none, or if it is damaged: a new game is better than no page."""
    try:
        game = loads(book.record.notes["game"])
    except (KeyError, InputError):
        return None
    return game if isinstance(game, kind) else None


def _keep(table: Surface, book: StudentLesson, read_notes: Callable[[], dict[str, str]]) -> None:
    """Save now, and after every redraw at which the game has moved on."""

    def save(_change: object = None) -> None:
        if (notes := read_notes()) != book.record.notes:
            with book.changing() as record:
                record.notes = notes

    save()
    table.observe(save, "html")
