"""One trial on the felt, draw by draw."""

from collections.abc import Iterator
from typing import NamedTuple

from chicago_teach.base.inputs import listed
from chicago_teach.experiments.models.model import Model, Stage
from chicago_teach.experiments.models.playing import Trial
from chicago_teach.experiments.models.words import result_words
from chicago_teach.pictures.markup import Markup, classes, div, span, strong, symbol, unseen
from chicago_teach.pictures.models.devices import picture, swatch, tokens

MOST_IN_TRAY, LETTERS_IN_TRAY = 15, 26
FIRST_SECONDS, QUICKENING, LEAST_SECONDS, MOST_WATCHED = 1.0, 0.8, 0.16, 30


class Moment(NamedTuple):
    trial: Trial
    draws: int
    """How many have begun. One more than there are means that the trial is over."""
    is_moving: bool = False
    seconds: float = 0.0

    @property
    def is_over(self) -> bool:
        return self.draws > len(self.trial.first + self.trial.second)

    @classmethod
    def ending(cls, trial: Trial) -> "Moment":
        return cls(trial, len(trial.first + trial.second) + 1)


def moments(trial: Trial) -> Iterator[Moment]:
    """Each draw is quicker than the last, and a very long trial skips to its end."""
    for draws in range(1, min(len(trial.first + trial.second), MOST_WATCHED) + 1):
        seconds = max(LEAST_SECONDS, FIRST_SECONDS * QUICKENING ** (draws - 1))
        yield Moment(trial, draws, True, seconds)
        yield Moment(trial, draws, False, seconds * 0.6)


def told(trial: Trial) -> str:
    """All of a trial, for a screen reader."""
    drawn = ", then ".join(listed(each) for each in (trial.first, trial.second) if each)
    return f"You got {drawn}. {_verdict(trial)}."


def felt(model: Model, moment: Moment | None) -> Markup:
    """With no moment, the first device waits."""
    if moment is None:
        device = div("ct-on-show", picture(model.first.device), _key(model.first))
        return div("ct-mat", device, div("ct-dish", "What comes will land here."), div("ct-landed"))
    trial, is_moving = moment.trial, moment.is_moving
    first = trial.first[: moment.draws]
    second = trial.second[: max(0, moment.draws - len(first))]
    stage, drawn = (model.stages[trial.stage], second) if second else (model.first, first)
    device = picture(stage.device, drawn, keeps_out=not stage.replace, is_moving=is_moving)
    return div(
        "ct-mat",
        div("ct-on-show", device, _key(stage)),
        _tray(model, trial, moment.draws - is_moving),
        div(classes("ct-landed", out=not trial.counts), moment.is_over and strong(_verdict(trial))),
        style=f"--beat:{moment.seconds:.2f}s",
    )


def outcome(model: Model, trial: Trial) -> Markup:
    """A whole trial on one line."""
    tray = _tray(model, trial, len(trial.first + trial.second))
    return div("ct-mat is-strip", tray, div("ct-landed", strong(_verdict(trial))), role="status")


def _key(stage: Stage) -> Markup:
    device = stage.device
    has_amounts = any(amount > 1 for _, amount in device.parts)
    entries = (
        span(
            swatch(device, label), span(label, cls="ct-name"), has_amounts and strong(f"{amount:,}")
        )
        for label, amount in device.parts
    )
    return div(classes("ct-holds", many=len(device.parts) > 4), entries)


def _tray(model: Model, trial: Trial, landed: int) -> Markup:
    everything = trial.first + trial.second
    letters = sum(3 if model.first.device.is_pack else len(str(each)) + 2 for each in everything)
    are_named = letters <= LETTERS_IN_TRAY
    first = tokens(model.first.device, trial.first, are_named=are_named)
    second = tokens(model.stages[trial.stage].device, trial.second, are_named=are_named)
    shown = [
        span(place == len(first) and symbol("→"), token, data_key=place)
        for place, token in enumerate([*first, *second][:landed])
    ]
    earlier = len(shown) - MOST_IN_TRAY
    return div(
        classes("ct-dish", roomy=are_named and len(everything) <= 6),
        unseen(listed(everything[:landed])),
        span(earlier > 0 and span(f"{earlier} …"), shown[-MOST_IN_TRAY:], aria_hidden="true"),
    )


def _verdict(trial: Trial) -> str:
    return f"Result: {result_words(trial.result)}" if trial.counts else "This trial does not count"
