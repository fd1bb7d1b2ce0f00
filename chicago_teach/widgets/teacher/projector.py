"""What the whole room sees: one thing at a time, with no names, as the dashboard directs."""

from collections.abc import Callable
from dataclasses import dataclass

from chicago_teach import dice
from chicago_teach.base.numerals import counted
from chicago_teach.classroom.collecting import ClassWork
from chicago_teach.course.items import Explain, Item
from chicago_teach.pictures.charts.axes import Frame, legend
from chicago_teach.pictures.charts.histogram import Histogram
from chicago_teach.pictures.markup import Markup, classes, div, join, span, tag
from chicago_teach.probability import Distribution
from chicago_teach.progress.unfinished import unfinished_rolls
from chicago_teach.widgets.base.controls import button
from chicago_teach.widgets.base.holder import Holder, slot
from chicago_teach.widgets.base.script import Errand, shared
from chicago_teach.widgets.teacher import together
from chicago_teach.widgets.teacher.live_view import Joining, qr_code
from chicago_teach.widgets.teacher.teaching import ACTION, ROLLS, Scene, Teaching
from chicago_teach.widgets.teacher.wall_step import WallStep

LEFT_ALONE = "The dashboard has closed. Open it, and press Projector again."
NOT_LIVE = "The class's link will show here once the class is live."
NONE_PICKED = "Explanations will show here as they are picked."


@dataclass(frozen=True)
class ForTheRoom:
    teaching: Teaching | None
    work: ClassWork
    joining: Joining
    unname: together.Unname
    is_demo: bool


def second_window() -> Errand:
    """A click on a button that has `data-projector` opens it. It is then told what to show."""
    return shared("second window", lambda: Errand("projector"))


class Projector(Holder[None]):
    """It has no address of its own, so only the dashboard's own browser can show it.

    `look` gives None once the dashboard has gone. `direct` presses one of the dashboard's buttons.
    """

    _title, _summary = "Projector", "What the whole room sees."

    def __init__(
        self, look: Callable[[], ForTheRoom | None], direct: Callable[[str, str], None]
    ) -> None:
        self._look, self._direct = look, direct
        self._step: tuple[Teaching, WallStep] | None = None
        super().__init__()

    def show_in_window(self) -> None:
        second_window().send({"project": self._wire.model_id})

    def _do_teach(self, value: str) -> None:
        self._direct(ACTION, value)

    def _closing(self) -> None:
        self._put_away()

    def _put_away(self) -> None:
        if self._step:
            self._step[1].close()
        self._step = None

    def _draw(self) -> Markup:
        if (room := self._look()) is None:
            return div("ct-wall-page", _waiting(LEFT_ALONE))
        teaching = room.teaching
        scene = teaching.wall.scene if teaching else Scene.LINK
        if not teaching or scene is Scene.LINK:
            title, count, body = _link(room)
        elif scene is Scene.ROLLS:
            title, count, body = _rolls(room.work, teaching.revealed == ROLLS)
        elif scene is Scene.ANSWERS:
            title, count, body = _answers(room, teaching)
        else:
            step = teaching.wall.step
            title, body = teaching.steps[step].title, self._draw_step(teaching)
            count = f"Step {step}" if step <= teaching.played else ""
        label = room.is_demo and span("Simulated class", cls="ct-label")
        return div(
            f"ct-wall-page is-{scene}",
            div("ct-wall-top", tag("h1", title), label, span(count)),
            div("ct-wall-body", body, data_key=f"{scene} {title}"),
            _remote(teaching),
        )

    def _draw_step(self, teaching: Teaching) -> Markup:
        number = teaching.wall.step
        if not teaching.room or number > teaching.played:
            return join(map(_asked, teaching.items_in(number)))
        if not self._step or (self._step[0], self._step[1].number) != (teaching, number):
            self._put_away()
            self._step = teaching, WallStep(teaching.entry, teaching.room.route, number)
        return slot(self._step[1])


