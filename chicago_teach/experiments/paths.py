"""The paths that a tree shows: all of them, or the first levels where there are too many."""

from math import prod
from typing import Any

from chicago_teach.base.inputs import InputError
from chicago_teach.experiments.branches import OUTSIDE_LUCK, Narrated, NoExactAnswer
from chicago_teach.experiments.experiment import MOST_PATHS, Branch, Experiment
from chicago_teach.experiments.luck import MOST_SIDES, Luck
from chicago_teach.experiments.solving.replaying import Trial
from chicago_teach.experiments.solving.work import Work
from chicago_teach.probability.decimals import tidying

GOES_ON = object()
"""The result of a path that was cut short."""
LONGEST_PATH, FIRST_LEVELS, MOST_FIRST_PATHS = 150, 8, 3000
STEPS_AT_A_TIME, MOST_STEPS = 1000, 500_000
ENOUGH_TO_JUDGE, HOPELESS = 200, 20
"""After so many paths, a tree that looks this many times too big is given up."""


class TooBigToDraw(InputError):
    """Not even the first level of a tree can be shown."""


class _CutShort(BaseException):
    """It is no Exception, so that a student's `except` lets it through."""


class _Shallow(Narrated):
    def __init__(self, levels: int) -> None:
        super().__init__(MOST_SIDES)
        self._levels = levels

    def _choose(self, size: int) -> int:
        if self._at == self._levels:
            raise _CutShort
        return super()._choose(size)

    @property
    def share(self) -> float:
        """How much of the tree this path would be, if all the paths were like it."""
        return 1 / prod(map(float, self._sizes))


def finding_paths(experiment: Experiment) -> Work[list[Branch]]:
    """Yields between short spells of work."""
    if whole := (yield from _following(experiment, LONGEST_PATH, MOST_PATHS, is_whole=True)):
        yield from experiment.solving()
        experiment.exact()  # It refuses whatever takes its chance from elsewhere.
        return whole
    paths = yield from _following(experiment, 1, MOST_PATHS)
    if not paths:
        raise TooBigToDraw(
            f"This tree is too big to draw: its first step has over {MOST_PATHS:,} branches. "
            "Try widgets.Lab instead."
        )
    for levels in range(2, FIRST_LEVELS + 1):
        if not (deeper := (yield from _following(experiment, levels, MOST_FIRST_PATHS))):
            break
        paths = deeper
    levels = max(len(path.steps) for path in paths)
    if paths != (yield from _following(experiment, levels, max(len(paths), MOST_FIRST_PATHS))):
        raise NoExactAnswer(OUTSIDE_LUCK)
    return paths


def _following(
    experiment: Experiment, levels: int, most: int, *, is_whole: bool = False
) -> Work[list[Branch]]:
    """Nothing if there are over `most` paths, or if they must be whole and one is cut short."""
    luck, paths = _Shallow(levels), list[Branch]()
    trial: Trial

    def follow(luck: Luck) -> Any:
        try:
            return trial(luck)
        except _CutShort:
            return GOES_ON

    results, covered, steps_taken = luck.every_branch(follow), 0.0, 0
    while True:
        # The time limit and the hold on printing must not outlast a spell of work.
        with experiment._calling(is_quiet=True) as (trial, _):
            before = len(paths)
            pause_at = steps_taken + STEPS_AT_A_TIME
            for result in results:
                paths.append(Branch(tuple(luck.steps), result))
                covered, steps_taken = covered + luck.share, steps_taken + len(luck.steps)
                is_hopeless = len(paths) > max(ENOUGH_TO_JUDGE, HOPELESS * most * covered)
                is_too_big = is_hopeless or len(paths) > most or steps_taken > MOST_STEPS
                if is_too_big or (is_whole and result is GOES_ON):
                    return []
                if steps_taken >= pause_at:
                    break
        experiment._require_values(path.result for path in paths[before:])
        if steps_taken < pause_at:
            forms = tidying({path.result for path in paths})
            return [Branch(steps, forms.get(result, result)) for steps, result in paths]
        yield
