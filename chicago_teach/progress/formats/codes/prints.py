"""Stand-ins for the keys and options that a work code holds, and its lesson no longer has.

A code has only their prints. A stand-in keeps the print, until something gives the name again.
"""

import re
from collections.abc import Iterable
from dataclasses import replace

from chicago_teach.course.hands_on import form
from chicago_teach.course.lesson import Lesson
from chicago_teach.progress.formats.codes.packing import fingerprint
from chicago_teach.progress.record.progress import Progress, Stamped

KEY_BITS, OPTION_BITS = 16, 10
STAND_INS = {KEY_BITS: "#{}", OPTION_BITS: "…an earlier option, {}"}
"""They are stored. An option's sorts after its own words, so that those win a merge."""
_PATTERNS = {bits: re.compile(form.format("([0-9]{1,5})")) for bits, form in STAND_INS.items()}


def is_stand_in(name: str, bits: int) -> bool:
    return bool(_PATTERNS[bits].fullmatch(name))


def print_of(name: str, bits: int) -> int:
    match = _PATTERNS[bits].fullmatch(name)
    return int(match[1]) % (1 << bits) if match else fingerprint(name, bits)


def name_of(mark: int, bits: int, names: Iterable[str]) -> str:
    found = (n for n in names if fingerprint(n, bits) == mark and not is_stand_in(n, bits))
    return next(found, STAND_INS[bits].format(mark))


def known_as(name: str, bits: int, names: Iterable[str]) -> str:
    return name_of(print_of(name, bits), bits, names) if is_stand_in(name, bits) else name


def put_names_back(record: Progress, content: Lesson) -> None:
    """Replace each stand-in whose name the lesson, or the rest of the record, now gives."""
    stored = (*record.guesses, *record.questions, *record.memos, *record.ledgers)
    chosen = [(key, t.answer) for key, work in record.questions.items() for t in work.tries]
    chosen += record.guessed.items()
    unnamed = [pair for pair in chosen if "…" in pair[1]]
    if not unnamed and "#" not in "".join(stored):
        return
    items = {item.key: item for item in content.items}
    keys = [*items, *record.guesses, *record.questions, *record.writing]
    names = {n: ":".join(known_as(p, KEY_BITS, keys) for p in n.split(":")) for n in stored}

    def option(key: str, answer: str) -> str:
        known = list(items[names[key]].names if names[key] in items else ())
        for other, words in chosen:
            known += (form.pieces_in(words) or [words]) if names[other] == names[key] else ()
        if "…" in answer and (pieces := form.pieces_in(answer)):
            return form.stored(known_as(piece, OPTION_BITS, known) for piece in pieces)
        return known_as(answer, OPTION_BITS, known)

    if all(n == names[n] for n in stored) and all(option(*pair) == pair[1] for pair in unnamed):
        return
    old, blank = replace(record), Progress(record.lesson, record.student_id, is_version_1=True)
    record.guesses, record.questions, record.memos, record.ledgers = {}, {}, {}, {}
    for key, (at, text) in old.guesses.items():
        record.merge(replace(blank, guesses={names[key]: Stamped(at, option(key, text))}))
    for key, work in old.questions.items():
        tries = tuple(replace(each, answer=option(key, each.answer)) for each in work.tries)
        record.merge(replace(blank, questions={names[key]: replace(work, tries=tries)}))
    for name, memo in old.memos.items():
        record.merge(replace(blank, memos={names[name]: memo}))
    for name, ledger in old.ledgers.items():
        record.merge(replace(blank, ledgers={names[name]: ledger}))
