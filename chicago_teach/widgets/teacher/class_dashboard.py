"""The teacher's view of a class's work."""

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any

from markupsafe import Markup

from chicago_teach.base.files.sources import read_source
from chicago_teach.base.inputs import InputError, whole_number
from chicago_teach.base.numerals import counted
from chicago_teach.classroom import demo_codes, summary
from chicago_teach.classroom.classes.contents import Contents
from chicago_teach.classroom.classes.copies import is_a_class_file
from chicago_teach.classroom.collecting import ClassWork, class_work, latest_lesson, was_opened
from chicago_teach.classroom.pile import Complaint, Pile, opened
from chicago_teach.course.folders import Course, find_lesson
from chicago_teach.inbox.folders import is_on_binder
from chicago_teach.pictures.markup import folded, join, scrolling, tag
from chicago_teach.practice.quizzes import marks_in
from chicago_teach.probability import Distribution
from chicago_teach.probability.seeds import next_seed
from chicago_teach.progress.formats.finding import texts_in
from chicago_teach.progress.formats.work_codes import count_codes
from chicago_teach.progress.places.disk import progress_folder
from chicago_teach.progress.students.seat import seat_for
from chicago_teach.widgets.base.controls import (
    button,
    callout,
    form,
    paste_box,
    row,
    segments,
    select,
    upload_button,
)
from chicago_teach.widgets.base.pieces import Pieces
from chicago_teach.widgets.base.surface import Surface
from chicago_teach.widgets.base.traits import Result, SetUp
from chicago_teach.widgets.teacher import class_views, rolls_view
from chicago_teach.widgets.teacher.classes_view import ClassesView
from chicago_teach.widgets.teacher.gradebook_view import GradebookView, OnShow
from chicago_teach.widgets.teacher.live_view import LiveView
from chicago_teach.widgets.teacher.quiz_view import quiz_page

PAGES = (
    *("Live", "Codes", "Rolls", "Guesses", "Questions", "Students", "Writing", "Quizzes"),
    *("Gradebook", "Projector"),
)
DEMO_LESSON, HIDES_NAMES = 2, "hides names"
NOT_AN_EXAM = "Anyone can read a code or forge one, so do not rely on these for an exam."
ON_BINDER = (
    "This is Binder, which is no place for personal information. Use nicknames, and open rosters "
    "and forms' exports on your own computer."
)
REMOVING = "Take out {}? To have it back, you would add it again."
STALLED = (
    "This has stopped updating, since Python is not answering. Reload the page, or choose "
    "Run > Run All Cells. Your classes are kept."
)


