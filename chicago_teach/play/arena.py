"""Playing bots against each other, fairly."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from chicago_teach.base.inputs import InputError, quoted, whole_number
from chicago_teach.base.long_work import Report, reporting
from chicago_teach.base.student_code import NO_RETURN, explain, supervising, why_blank
from chicago_teach.play.advice import not_called, not_cards, shown
from chicago_teach.play.game import Game, IllegalAction
from chicago_teach.play.players import read_names
from chicago_teach.play.standings import Bot, Fault, Standings
from chicago_teach.probability.seeds import generator, next_seed

MOST_GAMES = 10**6
MOST_MOVES = 20_000


class _Mistake(NamedTuple):
    reason: str
    is_unfinished: bool = False


def arena(
    game: object,
    bots: Mapping[str, Bot],
    games: int = 1000,
    seed: int | None = None,
    *,
    progress: Report | None = None,
    **setup: Any,
) -> Standings:
    """Play every deal once with each bot in each seat, so that good cards favour nobody.

    `games` is rounded up to finish the last deal. Other keywords, such as `rules`, go to the game.

    >>> from chicago_teach import tricks
    >>> rivals = {"Ana": tricks.bot("steady"), "Bo": tricks.bot("steady")}
    >>> arena(tricks, rivals, games=10)["Ana"].value
    0.5
    """
    kind, players = _read_game(game), _read_bots(bots)
    names = tuple(players)
    deals = -(-whole_number(games, "The number of games", 1, MOST_GAMES) // len(names))
    rng, results = generator(seed), np.zeros((deals, len(names), len(names)))
    with reporting(progress, "Playing") as report, supervising() as timed:
        limited = {name: timed(bot) for name, bot in players.items()}
        for deal in range(deals):
            deal_seed = next_seed(rng)
            for shift in range(len(names)):
                table = kind(names[shift:] + names[:shift], seed=deal_seed, **setup)
                if fault := play_out(table, limited, deal * len(names) + shift + 1):
                    fault = replace(fault, bot=players[fault.name])
                    return Standings(names, table.judged_by or "wins", results[:deal], fault)
                results[deal, shift] = np.roll(_takings(table), shift)
            report(deal + 1, deals)
    return Standings(names, table.judged_by or "wins", results)


def play_out(game: Game[Any, Any, Any], bots: Mapping[str, Bot], number: int = 1) -> Fault | None:
    """Let the bots finish a game. If one goes wrong, the game stays where it happened."""
    while (seat := game.turn) is not None:
        name = game.players[seat]
        mistake = _move(game, bots[name], seat)
        if game.moves_made > MOST_MOVES and not game.is_over:
            mistake = _Mistake(f"The game was still going after {MOST_MOVES:,} moves.")
        if mistake:
            return Fault(name, mistake.reason, game, number, bots[name], mistake.is_unfinished)
    return None


def try_move(game: Game[Any, Any, Any], bot: Bot, seat: int) -> str:
    """Make the bot's move, or say what is wrong with it."""
    with supervising() as timed:
        mistake = _move(game, timed(bot), seat)
    return mistake.reason if mistake else ""


def _move(game: Game[Any, Any, Any], bot: Bot, seat: int) -> _Mistake | None:
    view = game.view(seat)
    try:
        action = bot(view)
    except Exception as error:
        return _Mistake(explain(error, bot))
    if action is ...:
        return _Mistake(why_blank(bot), is_unfinished=True)
    if action is None:
        return _Mistake(f"It gave no move. {NO_RETURN}")
    if action is view:
        return _Mistake("It returned the whole view. Return one of `view.legal_actions`.")
    try:
        game.play(action)
    except IllegalAction as error:
        move = view.legal_actions[0]
        is_word, is_one = isinstance(move, str), not isinstance(move, tuple)
        advice = not_called(action) if is_word else not_cards(action, one=is_one)
        return _Mistake(f"It chose {shown(action)}. {advice or error}")
    return None


def _takings(game: Game[Any, Any, Any]) -> list[float]:
    if game.judged_by == "chips":
        return [float(score) for score in game.scores]
    return [(seat in game.winners) / len(game.winners) for seat in range(len(game.players))]


def _read_game(game: object) -> Callable[..., Game[Any, Any, Any]]:
    kind = getattr(game, "Game", game)
    if not (isinstance(kind, type) and issubclass(kind, Game)):
        raise InputError(f"Name the game first, as in ct.arena(tricks, bots), not {quoted(game)}.")
    if kind.judged_by is None:
        raise InputError("Nobody decides anything in this game, so all bots would be alike.")
    return kind


def _read_bots(bots: object) -> dict[str, Bot]:
    if not isinstance(bots, Mapping) or len(bots) < 2:
        raise InputError(
            'Give two or more bots by name, as in {"mine": my_bot, "Rita": tricks.bot("steady")}.'
        )
    for name, bot in bots.items():
        if not callable(bot):
            raise InputError(
                f"The bot {quoted(name)} must be a function, with no brackets after its name, "
                f"not {quoted(bot)}."
            )
    players = dict(zip(read_names(list(bots)), bots.values(), strict=True))
    if len(players) < len(bots):
        raise InputError("Two bots have names that differ only in their spaces. Rename one.")
    return players
