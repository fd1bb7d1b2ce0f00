"""Calling against passing, for every chance of taking all five tricks."""

from chicago_teach.base.numerals import percent
from chicago_teach.pictures import svg
from chicago_teach.pictures.charts.axes import Frame, path, percent_mark
from chicago_teach.pictures.markup import Markup, table
from chicago_teach.tricks.stakes import RoundedStakes, Stakes

QUARTERS = (0, 0.25, 0.5, 0.75, 1)


def break_even_words(stakes: Stakes) -> str:
    if stakes.break_even == 1:
        return "Never call: a kept call would gain you nothing."
    return f"Call if your chance of all five is above about {percent(stakes.break_even, 0)}."


def break_even_chart(stakes: Stakes, frame: Frame) -> Markup:
    def line(fail: float, sweep: float, cls: str) -> Markup:
        return path([(frame.x(0), frame.y(fail)), (frame.x(1), frame.y(sweep))], cls)

    even = stakes.break_even
    x = frame.x(even)
    y = frame.y(stakes.pass_and_fail + even * (stakes.pass_and_sweep - stakes.pass_and_fail))
    zone = svg.rect(x, frame.top, frame.right - x, frame.bottom - frame.top)
    return frame.chart(
        f"Two lines, for calling and for passing. {break_even_words(stakes)}",
        "Your chance of taking all five tricks",
        "Your chance of winning the match",
        svg.group(zone, svg.upright(x, y, frame.bottom, "ct-claimed"), cls="ct-zone"),
        frame.gridlines((share, percent_mark(share)) for share in QUARTERS),
        (svg.text(percent_mark(at), frame.x(at), frame.bottom + 19) for at in QUARTERS),
        line(stakes.pass_and_fail, stakes.pass_and_sweep, "ct-typical"),
        line(stakes.call_and_fail, stakes.call_and_sweep, "ct-trail"),
        svg.circle(x, y, 6, "ct-dot"),
    )


def stakes_table(stakes: RoundedStakes) -> Markup:
    def line(choice: str, *chances: float) -> list[str]:
        return [choice, *(f"{stakes.points(chance)}%" for chance in chances)]

    calling = line("Call", stakes.call_and_sweep, stakes.call_and_fail)
    passing = line("Pass", stakes.pass_and_sweep, stakes.pass_and_fail)
    headings = ["If you", "and take all five", "and do not"]
    return table("Your chance of winning the match", headings, [calling, passing])


def stakes_working(stakes: RoundedStakes) -> str:
    gain, loss = stakes.points(stakes.gain), stakes.points(stakes.loss)
    unit = "point" if gain == "1" else "points"
    return f"A kept call adds {gain} {unit} of chance. A failed call costs {loss}."
