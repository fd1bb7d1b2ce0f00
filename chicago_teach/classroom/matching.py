"""Whose work is it? It goes on a row by itself only when nobody else could be meant."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from chicago_teach.classroom.names import name_key, words_of
from chicago_teach.classroom.pile import Pile
from chicago_teach.classroom.roster import Roster
from chicago_teach.progress.record.progress import Progress

UNDECIDED, NOBODY = "?", ""
"""In place of a row, in a match."""


@dataclass(frozen=True, eq=False)
class Person:
    """One student's records, by lesson. `label` is unlike anyone else's."""

    label: str
    name: str
    ids: frozenset[str]
    records: Mapping[str, Progress]
    earlier_names: Sequence[str]
    claimed_by: Sequence[str]
    """The names under which forms hold this work, where it has none of its own."""

    @property
    def names(self) -> list[str]:
        every = (self.name, *self.claimed_by, *self.earlier_names)
        return [name for name in dict.fromkeys(every) if name]

    def match_in(self, matches: Mapping[str, str]) -> str | None:
        """Work that has been put together may have had two matches."""
        said = {matches[each] for each in self.ids if each in matches}
        return UNDECIDED if len(said) > 1 else next(iter(said), None)


def people_in(pile: Pile, earlier_names: Mapping[str, str]) -> list[Person]:
    """Records that share an id are one student's."""
    owners: dict[str, list[Progress]] = {}
    for record in sorted(pile.records(), key=lambda each: (-len(each.ids), each.student_id)):
        group = next((owners[each] for each in sorted(record.ids) if each in owners), [])
        group.append(record)
        owners |= dict.fromkeys(record.ids - owners.keys(), group)
    typed = defaultdict(set, {who: {name} for who, name in earlier_names.items()})
    claims: dict[str, set[str]] = defaultdict(set)
    for piece in pile.pieces:
        if found := piece.found.record:
            typed[found.student_id].add(found.name)
            claims[found.student_id].update(piece.claimed_by)
    people = []
    for group in {id(group): group for group in owners.values()}.values():
        name = max(record.named for record in group).text
        ids = frozenset(each for record in group for each in record.ids)
        earlier, claimed = (sorted(set().union(*(of[i] for i in ids))) for of in (typed, claims))
        is_disputed = len(set(map(name_key, claimed))) > 1
        called = " or ".join(claimed[:3]) if is_disputed else name or "No name"
        label = f"{called} ({group[0].student_id[-6:]})"
        people.append(Person(label, name, ids, by_lesson(group), earlier, claimed))
    return sorted(people, key=lambda person: person.label.casefold())


def by_lesson(records: Iterable[Progress]) -> dict[str, Progress]:
    joined: dict[str, Progress] = {}
    for record in records:
        if record.lesson in joined:
            joined[record.lesson] = joined[record.lesson].copy()
        if joined.setdefault(record.lesson, record) is not record:
            joined[record.lesson].merge(record)
    return joined


class Matching:
    """`matches` go from a student's id to a row's label. With no roster, each name is a row."""

    def __init__(
        self, people: Sequence[Person], roster: Roster | None, matches: Mapping[str, str]
    ) -> None:
        self.people, self.has_roster = people, roster is not None
        own = {name_key(n): n for person in people for n in reversed(person.names)}
        self.roster = roster or Roster.of(sorted(own.values(), key=str.casefold))
        said = {person: person.match_in(matches) for person in people}
        self.told = {
            person: row
            for person, label in said.items()
            if label and (row := self.roster.find(label)) is not None
        }
        if not self.has_roster:  # Matches to a roster that has been removed wait for the next.
            lapsed = {p for p in people if said[p] not in (NOBODY, UNDECIDED)} - self.told.keys()
            said |= dict.fromkeys(lapsed)
        self.nobody = [person for person in people if said[person] == NOBODY]
        rivals = defaultdict(list)
        for person in people:
            row = self.told[person] if person in self.told else self._only_row(person)
            if row is not None and said[person] != NOBODY:
                rivals[row].append(person)
        self.automatic = {
            person: row
            for row, group in rivals.items()
            for person in group
            if said[person] is None and _can_share(person, group)
        }
        self.rows = self.told | self.automatic

    def likeliest(self, person: Person) -> list[int]:
        if not self.has_roster:
            return [row for name in person.names if (row := self.roster.find(name)) is not None]
        index = self.roster.index
        fits = set().union(*map(index.could_be, person.names))
        rows = dict.fromkeys(row for name in person.names for row in index.likeliest(name))
        taken = {row for other, row in self.rows.items() if other.records.keys() & person.records}
        return sorted(rows, key=lambda row: (row not in fits, row in taken))

    def _only_row(self, person: Person) -> int | None:
        if not self.has_roster:  # The names are the students' own, so "Ana" is not "Ana L".
            is_disputed = len(set(map(name_key, person.claimed_by))) > 1
            return None if is_disputed or not person.name else self.roster.find(person.name)
        index = self.roster.index
        # A nickname that fits nobody takes nothing away, unless it is another's claim on a form.
        names = [n for n in person.names if index.could_be(n) or n in person.claimed_by]
        rows = set.intersection(*map(index.could_be, names)) if names else set()
        return next((row for row in rows if any(index.is_sure(n, row) for n in names)), None)


def _can_share(person: Person, group: Sequence[Person]) -> bool:
    """One student may begin afresh in each lesson. Two who type only "Sam" may be two Sams."""
    lessons = Counter(slug for each in group for slug in each.records)
    is_whole_name = sum(len(word) > 1 for word in words_of(person.name)) > 1
    return len(group) == 1 or (is_whole_name and max(lessons.values()) == 1)
