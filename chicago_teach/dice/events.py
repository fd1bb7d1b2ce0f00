"""The entries in a dice game's log. Each prints as a sentence."""

from dataclasses import dataclass

from chicago_teach.base.inputs import listed
from chicago_teach.base.numerals import counted


@dataclass(frozen=True)
class Throw:
    round: int
    target: int
    seat: int
    player: str
    faces: tuple[int, ...]
    points: int
    is_tie_break: bool

    @property
    def total(self) -> int:
        return sum(self.faces)

    @property
    def is_hit(self) -> bool:
        return self.total == self.target

    @property
    def working(self) -> str:
        """The sum written out, as in "4 + 2 = 6"."""
        if len(self.faces) == 1:
            return str(self.total)
        return f"{' + '.join(map(str, self.faces))} = {self.total}"

    def __str__(self) -> str:
        stage = "Tie-break" if self.is_tie_break else f"Round {self.target}"
        return f"{stage}: {self.player} rolled {self.working}. {'Hit!' if self.is_hit else 'Miss.'}"


@dataclass(frozen=True)
class PotSettled:
    round: int
    pot: int
    takers: tuple[str, ...]
    each: int
    carried: int

    def __str__(self) -> str:
        if not self.takers:
            return f"Nobody hit, so the pot of {counted(self.pot, 'chip')} stays."
        each = " each" if len(self.takers) > 1 else ""
        rest = f", leaving {self.carried:,} in the pot" if self.carried else ""
        return f"{listed(self.takers)} took {counted(self.each, 'chip')}{each}{rest}."


@dataclass(frozen=True)
class PotShared:
    pot: int

    def __str__(self) -> str:
        return f"What was left in the pot, {counted(self.pot, 'chip')}, was shared out."


@dataclass(frozen=True)
class Elimination:
    players: tuple[str, ...]

    def __str__(self) -> str:
        return f"{listed(self.players)} dropped out with no points."


@dataclass(frozen=True)
class TieBreak:
    players: tuple[str, ...]
    target: int

    def __str__(self) -> str:
        return f"{listed(self.players)} are level, and roll for {self.target} to break the tie."


@dataclass(frozen=True)
class Result:
    winners: tuple[str, ...]
    score: int
    by_tie_break: bool

    def __str__(self) -> str:
        points = counted(self.score, "point")
        if len(self.winners) > 1:
            return f"{listed(self.winners)} shared the win with {points} each."
        if self.by_tie_break:
            return f"{self.winners[0]} tied on {points}, and won the tie-break."
        return f"{self.winners[0]} won with {points}."


Event = Throw | PotSettled | PotShared | Elimination | TieBreak | Result
