"""Reading version 2 screens: a widget's attributes, under a hash of its arguments' reprs.

The hash cannot be undone, so a screen is migrated when a widget with those arguments asks for it.
"""

import json
import zlib
from collections.abc import Callable, Mapping
from typing import Any

from chicago_teach.play import Game
from chicago_teach.progress.record.progress import SCREEN

Fields = dict[str, Any]

BOXES = {"GuessBox": "PredictionCard", "QuestionBox": "ExerciseCard", "RevealBox": "RevealCard"}
RENAMED = {"is_coached": "coach", "rivals.chosen": "rival", "up": "showing"}


def _dice_table(old: Fields) -> Fields:
    parts = {"rules": "rules.chosen", "people": "people_text", "computers": "computer_count"}
    menus = {name: old[f"settings.{was}"] for name, was in parts.items()}
    had_menus = {"next_game": {"NextGame": menus}} if menus["rules"] else {}
    return {"people_count": len(old["people"]["tuple"]), **had_menus}


def _trick_table(old: Fields) -> Fields:
    chosen = old.get("next_rules.chosen")
    return {"next_rules": {"NextRules": {"chosen": chosen}}} if chosen else {}


RESHAPED: dict[str, Callable[[Fields], Fields]] = {
    "BreakEvenLab": lambda old: dict(old["scores"]["dict"]),
    "DiceApp": _dice_table,
    "DiceTable": _dice_table,
    "RulesLab": lambda old: {
        name: part
        for side, both in old["choices"]["dict"]
        for name, part in zip((side, f"{side}_menus"), both["tuple"], strict=True)
    },
    "TrickStepper": lambda old: {"open_hands": old["is_open"]},
    "TrickTable": _trick_table,
}


def screen_name(name: str, given: Mapping[str, object]) -> str:
    """Where the screen was of a widget of that class, given just these arguments."""
    left_out = {"after", "lesson", "layout", *(() if name in BOXES else ("key",))}
    named = sorted((each, _described(given[each])) for each in given.keys() - left_out)
    return f"{SCREEN}{BOXES.get(name, name)}:{zlib.crc32(repr(named).encode()):08x}"


def quiz_screen_name(title: str) -> str:
    return f"{SCREEN}Quiz:{title}"


def screen_text(widget: str, text: str) -> str:
    """The same screen, as version 3 has it."""
    old = json.loads(text)
    undo = {name: old.pop(name) for name in ("clicks_since", "is_back") if name in old}
    wiped = [
        {
            "words": was["words"],
            "state": json.dumps(_state(widget, json.loads(was["screen"]))),
            "samples": was["samples"],
            "memos": was["notes"],
        }
        for was in (each["Wiped"] for each in old.pop("wiped", {"tuple": []})["tuple"])
    ]
    undo["wiped"] = {"tuple": [{"Wiped": each} for each in wiped]}
    return json.dumps({"state": _state(widget, old), **undo})


def _state(widget: str, old: Fields) -> Fields:
    kept = {RENAMED.get(k, k): v for k, v in old.items()}
    return kept | (RESHAPED[widget](old) if widget in RESHAPED else {})


def _described(value: object) -> str:
    if isinstance(value, Game):
        return value.dumps()
    if isinstance(value, dict):
        return repr({key: _described(each) for key, each in value.items()})
    return str(getattr(value, "__name__", type(value).__name__)) if callable(value) else repr(value)
