"""The topics of a course's lessons, each under the name "lesson's slug/topic's key"."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

from chicago_teach.base.inputs import InputError, as_list, listed, quoted
from chicago_teach.course.folders import Course, Entry
from chicago_teach.course.topics import Problem, Topic
from chicago_teach.probability.seeds import generator, next_seed

Lessons = int | str | Iterable[int | str] | None


@dataclass(frozen=True)
class Offer:
    """A topic, with the lesson that it belongs to."""

    entry: Entry
    topic: Topic

    @property
    def name(self) -> str:
        return f"{self.entry.slug}/{self.topic.key}"


def entries_for(course: Course, lessons: Lessons) -> list[Entry]:
    """In the course's order. None stands for all of them."""
    if lessons is None:
        return course.lessons
    some = [lessons] if isinstance(lessons, int | str) else as_list(lessons, "lessons", "[1, 2, 3]")
    if not (wanted := set(map(course.find, some))):
        raise InputError("Name at least one lesson, as in lessons=[1, 2, 3].")
    return [entry for entry in course.lessons if entry in wanted]


def offers(entries: Iterable[Entry]) -> list[Offer]:
    return [Offer(entry, topic) for entry in entries for topic in entry.content.topics]


def find_offer(course: Course, name: object) -> Offer:
    """By its full name, or by its key alone."""
    slug, _, key = str(name).rpartition("/")
    known = offers([course.find(slug)] if slug else course.lessons)
    if found := next((offer for offer in known if offer.topic.key == key), None):
        return found
    like = get_close_matches(key, [offer.topic.key for offer in known])
    advice = f"Try {listed(map(repr, like), 'or')}." if like else "practice.topics() lists them."
    raise InputError(f"There is no topic called {quoted(name)}. {advice}")


def topics(lessons: Lessons = None) -> list[str]:
    """The names of the topics in these lessons, or in the whole course."""
    return [offer.name for offer in offers(entries_for(Course.here(), lessons))]


def question(topic: str, seed: int | None = None) -> Problem:
    """It has a `prompt`, an `answer`, `hints`, `slips`, a `solution`, and `check(answer)`.

    >>> asked = question(topics(1)[0], seed=5)
    >>> asked.check(asked.answer).status
    'correct'
    """
    return find_offer(Course.here(), topic).topic.problem(next_seed(generator(seed)))
