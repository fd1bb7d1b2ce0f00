"""Each player's chips as a column, cut across into pots."""

from collections.abc import Sequence

from chicago_teach.pictures import svg
from chicago_teach.pictures.charts.axes import real_width
from chicago_teach.pictures.games.stud_board import pot_label
from chicago_teach.pictures.markup import Markup, join, tag
from chicago_teach.stud.pots import make_pots, pot_name

WIDTH, TOP, BOTTOM, NAMES_WIDTH = 340, 20, 190, 130


def pot_layers(names: Sequence[str], put_in: Sequence[int], live: Sequence[int] = ()) -> Markup:
    """With no `live` seats, the columns are left whole. Chips above the last pot go back."""
    width = real_width(WIDTH)
    columns_end = width - NAMES_WIDTH
    room, tallest = columns_end / len(names), max(put_in) or 1
    matched = [min(chips, sorted(put_in)[-2]) for chips in put_in]
    pots = make_pots(matched, live)
    levels = [0, *(min(matched[seat] for seat in pot.seats) for pot in pots)]

    def y(chips: int) -> float:
        return BOTTOM - (BOTTOM - TOP) * chips / tallest

    def block(seat: int, low: int, high: int, cls: str) -> Markup | None:
        high = min(high, put_in[seat])
        size = {"width": room - 8, "height": y(low) - y(high)}
        return tag("rect", x=room * seat + 4, y=y(high), cls=cls, **size) if high > low else None

    def layer(number: int) -> Markup:
        low, high = levels[number : number + 2]
        words = f"{pot_label(pot_name(number, len(pots)))} {pots[number].chips:,}"
        # Thin layers would put their names on top of each other.
        middle = min((y(low) + y(high)) / 2 + 5, BOTTOM - 16 * number)
        return join(
            (block(seat, low, high, f"ct-layer is-{number}") for seat in range(len(names))),
            svg.text(words, columns_end + 4, max(middle, 16 * (len(pots) - number)), "ct-row-name"),
        )

    def column(seat: int) -> Markup:
        x, returned = room * (seat + 0.5), block(seat, levels[-1], put_in[seat], "ct-layer")
        amount = svg.text(f"{put_in[seat]:,}", x, y(put_in[seat]) - 5)
        return join(returned, amount, svg.text(names[seat], x, BOTTOM + 18))

    amounts = ", ".join(f"{name} {chips:,}" for name, chips in zip(names, put_in, strict=True))
    return tag(
        "svg",
        svg.group(map(column, range(len(names)))),
        svg.group(map(layer, range(len(pots)))),
        cls="ct-chart",
        viewBox=f"0 0 {width} {BOTTOM + 24}",
        data_wanted=WIDTH,
        role="img",
        aria_label=f"Chips put in: {amounts}.",
        style=f"flex:1 1 280px;max-width:{WIDTH}px",
    )
