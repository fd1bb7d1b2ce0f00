"""A sample that can be merged with any other copy of itself, losing and doubling nothing."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, reduce
from itertools import count
from operator import or_
from typing import Any, NamedTuple

from chicago_teach.probability import Distribution
from chicago_teach.progress.record.sources import (
    TAPS,
    TYPED,
    Edition,
    Source,
    edition_of,
    has_grown,
    print_of,
    source_of,
)

Outcome = int | str
Counts = Counter[Any]
COPIED = "@"
"""In a part's name, stands between a student's id and the revision of a version 1 copy."""


class Part(NamedTuple):
    """What one sitting added, and how much of that has been cleared since. Both only grow."""

    added: Counts
    cleared: Counts

    @property
    def left(self) -> Counts:
        return self.added - self.cleared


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
        """From that sitting's part, as far as it goes, and never from a file or a typed count."""
        taps = (name for name in self.left() if source_of(name) == TAPS)
        return self._taken(fewer, sorted(taps, key=lambda name: name != sitting))

    def without(self, source: str = "") -> "Ledger":
        """With one source cleared, or all of them."""
        names = [name for name in self.left() if source in ("", source_of(name))]
        return self._settled()._cleared(names)

    def typed(self, sitting: str, outcome: Outcome, total: int) -> "Ledger":
        """Make one count this. Typing states a count, so the same change in two places is one."""
        ledger = self._settled()
        parts = dict(ledger.parts)
        for name, (added, cleared) in parts.items():
            if source_of(name) == TYPED:
                parts[name] = Part(added, cleared + Counter({outcome: (added - cleared)[outcome]}))
        ledger = Ledger(parts)
        more = total - ledger.sample.counts[outcome]
        if more >= 0:
            return ledger.added(TYPED + sitting[:6], +Counter({outcome: more}))
        # In the same order on every computer, and from files last.
        order = sorted(ledger.left(), key=lambda name: (source_of(name) != TAPS, name))
        return ledger._taken({outcome: -more}, order)

    def with_file(
        self, sitting: str, label: str, counts: Mapping[Any, int], replacing: str = ""
    ) -> "Ledger":
        """With a file's results, as a new source or in place of one."""
        taken = {source.key for source in self.sources}
        keys = (print_of(f"{sorted(counts.items())}{n}", 5) for n in count())
        source = replacing or next(key for key in keys if key not in taken)
        revisions = (e.revision for e in map(edition_of, self.parts) if e and e.source == source)
        edition = Edition(source, print_of(sitting, 4), max(revisions, default=0) + 1, label)
        return Ledger(_latest(self._settled().added(str(edition), counts).parts))

    def revived(self, cleared: Mapping[str, Mapping[Any, int]]) -> "Ledger":
        """Undo a clearing of these parts. Each has one heir, so two copies' undos are one."""
        ledger, present = self, {source.key for source in self.sources}
        for name, counts in cleared.items():
            heir = print_of(name.partition(COPIED)[0], 12)
            if not (edition := edition_of(name)):
                ledger = ledger.added(
                    TYPED + heir[:6] if source_of(name) == TYPED else heir, counts
                )
            elif edition.source not in present:  # Or else it has been added again since.
                ledger = ledger.with_file(heir, edition.label, counts, edition.source)
        return ledger

    @cached_property
    def sources(self) -> tuple[Source, ...]:
        """The taps, the typed counts, and then the files by name."""
        found: dict[str, Source] = {}
        for name, left in self.left().items():
            key, edition = source_of(name), edition_of(name)
            if left:
                counts = found[key].counts + left if key in found else left
                found[key] = Source(key, edition.label if edition else "", counts)
        return tuple(
            sorted(found.values(), key=lambda s: (s.key != TAPS, s.is_file, s.label, s.key))
        )

    @property
    def has_uncounted_copies(self) -> bool:
        """Whether a version 1 copy has results that the one which counts does not."""
        counted = {name.partition(COPIED)[0]: self.parts[name].added for name in self._taps()}
        return any(
            part.added - counted[name.partition(COPIED)[0]]
            for name, part in self.parts.items()
            if source_of(name) == TAPS
        )

    def __or__(self, other: "Ledger") -> "Ledger":
        if self == other:
            return self
        parts = dict(self.parts)
        for name, theirs in other.parts.items():
            mine = parts.get(name, NO_PART)
            parts[name] = Part(mine.added | theirs.added, mine.cleared | theirs.cleared)
        return Ledger(_latest(parts))

    def left(self) -> dict[str, Counts]:
        """What still counts of each part."""
        return self._taps() | self._typed() | self._files()

    def _taps(self) -> dict[str, Counts]:
        """Version 1 kept no sittings, so its copies overlap and only one of them can count: the
        latest, unless another holds all of that one's results and more.
        """
        copies: dict[str, list[str]] = {}
        for name in sorted(self.parts, key=lambda name: (len(name), name)):
            if source_of(name) == TAPS:
                copies.setdefault(name.partition(COPIED)[0], []).append(name)
        left = {}
        for names in copies.values():
            latest = self.parts[names[-1]].added
            fuller = (name for name in names if self.parts[name].added >= latest)
            best = max(fuller, key=lambda name: self.parts[name].added.total())
            cleared = reduce(or_, (self.parts[name].cleared for name in names))
            left[best] = self.parts[best].added - cleared
        return left

    def _typed(self) -> dict[str, Counts]:
        """Of the counts that two places have typed for one outcome, the larger stands."""
        names = sorted(name for name in self.parts if source_of(name) == TYPED)
        left: dict[str, Counts] = {name: Counter() for name in names}
        for outcome in {outcome for name in names for outcome in self.parts[name].added}:
            largest, name = max((self.parts[name].left[outcome], name) for name in names)
            left[name] += Counter({outcome: largest})
        return left

    def _files(self) -> dict[str, Counts]:
        """Of the editions that two places have added of one file, the fuller stands."""
        live = {n: e for n, part in self.parts.items() if (e := edition_of(n)) and part.left}
        left: dict[str, Counts] = {}
        for name in sorted(live, key=lambda name: (-self.parts[name].left.total(), name)):
            mine, counts = live[name], self.parts[name].left
            if not any(
                live[other].source == mine.source
                or (live[other].label == mine.label != "" and has_grown(counts, theirs))
                for other, theirs in left.items()
            ):
                left[name] = counts
        return left

    def _settled(self) -> "Ledger":
        """Clear the editions that give way to others, so that no change brings them back."""
        counted = self._files()
        return self._cleared([n for n in self.parts if edition_of(n) and n not in counted])

    def _cleared(self, names: Iterable[str]) -> "Ledger":
        wholly = {name: Part(self.parts[name].added, self.parts[name].added) for name in names}
        return Ledger({**self.parts, **wholly})

    def _taken(self, fewer: Mapping[Any, int], names: Iterable[str]) -> "Ledger":
        parts, due, left = dict(self.parts), Counter(fewer), self.left()
        for name in names:
            if taken := left[name] & due:
                added = parts[name].added
                parts[name], due = Part(added, added - left[name] + taken), due - taken
        return Ledger(parts)


def _latest(parts: Mapping[str, Part]) -> dict[str, Part]:
    """A file's earlier revisions can never count again, so they need take no room."""
    editions = {name: edition for name in parts if (edition := edition_of(name))}
    latest = {e.source: e.revision for e in sorted(editions.values(), key=lambda e: e.revision)}
    stale = {name for name, e in editions.items() if e.revision < latest[e.source]}
    return {name: part for name, part in parts.items() if name not in stale}
