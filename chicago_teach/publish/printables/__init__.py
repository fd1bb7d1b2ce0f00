"""Pages for paper: self-contained HTML that prints in black and white on A4 and on Letter."""

import re
from pathlib import Path

from chicago_teach.base.files.writing import write_whole
from chicago_teach.base.inputs import InputError
from chicago_teach.course.folders import Course, Entry
from chicago_teach.course.rule_sheets import RULE_SHEETS
from chicago_teach.pictures.markup import Markup, join, stylesheet, tag
from chicago_teach.practice.catalogue import entries_for
from chicago_teach.practice.quizzes import lessons_in_words, quiz_size
from chicago_teach.publish.printables import sheets
from chicago_teach.publish.printables.versions import PER_TOPIC, Order, in_versions
from chicago_teach.publish.printables.worksheets import answer_key, homework, pack, worksheet

SIGNATURE = tag("meta", name="generator", content="chicago-teach print")
OUTLINED = str.maketrans("♥♦", "♡♢")
"""Without colour, this is what tells the red suits from the black."""
STYLES = ("dice", "cards", "charts", "diagrams", "hands_on", "sampler", "paper")
USUAL = Order()
Pages = dict[str, tuple[str, Markup]]
"""Each file's title and body."""
FOLDERS = {
    "packs": "For the teacher: each lesson's plan, worksheet and answers",
    "worksheets": "Worksheets",
    "homework": "Homework",
    "practice": "Practice sheets",
    "quizzes": "Quizzes",
    "": "Score sheets and rules",
    "answers": "Answers",
}


def sheet_pages() -> Pages:
    """Those that belong to no lesson."""
    made = {
        "dice_score_sheet.html": ("Chicago dice: score sheet", sheets.dice_scores()),
        "tricks_score_sheet.html": ("The trick game: score sheet", sheets.trick_scores()),
        "tally_sheet.html": ("Two dice: tally sheet", sheets.tally()),
        "class_tally_sheet.html": ("Two dice: the class's counts", sheets.class_tally()),
    }
    for game, rules in RULE_SHEETS.items():
        made[f"rules_{game}.html"] = rules.title, sheets.rules_sheet(rules)
    return made


def lesson_pages(entry: Entry, order: Order = USUAL) -> Pages:
    name, title = f"{entry.file_stem}.html", entry.heading
    made = {
        f"packs/{name}": (f"Teacher's pack. {title}", pack(entry)),
        f"worksheets/{name}": (title, worksheet(entry)),
        f"answers/{name}": (f"Answers. {title}", answer_key(entry)),
    }
    if sheet := homework(entry):
        made[f"homework/{name}"] = f"Homework. {title}", sheet
    if size := PER_TOPIC * len(entry.content.topics):
        sheet, key = in_versions([entry], size, order, stream=0)
        made[f"practice/{name}"] = f"Practice. {title}", sheet
        made[f"answers/practice_{name}"] = f"Practice answers. {title}", key
    return made


def pages(course: Course, order: Order = USUAL) -> Pages:
    """The answers have a folder of their own."""
    made = sheet_pages()
    for entry in course.lessons:
        made |= lesson_pages(entry, order)
    for lessons in order.quizzes:
        entries = entries_for(course, lessons)
        words = lessons_in_words(entries)
        name = f"{'_'.join(re.findall(r'[a-z0-9]+', words))}.html"
        sheet, key = in_versions(entries, quiz_size(order.questions), order, stream=1)
        made[f"quizzes/{name}"] = f"Quiz on {words}", sheet
        made[f"answers/quiz_{name}"] = f"Answers to the quiz on {words}", key
    return {"index.html": ("Chicago: pages to print", _index(made)), **made}


def _index(made: Pages) -> Markup:
    def links(folder: str) -> list[Markup]:
        inside = (name for name in made if name.rpartition("/")[0] == folder)
        return [tag("li", tag("a", made[name][0], href=name)) for name in inside]

    lists = (tag("h2", words) + tag("ul", links(folder)) for folder, words in FOLDERS.items())
    return join(tag("p", "Open a page, and print it from your browser."), lists)


def write_printables(course: Course, folder: Path, order: Order = USUAL) -> list[Path]:
    """Earlier printables are replaced. If any other file is in the way, nothing is written."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file. Name a folder for the pages.")
    documents = {folder / name: document(*page) for name, page in pages(course, order).items()}
    for path in documents:
        if path.exists() and SIGNATURE.encode() not in path.read_bytes():
            raise InputError(
                f"{path} is in the way, and was not made by this command. Name another folder."
            )
    for path, text in documents.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, text)
    return list(documents)


def document(title: str, body: Markup) -> str:
    style = tag("style", Markup(stylesheet(*STYLES)))
    head = tag("head", tag("meta", charset="utf-8"), SIGNATURE, tag("title", title), style)
    page = tag("html", head, tag("body", tag("h1", title), body), lang="en")
    return f"<!doctype html>\n{page}\n".translate(OUTLINED)
