"""The sentence that builds a model. Every control sends "edit", which `drafts.edited` takes."""

from collections.abc import Mapping
from typing import Any

from chicago_teach.experiments.models import words
from chicago_teach.experiments.models.devices import LONGEST_LABEL, MOST_PARTS, Kind
from chicago_teach.experiments.models.drafts import SEVERAL, Draft
from chicago_teach.experiments.models.editing import GIVEN, RECORD, Place
from chicago_teach.experiments.models.model import (
    MOST_CASES,
    Measure,
    Reading,
    Stage,
    Stop,
    View,
    view_of,
)
from chicago_teach.pictures.markup import Markup, classes, div, join, span, tag
from chicago_teach.pictures.models.devices import picture, swatch

_NOTES = {
    Kind.COIN: "Heads and tails are equally likely.",
    Kind.SUITS: "52 cards, with 13 of each suit.",
    Kind.RANKS: "52 cards, with 4 of each rank.",
}


class Builder:
    """`foot` goes under the sentence, before the button that offers more."""

    def __init__(self, draft: Draft, foot: object = None, *, has_more: bool = True) -> None:
        self._draft, self._model = draft, draft.model
        self._foot, self._has_more = foot, has_more

    def __html__(self) -> Markup:
        model, refused = self._model, self._draft.refused
        lines = [
            self._line(0, self._stage(0)),
            *(self._case(place) for place in range(1, len(model.stages))),
            self._record(),
            model.given and self._given(model.given),
        ]
        sentence = div(
            classes("ct-sentence", long=model.cases),
            div("ct-sayings", lines),
            bool(refused) and tag("p", refused[-1], cls="ct-error", role="alert"),
            div("ct-row", self._foot, self._has_more and self._more()),
        )
        return div("ct-builder", sentence, self._workbench())

    def _stage(self, place: int) -> Markup:
        stage, has_others = self._model.stages[place], bool(self._model.cases)
        who = self._name_of(place)
        doing = words.DOING if place else {k: words.capital(v) for k, v in words.DOING.items()}
        is_chosen = str(place == self._draft.chosen).lower()
        show = f"{who}Show its device"
        return join(
            has_others
            and button(picture(stage.device), f"{place}.choose", show, "is-device", is_chosen),
            _menu(f"{who}Device", f"{place}.kind", doing, stage.device.kind),
            self._how_often(place, stage),
            stage.device.can_run_out
            and not stage.is_single
            and _menu(f"{who}Putting back", f"{place}.replace", words.REPLACING, stage.replace),
        )

    def _how_often(self, place: int, stage: Stage) -> Markup:
        who, device = self._name_of(place), stage.device
        is_several = not stage.waits and stage.number > 2
        options: dict[Any, str] = {1: "once", 2: "twice"}
        options[SEVERAL] = "times" if is_several else "more times"
        if not self._model.cases:
            can_add = view_of(stage).is_numeric
            options |= {k: v for k, v in words.UNTIL.items() if can_add or k is not Stop.TOTAL}
        chosen = stage.stop if stage.waits else SEVERAL if is_several else stage.number
        what = "Total to reach" if stage.stop is Stop.TOTAL else "Number of times"
        number = self._field(f"{who}{what}", f"{place}.number", stage.number)
        wanted = {label: label for label in device.amounts}
        counts = {n: words.times(n) for n in sorted({*range(1, 11), stage.number})}
        return join(
            is_several and number,
            _menu(f"{who}How often", f"{place}.often", options, chosen),
            stage.stop is Stop.TOTAL and number,
            stage.stop is Stop.GETS
            and join(
                _menu("Waiting for", f"{place}.wanted", wanted, stage.label),
                _menu("How many times", f"{place}.times", counts, stage.number),
            ),
        )

    def _case(self, place: int) -> Markup:
        cases, who = self._model.cases, self._name_of(place)
        when, is_first = cases[place - 1].when, place == 1
        leads = {"": "Then" if is_first else "Otherwise", "if": "If" if is_first else "Or if"}
        lead = _menu(f"{who}When", f"{place}.if", leads, "if" if when else "")
        return self._line(
            place,
            lead if place == len(cases) else span(leads["if"]),
            when and self._reading(place, when, view_of(self._model.first)),
            span(self._stage(place), cls="ct-clause"),
            _remove(f"{place}.remove", f"{who}Remove"),
        )

    def _record(self) -> Markup:
        record = self._model.record
        return self._line(
            RECORD,
            span("Record whether" if record.sign else "Record"),
            self._reading(RECORD, record, self._model.view(record)),
            record.sign and _remove(f"{RECORD}.uncompare", "Remove the yes or no"),
        )

    def _given(self, given: Reading) -> Markup:
        return self._line(
            GIVEN,
            span("Count only if"),
            self._reading(GIVEN, given, self._model.view(given)),
            _remove(f"{GIVEN}.unask", "Count every trial"),
        )

    def _reading(self, place: Place, reading: Reading, view: View) -> Markup:
        model, who = self._model, self._name_of(place)
        measures = {
            measure: words.measure_words(model, measure, view)
            for measure in view.measures(to_compare=reading.sign is not None)
        }
        labels = {label: label for label in view.labels}
        is_about_a_stage, is_a_thing = isinstance(place, int), reading.measure is Measure.OUTCOME
        parts = [
            span("it")
            if is_about_a_stage and view.is_single and is_a_thing
            else _menu(f"{who}What", f"{place}.measure", measures, reading.measure)
        ]
        if reading.label is not None:
            plurals = {label: words.counted_words(model, label) for label in view.labels}
            parts.append(_menu(f"{who}Counting", f"{place}.label", plurals, reading.label))
        if model.cases and not is_about_a_stage:
            parts.append(_menu(f"{who}Which stage", f"{place}.scope", words.SCOPES, reading.scope))
        if reading.sign:
            signs = {sign: words.SIGNS[sign] for sign in view.signs(reading.measure)}
            parts += [
                _menu(f"{who}Comparison", f"{place}.sign", signs, reading.sign),
                _menu(f"{who}Value", f"{place}.value", labels, reading.value)
                if is_a_thing
                else self._field(f"{who}Value", f"{place}.size", reading.value),
            ]
        return join(parts)

    def _more(self) -> Markup:
        model, is_open = self._model, self._draft.shows_more
        offers = {}
        if not model.record.sign:
            offers[f"{RECORD}.compare"] = "Ask yes or no"
        if not model.first.waits and len(model.cases) < MOST_CASES:
            offers["0.branch"] = "Add another way on" if model.cases else "Add a second stage"
        if not model.given:
            offers[f"{GIVEN}.ask"] = "Count only some"
        if not offers:
            return Markup()
        return join(
            button("Less" if is_open else "More…", "0.more", aria_expanded=str(is_open).lower()),
            is_open
            and span((button(offers[n], n, look="is-offer") for n in offers), cls="ct-offers"),
        )

    def _workbench(self) -> Markup:
        place = min(self._draft.chosen, len(self._model.cases))
        device = self._model.stages[place].device
        beside: object = span(_NOTES.get(device.kind))
        if device.kind is Kind.DIE:
            beside = span(self._field("Sides", f"{place}.sides", device.sides), " sides")
        elif device.parts:
            thing = "colour" if device.kind is Kind.BAG else "slice"
            beside = [
                button(f"Add a {thing}", f"{place}.add", is_on=len(device.parts) < MOST_PARTS),
                button(
                    f"Remove {device.parts[-1][0]}", f"{place}.less", is_on=len(device.parts) > 1
                ),
            ]
        amount_of = "How many" if device.kind is Kind.BAG else "Size of"
        parts = (
            span(
                swatch(device, label),
                self._field(f"{amount_of} {label}", f"{place}.amount.{n}", amount),
                self._field(f"Name {n + 1}", f"{place}.name.{n}", label, is_name=True),
            )
            for n, (label, amount) in enumerate(device.parts)
        )
        return div(
            classes("ct-mat", "is-bench", full=len(device.parts) > 4),
            div("ct-on-show", picture(device), div("ct-beside", beside)),
            bool(device.parts) and div("ct-fillings", parts),
            role="group",
            aria_label=f"{self._name_of(place)}Contents",
        )

    def _field(self, label: str, name: str, value: object, *, is_name: bool = False) -> Markup:
        is_refused = self._draft.refused[:1] == (name,)
        return tag(
            "input",
            type="text",
            inputmode=None if is_name else "numeric",
            maxlength=LONGEST_LABEL,
            autocomplete="off",
            autocapitalize="off",
            form="",  # In a question, Enter must make the change, and not hand in the answer.
            name=name,
            value=self._draft.refused[1] if is_refused else value,
            cls="ct-entry is-name" if is_name else "ct-entry",
            data_action="edit",
            data_key=name,
            aria_label=label,
            aria_invalid=is_refused and "true",
        )

    def _name_of(self, place: Place) -> str:
        """To tell a screen reader which line a control is on."""
        if not isinstance(place, int):
            return "Record: " if place == RECORD else "Count only if: "
        ways = len(self._model.cases)
        return f"Stage {2 if place else 1}{f', way {place}' * (place and ways > 1)}: " * bool(ways)

    def _line(self, place: Place, *parts: object) -> Markup:
        return div(
            classes("ct-saying", second=place not in (0, RECORD, GIVEN)), parts, data_key=place
        )


def button(
    face: object,
    name: str,
    label: str | None = None,
    look: str = "",
    pressed: str | None = None,
    *,
    is_on: bool = True,
    **attributes: object,
) -> Markup:
    return tag(
        "button",
        face,
        type="button",
        cls=f"ct-button {look}",
        value=name,
        data_action="edit",
        data_key=name,
        aria_label=label,
        aria_pressed=pressed,
        aria_disabled=None if is_on else "true",
        **attributes,
    )


def _remove(name: str, label: str) -> Markup:
    return button("×", name, label, "is-remove", data_once=True)


def _menu(label: str, name: str, options: Mapping[Any, object], chosen: object) -> Markup:
    return tag(
        "select",
        (tag("option", options[key], value=str(key), selected=key == chosen) for key in options),
        name=name,
        data_action="edit",
        data_key=name,
        data_chosen=str(chosen),
        aria_label=label,
    )
