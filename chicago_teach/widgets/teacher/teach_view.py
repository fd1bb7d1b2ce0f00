"""The dashboard's page for during a lesson: its steps, the class's answers, and who is stuck."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from chicago_teach.base.numerals import counted
from chicago_teach.classroom import summary
from chicago_teach.classroom.collecting import Submission
from chicago_teach.course.folders import Course
from chicago_teach.course.items import Explain, Item, Question
from chicago_teach.course.steps import Text
from chicago_teach.pictures.markup import (
    Markup,
    classes,
    div,
    join,
    scrolling,
    span,
    strong,
    tag,
    unseen,
)
from chicago_teach.pictures.prose import plain, prose
from chicago_teach.progress.formats.screens import print_of
from chicago_teach.widgets.base.controls import (
    aside,
    button,
    callout,
    form,
    row,
    segments,
    select,
    text_field,
)
from chicago_teach.widgets.teacher import together
from chicago_teach.widgets.teacher.results_view import MOST_SHOWN, how_it_went, misconception
from chicago_teach.widgets.teacher.room import LONGEST_MESSAGE
from chicago_teach.widgets.teacher.student_view import student_panel
from chicago_teach.widgets.teacher.teaching import ACTION, ROLLS, Scene, Teaching, pace_in_words

NOT_LIVE = "Go live to pace the class and to send notes."
NO_STEPS = "This lesson has no steps, so it cannot be paced."
ONLY_CODES = "Live work and work files hold the words, but codes do not."


@dataclass(frozen=True)
class TeachView:
    """`unname` is for what students wrote. It changes nothing unless names are hidden."""

    teaching: Teaching
    students: tuple[Submission, ...]
    can_pace: bool
    unname: together.Unname

    def page(self) -> Markup:
        teaching = self.teaching
        standings = summary.standings(self.students, teaching.content)
        student = teaching.find(self.students)
        chosen = next((each for each in standings if each.student is student), None)
        middle = student_panel(teaching, chosen, self.unname) if chosen else self._step()
        key = teaching.student if chosen else f"step {teaching.step}"
        return join(
            self._pacing(),
            div(
                "ct-teaching",
                scrolling("Steps", self._steps(), cls="ct-step-list"),
                scrolling("Answers", middle, cls="ct-in-view", data_key=key),
                scrolling("Students", self._roll_call(standings), cls="ct-roll-call"),
            ),
            self._projecting(),
        )

    @cached_property
    def _places(self) -> dict[str, int | None]:
        return {s.record.student_id: self.teaching.step_of(s.record) for s in self.students}

    # Above and below.

    def _pacing(self) -> Markup:
        teaching, room = self.teaching, self.teaching.room
        moves = span(
            button("Back", ACTION, "move -1", enabled=teaching.step > 1),
            button(
                "Next", ACTION, "move 1", primary=True, enabled=teaching.step < len(teaching.steps)
            ),
            cls="ct-strip",
        )
        if not (room and self.can_pace):
            return row(moves, aside(NOT_LIVE if room else NO_STEPS))
        pace, here = room.pace, teaching.step
        held, is_played = pace.steps, here <= teaching.played
        is_gathered = held == range(here, here + 1)
        is_limited = held is not None and held[-1] == here and not is_gathered
        modes = span(
            button("Free", ACTION, "free", pressed=not (held or pace.is_paused)),
            button("Up to here", ACTION, "up_to", pressed=is_limited, enabled=is_played),
            button("Everyone here", ACTION, "gather", pressed=is_gathered, enabled=is_played),
            cls="ct-strip",
            role="group",
            aria_label="Pacing",
        )
        verb = "resume" if pace.is_paused else "pause"
        first = held and not pace.is_paused and held[-1] > 1
        message = text_field("Tell them", pace.message, "Pens down", maxlength=LONGEST_MESSAGE)
        others = (each for each in Course.here().lessons if each.slug == room.paced_elsewhere)
        other = room.paced_elsewhere and next(others, None)
        return join(
            row(
                moves,
                modes,
                button(verb.capitalize(), ACTION, verb, pressed=pace.is_paused),
                select("From", "open_from", range(1, held[-1] + 1), held[0])
                if held and first
                else None,
                span(pace_in_words(pace), cls=classes("ct-aside", held=held or pace.is_paused)),
            ),
            pace.is_paused and form("pause", message, "Show it"),
            other
            and callout(f"The class is being paced in lesson {other.number}. Free ends that."),
        )

    def _projecting(self) -> Markup:
        teaching, wall = self.teaching, self.teaching.wall
        scenes = {
            Scene.LINK: "The link",
            Scene.STEP: "This step",
            Scene.ANSWERS: "Its answers",
            Scene.ROLLS: "Pooled rolls",
        }
        is_here = wall.step == teaching.step or wall.scene in (Scene.LINK, Scene.ROLLS)
        choices = (
            button(
                words,
                ACTION,
                f"project {scene}",
                pressed=is_here and scene is wall.scene,
                enabled=scene is not Scene.ANSWERS or bool(teaching.items_in(teaching.step)),
            )
            for scene, words in scenes.items()
        )
        is_exact = teaching.revealed == ROLLS
        return row(
            strong("On the projector"),
            span(choices, cls="ct-strip", role="group", aria_label="On the projector"),
            wall.scene is Scene.ROLLS
            and button("Exact shape", ACTION, f"truth {ROLLS}", pressed=is_exact),
            button("Freeze", ACTION, "freeze", pressed=teaching.is_frozen),
            not is_here and aside(f"It shows step {wall.step}."),
        )

    # The three columns.

    def _steps(self) -> Markup:
        teaching, counts = self.teaching, Counter(self._places.values())
        most, held = max([1, *(n for step, n in counts.items() if step)]), teaching.pace.steps
        lines: list[Markup] = []
        for number, step in teaching.steps.items():
            if teaching.room and number in (teaching.played + 1, teaching.room.route.finish + 1):
                lines.append(tag("small", "In Python" if number > teaching.played else "Optional"))
            is_here, count = number == teaching.step, counts[number]
            words = (
                span(number, cls="ct-number"),
                span(step.title),
                bool(count) and tag("b", count, unseen(" here")),
            )
            lines.append(
                button(
                    words,
                    ACTION,
                    f"step {number}",
                    look=classes(shut=held and number not in held),
                    aria_current=is_here and "step",
                    data_follow=is_here,
                    data_key=number,
                    style=f"--share:{count / most:.2f}",
                )
            )
        return join(lines)

    def _roll_call(self, standings: Sequence[summary.Standing]) -> Markup:
        def line(standing: summary.Standing) -> Markup:
            student = standing.student
            place = self._places[student.record.student_id]
            why = standing.concerns[0].removeprefix("stuck now ") if standing.concerns else ""
            words = (
                span(student.label, why and tag("small", why)),
                place and tag("b", unseen("step "), place),
            )
            return button(
                words,
                ACTION,
                f"student {student.record.student_id}",
                look=classes(stuck=standing.is_stuck),
                pressed=self.teaching.student in student.record.ids,
                data_key=student.record.student_id,
            )

        groups: dict[str, list[summary.Standing]] = {}
        for each in standings[:MOST_SHOWN]:
            name = "Stuck now" if each.is_stuck else "May need help" if each.concerns else "Working"
            groups.setdefault(name, []).append(each)
        headed = (
            (tag("small", f"{name}: {len(some)}", data_key=name), map(line, some))
            for name, some in groups.items()
        )
        return join(headed) or tag("p", "Nobody has begun yet.")

    def _step(self) -> Markup:
        teaching = self.teaching
        step, items = teaching.steps[teaching.step], teaching.items_in(teaching.step)
        minutes = counted(step.minutes, "minute") if step.minutes else ""
        words = (plain(piece.markdown) for piece in step.pieces if isinstance(piece, Text))
        return join(
            div("ct-heading", tag("h3", step.title), aside(minutes)),
            step.notes and div("ct-teachers-notes", prose(step.notes, teaching.entry.folder)),
            map(self._item, items),
            not items and [tag("p", each, cls="ct-none-yet") for each in words],
            not items and tag("p", "There is nothing to answer on this step.", cls="ct-none-yet"),
        )

    # One item.

    def _item(self, item: Item) -> Markup:
        teaching, records = self.teaching, [student.record for student in self.students]
        is_revealed, wall = teaching.revealed == item.key, teaching.wall
        if isinstance(item, Explain):
            count = sum(record.has_explained(item.key) for record in records)
            body = self._writing(item)
        else:
            answers = together.answers_to(item, records, teaching.uses_latest)
            # The teacher is marking a question all along, but a guess keeps its suspense.
            is_marked = is_revealed or isinstance(item, Question)
            count, body = len(answers), together.together(item, answers, is_marked, self.unname)
        is_projected = wall.scene is Scene.ANSWERS and wall.key == item.key
        truth = button("Show the truth", ACTION, f"truth {item.key}", pressed=is_revealed)
        return tag(
            "section",
            div(
                "ct-heading",
                span(teaching.content.label(item.key), cls="ct-label"),
                span(f"{count} of {len(records)} answered", cls="ct-count"),
                button("Project", ACTION, f"project answers {item.key}", pressed=is_projected),
                not isinstance(item, Explain) and truth,
            ),
            div("ct-prompt", item.prose(item.prompt)),
            body,
            isinstance(item, Question) and self._marking(item),
            is_revealed and together.why(item),
            cls="ct-asked",
            data_key=item.key,
        )

    def _marking(self, question: Question) -> Markup:
        tries = {"tries first": "First tries", "tries latest": "Latest"}
        which = segments("Which tries", ACTION, tries, [*tries][self.teaching.uses_latest])
        return join(
            tag("p", misconception(question, self.students)),
            div("ct-heading", which, how_it_went(question, self.students)),
        )

    def _writing(self, item: Explain) -> Markup:
        def line(student: Submission, words: str) -> Markup:
            who = student.record.student_id
            picked = self.teaching.picked.get((item.key, who))
            value, label = f"pick {item.key} {who} {print_of(words)}", f"Pick {student.label}"
            return div(
                "ct-writing",
                button("Pick", ACTION, value, pressed=picked is not None, aria_label=label),
                tag(
                    "p",
                    strong(student.label, " "),
                    self.unname(words),
                    picked not in (None, words) and tag("small", " Rewritten since you picked it."),
                    cls="ct-wrote",
                ),
                data_key=who,
            )

        written = [(s, s.record.explanations.get(item.key, "")) for s in self.students]
        is_wordless = any(s.record.has_explained(item.key) and not words for s, words in written)
        return join(
            bool(item.look_for)
            and tag("p", tag("small", "Look for one that ", item.inline("; ".join(item.look_for)))),
            [line(student, words) for student, words in written if words][:MOST_SHOWN],
            is_wordless and tag("p", tag("small", ONLY_CODES)),
        )
