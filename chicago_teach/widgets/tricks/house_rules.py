"""The trick table's menus of house rules."""

from dataclasses import dataclass, replace
from typing import Any

from chicago_teach.base.inputs import one_of
from chicago_teach.base.numerals import counted
from chicago_teach.pictures.markup import Markup, folded, tag
from chicago_teach.tricks.rules import HOUSE_RULES, Rules
from chicago_teach.widgets.base.controls import button, row, select

OFF_OR_ON = {"off": "Off", "on": "On"}


@dataclass
class NextRules:
    """The rules for the next match. The one in play is untouched until they apply."""

    chosen: dict[str, Any]

    @staticmethod
    def like(rules: Rules) -> "NextRules":
        return NextRules({name: getattr(rules, name) for name in HOUSE_RULES})

    def change(self, name: str, value: str) -> None:
        self.chosen[one_of(name, "The house rule", HOUSE_RULES)] = value == "on"

    def applied_to(self, rules: Rules) -> Rules:
        return replace(rules, **self.chosen)

    def drawer(self, in_play: Rules) -> Markup | None:
        if not (meanings := _meanings(in_play)):
            return None
        on = sum(getattr(in_play, name) for name in HOUSE_RULES)
        is_waiting = self.applied_to(in_play) != in_play
        warning = is_waiting and tag("small", "The match on the table keeps its own rules.")
        return folded(
            f"House rules: {on} on" if on else "House rules",
            (row(self._menu(name), tag("small", meaning)) for name, meaning in meanings.items()),
            row(button("Start a game with these", "apply", primary=True), warning),
        )

    def _menu(self, name: str) -> Markup:
        chosen = "on" if self.chosen[name] else "off"
        return select(HOUSE_RULES[name], "setting", OFF_OR_ON, chosen, name)


def in_force(rules: Rules) -> str:
    """A line that names the house rules that are on, if any are."""
    labels = [label.lower() for name, label in HOUSE_RULES.items() if getattr(rules, name)]
    return f"House rules: {'; '.join(labels)}." if labels else ""


def _meanings(rules: Rules) -> dict[str, str]:
    """Of each house rule that could make a difference to a match with these numbers."""
    meanings = {}
    if rules.call_needs < rules.goal:
        meanings["caller_leads"] = "A caller leads the first trick, and only one player may call."
        kept, usual = counted(rules.call_points, "point"), rules.call_points + rules.last_trick
        meanings["call_includes_last_trick"] = f"A kept call brings {kept} in all, not {usual}."
    if rules.exchanges:
        meanings["last_hand_after_tricks"] = (
            "The last comparison waits until after the tricks, so it gives nothing away."
        )
    return meanings
