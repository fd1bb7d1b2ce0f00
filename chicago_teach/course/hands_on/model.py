"""A model that the student builds for a story. It is right if its exact chances are."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any

from chicago_teach.base.inputs import InputError, listed, quoted
from chicago_teach.base.numerals import decimal_text, exact_text
from chicago_teach.course.checking import CORRECT, Feedback, not_yet
from chicago_teach.course.hands_on.chances import NEAR, Chances
from chicago_teach.course.hands_on.form import Form, Pieces, stored
from chicago_teach.experiments import Experiment
from chicago_teach.experiments.luck import RealLuck
from chicago_teach.experiments.models import drafts, model, words
from chicago_teach.experiments.models.arguments import model_of
from chicago_teach.experiments.models.drafts import Draft
from chicago_teach.experiments.models.mistakes import Mistake, mendings
from chicago_teach.experiments.models.playing import draws_a_result, play
from chicago_teach.experiments.models.stored import dumps, loads
from chicago_teach.pictures.markup import Markup, join
from chicago_teach.pictures.models.builder import Builder, button
from chicago_teach.pictures.models.still import for_a_pencil, with_its_chances
from chicago_teach.pictures.models.watching import outcome
from chicago_teach.probability import Distribution
from chicago_teach.probability.seeds import resolve_seed

BUILT, CHANCES, TRY = "built", "chances", "try"
"""The first piece says which an answer is: a model from the builder, or an experiment's chances."""
MOST_LISTED = 8
ADVICE = {
    Mistake.PUT_BACK: "Your model puts each one back. In the story, can the same one come again?",
    Mistake.KEPT_OUT: "Your model keeps each one out. In the story, does one draw change the next?",
    Mistake.DRAWS: "Read the story again. How many times does it happen in one trial?",
    Mistake.RECORD: "Your draws could work. Now look at what the story asks you to record.",
    Mistake.GIVEN: "Your draws could work. Now think about which trials should count.",
}


