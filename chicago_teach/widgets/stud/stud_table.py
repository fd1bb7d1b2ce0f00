"""Hand after hand of stud against the computer."""

from dataclasses import replace
from typing import ClassVar, Literal

from markupsafe import Markup

from chicago_teach import stud
from chicago_teach.base.inputs import InputError, quoted, whole_number
from chicago_teach.pictures.markup import join
from chicago_teach.play import IllegalAction
from chicago_teach.play.players import COMPUTER_NAMES
from chicago_teach.play.standings import Bot
from chicago_teach.probability.seeds import next_seed
from chicago_teach.progress.student_lesson import StudentLesson
from chicago_teach.stud.events import Awarded, Dealt, Opened, Shown
from chicago_teach.stud.odds import Equity
from chicago_teach.stud.rules import MOST_PLAYERS, STACK, STANDARD, read_rules
from chicago_teach.widgets.base.animation import SPEEDS, Steps
from chicago_teach.widgets.base.card_table import CardTable
from chicago_teach.widgets.base.controls import button, select
from chicago_teach.widgets.base.surface import Keys
from chicago_teach.widgets.cards.held_cards import names_drawer
from chicago_teach.widgets.stud.stud_seat import coach_says, move_buttons, prompt, stud_baize

NAMES = ("You", *COMPUTER_NAMES)
PAUSE_SECONDS = 0.8
GAMES = {"high": "High", "low": "Low", "plain": "Plain stud"}
SPADES: dict[str, Literal["high", "low"] | None] = {"high": "high", "low": "low", "plain": None}


