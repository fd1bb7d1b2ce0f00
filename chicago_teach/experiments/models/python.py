"""A model as the function that a student would have written, and as an experiment.

A label reaches the code only through `literal`. No name in the code comes from a student.
"""

import linecache
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import lru_cache
from hashlib import sha256
from typing import Any

from chicago_teach.experiments.experiment import Experiment
from chicago_teach.experiments.models.devices import Device, Kind, Label
from chicago_teach.experiments.models.model import (
    Measure,
    Model,
    Reading,
    Scope,
    Stage,
    Stop,
    View,
    view_of,
)

WIDEST, THE_REST = 72, "the rest"
_NAMES = {
    Kind.BAG: ("bag", "counter"),
    Kind.SPINNER: ("spinner", "spin"),
    Kind.DIE: ("die", "roll"),
    Kind.COIN: ("coin", "flip"),
    Kind.SUITS: ("pack", "card"),
    Kind.RANKS: ("pack", "card"),
}
"""For the device, and for one thing that comes from it."""
_OF_A_LIST = {
    Measure.OUTCOME: "tuple({0})",
    Measure.MIX: "tuple(sorted({0}{key}))",
    Measure.COUNT: "{0}.count({label})",
    Measure.TOTAL: "sum({0})",
    Measure.HIGHEST: "max({0})",
    Measure.LOWEST: "min({0})",
    Measure.GAP: "max({0}) - min({0})",
    Measure.DIFFERENT: "len(set({0}))",
    Measure.DRAWS: "len({0})",
}


@lru_cache(maxsize=64)
def code_of(model: Model) -> str:
    lines = _waiting(model) if model.first.waits else _in_stages(model)
    return "\n".join(["def trial(luck):", *_indented(lines)]) + "\n"


@lru_cache(maxsize=64)
def experiment_of(model: Model) -> Experiment:
    code = code_of(model)
    # The solver reads a function's source, and finds it here.
    file = f"<sampler {sha256(code.encode()).hexdigest()[:16]}>"
    linecache.cache[file] = len(code), None, code.splitlines(keepends=True), file
    names: dict[str, Any] = {}
    exec(compile(code, file, "exec"), names)  # noqa: S102
    return Experiment(names["trial"])


def literal(label: Label | None) -> str:
    """In double quotes, as in the lessons, unless the text needs escaping."""
    is_plain = isinstance(label, str) and repr(label)[1:-1] == label and '"' not in label
    return f'"{label}"' if is_plain else repr(label)


def _in_stages(model: Model) -> Iterator[str]:
    first, cases = model.first, model.cases
    name = "first" if cases else _NAMES[first.device.kind][1] + "s" * (not first.is_single)
    yield from _drawing(first, name, as_one=first.is_single)
    sources = dict.fromkeys(Scope, name)
    if cases:
        readings = [each for each in (model.given, model.record) if each]
        yield from _second_stage(model, {each.scope for each in readings})
        sources |= {Scope.ALL: "both", Scope.LAST: "last" if cases[-1].when else "second"}

    def read(reading: Reading) -> str:
        return _question(reading, sources[reading.scope], model.view(reading))

    yield from _ending(read(model.given) if model.given else None, read(model.record))


def _second_stage(model: Model, scopes: set[Scope]) -> Iterator[str]:
    first, cases = model.first, model.cases
    is_certain = cases[-1].when is None
    is_one = is_certain and all(case.stage.is_single for case in cases)
    if not is_certain:
        yield "second = []"
    for place, case in enumerate(cases):
        lines = _drawing(case.stage, "second", as_one=is_one)
        if case.when:
            yield f"{'elif' if place else 'if'} {_question(case.when, 'first', view_of(first))}:"
        elif place:
            yield "else:"
        yield from _indented(lines) if case.when or place else lines
    if Scope.ALL in scopes:
        yield f"both = [{'*' * (not first.is_single)}first, {'*' * (not is_one)}second]"
    if Scope.LAST in scopes and not is_certain:
        if view_of(first, cases, Scope.LAST).is_single:
            yield "last = second[0] if second else first"
        else:
            yield f"last = second or {'[first]' if first.is_single else 'first'}"


def _drawing(stage: Stage, name: str, *, as_one: bool) -> Iterator[str]:
    device = stage.device
    yield from _setting_out(device, device.amounts, is_drawn_down=not stage.replace)
    if as_one:
        yield f"{name} = {_one_from(device)}"
    elif stage.is_single:
        yield f"{name} = [{_one_from(device)}]"
    elif stage.replace:
        yield f"{name} = [{_one_from(device)} for _ in range({stage.number})]"
    else:
        yield f"{name} = luck.draw({_NAMES[device.kind][0]}, {stage.number})"