class Model(Form):
    """`answer` is a Distribution, an experiment, or a model from `model_of`, which the key shows.

    The builder opens at the model `start`, and with `more=False` it keeps to one stage.

    >>> sixes = Model(Distribution.binomial(4, 1 / 6))
    >>> sixes.mark(sixes.read(model_of({"six": 1, "not": 5}, draws=4, count="six"))).status
    'correct'
    """

    kind = "model"
    with_a_pencil = "Describe one trial of your model."

    def __init__(self, answer: object, *, start: object = None, more: bool = True) -> None:
        self.start, self.has_more = model_of(start), more
        self.right = self.read(answer)
        self.truth = chances_in(self.right)
        if self.truth.rest > NEAR:
            raise InputError("The answer's chances cannot be worked out closely enough to mark by.")

    def pieces_of(self, given: Any) -> Iterable[str]:
        given = getattr(given, "model", given)  # A Sampler has one.
        if isinstance(given, model.Model):
            return BUILT, dumps(given)
        if isinstance(given, Mapping) and not isinstance(given, Distribution):
            given = Distribution(given)
        if not (callable(given) or isinstance(given, Experiment | Distribution)):
            raise InputError(
                f"That needs a model, an experiment or a Sampler, not {quoted(given)}."
            )
        return CHANCES, *Chances.of(Experiment(given)).pieces()

    def tidy(self, pieces: Pieces) -> Pieces:
        if pieces[:1] == (CHANCES,):
            return CHANCES, *Chances.read(pieces[1:]).pieces()
        return BUILT, dumps(_draft_in(pieces).require_whole())

    def mark(self, pieces: Pieces) -> Feedback:
        built = model_in(pieces)
        if built and draws_a_result(built) is None:
            return not_yet("Hardly any of your trials count. Look at “Count only if”.", "given")
        if (chances := chances_in(pieces)).agree_with(self.truth):
            return CORRECT
        for mistake, mended in mendings(built) if built else ():
            if self.is_like((BUILT, dumps(mended)), self.right):
                return not_yet(ADVICE[mistake], mistake.value)
        return not_yet(self._difference(chances))

    def _difference(self, chances: Chances) -> str:
        mine, theirs = chances.known, self.truth.known
        if self.truth.are_numbers and not chances.are_numbers:
            return "The story asks for a number, and your model does not record one."
        if self.truth.are_numbers:
            extra = [name for name in mine if name not in theirs and mine[name] > NEAR]
            if extra and not self.truth.rest:
                return f"Your model can give {extra[0]}. Could that happen in the story?"
            if any(name not in mine and theirs[name] > NEAR for name in theirs):
                return "Something can happen in the story that never happens in your model."
        elif theirs.keys() == {"yes", "no"} and len(mine) > 2:
            return "The story asks for a yes or a no. Look under More."
        elif len(mine) != len(theirs):
            return f"Your model has too {'many' if len(mine) > len(theirs) else 'few'} results."
        return "Your results could all happen, but their chances do not fit the story."

    def is_like(self, pieces: Pieces, other: Pieces) -> bool:
        try:
            return chances_in(pieces).agree_with(chances_in(other))
        except InputError:
            return False

    def words(self, pieces: Pieces) -> str:
        if built := model_in(pieces):
            return words.sentence(built)
        chances = chances_in(pieces)
        if len(chances.known) <= MOST_LISTED and not chances.rest:
            each = (f"{exact_text(chance)} for {name}" for name, chance in chances.known.items())
            return f"A model whose chances are {listed(each)}."
        if chances.are_numbers:
            return f"A model whose mean is {decimal_text(chances.distribution().mean(), 4)}."
        return f"A model with {len(chances.known)} results."

    def as_python(self, pieces: Pieces) -> object:
        chances = chances_in(pieces)
        is_plain = not chances.rest and not any("/" in name for name in chances.known)
        return dict(chances.distribution().counts) if is_plain else stored(pieces)

    def flaws(self) -> Iterator[str]:
        if self.is_like((BUILT, dumps(self.start)), self.right):
            yield "The model that it starts with is already right."

    def edited(self, pieces: Pieces, value: str, name: str) -> Pieces:
        draft, seed = self._draft(pieces), ""
        if value == TRY and not name:
            draft.require_whole()
            seed = str(resolve_seed(None))
        else:
            draft = drafts.edited(draft, value, name)
        more = "more" * draft.shows_more
        return BUILT, dumps(draft.model), str(draft.chosen), more, seed, *draft.refused

    def draw(self, pieces: Pieces, is_live: bool, marks: Sequence[Feedback]) -> Markup:
        if not is_live:
            return self._still(pieces)
        draft, seed = self._draft(pieces), "".join(pieces[4:5])
        builder = Builder(draft, button("Try it", TRY), has_more=self.has_more)
        trial = seed.isdecimal() and len(seed) < 40 and play(draft.model, RealLuck(int(seed)))
        return join(builder, trial and outcome(draft.model, trial))

    def _still(self, pieces: Pieces) -> Markup:
        try:
            pieces = self.tidy(pieces)
        except InputError:
            return for_a_pencil(has_more=self.has_more)
        shape, built = None, model_in(pieces)
        with suppress(InputError):
            shape = chances_in(pieces).distribution()
        return with_its_chances(self.words(pieces), shape, words.recorded(built) if built else "")

    def _draft(self, pieces: Pieces) -> Draft:
        try:
            return _draft_in(pieces)
        except InputError:
            return Draft(self.start)


def model_in(pieces: Pieces) -> model.Model | None:
    """Of a tidy answer. One that came from Python has only its chances."""
    return loads(pieces[1]) if pieces[0] == BUILT else None


def chances_in(pieces: Pieces) -> Chances:
    if isinstance(found := _solved(pieces), str):
        raise InputError(found)
    return found


@lru_cache(maxsize=512)
def _solved(pieces: Pieces) -> Chances | str:
    """A refusal is remembered too, since it is the slowest thing to find."""
    try:
        built = model_in(pieces)
        return Chances.of_model(built) if built else Chances.read(pieces[1:])
    except InputError as error:
        return str(error)


def _draft_in(pieces: Pieces) -> Draft:
    """After its model, a draft's pieces are the stage on show, More, a seed, and any refusal."""
    if len(pieces) < 2 or pieces[0] != BUILT:
        raise InputError("Build your model first.")
    chosen, refused = "".join(pieces[2:3]), pieces[5:]
    return Draft(
        loads(pieces[1]),
        int(chosen) if chosen in ("1", "2", "3") else 0,
        "more" in pieces[3:4],
        refused if len(refused) == 3 else (),
    )