def _remote(teaching: Teaching | None) -> Markup:
    """For a teacher with one screen. It shows while the pointer moves, or it has the focus."""

    def key(label: str, value: str, shortcut: str) -> Markup:
        return button(label, ACTION, value, data_key=label, data_shortcut=shortcut)

    keys: list[object] = []
    if teaching:
        wall = teaching.wall
        hidden = ROLLS if wall.scene is Scene.ROLLS else wall.key
        is_asking = wall.scene is not Scene.ANSWERS and bool(teaching.items_in(teaching.step))
        keys = [
            key("Back", "move -1", "ArrowLeft"),
            key("Next", "move 1", "ArrowRight"),
            key("Answers", "project answers", "a")
            if is_asking
            else key("Step", "project step", "a"),
            key("Rolls", "project rolls", "r"),
            hidden and key("Truth", f"truth {hidden}", "t"),
        ]
    whole = tag("button", "Full screen", type="button", cls="ct-button", data_full_screen=True)
    return div("ct-remote", keys, whole)


def _waiting(words: str) -> Markup:
    return tag("p", words, cls="ct-big-question")


def _link(room: ForTheRoom) -> tuple[str, str, Markup]:
    joining, lesson = room.joining, room.work.lesson
    title = lesson.heading if lesson else "Join the class"
    if not joining.link or room.is_demo:
        return title, "", _waiting(NOT_LIVE)
    if joining.obstacle:
        return title, "", _waiting(joining.obstacle)
    address = joining.short_address or joining.link
    advice = (
        "Open this address" if joining.short_address else "Scan this, or paste it at Join a class"
    )
    words = div(
        None,
        tag("p", advice),
        tag(
            "p",
            address.removeprefix("http://") if joining.short_address else address,
            cls=classes("ct-address", short=joining.short_address),
        ),
    )
    return title, f"{joining.joined} joined", div("ct-joining", qr_code(address), words)


def _rolls(work: ClassWork, shows_truth: bool) -> tuple[str, str, Markup]:
    in_play = (unfinished_rolls(student.record) for student in work.students)
    real = work.real_rolls
    rolls = Distribution.pool([work.rolls, real, *in_play])
    if not rolls:
        return "The class's rolls", "", _waiting("Rolls will show here as they come in.")
    title = f"The class's {counted(rolls.total_count, 'roll')}"
    chart = Histogram(rolls, dice.Rules().totals, dice.totals() if shows_truth else None)
    picture = join(
        chart.chart(Frame(600, 270, left=56), title=""), legend(exact=shows_truth and "Exact")
    )
    return (
        title,
        f"{real.total_count:,} with real dice" if real else "",
        div("ct-wall-chart", picture),
    )


def _answers(room: ForTheRoom, teaching: Teaching) -> tuple[str, str, Markup]:
    item = teaching.content.find(teaching.wall.key, Item)
    records = [student.record for student in room.work.students]
    title, prompt = item.title or teaching.content.label(item.key), item.prose(item.prompt)
    if isinstance(item, Explain):
        here = {record.student_id for record in records}  # Someone removed takes their words too.
        picked = (w for (key, who), w in teaching.picked.items() if key == item.key and who in here)
        quotes = [tag("blockquote", room.unname(words), cls="ct-wrote") for words in picked]
        return (
            title,
            "",
            join(prompt, div("ct-quotes", quotes) if quotes else _waiting(NONE_PICKED)),
        )
    answers = together.answers_to(item, records, teaching.uses_latest)
    is_revealed = teaching.revealed == item.key
    body = join(
        div("ct-prompt", prompt),
        together.together(item, answers, is_revealed, room.unname),
        is_revealed and div("ct-because", together.why(item)),
    )
    return title, f"{len(answers)} of {len(records)} answered", body


def _asked(item: Item) -> Markup:
    """For an item that is in no step."""
    options = [tag("li", words) for words in item.shown_options().values()]
    return join(
        item.prose(item.prompt),
        item.diagram,
        item.form and item.form.picture(),
        bool(options) and tag("ul", options),
    )
