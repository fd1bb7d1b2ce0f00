"""Practice sheets and quizzes in several versions, so that neighbours have different numbers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from chicago_teach.base.inputs import whole_number
from chicago_teach.course.folders import Entry
from chicago_teach.course.items import Item
from chicago_teach.pictures.markup import Markup, div, join, tag
from chicago_teach.practice.asked import Asked
from chicago_teach.practice.catalogue import Lessons
from chicago_teach.practice.quizzes import set_paper
from chicago_teach.probability.seeds import generator
from chicago_teach.publish.printables.items import answered, unanswered
from chicago_teach.publish.printables.sheets import handed_out

PER_TOPIC = 2


@dataclass(frozen=True)
class Order:
    """What to print. The same `seed` gives the same sheets, so a lost key can be made again."""

    versions: int = 3
    quizzes: Sequence[Lessons] = (None,)
    questions: int = 10
    seed: int = 1


def in_versions(
    entries: Sequence[Entry], size: int, order: Order, stream: int
) -> tuple[Markup, Markup]:
    """The sheets and their keys. A practice sheet and a quiz take different streams."""
    count = whole_number(order.versions, "The number of versions", 1, len(ascii_uppercase))
    rng = generator(order.seed, stream, *(entry.number for entry in entries))
    papers: list[list[Asked]] = []
    for _ in range(count):
        papers.append(set_paper(entries, size, rng, {a.mark for paper in papers for a in paper}))

    def pages(draw: Callable[[str, Item], Markup], around: Callable[..., Markup]) -> Markup:
        def page(letter: str, paper: list[Asked]) -> Markup:
            title = tag("h2", f"Version {letter}", tag("small", f" (seed {order.seed})"))
            items = (draw(f"{letter}{n}", asked.problem) for n, asked in enumerate(paper, start=1))
            return div("overleaf" if letter != "A" else None, around(title, items))

        return join(map(page, ascii_uppercase, papers))

    return pages(unanswered, handed_out), pages(answered, join)
