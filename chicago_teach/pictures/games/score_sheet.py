"""The dice game's score sheet."""

from functools import lru_cache

from chicago_teach import dice
from chicago_teach.base.numerals import counted
from chicago_teach.dice.events import PotSettled, Throw
from chicago_teach.pictures.games.dice_faces import die
from chicago_teach.pictures.markup import Markup, classes, scrolling, span, symbol, tag, unseen

ROOMY_ROWS = 3
"""With more players than this the sheet shows totals only, in slim rows, so that more fit."""
MOST_PLACED = 4


def odds_text(rules: dice.Rules, target: int) -> str:
    """A round's chance, unreduced so that rounds are easy to compare.

    >>> odds_text(dice.Rules(), 7)
    '6/36'
    """
    throw = dice.totals(rules.dice, rules.sides)
    return f"{throw.counts[target]}/{throw.total_count}"


def signed(chips: int) -> str:
    return f"{chips:+,}".replace("-", "−") if chips else "0"


def points_words(game: dice.Game, seat: int) -> list[str]:
    """One seat's points during play. At the end everyone's, or in a crowd the leaders' as well."""
    everyone, seats = range(len(game.players)), [seat]
    if game.is_over:
        placed = sorted(everyone, key=lambda each: (each not in game.winners, -game.scores[each]))
        seats = placed[:MOST_PLACED]
        if seat not in seats:
            seats[-1] = seat
    words = [f"{game.players[each]}: {counted(game.scores[each], 'point')}" for each in seats]
    left_out = game.is_over and len(everyone) - len(seats)
    return [*words, f"and {left_out} more"] if left_out else words


def score_sheet(game: dice.Game, *, show_odds: bool = True) -> Markup:
    """A row for each player and a column for each round, with every throw."""
    log, rules = game.log, game.rules
    throws = {(event.seat, event.round): event for event in log if isinstance(event, Throw)}
    tie_breaks = max(0, game.round - len(game.targets))
    rounds = dict(enumerate([*game.targets, *[rules.tie_break_target] * tie_breaks], start=1))
    now = None if game.is_over else game.round
    draw_dice = len(game.players) <= ROOMY_ROWS + (not rules.ante)

    def heading(number: int, target: int) -> Markup:
        name = tag("small", "Tie-break ") if number > len(game.targets) else unseen("Round ")
        odds = tag("small", unseen(", chance "), odds_text(rules, target), cls="ct-odds")
        look = classes(now=number == now)
        return tag("th", name, target, show_odds and odds, scope="col", cls=look)

    def cell(seat: int, number: int) -> Markup:
        if throw := throws.get((seat, number)):
            return _throw_cell(throw.faces, throw.working, throw.is_hit, rules.sides, draw_dice)
        if number == now and seat == game.turn:
            return tag("td", symbol("▸", "to roll"), cls="is-next", data_follow=True)
        return _OUT if seat in game.eliminated else _EMPTY

    def row(seat: int, name: str) -> Markup:
        badge = seat in game.winners and symbol("★ ", "Winner: ")
        out = seat in game.eliminated and tag("small", " out")
        return tag(
            "tr",
            tag("th", span(badge, name, out, cls="ct-name"), scope="row"),
            (cell(seat, number) for number in rounds),
            rules.ante > 0 and tag("td", signed(game.chips[seat]), cls="ct-chips"),
            tag("td", game.scores[seat], cls="ct-points", data_follow=seat in game.winners),
            cls=classes(winner=seat in game.winners),
        )

    top = tag(
        "tr",
        tag("th", "Round", show_odds and tag("small", " Chance", cls="ct-odds"), scope="col"),
        (heading(number, target) for number, target in rounds.items()),
        rules.ante > 0 and tag("th", "Chips", scope="col", cls="ct-chips"),
        tag("th", "Points", scope="col", cls="ct-points"),
    )
    body = tag("tbody", (row(seat, name) for seat, name in enumerate(game.players)))
    foot = None
    if rules.ante:
        pots = {event.round: event.pot for event in log if isinstance(event, PotSettled)}
        if now and game.pot:
            pots[now] = game.pot
        cells = [tag("td", pots.get(number)) for number in rounds]
        foot = tag("tfoot", tag("tr", tag("th", "Pot", scope="row"), cells, tag("td", colspan=2)))
    sheet = tag("table", tag("thead", top), body, foot, cls=classes("ct-sheet", slim=not draw_dice))
    return scrolling("Score sheet", sheet, cls="ct-sheet-box")


_EMPTY = tag("td")
_OUT = tag("td", symbol("–", "out"), cls="is-out")


@lru_cache(maxsize=2048)
def _throw_cell(
    faces: tuple[int, ...], working: str, is_hit: bool, sides: int, draw_dice: bool
) -> Markup:
    drawn = draw_dice and span((die(face, sides) for face in faces), cls="ct-thrown")
    total = span(sum(faces), is_hit and " ✓", aria_hidden="true")
    spoken = unseen(working + ", hit" * is_hit)
    return tag("td", drawn, total, spoken, cls=classes(hit=is_hit), title=working)
