"""A claim, the student's verdict, a simulation, and only then the exact value."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import starmap

from chicago_teach.base.inputs import one_of, whole_number
from chicago_teach.base.numerals import percent
from chicago_teach.course.claims import Claim
from chicago_teach.course.folders import find_lesson
from chicago_teach.dice.game import DEFAULT_PLAYERS
from chicago_teach.dice.sheets import throw_sheets
from chicago_teach.pictures.charts.intervals import Intervals, Row
from chicago_teach.pictures.markup import Markup, join, span, strong, tag
from chicago_teach.pictures.prose import plain
from chicago_teach.probability import Distribution
from chicago_teach.probability.estimates import success_rate
from chicago_teach.widgets.base import Result, Setting, Surface
from chicago_teach.widgets.base.controls import (
    as_tables,
    aside,
    button,
    callout,
    charts,
    more_buttons,
    row,
)
from chicago_teach.widgets.base.traits import or_none

VERDICTS = ("true", "false")
UNLUCKY = "An interval has missed its exact value here, as about 1 in 20 do."


@dataclass
class Checking:
    place: int | None = None
    """None until the student starts, so that it opens on the first claim left to check."""


class ClaimChecker(Surface[Checking]):
    """Eight claims about the standard game, to be tested one by one.

    With `first=4` it offers only the first four.

    >>> ClaimChecker().verdicts
    {}
    """

    _title = "Claim checker"
    _summary = "Give your verdict on a claim, simulate it, and then see the exact value."

    first = Setting[int | None](None, or_none(lambda n: whole_number(n, "first", 1)), decides=True)

    def _prepare(self) -> None:
        own = self._lesson.content.all(Claim) if self._lesson else []
        self._all_claims = own or find_lesson("fact-check-the-rulebook").content.all(Claim)

    @property
    def _claims(self) -> Sequence[Claim]:
        return self._all_claims[: self.first]

    @property
    def _place(self) -> int:
        if self._state.place is None:
            return next(iter(self._unchecked_places(0)), 0)
        return min(self._state.place, len(self._claims) - 1)

    @Result
    def verdicts(self) -> dict[str, bool]:
        """What the student has said of each claim so far."""
        said = self._read(lambda: self._record.guessed)
        return {claim.key: said[claim.key] == "true" for claim in self._claims if claim.key in said}

    @property
    def _claim(self) -> Claim:
        return self._claims[self._place]

    def _is_checked(self, claim: Claim) -> bool:
        return bool(self._memo(claim.checked_memo))

    def _unchecked_places(self, start: int) -> list[int]:
        """From there to the end, and then any that were passed over."""
        places = [*range(start, len(self._claims)), *range(start)]
        return [place for place in places if not self._is_checked(self._claims[place])]

    def _do_go(self, place: str) -> None:
        self._state.place = int(place)
        self._say(f"Claim {self._place + 1}. {self._claim.prompt}")

    def _do_verdict(self, verdict: str) -> None:
        with self._changing() as record:
            record.guess(self._claim.key, one_of(verdict, "A verdict", VERDICTS))
        self._say("Your verdict is in. Now simulate some games.")

    def _do_play(self, games: str) -> None:
        claim = self._claim
        if claim.key not in self.verdicts:
            return
        sheets = throw_sheets(self._rng, int(games), len(DEFAULT_PLAYERS))
        seen = {
            f"{claim.key}:{number}": Distribution.of(measure.happened(sheets).astype(int).tolist())
            for number, measure in enumerate(claim.measures)
        }
        self._add_samples(seen)
        intervals = self._intervals()
        self._say(f"{intervals.description()} {self._reading(intervals)}")

    def _do_exact(self, _: str) -> None:
        if self._intervals().rows[0].estimate:
            self._state.place = self._place
            with self._changing() as record:
                record.keep_memo(self._claim.checked_memo, "yes")
            self._say(plain(self._ruling()))

    def _intervals(self) -> Intervals:
        claim, rows = self._claim, []
        for number, measure in enumerate(claim.measures):
            seen = success_rate(self._sample_of(f"{claim.key}:{number}"))
            exact = measure.chance if self._is_checked(claim) else None
            rows.append(Row(measure.label, seen, exact, None if number else claim.allowed))
        return Intervals(rows, "Share of games")

    def _leeway(self) -> str:
        """What “about” stands for, since enough games would rule out any rounded figure."""
        ends = " to ".join(map(percent, self._claim.allowed or ()))
        return ends and f"Allowing for rounding, the claim covers {ends}."

    def _reading(self, intervals: Intervals) -> str:
        """What the simulation can and cannot say. The conclusion is left to the student."""
        seen = [each.estimate for each in intervals.rows if each.estimate]
        if not seen:
            return f"{self._leeway()} Simulate some games to test it.".lstrip()
        if self._claim.stated is not None:
            if seen[0].high - seen[0].low > self._claim.stated / 6:
                return f"{self._leeway()} The interval is still wide. More games will narrow it."
            return f"{self._leeway()} The interval is narrow now. Do they overlap?"
        if any(seen[0].low <= other.high and other.low <= seen[0].high for other in seen[1:]):
            return "The intervals overlap, so it is too close to call with this few games."
        return "The intervals have separated. Which one is ahead?"

    def _ruling(self) -> str:
        claim = self._claim
        agreed = "as you said" if self.verdicts[claim.key] == claim.is_true else "not what you said"
        rows = self._intervals().rows
        missed = any(r.estimate and r.exact is not None and r.exact not in r.estimate for r in rows)
        parts = f"**{claim.is_true}**, {agreed}.", claim.working, self._leeway(), missed and UNLUCKY
        return " ".join(part for part in parts if part)

    def _tab(self, place: int, claim: Claim) -> Markup:
        mark: object = ""
        meaning = ""
        if self._is_checked(claim):
            # In words, because a tick would be read as “you were right”.
            mark, meaning = tag("small", claim.truth), f", {claim.truth}"
        elif claim.key in self.verdicts:
            mark, meaning = " …", ", not checked yet"
        name, is_on_show = f"Claim {place + 1}{meaning}", place == self._place
        return button(span(place + 1, mark), "go", place, pressed=is_on_show, aria_label=name)

    def _onwards(self, intervals: Intervals) -> Markup | None:
        if not self._is_checked(self._claim):
            has_games = bool(intervals.rows[0].estimate)
            return button("Exact value", "exact", enabled=has_games, data_key="onwards")
        if waiting := self._unchecked_places(self._place):
            return button("Next claim", "go", waiting[0], data_key="onwards", data_once=True)
        return None

    def _draw(self) -> Markup:
        claim, done = self._claim, sum(map(self._is_checked, self._claims))
        tabs = span(starmap(self._tab, enumerate(self._claims)), cls="ct-strip")
        count = aside(f"Standard rules, three players. {done} checked.")
        quote = tag("p", claim.inline(f"“{claim.prompt}”"), cls="ct-claim")
        top = row(span("Claim", cls="ct-label"), tabs, count), quote
        if claim.key not in self.verdicts:
            says = (button(v.title(), "verdict", v, primary=True, data_once=True) for v in VERDICTS)
            return join(top, row(span("What do you think?"), says))
        intervals = self._intervals()
        said = span("You said ", strong(str(self.verdicts[claim.key]).lower()), ".")
        simulate = more_buttons("Simulate", "play", (100, 1000, 10_000), "game")
        finding = self._ruling() if self._is_checked(claim) else self._reading(intervals)
        return join(
            top,
            row(said, simulate, self._onwards(intervals)),
            charts(intervals.chart()),
            callout(claim.prose(finding)),
            as_tables(intervals.numbers(), key=intervals.key()),
        )
