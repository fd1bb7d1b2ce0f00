"""Every widget as it opens and at its fullest. The kernel imports this, and shows them all."""

import re

from IPython.display import display

import chicago_teach as ct
from chicago_teach import dice, widgets
from chicago_teach.course.items import Explain, Guess, Note, Question
from tests.card_games import play
from tests.helpers import page
from tests.lessons import COURSE
from tests.routes import Guide
from tests.tricks.matches import game_with

ROLLS = "Name,Red,Blue\n" + "".join(f"Åsa,{n % 6 + 1},{n * n % 6 + 1}\n" for n in range(40))
ROSTER = "ID,Name\n" + "".join(f"{n},Demo {n:02}\n" for n in range(3, 33))
FIGURE = re.compile(r"!\[|\|-|\$\$")
SWEETS = ["red", "red", "green", "yellow"]
TABS = ("classes", "live", "teach", "rolls", "codes", "results", "gradebook")


def made(name, *steps, **arguments):
    return used(getattr(widgets, name)(**{"seed": 1} | arguments), *steps)


def used(widget, *steps):
    """A step is an action and its value, or only an action, for the last button that sends it."""
    for step in steps:
        if isinstance(step, str):
            step = step, page(widget).select(f'button[data-action="{step}"]')[-1]["value"]
        widget.press(*map(str, step))
        widget._animation.rush()
        assert not page(widget).select(".ct-error"), (widget, step)
    return widget


def played(table, until, prefer=".is-primary"):
    """Makes the plainest move, until the table offers this."""
    for _ in range(200):
        table._animation.rush()
        if (soup := page(table)).select(until):
            return table
        move = soup.select_one(prefer) or soup.select_one(".ct-baize [data-refocus]")
        table.press(move["data-action"], move["value"])
    raise AssertionError(f"{table} never offered {until}.")


def tricks(until, *steps):
    table = made("TrickTable", scores=(20, 41), coach=True, speed="instant")
    return used(played(table, until, ".ct-baize .is-primary"), *steps)


def called(*calls):
    rules = ct.tricks.Rules(exchanges=0)
    game = game_with("As Ks Qs Js Ah", rules=rules, scores=(40, 41))
    table = made("TrickTable", game=play(game, *calls), speed="instant")
    return played(table, ".ct-banner", ".ct-baize .is-primary")


def stud(until, **arguments):
    return played(made("StudTable", coach=True, speed="instant", **arguments), until)


def caller(view):
    return next(move for move in ("check", "bring-in", "call") if move in view.legal_actions)


def uploaded():
    reader = made("RollsUpload")
    reader.upload("rolls.csv", ROLLS.encode())
    return reader


def in_parts():
    """A tally of taps and three files, and a fourth that may be one of those."""
    lesson = ct.lesson(5, profile="parts")
    reader = made("RollsUpload", lesson=lesson)
    for rows in range(3):
        reader.upload(f"Period 3, table {rows}.csv", (ROLLS + "Åsa,3,4\n" * rows).encode())
        reader.press("add", "other")
    reader.upload("rolls.csv", ROLLS.encode())
    return made("TallyPad", ("tap", 7), lesson=lesson), reader


def refused():
    splitter = made("PotSplitter")
    splitter.press("guess", "12.5", "0")
    return splitter


def games():
    """The five that are also apps."""
    everything = {"shares": True, "band": True, "error_chart": True, "choose_dice": True}
    for_chips = {"rules": dice.Rules(ante=2), "house_rules": True, "speed": "instant"}
    yield "mid-game", made("DiceTable", *["roll"] * 6, **for_chips)
    yield "won", made("DiceTable", *["roll"] * 11, speed="instant")
    yield "rolled", made("TriangleLab", "roll", "band", **everything)
    yield "many dice", made("TriangleLab", "roll", dice=10, **everything)
    yield "dealt", made("PokerDealer", "deal", "exact", size=7)
    yield "exchange", tricks('[data-action="exchange"]')
    yield "call", tricks('[value$="chicago"]')
    yield "tricks", tricks(".ct-trick:nth-child(4) .ct-card")
    yield "round over", tricks('[data-action="review"]')
    yield "call kept", called("chicago", "pass")
    yield "two calls", called("chicago", "chicago")
    yield "review", tricks('[data-action="review"]', "review", "step")
    yield "betting", stud(".ct-near .ct-dealt > :last-child .ct-fallen:nth-child(3)")
    for state, steps in (("showdown of eight", []), ("paid out", ["step"] * 3)):
        yield state, used(stud('[data-action="next_hand"]', opponents=7, bot=caller), *steps)
    yield "called", made("WhoseDie", "throw", "call")


