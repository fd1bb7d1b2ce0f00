"""Fair or loaded? Judge secret dice, or real ones, against simulated fair samples."""

import re
from dataclasses import dataclass

from chicago_teach import dice
from chicago_teach.base.inputs import InputError, one_of, whole_number
from chicago_teach.base.numerals import counted, percent
from chicago_teach.course.numbers import read_number
from chicago_teach.course.samples import MYSTERY
from chicago_teach.dice.mystery import MysteryPair
from chicago_teach.pictures.charts.axes import Frame, legend
from chicago_teach.pictures.charts.fair_samples import FairSamples
from chicago_teach.pictures.charts.histogram import Histogram
from chicago_teach.pictures.markup import Markup, div, join
from chicago_teach.pictures.prose import plain, prose
from chicago_teach.probability import Distribution, FairnessTest, compare_with_fair
from chicago_teach.probability.distribution import require_distribution
from chicago_teach.probability.fairness import LARGEST_SAMPLE, require_possible
from chicago_teach.progress.formats.screens import passing
from chicago_teach.widgets.base import Result, SetUp, Surface, action
from chicago_teach.widgets.base.controls import (
    answer_callout,
    as_tables,
    aside,
    button,
    charts,
    labelled,
    more_buttons,
    news_line,
    row,
)

MOST_AT_ONCE = 10**5
VERDICTS = ("fair", "loaded")
SECRET = "[1-9]{6}:[0-9]*:(|fair|loaded)"
# By whether the dice were fair, and then the verdict.
REMARKS = {
    (True, "fair"): "You were right.",
    (True, "loaded"): "That was a false alarm. Fair dice do throw odd samples.",
    (False, "loaded"): "You caught them.",
    (False, "fair"): "They got past you. For the next pair, choose a large number of rolls first.",
}
AGAINST_THE_EVIDENCE = {
    (True, "loaded"): "That was a false alarm of your own: the test gave no reason to accuse them.",
    (False, "fair"): "They got past you, although the test had raised the alarm.",
}


@dataclass
class Judging:
    first_pair: str
    """From its first roll on, a pair is in a memo, which a work code carries."""
    test_seed: int
    tested: tuple[dict[int, int], FairnessTest] | None = passing(None)


