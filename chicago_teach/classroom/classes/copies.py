"""A class as named parts, for one file or for a browser's storage, and the way back."""

import re
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from chicago_teach.base.inputs import InputError, quoted
from chicago_teach.base.stored import seal, unsealed
from chicago_teach.classroom.classes.facts import VERSION, Fact, checked, saving
from chicago_teach.classroom.classes.shelf import UNNAMED, KeptClass, Shelf, read_class_name
from chicago_teach.inbox import folders
from chicago_teach.inbox.folders import Inbox, read_or_blank, read_work
from chicago_teach.inbox.notes import NOTE_ID, Pigeonhole, TeachersNote, pigeonholes

Parts = dict[str, Fact]
LISTS = ("order", "removed", "accepted")
LIVE = re.compile(f"live:({folders.SENDER}):({folders.SLUG})")
NOTE = re.compile(f"note:({folders.SENDER}):{NOTE_ID}")
OPENING = re.compile(rb'(\xef\xbb\xbf)?\s*\{\s*"format"\s*:\s*"chicago-teach/class"')


def parts_of(kept: KeptClass) -> Parts:
    """A watched folder's path stays behind, since it means nothing on another computer."""
    kept.facts.refresh()
    parts = {key: fact for key, fact in kept.facts.known.items() if key != "watch"}
    inbox = kept.inbox
    for file in sorted(inbox.work.glob("*/*.txt")):
        clock, code = read_work(read_or_blank(file))
        if code and LIVE.fullmatch(key := f"live:{file.parent.name}:{file.stem}"):
            parts[key] = Fact(clock, code)
    for hole in pigeonholes(inbox):
        for note in hole.notes():
            if NOTE.fullmatch(key := f"note:{hole.sender}:{note.id}"):
                parts[key] = Fact(0, asdict(note))
    lists = {
        name: [each for each in inbox.listed(name) if re.fullmatch(folders.SENDER, each)]
        for name in LISTS
    }
    key = "".join(re.findall(f"^{folders.KEY}$", inbox.setting("last-key")))
    return parts | {"inbox": Fact(0, {"key": key, "course": inbox.setting("course"), **lists})}


def dumps(class_id: str, parts: Mapping[str, Fact]) -> str:
    return seal("class", VERSION, {"id": class_id, "parts": dict(sorted(parts.items()))})


def is_a_class_file(contents: bytes) -> bool:
    return bool(OPENING.match(contents))


def loads(text: str | bytes) -> tuple[str, Parts]:
    """All of it is checked before any of it is kept. Ids and keys become the names of files."""
    with unsealed(text, "class", VERSION, "class's file") as data:
        _require(folders.CLASS_ID, data["id"])
        return data["id"], {key: _part(key, *part) for key, part in data["parts"].items()}


def _part(key: str, at: Any, value: Any) -> Fact:
    if LIVE.fullmatch(key):
        if read_work(f"{at} {value}") != (at, value):
            raise ValueError(key)
    elif NOTE.fullmatch(key):
        if at != 0 or not TeachersNote.read(value):
            raise ValueError(key)
    elif key == "inbox":
        _require(f"({folders.KEY})?", value["key"])
        for sender in (sender for name in LISTS for sender in value[name]):
            _require(folders.SENDER, sender)
        if value["course"] != "" and not folders.is_web_address(value["course"]):
            raise ValueError(key)
    elif key == "watch":
        raise ValueError(key)
    else:
        return checked(key, at, read_class_name(value) if key == "name" else value)
    return Fact(at, value)


def _require(pattern: str, text: str) -> None:
    if not re.fullmatch(pattern, text):
        raise InputError(f"It has {quoted(text)} where an id should be.")


def name_in(parts: Parts) -> str:
    return parts["name"].value if "name" in parts else UNNAMED


def take_in(shelf: Shelf, class_id: str, parts: Parts) -> KeptClass:
    """Make that class, or add to it. It is never pooled with another that has the same name."""
    kept, namesake = shelf.get(class_id), shelf.find(name_in(parts))
    is_new = not kept.inbox.folder.is_dir()
    kept.make(even_if_gone=True)
    with saving():
        if "inbox" in parts:  # First, or someone who was removed would count for a moment.
            _take_in_inbox(shelf, kept.inbox, parts["inbox"].value)
        for key, fact in parts.items():
            if live := LIVE.fullmatch(key):
                here = read_work(read_or_blank(kept.inbox.work / live[1] / f"{live[2]}.txt"))
                if fact.at > here[0] or not here[1]:
                    kept.inbox.keep(live[1], live[2], fact.at, fact.value)
            elif to := NOTE.fullmatch(key):
                if note := TeachersNote.read(fact.value):
                    Pigeonhole(kept.inbox, to[1]).put(note)
            elif key != "inbox":
                kept.facts.take_in(key, fact)
        for key, is_so in kept.facts.under("removed", "accepted").items():
            as_what, _, sender = key.partition(":")
            if re.fullmatch(folders.SENDER, sender):
                kept.inbox.mark(sender, as_what, is_so)
    # As when ClassDashboard(name=...) has just run on a new Binder machine.
    if namesake and namesake is not kept and namesake.is_empty:
        shelf.delete(namesake)
    elif namesake and is_new:  # The later name gets a number, and a cell's name= must not move.
        kept.keep("name", name_in(parts))
    return kept


def _take_in_inbox(shelf: Shelf, inbox: Inbox, theirs: Mapping[str, Any]) -> None:
    """What has been decided here stands. A class never goes live by being opened."""
    keys = {each.setting("last-key") for each in folders.inboxes(shelf.root)}
    if theirs["key"] and theirs["key"] not in keys and not inbox.setting("last-key"):
        inbox.set("last-key", theirs["key"])
    if theirs["course"] and not inbox.setting("course"):
        inbox.set("course", theirs["course"])
    known = set(inbox.listed("order"))
    for name in reversed(LISTS):
        if new := [sender for sender in theirs[name] if sender not in known]:
            inbox.set(name, " ".join(dict.fromkeys([*inbox.listed(name), *new])))