def labs():
    yield "tested", made("AlarmLab", "test")
    yield "behind", made("BreakEvenLab", mine=15, theirs=41)
    yield "dealt", made("CallLab", "deal", "exact")
    yield "checked", made("ClaimChecker", "verdict", "play", "exact")
    yield "last claim", made("ClaimChecker", ("go", 7), "verdict", "play", "exact")
    for tab in TABS:
        yield tab, made("ClassDashboard", "demo", ("page", tab))
    yield (
        "by question",
        made("ClassDashboard", "demo", ("page", "results"), ("results", "questions")),
    )
    yield (
        "a student",
        made("ClassDashboard", "demo", ("page", "results"), "student", ("teach", "pause")),
    )
    gradebook = made("ClassDashboard", "demo", ("page", "gradebook"))
    gradebook.upload("9B.csv", ROSTER.encode())
    yield "roster", gradebook
    yield "rolled", made("ClassLab", "roll")
    yield "racing", made("ClockRace", *["hit"] * 5)
    yield "drawn", made("DrawLab", "toggle", "draw")
    yield "two hands", made("HandBuilder", "random")
    yield "dealt", made("LeadLab", "deal", "exact")
    yield "held", made("LuckLab", "hold")
    yield "judged", made("MysteryDice", "roll", "verdict")
    yield "typed", made("MysteryDice", ("count", 12, 3), ("count", 30, 5), rolls=ct.Distribution())
    yield "stacked", made("OutcomeGrid", "stack_all", "pick")
    yield "divided", made("PotSplitter", ("players", 4), "random", "divide")
    yield "set", made("PotSplitter", "divide", explore=False)
    yield "hinted", made("Practice", "focus", "hint", lessons=[1, 13])
    yield "called", made("PriceLab", "call")
    yield "read", uploaded()
    yield from (("in parts", widget) for widget in in_parts())
    yield "played", made("RoundsLab", "play")
    yield "played", made("RuinLab", "play", "exact")
    yield "stud", made("RuleBook", game="stud")
    yield "played", made("RulesLab", "play")
    yield "certain", made("RulesLab", "play", right=dice.Rules(dice=4, sides=20))
    yield "by players", made("RulesLab", "play", "view")
    yield "turned", made("SpadeLab", *["turn"] * 8, "simulate")
    yield "played", made("StreakLab", "play", "exact")
    yield "tapped", made("TallyPad", *(("tap", 2 + n % 11) for n in range(15)), "exact")
    yield "tried", made("TrickPuzzles", "try", difficulty="hard")
    yield "stepped", made("TrickStepper", *["try"] * 5)
    yield "reset", made("TriangleLab", "roll", "reset")
    yield "refused", refused()


def experiments():
    def sweets(luck):
        return luck.draw(SWEETS, 2)

    def until_six(luck, sides=6):
        rolls = 1
        while luck.roll(sides) != sides:
            rolls += 1
        return rolls

    long = {
        "At least one of them is red": lambda pair: "red" in pair,
        "The first of them is yellow": lambda pair: pair[0] == "yellow",
    }
    three = {"Even": lambda n: n % 2 == 0, "Over 4": lambda n: n > 4, "Under 3": lambda n: n < 3}
    yield "three", made("Events", experiment=ct.die(6), events=three)
    yield "long names", made("Events", experiment=sweets, events=long)
    yield "run", made("Lab", "run", compare=True)
    yield "means", made("Lab", "run", "reveal", "band", "side", mean_of=30)
    yield "endless", made("Lab", "run", experiment=until_six)
    yield "continuous", made("Lab", "run", experiment=lambda luck: luck.normal(170, 8))
    yield "words", made("Lab", "run", experiment=lambda luck: " and ".join(sweets(luck)))
    yield "sweets", made("Tree", experiment=sweets, event=lambda pair: "red" in pair)
    yield "frequencies", made("Tree", experiment=sweets, out_of=360, frequencies=True)
    yield "endless", made("Tree", experiment=until_six, event=2)
    yield "watched", made("Sampler", "watch", things="counters")


def cards():
    """A lesson's own, before and after the work is done."""
    lesson = ct.lesson(1, profile="new")
    yield "new", lesson.start()
    yield "locked", lesson.reveal("eleven_or_twelve")
    yield "guess", lesson.predict("eleven_or_twelve")
    yield "question", lesson.ask("outcomes")
    yield "topics", lesson.practice()
    yield "quiz", ct.quiz(lessons=[1, 2], seed=1)
    lesson = ct.lesson(1, "Ana")
    lesson.check("p_five", "1/9")
    lesson.lock_in("eleven_or_twelve", "11")
    yield "named", lesson.start()
    yield "wrong", used(lesson.ask("outcomes"), ("answer", 21), "hint")
    yield "revealed", used(lesson.reveal("eleven_or_twelve"), "open")
    yield "explain", lesson.explain("why_seven")
    yield "progress", lesson.progress()
    yield "begun", made("CourseProgress")
    yield "hand in", lesson.hand_in()
    yield "sitting", used(ct.quiz(lessons=[1, 3], seed=2), "start")
    yield "marked", used(ct.quiz(lessons=[2, 4], seed=3), "start", ("hand_in", ""))


def diagrams():
    """Every item in the course that has a diagram, a picture, a table or a formula."""
    for entry in COURSE.lessons:
        lesson = ct.lesson(entry.slug)
        show = {
            Guess: lesson.predict,
            Question: lesson.ask,
            Explain: lesson.explain,
            Note: lesson.show,
        }
        for item in entry.content.items:
            if (item.diagram or FIGURE.search(item.prompt)) and type(item) in show:
                card = show[type(item)](item.key)
                card._after = ()
                card._redraw()
                yield f"{entry.number} {item.key}", card


def lessons(number):
    """A lesson's labs and tables, and its guesses beside the data, with the work saved here."""

    def scenes():
        lesson = ct.lesson(number)
        pieces = (spot.piece for spot in Guide(lesson.content).spots)
        for verb, key in dict.fromkeys((getattr(it, "verb", "widget"), it.key) for it in pieces):
            if verb in ("widget", "reveal"):
                yield f"{number} {key}", getattr(lesson, verb)(key)

    return scenes


def openings():
    return (("opening", made(name)) for name in widgets.__all__)


def show(scenes):
    """JupyterLab shows only 50 outputs of a cell, so a group must have no more."""
    for state, widget in scenes():
        widget._wire.title = f"{type(widget).__name__}, {state}"
        display(widget)


def show_the_end():
    last = made("RuleBook")
    last._wire.title = "The end"
    display(last)