class ClassDashboard(Surface[None]):
    """The class of that `name`, or else the one last used. It can `watch` a folder of work files.

    With `codes` and no name, it shows only those, and keeps nothing.

    >>> from chicago_teach import classroom
    >>> len(ClassDashboard(classroom.demo_codes()).work.students)
    30
    """

    _title, _summary = "Class dashboard", "See your class's work, live or from their codes."

    _in_order = ("codes",)
    codes, watch = SetUp[str](""), SetUp[str | os.PathLike[str] | None](None)
    name = SetUp[str | None](None)

    def _prepare(self) -> None:
        is_loose = bool(self.codes) and self.name is None
        self._classes = ClassesView(self._download, self.name, self.watch, is_loose)
        if self.codes:
            self._add_given(self.codes)
        self._live, self._pieces = LiveView(), Pieces()
        self._settings = seat_for(progress_folder(), "teacher")
        self._shown_class: Contents | None = None
        self._pastes = 0
        self._look()
        self._page_name = "live" if self._link else "codes"
        if self._classes.browser:
            self._classes.browser.storage.watch(self, self._look_and_draw)

    def _add_given(self, codes: Any) -> None:
        if isinstance(codes, str):
            if count_codes(codes):  # Such as a chat in which nobody has posted yet.
                self._class.add_paste(codes)
        else:
            name = Path(codes).name if isinstance(codes, os.PathLike) else "File"
            self._class.add_file(name, read_source(codes))

    @Result
    def work(self) -> ClassWork:
        """What is on show, which is the demo class while that is switched on."""
        return self._work

    @property
    def _class(self) -> Contents:
        return self._classes.contents

    @property
    def _link(self) -> str:
        return self._live.link(self._class.kept)

    @property
    def _hides_names(self) -> bool:
        """It is the screen's setting and no class's, so changing class cannot show any."""
        return bool(self._settings.computer.memo(HIDES_NAMES))

    # Keeping up with the disk, which the server and other dashboards also write to.

    def _look(self) -> bool:
        """Whether there is anything new."""
        has_news = self._classes.refresh()
        if self._classes.browser:
            self._classes.browser.keep_up()
            has_news |= self._classes.refresh()
        if self._shown_class is not self._class:
            self._shown_class, has_news = self._class, True
            self._sample, self._shows_truth = "", False
            self._refused: list[Complaint] = []
            self._namesakes: list[tuple[str, bytes]] = []
            self._demo: Pile | None = None
            self._chosen = self._stored_lesson()
            keep = self._class.keep_choices
            self._gradebook = GradebookView(self._on_show, self._export, on_change=keep)
        if has_news:
            self._gradebook.choices = self._class.choices
            self._gather()
            self._gradebook.remember_names()
        return has_news

    def _stored_lesson(self) -> str | None:
        slug = self._class.kept.facts["lesson"]
        return slug if any(each.slug == slug for each in Course.here().lessons) else None

    def _gather(self) -> None:
        """The demo class never mixes with a real one."""
        pile, before = self._demo or self._class.pile, vars(self).get("_work")
        files = {} if self._demo else self._class.rolls
        records = pile.records()
        work = class_work(pile, self._chosen or latest_lesson(records), any_mix=True)
        self._work: ClassWork = replace(
            work,
            students=tuple(each for each in work.students if was_opened(each.record)),
            files_of_rolls={
                n: rolls for n, rolls in files.items() if isinstance(rolls, Distribution)
            },
        )
        self._quizzed = sorted({record.lesson for record in records if marks_in(record)})
        self._shows_truth &= before is not None and before.lesson == self._work.lesson

    def _look_and_draw(self) -> None:
        with self._guarded():
            self._look()

    def _act(self, action: str, handler: Callable[[], None]) -> None:
        def between_looks() -> None:
            self._look()
            try:
                handler()
            finally:
                self._look()

        super()._act(action, between_looks)

    def _receive(
        self, widget: object, message: Mapping[str, Any], buffers: Sequence[bytes]
    ) -> None:
        """The page polls each second, which also stops Binder from taking it to be idle."""
        if "poll" in message:
            try:
                with self._keeper.together():
                    has_moved = self._live.reached_at(str(message.get("server", "")))
                    if self._look() or has_moved or self._link != self._drawn_link:
                        self._refresh()
            except InputError:  # As from a lesson that is half edited.
                with self._guarded():
                    raise
            finally:
                self.send({"polled": True})
        elif message.get("action") == "upload" and message.get("value"):
            if whole := self._pieces.add(message["value"], b"".join(buffers)):
                self.upload(message["name"], whole)
            self.send({"done": True})
        else:
            super()._receive(widget, message, buffers)

    # Classes, and going live.

    def _do_page(self, name: str) -> None:
        self._page_name = name

    def _do_class(self, class_id: str) -> None:
        self._classes.switch(class_id)
        self._changed()

    def _do_classes(self, value: str) -> None:
        self._say(self._classes.press(value))

    def _do_new_class(self, name: str) -> None:
        self._classes.add(name)
        self._say("The new class is on show.")

    def _do_rename(self, name: str) -> None:
        self._classes.rename(name)
        self._say("Saved.")

    def _do_go_live(self, server: str) -> None:
        self._live.go_live(self._class.kept, server)
        self._say("The class is open.")

    def _do_live(self, value: str) -> None:
        self._say(self._live.press(self._class.kept, value))

    def _do_course(self, address: str) -> None:
        self._live.set_course(self._class.kept, address.strip())
        self._say("Saved.")

    # Adding and taking out.

    def _do_paste(self, text: str) -> None:
        self._class.add_paste(text)
        self._pastes, self._demo = self._pastes + 1, None
        self._changed()

    def _uploaded(self, name: str, contents: bytes) -> None:
        if self._page_name == "classes" or is_a_class_file(contents):
            self._say(self._classes.open_file(contents))
            return
        if self._page_name == "gradebook":
            self._gradebook.add_roster(name, contents)
            return
        self._refused = [complaint for complaint in self._refused if complaint.source != name]
        if self._page_name == "rolls" and self._class.would_lose_rolls(name, contents):
            self._namesakes.append((name, contents))
            return
        add = self._class.add_rolls if self._page_name == "rolls" else self._class.add_file
        try:
            add(name, contents)
        except InputError as error:  # The next file is on its way, and would clear a message.
            self._refused.append(Complaint(0, str(error), name))
        else:
            self._demo, self._sample = None, ""
            self._changed()

    def _do_namesake(self, answer: str) -> None:
        for name, contents in self._namesakes[:1]:
            del self._namesakes[0]
            spare = (f"{name} ({n})" for n in count(2) if f"{name} ({n})" not in self._class.rolls)
            if answer != "cancel":
                self._class.add_rolls(name if answer == "replace" else next(spare), contents)

    def _do_tap(self, total: str) -> None:
        self._class.keep_taps([*self._class.taps, str(whole_number(int(total), "A total", 2, 12))])
        self._sample = ""
        self._say(total)

    def _do_untap(self, _: str) -> None:
        self._class.keep_taps(self._class.taps[:-1])
        self._say("Undone.")

    def _do_reading(self, value: str) -> None:
        rolls_view.choose_reading(self._class, value)

    def _do_take_out(self, key: str) -> None:
        self._class.take_out(key)
        self._changed()

    def _do_dismiss(self, _: str) -> None:
        self._refused = []

    # What is on show.

    def _do_demo(self, _: str) -> None:
        self._demo = None if self._demo else self._demo_class()
        self._changed()

    def _demo_class(self) -> Pile:
        codes = demo_codes(self._chosen or DEMO_LESSON, next_seed(self._rng))
        return Pile(opened(texts_in(codes)))

    def _do_lesson(self, slug: str) -> None:
        self._chosen = find_lesson(slug).slug if slug else None
        self._demo = self._demo and self._demo_class()
        if not self._demo:
            with suppress(InputError):  # A full disk must not stop a teacher from looking.
                self._class.kept.keep("lesson", self._chosen)
        self._changed()

    def _changed(self) -> None:
        if not self._look():
            self._gather()
        self._say(self._tally())

    def _do_sample(self, name: str) -> None:
        self._sample = name

    def _do_names(self, _: str) -> None:
        with self._settings.together():
            self._settings.keep_memo(HIDES_NAMES, "" if self._hides_names else "yes")

    def _do_truth(self, _: str) -> None:
        self._shows_truth = not self._shows_truth

    def _do_gradebook(self, value: str, name: str = "") -> None:
        self._gradebook.press(value, name)

    def _export(self, name: str, text: str) -> None:
        """Whoever is given the file later should also know that it may lack some work."""
        troubles = [] if self._demo else self._class.troubles
        name = f"incomplete-{name.removeprefix('incomplete-')}" if troubles else name
        self._download(name, text)
        self._say(" ".join([f"Downloaded {name}.", *troubles]))

    def _on_show(self) -> OnShow:
        return OnShow(self._demo or self._class.pile, self._shown, is_demo=bool(self._demo))

    @property
    def _shown(self) -> ClassWork:
        work = replace(self._work, problems=(*self._refused, *self._work.problems))
        return summary.anonymous(work) if self._hides_names else work

    def _tally(self) -> str:
        work, problems = self._work, len(self._refused) + len(self._work.problems)
        parts = [counted(len(work.students), "student")]
        if problems and self._page_name != "projector":
            parts.append(counted(problems, "problem"))
        if self._page_name != "projector" and (
            copies := sum(s.has_identical_rolls for s in work.students)
        ):
            parts.append(f"{copies} with identical rolls")
        return f"{f'Lesson {work.lesson.number}: ' if work.lesson else ''}{', '.join(parts)}"

    def _lesson_menu(self) -> Markup:
        lessons = {e.slug: f"{e.number}. {e.title}" for e in Course.here().lessons}
        return select("Lesson", "lesson", {"": "From the codes", **lessons}, self._chosen or "")

    def _codes_page(self, work: ClassWork) -> Markup:
        box = paste_box("Paste a chat log, or any text with work codes in it", 3, self._pastes)
        last = "" if self._demo else next(reversed(self._class.added), "")
        asking = REMOVING.format("the last paste or file")
        return join(
            form("paste", box, "Add codes", upload_button("Upload files", multiple=True)),
            row(
                self._lesson_menu(),
                button("Demo class", "demo", pressed=bool(self._demo)),
                button(
                    "Remove the last added", "take_out", last, enabled=bool(last), data_ask=asking
                ),
                bool(self._refused) and button("Dismiss", "dismiss"),
            ),
            _problems(work.problems),
            bool(last) and self._added(),
            tag("p", tag("small", NOT_AN_EXAM)),
        )

    def _added(self) -> Markup:
        """Every paste and file, the latest first."""
        added = [*enumerate(self._class.added.items(), start=1)][::-1][: class_views.MOST_SHOWN]
        lines = (
            _added_line(key, f"No. {number}" if self._hides_names else name)
            for number, (key, name) in added
        )
        return folded("Pastes and files", scrolling("Pastes and files", lines, cls="ct-senders"))

    def _body(self, work: ClassWork) -> tuple[object, Markup]:
        """The page's own control, and the page."""
        name, truth = self._page_name, button("Show the truth", "truth", pressed=self._shows_truth)
        if name == "classes":
            return None, self._classes.page()
        if name == "live":
            return self._lesson_menu(), self._live.page(self._class, self._hides_names)
        if name == "rolls":
            contents = None if self._demo else self._class
            controls, page = rolls_view.rolls_page(work, self._sample, contents, self._hides_names)
            names = ("this" if self._hides_names else name for name, _ in self._namesakes[:1])
            asking = map(rolls_view.namesake, names)
            return controls, join(asking, _problems(work.problems[: len(self._refused)]), page)
        if name == "codes":
            return None, self._codes_page(work)
        if name == "gradebook":
            return None, self._gradebook.page(self._hides_names)
        if name == "quizzes":
            each = (class_work(self._demo or self._class.pile, slug) for slug in self._quizzed)
            return None, quiz_page(
                list(map(summary.anonymous, each) if self._hides_names else each)
            )
        if name == "projector":
            return truth, class_views.projector_page(work, self._shows_truth, self._link)
        if not (work.lesson and work.students):
            return None, callout("There is no work yet. Go live, or under Codes, add some.")
        students, content = work.students, work.lesson.content
        if name == "guesses":
            return truth, class_views.guesses_page(students, content, self._shows_truth)
        pages = {"questions": class_views.questions_page, "students": class_views.students_page}
        return None, pages.get(name, class_views.writing_page)(students, content)

    def _draw(self) -> Markup:
        work, self._drawn_link = self._shown, self._link
        control, body = self._body(work)
        has_quiz = self._page_name == "quizzes" or self._quizzed
        pages = {name.lower(): name for name in PAGES if has_quiz or name != "Quizzes"}
        is_cut = len(work.students) > class_views.MOST_SHOWN
        cut = is_cut and f"Lists show {class_views.MOST_SHOWN}; the CSV has all."
        takes_names = self._page_name in ("live", "codes", "gradebook")
        is_polled = self._classes.any_is_live or bool(self._class.watched)
        return join(
            tag(
                "div",
                segments("Page", "page", pages, self._page_name),
                button("Hide names", "names", pressed=self._hides_names),
                cls="ct-row is-tabs",
                data_poll=is_polled,
            ),
            tag(
                "div",
                not self._demo and self._classes.menu(),
                self._page_name in ("classes", "live", "codes")
                and button("Classes", "page", "classes", pressed=self._page_name == "classes"),
                tag("strong", self._tally()),
                bool(self._link) and tag("span", "Live", cls="ct-label is-live"),
                self._class.kept.is_archived and tag("span", "Archived", cls="ct-label"),
                bool(self._demo) and tag("span", "Simulated class", cls="ct-label"),
                tag("span", cut, cls="ct-aside"),
                control,
                self._gradebook.lesson_export(self._page_name),
                cls="ct-row is-tally",
            ),
            is_polled and tag("div", callout(STALLED, tone="warn"), cls="ct-stalled", role="alert"),
            self._page_name != "projector" and self._classes.notices(),
            body,
            takes_names and is_on_binder() and callout(ON_BINDER, tone="warn"),
        )


@lru_cache(maxsize=class_views.MOST_SHOWN * 2)
def _added_line(key: str, name: str) -> Markup:
    """Each of many uploads redraws the whole list."""
    label, asking = f"Take out {name}", REMOVING.format(name)
    out = button("Take out", "take_out", key, aria_label=label, data_ask=asking)
    return tag("span", tag("span", name), out, cls="ct-sender", data_key=key)


def _problems(complaints: Sequence[Complaint]) -> Markup:
    lines = [tag("li", str(complaint)) for complaint in complaints[: class_views.MOST_SHOWN]]
    return join(bool(lines) and scrolling("Problems", tag("ul", lines), cls="ct-story is-notes"))
