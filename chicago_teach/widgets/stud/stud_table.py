"""Hand after hand of stud against the computer."""

from dataclasses import dataclass, replace
from typing import Literal

from chicago_teach import stud
from chicago_teach.base.inputs import whole_number
from chicago_teach.pictures.markup import Markup, join
from chicago_teach.play import IllegalAction
from chicago_teach.play.players import COMPUTER_NAMES
from chicago_teach.stud.events import Awarded, Dealt, Opened, Shown
from chicago_teach.stud.odds import Equity
from chicago_teach.stud.rules import MOST_PLAYERS, STACK, STANDARD, read_rules
from chicago_teach.widgets.base import SPEEDS, SetUp, Steps, action
from chicago_teach.widgets.base.card_table import CardTable, Sitting, a_game_of
from chicago_teach.widgets.base.controls import button, select
from chicago_teach.widgets.cards.held_cards import names_drawer
from chicago_teach.widgets.stud.stud_seat import coach_says, move_buttons, prompt, stud_baize

NAMES = ("You", *COMPUTER_NAMES)
PAUSE_SECONDS = 0.8
GAMES = {"high": "High", "low": "Low", "plain": "Plain stud"}
SPADES: dict[str, Literal["high", "low"] | None] = {"high": "high", "low": "low", "plain": None}


@dataclass
class Evening(Sitting[stud.Game]):
    number: int = 1
    shown: int = 1
    reached: int = 1
    """How much of the log is on the table, and the most that has been."""
    variant: str = ""
    """The game that was chosen during this hand, which must end by its own rules."""

    @property
    def opponents(self) -> int:
        return len(self.game.players) - 1

    @property
    def rules(self) -> stud.Rules:
        return self.game.rules

    @property
    def coming_rules(self) -> stud.Rules:
        return replace(self.rules, spade=SPADES[self.variant]) if self.variant else self.rules

    @property
    def had_showdown(self) -> bool:
        return any(isinstance(event, Shown) for event in self.game.log)

    @property
    def is_settled(self) -> bool:
        """Whether all that is left is to pay out. From there on, the player turns the pages."""
        paying = next((at for at, e in enumerate(self.game.log) if isinstance(e, Awarded)), None)
        return paying is not None and self.reached >= paying + (not self.had_showdown)

    @property
    def ending(self) -> str:
        if not self.game.stacks[0]:
            return "You have no chips left."
        return "" if any(self.game.stacks[1:]) else "★ You have won every chip."


