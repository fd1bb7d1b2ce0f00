"""The exact answer as something to switch on, once the lesson allows it."""

from dataclasses import dataclass
from typing import TypeVar

from chicago_teach.pictures.markup import Markup
from chicago_teach.widgets.base.controls import button
from chicago_teach.widgets.base.surface import Surface
from chicago_teach.widgets.base.traits import Condition


@dataclass(kw_only=True)
class Showing:
    shows_exact: bool = False


ShowingT = TypeVar("ShowingT", bound=Showing)


class Revealing(Surface[ShowingT]):
    reveal = Condition()

    @property
    def _can_reveal(self) -> bool:
        return self._is_earned(self.reveal)

    @property
    def _is_exact(self) -> bool:
        return self._state.shows_exact and self._can_reveal

    def _toggle_exact(self) -> None:
        self._state.shows_exact = not self._state.shows_exact and self._can_reveal

    def _exact_button(self, label: str = "Exact", action: str = "exact") -> Markup | bool:
        return self._can_reveal and button(label, action, pressed=self._state.shows_exact)
