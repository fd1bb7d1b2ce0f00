"""Reading version 1 records and work codes. Their revision stands in for every time."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, TypeVar

from chicago_teach.base.inputs import InputError, switch, text_value, whole_number
from chicago_teach.course.folders import Course
from chicago_teach.course.items import Item
from chicago_teach.course.samples import MYSTERY, REAL_ROLLS
from chicago_teach.dice.mystery import MysteryPair
from chicago_teach.play import Game
from chicago_teach.probability import Distribution
from chicago_teach.progress.formats import saved_games
from chicago_teach.progress.formats.codes import answers
from chicago_teach.progress.formats.codes.answers import (
    EXPLANATION,
    GUESS,
    ID_BITS,
    QUESTION,
)
from chicago_teach.progress.formats.codes.packing import GARBLED, Unpacker, fingerprint
from chicago_teach.progress.record.ledger import COPIED, Ledger, Part
from chicago_teach.progress.record.progress import (
    EXPLAINED,
    HISTORY,
    ROLLS,
    Progress,
    Stamped,
    as_memo,
    read_counts,
)
from chicago_teach.progress.record.work import Attempt, Work

GameT = TypeVar("GameT", bound=Game[Any, Any, Any])
RIGHT_AT = 99
"""Later than any wrong try, which is timed by its place in the list."""
DECLINED = "declined"
"""The memo that lists the work in the browser that is said to be someone else's."""


def from_json(data: Mapping[str, Any]) -> Progress:
    revision = whole_number(data["revision"], "Its revision")

    def stamped(text: object) -> Stamped:
        return Stamped(revision + 1, text_value(text))

    def counts(stored: Mapping[str, int]) -> Distribution[Any]:
        return Distribution(read_counts((int(outcome), n) for outcome, n in stored.items()))

    record = Progress(
        text_value(data["lesson"]),
        text_value(data["student_id"]),
        stamped(data["name"]) if data["name"] else Stamped(),
        whole_number(data["saved_at"], "Its date"),
        guesses={key: stamped(guess) for key, guess in data["predictions"].items()},
        questions={key: _work(work) for key, work in data["exercises"].items()},
        writing={
            key: {f"0.{fingerprint(text_value(text), 32)}": text}
            for key, text in data["explanations"].items()
        },
        memos={name: stamped(text) for name, text in data["notes"].items()},
        is_version_1=True,
    )
    samples = {name: counts(stored) for name, stored in data["samples"].items()}
    if history := [counts(stored) for stored in data["tally"]]:
        samples[ROLLS], record.memos[HISTORY + ROLLS] = history[-1], stamped(as_memo(history))
    part = f"{record.student_id}{COPIED}{revision}"
    for name, sample in samples.items():
        if sample:
            record.ledgers[name] = Ledger({part: Part(Counter(sample.counts), Counter())})
    record.memos.pop("restored_as", None)
    if declined := " ".join(map(text_value, data.get("declined", ()))):
        record.memos[DECLINED] = Stamped(0, declined)
    if seed := record.memos.pop("mystery:pair", None):
        verdict = record.memos.pop("mystery:verdict", Stamped()).text
        record.memos[MYSTERY] = stamped(
            f"{MysteryPair.from_seed(int(seed.text)).weights}::{verdict}"
        )
    return record


def saved_game(record: Progress, kind: type[GameT]) -> GameT | None:
    """All that an app stored of its screen."""
    try:
        game = saved_games.loads(record.memo("game"))
    except InputError:
        return None
    return game if isinstance(game, kind) else None


def people_at_the_table(record: Progress) -> int:
    count = record.memo("people")
    return int(count) if count.isdecimal() else 1


def _work(stored: Mapping[str, Any]) -> Work:
    tries = (
        Attempt(
            RIGHT_AT if each["is_correct"] else place,
            switch(each["is_correct"], "A mark"),
            *(text_value(each[part]) for part in ("slip", "answer", "message")),
        )
        for place, each in enumerate(stored["attempts"])
    )
    hints = whole_number(stored["hints"], "A number of hints")
    return Work(tuple(tries), hints, 0 if switch(stored["saw_solution"], "A mark") else None)


def unpack(letters: str, course: Course) -> Progress:
    source = Unpacker(letters)
    content = answers.unpack_lesson(source, course)
    data: dict[str, Any] = {
        "lesson": content.slug,
        "student_id": f"{source.fixed(ID_BITS):012x}",
        "revision": source.count(),
        "name": source.text(),
        "tally": _unpack_rolls(source),
        "samples": dict(zip([REAL_ROLLS], _unpack_rolls(source)[-1:], strict=False)),
        "saved_at": 0,
        **{part: {} for part in ("predictions", "exercises", "explanations", "notes")},
    }
    items = answers.items_by_print(content)
    for _ in range(source.count()):
        key, item = answers.unpack_item(source, items)
        if (kind := source.fixed(2)) == QUESTION:
            data["exercises"][key] = _unpack_work(source, item)
        elif kind == GUESS:
            data["predictions"][key] = answers.unpack_option(source, item)
        elif kind == EXPLANATION:
            data["notes"][EXPLAINED + key] = "yes"
        else:
            raise InputError(GARBLED)
    return from_json(data)


def _unpack_rolls(source: Unpacker) -> list[dict[int, int]]:
    tallies = [{total: source.count() for total in range(2, 13)} for _ in range(source.fixed(3))]
    return [counts for counts in tallies if any(counts.values())]


def _unpack_work(source: Unpacker, item: Item | None) -> dict[str, Any]:
    is_correct, saw_solution, hints = source.fixed(1), source.fixed(1), source.fixed(2)
    marks = [(False, answers.unpack_slip(source, item)) for _ in range(source.fixed(2))]
    marks += [(True, "")] * is_correct
    attempts = [{"is_correct": ok, "slip": slip, "answer": "", "message": ""} for ok, slip in marks]
    answer = answers.unpack_answer(source, item)
    if attempts:
        attempts[-1]["answer"] = answer
    return {"attempts": attempts, "hints": hints, "saw_solution": bool(saw_solution)}
