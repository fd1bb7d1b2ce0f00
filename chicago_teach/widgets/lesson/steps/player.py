"""The player, which is a lesson's stage with the name box folded into it."""

from typing import Any

from chicago_teach.pictures.markup import div
from chicago_teach.widgets.base.holder import slot
from chicago_teach.widgets.lesson.name_box import SEATS_WITH_A_NAME_BOX, LessonStart
from chicago_teach.widgets.lesson.steps import chrome
from chicago_teach.widgets.lesson.steps.stage import Stage


class Player(Stage):
    """What `lesson.steps()` shows. The name box opens by itself when it has something new to say.

    It stays open for as long as it has a question.
    """

    def __init__(self, name_box: LessonStart) -> None:
        self._name_box, self._concerns = name_box, name_box.concerns()
        self._is_naming = bool(self._concerns)
        super().__init__(name_box._book)
        name_box.observe(self._name_box_changed, "html")

    def _name_box_changed(self, _change: object) -> None:
        before, self._concerns = self._concerns, self._name_box.concerns()
        if self._concerns - before and not self._is_naming:
            self._is_naming = True
            self._refresh()

    def _is_about_names(self, action: str) -> bool:
        return action in ("who", "whose")

    def _do_who(self, _: str) -> None:
        self._is_naming, self._drawer = not self._is_naming or self._name_box.has_a_question(), None

    def _go(self, number: object) -> None:
        super()._go(number)
        self._is_naming &= self._name_box.has_a_question()

    def _draw_student(self) -> tuple[object, object]:
        name = self._read(lambda: self._book.student.name)
        # It stays on the page while it is shut, and so keeps whatever is half typed.
        panel = div(
            "ct-naming", slot(self._name_box), hidden=not self._is_naming, data_show=self._is_naming
        )
        return chrome.who(name, self._is_naming), panel

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        SEATS_WITH_A_NAME_BOX.add(self._book.seat)
        return super()._repr_mimebundle_(**kwargs)

    def _closing(self) -> None:
        self._name_box.unobserve(self._name_box_changed, "html")
        super()._closing()
