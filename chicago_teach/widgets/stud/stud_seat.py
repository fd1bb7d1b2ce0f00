"""The stud table from the first seat. It is drawn from that view and the public log alone."""

from chicago_teach import stud
from chicago_teach.base.numerals import percent
from chicago_teach.cards import Cards
from chicago_teach.pictures.games.stud_board import middle, others, place_tile
from chicago_teach.pictures.markup import Markup, div, join, strong, tag, with_cards
from chicago_teach.stud.events import Acted, Awarded, Opened, Shown
from chicago_teach.stud.odds import Equity
from chicago_teach.stud.scene import Scene
from chicago_teach.widgets.base.controls import button, callout, row
from chicago_teach.widgets.cards.held_cards import patter

ASSUMES = "This assumes random hidden cards, no more folds and no more bets. ± is a 95% margin."


def stud_baize(
    game: stud.Game, shown: int, title: str, next_rules: stud.Rules, task: str, buttons: Markup
) -> Markup:
    """The table after the first `shown` events of the log."""
    view = game.view(0)
    scene, latest = Scene(game.players, view.log[:shown]), view.log[shown - 1]
    lit = Cards()
    in_focus: tuple[int | None, ...] = (view.turn,)
    if isinstance(latest, Awarded):
        lit, in_focus = latest.cards, latest.prize.seats
    elif shown < len(view.log):
        coming = view.log[shown]
        in_focus = (coming.seat if isinstance(coming, Acted) else None,)
    mine, *theirs = (
        place_tile(place, hole=None if seat else view.hole, lit=lit, is_on=seat in in_focus)
        for seat, place in enumerate(scene.places)
    )
    news = "" if isinstance(latest, Opened) else latest
    if isinstance(latest, Shown) and isinstance(view.log[shown], Awarded):
        task = "Showdown. Who takes what? Step on to see."
    words = patter(scene.opening, " ", news, " ", strong(task))
    notice = "" if next_rules == game.rules else f"Next hand: {next_rules}"
    near = div("ct-near", mine, div("ct-panel", words, row(buttons)))
    pots = middle(scene, f"{game.rules} · {title}", lit, notice)
    return div("ct-baize is-stud", others(theirs), pots, near)


def prompt(view: stud.View) -> str:
    if view.betting.is_bring_in:
        return "Your turn: you must put something in."
    if view.to_call:
        return f"Your turn: {view.to_call:,} to stay in."
    return "Your turn: checking is free."


def move_buttons(view: stud.View, ticket: str) -> Markup:
    def label(action: str, cost: int) -> str:
        if cost == view.stacks[view.seat]:
            return f"All-in {cost:,}"
        total = view.bets[view.seat] + cost
        words = action.replace("-", " ").capitalize()
        if action in ("complete", "raise"):
            return f"{words} to {total:,}" + ("" if cost == total else f" (pay {cost:,})")
        return f"{words} {cost:,}" if cost else words

    return join(
        button(label(action, cost), "move", f"{ticket} {action}", primary=not place, data_once=True)
        for place, (action, cost) in enumerate(view.betting.costs.items())
    )


def coach_says(view: stud.View, equity: Equity | None) -> Markup:
    if equity is None:
        return callout(tag("p", "The coach speaks when it is your turn."), tone="coach")
    spade = f"spade half {percent(equity.spade)}, " if view.rules.spade else ""
    price = "There is no bet to call."
    if view.to_call:
        needed = percent(view.pot_odds, 0)
        price = f"Calling {view.to_call:,} for a pot of {view.pot:,} needs {needed}."
    share, parts = f"Your share: {equity.share.rough}", f" ({spade}best hand {equity.hand.rough}). "
    return callout(
        tag("p", tag("b", share), parts, tag("b", price)),
        tag("p", equity.why_certain and join(with_cards(equity.why_certain), " "), ASSUMES),
        tone="coach",
    )
