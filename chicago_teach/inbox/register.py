"""What a server remembers between requests, so that none costs more in a larger class."""

from dataclasses import dataclass, field
from pathlib import Path
from time import monotonic

from chicago_teach.inbox import folders
from chicago_teach.inbox.folders import Inbox

LISTS = ("order", "removed", "accepted", "students")


@dataclass
class Allowance:
    """A steady rate, with room for a burst."""

    rate: float
    burst: float
    used: float = 0
    at: float = 0

    @property
    def has_room(self) -> bool:
        now = monotonic()
        self.used, self.at = max(0, self.used - self.rate * (now - self.at)), now
        return self.used + 1 <= self.burst

    def take(self) -> bool:
        self.used += (has_room := self.has_room)
        return has_room


@dataclass(frozen=True)
class Senders:
    """A class's lists, as they were when their files had these `stamps`."""

    stamps: object
    joined: frozenset[str]
    removed: frozenset[str]
    waiting: frozenset[str]
    claims: dict[str, list[str]]


@dataclass
class Register:
    """Dashboards change the files too, so each memory is checked against the disk."""

    root: Path
    allowances: dict[tuple[Inbox, str], Allowance] = field(default_factory=dict)
    _by_key: dict[str, Inbox] = field(default_factory=dict)
    _senders: dict[Inbox, Senders] = field(default_factory=dict)

    def inbox_for(self, key: str) -> Inbox | None:
        if (known := self._by_key.get(key)) and known.admits(key):
            return known
        found = next((each for each in folders.inboxes(self.root) if each.admits(key)), None)
        if found:
            self._by_key[key] = found
        return found

    def senders(self, inbox: Inbox) -> Senders:
        stamps = [folders.stamp_of(inbox.folder / name) for name in LISTS]
        if inbox not in self._senders or self._senders[inbox].stamps != stamps:
            claims = inbox.claims()
            lists = inbox.listed("order"), inbox.listed("removed"), inbox.waiting(claims)
            joined, removed, waiting = map(frozenset, lists)
            self._senders[inbox] = Senders(stamps, joined, removed, waiting, claims)
        return self._senders[inbox]
