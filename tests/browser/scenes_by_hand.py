"""Every kind of hands-on item, untouched and at its fullest. The kernel imports this."""

from IPython.display import display

import chicago_teach as ct
from chicago_teach.course.hands_on.form import stored
from chicago_teach.course.items import Guess
from tests import by_hand

WRONG = {
    "sentence": ["1/5", "4/5", "more"],
    "table": [1, 2, 2],
    "tree": ["5/8", "3/8", "3/8", "5/7", "1/7"],
    "deep": ["5/8", "5/8", ""],
    "people": [200, 800, 90, 620],
    "venn": [0, 3, 2],
    "venn3": [1, 1, 0, 1],
    "two_way": [2, 4, 2],
    "grid": [6, 7, 8, 9, 10, 11, 7, 8, 9, 11, 12, ""],
    "elevens": ["5 and 6"],
    "ways": [(5, 6), (4, 4)],
    "shade": "A'",
    "either": "A",
    "paths": "red, blue",
    "cells": "B",
    "fair": [2, 3, 7],
    "outs": "As Ks Qh",
    "kinds": by_hand.KINDS | {"A 2, and a 12": "Neither"},
    "hands": by_hand.HANDS[::-1],
    "charts": {"Chart P": "36 rolls", "Chart Q": "360 rolls", "Chart R": "3,600 rolls"},
    "six": 0.5,
}
GUESSED = {
    "shape": [9, 10, 11, 12, 12, 13, 12, 12, 11, 10, 9],
    "wait": [2, 5, 9, 14, 18, 20, 18, 14, 9, 5, 3, 2, 1, 1, 1, 0, 0, 0, 0, 0],
    "means": [min(n, 24 - n) for n in range(25)],
    "pairs": WRONG["kinds"],
    "price": 40,
    "rarest": sorted(by_hand.HANDS),
}


def opened(profile="student"):
    by_hand.write_course(".")
    return ct.lesson(by_hand.SLUG, profile=profile)


def untouched():
    lesson = opened("untouched")
    for item in lesson.content.items:
        yield item.key, (lesson.predict if isinstance(item, Guess) else lesson.ask)(item.key)


def tried():
    lesson = opened("tried")
    for key, answer in WRONG.items():
        lesson.check(key, answer)
        lesson.hint(key)
        yield key, lesson.ask(key)


def finished():
    lesson = opened("finished")
    for key in WRONG:
        lesson.check(key, stored(lesson.content.find(key, by_hand.Question).form.right))
        if key in ("tree", "shade", "kinds", "six"):
            yield key, lesson.ask(key)
    for key, guess in GUESSED.items():
        lesson.lock_in(key, guess)
        reveal = lesson.reveal(key)
        reveal.press("roll", "1000")
        reveal.press("open")
        yield key, reveal


def show(group, only=()):
    for key, widget in group():
        if only and key not in only:
            continue
        widget._wire.title = f"{key}, {group.__name__}"
        display(widget)
