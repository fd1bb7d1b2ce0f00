"""A match of the trick game, against a bot or between two people at one screen."""

from dataclasses import dataclass, field
from typing import Any

from chicago_teach import tricks
from chicago_teach.cards import Card, Cards, parse
from chicago_teach.pictures.games.card_faces import backs
from chicago_teach.pictures.games.score_track import score_track
from chicago_teach.pictures.markup import Markup, div, join, strong, tag, with_cards
from chicago_teach.play import IllegalAction
from chicago_teach.play.players import as_owner, read_players
from chicago_teach.play.standings import Bot
from chicago_teach.progress.formats.screens import passing
from chicago_teach.tricks.coaching import Coaching
from chicago_teach.tricks.events import Compared, Event, Exchanged, Hung, TrickWon
from chicago_teach.tricks.game import read_scores
from chicago_teach.tricks.rules import STANDARD
from chicago_teach.tricks.walkthrough import walk_through
from chicago_teach.widgets.base import SPEEDS, Setting, SetUp, Steps, Switch, action
from chicago_teach.widgets.base.card_table import CardTable, Sitting, a_game_of, read_bot
from chicago_teach.widgets.base.controls import button, callout, row, select
from chicago_teach.widgets.base.traits import or_none
from chicago_teach.widgets.cards.held_cards import held, names_drawer, patter, seat
from chicago_teach.widgets.tricks import trick_seat
from chicago_teach.widgets.tricks.house_rules import NextRules, in_force
from chicago_teach.widgets.tricks.stepping import Stepping, Walking
from chicago_teach.widgets.tricks.trick_seat import PublicRound

THINKING_SECONDS, READING_SECONDS = 0.8, 1.8
PERSON = "person"


@dataclass(kw_only=True)
class Match(Sitting[tricks.Game], Walking):
    is_two_people: bool
    round_on_show: int
    next_rules: NextRules
    marked: set[Card] = field(default_factory=set)
    fresh: set[Card] = field(default_factory=set)
    is_reviewing: bool = False
    # Whoever next comes to the screen may not be the one whose cards were on it.
    looking: int | None = passing(None)
    """Which of two people has their cards on the screen."""
    refused: str = passing("")

    @property
    def players(self) -> tuple[str, ...]:
        return self.game.players

    @property
    def rules(self) -> tricks.Rules:
        return self.game.rules

    @property
    def seat(self) -> int | None:
        """Whose cards are on the screen. None between two people's turns."""
        return self.looking if self.is_two_people else 0

    @property
    def is_between_rounds(self) -> bool:
        return self.round_on_show < self.game.round or self.game.is_over

    def on_show(self) -> PublicRound:
        return PublicRound.of(self.players, self.game.log, self.round_on_show)

    def latest_events(self) -> list[Event]:
        """Leaving out whatever belongs to a round that is not the one on show."""
        on_show = set(map(id, self.on_show().events))
        return [event for event in self.game.last_events if id(event) in on_show]


