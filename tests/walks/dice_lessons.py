"""The lessons on dice, worked through by clicking."""

import re

from tests.helpers import choose, page, submit
from tests.walks.walking import answer, click, fill, words


def lesson_1(notebook):
    assert "/36" not in " ".join(map(words, notebook.widgets)).replace("/ 36", "")
    assert "Opens after Guess 1 and Guess 2" in words(notebook.widget("Chicago dice"))
    notebook.guess(1, "All about the same")
    notebook.guess(2, "Round 11")
    table = notebook.widget("Chicago dice")
    choose(table, "Speed", "Instant")
    click(table, *["Roll"] * 11)
    assert "/36" not in words(table)
    games = notebook.widget("A thousand games")
    click(games, "Play 1,000 games")
    assert "had 3,003 throws" in words(games)
    answer(notebook.widget("Question 1"), "21")
    assert "order of the dice" in notebook.said
    notebook.answer(1, "36", "3", "1 in 9", "10/36", "86%", "Rita")
    assert "6/36" in words(table)
    assert "All about the same" in notebook.reveal(1)
    submit(explain := notebook.widget("Explain"), "Seven has six ways.")
    assert "One good answer" in words(explain)
    progress = notebook.widget("Your progress")
    assert "6 of 6 questions right" in words(progress)


def lesson_2(notebook):
    notebook.guess(1, "Nearly all 30")
    click(notebook.widget("Dice lab"), "Roll 36")
    notebook.answer(1, "20", "0,22")
    room = notebook.widget("A simulated class")
    click(room, "Roll a new class")
    assert len(page(room).select(".is-you")) == 1
    assert "In your own first 36 rolls" in notebook.reveal(1)
    notebook.answer(3, "That often happens with fair dice", "16%", "5")
    notebook.guess(2, "A hundredth as big")
    lab = notebook.widget("Dice lab", 1)
    click(lab, "Roll 100,000")
    assert "100,036 rolls" in words(lab)
    assert "Your first 36 rolls" in words(notebook.widget("Dice lab"))
    assert "Your error after 100 rolls" in notebook.reveal(2)
    notebook.answer(6, "40,000", "12 rolls")
    assert "7 of 7 questions right" in words(notebook.widget("Your progress"))


def lesson_3(notebook):
    notebook.guess(1, "Sam: he is due")
    notebook.guess(2, "5")
    streaks = notebook.widget("Streak explorer")
    click(streaks, "Play 10,000 games")
    choose(streaks, "Streak", "2")
    assert "After 2 misses in a row" in notebook.said
    assert "Your hit rates in round 7" in notebook.reveal(1)
    notebook.answer(1, "5/36", "20/1296", "0.298", "26%")
    checker = notebook.widget("Claim checker")
    for number in range(1, 9):
        click(checker, f"Claim {number}", "True", "Simulate 10,000 games", "Exact value")
        assert ("False" if number == 6 else "True") in notebook.said
    notebook.answer(5, "Not much yet: simulate more games", "5")
    assert "10,000 games" in notebook.reveal(2)
    assert "6 of 6 questions right" in words(notebook.widget("Your progress"))


def lesson_4(notebook):
    notebook.guess(1, "About 50")
    click(notebook.widget("Rules lab"), "Play 10,000 games")
    assert "of 10,000 games" in notebook.reveal(1)
    notebook.answer(1, "2.9 chips", "1,5", "90", "4/9")
    notebook.guess(2, "It goes up")
    lab = notebook.widget("Rules lab", 1)
    choose(lab, "Right", "Three dice")
    click(lab, "Play 10,000 games")
    click(lab, "More players")
    assert "Your mean over 10,000 games" in notebook.reveal(2)
    notebook.answer(5, "It changes neither", "It changes only the spread", "It changes the mean")
    deviation = notebook.widget("Question 8")
    answer(deviation, "14")
    assert "That is the variance" in words(deviation)
    notebook.answer(8, "sqrt(14)")


