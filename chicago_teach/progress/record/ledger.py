"""A sample that can be merged with any other copy of itself, losing and doubling nothing."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, reduce
from hashlib import sha256
from operator import or_
from typing import Any, NamedTuple

from chicago_teach.probability import Distribution

Outcome = int | str
Counts = Counter[Any]
COPIED = "@"
"""In a part's name, stands between a student's id and the revision of a version 1 copy."""


class Part(NamedTuple):
    """What one sitting added, and how much of that has been cleared since. Both only grow."""

    added: Counts
    cleared: Counts


NO_PART = Part(Counter(), Counter())


@dataclass(frozen=True)
class Ledger:
    """A clearing takes away just the results that were there to see, wherever they are merged.

    >>> common = Ledger().added("monday", {7: 10})
    >>> school, home = common.added("tuesday", {7: 5}), common.added("evening", {7: 50})
    >>> (school | home | school).sample, (common.removed({7: 10}) | home).sample
    (Distribution({7: 65}), Distribution({7: 50}))
    """

    parts: Mapping[str, Part] = field(default_factory=dict)

    @cached_property
    def sample(self) -> Distribution[Any]:
        total: Counts = sum(self.left().values(), Counter())
        return Distribution(dict(sorted(total.items(), key=lambda pair: str(pair[0]))))

    def added(self, sitting: str, more: Mapping[Any, int]) -> "Ledger":
        added, cleared = self.parts.get(sitting, NO_PART)
        return (
            Ledger({**self.parts, sitting: Part(added + Counter(more), cleared)}) if more else self
        )

    def removed(self, fewer: Mapping[Any, int], sitting: str = "") -> "Ledger":
        """From that sitting's part, as far as it goes."""
        parts, due = dict(self.parts), Counter(fewer)
        for name, left in sorted(self.left().items(), key=lambda pair: pair[0] != sitting):
            if taken := left & due:
                added = parts[name].added
                parts[name], due = Part(added, added - left + taken), due - taken
        return Ledger(parts)

    def revived(self, cleared: Mapping[str, Mapping[Any, int]]) -> "Ledger":
        """Undo a clearing of these parts. Each has one heir, so two copies' undos are one."""
        ledger = self
        for name, counts in cleared.items():
            heir = sha256(name.partition(COPIED)[0].encode()).hexdigest()[:12]
            ledger = ledger.added(heir, counts)
        return ledger

    @property
    def has_uncounted_copies(self) -> bool:
        """Whether a version 1 copy has results that the one which counts does not."""
        counted = {name.partition(COPIED)[0]: self.parts[name].added for name in self.left()}
        return any(
            part.added - counted[name.partition(COPIED)[0]] for name, part in self.parts.items()
        )

    def __or__(self, other: "Ledger") -> "Ledger":
        if self == other:
            return self
        parts = dict(self.parts)
        for name, theirs in other.parts.items():
            mine = parts.get(name, NO_PART)
            parts[name] = Part(mine.added | theirs.added, mine.cleared | theirs.cleared)
        return Ledger(parts)

    def left(self) -> dict[str, Counts]:
        """What still counts of each part.

        Version 1 kept no sittings, so its copies overlap and only one of them can count: the
        latest, unless another holds all of that one's results and more.
        """
        copies: dict[str, list[str]] = {}
        for name in sorted(self.parts, key=lambda name: (len(name), name)):
            copies.setdefault(name.partition(COPIED)[0], []).append(name)
        left = {}
        for names in copies.values():
            latest = self.parts[names[-1]].added
            fuller = (name for name in names if self.parts[name].added >= latest)
            best = max(fuller, key=lambda name: self.parts[name].added.total())
            cleared = reduce(or_, (self.parts[name].cleared for name in names))
            left[best] = self.parts[best].added - cleared
        return left
