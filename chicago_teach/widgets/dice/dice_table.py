"""A table where Chicago is played by clicking."""

from dataclasses import asdict, dataclass
from typing import Any

from chicago_teach import dice
from chicago_teach.base.numerals import counted
from chicago_teach.dice.events import Throw
from chicago_teach.dice.rules import STANDARD, read_rules
from chicago_teach.pictures.games.dice_faces import captioned, die, thrown, tumbling_die
from chicago_teach.pictures.games.score_sheet import odds_text, points_words, score_sheet
from chicago_teach.pictures.markup import Markup, div, folded, join, scrolling, span, symbol, tag
from chicago_teach.play.players import read_names
from chicago_teach.probability import Distribution
from chicago_teach.progress.formats.screens import passing
from chicago_teach.widgets.base import SPEEDS, Condition, Result, SetUp, Steps, Switch, action
from chicago_teach.widgets.base.controls import aside, button, news_line, row, speed_menu
from chicago_teach.widgets.base.game_table import GameTable
from chicago_teach.widgets.base.traits import or_none
from chicago_teach.widgets.dice.house_rules import Names, NextGame
from chicago_teach.widgets.dice.win_record import WinRecord, record_words

TUMBLE_SECONDS, LOOK_SECONDS = 0.45, 0.75
MOST_WATCHED_COMPUTERS = 12
LOG_LINES = 200
WINS = "wins"
CLEAR_RECORD = "Forget all your wins and losses? This cannot be undone."


@dataclass
class Table:
    game: dice.Game
    people_count: int
    speed: str
    next_game: NextGame
    games_begun: int = 1
    on_felt: Throw | None = None
    is_tumbling: bool = passing(False)

    @property
    def people(self) -> Names:
        return self.game.players[: self.people_count]

    @property
    def computers(self) -> Names:
        return self.game.players[self.people_count :]

    @property
    def rules(self) -> dice.Rules:
        return self.game.rules


