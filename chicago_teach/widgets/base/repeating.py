"""What the labs share: buttons that repeat one trial, a sample that grows, and a line of news."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar

from chicago_teach.base.inputs import whole_number
from chicago_teach.pictures.markup import Markup, join
from chicago_teach.probability import Distribution
from chicago_teach.widgets.base.controls import more_buttons, news_line, row, select
from chicago_teach.widgets.base.surface import S, Surface

Words = Callable[[int], str]


class Repeating(Surface[S]):
    """A subclass writes `_simulate`, `_news` and `_picture`, and an `@action` for its verb."""

    _verb: ClassVar[str]
    _noun: ClassVar[str]
    _button_noun: ClassVar[str] = ""
    _fewest: ClassVar[int] = 1
    _most: int
    _steps: Sequence[int]

    @property
    def _sample_name(self) -> str:
        raise NotImplementedError

    def _simulate(self, times: int) -> Mapping[str, Distribution[Any]]:
        """What to add to each sample."""
        raise NotImplementedError

    def _news(self) -> list[str]:
        """A headline, and any findings."""
        raise NotImplementedError

    def _picture(self) -> object:
        raise NotImplementedError

    def _controls(self) -> object:
        return None

    @property
    def _sample(self) -> Distribution[Any]:
        return self._sample_of(self._sample_name)

    def _repeat(self, times: int) -> None:
        what = f"The number of {self._noun} in one go"
        self._add(whole_number(times, what, self._fewest, self._most))
        self._announce()

    def _add(self, times: int) -> None:
        self._add_samples(self._simulate(times))

    def _announce(self) -> None:
        self._say(" ".join(self._news()))

    def _do_set(self, value: str, name: str) -> None:
        setattr(self, name, int(value))

    def _menu(
        self, label: str, name: str, usual: Iterable[int], write: Words = "{:,}".format
    ) -> Markup:
        """A setting made in code may not be among the usual ones."""
        chosen = getattr(self, name)
        return select(label, "set", {n: write(n) for n in sorted({*usual, chosen})}, chosen, name)

    def _buttons(self) -> object:
        return more_buttons(self._verb, self._verb.lower(), self._steps, self._button_noun)

    def _status(self) -> Markup:
        return news_line(*self._news())

    def _draw(self) -> Markup:
        return join(row(self._buttons(), self._controls()), self._status(), self._picture())
