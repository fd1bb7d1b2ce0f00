"""The numbers of the trick game, and its house rules."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from chicago_teach.base.inputs import InputError, as_list, made_by, quoted, switch, whole_number
from chicago_teach.cards import Category

HAND = 5
MOST_POINTS = 200
MOST_EXCHANGES = 4  # A fifth could need more cards than the pack has.
HOUSE_RULES = {
    "caller_leads": "Caller leads",
    "call_includes_last_trick": "Call includes last trick",
    "last_hand_after_tricks": "Last hand after tricks",
}
"""The rules that are on or off, each with its label for a menu."""


@dataclass(frozen=True, repr=False)
class Rules:
    """Every number in the game, and three house rules from Swedish tables.

    `points` has one for each `Category`, from high card up.

    >>> Rules(goal=30, hang_at=25).points[Category.FLUSH]
    5
    """

    goal: int = 52
    hang_at: int = 42
    call_needs: int = 15
    call_points: int = 15
    last_trick: int = 5
    exchanges: int = 2
    points: tuple[int, ...] = tuple(kind.points for kind in Category)
    caller_leads: bool = False
    """A caller leads the first trick. Once the non-dealer has called, the dealer is not asked."""
    call_includes_last_trick: bool = False
    """A kept call brings `call_points` in all, with nothing more for the last trick."""
    last_hand_after_tricks: bool = False
    """The last comparison is made and scored after the tricks, so it gives nothing away."""

    def __post_init__(self) -> None:
        for name, low, high in (
            ("goal", 1, MOST_POINTS),
            ("hang_at", 0, None),
            ("call_needs", 0, None),
            ("call_points", 0, MOST_POINTS),
            ("last_trick", 0, MOST_POINTS),
            ("exchanges", 0, MOST_EXCHANGES),
        ):
            number = whole_number(getattr(self, name), f"The rule {name}", low, high)
            object.__setattr__(self, name, number)
        for name in HOUSE_RULES:
            object.__setattr__(self, name, switch(getattr(self, name), f"The rule {name}"))
        object.__setattr__(self, "points", _read_points(self.points))
        if not self.last_trick and not (self.exchanges and any(self.points[:3])):
            raise InputError(
                "With these rules hardly anyone could score, so the match would never end. "
                "Give points for the last trick, or for a pair."
            )

    @property
    def call_bonus(self) -> int:
        """What a kept call brings beyond the points for the last trick."""
        return self.call_points - (self.last_trick if self.call_includes_last_trick else 0)

    @property
    def has_late_comparison(self) -> bool:
        """With no exchanges there is no comparison to put off."""
        return self.last_hand_after_tricks and self.exchanges > 0

    def __repr__(self) -> str:
        return f"Rules({', '.join(f'{name}={value!r}' for name, value in stated(self).items())})"


def stated(rules: Rules) -> dict[str, Any]:
    """The fields, less any house rule that is off.

    A student's stored screen is found by a hash of the rules' repr, or of a saved game. So both
    must stay as they were before there were house rules, for as long as none is on.
    """
    return {name: rule for name, rule in asdict(rules).items() if rule or name not in HOUSE_RULES}


def _read_points(points: object) -> tuple[int, ...]:
    if isinstance(points, Mapping):
        for kind in points:
            if not isinstance(kind, Category):
                raise InputError(f"Points go to a cards.Category, not to {quoted(kind)}.")
        points = [points.get(kind, kind.points) for kind in Category]
    table = as_list(points, "The points", "[0, 1, 2, 3, 4, 5, 6, 7, 8, 10]")
    if len(table) != len(Category):
        raise InputError(
            f"The points need {len(Category)} numbers, from high card up to royal flush, "
            f"not {len(table)}."
        )
    named = zip(table, (f"The points for {kind.phrase}" for kind in Category), strict=True)
    return tuple(whole_number(number, what, high=MOST_POINTS) for number, what in named)


STANDARD = Rules()


def read_rules(rules: object) -> Rules:
    return made_by("tricks.Rules", Rules, rules, "The rules")
