"""The sampler in each of its views, and model questions. The kernel imports this."""

import os
import tempfile

import chicago_teach as ct
from chicago_teach.authoring import model_of
from tests import modelling
from tests.browser.scenes import made, used

EIGHT = dict.fromkeys(("red", "blue", "green", "yellow", "purple", "lemon", "lime", "mint"), 12)


def run(*first, **arguments):
    return made("Sampler", *first, ("watch", ""), ("run", 1000), ("reveal", ""), **arguments)


def samplers():
    yield "more", made("Sampler", ("edit", "0.more"), things="counters")
    yield "two stages", made("Sampler", things="test")
    yield "full bag", made("Sampler", things=EIGHT, until="mint", replace=False)
    ways = ("edit", "0.branch"), ("edit", "0.more")
    yield "three ways", made("Sampler", *ways, things="test")
    yield "long names", run(things={"strawberry cream": 120, "orange fondant": 1000}, draws=2)
    yield "counters", run(things="counters")
    yield "medical test", run(things="test")
    yield "toys", run(things="toys")
    yield "dice", run(things="dice")
    yield "cards", run(device="suits", draws=5, replace=False, count="spades")
    yield "coins", run(device="coin", draws=3, record="outcome")
    yield "tree", made("Sampler", ("as_trials", ""), things="test", view="tree")
    yield "python", made("Sampler", things="test", view="python")


def opened():
    modelling.write_course(folder := tempfile.mkdtemp())
    os.chdir(folder)
    return ct.lesson(modelling.SLUG)


def questions():
    lesson = opened()
    lesson.check("socks", model_of(draws=2, count="red"))
    lesson.check("cereal", model_of("toys"))
    yield "untouched", lesson.ask("sixes")
    yield "tried", used(lesson.ask("socks"), ("edit", "try"))
    yield "right", lesson.ask("cereal")
    lesson.solution("hit")
    yield "solution", lesson.ask("hit")
