"""What a release promises, as plain values. `python -m tests.release.describing` records it."""

import argparse
import dataclasses
import inspect
import json
import tempfile
import zlib
from copy import deepcopy
from fractions import Fraction
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

from chicago_teach import cli, dice, stud
from chicago_teach.cards import parse
from chicago_teach.course import samples
from chicago_teach.course.items import Question
from chicago_teach.probability import Distribution
from tests.lessons import LESSONS

HERE = Path(__file__).parent
PACKAGES = (
    "",
    ".authoring",
    ".cards",
    ".classroom",
    ".classroom.rolls",
    ".dice",
    ".play",
    ".probability",
    ".stud",
    ".tricks",
    ".widgets",
)
APP_NAMES = ("CoreProgress", "dice_app", "poker_app", "stud_app", "triangle_app", "tricks_app")
LESSON_METHODS = (
    "ask check code explain hand_in hint is_done name predict progress record_rolls restore "
    "reveal rolls solution start"
)


def arguments(value):
    """Each parameter's name, kind and default. None for what cannot be called."""
    try:
        parameters = inspect.signature(value).parameters.values()
    except (TypeError, ValueError):
        return None
    return [[p.name, p.kind.name, default(p.default)] for p in parameters if p.name != "self"]


def default(value):
    if value is inspect.Parameter.empty:
        return "required"
    return repr(value) if isinstance(value, str | int | float | tuple | None) else "an object"


def members(kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("chicago_teach")]
    fields = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()
    found = {*(name for base in ours for name in vars(base)), *(field.name for field in fields)}
    return sorted(name for name in found if not name.startswith("_"))


def names():
    public = {
        f"apps.live.{n}": getattr(import_module("chicago_teach.apps.live"), n) for n in APP_NAMES
    }
    for package in PACKAGES:
        module = import_module(f"chicago_teach{package}")
        public |= {f"{package}.{name}"[1:]: getattr(module, name) for name in module.__all__}
    for name, kind in list(public.items()):
        if inspect.isclass(kind):
            public |= {f"{name}.{member}": getattr(kind, member, None) for member in members(kind)}
    lesson = type(public["lesson"](1))
    public |= {f"lesson().{name}": getattr(lesson, name) for name in LESSON_METHODS.split()}
    ours = {n: v for n, v in public.items() if inspect.isclass(v) or inspect.isroutine(v)}
    return {name: arguments(ours.get(name)) for name in public}


def flags():
    [commands] = [a for a in cli._parser()._actions if isinstance(a, argparse._SubParsersAction)]
    return {
        f"{command} {' '.join(action.option_strings) or action.metavar}": [
            action.nargs,
            action.required,
        ]
        for command, parser in commands.choices.items()
        for action in parser._actions
    }


def item_keys(item):
    answer = getattr(item, "truth", None) or getattr(item, "answer", None)
    return {
        "noun": item.noun,
        "answer": str(answer) if isinstance(answer, str | int | Fraction) else None,
        "options": list(getattr(item, "options", ())),
        "slips": [slip.key for slip in getattr(item, "slips", ())],
    }


def keys():
    hand = parse("As 9h 4c")
    stored = {
        "samples": [
            samples.REAL_ROLLS,
            samples.draw_sample(hand, hand[:1], parse("2d")),
            samples.trick_sample(hand, hand[0]),
            samples.trick_sample(hand, None),
            samples.score_sample(30),
            samples.contest_sample(55, 100),
            samples.spade_sample(hand[:2], parse("2d"), 3, stud.Rules()),
            samples.price_sample(140, 20, 20, 50),
            samples.ruin_sample(45, 200, 200),
            samples.table_sample("scores", dice.Rules(), 3),
            samples.table_sample("results", dice.Rules(ante=1, order="outward"), 2),
        ]
    }
    for entry in LESSONS:
        stored[entry.slug] = [entry.number, entry.file_stem]
        stored |= {f"{entry.slug} {item.key}": item_keys(item) for item in entry.content.items}
    return stored


def marking(lessons=None):
    """A print of each answer and slip. A function stands for what it gives on the cases."""

    def plain(answer, question):
        if callable(answer):
            return [f"{answer(*deepcopy(case))}" for case in question.cases]
        if isinstance(answer, Distribution):
            return [f"{outcome} {answer[outcome]}" for outcome in answer]
        return str(answer)

    return {
        f"{lesson.slug} {question.key}": {
            key: zlib.crc32(repr([plain(answer, question) for answer in answers]).encode())
            for key, answers in [
                ("", [question.answer]),
                *((s.key, s.answers) for s in question.slips),
            ]
        }
        | {"kind": question.kind}
        for lesson in lessons or [entry.content for entry in LESSONS]
        for question in lesson.all(Question)
    }


def notebooks():
    """The code of every notebook and app page that the command hands out."""
    with tempfile.TemporaryDirectory() as folder:
        cli.main(["copy", folder, "--teacher", "--apps"])
        return {
            path.relative_to(folder).as_posix(): [
                "".join(cell["source"])
                for cell in json.loads(path.read_bytes())["cells"]
                if cell["cell_type"] == "code"
            ]
            for path in sorted(Path(folder).rglob("*.ipynb"))
        }


def recorded(part):
    """Each release's record of one part."""
    return {p.parent.name: json.loads(p.read_bytes()) for p in sorted(HERE.glob(f"*/{part}.json"))}


if __name__ == "__main__":
    folder = HERE / version("chicago-teach")
    folder.mkdir()  # A release is recorded once.
    for describe in (names, flags, keys, marking, notebooks):
        lines = (
            f"{json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}"
            for key, value in describe().items()
        )
        text = "{\n" + ",\n".join(lines) + "\n}\n"
        (folder / f"{describe.__name__}.json").write_text(text, encoding="utf-8")
