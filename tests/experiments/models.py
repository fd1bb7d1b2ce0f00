"""Models made as a student makes them, by using the builder's controls at random."""

import random
from contextlib import suppress

from bs4 import BeautifulSoup

from chicago_teach import InputError
from chicago_teach.experiments.models.arguments import model_of
from chicago_teach.experiments.models.drafts import Draft, edited
from chicago_teach.experiments.models.examples import EXAMPLES, PLAIN
from chicago_teach.pictures.models.builder import Builder

AWKWARD = ['"', "'", "\\", "a\\n", "<b>", "{0}", "'); x=('", '"""', "é♠", "# x", "None", "\u202ex"]
NAMES = [*AWKWARD, "red", "1", "2", "0", "-3", "10", "", "x" * 17]
WAITING = model_of({1: 2, 2: 1, 5: 2}, until="each", replace=False)
NUMBERS = ["1", "2", "2", "3", "3", "4", "0", "-1", "1.5", "six", "9" * 30]


def controls(draft):
    page = BeautifulSoup(Builder(draft).__html__(), "html.parser")
    return page.find_all(attrs={"data-action": True})


def use(control, rng):
    """The value and the name that it sends."""
    if control.name == "select":
        return rng.choice(control.find_all("option"))["value"], control["name"]
    if control.name == "input":
        return rng.choice(NAMES if "is-name" in control["class"] else NUMBERS), control["name"]
    return control["value"], ""


def drafts(seed, edits):
    rng = random.Random(seed)
    draft = Draft(rng.choice([PLAIN, WAITING, *(each.model for each in EXAMPLES.values())]))
    for _ in range(edits):
        with suppress(InputError):
            draft = edited(draft, *use(rng.choice(controls(draft)), rng))
        yield draft
