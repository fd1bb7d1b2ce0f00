"""Round the Clock: stay on each target until you hit it."""

from dataclasses import dataclass, field
from math import cos, sin, tau

from chicago_teach.base.numerals import counted
from chicago_teach.pictures import svg
from chicago_teach.pictures.games.dice_faces import captioned, die, thrown
from chicago_teach.pictures.markup import (
    Markup,
    classes,
    div,
    join,
    scrolling,
    span,
    symbol,
    tag,
    unseen,
)
from chicago_teach.probability import Distribution
from chicago_teach.widgets.base import Result, Surface, action
from chicago_teach.widgets.base.controls import aside, button, row, status

TARGETS = range(1, 7)
WAITS = "clock:waits"
MOST_DICE_SHOWN = 24


@dataclass
class Race:
    mine: list[int] = field(default_factory=list)
    ritas: list[int] = field(default_factory=list)


class ClockRace(Surface[Race]):
    """Race Rita from 1 to 6 with one die each. You both throw at once.

    You finish your lap even if she is home first, or long waits would be missing from the data.
    A lesson finds your waits in `data.sample("clock:waits")`.

    >>> race = ClockRace()
    >>> race.finish()
    >>> race.data.total_count
    6
    """

    _title = "Round the Clock"
    _summary = "Race Rita round the clock. You stay on each number until you throw it."

    @Result
    def data(self) -> Distribution[int]:
        """How many throws each of your hits took, in all your games."""
        return self._sample_of(WAITS)

    @action
    def roll(self) -> None:
        self._throw_until(throws=len(self._state.mine) + 1)

    @action
    def finish(self) -> None:
        self._throw_until()

    @action
    def new_game(self) -> None:
        self._state = Race()
        self._say("New game. Roll for 1.")

    def _throw_until(self, *, throws: int | None = None, hits: int = len(TARGETS)) -> None:
        mine, ritas, before = self._state.mine, self._state.ritas, _hits(self._state.mine)
        while _hits(mine) < min(hits, len(TARGETS)) and len(mine) != throws:
            for faces in (mine, ritas):
                if not _is_home(faces):
                    faces.append(int(self._rng.integers(1, 7)))
        if waits := _turns(mine)[before : _hits(mine)]:
            self._add_samples({WAITS: Distribution.of(map(len, waits))})
        self._say(" ".join(self._news()))

    def _do_hit(self, _: str) -> None:
        self._throw_until(hits=_hits(self._state.mine) + 1)

    def _news(self) -> tuple[str, str]:
        mine, ritas, hits = self._state.mine, self._state.ritas, _hits(self._state.mine)
        if not mine:
            return "Roll for 1", "Stay on each number until you throw it."
        if _is_home(mine):
            if not _is_home(ritas):
                return "You win!", f"Your lap took {len(mine)} throws."
            verdict = "A dead heat!" if len(ritas) == len(mine) else "Rita wins."
            return verdict, f"Your lap took {len(mine)} throws, and hers took {len(ritas)}."
        rita = " Rita is home, but finish your lap." if _is_home(ritas) else ""
        *done, now = _turns(mine)
        if now:
            return f"You rolled {mine[-1]}. Miss.", f"You still need a {hits + 1}.{rita}"
        took = counted(len(done[-1]), "throw")
        return f"You rolled {mine[-1]}. Hit!", f"That took {took}. Now roll for {hits + 1}.{rita}"

    def _clock(self) -> Markup:
        def at(target: float, radius: int) -> tuple[float, float]:
            angle = tau * target / len(TARGETS)
            return 66 + radius * sin(angle), 66 - radius * cos(angle)

        def hand(faces: list[int], length: int, style: str) -> Markup:
            x, y = at(min(_hits(faces) + 1, TARGETS[-1]), length)
            return tag("line", x1=66, y1=66, x2=x, y2=y, style=f"stroke-linecap:round;{style}")

        def hour(target: int) -> Markup:
            (x, y), is_hit = at(target, 48), target <= _hits(self._state.mine)
            number = svg.text(target, x, y + 6, fill="#fff" if is_hit else "#1b2430")
            return join(is_hit and svg.circle(x, y, 12, fill="#17733f"), number)

        return tag(
            "svg",
            svg.circle(66, 66, 64, fill="#fffdf7"),
            map(hour, TARGETS),
            hand(self._state.mine, 33, "stroke:#2459c4;stroke-width:7"),
            hand(self._state.ritas, 26, "stroke:#c2362f;stroke-width:3"),
            svg.circle(66, 66, 5, fill="#1b2430"),
            viewBox="0 0 132 132",
            width=132,
            style="flex:none;font-size:17px;font-weight:700;text-anchor:middle",
            aria_hidden="true",
        )

    def _sheet(self) -> Markup:
        def wait(faces: list[int], target: int) -> Markup:
            if target <= _hits(faces):
                return tag("td", len(_turns(faces)[target - 1]), cls="is-hit")
            is_next = target == _hits(faces) + 1
            return tag("td", is_next and symbol("▸", "on this target"), cls=classes(next=is_next))

        def line(target: int) -> Markup:
            faces = dict(enumerate(_turns(self._state.mine), start=1)).get(target, [])
            earlier = len(faces) - MOST_DICE_SHOWN
            drawn = span(
                earlier > 0 and tag("small", f"{earlier} more ", aria_hidden="true"),
                (die(f, cls="is-blue" * (f == target)) for f in faces[-MOST_DICE_SHOWN:]),
                cls="ct-thrown",
                style="justify-content:start;align-items:center",
            )
            throws = tag("td", drawn, unseen(", ".join(map(str, faces))), style="width:70%")
            waits = wait(self._state.mine, target), wait(self._state.ritas, target)
            return tag("tr", tag("th", target, scope="row"), throws, waits)

        names = ("Target", "Your throws", "Your wait", "Rita's wait")
        top = tag("tr", (tag("th", name, scope="col", style="font-size:15px") for name in names))
        body = tag("tbody", map(line, TARGETS))
        return scrolling("Waits", tag("table", tag("thead", top), body, cls="ct-sheet is-slim"))

    def _draw(self) -> Markup:
        mine, is_over = self._state.mine, _is_home(self._state.mine)
        is_hit = mine and (is_over or not _turns(mine)[-1])
        dice = self._clock(), span(die(mine[-1] if mine else None), cls="ct-big-dice")
        throw = thrown(dice, captioned(*self._news()), is_hit=is_hit, is_over=is_over)
        buttons = row(
            button("Roll", "roll", primary=not is_over, enabled=not is_over),
            button("Roll until I hit", "hit", enabled=not is_over),
            button("New game", "new_game", primary=is_over, enabled=is_over),
        )
        notes = [span("The blue hand is yours, and the red one is Rita's.")]
        if waits := self.data:
            so_far = f"{counted(waits.total_count, 'wait')} so far."
            notes.append(aside(f"{so_far} Shortest {min(waits)}, longest {max(waits)}."))
        return join(div("ct-felt", throw, buttons), self._sheet(), status(notes))


def _turns(faces: list[int]) -> list[list[int]]:
    """The throws at each target. The last list is for the target after the latest hit."""
    turns: list[list[int]] = [[]]
    for face in faces:
        turns[-1].append(face)
        if face == len(turns):
            turns.append([])
    return turns


def _hits(faces: list[int]) -> int:
    return len(_turns(faces)) - 1


def _is_home(faces: list[int]) -> bool:
    return _hits(faces) == len(TARGETS)
