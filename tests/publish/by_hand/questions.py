"""What the lesson asks. Each item's first word is its key, which solution.ipynb uses to show it."""

from fractions import Fraction

from chicago_teach.authoring import Explain, Guess, Lesson, Question

LESSON = Lesson(
    "doubles",
    "Doubles",
    question="How often do two dice match?",
    items=[
        Guess(
            "likeliest",
            "You throw two dice. **Which is likelier?**",
            options=["A double", "A total of 7", "They are equally likely"],
            truth="They are equally likely",
        ),
        Question(
            "p_double",
            "**What is the chance of a double?**",
            answer=Fraction(6, 36),
            hints=["List the doubles. How many outcomes are there in all?"],
            slips={Fraction(1, 36): "That is the chance of one particular double."},
        ),
        Explain(
            "why",
            "**Why does it not matter what the first die shows?**",
            model="Whatever it shows, exactly one face of the second die matches it.",
        ),
    ],
)
