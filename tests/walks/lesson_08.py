"""Lesson 8, worked through by clicking."""

from chicago_teach.pictures.markup import AS_TEXT
from tests.helpers import choose, page
from tests.walks.walking import click, play_a_round_of_tricks, words


def walk(student):
    stepper = student.widget("trick_stepper")
    for _ in range(7):
        click(stepper, "Next card")
    assert "Rita led" in student.said
    student.guess("lowest_card", "Never")
    student.guess("ace_or_three", "The ace")
    play_a_round_of_tricks(student.widget("trick_table"))
    assert "took the last trick" in student.said
    student.answer(ace_following="12/51", who_wins="Rita")
    for lab, guess in (("lead_lab", "lowest_card"), ("lead_lab_2", "ace_or_three")):
        click(student.widget(lab), "Deal 1,000 times")
        assert "1,000 deals" in student.reveal(guess)
    student.answer(
        hands_that_matter="132",
        work_backwards=f"5♦{AS_TEXT}",
        could_hold="31",
        last_card="5/31",
        which_to_keep=f"5♠{AS_TEXT}",
    )
    click(student.widget("lead_lab_2"), "Exact")
    puzzles = student.widget("trick_puzzles")
    choose(puzzles, "Level", "Fiendish: 5 cards")
    tries = page(puzzles).select("[data-action=try]")
    assert len(tries) == 5
    puzzles.press("try", tries[0]["value"])
    assert "of 1" in words(puzzles)
    for hers, said in [(["4h", "5h"], "whichever"), (["2h", "5s"], "leading the ace")]:
        assert said in str(student.lesson.check("stack_the_deal", hers))
