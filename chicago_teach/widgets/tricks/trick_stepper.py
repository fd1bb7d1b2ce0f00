"""Forward and back through some tricks, trying other cards on the way."""

from collections.abc import Iterable
from typing import ClassVar

from markupsafe import Markup

from chicago_teach import tricks
from chicago_teach.base.inputs import InputError, switch, whole_number
from chicago_teach.cards import Cards, deal, parse
from chicago_teach.cards.pack import CardsLike
from chicago_teach.pictures.markup import tag, with_cards
from chicago_teach.play.players import read_players
from chicago_teach.probability.seeds import generator, next_seed
from chicago_teach.progress.student_lesson import StudentLesson
from chicago_teach.tricks.rules import HAND
from chicago_teach.tricks.solver import read_position
from chicago_teach.tricks.walkthrough import Walkthrough, walk_through
from chicago_teach.widgets.base.controls import button, callout, row, segments
from chicago_teach.widgets.base.surface import Keys, read_condition
from chicago_teach.widgets.base.traits import Result
from chicago_teach.widgets.tricks.stepping import Stepping

SECRET = "The rest stays hidden until you have answered the questions below."


class TrickStepper(Stepping):
    """Step through two hands, or a finished `round` of a match. With neither, it deals.

    Set-up hands follow the cards `played`, and best play after those. `reveal` says when it
    may spell out what a hidden hand has given away. While it waits for a lesson's items, that
    hand stays hidden, and only the cards `played` can be stepped through.

    >>> stepper = TrickStepper("As 4h", "Kh 2s")
    >>> stepper.step()
    >>> stepper.sentence
    'You led 4♥. With best play, the last trick goes to you.'
    """

    _live: ClassVar = {"open_hands": "_is_open"}
    _kept = ("_original", "_walk", "_is_open", "_refused")

    def __init__(
        self,
        leader: CardsLike | tricks.Game | None = None,
        follower: CardsLike | None = None,
        *,
        played: CardsLike = "",
        round: int | None = None,
        players: Iterable[str] = ("You", "Rita"),
        open_hands: bool = True,
        reveal: bool | Keys = True,
        lesson: StudentLesson | None = None,
        after: Keys = (),
        seed: int | None = None,
    ) -> None:
        self._rng, self._players = generator(seed), read_players(players, 2, 2)
        self._is_open = switch(open_hands, "open_hands")
        self._reveal = read_condition(reveal, lesson)
        cards = parse(played)
        self._told = 0 if open_hands or isinstance(reveal, bool) else len(cards)
        if round is not None:
            whole_number(round, "The round", 1)
        self._deals = leader is None and follower is None
        if isinstance(leader, tricks.Game):
            self._original = walk_through(leader, round)
        elif leader is not None and follower is not None:
            start = read_position(leader, follower)
            self._original = Walkthrough.of(self._players, start, cards)
        elif self._deals:
            self._original = self._dealt()
        else:
            raise InputError('Give both hands, as in TrickStepper("As 4h", "Kh 2s"), or a game.')
        self._walk = self._original
        summary = "Go through the tricks one card at a time."
        super().__init__("Trick stepper", summary, lesson, after)

    @Result
    def sentence(self) -> str:
        """What the stepper says about the present step."""
        return f"{self._walk.what_happened} {self._comment()}".strip()

    def step(self, cards: int = 1) -> None:
        """Go forward, or with a negative number, back."""
        with self._updating():
            self._go_to(self._walk.at(self._walk.step + int(cards)))

    def _dealt(self) -> Walkthrough:
        both = deal(2 * HAND, seed=next_seed(self._rng))
        return Walkthrough.of(self._players, read_position(Cards(both[:HAND]), Cards(both[HAND:])))

    @property
    def _is_secret(self) -> bool:
        return bool(self._told) and not self._is_earned(self._reveal)

    def _go_to(self, walk: Walkthrough) -> None:
        shown = walk.line[: walk.step]
        if self._is_secret and shown != self._original.line[: min(walk.step, self._told)]:
            self._refused = SECRET
            self._say(SECRET)
        else:
            super()._go_to(walk)

    def _do_restart(self, _: str) -> None:
        self._go_to(self._original)

    def _do_deal(self, _: str) -> None:
        self._original = self._dealt()
        self._go_to(self._original)

    def _do_hands(self, choice: str) -> None:
        self._is_open = choice == "open" and not self._is_secret
        self._say(self._comment())

    def _comment(self) -> str:
        """With a hand hidden, the solver would give it away, so it waits until a card is tried."""
        has_tried = self._walk.line != self._original.line
        known = "" if self._is_open or not self._is_earned(self._reveal) else self._walk.shown_by(1)
        return f"{known} {self._walk.assessment if self._is_open or has_tried else ''}".strip()

    def _draw(self) -> Markup:
        comment = self._comment()
        hands = {"open": "Hands open", "hidden": "Hidden"}
        panel = (
            row(*self._step_buttons()),
            row(button("Start again", "restart"), self._deals and button("New deal", "deal")),
            not self._is_secret
            and row(segments("Hands", "hands", hands, "open" if self._is_open else "hidden")),
            comment and callout(with_cards(comment)),
            not self._is_secret
            and tag("small", "Click a card to try it. Best play then carries on from there."),
        )
        return tag("div", self._board(), tag("div", panel, cls="ct-panel is-narrow"), cls="ct-pair")