class StudTable(CardTable[stud.Game, Equity]):
    """You against 1 to 7 bots. `bot` is a level, or a function of your own.

    `game` carries on a hand that you set up or loaded. You take its first seat. There is no
    coach until `reveal` is earned, since it works out chances and pot odds.

    >>> table = StudTable(game=stud.Game(hands=["As 7d 2c", "3h 8d 9c"]), speed="instant")
    >>> table.play("complete")
    >>> table.game.scores
    (1, -1)
    """

    _live: ClassVar = {"opponents": "_opponents", "rules": "_game.rules"}
    _kept = (*CardTable._kept, "_number", "_shown", "_reached", "_variant")

    def __init__(
        self,
        opponents: int = 3,
        bot: str | Bot = "steady",
        *,
        rules: stud.Rules = STANDARD,
        stacks: int = STACK,
        game: stud.Game | None = None,
        coach: bool = False,
        reveal: bool | Keys = True,
        speed: str = "normal",
        lesson: StudentLesson | None = None,
        after: Keys = (),
        seed: int | None = None,
    ) -> None:
        if not isinstance(game, stud.Game | None):
            raise InputError(f"The game must come from stud.Game(...), not be {quoted(game)}.")
        opponents = whole_number(opponents, "The number of opponents", 1, MOST_PLAYERS - 1)
        self._stack = whole_number(stacks, "Everyone's stack", low=1)
        self._set_up(stud.bot, bot, coach, reveal, speed, lesson, seed)
        self._begin(game or self._fresh(NAMES[: opponents + 1], read_rules(rules)), number=1)
        self._is_worth_keeping = game is not None
        summary = "Half the pot for the best hand, and half for the best hidden spade."
        super().__init__("Stud table", summary, lesson, after)
        self._open()

    def play(self, action: str) -> None:
        """Make your move."""
        with self._updating():
            self._animation.rush()
            if self._fault:
                raise IllegalAction(self._fault)
            self._move(action)

    def next_hand(self) -> None:
        with self._updating():
            self._animation.rush()
            self._begin(self._game.next_hand(rules=self._coming_rules), self._number + 1)
            self._resume()

    def _fresh(self, players: tuple[str, ...], rules: stud.Rules) -> stud.Game:
        return stud.Game(players, rules, next_seed(self._rng), stacks=self._stack)

    def _begin(self, game: stud.Game, number: int) -> None:
        self._game, self._number = game, number
        self._shown = self._reached = 1
        """How much of the log is on the table, and the most that has been."""
        self._variant = ""
        """The game that was chosen during this hand, which must end by its own rules."""
        self._position_changed()

    @property
    def _coming_rules(self) -> stud.Rules:
        rules = self._game.rules
        return replace(rules, spade=SPADES[self._variant]) if self._variant else rules

    @property
    def _is_my_move(self) -> bool:
        return self._game.turn == 0 and self._shown == len(self._game.log)

    @property
    def _is_settled(self) -> bool:
        """Whether all that is left is to pay out. From there on, the player turns the pages."""
        log = self._game.log
        paying = next((at for at, event in enumerate(log) if isinstance(event, Awarded)), None)
        return paying is not None and self._reached >= paying + (not self._had_showdown)

    @property
    def _had_showdown(self) -> bool:
        return any(isinstance(event, Shown) for event in self._game.log)

    def _play_on(self) -> Steps:
        """Show the log one event at a time, and let the bots add to it."""
        game = self._game
        while not self._is_settled and not self._ticket:
            coming = game.log[self._shown : self._shown + 1]
            is_instant = self._shown == 1 or any(isinstance(event, Opened) for event in coming)
            if SPEEDS[self._speed] and not is_instant:
                yield SPEEDS[self._speed] * PAUSE_SECONDS
            if not coming and not self._bot_plays():
                return
            self._show_next()

    def _show_next(self) -> None:
        self._shown = self._reached = self._shown + 1
        view = self._game.view(0)
        self._say(latest := view.log[self._shown - 1])
        if isinstance(latest, Dealt) and view.hand:
            self._say(f"Your cards: {', '.join(card.name for card in view.hand[: latest.street])}.")
        if self._ticket:
            self._say(prompt(view))

    def _move(self, action: str) -> None:
        self._person_plays(action)
        self._show_next()
        self._resume()

    def _do_step(self, by: str) -> None:
        if self._is_settled:
            self._shown = min(max(self._shown + int(by), 1), len(self._game.log))
            self._say(self._game.log[self._shown - 1])

    def _do_skip(self, _: str) -> None:
        self._animation.rush()

    def _do_next_hand(self, number: str) -> None:
        if number != str(self._number) or not self._is_settled:
            return
        if self._ending():
            self._do_step(str(len(self._game.log)))
            self._say(self._ending())
        else:
            self.next_hand()

    def _restart(self, players: tuple[str, ...]) -> None:
        self._put_aside()
        self._begin(self._fresh(players, self._coming_rules), number=1)
        self._say(f"New game of {self._game.rules}.")
        self._resume()

    def _do_new_game(self, _: str) -> None:
        self._restart(self._game.players)

    def _do_variant(self, name: str) -> None:
        self._variant = name
        if self._is_worth_keeping:
            self._say(f"The next hand is {self._coming_rules}. Everyone keeps their chips.")
        else:
            self._restart(self._game.players)

    def _do_rename(self, name: str, place: str) -> None:
        self._game = self._game.renamed(int(place), name)
        self._resume()

    def _do_opponents(self, count: str) -> None:
        names = dict.fromkeys([*self._game.players, *NAMES[1:]])
        self._restart(tuple(names)[: int(count) + 1])

    _opponents = property(lambda self: len(self._game.players) - 1)

    def _ask_coach(self, seed: int) -> Equity:
        return stud.equity(self._game.view(0), seed=seed)

    def _ending(self) -> str:
        stacks = self._game.stacks
        if not stacks[0]:
            return "You have no chips left."
        return "" if any(stacks[1:]) else "★ You have won every chip."

    def _task(self) -> tuple[str, Markup]:
        """What to do next, and the buttons for it."""
        game = self._game
        if self._ticket:
            return prompt(game.view(0)), move_buttons(game.view(0), self._ticket)
        if self._fault:
            return "", Markup()
        if not self._is_settled:
            return "", button("Skip ahead", "skip", data_once=True, data_refocus=True)
        left = len(game.log) - self._shown
        is_at_end = left <= (not self._had_showdown)
        # Any sooner, "New Game" would give away who takes the pot.
        ending = self._ending() if is_at_end else ""
        onward = ("New Game", "new_game") if ending else ("Next hand", "next_hand")
        return ending, join(
            button("From the start", "step", -len(game.log), data_key="start"),
            button("Back", "step", -1, enabled=self._shown > 1, data_key="back"),
            button(
                "Next step", "step", 1, primary=not is_at_end, enabled=left > 0, data_refocus=True
            ),
            button(*onward, self._number, primary=is_at_end, data_once=True),
        )

    def _draw(self) -> Markup:
        game, (task, buttons) = self._game, self._task()
        coming = self._coming_rules
        counts = {count: count for count in range(1, MOST_PLAYERS)}
        return join(
            stud_baize(game, self._shown, f"Hand {self._number}", coming, task, buttons),
            self._has_coach and coach_says(game.view(0), self._advice()),
            self._foot(
                button("New Game", "new_game"),
                select("Game", "variant", GAMES, coming.spade or "plain"),
                select("Bots", "opponents", counts, len(game.players) - 1),
                select("Level", "rival", self._rivals.labels, self._rivals.chosen),
                drawer=names_drawer(game.players),
            ),
        )
