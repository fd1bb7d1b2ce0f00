"""The lessons on the card games, worked through by clicking."""

import re

from chicago_teach.pictures.markup import AS_TEXT
from tests.helpers import buttons, choose, page
from tests.walks.walking import answer, click, fill, play_a_round_of_tricks, words


def lesson_6(notebook):
    notebook.guess(1, "Hand B")
    notebook.guess(2, "About 20")
    builder = notebook.widget("Hand builder")
    choose(builder, "Example", "Unused cards")
    assert "A tie." in words(builder)
    notebook.answer(1, "Rita")
    dealer = notebook.widget("Poker dealer")
    click(dealer, "Deal 100,000 hands")
    assert "Exact" not in buttons(dealer)
    click(dealer, "7 cards")
    click(dealer, "Deal until it comes")
    assert re.search("Full house.*Found after", notebook.said)
    notebook.answer(2, "1326", "2,598,960", "5 148", "10240", "215")
    click(dealer, "Exact")
    assert "100,000 deals" in notebook.reveal(1)
    assert "for every 100" in notebook.reveal(2)


def lesson_7(notebook):
    notebook.guess(1, "Keep the three spades")
    notebook.guess(2, "It makes no difference")
    notebook.answer(1, "47")
    lab = notebook.widget("Draw lab")
    for thrown in (["jack of diamonds"], ["king of spades", "queen of spades"]):
        for name in (*thrown, "four of clubs"):
            click(lab, f"Throw the {name}")
        assert f"Throwing {len(thrown) + 1}" in notebook.said
        click(lab, f"Draw {len(thrown) + 1}")
        click(lab, "Draw 1,000 times")
        assert "Mean of your 1,001 draws" in words(lab)
        click(lab, "Choose again")
    click(lab, *(name for name in buttons(lab) if name.startswith("Throw the")))
    assert "1,533,939 possible draws" in words(lab)
    assert "Your mean points" in notebook.reveal(1)
    notebook.answer(2, "8 outs")
    answer(flush := notebook.widget("Question 3"), "19%")
    assert "one more figure" in words(flush)
    notebook.answer(3, "19.1%", "7/42", "4.2%", "12", "1.21")
    assert "7 of 7 questions right" in words(notebook.widget("Your progress"))


def lesson_8(notebook):
    stepper = notebook.widget("Trick stepper")
    for _ in range(7):
        click(stepper, "Next card")
    assert "Rita led" in notebook.said
    notebook.answer(1, "Rita")
    notebook.guess(1, "Never")
    notebook.guess(2, "The ace")
    play_a_round_of_tricks(notebook.widget("Trick table"))
    assert "took the last trick" in notebook.said
    notebook.answer(2, "12/51")
    for place in (0, 1):
        click(lab := notebook.widget("Lead lab", place), "Deal 1,000 times")
        assert "1,000 deals" in notebook.reveal(place + 1)
    notebook.answer(3, "132", f"5♦{AS_TEXT}", "31", "5/31", f"5♠{AS_TEXT}")
    click(lab, "Exact")
    puzzles = notebook.widget("Last-trick puzzles")
    choose(puzzles, "Level", "Fiendish: 5 cards")
    tries = page(puzzles).select("[data-action=try]")
    assert len(tries) == 5
    puzzles.press("try", tries[0]["value"])
    assert "of 1" in words(puzzles)


def lesson_9(notebook):
    notebook.guess(1, "Yes, it gains")
    notebook.guess(2, "Yes, call")
    table = notebook.widget("Trick table")
    assert page(table).select("[data-action=mark]")
    assert "Coach" not in words(table)
    click(notebook.widget("Call lab"), "Call 1,000 times")
    assert "1,000 calls" in notebook.reveal(1)
    notebook.answer(1, "9", "50%", "1 in 4", "42/47", "Only Ana")
    notebook.answer(6, "23%")
    lab = notebook.widget("Break-even lab")
    choose(lab, "Your score", "47")
    assert "47 to 20" in notebook.reveal(2)
    notebook.answer(7, "From 22, a kept call leaves you hanging")
    click(table, "Coach")
    assert "Coach:" in words(table)
    table.press("mark", page(table).select_one("[data-action=mark]")["value"])
    play_a_round_of_tricks(table)
    assert "took the last trick" in notebook.said


def lesson_10(notebook):
    notebook.guess(1, "About 95%")
    notebook.guess(2, "It has risen")
    table = notebook.widget("Stud table")
    choose(table, "Game", "Low")
    assert page(table).select(".is-primary")
    assert "Chicago Low" in words(table)
    click(notebook.widget("Spade lab"), "Deal 10,000")
    assert "with 4 cards up" in notebook.reveal(1)
    notebook.answer(1, "0.41", "59%", "16%")
    lab = notebook.widget("Spade lab", 1)
    click(lab, "Deal 10,000", *["Turn a card"] * 12, "Deal 10,000")
    assert "Best spade: 73.5%" in words(lab)
    assert "with 16 cards up" in notebook.reveal(2)
    notebook.answer(4, "3", "41/47", "16/19", "It is certain", f"5♠{AS_TEXT}")
    free = notebook.widget("Spade lab", 2)
    click(free, "ace of spades", "king of spades")
    assert "Best spade: 100%" in words(free)


def lesson_11(notebook):
    notebook.guess(1, "Call")
    notebook.guess(2, "About 45%")
    click(notebook.widget("Price lab"), "Call 1,000 times")
    assert "1,000 calls" in notebook.reveal(1)
    notebook.answer(1, "1/7", "2/7", "40", "Neither")
    splitter = notebook.widget("Pot splitter")
    fill(splitter, "Your guess for Ana", "60")
    fill(splitter, "Your guess for Bo", "50")
    click(splitter, "Divide")
    assert "You had 2 of 2 right" in words(splitter)
    notebook.answer(5, "80", "45", "800")
    choose(splitter, "Players", "4")
    assert "Dee" in words(splitter)
    ruin = notebook.widget("Long game lab")
    click(ruin, "Play 1,000 games", "Exact")
    assert "1,000 games" in notebook.reveal(2)


def lesson_12(notebook):
    notebook.guess(1, "About 2%")
    notebook.guess(2, "About 95%")
    lab = notebook.widget("Skill or luck?")
    click(lab, "Hold 1,000 contests")
    assert "1,000 contests" in notebook.reveal(1)
    assert page(notebook.widget("Worked example: is the lead")).select("[role=img], img")


WALKS = {
    6: lesson_6,
    7: lesson_7,
    8: lesson_8,
    9: lesson_9,
    10: lesson_10,
    11: lesson_11,
    12: lesson_12,
}