class DiceTable(GameTable[Table]):
    """Chicago against Rita and Sam, or against anyone.

    `people` click to roll and sit first; `computers` roll for themselves. `show_odds` is True,
    False, or the question of `lesson` that earns them. `house_rules` adds controls for the rules
    and the players. Finished standard games are added to the lesson's data.

    >>> table = DiceTable(["Ana", "Bo"], computers=["Rita"], speed="instant")
    >>> table.roll()
    >>> table.game.players[table.game.turn]
    'Bo'
    """

    _title, _summary = "Chicago dice", "Roll the dice, and score when they make the round's total."
    _record_is_the_browsers = False
    """As it is for any table with no lesson. Otherwise the record of wins is the student's."""

    _in_order = ("people", "computers")
    people = SetUp(("You",), read_names)
    computers = SetUp[Any](None, or_none(read_names))
    rules = SetUp(STANDARD, read_rules)
    show_odds, house_rules = Condition(), Switch(False)

    def _prepare(self) -> None:
        if self.computers is None:
            usual = tuple(name for name in ("Rita", "Sam") if name not in self.people)
            self._arguments.given["computers"] = usual
        self._wins = None if self._lesson and not self._record_is_the_browsers else WinRecord()
        if self._wins:
            self._wins.storage.watch(self, self._refresh)

    def _fresh(self) -> Table:
        game = dice.Game((*self.people, *self.computers), self.rules, self._next_seed())
        return self._table(game, len(self.people))

    def _table(self, game: dice.Game, people: int) -> Table:
        names = game.players
        next_game = NextGame(asdict(game.rules), ", ".join(names[:people]), len(names) - people)
        return Table(game, people, self.speed, next_game)

    @Result
    def game(self) -> dice.Game:
        """The game on the table."""
        return self._state.game

    @action
    def roll(self) -> None:
        """Roll for the person whose turn it is, and then for the computers that follow."""
        self._do_roll(self._ticket)

    @action
    def new_game(self) -> None:
        self._leave_game()
        self._deal(self.rules, self.people, self.computers)
        self._say(f"New game. {self._round_words()}.")

    def _deal(self, rules: dice.Rules, people: Names, computers: Names) -> None:
        game = dice.Game((*people, *computers), rules, self._next_seed())
        last = self._state
        self._state = Table(game, len(people), self.speed, last.next_game, last.games_begun + 1)

    @property
    def _ticket(self) -> str:
        """Names the throw that the button was drawn for, so a late click cannot be another's."""
        return f"{self._state.games_begun}.{self.game.moves_made if len(self.people) > 1 else ''}"

    @property
    def _can_roll(self) -> bool:
        return not self.game.is_over and not self._animation.is_running

    def _do_roll(self, ticket: str) -> None:
        if ticket == self._ticket and self._can_roll:
            self._animation.start(self._turns())

    def _leave_game(self) -> None:
        self._animation.stop()
        if self.game.moves_made and not self.game.is_over:
            self._offer_undo("A new game has begun.")

    def _do_clear_record(self, _: str) -> None:
        if self._wins:
            self._wins.clear()
        else:
            with self._changing() as record:
                record.clear_sample(WINS)
        self._say("Record cleared.")

    def _do_setting(self, value: str, name: str) -> None:
        self._state.next_game.change(name, value)

    @property
    def _refusal(self) -> str:
        return self._state.next_game.refusal(self.people, self.computers)

    def _do_apply(self, _: str) -> None:
        if self._refusal:
            self._say(self._refusal)
        else:
            self._leave_game()
            self._deal(*self._state.next_game.read(self.people, self.computers))
            self._say(f"New game. {self.rules}.")

    def _carry_on(self) -> None:
        turn = self.game.turn
        if self.people and turn is not None and turn >= len(self.people) and self._can_roll:
            self._animation.start(self._turns())
            self._animation.rush()

    def _turns(self) -> Steps:
        """One person's throw, then the computers' until it is a person's turn again."""
        game = self.game
        while True:
            if pause := TUMBLE_SECONDS * self._pace():
                self._state.is_tumbling = True
                yield pause
            was_person, was_watched = (game.turn or 0) < len(self.people), self._state.is_tumbling
            self._state.is_tumbling = False
            game.play("roll")
            # When the computers roll unseen, a person's own throw stays on the felt.
            if was_person or was_watched or not self.people:
                self._state.on_felt = next(e for e in game.last_events if isinstance(e, Throw))
            self._say(" ".join(map(str, game.last_events)))
            if game.turn is None:
                self._finish()
                return
            if game.turn < len(self.people):
                self._say(f"{self._round_words()}. {self._turn_words()}.")
                return
            if pause := LOOK_SECONDS * (SPEEDS[self.speed] if was_person else self._pace()):
                yield pause

    def _pace(self) -> float:
        """How long to linger over the next throw. A crowd of computers must not take all day."""
        crowd = len(self.computers) if (self.game.turn or 0) >= len(self.people) else 1
        return 0.0 if crowd > MOST_WATCHED_COMPUTERS else SPEEDS[self.speed] * min(1, 3 / crowd)

    def _finish(self) -> None:
        game = self.game
        if self._keeps_record:
            is_shared = len(game.winners) > 1
            result = "lose" if 0 not in game.winners else "share" if is_shared else "win"
            if self._wins:
                self._wins.add(result)
            else:
                self._add_samples({WINS: Distribution.of([result])})
        if self._lesson is not None and game.rules == STANDARD:
            throws = [event for event in game.log if isinstance(event, Throw)]
            hits = Distribution.of(throw.target for throw in throws if throw.is_hit)
            with self._changing() as record:
                record.set_tally(record.tally.added(Distribution.of(t.total for t in throws)))
                record.add_samples({"hits": hits, "scores": Distribution.of(game.scores)})

    @property
    def _keeps_record(self) -> bool:
        return len(self.people) == 1 and bool(self.computers)

    def _round_words(self) -> str:
        game = self.game
        return f"Tie-break for {game.target}" if game.is_tie_break else f"Round {game.target}"

    def _turn_words(self) -> str:
        name = self.game.players[self.game.turn or 0]
        return "Your turn" if name == "You" else f"{name} to roll"

    def _draw(self) -> Markup:
        show_odds = self._is_earned(self.show_odds)
        lines = [tag("li", str(event)) for event in reversed(self.game.log[-LOG_LINES:])]
        listing = tag("ul", lines) if lines else "No rolls yet."
        log = folded(
            "Roll log",
            scrolling("Roll log, newest first", listing, cls="ct-log"),
            self._keeps_record and button("Clear my record", "clear_record", data_ask=CLEAR_RECORD),
        )
        return join(
            self._status_line(show_odds),
            div("ct-felt", self._throw_in_view(), self._buttons()),
            score_sheet(self.game, show_odds=show_odds),
            div("ct-drawers", log, self.house_rules and self._state.next_game.panel(self._refusal)),
        )

    def _status_line(self, show_odds: bool) -> Markup:
        game = self.game
        seat = game.turn if game.turn is not None and game.turn < len(self.people) else 0
        odds = show_odds and not game.is_over and f"Chance {odds_text(game.rules, game.target)}"
        wins = self._wins.totals if self._wins else self._sample_of(WINS).counts
        return news_line(
            "Game over" if game.is_over else self._round_words(),
            odds,
            *points_words(game, seat),
            game.pot > 0 and f"Pot: {counted(game.pot, 'chip')}",
            end=self._keeps_record and aside(record_words(wins)),
        )

    def _throw_in_view(self) -> Markup:
        game, rules = self.game, self.game.rules
        throw = None if self._state.is_tumbling else self._state.on_felt
        headline: object
        if self._state.is_tumbling:
            faces = [tumbling_die(rules.sides, place) for place in range(rules.dice)]
            name = game.players[game.turn or 0]
            headline = f"{name} {'are' if name == 'You' else 'is'} rolling…"
            detail = f"Aiming for {game.target}"
        elif throw is None:
            faces = [die(None)] * rules.dice
            headline = f"Roll for {game.target}"
            detail = self._turn_words()
        else:
            faces = [die(face, rules.sides) for face in throw.faces]
            verdict = join(symbol("✓ "), "Hit!") if throw.is_hit else "Miss."
            headline = join(f"{throw.player} rolled {throw.working}. ", verdict)
            detail = " ".join(map(str, game.last_events[1:]))
            if game.is_over:
                headline, detail = join(symbol("★ "), str(game.log[-1])), str(throw)
            elif not self._animation.is_running:
                detail += f" {self._turn_words()}: aim for {game.target}."
        house = rules != STANDARD and tag("small", tag("b", "House rules: "), f"{rules}.")
        big = span(faces, cls=f"ct-big-dice is-{rules.dice}")
        caption = captioned(headline, detail, house)
        return thrown(big, caption, is_hit=throw and throw.is_hit, is_over=game.is_over)

    def _buttons(self) -> Markup:
        game, is_shared = self.game, len(self.people) > 1
        label = "Roll" if self.people else "Start"
        if is_shared and self._can_roll:
            label = f"Roll for {game.players[game.turn or 0]}"
        roll = button(
            label,
            "roll",
            self._ticket,
            primary=not game.is_over,
            enabled=self._can_roll,
            # The second half of a double click would land on the next person's turn.
            data_once=is_shared,
        )
        again = button("New Game", "new_game", primary=game.is_over)
        return row(roll, again, speed_menu(self.speed))
