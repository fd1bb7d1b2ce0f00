"""The dashboard's page for making, naming, saving and deleting classes, and which is on show."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from chicago_teach.base.inputs import InputError
from chicago_teach.classroom.classes import copies
from chicago_teach.classroom.classes.contents import Contents, watched_path
from chicago_teach.classroom.classes.facts import saving
from chicago_teach.classroom.classes.shelf import LONGEST_NAME, KeptClass, Shelf
from chicago_teach.inbox.folders import classes_folder, has_server
from chicago_teach.pictures.markup import Markup, join, span, strong, tag
from chicago_teach.widgets.base.controls import (
    answer_callout,
    button,
    callout,
    form,
    menu,
    row,
    text_field,
    upload_button,
)
from chicago_teach.widgets.teacher.browser_copies import BrowserCopies, disk_lasts

ACTION = "classes"
"""Every button here sends this, with a verb and the id of the class that it was drawn for."""
LOOSE = "Not kept"
NO_COPY = (
    "This browser cannot keep a copy of your classes, and this computer's disk does not last. "
    "Before you leave, save each as a file, under Classes."
)
FORGETTING = "This browser's copy may be the only one. Delete it for good?"


class ClassesView:
    """`download` takes a file's name and text."""

    def __init__(
        self,
        download: Callable[[str, str], None],
        name: str | None,
        watch: str | os.PathLike[str] | None,
        is_loose: bool,
    ) -> None:
        self._download, self._shelf = download, Shelf(classes_folder())
        self._loose = self._shelf.fresh(in_memory=True) if is_loose else None
        self.browser = None if disk_lasts() or is_loose else BrowserCopies(self._shelf)
        self._is_deleting, self._classes_made = False, 0
        folder = None if watch is None else watched_path(watch)
        if name is not None:
            self._show(self._shelf.find(name) or self._shelf.add(name))
        else:
            self._show(self._loose or (self._watching(folder) if folder else self._usual()))
        if folder:
            self.contents.watch(folder)

    @property
    def kept(self) -> KeptClass:
        return self.contents.kept

    @property
    def any_is_live(self) -> bool:
        return has_server() and any(each.is_open for each in self._shelf.by_name().values())

    def _usual(self) -> KeptClass:
        return self._shelf.last_used() or self._shelf.fresh()

    def _watching(self, folder: str) -> KeptClass:
        """A folder is not mixed into whichever class happened to be used last."""
        for kept in self._shelf.by_name().values():
            if kept.facts["watch"] == folder:
                return kept
        name = " ".join(re.findall(r"[\w'&.-]+", Path(folder).name))[:LONGEST_NAME].strip()
        (kept := self._shelf.fresh()).keep("name", name or "Shared folder")
        return kept

    def _show(self, kept: KeptClass) -> None:
        self.contents, self._is_deleting = Contents(kept), False
        self._shelf.use(kept)

    def refresh(self) -> bool:
        """Whether the class on show has changed."""
        is_blank = not (self.kept.is_made or self.kept.in_memory)
        if is_blank and (first := self._shelf.last_used()):  # Another dashboard has made it.
            self._show(first)
            return True
        return self.contents.refresh()

    def switch(self, class_id: str) -> None:
        if class_id != self.kept.id:
            self._show(self._find(class_id))

    def _find(self, class_id: str) -> KeptClass:
        for kept in (self.kept, self._loose, *self._shelf.by_name().values()):
            if kept and kept.id == class_id:
                return kept
        raise InputError("That class has been deleted.")

    def add(self, name: str) -> None:
        self._show(self._shelf.add(name))
        self._classes_made += 1

    def rename(self, name: str) -> None:
        """Naming loose codes makes a class of them."""
        if not self.kept.in_memory:
            self._shelf.rename(self.kept, name)
            return
        kept = self._shelf.add(name)
        for key, fact in self.kept.facts.known.items():
            kept.facts.take_in(key, fact)
        self._loose = None
        self._show(kept)

    def open_file(self, contents: bytes) -> str:
        self._show(copies.take_in(self._shelf, *copies.loads(contents)))
        return f"Opened {self._shelf.name_of(self.kept)}."

    def press(self, value: str) -> str:
        """It returns what to announce."""
        verb, _, class_id = value.partition(" ")
        if self.browser and verb == "bring_back":
            self._show(copies.take_in(self._shelf, class_id, self.browser.parts_of(class_id)))
            return "It is back."
        if self.browser and verb == "forget":
            self.browser.forget(class_id)
            return "Deleted."
        if class_id != self.kept.id:  # A second click must not land on the next class.
            return ""
        was_deleting, self._is_deleting = self._is_deleting, verb == "ask"
        if verb == "save":
            self._is_deleting = was_deleting
            return self._save()
        if verb == "delete" and was_deleting:
            return self._delete()
        if verb == "archive":
            with saving():
                self.kept.inbox.close()
            self.kept.keep("archived", not self.kept.is_archived)
            return "Archived." if self.kept.is_archived else "It is out of the archive."
        if verb == "unwatch":
            self.contents.watch(None)
        elif verb == "mend":
            self.kept.make(even_if_gone=True)
            self.kept.facts.mend()
        return ""

    def _save(self) -> str:
        words = re.findall(r"\w+", self._shelf.name_of(self.kept))
        name = f"{'-'.join(words) or 'class'}.class.json"
        self._download(name, copies.dumps(self.kept.id, self.contents.as_parts()))
        return f"Downloaded {name}."

    def _delete(self) -> str:
        name = self._shelf.name_of(self.kept)
        self._shelf.delete(self.kept)
        if self.browser:
            self.browser.forget(self.kept.id)
        self._show(self._usual())
        return f"Deleted {name}."

    def _button(self, label: str, verb: str, *, primary: bool = False) -> Markup:
        return button(label, ACTION, f"{verb} {self.kept.id}", primary=primary, data_once=True)

    def menu(self) -> Markup:
        options = {self._loose.id: LOOSE} if self._loose else {}
        for name, kept in self._shelf.by_name().items():
            if kept is self.kept or not kept.is_archived:
                is_live = kept is not self.kept and kept.is_open and has_server()
                options[kept.id] = name + " (live)" * is_live
        if self.kept.id not in options:
            options[self.kept.id] = self._shelf.name_of(self.kept)
        return menu("Class", "class", options, self.kept.id)

    def notices(self) -> Markup:
        """What may be missing from the class, and what the browser has that the disk has not."""
        troubles, browser = self.contents.troubles, self.browser
        can_mend = self.kept.is_gone or bool(self.kept.facts.lost)
        mend = can_mend and self._button("Put back what can be", "mend")
        offers = (
            row(
                span("This browser has a copy of ", tag("b", name), "."),
                button("Bring it back", ACTION, f"bring_back {key}", primary=True, data_once=True),
                button("Delete the copy", ACTION, f"forget {key}", data_ask=FORGETTING),
            )
            for key, name in (browser.on_offer().items() if browser else ())
        )
        return join(
            bool(troubles) and callout(row(span(" ".join(troubles)), mend), tone="warn"),
            bool(browser and browser.storage.refuses) and callout(NO_COPY, tone="warn"),
            map(callout, offers),
        )

    def page(self) -> Markup:
        kept, name, watched = self.kept, self._shelf.name_of(self.kept), self.contents.watched
        if self._is_deleting:
            return answer_callout(
                strong(f"Delete {name}, with all its work, its roster and its link?"),
                tag("p", "Only a file that you have saved can bring it back."),
                row(
                    self._button("Save it as a file first", "save", primary=True),
                    self._button("Cancel", "cancel"),
                    self._button("Delete for good", "delete"),
                ),
                tone="warn",
            )
        own = text_field("This class", "" if kept.in_memory else name, data_key=kept.id)
        new = text_field("New class", "", "8B", data_key=f"new {self._classes_made}")
        archived = [
            button(words, "class", each.id)
            for words, each in self._shelf.by_name().items()
            if each.is_archived and each is not kept
        ]
        can_go = kept.is_made and not kept.is_gone
        return join(
            form(
                "rename",
                own,
                "Keep as a class" if kept.in_memory else "Rename",
                self._button("Save as a file", "save"),
                can_go and self._button("Unarchive" if kept.is_archived else "Archive", "archive"),
                can_go and self._button("Delete", "ask"),
            ),
            watched
            and row(
                span(f"It watches the folder {watched.folder.name}."),
                self._button("Stop watching", "unwatch"),
            ),
            form(
                "new_class",
                new,
                "Make it",
                span(upload_button("Open a class's file"), data_in_pieces=True),
            ),
            bool(archived) and row(span("Archived"), archived),
            tag("p", tag("small", self._where())),
        )

    def _where(self) -> str:
        if self.kept.in_memory:
            return "These codes came from the cell. What you add is kept once you name the class."
        if self.browser:
            return "This computer's disk does not last, so this browser keeps a copy of each class."
        return "Each class has its own link, work and roster, kept outside the course's folder."