def lesson_5(notebook):
    notebook.guess(1, "About 1 in 20")
    click(notebook.widget("Dice lab"), "Roll 36")
    assert "No evidence of loading" in words(notebook.widget("Judge these rolls"))
    assert "Your own fair dice" in notebook.reveal(1)
    assert "They hold 385 samples" in words(notebook.widget("What would fair dice do?"))
    notebook.answer(1, "12%")
    mystery = notebook.widget("Mystery dice")
    click(mystery, "Roll 1,000")
    assert "of 1,000 fair samples" in words(mystery)
    click(mystery, "I say fair")
    assert re.search("These dice are (fair|loaded)", notebook.said)
    notebook.answer(2, "Bo's", "These rolls give no evidence of loading")
    notebook.guess(2, "About 5%")
    room = notebook.widget("Test a whole class")
    click(room, "Test 100 classes")
    assert "of 100 classes" in notebook.reveal(2)
    notebook.answer(4, "7", "0.4", "Agree on a number of fresh rolls, and test only those")
    real = notebook.widget("Judge these rolls", 1)
    for total, count in enumerate((30, *[1] * 9, 21), start=2):
        fill(real, f"Box {total}", str(count))
    assert "60 rolls" in words(real)
    assert "Suspicious" in words(real)
    reader = notebook.widget("Class rolls")
    submit(reader, "[7, 5, 9, 8, 6]")
    click(reader, "Add to my tally")
    assert "65 rolls" in words(notebook.widget("Tally pad"))
    click(notebook.widget("Class rolls"), "Take them out")
    assert "60 rolls" in words(notebook.widget("Tally pad"))


def lesson_13(notebook):
    notebook.guess(1, "About 26")
    notebook.guess(2, "Rita")
    click(notebook.widget("Lab: Bets won"), "Run 1,000")
    venn = notebook.widget("Question 1")
    answer(venn, "10")
    assert "double six twice" in words(venn)
    notebook.answer(1, "9", "19", "17/36", "1/6", "20")
    notebook.answer(6, "Independent", "Mutually exclusive")
    events = notebook.widget("Events")
    click(events, "or")
    assert "P(A ∪ B) = 17/36" in words(events)
    assert "of your 1,000 throws" in notebook.reveal(1)
    assert "wins in your 1,000 throws" in notebook.reveal(2)


def lesson_14(notebook):
    notebook.guess(1, "About 67%")
    notebook.guess(2, "About 90%")
    game = notebook.widget("Whose die is it?")
    for _ in range(3):
        click(game, "Throw until a six")
        click(game, "Sam's")
    assert "right out of 3" in words(game)
    notebook.answer(1, "20", "75", "27%", "1/12", "0.3", "48/110", "18/116")
    assert "4/15" in words(notebook.widget("Tree diagram"))
    click(notebook.widget("Lab: People"), "Run 1,000")
    assert "of your 3 sixes" in notebook.reveal(1)
    assert "of your 1,000 positives" in notebook.reveal(2)


def lesson_15(notebook):
    notebook.guess(1, "It is certain")
    notebook.guess(2, "The sixth")
    race = notebook.widget("Round the Clock")
    for _ in range(6):
        click(race, "Roll until I hit")
    assert "Your lap took" in words(race)
    click(notebook.widget("Lab: Wait"), "Run 1,000")
    notebook.answer(1, "18/125", series="Your turn")
    answer(first := notebook.widget("Question 1"), "1/6")
    assert "every try before it must miss" in words(first)
    notebook.answer(1, "(5/6)^3 * 1/6", "0.665", "36", "12 throws")
    assert "your 1,006 waits" in notebook.reveal(1)
    notebook.guess(3, "About 80%")
    click(notebook.widget("Lab: Hits"), "Run 100")
    notebook.answer(5, "56")
    notebook.answer(2, "0.311", series="Your turn")
    notebook.answer(6, "C(10,3) * (1/6)^3 * (5/6)^7", "46%")
    assert "your 100 trials" in notebook.reveal(3)
    assert "7 of 7 questions right" in words(notebook.widget("Your progress"))


def lesson_16(notebook):
    for number, option in enumerate(("Eight dice", "Four times as wide", "Flat"), start=1):
        notebook.guess(number, option)
    for place in (0, 1):
        click(notebook.widget("Dice lab", place), "Roll 1,000")
    lopsided = notebook.widget("Lab: Lopsided die")
    choose(lopsided, "Totals of", "50")
    click(lopsided, "Run 100")
    notebook.answer(1, "12")
    notebook.answer(1, "13", series="Your turn")
    notebook.answer(2, "sqrt(20 * 35/12)", "17", "4 chips", "196")
    means = notebook.widget("Lab: Ordinary die")
    choose(means, "Means of", "16")
    click(means, "Run 100")
    assert "100 means" in words(means)
    notebook.answer(2, "330", series="Your turn")
    notebook.answer(6, "About 2.5%")
    assert "1,000 rolls of two dice" in notebook.reveal(1)
    assert "1,000 totals of two dice" in notebook.reveal(2)
    assert "your 100 totals" in notebook.reveal(3)
    assert "6 of 6 questions right" in words(notebook.widget("Your progress"))


WALKS = {
    1: lesson_1,
    2: lesson_2,
    3: lesson_3,
    4: lesson_4,
    5: lesson_5,
    13: lesson_13,
    14: lesson_14,
    15: lesson_15,
    16: lesson_16,
}
