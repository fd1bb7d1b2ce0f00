"""Hold many contests between two bots whose true strength you set."""

from dataclasses import dataclass, field

from chicago_teach.base.numerals import counted
from chicago_teach.course.samples import contest_sample
from chicago_teach.pictures.charts.axes import Frame, legend
from chicago_teach.pictures.charts.contests import PLACES, contests_chart
from chicago_teach.pictures.markup import Markup, join, span, table
from chicago_teach.probability import Distribution, Estimate
from chicago_teach.widgets.base import Repeating, Result, action
from chicago_teach.widgets.base.controls import as_tables, news_line, status
from chicago_teach.widgets.base.traits import whole

SKILLS, LENGTHS = (50, 55, 60, 70), (10, 100, 400, 2000)


@dataclass
class Contests:
    skill: int
    games: int
    latest: list[Estimate] = field(default_factory=list)


class _ByQuickRule(Estimate):
    """With a margin of 1/√n, which is what students work out by hand."""

    @property
    def low(self) -> float:
        return max(0, round(self.successes / self.trials - self.trials**-0.5, 12))

    @property
    def high(self) -> float:
        return min(1, round(self.successes / self.trials + self.trials**-0.5, 12))


class LuckLab(Repeating[Contests]):
    """Each game is a weighted coin, which your bot wins `skill` times in 100.

    >>> lab = LuckLab(skill=55, games=100)
    >>> lab.hold(20)
    >>> lab.data.total_count
    20
    """

    _title, _summary = "Skill or luck?", "Hold many contests between two bots."
    _verb, _noun, _button_noun = "Hold", "contests", "contest"
    _steps, _most = (1, 50, 1000), 100_000

    _in_order = ("skill", "games")
    skill = whole(50, "Skill", 0, 100)
    games = whole(10, "The number of games", 1, 10**6)

    @Result
    def data(self) -> Distribution[int]:
        """How many contests, at the present settings, had each number of wins."""
        return self._sample

    @action
    def hold(self, contests: int = 1) -> None:
        self._repeat(contests)

    @property
    def _sample_name(self) -> str:
        return contest_sample(self.skill, self.games)

    def _simulate(self, times: int) -> dict[str, Distribution[int]]:
        wins = self._rng.binomial(self.games, self.skill / 100, times).tolist()
        latest = [*self._state.latest, *(Estimate(n, self.games) for n in wins[-PLACES:])]
        self._state.latest = latest[-PLACES:]
        return {self._sample_name: Distribution.of(wins)}

    def _setting_changed(self, name: str) -> None:
        self._state.latest = []

    def _news(self) -> list[str]:
        data, games, latest = self.data, self.games, self._state.latest
        held = data.total_count
        events = {
            "One bot won 70% or more": lambda wins: 10 * max(wins, games - wins) >= 7 * games,
            "Yours was clearly ahead": lambda wins: _ByQuickRule(wins, games).low > 0.5,
        }
        won = f"Your bot won {latest[-1].successes:,} of {games:,}." if latest else ""
        news = [won or "Hold a contest.", f"{counted(held, 'contest')} so far."]
        for words, event in events.items() if held > 1 else ():
            news.append(f"{words}: {Estimate(int(data.p(event) * held), held).rough}.")
        return news

    def _status(self) -> Markup:
        headline, so_far, *findings = self._news()
        return join(news_line(headline, so_far), status(map(span, findings)))

    def _controls(self) -> object:
        skills = self._menu("True chance", "skill", SKILLS, _skill_words)
        return skills, self._menu("Games in each", "games", LENGTHS)

    def _picture(self) -> object:
        latest = [_ByQuickRule(each.successes, each.trials) for each in self._state.latest]
        headings = ["Contest", "Wins (95% interval)"]
        chart = contests_chart(latest, Frame(900, 232, foot=30), self._news()[0])
        numbers = table("The latest contests", headings, enumerate(latest, start=1))
        return chart, as_tables(numbers, key=legend(margin="95% interval", far="Clear of 50%"))


def _skill_words(skill: int) -> str:
    return "50% (equal bots)" if skill == 50 else f"{skill}%"
