"""What to say to code that returns something near to its move, and not the move itself."""

from numbers import Real

from chicago_teach.base.inputs import quoted

SUITS = ("clubs", "diamonds", "hearts", "spades")


def not_a_move(value: object) -> str:
    """Advice that holds in any game, or nothing."""
    if callable(value):
        name = getattr(value, "__name__", "it")
        return f"That is a function. To get its answer, call it with brackets: `{name}(…)`."
    return ""


def not_cards(value: object, *, one: bool) -> str:
    """What the value is, where `one` card or a list of them was wanted, or else nothing."""
    several = value if isinstance(value, list | tuple | set) else None
    whole = "the card itself" if one else "a list of the cards themselves"
    for each in [value] if several is None else several:
        if isinstance(each, bool):
            return f"{each} is the answer to a test. Return {whole}, and use the test to choose."
        if isinstance(each, Real):
            what = "a number, such as a card's `.rank` or its place in the hand"
            return f"{quoted(each)} is only {what}. Return {whole}."
        if isinstance(each, str) and each in SUITS:
            return f"{quoted(each)} is only a card's `.suit`. Return {whole}."
        if each is None and several:
            return f"It has `None` in it, as `append` and `sort` return. Return {whole}."
        if isinstance(each, list | tuple | set) and several:
            return f"That has one list inside another. Return {whole}."
    if one and several is not None and len(several) != 1:
        return (
            "Return one card from that list, and not the list. `min` gives its lowest."
            if several
            else "That list is empty. Even then, there must be one card to return."
        )
    return not_a_move(value)