def _question(reading: Reading, source: str, view: View) -> str:
    label = literal(reading.label)
    if view.is_single:
        found = source if reading.label is None else f"int({source} == {label})"
    else:
        key = ", key=str" * view.is_mixed
        found = _OF_A_LIST[reading.measure].format(source, label=label, key=key)
    return _compared(found, reading)


def _waiting(model: Model) -> Iterator[str]:
    """It keeps counts, and not a list of the draws, so that the loop can be solved."""
    stage = model.first
    device, (holder, thing) = stage.device, _NAMES[stage.device.kind]
    kept: dict[str, tuple[str, list[str]]] = {}
    counted: dict[Label | None, str] = {}

    def keep(measure: Measure, label: Label | None = None) -> str:
        """Have the loop keep track of this, and give the Python that reads it."""
        if measure is Measure.COUNT:
            name = counted.setdefault(label, ("count", "other", "another")[len(counted) % 3])
            kept[name] = "0", [f"if {thing} == {literal(label)}:", f"    {name} += 1"]
        elif measure is Measure.DRAWS:
            name = f"{thing}s"
            kept[name] = "0", [f"{name} += 1"]
        elif measure is Measure.TOTAL:
            kept["total"], name = ("0", [f"total += {thing}"]), "total"
        elif measure is Measure.DIFFERENT:
            kept["seen"], name = ("set()", [f"seen.add({thing})"]), "len(seen)"
        else:
            name = thing
        return name

    if stage.stop is Stop.REPEAT:
        goes_on = f"{keep(Measure.DIFFERENT)} == {keep(Measure.DRAWS)}"
    elif stage.stop is Stop.EACH:
        goes_on = f"{keep(Measure.DIFFERENT)} < {len(device.amounts)}"
    else:
        measure = Measure.TOTAL if stage.stop is Stop.TOTAL else Measure.COUNT
        goes_on = f"{keep(measure, stage.label)} < {stage.number}"

    def read(reading: Reading) -> str:
        return _compared(keep(reading.measure, reading.label), reading)

    ending = _ending(read(model.given) if model.given else None, read(model.record))
    amounts = device.amounts
    if not stage.replace and kept.keys() <= {f"{thing}s", *counted.values()}:
        readings = (model.record, model.given or model.record)
        if all(reading.measure is not Measure.OUTCOME for reading in readings):
            amounts = _only(counted, amounts)
    yield from _setting_out(device, amounts, is_drawn_down=not stage.replace)
    yield from (f"{name} = {start}" for name, (start, _) in kept.items())
    yield f"while {goes_on}:"
    yield f"    {thing} = {_one_from(device)}"
    if not stage.replace:
        yield f"    {holder}[{thing}] -= 1"
    yield from _indented(line for _, lines in kept.values() for line in lines)
    yield from ending


def _only(wanted: Container[object], amounts: Mapping[Label, int]) -> Mapping[Label, int]:
    """Keeping count of what is left of every other label would make a wait too big to solve."""
    others = [amount for label, amount in amounts.items() if label not in wanted]
    if len(others) < 2 or THE_REST in wanted:
        return amounts
    return {label: amounts[label] for label in amounts if label in wanted} | {THE_REST: sum(others)}


def _setting_out(
    device: Device, amounts: Mapping[Label, int], *, is_drawn_down: bool
) -> Iterator[str]:
    if device.kind is Kind.DIE:
        return
    name = _NAMES[device.kind][0]
    if set(amounts.values()) == {1} and not is_drawn_down:
        (start, end), items = "[]", [*map(literal, amounts)]
    else:
        (start, end), items = "{}", [f"{literal(label)}: {n}" for label, n in amounts.items()]
    if len(whole := f"{name} = {start}{', '.join(items)}{end}") <= WIDEST:
        yield whole
        return
    yield f"{name} = {start}"
    yield from (f"    {', '.join(items[at : at + 4])}," for at in range(0, len(items), 4))
    yield end


def _one_from(device: Device) -> str:
    if device.kind is Kind.DIE:
        return f"luck.roll({device.sides})"
    return f"luck.pick({_NAMES[device.kind][0]})"


def _compared(found: str, reading: Reading) -> str:
    return f"{found} {reading.sign} {literal(reading.value)}" if reading.sign else found


def _ending(given: str | None, result: str) -> list[str]:
    return [*([f"luck.given({given})"] if given else []), f"return {result}"]


def _indented(lines: Iterable[str]) -> Iterator[str]:
    return (f"    {line}" for line in lines)
