"""A question as it was put to a student, so that it means the same whatever changes later."""

import html
import re
import zlib
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

import numpy as np

from chicago_teach.base.inputs import InputError
from chicago_teach.course.checking import CORRECT, Feedback, not_yet
from chicago_teach.course.folders import Course
from chicago_teach.course.hands_on.form import Form, Pieces, pieces_in
from chicago_teach.course.items import Kind
from chicago_teach.course.topics import Problem
from chicago_teach.pictures.charts.axes import fitted_to
from chicago_teach.pictures.markup import Markup, div, join
from chicago_teach.practice.catalogue import Offer, find_offer
from chicago_teach.probability.seeds import next_seed

TRIES_FOR_A_NEW_ONE = 20
WITHDRAWN = "This question has been changed since it was set, so it cannot be shown. Skip it."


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
            figure = _in_words(join(made.diagram, made.form and made.form.picture()))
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
        if self.kind == "hands_on":
            return Problem(self.prompt, answer=_Withdrawn(str(self.answer)), solution=self.solution)
        return Problem(
            f"{self.prompt}\n\n{self.figure}",
            answer=self.answer,
            kind=self.kind,
            options=self.options,
            unit=self.unit,
            one_number=self.one_number,
            solution=self.solution,
        )


class _Withdrawn(Form):
    """For a diagram that its topic no longer draws. An answer that was given still counts."""

    kind = "withdrawn"

    def __init__(self, answer: str) -> None:
        self.right = pieces_in(answer)

    def pieces_of(self, given: object) -> Pieces:
        raise InputError(WITHDRAWN)

    def tidy(self, pieces: Pieces) -> Pieces:
        return pieces

    def mark(self, pieces: Pieces) -> Feedback:
        return CORRECT if pieces == self.right else not_yet(WITHDRAWN)

    def words(self, pieces: Pieces) -> str:
        return "; ".join(pieces)

    def draw(self, pieces: Pieces, is_live: bool, marks: Sequence[Feedback]) -> Markup:
        return div("ct-aside", WITHDRAWN)


def _in_words(diagram: Markup) -> str:
    told = re.sub(r'<svg[^>]* aria-label="([^"]*)".*?</svg>', r"\1 ", diagram, flags=re.S)
    told = re.sub(r"</t[dh]>", ", ", re.sub(r"</t[dh]></tr>", ". ", told))
    return html.unescape(re.sub(r"<[^>]*>", "", told)).strip()
