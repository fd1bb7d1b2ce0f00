"""Controls for choosing house rules and players."""

from collections.abc import Callable, Mapping
from dataclasses import asdict
from itertools import chain, count, islice
from typing import Any

from markupsafe import Markup

from chicago_teach import dice
from chicago_teach.base.inputs import InputError
from chicago_teach.dice.rules import MAX_DICE, MAX_PLAYERS, MAX_SIDES
from chicago_teach.pictures.markup import folded, join
from chicago_teach.play.players import COMPUTER_NAMES, read_players
from chicago_teach.widgets.base.controls import button, callout, row, select, text_field

OFF_OR_ON = {False: "Off", True: "On"}

MENUS: Mapping[str, tuple[str, Mapping[Any, object]]] = {
    "scoring": ("A hit scores", {"one": "1 point", "round": "Its target"}),
    "order": (
        "Order",
        {
            "ascending": "Ascending",
            "descending": "Descending",
            "outward": "Outward",
            "shuffled": "Shuffled",
        },
    ),
    "dice": ("Dice", {n: n for n in range(1, MAX_DICE + 1)}),
    "sides": ("Sides", {n: n for n in range(2, MAX_SIDES + 1)}),
    "ante": ("Ante", {0: "None", 1: 1, 2: 2, 3: 3, 5: 5, 10: 10}),
    "elimination": ("Elimination", OFF_OR_ON),
    "tie_break": ("Tie-break", OFF_OR_ON),
}


class RuleMenus:
    """A menu for each rule. The choices stay as picked, even while they make no sense together."""

    def __init__(self, rules: dice.Rules) -> None:
        self.chosen = asdict(rules)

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


class TableSettings:
    """The rules and players for the next game. The game in play is untouched until they apply."""

    def __init__(
        self, rules: dice.Rules, people: tuple[str, ...], computers: tuple[str, ...]
    ) -> None:
        self._rules = RuleMenus(rules)
        self._first_people = people
        self._people_text = ", ".join(people)
        self._first_computers = computers
        self._computer_count = len(computers)

    def change(self, name: str, value: str) -> None:
        if name == "people":
            self._people_text = value
        elif name == "computers":
            self._computer_count = int(value)
        else:
            self._rules.change(name, value)

    def read(self) -> tuple[dice.Rules, tuple[str, ...], tuple[str, ...]]:
        """The rules, the people and the computers, or an error that says why not."""
        people = self._first_people  # A name given in code may have a comma in it.
        if self._people_text != ", ".join(people):
            people = tuple(name for name in map(str.strip, self._people_text.split(",")) if name)
        spare = chain(COMPUTER_NAMES, (f"Bot {n}" for n in count(len(COMPUTER_NAMES) + 1)))
        names = chain(self._first_computers, (n for n in spare if n not in self._first_computers))
        computers = tuple(islice((n for n in names if n not in people), self._computer_count))
        if not people and not computers:
            raise InputError("A game needs players. Type a name, or add a computer player.")
        players = read_players((*people, *computers), 1, MAX_PLAYERS)
        return self._rules.read(), players[: len(people)], computers

    @property
    def refusal(self) -> str:
        return _refusal(self.read)

    def panel(self) -> Markup:
        counts = {n: n for n in range(MAX_PLAYERS + 1)}
        people = text_field(
            "People (commas between)", self._people_text, name="people", data_action="setting"
        )
        return folded(
            "House rules and players",
            row(self._rules.menus("setting")),
            row(
                people,
                select("Computers", "setting", counts, self._computer_count, "computers"),
                button("Start a game with these", "apply", primary=True),
            ),
            self.refusal and callout(self.refusal, tone="warn", role="alert"),
        )


def _refusal(read: Callable[[], object]) -> str:
    """Why some settings cannot be played, or nothing if they can."""
    try:
        read()
    except InputError as error:
        return str(error)
    return ""
