"""Hold many contests between two bots whose true strength you set."""

from markupsafe import Markup

from chicago_teach.base.inputs import one_of, whole_number
from chicago_teach.base.numerals import counted
from chicago_teach.course.samples import contest_sample
from chicago_teach.pictures.charts.axes import Frame, legend
from chicago_teach.pictures.charts.contests import PLACES, contests_chart
from chicago_teach.pictures.markup import join, table, tag
from chicago_teach.probability import Distribution, Estimate
from chicago_teach.probability.seeds import generator
from chicago_teach.progress.student_lesson import StudentLesson
from chicago_teach.widgets.base.controls import as_tables, more_buttons, row, select, status
from chicago_teach.widgets.base.surface import Keys, Surface

SKILLS, LENGTHS = (50, 55, 60, 70), (10, 100, 400, 2000)
MOST_AT_ONCE = 100_000


class LuckLab(Surface):
    """Each game is a weighted coin, which your bot wins `skill` times in 100.

    >>> lab = LuckLab(skill=55, games=100)
    >>> lab.hold(20)
    >>> lab.data.total_count
    20
    """

    _kept = ("_skill", "_games", "_latest")
    _kinds = (Estimate,)

    def __init__(
        self,
        skill: int = 50,
        games: int = 10,
        *,
        lesson: StudentLesson | None = None,
        after: Keys = (),
        seed: int | None = None,
    ) -> None:
        self._skill, self._games = one_of(skill, "Skill", SKILLS), one_of(games, "Games", LENGTHS)
        self._rng = generator(seed)
        self._latest: list[Estimate] = []
        summary = "Hold many contests between two bots."
        super().__init__("Skill or luck?", summary, lesson, after)

    @property
    def data(self) -> Distribution[int]:
        """How many contests, at the present settings, had each number of wins."""
        return self._memory.data.sample(contest_sample(self._skill, self._games))

    def hold(self, contests: int = 1) -> None:
        with self._updating():
            self._do_hold(str(whole_number(contests, "The contests in one go", 1, MOST_AT_ONCE)))

    def _do_hold(self, contests: str) -> None:
        wins = self._rng.binomial(self._games, self._skill / 100, int(contests)).tolist()
        self._latest = [*self._latest, *(Estimate(n, self._games) for n in wins[-PLACES:])][
            -PLACES:
        ]
        with self._remembering() as memory:
            memory.add_samples({contest_sample(self._skill, self._games): Distribution.of(wins)})
        self._say(" ".join([self._headline(), *self._findings()]))

    def _do_skill(self, skill: str) -> None:
        self._skill, self._latest = int(skill), []

    def _do_games(self, games: str) -> None:
        self._games, self._latest = int(games), []

    def _headline(self) -> str:
        if not self._latest:
            return "Hold a contest."
        return f"Your bot won {self._latest[-1].successes:,} of {self._games:,}."

    def _findings(self) -> list[str]:
        data, games = self.data, self._games
        if data.total_count < 2:
            return []
        events = {
            "One bot won 70% or more": lambda wins: 10 * max(wins, games - wins) >= 7 * games,
            "Yours was clearly ahead": lambda wins: Estimate(wins, games).low > 0.5,
        }
        return [
            f"{words}: {Estimate(int(data.p(event) * data.total_count), data.total_count).rough}."
            for words, event in events.items()
        ]

    def _draw(self) -> Markup:
        skills = {skill: f"{skill}%" + " (equal bots)" * (skill == 50) for skill in SKILLS}
        latest = ([place, contest] for place, contest in enumerate(self._latest, start=1))
        so_far = f"{counted(self.data.total_count, 'contest')} so far."
        return join(
            row(
                more_buttons("Hold", "hold", (1, 50, 1000), "contest"),
                select("True chance", "skill", skills, self._skill),
                select("Games in each", "games", {n: f"{n:,}" for n in LENGTHS}, self._games),
            ),
            status(tag("strong", self._headline()), tag("span", so_far)),
            status(tag("span", finding) for finding in self._findings()),
            contests_chart(self._latest, Frame(900, 232, foot=30), self._headline()),
            as_tables(
                table("The latest contests", ["Contest", "Wins (95% interval)"], latest),
                key=legend(margin="95% interval", far="Clear of 50%"),
            ),
        )
