"""Pages for paper: self-contained HTML that prints in black and white on A4 and on Letter."""

from pathlib import Path

from markupsafe import Markup

from chicago_teach.base.inputs import InputError
from chicago_teach.course.folders import Course
from chicago_teach.course.rule_cards import RULE_CARDS
from chicago_teach.pictures.markup import join, stylesheet, tag
from chicago_teach.publish.printables import sheets
from chicago_teach.publish.printables.worksheets import answer_key, pack, worksheet

SIGNATURE = tag("meta", name="generator", content="chicago-teach print")
OUTLINED = str.maketrans("♥♦", "♡♢")
"""Without colour, this is what tells the red suits from the black."""


def pages(course: Course) -> dict[str, tuple[str, Markup]]:
    """Each file's title and body. The answers have a folder of their own."""
    made = {
        "dice_score_sheet.html": ("Chicago dice: score sheet", sheets.dice_scores()),
        "tricks_score_sheet.html": ("The trick game: score sheet", sheets.trick_scores()),
        "tally_sheet.html": ("Two dice: tally sheet", sheets.tally()),
        "class_tally_sheet.html": ("Two dice: the class's counts", sheets.class_tally()),
    }
    made |= {
        f"rules_{key}.html": (card.title, sheets.rules_card(card))
        for key, card in RULE_CARDS.items()
    }
    for entry in course.lessons:
        made[f"packs/{entry.file_stem}.html"] = f"Teacher's pack. {entry.heading}", pack(entry)
    for entry in course.lessons:
        made[f"worksheets/{entry.file_stem}.html"] = entry.heading, worksheet(entry)
    for entry in course.lessons:
        made[f"answers/{entry.file_stem}.html"] = (
            f"Answers to lesson {entry.number}: {entry.title}",
            answer_key(entry),
        )
    links = (tag("li", tag("a", title, href=name)) for name, (title, _) in made.items())
    advice = tag("p", "Open a page, and print it from your browser.")
    return {"index.html": ("Chicago: pages to print", join(advice, tag("ul", links))), **made}


def write_printables(course: Course, folder: Path) -> list[Path]:
    """Earlier printables are replaced. If any other file is in the way, nothing is written."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file. Name a folder for the pages.")
    documents = {folder / name: _document(*page) for name, page in pages(course).items()}
    for path in documents:
        if path.exists() and SIGNATURE.encode() not in path.read_bytes():
            raise InputError(
                f"{path} is in the way, and was not made by this command. Name another folder."
            )
    for path, document in documents.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(document.translate(OUTLINED), encoding="utf-8")
    return list(documents)


def _document(title: str, body: Markup) -> str:
    style = tag("style", Markup(stylesheet("charts", "diagrams", "paper")))
    head = tag("head", tag("meta", charset="utf-8"), SIGNATURE, tag("title", title), style)
    return f"<!doctype html>\n{tag('html', head, tag('body', tag('h1', title), body), lang='en')}\n"
