"""What to say to code that returns something near to its move, and not the move itself."""

from numbers import Real

from chicago_teach.base.inputs import quoted

SUITS = ("clubs", "diamonds", "hearts", "spades")


def shown(value: object) -> str:
    """As `quoted` has it, but with no address for a function."""
    return getattr(value, "__name__", "a function") if callable(value) else quoted(value)


def not_called(value: object) -> str:
    """Advice that holds for any answer or move, or else nothing."""
    if callable(value):
        return f"That is a function. To get its answer, call it with brackets: `{shown(value)}(…)`."
    return ""


def not_cards(value: object, *, one: bool) -> str:
    """What the value is, where `one` card or a list of them was wanted, or else nothing."""
    several = value if isinstance(value, list | tuple | set) else None
    that, first = ("That is", value) if several is None else ("That holds", next(iter(several), ""))
    instead = f"Return {'the card itself' if one else 'a list of the cards themselves'}."
    if isinstance(first, bool):
        return f"{that} the answer to a test, and not the card that passed it. {instead}"
    if isinstance(first, Real):
        return f"{that} a number, such as a card's `.rank` or its place in the hand. {instead}"
    if isinstance(first, str) and first in SUITS:
        return f"{that} only a card's `.suit`. {instead}"
    if isinstance(first, list | tuple | set):
        return f"That has one list inside another. {instead}"
    if one and several and len(several) > 1:
        return "Return one card from that list, and not the list. `min` gives its lowest."
    if one and several is not None and not several:
        return "That list is empty. Even then, there must be one card to return."
    return not_called(value)
