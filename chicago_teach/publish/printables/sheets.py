"""Score sheets, tally sheets and rule sheets."""

from collections.abc import Iterable, Sequence

from chicago_teach import cards, dice, tricks
from chicago_teach.course.rule_sheets import RULE_SHEETS, RuleSheet
from chicago_teach.pictures.games.hand_examples import EXAMPLES
from chicago_teach.pictures.markup import Markup, div, join, table, tag, with_cards
from chicago_teach.pictures.prose import prose

TOTALS = dice.Rules().totals
NAME_LINE = tag("p", "Name", tag("i"), "Date", tag("i"), cls="blanks")


def handed_out(*contents: object) -> Markup:
    """With a name line on every page, as a table's heading is, since pages are given out singly."""
    return div("sheet", div("each-page", NAME_LINE), div("pages", div(None, contents)))


def blank_table(
    headings: Sequence[object], first_column: Iterable[object], look: str = ""
) -> Markup:
    rows = ([first, *[""] * (len(headings) - 1)] for first in first_column)
    return div(f"grid {look}", table("", headings, rows))


def dice_scores() -> Markup:
    game = blank_table(["Name", *TOTALS, "Score"], [""] * 5, "named")
    advice = prose(
        "In each round, write the total that you threw. **Circle it** if it is the round's number."
    )
    return join(advice, [game] * 4)


def trick_scores() -> Markup:
    rules, steps = tricks.Rules(), ["First hand", "Second hand", "Last trick", "Call", "Total"]
    advice = prose(
        f"From {rules.call_needs} you may call, for ±{rules.call_points}. The last trick scores "
        f"{rules.last_trick}. From {rules.hang_at} you may not exchange. **{rules.goal} wins.**"
    )
    name = tag("p", "Name", tag("i"), cls="blanks")
    side = tag("div", name, blank_table(["Round", *steps], range(1, 21)))
    return join(advice, div("pair", side, side))


def tally() -> Markup:
    squares = div("squares", [tag("i")] * 18 * len(TOTALS), (tag("b", total) for total in TOTALS))
    return join(
        NAME_LINE,
        prose("Roll two dice, add them, and make one mark. Then shade a square for each roll."),
        blank_table(["Total", "Marks", "Count", "Share"], [*TOTALS, "All"], "marks"),
        squares,
    )


def class_tally() -> Markup:
    advice = prose(
        "Each student writes how often each total came up. Typed into a spreadsheet in this "
        "layout, the class dashboard can read it."
    )
    return join(advice, blank_table(["Name", *TOTALS], [*[""] * 32, "Sum"], "named tight"))


def rules_sheet(sheet: RuleSheet) -> Markup:
    parts = [tag("section", tag("h2", name), prose(text)) for name, text in sheet.sections.items()]
    if sheet.uses_poker_hands:
        rows: list[list[object]] = [["Hand", "What it is", "Example", "Points"]]
        for example, words in EXAMPLES.items():
            hand = cards.evaluate(example)
            rows += [[hand.category, words, with_cards(str(hand.best_five)), hand.category.points]]
        headings, *hands = (row if sheet is RULE_SHEETS["tricks"] else row[:-1] for row in rows)
        parts.append(table("The poker hands, best first", headings, hands))
    return join(parts)
