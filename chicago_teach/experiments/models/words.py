"""A model in plain words. The sampler's menus are made of the same phrases."""

from typing import Any

from chicago_teach.base.inputs import listed
from chicago_teach.cards.card import RANK_WORDS, plural
from chicago_teach.experiments.models.devices import Device, Kind, Label
from chicago_teach.experiments.models.model import (
    Measure,
    Model,
    Reading,
    Scope,
    Sign,
    Stage,
    Stop,
    View,
    view_of,
)

DOING = {
    Kind.BAG: "draw from a bag",
    Kind.SPINNER: "spin a spinner",
    Kind.DIE: "roll a die",
    Kind.COIN: "flip a coin",
    Kind.SUITS: "deal a card by suit",
    Kind.RANKS: "deal a card by rank",
}
UNTIL = {
    Stop.GETS: "until you get",
    Stop.EACH: "until you have one of each",
    Stop.REPEAT: "until one comes again",
    Stop.TOTAL: "until the total reaches",
}
REPLACING = {False: "keeping each out", True: "putting each back"}
SIGNS = {
    Sign.IS: "is",
    Sign.IS_NOT: "is not",
    Sign.AT_LEAST: "is at least",
    Sign.AT_MOST: "is at most",
}
SCOPES = {Scope.FIRST: "in stage 1", Scope.LAST: "in the last stage", Scope.ALL: "in both stages"}
_DRAWS = {Kind.SPINNER: "spins", Kind.DIE: "rolls", Kind.COIN: "flips"}
_MEASURES = {
    Measure.OUTCOME: "what comes, in order",
    Measure.MIX: "what comes, in any order",
    Measure.COUNT: "the number of",
    Measure.TOTAL: "the total",
    Measure.HIGHEST: "the highest",
    Measure.LOWEST: "the lowest",
    Measure.GAP: "highest minus lowest",
    Measure.DIFFERENT: "the number of different ones",
}


def sentence(model: Model) -> str:
    """
    >>> from chicago_teach.experiments.models.examples import EXAMPLES
    >>> sentence(EXAMPLES["dice"].model)
    'Roll a die twice. Record whether the total is 7.'
    """
    parts = [stage_words(model.first)]
    for place, case in enumerate(model.cases):
        lead = "otherwise," if place else "then"
        if case.when:
            asked = _reading(model, case.when, view_of(model.first), has_scope=False)
            lead = f"{'or if' if place else 'if'} {asked},"
        parts.append(f"{lead} {stage_words(case.stage)}")
    parts.append(f"record {recorded(model)}")
    if model.given:
        parts.append(f"count a trial only if {asked_of(model, model.given)}")
    return " ".join(f"{capital(part)}." for part in parts)


def recorded(model: Model) -> str:
    return "whether " * bool(model.record.sign) + asked_of(model, model.record)


def asked_of(model: Model, reading: Reading) -> str:
    return _reading(model, reading, model.view(reading), has_scope=bool(model.cases))


def stage_words(stage: Stage) -> str:
    device = stage.device
    often = times(stage.number)
    if stage.stop is Stop.GETS:
        often = f"{UNTIL[stage.stop]} {stage.label}" + f" {often}" * (stage.number > 1)
    elif stage.waits:
        often = UNTIL[stage.stop] + f" {stage.number:,}" * (stage.stop is Stop.TOTAL)
    how = f", {REPLACING[stage.replace]}" * (device.can_run_out and not stage.is_single)
    return f"{DOING[device.kind]}{_contents(device)} {often}{how}"


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")


def measure_words(model: Model, measure: Measure, view: View) -> str:
    if measure is Measure.DRAWS:
        nouns = {_DRAWS.get(stage.device.kind, "draws") for stage in model.stages}
        return f"the number of {nouns.pop() if len(nouns) == 1 else 'draws'}"
    if measure is Measure.OUTCOME and (view.is_single or view.waits):
        return "the last one" if view.waits else "what comes"
    return _MEASURES[measure]


def counted_words(model: Model, label: Label) -> str:
    """What follows "the number of"."""
    ranks = {word: plural(rank) for rank, word in RANK_WORDS.items()}
    if isinstance(label, int):
        return f"{label}s"
    has_ranks = any(stage.device.kind is Kind.RANKS for stage in model.stages)
    return ranks.get(label, label) if has_ranks else label


def result_words(result: Any, *, is_brief: bool = False) -> Any:
    """Numbers stay as they are, so that they can be charted along a line."""
    if isinstance(result, bool):
        return "yes" if result else "no"
    if not isinstance(result, tuple):
        return result
    return "".join(each[0].upper() for each in result) if is_brief else ", ".join(map(str, result))


def can_be_brief(model: Model) -> bool:
    """Whether its lists need shortening to fit under bars, and initials will do, as in HHT."""
    view = model.view(model.record)
    labels = view.labels
    initials = {label[0].upper() for label in labels if isinstance(label, str)}
    return len(initials) == len(labels) and len(labels) ** view.most_draws > 4


def capital(words: str) -> str:
    """Unlike `str.capitalize`, it leaves a student's labels as they were typed."""
    return words[:1].upper() + words[1:]


def _reading(model: Model, reading: Reading, view: View, *, has_scope: bool) -> str:
    parts = [
        measure_words(model, reading.measure, view),
        None if reading.label is None else counted_words(model, reading.label),
        SCOPES[reading.scope] if has_scope else None,
        reading.sign and SIGNS[reading.sign],
        reading.value,
    ]
    return " ".join(str(part) for part in parts if part is not None)


def _contents(device: Device) -> str:
    if device.kind is Kind.DIE:
        return f" with {device.sides} sides" * (device.sides != 6)
    if {amount for _, amount in device.parts} == {1}:
        return f" ({listed(label for label, _ in device.parts)})"
    parts = (f"{amount:,} {'× ' * isinstance(label, int)}{label}" for label, amount in device.parts)
    return f" ({listed(parts)})" * bool(device.parts)