class MysteryDice(Surface[Judging]):
    """Dice that are fair or loaded, chosen in secret. Roll, give a verdict, and see the truth.

    Given `rolls`, it judges those instead, against `expected` (two ordinary dice unless you say).
    Given an empty Distribution, it has boxes to type a tally into.

    >>> MysteryDice(Distribution({2: 40, 7: 10})).test.is_suspicious
    True
    """

    _summary = "Could fair dice have thrown this?"

    _in_order = ("rolls",)
    rolls, expected = SetUp[Distribution[int] | None](None), SetUp[Distribution[int] | None](None)

    def _prepare(self) -> None:
        rolls, expected = self.rolls, self.expected
        if rolls is None and expected is not None:
            raise InputError("Mystery dice are always two six-sided ones. Give rolls= as well.")
        self._expected = dice.totals() if expected is None else expected
        if not require_distribution(self._expected, "The expected shape"):
            raise InputError("The expected shape is empty. Try expected=dice.totals(dice=1).")
        if rolls is not None:
            require_possible(rolls, self._expected)
        self._is_secret = rolls is None
        self._title = "Mystery dice" if self._is_secret else "Judge these rolls"

    def _fresh(self) -> Judging:
        return Judging(self._new_pair(), self._next_seed())

    @Result
    def data(self) -> Distribution[int]:
        """The rolls being judged."""
        return self.rolls or self._sample_of(self._sample_name)

    @Result
    def test(self) -> FairnessTest:
        """Where the rolls fall among 1,000 fair samples."""
        counts = dict(self.data.counts)
        if self._state.tested is None or self._state.tested[0] != counts:
            self._state.tested = (
                counts,
                compare_with_fair(self.data, self._expected, seed=self._state.test_seed),
            )
        return self._state.tested[1]

    @action
    def roll(self, times: int = 1) -> None:
        if not self._is_secret:
            raise InputError("These rolls came from real dice, so the computer cannot add to them.")
        times = whole_number(times, "The rolls in one go", high=MOST_AT_ONCE)
        rolled = self._pair.roll(times, self._next_seed())
        with self._changing() as record:
            record.keep_memo(MYSTERY, ":".join(self._secret))
            record.add_samples({self._sample_name: rolled})
        self._announce()

    @property
    def _sample_name(self) -> str:
        """Each pair's rolls have their own, so that two computers' pairs never mix."""
        if self._is_secret:
            return _rolls_of(self._secret)
        outcomes = list(self._expected)
        return f"tally:{outcomes[0]}-{outcomes[-1]}"

    def _new_pair(self) -> str:
        return f"{MysteryPair.from_seed(self._next_seed()).weights}:{self._rng.integers(10**6)}:"

    @property
    def _secret(self) -> list[str]:
        """The pair's weights, its number, and any verdict on it."""
        memo = self._memo(MYSTERY)
        return (memo if re.fullmatch(SECRET, memo) else self._state.first_pair).split(":")

    @property
    def _pair(self) -> MysteryPair:
        return MysteryPair.from_weights(self._secret[0])

    @property
    def _verdict(self) -> str:
        return self._secret[2]

    def _do_verdict(self, verdict: str) -> None:
        if not self.data or self._verdict:
            return
        is_right = (one_of(verdict, "A verdict", VERDICTS) == "fair") == self._pair.is_fair
        with self._changing() as record:
            record.keep_memo(MYSTERY, ":".join([*self._secret[:2], verdict]))
            record.add_samples({"mystery:right": Distribution.of([int(is_right)])})
        self._say(plain(self._truth()))

    def _do_new_dice(self, _: str) -> None:
        with self._changing() as record:
            self._offer_undo("You have a new pair of dice.", memos=(MYSTERY,))
            # The rolls of a pair that cannot come back need take no room.
            in_reach = {
                _rolls_of(each.memos[MYSTERY].split(":")) for each in self._keeper.screen.wiped
            }
            for name in record.ledgers.keys() - in_reach:
                if re.fullmatch(r"mystery(:\d+)?", name):
                    del record.ledgers[name]
            record.keep_memo(MYSTERY, self._new_pair())
        self._say("You have a new pair of dice.")

    def _do_count(self, typed: str, place: str) -> None:
        outcome = list(self._expected)[int(place)]
        count = read_number(typed.strip() or "0", "count").value
        number = int(count) if count.denominator == 1 else float(count)
        counts = {**self.data.counts}
        counts[outcome] = whole_number(number, f"The count for {outcome}", high=LARGEST_SAMPLE)
        require_possible(Distribution(counts), self._expected)
        with self._changing() as record:
            record.type_count(self._sample_name, outcome, counts[outcome])
        self._announce()

    def _announce(self) -> None:
        self._say(f"{counted(self.data.total_count, 'roll')}. {self._finding()}")

    def _finding(self) -> str:
        if not self.data:
            return "Roll to begin." if self._is_secret else "Type how often each total came up."
        return FairSamples(self.test).finding()

    def _truth(self) -> str:
        pair = self._pair
        case = pair.is_fair, self._verdict
        was_test_right = self.test.is_suspicious != pair.is_fair
        remark = (REMARKS | AGAINST_THE_EVIDENCE if was_test_right else REMARKS)[case]
        if pair.is_fair:
            return f"**These dice are fair.** {remark}"
        face = pair.die.modes()[0]
        return (
            f"**These dice are loaded.** Each shows a {face} on {percent(pair.die[face], 0)} of "
            f"throws, instead of {percent(1 / 6, 0)}. {remark}"
        )

    def _reading(self) -> str:
        """Real dice have no secret to reveal, so say how far the evidence goes."""
        if self.test.is_suspicious:
            return (
                "**Suspicious.** Fair dice do this badly at most 1 time in 20. It could still be "
                "that time, so choose a number of fresh rolls, and test only those."
            )
        if self.test.is_too_neat:
            return (
                "**No sign of loading, but strangely neat.** Fewer than 1 fair sample in 100 "
                "is this close to the exact shape. Made-up results often are."
            )
        return (
            "**No evidence of loading.** That does not prove them fair: a slight load shows only "
            "in a large sample, whose size you choose first."
        )

    def _count_box(self, place: int, outcome: int) -> Markup:
        count = self.data.counts[outcome] or None
        return labelled(outcome, self._fields.number(f"Box {outcome}", "count", place, count))

    def _controls(self) -> Markup:
        if self.rolls:
            return Markup()
        if not self._is_secret:
            boxes = (self._count_box(*each) for each in enumerate(self._expected))
            return div("ct-counts", boxes, role="group", aria_label="Count for each total")
        marks = self._sample_of("mystery:right")
        if self._verdict:
            choices = [button("New dice", "new_dice", data_once=True)]
        else:
            choices = [
                button(f"I say {v}", "verdict", v, enabled=bool(self.data)) for v in VERDICTS
            ]
        score = f"Right {marks.counts[1]} of {marks.total_count}"
        return row(
            more_buttons("Roll", "roll", (10, 100, 1000)),
            choices,
            bool(marks) and aside(score),
        )

    def _draw(self) -> Markup:
        if self._fields.refusals:  # A verdict would be on other numbers than those on screen.
            return self._controls()
        rolls = Histogram(self.data, list(self._expected), self._expected)
        among = FairSamples(self.test) if self.data else None
        if self._is_secret:
            verdict = self._verdict and self._truth()
        else:
            verdict = self._reading() if self.data else ""
        height = 225 if self._is_secret or self.rolls else 205
        return join(
            self._controls(),
            news_line(counted(self.data.total_count, "roll"), self._finding()),
            charts(
                rolls.chart(Frame(450 if among else 900, height, left=52)),
                among and among.chart(Frame(440, height, left=46, margin_right=22)),
            ),
            verdict and answer_callout(prose(verdict)),
            as_tables(
                rolls.numbers(),
                among and among.numbers(),
                key=legend(exact="Fair dice, exactly", far=bool(among) and "At least as far out"),
            ),
        )


def _rolls_of(secret: list[str]) -> str:
    return ":".join(filter(None, ["mystery", *secret[1:2]]))
