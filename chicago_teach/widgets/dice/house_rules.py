"""Controls for choosing house rules and players."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import chain, count, islice
from typing import Any, get_args

from chicago_teach import dice
from chicago_teach.base.inputs import InputError
from chicago_teach.dice.rules import MAX_DICE, MAX_PLAYERS, MAX_SIDES, Order
from chicago_teach.pictures.markup import Markup, folded, join
from chicago_teach.play.players import COMPUTER_NAMES, read_players
from chicago_teach.widgets.base.controls import button, callout, row, select, text_field

Names = tuple[str, ...]
OFF_OR_ON = {False: "Off", True: "On"}

MENUS: Mapping[str, tuple[str, Mapping[Any, object]]] = {
    "scoring": ("A hit scores", {"one": "1 point", "round": "Its target"}),
    "order": ("Order", {order: order.capitalize() for order in get_args(Order)}),
    "dice": ("Dice", {n: n for n in range(1, MAX_DICE + 1)}),
    "sides": ("Sides", {n: n for n in range(2, MAX_SIDES + 1)}),
    "ante": ("Ante", {0: "None", 1: 1, 2: 2, 3: 3, 5: 5, 10: 10}),
    "elimination": ("Elimination", OFF_OR_ON),
    "tie_break": ("Tie-break", OFF_OR_ON),
}


@dataclass
class RuleMenus:
    """A menu for each rule. The choices stay as picked, even while they make no sense together."""

    chosen: dict[str, Any]

    def change(self, name: str, value: str) -> None:
        self.chosen[name] = next(key for key in self._options(name) if str(key) == value)

    def read(self) -> dice.Rules:
        return dice.Rules(**self.chosen)

    @property
    def refusal(self) -> str:
        return _refusal(self.read)

    def menus(self, action: str) -> Markup:
        return join(
            select(label, action, self._options(name), self.chosen[name], name)
            for name, (label, _) in MENUS.items()
        )

    def _options(self, name: str) -> Mapping[Any, object]:
        # Rules made in code may use an ante that the menu does not list.
        options, chosen = MENUS[name][1], self.chosen[name]
        return options if chosen in options else {**options, chosen: chosen}


@dataclass
class NextGame:
    """The rules and players for the next game. The game in play is untouched until they apply."""

    rules: dict[str, Any]
    people: str
    computers: int

    def change(self, name: str, value: str) -> None:
        if name == "people":
            self.people = value
        elif name == "computers":
            self.computers = int(value)
        else:
            RuleMenus(self.rules).change(name, value)

    def read(self, people: Names, computers: Names) -> tuple[dice.Rules, Names, Names]:
        """From who is playing now: the rules, the people and the computers, or why not."""
        if self.people != ", ".join(people):  # A name given in code may have a comma in it.
            people = tuple(name for name in map(str.strip, self.people.split(",")) if name)
        spare = chain(COMPUTER_NAMES, (f"Bot {n}" for n in count(len(COMPUTER_NAMES) + 1)))
        names = chain(computers, (n for n in spare if n not in computers))
        bots = tuple(islice((n for n in names if n not in people), self.computers))
        if not people and not bots:
            raise InputError("A game needs players. Type a name, or add a computer player.")
        players = read_players((*people, *bots), 1, MAX_PLAYERS)
        return RuleMenus(self.rules).read(), players[: len(people)], bots

    def refusal(self, people: Names, computers: Names) -> str:
        return _refusal(lambda: self.read(people, computers))

    def panel(self, refusal: str) -> Markup:
        label = "People (commas between)"
        people = text_field(label, self.people, name="people", data_action="setting")
        bots = select("Computers", "setting", range(MAX_PLAYERS + 1), self.computers, "computers")
        return folded(
            "House rules and players",
            row(RuleMenus(self.rules).menus("setting")),
            row(people, bots, button("Start a game with these", "apply", primary=True)),
            refusal and callout(refusal, tone="warn", role="alert"),
        )


def _refusal(read: Callable[[], object]) -> str:
    """Why some settings cannot be played, or nothing if they can."""
    try:
        read()
    except InputError as error:
        return str(error)
    return ""
