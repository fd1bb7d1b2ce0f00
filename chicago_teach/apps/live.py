"""The widgets that the apps' pages show.

Each reload of a page starts a new kernel. So a game keeps its screen in the record of the lesson
that it belongs to, under a profile that no student's work is in.
"""

from chicago_teach import dice, stud, tricks, widgets
from chicago_teach.course.folders import find_lesson
from chicago_teach.course.items import Item
from chicago_teach.dice.events import Throw
from chicago_teach.progress.formats import version_1
from chicago_teach.progress.student_lesson import StudentLesson
from chicago_teach.progress.students.student_work import APP
from chicago_teach.widgets.base import Condition, Switch
from chicago_teach.widgets.dice.dice_table import Table
from chicago_teach.widgets.lesson.checklist import Checklist


class CoreProgress(Checklist):
    """The checklist, without the items that the app leaves out."""

    @property
    def _items(self) -> list[Item]:
        return [item for item in super()._items if not item.needs_python]


class DiceApp(widgets.DiceTable):
    _record_is_the_browsers = True

    show_odds = Condition(False)  # They are the answer to lesson 1.
    house_rules = Switch(True)

    def _fresh(self) -> Table:
        if (game := version_1.saved_game(self._record, dice.Game)) is None:
            return super()._fresh()
        table = self._table(game, version_1.people_at_the_table(self._record))
        table.on_felt = next((e for e in reversed(game.log) if isinstance(e, Throw)), None)
        return table


def dice_app() -> widgets.DiceTable:
    return DiceApp(lesson=_book("roll-for-a-2"))


def triangle_app() -> widgets.TriangleLab:
    book = _book("watch-the-triangle-appear")
    return widgets.TriangleLab(lesson=book, shares=True, band=True, error_chart=True)


def poker_app() -> widgets.PokerDealer:
    return widgets.PokerDealer(lesson=_book("counting-poker-hands"))


def tricks_app() -> widgets.TrickTable:
    book = _book("should-you-call-chicago")
    return widgets.TrickTable(game=version_1.saved_game(book.record, tricks.Game), lesson=book)


def stud_app() -> widgets.StudTable:
    book = _book("a-spade-in-the-hole")
    return widgets.StudTable(game=version_1.saved_game(book.record, stud.Game), lesson=book)


def sampler_app() -> widgets.Sampler:
    return widgets.Sampler(key="app")


def _book(slug: str) -> StudentLesson:
    return StudentLesson(find_lesson(slug), APP)
