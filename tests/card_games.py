"""For the tests of both card games."""

import re

from chicago_teach import cards


def play(game, *actions):
    for action in actions:
        game.play(action)
    return game


def of_kind(game, kind):
    return [event for event in game.log if isinstance(event, kind)]


def cards_in(value):
    """Every card that can be reached from a value."""
    if isinstance(value, cards.Card):
        return {value}
    if isinstance(value, tuple | list | set):
        return set().union(*map(cards_in, value))
    return cards_in(list(vars(value).values())) if hasattr(value, "__dataclass_fields__") else set()


def mentions(sent, card):
    return re.search(rf"{card}|\b{card.name}|[\" ]{card.code}\"", sent) is not None
