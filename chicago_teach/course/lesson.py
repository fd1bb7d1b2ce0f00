"""A lesson as its author wrote it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from typing import TypeVar

from chicago_teach.base.inputs import InputError, as_list, listed, quoted
from chicago_teach.course.items import Item, Note
from chicago_teach.course.steps import Step
from chicago_teach.course.topics import Topic

ItemT = TypeVar("ItemT", bound=Item)


class Lesson:
    """A lesson's items, in the order of its notebook. Students' work is stored under its slug.

    Its `contents` are all of those, and its `items` the ones that take an answer.
    `question` goes beside the title on the start page, and `recap` at the top of the worksheet.
    A lesson that `needs_python` throughout has no app. Each student in the dashboard's demo class
    makes one of the numbers of `demo_rolls` on the computer, and `demo_real_rolls` by hand.
    """

    def __init__(
        self,
        slug: str,
        title: str,
        items: Iterable[Item],
        *,
        topics: Iterable[Topic] = (),
        question: str = "",
        recap: str = "",
        needs_python: bool = False,
        demo_rolls: Sequence[int] = (),
        demo_real_rolls: int = 0,
        steps: Iterable[Step] = (),
        lines: Mapping[str, int] = {},
        next_slug: str = "",
    ) -> None:
        for text in (slug, title, question, recap):
            if not isinstance(text, str):
                raise InputError(f"A lesson needs text in quotes where it has {quoted(text)}.")
        self.slug, self.title, self.question, self.recap = slug, title, question, recap
        self.needs_python, self.steps = needs_python, tuple(steps)
        self.next_slug, self.lines = next_slug, lines
        """`lines` has where each key is in its `lesson.md`."""
        self.demo_rolls, self.demo_real_rolls = demo_rolls, demo_real_rolls
        self.contents: tuple[Item, ...] = tuple(as_list(items, "The items", "[Question(…)]"))
        self.items = tuple(item for item in self.contents if not isinstance(item, Note))
        self.topics: tuple[Topic, ...] = tuple(as_list(topics, "The topics", "[Topic(…)]"))
        for item in self.contents:
            if not isinstance(item, Item):
                raise InputError(
                    f"{quoted(item)} is not a Guess, a Question, an Explain or a Note."
                )
        for topic in self.topics:
            if not isinstance(topic, Topic):
                raise InputError(f"{quoted(topic)} is not a Topic(key, title, function).")
        for noun, some in (("items", self.contents), ("topics", self.topics)):
            for key, times in Counter(each.key for each in some).items():
                if times > 1:
                    raise InputError(f"{key}: Two {noun} have this key. Each needs its own.")

    def all(self, kind: type[ItemT]) -> list[ItemT]:
        return [item for item in self.contents if isinstance(item, kind)]

    def find(self, key: str, kind: type[ItemT]) -> ItemT:
        found = {item.key: item for item in self.all(kind)}
        if isinstance(key, str) and key in found:
            return found[key]
        known = listed(map(repr, get_close_matches(str(key), found, cutoff=0.8) or found), "or")
        noun = getattr(kind, "noun", "item")
        advice = f" Try {known}." if known else ""
        raise InputError(f"This lesson has no {noun} called {quoted(key)}.{advice}")

    def label(self, key: str) -> str:
        """What the student sees an item called, such as "Question 3"."""
        item = self.find(key, Item)
        if isinstance(item, Note):
            return item.title or item.series
        series = [other for other in self.items if other.series == item.series]
        return f"{item.series} {series.index(item) + 1}" if len(series) > 1 else item.series

    def heading(self, item: Item) -> str:
        """Its label, and its title if it has one."""
        return ": ".join(filter(None, dict.fromkeys([self.label(item.key), item.title])))

    def __repr__(self) -> str:
        return f"<Lesson: {self.title}>"
