"""A question as it was put to a student, so that it means the same whatever changes later."""

import html
import re
import zlib
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

import numpy as np

from chicago_teach.course.folders import Course
from chicago_teach.course.items import Kind
from chicago_teach.course.topics import Problem
from chicago_teach.pictures.charts.axes import fitted_to
from chicago_teach.pictures.markup import Markup
from chicago_teach.practice.catalogue import Offer, find_offer
from chicago_teach.probability.seeds import next_seed

TRIES_FOR_A_NEW_ONE = 20


@dataclass(frozen=True)
class Asked:
    """Its fields are stored, so their names must not change."""

    topic: str
    title: str
    seed: int
    prompt: str
    figure: str
    """Its diagram, in words. Stored HTML could not be trusted."""
    kind: Kind
    answer: Fraction | str
    options: dict[str, str]
    unit: str
    one_number: bool
    solution: str

    @staticmethod
    def of(offer: Offer, seed: int) -> "Asked":
        made = offer.topic.problem(seed)
        with fitted_to({}):  # What is stored must not depend on the screen.
            figure = _in_words(made.diagram)
        asked = Asked(
            *(offer.name, offer.topic.title, seed, made.prompt, figure),
            *(made.kind, made.answer, dict(made.options), made.unit, made.one_number),
            made.solution,
        )
        vars(asked)["problem"] = made
        return asked

    @staticmethod
    def afresh(offer: Offer, rng: np.random.Generator, seen: Collection[int]) -> "Asked":
        """One whose mark has not been seen, unless the topic has run out."""
        for _ in range(TRIES_FOR_A_NEW_ONE):
            if (asked := Asked.of(offer, next_seed(rng))).mark not in seen:
                break
        return asked

    @property
    def mark(self) -> int:
        """The same for two questions that read the same."""
        return zlib.crc32(f"{self.prompt} {self.figure}".encode())

    @cached_property
    def problem(self) -> Problem:
        """With today's answer, diagrams and help, as long as its seed still gives this question."""
        with suppress(Exception):  # The topic may be gone, or its author may have broken it.
            again = Asked.of(find_offer(Course.here(), self.topic), self.seed)
            if (again.mark, again.options) == (self.mark, self.options):
                return again.problem
        return Problem(
            f"{self.prompt}\n\n{self.figure}",
            answer=self.answer,
            kind=self.kind,
            options=self.options,
            unit=self.unit,
            one_number=self.one_number,
            solution=self.solution,
        )


def _in_words(diagram: Markup) -> str:
    told = re.sub(r'<svg[^>]* aria-label="([^"]*)".*?</svg>', r"\1 ", diagram, flags=re.S)
    told = re.sub(r"</t[dh]>", ", ", re.sub(r"</t[dh]></tr>", ". ", told))
    return html.unescape(re.sub(r"<[^>]*>", "", told)).strip()
