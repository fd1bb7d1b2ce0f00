"""A lesson of model questions, written as an author writes one."""

from pathlib import Path

SLUG = "modelling"
SOURCE = """\
---
question: Can you model it?
---
# Modelling

## Build them

:::{model} sixes
Build a model of the number of sixes in four throws.

:answer: {{ Distribution.binomial(4, 1 / 6) }}
:slip {{ Distribution.binomial(4, 1 / 2) }}: A six is not as likely as a miss.
:hint: One throw is one roll.
:solution: Roll a die four times, and count the sixes.
:::

:::{model} socks
A drawer holds 5 red socks and 3 blue. You take two in the dark. How many are red?

:answer: {{ model_of("counters") }}
:simple: yes
:::

:::{model} ill
One person in 100 is ill. A test is positive for 9 in 10 of the ill, and for 1 in 20 of the well.
Someone tests positive. Are they ill?

:answer: {{ model_of("test") }}
:::

:::{model} hit
Does a round of Chicago hit its target of 7?

:answer: {{ dice.totals().map(lambda total: total == 7) }}
:::

:::{model} cereal
Each packet holds one of six toys. How many packets does it take to collect them all?

:answer: {{ model_of("toys") }}
:start: {{ model_of(device="spinner") }}
:::
"""


def write_course(folder, source=SOURCE):
    home = Path(folder, "lessons", "91_modelling")
    home.mkdir(parents=True, exist_ok=True)
    Path(folder, "notebooks").mkdir(exist_ok=True)
    (home / "lesson.md").write_text(source, encoding="utf-8")