class TrickTable(CardTable[Match, Coaching], Stepping[Match]):
    """The Swedish card game. `bot` is a level, a function of your own, or None for two people.

    `game` carries on a match that you set up or loaded. The bot takes the second seat.
    `house_rules=False` leaves out the menus for them.

    >>> table = TrickTable(game=tricks.Game(hands=["8s 8d 2c 5h Kd"], dealer=1), speed="instant")
    >>> table.play("2c 5h")
    >>> print(table.game.log[1])
    You exchanged 2 cards.
    """

    _title = "Trick table"
    _summary = "Exchange cards for poker points, then play for the last trick."

    _make_bot = staticmethod(tricks.bot)
    _in_order = ("players", "bot")
    game = a_game_of(tricks.Game)
    players = SetUp(("You", "Rita"), lambda names: read_players(names, 2, 2))
    rules, scores = SetUp[tricks.Rules](STANDARD), SetUp((0, 0), read_scores)
    bot = Setting[Any]("steady", or_none(read_bot), via="_bot")
    house_rules = Switch(True)

    def _deal(self) -> tricks.Game:
        return tricks.Game(self.players, self.rules, self._next_seed(), scores=self.scores)

    def _identity(self) -> object:
        return super()._identity(), self.bot is None

    def _fresh(self) -> Match:
        game = (sitting := self._sitting())["game"]
        rules, are_two = NextRules.like(game.rules), self.bot is None
        return Match(is_two_people=are_two, round_on_show=game.round, next_rules=rules, **sitting)

    @action
    def play(self, action: object) -> None:
        """Move for the person whose turn it is."""
        self._state.round_on_show = self.game.round
        self._carry_on()
        self._move(action)

    @action
    def new_game(self) -> None:
        self._restart(self.game.rules, self._state.is_two_people)

    def _begin(self, game: tricks.Game) -> None:
        state = self._state
        state.game, state.round_on_show, state.is_reviewing = game, game.round, False
        state.looking, state.fresh = None, set()
        self._position_changed()

    def _position_changed(self) -> None:
        super()._position_changed()
        self._state.marked, self._state.refused = set(), ""

    @property
    def _is_my_move(self) -> bool:
        return self._state.seat == self.game.turn and not self._state.is_between_rounds

    def _do_mark(self, value: str) -> None:
        ticket, code = value.split()
        if ticket == self._ticket:
            self._state.marked ^= set(parse(code))
            if coaching := self._advice():
                self._say(coaching[self._state.marked])

    def _do_exchange(self, ticket: str) -> None:
        if ticket == self._ticket:
            self._move(Cards(self._state.marked))

    def _do_move(self, value: str) -> None:
        try:
            super()._do_move(value)
        except IllegalAction as error:
            self._state.refused = str(error)
            self._say(error)

    def _move(self, action: object) -> None:
        state, game, mover = self._state, self.game, self.game.turn or 0
        before = game.view(mover).hand
        self._person_plays(action)
        self._say_latest()
        has_drawn = isinstance(game.last_events[0], Exchanged)
        state.fresh = set(game.view(mover).hand) - set(before) if has_drawn else set()
        if state.fresh:
            self._say(f"You drew {', '.join(card.name for card in sorted(state.fresh))}.")
        if state.is_two_people and game.turn != mover and not has_drawn:
            state.looking = None
        self._resume()

    def _say_latest(self) -> None:
        self._say(" ".join(map(str, self._state.latest_events())))

    def _play_on(self) -> Steps:
        state, game = self._state, self.game
        while not state.is_two_people and game.turn == 1 and not state.is_between_rounds:
            is_news = any(isinstance(e, Compared | Hung | TrickWon) for e in game.last_events)
            if pause := SPEEDS[self.speed] * (READING_SECONDS if is_news else THINKING_SECONDS):
                yield pause
            if not self._bot_plays():
                return
            self._say_latest()

    def _do_next_round(self, _: str) -> None:
        if self._state.round_on_show < self.game.round:
            self._begin(self.game)
            self._say(" ".join(map(str, self._state.on_show().events)))
            self._resume()

    def _do_show(self, whose: str) -> None:
        state = self._state
        state.looking = self.game.turn if whose and not state.is_between_rounds else None
        state.fresh = set()
        # This also takes the last player's new cards out of the screen reader's region.
        self._say("Your cards are on the screen." if whose else "The cards are hidden.")

    def _do_undo(self, _: str) -> None:
        self._animation.stop()
        game = self.game
        while game.moves_made:
            game.undo()
            if game.turn == 0 or self._state.is_two_people:
                break
        self._begin(game)
        self._say("The move is taken back.")
        self._resume()

    def _restart(self, rules: tricks.Rules, is_two_people: bool) -> None:
        self._put_aside()
        self._state.is_two_people, players = is_two_people, self.game.players
        self._begin(tricks.Game(players, rules, self._next_seed(), scores=self.scores))
        self._say(f"New game. {in_force(rules)} {self.game.log[0]}")
        self._resume()

    def _do_setting(self, value: str, name: str) -> None:
        self._state.next_rules.change(name, value)

    def _do_apply(self, _: str) -> None:
        self._restart(self._state.next_rules.applied_to(self.game.rules), self._state.is_two_people)

    def _do_rival(self, rival: str) -> None:
        if rival == PERSON:
            self.bot = None
        else:
            super()._do_rival(rival)

    @property
    def _bot(self) -> str | Bot | None:
        return None if self._state.is_two_people else super()._bot

    @_bot.setter
    def _bot(self, rival: str | Bot | None) -> None:
        """A bot takes over the match. A person starts afresh, or would see the bot's cards."""
        if rival is None:
            self._restart(self.game.rules, is_two_people=True)
            return
        self._state.rival = self._name_of(rival)
        if self._state.is_two_people:
            self._put_aside(f"The computer has taken {as_owner(self.game.players[1])} seat.")
            self._state.is_two_people, self._state.marked, self._state.fresh = False, set(), set()
            self._state.advice, self._state.is_worth_keeping, self._state.refused = None, True, ""

    def _do_review(self, is_on: str) -> None:
        state = self._state
        state.is_reviewing, state.refused = bool(is_on) and state.is_between_rounds, ""
        if state.is_reviewing:
            self._go_to(walk_through(self.game, state.round_on_show))

    def _ask_coach(self, seed: int) -> Coaching:
        return tricks.coach(self.game.view(self._state.seat or 0), seed)

    def _near_side(self) -> tuple[str, Markup, Markup]:
        """What to do next, the cards to do it with, and the buttons."""
        state, game, name = self._state, self.game, self.game.players[self.game.turn or 0]
        if state.is_between_rounds:
            onward = ("New Game", "new_game") if game.is_over else ("Next round", "next_round")
            # It takes the focus, so that one Enter too many cannot clear the round away.
            review = button("Step through it", "review", 1, data_refocus=True)
            return "", held([]), join(review, button(*onward, primary=True))
        if state.seat is None:
            cards = held([backs(state.on_show().cards_left(game.turn or 0))])
            show = button(f"Show {as_owner(name)} cards", "show", 1, primary=True, data_once=True)
            return f"It is {as_owner(name)} turn. No peeking.", cards, show
        view = game.view(state.seat)
        cards = trick_seat.own_cards(view, self._ticket, state.marked, state.fresh, self._advice())
        if self._ticket:
            buttons = trick_seat.move_buttons(view, self._ticket, Cards(state.marked))
            return trick_seat.prompt(view), cards, buttons
        if state.is_two_people:
            return "", cards, button("Hide my cards", "show", primary=True, data_once=True)
        return "" if state.fault else f"{name} is thinking…", cards, Markup()

    def _baize(self, shown: PublicRound) -> Markup:
        state = self._state
        task, cards, buttons = self._near_side()
        near = self.game.turn if state.seat is None else state.seat
        news = " ".join(map(str, shown.news(state.latest_events())))
        if self.game.is_over:
            task = f"★ {self.game.log[-1]}"
        words = state.refused or join(news, " ", strong(task))
        return div(
            "ct-baize is-wide",
            shown.far_seat(1 - (near or 0)),
            shown.middle(self.game.rules),
            patter(words, is_warning=bool(state.refused)),
            seat("", cards, div("ct-badges", shown.badges(near or 0)), row(buttons)),
        )

    def _draw(self) -> Markup:
        state, game, shown = self._state, self.game, self._state.on_show()
        track = score_track(game.players, shown.scores, game.rules)
        if state.is_reviewing:
            return track + self._board_beside(
                row(*self._step_buttons()),
                row(button("Start again", "review", 1), button("Back to the match", "review")),
                self._comment() and callout(with_cards(self._comment())),
                tag("small", "Click a card to try it. The match itself does not change."),
            )
        rivals = {**self._rivals, PERSON: "A person"}
        coach = self._has_coach and trick_seat.coach_says(self._advice(), state.marked)
        side = div("ct-panel is-narrow", shown.story(in_force(game.rules)), coach)
        house_rules = self.house_rules and state.next_rules.drawer(game.rules)
        foot = self._foot(
            button("Undo", "undo", enabled=game.moves_made > 0),
            button("New Game", "new_game"),
            select("Opponent", "rival", rivals, PERSON if state.is_two_people else state.rival),
            drawer=(house_rules, names_drawer(game.players)),
        )
        return join(track, div("ct-pair", self._baize(shown), side), foot)
