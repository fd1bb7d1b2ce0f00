"""All of a teacher's classes: making, finding, naming and deleting them."""

import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from chicago_teach.base.files.writing import write_whole
from chicago_teach.base.inputs import InputError, quoted
from chicago_teach.classroom.classes.facts import Facts, saving
from chicago_teach.inbox.folders import Inbox, inboxes, read_or_blank

UNNAMED, LONGEST_NAME = "My class", 40
GONE = "This class is no longer on the disk. Put it back, or choose another."


class KeptClass:
    """A class's folder, which is made when there is first something to keep in it."""

    def __init__(self, folder: Path, *, in_memory: bool = False) -> None:
        self.id, self.inbox, self.in_memory = folder.name, Inbox(folder), in_memory
        self.facts = Facts(None if in_memory else folder / "facts")
        self.is_made = folder.is_dir()

    @property
    def is_gone(self) -> bool:
        return self.is_made and not self.inbox.folder.is_dir()

    @property
    def is_open(self) -> bool:
        return bool(self.inbox.setting("key"))

    @property
    def is_archived(self) -> bool:
        return bool(self.facts["archived"])

    @property
    def is_empty(self) -> bool:
        """It has a name, and nothing else."""
        self.facts.refresh()
        only_named = self.facts.known.keys() <= {"name"} and not self.facts.lost
        has_been_live = self.inbox.setting("last-key") or self.inbox.work.exists()
        return only_named and not (has_been_live or self.facts.is_newer)

    def make(self, *, even_if_gone: bool = False) -> None:
        if self.is_gone and not even_if_gone:
            raise InputError(GONE)
        if self.in_memory or self.inbox.folder.is_dir():
            return
        with saving():
            (root := self.inbox.folder.parent).mkdir(mode=0o700, parents=True, exist_ok=True)
            keep_out_of_git(root)
            self.inbox.folder.mkdir(mode=0o700, exist_ok=True)
        self.is_made = True

    def keep(self, key: str, value: object) -> None:
        self.make()
        self.facts[key] = value


def keep_out_of_git(root: Path) -> None:
    """On Binder, and on some hubs, the home folder is itself the course's repository."""
    if not (root / ".gitignore").exists():
        write_whole(root / ".gitignore", "*\n")


class Shelf:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._classes: dict[str, KeptClass] = {}
        with suppress(OSError):
            keep_out_of_git(root)

    def get(self, class_id: str) -> KeptClass:
        if class_id not in self._classes:
            self._classes[class_id] = KeptClass(self.root / class_id)
        return self._classes[class_id]

    def fresh(self, *, in_memory: bool = False) -> KeptClass:
        class_id = secrets.token_hex(8)
        return KeptClass(self.root / class_id, in_memory=True) if in_memory else self.get(class_id)

    def by_name(self) -> dict[str, KeptClass]:
        """Classes from elsewhere may share a name. The later of two then gets a number."""
        classes = [self.get(inbox.folder.name) for inbox in inboxes(self.root)]
        names = {each: each.facts["name"] or UNNAMED for each in classes}
        found: dict[str, tuple[str, KeptClass]] = {}
        for each in sorted(classes, key=lambda each: each.facts.known.get("name", (0,))[0]):
            each.is_made, name, number = True, names[each], 1
            while name.casefold() in found:
                name = f"{names[each]} ({(number := number + 1)})"
            found[name.casefold()] = name, each
        return dict(found[name] for name in sorted(found))

    def name_of(self, kept: KeptClass) -> str:
        names = (name for name, each in self.by_name().items() if each is kept)
        return next(names, kept.facts["name"] or UNNAMED)

    def find(self, name: str) -> KeptClass | None:
        wanted = read_class_name(name).casefold()
        return next((each for n, each in self.by_name().items() if n.casefold() == wanted), None)

    def add(self, name: str) -> KeptClass:
        self.rename(kept := self.fresh(), name)
        return kept

    def rename(self, kept: KeptClass, name: str) -> None:
        if self.find(name) not in (None, kept):
            raise InputError(f"You already have a class called {quoted(name.strip())}.")
        kept.keep("name", read_class_name(name))

    def last_used(self) -> KeptClass | None:
        last = read_or_blank(self.root / "last")
        current = [each for each in self.by_name().values() if not each.is_archived]
        return min(current, key=lambda each: (each.id != last, not each.is_open), default=None)

    def use(self, kept: KeptClass) -> None:
        if kept.is_made:
            with suppress(OSError):  # A full disk must not stop a teacher from looking.
                write_whole(self.root / "last", kept.id)

    def delete(self, kept: KeptClass) -> None:
        """It is renamed first, so that a kernel that dies meanwhile leaves no half of a class."""
        with saving():
            if kept.inbox.folder.exists():
                kept.inbox.folder.rename(self.root / f".deleted-{secrets.token_hex(4)}")
            for folder in self.root.glob(".deleted-*"):
                shutil.rmtree(folder)
        self._classes.pop(kept.id, None)


def read_class_name(name: object) -> str:
    tidy = " ".join(name.split()) if isinstance(name, str) else ""
    if not (0 < len(tidy) <= LONGEST_NAME and tidy.isprintable()):
        raise InputError(
            f'A class\'s name is some text of up to {LONGEST_NAME} letters, such as "8B", '
            f"not {quoted(name)}."
        )
    return tidy