class StudTable(CardTable[Evening, Equity]):
    """You against 1 to 7 bots. `bot` is a level, or a function of your own.

    `game` carries on a hand that you set up or loaded. You take its first seat. There is no
    coach until `reveal` is earned, since it works out chances and pot odds.

    >>> table = StudTable(game=stud.Game(hands=["As 7d 2c", "3h 8d 9c"]), speed="instant")
    >>> table.play("complete")
    >>> table.game.scores
    (1, -1)
    """

    _title = "Stud table"
    _summary = "Half the pot for the best hand, and half for the best hidden spade."

    _make_bot = staticmethod(stud.bot)
    _in_order = ("opponents", "bot")
    game = a_game_of(stud.Game)
    opponents = SetUp(3, lambda n: whole_number(n, "The number of opponents", 1, MOST_PLAYERS - 1))
    stacks = SetUp(STACK, lambda chips: whole_number(chips, "Everyone's stack", low=1))
    rules = SetUp(STANDARD, read_rules)

    def _deal(self) -> stud.Game:
        return self._dealt(NAMES[: self.opponents + 1], self.rules)

    def _fresh(self) -> Evening:
        return Evening(**self._sitting())

    @action
    def play(self, action: str) -> None:
        """Make your move."""
        self._animation.rush()
        if self._state.fault:
            raise IllegalAction(self._state.fault)
        self._move(action)

    @action
    def next_hand(self) -> None:
        self._animation.rush()
        self._begin(self.game.next_hand(rules=self._state.coming_rules), self._state.number + 1)
        self._resume()

    def _dealt(self, players: tuple[str, ...], rules: stud.Rules) -> stud.Game:
        return stud.Game(players, rules, self._next_seed(), stacks=self.stacks)

    def _begin(self, game: stud.Game, number: int) -> None:
        self._state.game, self._state.number = game, number
        self._state.shown = self._state.reached = 1
        self._state.variant = ""
        self._position_changed()

    @property
    def _is_my_move(self) -> bool:
        return self.game.turn == 0 and self._state.shown == len(self.game.log)

    def _play_on(self) -> Steps:
        """Show the log one event at a time, and let the bots add to it."""
        state, game = self._state, self.game
        while not state.is_settled and not self._ticket:
            coming = game.log[state.shown : state.shown + 1]
            is_instant = state.shown == 1 or any(isinstance(event, Opened) for event in coming)
            if SPEEDS[self.speed] and not is_instant:
                yield SPEEDS[self.speed] * PAUSE_SECONDS
            if not coming and not self._bot_plays():
                return
            self._show_next()

    def _show_next(self) -> None:
        self._state.shown = self._state.reached = self._state.shown + 1
        view = self.game.view(0)
        self._say(latest := view.log[self._state.shown - 1])
        if isinstance(latest, Dealt) and view.hand:
            self._say(f"Your cards: {', '.join(card.name for card in view.hand[: latest.street])}.")
        if self._ticket:
            self._say(prompt(view))

    def _move(self, action: str) -> None:
        self._person_plays(action)
        self._show_next()
        self._resume()

    def _do_step(self, by: str) -> None:
        if self._state.is_settled:
            self._state.shown = min(max(self._state.shown + int(by), 1), len(self.game.log))
            self._say(self.game.log[self._state.shown - 1])

    def _do_skip(self, _: str) -> None:
        self._animation.rush()

    def _do_next_hand(self, number: str) -> None:
        if number != str(self._state.number) or not self._state.is_settled:
            return
        if self._state.ending:
            self._do_step(str(len(self.game.log)))
            self._say(self._state.ending)
        else:
            self.next_hand()

    def _restart(self, players: tuple[str, ...]) -> None:
        self._put_aside()
        self._begin(self._dealt(players, self._state.coming_rules), number=1)
        self._say(f"New game of {self.rules}.")
        self._resume()

    def _do_new_game(self, _: str) -> None:
        self._restart(self.game.players)

    def _do_variant(self, name: str) -> None:
        self._state.variant = name
        if self._state.is_worth_keeping:
            self._say(f"The next hand is {self._state.coming_rules}. Everyone keeps their chips.")
        else:
            self._restart(self.game.players)

    def _do_opponents(self, count: str) -> None:
        names = dict.fromkeys([*self.game.players, *NAMES[1:]])
        self._restart(tuple(names)[: int(count) + 1])

    def _ask_coach(self, seed: int) -> Equity:
        return stud.equity(self.game.view(0), seed=seed)

    def _task(self) -> tuple[str, Markup]:
        """What to do next, and the buttons for it."""
        state, game = self._state, self.game
        if self._ticket:
            return prompt(game.view(0)), move_buttons(game.view(0), self._ticket)
        if state.fault:
            return "", Markup()
        if not state.is_settled:
            return "", button("Skip ahead", "skip", data_once=True, data_refocus=True)
        left = len(game.log) - state.shown
        at_end = left <= (not state.had_showdown)
        # Any sooner, "New Game" would give away who takes the pot.
        ending = state.ending if at_end else ""
        onward = ("New Game", "new_game") if ending else ("Next hand", "next_hand")
        return ending, join(
            button("From the start", "step", -len(game.log), data_key="start"),
            button("Back", "step", -1, enabled=state.shown > 1, data_key="back"),
            button("Next step", "step", 1, primary=not at_end, enabled=left > 0, data_refocus=True),
            button(*onward, state.number, primary=at_end, data_once=True),
        )

    def _draw(self) -> Markup:
        state, game, coming = self._state, self.game, self._state.coming_rules
        return join(
            stud_baize(game, state.shown, f"Hand {state.number}", coming, *self._task()),
            self._has_coach and coach_says(game.view(0), self._advice()),
            self._foot(
                button("New Game", "new_game"),
                select("Game", "variant", GAMES, coming.spade or "plain"),
                select("Bots", "opponents", range(1, MOST_PLAYERS), state.opponents),
                select("Level", "rival", self._rivals, state.rival),
                drawer=names_drawer(game.players),
            ),
        )
