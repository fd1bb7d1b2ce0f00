"""The throws in dice games that are still being played, which are not yet in a student's tally."""

import json
from functools import lru_cache

from chicago_teach import dice
from chicago_teach.base.inputs import InputError
from chicago_teach.dice.events import Throw
from chicago_teach.probability import Distribution
from chicago_teach.progress.formats.saved_games import loads
from chicago_teach.progress.record.progress import SCREEN, Progress, Stamped

UNFINISHED = "unfinished"
"""The memo that stands for the games in live work, which holds no screens."""
TOTALS = {str(total): total for total in dice.Rules().totals}


def in_place_of_games(record: Progress) -> dict[str, Stamped]:
    """That memo, if the student has ever sat at a dice table."""
    tables = [memo for name, memo in record.memos.items() if name.startswith(f"{SCREEN}DiceTable")]
    totals = " ".join(str(total) for memo in tables for total in _thrown_in(memo.text))
    at = max((memo.at for memo in tables), default=0)
    return {UNFINISHED: Stamped(at, totals)} if at else {}


def unfinished_rolls(record: Progress) -> Distribution[int]:
    """From live work or a work file, whichever is later. A work code has neither."""
    sent = record.memos.get(UNFINISHED, Stamped())
    latest = max([sent, *in_place_of_games(record).values()], key=lambda memo: memo.at)
    return Distribution.of(TOTALS[word] for word in latest.text.split() if word in TOTALS)


@lru_cache(maxsize=256)
def _thrown_in(screen: str) -> tuple[int, ...]:
    try:
        game = loads(json.loads(screen)["state"]["game"]["game"])
    except (InputError, ValueError, LookupError, TypeError, RecursionError):
        return ()
    if not isinstance(game, dice.Game) or game.turn is None or game.rules != dice.Rules():
        return ()
    return tuple(event.total for event in game.log if isinstance(event, Throw))
