"""The teacher's view of a class's work."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

from chicago_teach.base.files.sources import read_source
from chicago_teach.base.inputs import InputError, whole_number
from chicago_teach.classroom import summary
from chicago_teach.classroom.classes.contents import Contents
from chicago_teach.classroom.classes.copies import is_a_class_file
from chicago_teach.classroom.collecting import ClassWork
from chicago_teach.classroom.pile import Complaint
from chicago_teach.pictures.markup import Markup
from chicago_teach.progress.formats.work_codes import count_codes
from chicago_teach.progress.places.disk import progress_folder
from chicago_teach.progress.students.seat import seat_for
from chicago_teach.widgets.base import Result, SetUp, Surface
from chicago_teach.widgets.base.pieces import Pieces
from chicago_teach.widgets.teacher import rolls_view
from chicago_teach.widgets.teacher.classes_view import ClassesView
from chicago_teach.widgets.teacher.gradebook_view import GradebookView, OnShow
from chicago_teach.widgets.teacher.live_view import LiveView
from chicago_teach.widgets.teacher.on_show import ClassOnShow
from chicago_teach.widgets.teacher.pages import Desk, Page, Pages
from chicago_teach.widgets.teacher.projector import ForTheRoom, Projector
from chicago_teach.widgets.teacher.teaching import Teaching

HIDES_NAMES = "hides names"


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
    _show: ClassOnShow
    _projector: Projector | None = None

    def _prepare(self) -> None:
        is_loose = bool(self.codes) and self.name is None
        self._classes = ClassesView(self._download, self.name, self.watch, is_loose)
        if self.codes:
            self._add_given(self.codes)
        self._live, self._pieces = LiveView(), Pieces()
        self._settings = seat_for(progress_folder(), "teacher")
        self._desk, self._page_name = Desk(), Page.CODES
        self._look()
        if self._link or not self._class.pile.pieces:
            self._page_name = Page.LIVE if self._live.can_go_live(self._class.kept) else Page.CODES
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
        return self._show.work

    @property
    def projector(self) -> Projector:
        """What the Projector button opens in a window of its own."""
        if self._projector is None or self._projector.comm is None:
            self._projector = Projector(self._for_the_room, self.press)
        return self._projector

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
        if "_show" not in vars(self) or self._show.contents is not self._class:
            self._show, has_news = ClassOnShow(self._class), True
            self._desk = Desk(pastes=self._desk.pastes)
            keep = self._class.keep_choices
            self._gradebook = GradebookView(self._on_show, self._export, on_change=keep)
        if has_news:
            self._gradebook.choices = self._class.choices
            self._show.gather()
            self._gradebook.remember_names()
        return has_news

    def _outlook(self) -> object:
        """What can change although no work has."""
        teaching = self._show.teaching
        return self._link, teaching and teaching.news(self.work.students)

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

    def _polled(self, message: Mapping[str, Any]) -> None:
        """Polling also stops Binder from taking the page to be idle."""
        try:
            with self._keeper.together():
                has_moved = self._live.reached_at(str(message.get("server", "")))
                has_news = self._look()
                self._show.be_present()
                if has_news or has_moved or self._outlook() != self._drawn_outlook:
                    self._refresh()
        except InputError:  # As from a lesson that is half edited.
            with self._guarded():
                raise

    def _receive(
        self, widget: object, message: Mapping[str, Any], buffers: Sequence[bytes]
    ) -> None:
        if message.get("action") == "upload" and message.get("value"):
            if whole := self._pieces.add(message["value"], b"".join(buffers)):
                self.upload(message["name"], whole)
            self.send({"done": True})
        else:
            super()._receive(widget, message, buffers)

    # Classes, and going live.

    def _do_page(self, name: str) -> None:
        self._page_name = Page(name)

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
        self._desk.pastes += 1
        self._show.stop_rehearsing()
        self._changed()

    def _uploaded(self, name: str, contents: bytes) -> None:
        if self._page_name is Page.CLASSES or is_a_class_file(contents):
            self._say(self._classes.open_file(contents))
            return
        if self._page_name is Page.GRADEBOOK:
            self._gradebook.add_roster(name, contents)
            return
        self._desk.refused = [
            complaint for complaint in self._desk.refused if complaint.source != name
        ]
        if self._page_name is Page.ROLLS and self._class.would_lose_rolls(name, contents):
            self._desk.namesakes.append((name, contents))
            return
        add = self._class.add_rolls if self._page_name is Page.ROLLS else self._class.add_file
        try:
            add(name, contents)
        except InputError as error:  # The next file is on its way, and would clear a message.
            self._desk.refused.append(Complaint(0, str(error), name))
        else:
            self._show.stop_rehearsing()
            self._desk.sample = ""
            self._changed()

    def _do_namesake(self, answer: str) -> None:
        for name, contents in self._desk.namesakes[:1]:
            del self._desk.namesakes[0]
            spare = (f"{name} ({n})" for n in count(2) if f"{name} ({n})" not in self._class.rolls)
            if answer != "cancel":
                self._class.add_rolls(name if answer == "replace" else next(spare), contents)

    def _do_tap(self, total: str) -> None:
        self._class.keep_taps([*self._class.taps, str(whole_number(int(total), "A total", 2, 12))])
        self._desk.sample = ""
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
        self._desk.refused = []

    # What is on show.

    def _do_demo(self, _: str) -> None:
        if self._show.demo:
            self._show.stop_rehearsing()
        else:
            self._show.rehearse(self._next_seed())
            self._page_name = Page.TEACH if self._page_name is Page.LIVE else self._page_name
        self._changed()

    def _do_lesson(self, slug: str) -> None:
        self._show.choose(slug, self._next_seed())
        self._changed()

    def _changed(self) -> None:
        if not self._look():
            self._show.gather()
        self._say(self._pages().tally())

    def _do_sample(self, name: str) -> None:
        self._desk.sample = name

    def _do_results(self, by: str) -> None:
        self._desk.results = by

    def _do_names(self, _: str) -> None:
        with self._settings.together():
            self._settings.keep_memo(HIDES_NAMES, "" if self._hides_names else "yes")

    def _do_gradebook(self, value: str, name: str = "") -> None:
        self._gradebook.press(value, name)

    def _export(self, name: str, text: str) -> None:
        """Whoever is given the file later should also know that it may lack some work."""
        troubles = [] if self._show.demo else self._class.troubles
        name = f"incomplete-{name.removeprefix('incomplete-')}" if troubles else name
        self._download(name, text)
        self._say(" ".join([f"Downloaded {name}.", *troubles]))

    def _on_show(self) -> OnShow:
        return OnShow(self._show.pile, self._shown, is_demo=bool(self._show.demo))

    @property
    def _shown(self) -> ClassWork:
        work = replace(self.work, problems=(*self._desk.refused, *self.work.problems))
        return summary.anonymous(work) if self._hides_names else work

    # Teaching.

    @property
    def _teaching(self) -> Teaching:
        if self._show.teaching is None:
            raise InputError("Choose a lesson first.")
        return self._show.teaching

    def _do_teach(self, value: str) -> None:
        if news := self._teaching.press(value, self.work.students):
            self._say(news)

    def _do_student(self, student_id: str) -> None:
        self._teaching.student, self._page_name = student_id, Page.TEACH

    def _do_open_from(self, step: str) -> None:
        self._teaching.open_from(int(step))

    def _do_pause(self, message: str) -> None:
        if room := self._teaching.room:
            room.pause(message)
            self._say("The class is paused.")

    def _do_note(self, text: str) -> None:
        self._teaching.send_note(self._teaching.find(self.work.students), text)
        self._say("Sent.")

    def _do_projector(self, _: str) -> None:
        self.projector.show_in_window()

    def _for_the_room(self) -> ForTheRoom | None:
        if not self._wire.is_watched:
            return None
        show, joining = self._show, self._live.joining(self._class)
        return ForTheRoom(show.teaching, show.work, joining, show.unnamer(), bool(show.demo))

    # Drawing.

    def _pages(self) -> Pages:
        views = self._classes, self._live, self._gradebook
        return Pages(
            self._page_name, self._desk, self._show, self._shown, self._hides_names, *views
        )

    def _draw(self) -> Markup:
        self._drawn_outlook = self._outlook()
        return self._pages().draw()

    def _redraw(self) -> None:
        super()._redraw()
        if self._projector and self._projector.comm:
            self._projector._refresh()

    def _closing(self) -> None:
        if self._projector:
            self._projector.close()
