"""A model as it is being built, and what each of the builder's controls does to it.

A control is named for its place and its job, as in "0.kind", "1.amount.2" or "record.sign".
"""

from dataclasses import dataclass, replace

from chicago_teach.base.inputs import InputError, quoted
from chicago_teach.experiments.models import editing
from chicago_teach.experiments.models.devices import read_label
from chicago_teach.experiments.models.editing import Place
from chicago_teach.experiments.models.model import Model, Stop

TYPED = ("number", "sides", "name", "amount", "size")
"""The jobs of the controls that are typed in."""
SEVERAL = "several"


@dataclass(frozen=True)
class Draft:
    model: Model
    chosen: int = 0
    """The stage whose device is on show."""
    shows_more: bool = False
    refused: tuple[str, ...] = ()
    """A field's name, what was typed in it, and why that will not do."""

    def require_whole(self) -> Model:
        """Otherwise a result would come from a value that is no longer on screen."""
        if self.refused:
            raise InputError("Mend the marked box first.")
        return self.model


def edited(draft: Draft, value: str, name: str) -> Draft:
    """A button has no name, and sends it as its value."""
    where, job, *rest = (name or value).split(".")
    place: Place = int(where) if where.isdigit() else where
    fresh = replace(draft, refused=())
    if job == "more":
        return replace(fresh, shows_more=not draft.shows_more)
    if job == "choose":
        return replace(fresh, chosen=int(place))
    try:
        model = _changed(draft.model, place, job, value, *map(int, rest))
    except InputError as error:
        if job not in TYPED:
            raise
        return replace(draft, refused=(name, value[:40], str(error)))
    except (LookupError, ValueError):
        return fresh  # The control was on an earlier drawing, as the second of two clicks can be.
    chosen = len(model.cases) if job == "branch" else draft.chosen
    if job == "kind":
        chosen = int(place)
    shows_more = draft.shows_more and job not in ("branch", "ask", "compare")
    return Draft(model, min(chosen, len(model.cases)), shows_more)


def _changed(model: Model, place: Place, job: str, value: str, part: int = 0) -> Model:
    match job:
        case "branch":
            return editing.with_new_case(model)
        case "ask" | "unask":
            return editing.with_question(model, place, job == "ask")
        case "if":
            return editing.with_question(model, place, value == "if")
        case "compare" | "uncompare":
            return editing.with_reading(model, place, sign="==" if job == "compare" else None)
        case "measure" | "scope" | "sign" | "label":
            return editing.with_reading(model, place, **{job: value})
        case "value":
            return editing.with_reading(model, place, value=read_label(value))
        case "size":
            return editing.with_reading(model, place, value=_number(value))
    return _changed_stage(model, int(place), job, value, part)


def _changed_stage(model: Model, place: int, job: str, value: str, part: int) -> Model:
    match job:
        case "kind":
            return editing.with_kind(model, place, value)
        case "sides":
            return editing.with_sides(model, place, _number(value))
        case "name":
            return editing.with_name(model, place, part, value)
        case "amount":
            return editing.with_amount(model, place, part, _number(value))
        case "add":
            return editing.with_new_part(model, place)
        case "less":
            return editing.with_amount(model, place, len(model.stages[place].device.parts) - 1, 0)
        case "often" if value in ("1", "2", SEVERAL):
            number = 3 if value == SEVERAL else int(value)
            return editing.with_stage(model, place, stop=Stop.AFTER, number=number)
        case "often":
            return editing.with_stage(model, place, stop=Stop(value))
        case "number" | "times":
            return editing.with_stage(model, place, number=_number(value))
        case "wanted":
            return editing.with_stage(model, place, label=value)
        case "replace":
            return editing.with_stage(model, place, replace=value == "True")
        case "remove":
            return editing.without_case(model, place)
    raise LookupError(job)


def _number(typed: str) -> int:
    try:
        return int(typed.replace("−", "-")[:20])
    except ValueError:
        raise InputError(f"That needs a whole number, not {quoted(typed)}.") from None
