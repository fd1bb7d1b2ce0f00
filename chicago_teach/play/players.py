"""Who sits at the table."""

from collections.abc import Iterable

from chicago_teach.base.inputs import InputError, as_list, quoted

LONGEST_NAME = 40
COMPUTER_NAMES = ("Rita", "Sam", "Tariq", "Uma", "Vic", "Wen", "Ximena", "Yusuf", "Zoe")


def read_name(name: object) -> str:
    """A name with its stray spaces tidied away."""
    if not isinstance(name, str) or not name.strip():
        raise InputError(f'A name must be some text, such as "Rita", not {quoted(name)}.')
    tidy = " ".join(name.split())
    if len(tidy) > LONGEST_NAME:
        raise InputError(
            f"The name {quoted(tidy)} is too long. Use {LONGEST_NAME} letters at most."
        )
    return tidy


def read_names(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(read_name(name) for name in as_list(names, "The players", '["You", "Rita"]'))


def read_players(players: Iterable[str], fewest: int, most: int) -> tuple[str, ...]:
    """The names in seat order."""
    names = read_names(players)
    if not names:
        raise InputError('A game needs players. Give their names, such as ["You", "Rita"].')
    if not fewest <= len(names) <= most:
        wanted = fewest if fewest == most else f"{fewest} to {most}"
        raise InputError(f"This game is for {wanted} players, not {len(names):,}.")
    for seat, name in enumerate(names):
        if name in names[:seat]:
            raise InputError(
                f"Two players are called {quoted(name)}. Add a letter to tell them apart."
            )
    return names


def as_object(name: str) -> str:
    """A name as it reads in the middle of a sentence."""
    return "you" if name == "You" else name


def as_owner(name: str) -> str:
    return "your" if name == "You" else f"{name}'s"
