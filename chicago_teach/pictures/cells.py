"""How values look when they end a cell.

Tables use inline styles, because an untrusted notebook drops <style> and SVG.
"""

from typing import Any

from chicago_teach import dice, stud, tricks
from chicago_teach.base.numerals import counted, exact_text, is_readable, percent
from chicago_teach.cards import Card, Cards, Hand
from chicago_teach.pictures.charts.figures import DATA_COLOUR
from chicago_teach.pictures.games.card_faces import fan, ranked_fan
from chicago_teach.pictures.games.score_sheet import score_sheet
from chicago_teach.pictures.games.score_track import score_track
from chicago_teach.pictures.games.stud_board import middle, others, place_tile
from chicago_teach.pictures.markup import Markup, div, join, panel, stylesheet, tag, with_cards
from chicago_teach.probability import Distribution
from chicago_teach.stud.scene import Scene
from chicago_teach.tricks.coaching import Coaching

MOST_ROWS = 40
MOST_CHOICES = 5


def distribution_table(distribution: Distribution[Any]) -> Markup:
    """Each outcome with its fraction, its percentage and a bar."""
    if not distribution:
        return panel(tag("p", "No results yet."))
    total, tallest = distribution.total_count, max(distribution.counts.values())

    def row(outcome: object, count: int) -> Markup:
        chance = distribution[outcome]
        bar = f"width:{240 * count // tallest}px;height:14px;background-color:{DATA_COLOUR}"
        fraction = f"{count:,}/{total:,}" if is_readable(total) else exact_text(chance)
        cells = (tag("td", each) for each in (fraction, percent(chance), tag("div", style=bar)))
        return tag("tr", tag("th", str(outcome), scope="row"), cells)

    # Of a long distribution, the likeliest outcomes are the ones worth the room.
    counts = distribution.counts
    shown = set(sorted(counts, key=counts.__getitem__, reverse=True)[:MOST_ROWS])
    left_out = len(counts) - len(shown)
    headings = (tag("th", words, scope="col") for words in ("Outcome", "Fraction", "Share"))
    return tag(
        "table",
        left_out > 0 and tag("caption", f"The {MOST_ROWS} likeliest of {len(counts):,} outcomes"),
        tag("thead", tag("tr", headings, tag("td"))),
        tag("tbody", (row(outcome, n) for outcome, n in counts.items() if outcome in shown)),
        style="font-size:14px;margin-left:0",
    )


def observed_table(tally: Distribution[Any]) -> Markup:
    note = f"Simulated: {counted(tally.total_count, 'trial')}. Another run would differ a little."
    return join(distribution_table(tally), tag("p", note, style="font-size:14px"))


def _style(*names: str) -> Markup:
    """It reaches the page's widgets too, so it ends as theirs does."""
    return tag("style", Markup(stylesheet("theme", *names, "narrow")))


def dice_game(game: dice.Game) -> Markup:
    latest = " ".join(map(str, game.last_events)) or f"{game.players[0]} to roll first."
    style = _style("dice")
    return div("ct", style, score_sheet(game), tag("p", latest))


def trick_game(game: tricks.Game) -> Markup:
    """Only what is public. A view shows a hand."""
    style = _style("tricks")
    latest = " ".join(map(str, game.last_events))
    turn = "" if game.turn is None else f"Next: {game.players[game.turn]} ({game.phase})."
    track = score_track(game.players, game.scores, game.rules)
    return div("ct", style, track, tag("p", with_cards(latest), " ", tag("b", turn)))


def stud_game(game: stud.Game) -> Markup:
    """Only what is public. A view shows the hole cards."""
    style = _style("cards", "tricks", "stud")
    scene, latest = Scene(game.players, game.log), " ".join(map(str, game.last_events))
    tiles = [place_tile(place, is_on=seat == game.turn) for seat, place in enumerate(scene.places)]
    baize = div("ct-baize is-stud", others(tiles), middle(scene, str(game.rules)))
    return div("ct", style, baize, tag("p", with_cards(latest)))


def card_view(view: tricks.View | stud.View) -> Markup:
    words = tag("p", with_cards(f"You are {view.situation}."))
    return tag("div", fan(view.hand), words, style="font-size:15px")


def coaching(advice: Coaching) -> Markup:
    best = list(advice.values())[:MOST_CHOICES]
    lines = tag("ol", (tag("li", with_cards(str(choice))) for choice in best))
    return panel(join(lines, tag("p", advice.assumes)))


def some_cards(held: Card | Cards) -> Markup:
    drawn = fan([held] if isinstance(held, Card) else held) if held else "No cards"
    return tag("div", drawn, style="font-size:16px")


def ranked_hand(hand: Hand) -> Markup:
    return tag("div", ranked_fan(hand), tag("p", tag("b", hand.name)), style="font-size:16px")
