"""A match of the trick game, against a bot or between two people at one screen."""

from collections.abc import Iterable
from typing import ClassVar

from markupsafe import Markup

from chicago_teach import tricks
from chicago_teach.base.inputs import InputError, quoted, switch
from chicago_teach.cards import Card, Cards, parse
from chicago_teach.pictures.games.card_faces import backs
from chicago_teach.pictures.games.score_track import score_track
from chicago_teach.pictures.markup import join, tag, with_cards
from chicago_teach.play import IllegalAction
from chicago_teach.play.players import as_owner
from chicago_teach.play.standings import Bot
from chicago_teach.probability.seeds import next_seed
from chicago_teach.progress.student_lesson import StudentLesson
from chicago_teach.tricks.coaching import Coaching
from chicago_teach.tricks.events import Compared, Event, Exchanged, Hung, TrickWon
from chicago_teach.tricks.game import read_scores
from chicago_teach.tricks.rules import STANDARD
from chicago_teach.tricks.walkthrough import walk_through
from chicago_teach.widgets.base.animation import SPEEDS, Steps
from chicago_teach.widgets.base.card_table import CardTable
from chicago_teach.widgets.base.controls import button, callout, row, select
from chicago_teach.widgets.base.surface import Keys
from chicago_teach.widgets.cards.held_cards import held, names_drawer, patter, seat
from chicago_teach.widgets.tricks.house_rules import NextRules, in_force
from chicago_teach.widgets.tricks.stepping import Stepping
from chicago_teach.widgets.tricks.trick_seat import (
    PublicRound,
    coach_says,
    move_buttons,
    own_cards,
    prompt,
)

THINKING_SECONDS, READING_SECONDS = 0.8, 1.8
PERSON = "person"


class TrickTable(CardTable[tricks.Game, Coaching], Stepping):
    """The Swedish card game. `bot` is a level, a function of your own, or None for two people.

    `game` carries on a match that you set up or loaded. The bot takes the second seat.
    `house_rules=False` leaves out the menus for them.

    >>> table = TrickTable(game=tricks.Game(hands=["8s 8d 2c 5h Kd"], dealer=1), speed="instant")
    >>> table.play("2c 5h")
    >>> print(table.game.log[1])
    You exchanged 2 cards.
    """

    _live: ClassVar = {"players": "_game.players", "rules": "_game.rules"}
    _kept = (
        *CardTable._kept,
        "_round_on_show",
        "_is_two_people",
        "_marked",
        "_fresh",
        "_is_reviewing",
        "_walk",
        "_next_rules.chosen",
    )

    def __init__(
        self,
        players: Iterable[str] = ("You", "Rita"),
        bot: str | Bot | None = "steady",
        *,
        rules: tricks.Rules = STANDARD,
        scores: Iterable[int] = (0, 0),
        game: tricks.Game | None = None,
        coach: bool = False,
        reveal: bool | Keys = True,
        house_rules: bool = True,
        speed: str = "normal",
        lesson: StudentLesson | None = None,
        after: Keys = (),
        seed: int | None = None,
    ) -> None:
        if not isinstance(game, tricks.Game | None):
            raise InputError(f"The game must come from tricks.Game(...), not be {quoted(game)}.")
        self._scores, self._is_two_people = read_scores(scores), bot is None
        first_bot = "steady" if bot is None else bot
        self._set_up(tricks.bot, first_bot, coach, reveal, speed, lesson, seed)
        self._begin(game or tricks.Game(players, rules, next_seed(self._rng), scores=self._scores))
        self._is_worth_keeping = game is not None
        has_menus = switch(house_rules, "house_rules")
        self._next_rules = NextRules(self._game.rules) if has_menus else None
        summary = "Exchange cards for poker points, then play for the last trick."
        super().__init__("Trick table", summary, lesson, after)
        self._open()

    def play(self, action: object) -> None:
        """Move for the person whose turn it is."""
        with self._updating():
            self._round_on_show = self._game.round
            self._carry_on()
            self._move(action)

    def new_game(self) -> None:
        with self._updating():
            self._do_new_game("")

    def _begin(self, game: tricks.Game) -> None:
        self._game, self._round_on_show = game, game.round
        self._seat: int | None = None if self._is_two_people else 0
        """Whose cards are on the screen. None between two people's turns."""
        self._fresh: set[Card] = set()
        self._is_reviewing = False
        self._position_changed()

    def _resumed(self) -> None:
        """Whoever is at the screen now may not be the one whose cards were on it."""
        self._seat = None if self._is_two_people else 0
        self._refused = ""
        super()._resumed()

    def _position_changed(self) -> None:
        super()._position_changed()
        self._marked: set[Card] = set()
        self._refused = ""

    @property
    def _is_between_rounds(self) -> bool:
        return self._round_on_show < self._game.round or self._game.is_over

    @property
    def _is_my_move(self) -> bool:
        return self._seat == self._game.turn and not self._is_between_rounds

    def _do_mark(self, value: str) -> None:
        ticket, code = value.split()
        if ticket == self._ticket:
            self._marked ^= set(parse(code))
            if coaching := self._advice():
                self._say(coaching[self._marked])

    def _do_exchange(self, ticket: str) -> None:
        if ticket == self._ticket:
            self._move(Cards(self._marked))

    def _do_move(self, value: str) -> None:
        try:
            super()._do_move(value)
        except IllegalAction as error:
            self._refused = str(error)
            self._say(error)

    def _move(self, action: object) -> None:
        game, mover = self._game, self._game.turn or 0
        before = game.view(mover).hand
        self._person_plays(action)
        self._say_latest()
        has_drawn = isinstance(game.last_events[0], Exchanged)
        self._fresh = set(game.view(mover).hand) - set(before) if has_drawn else set()
        if self._fresh:
            self._say(f"You drew {', '.join(card.name for card in sorted(self._fresh))}.")
        if self._is_two_people and game.turn != mover and not has_drawn:
            self._seat = None
        self._resume()

    def _say_latest(self) -> None:
        self._say(" ".join(map(str, self._latest_events())))

    def _play_on(self) -> Steps:
        game = self._game
        while not self._is_two_people and game.turn == 1 and not self._is_between_rounds:
            is_news = any(isinstance(e, Compared | Hung | TrickWon) for e in game.last_events)
            if pause := SPEEDS[self._speed] * (READING_SECONDS if is_news else THINKING_SECONDS):
                yield pause
            if not self._bot_plays():
                return
            self._say_latest()

    def _do_next_round(self, _: str) -> None:
        if self._round_on_show < self._game.round:
            self._begin(self._game)
            self._say(" ".join(map(str, self._on_show().events)))
            self._resume()

    def _do_show(self, whose: str) -> None:
        self._seat = self._game.turn if whose and not self._is_between_rounds else None
        self._fresh = set()

    def _do_undo(self, _: str) -> None:
        self._animation.stop()
        game = self._game
        while game.moves_made:
            game.undo()
            if game.turn == 0 or self._is_two_people:
                break
        self._begin(game)
        self._say("The move is taken back.")
        self._resume()

    def _restart(self, rules: tricks.Rules, is_two_people: bool) -> None:
        self._put_aside()
        self._is_two_people, players = is_two_people, self._game.players
        self._begin(tricks.Game(players, rules, next_seed(self._rng), scores=self._scores))
        self._say(f"New game. {in_force(rules)} {self._game.log[0]}")
        self._resume()

    def _do_new_game(self, _: str) -> None:
        self._restart(self._game.rules, self._is_two_people)

    def _do_setting(self, value: str, name: str) -> None:
        if self._next_rules:
            self._next_rules.change(name, value)

    def _do_apply(self, _: str) -> None:
        if self._next_rules:
            self._restart(self._next_rules.applied_to(self._game.rules), self._is_two_people)

    def _do_rename(self, name: str, place: str) -> None:
        self._game = self._game.renamed(int(place), name)
        self._resume()

    def _do_rival(self, rival: str) -> None:
        self.bot = None if rival == PERSON else rival

    @property
    def _bot(self) -> str | Bot | None:
        return None if self._is_two_people else self._rivals.given

    @_bot.setter
    def _bot(self, rival: str | Bot | None) -> None:
        """A bot takes over the match. A person starts afresh, or would see the bot's cards."""
        if rival is None:
            self._restart(self._game.rules, is_two_people=True)
            return
        self._rivals.choose(rival)
        if self._is_two_people:
            self._put_aside(f"The computer has taken {as_owner(self._game.players[1])} seat.")
            self._is_two_people, self._marked, self._fresh = False, set(), set()
            self._resumed()
        self._resume()

    def _do_review(self, is_on: str) -> None:
        self._is_reviewing, self._refused = bool(is_on) and self._is_between_rounds, ""
        if self._is_reviewing:
            self._go_to(walk_through(self._game, self._round_on_show))

    def _on_show(self) -> PublicRound:
        return PublicRound.of(self._game.players, self._game.log, self._round_on_show)

    def _latest_events(self) -> list[Event]:
        """Leaving out whatever belongs to a round that is not the one on show."""
        on_show = set(map(id, self._on_show().events))
        return [event for event in self._game.last_events if id(event) in on_show]

    def _ask_coach(self, seed: int) -> Coaching:
        return tricks.coach(self._game.view(self._seat or 0), seed)

    def _near_side(self) -> tuple[str, Markup, Markup]:
        """What to do next, the cards to do it with, and the buttons."""
        game, name = self._game, self._game.players[self._game.turn or 0]
        if self._is_between_rounds:
            onward = ("New Game", "new_game") if game.is_over else ("Next round", "next_round")
            # It takes the focus, so that one Enter too many cannot clear the round away.
            review = button("Step through it", "review", 1, data_refocus=True)
            return "", held([]), join(review, button(*onward, primary=True))
        if self._seat is None:
            cards = held([backs(self._on_show().cards_left(game.turn or 0))])
            show = button(f"Show {as_owner(name)} cards", "show", 1, primary=True, data_once=True)
            return f"It is {as_owner(name)} turn. No peeking.", cards, show
        view = game.view(self._seat)
        cards = own_cards(view, self._ticket, self._marked, self._fresh, self._advice())
        if self._ticket:
            return prompt(view), cards, move_buttons(view, self._ticket, Cards(self._marked))
        if self._is_two_people:
            return "", cards, button("Hide my cards", "show", primary=True, data_once=True)
        return "" if self._fault else f"{name} is thinking…", cards, Markup()

    def _baize(self, shown: PublicRound) -> Markup:
        task, cards, buttons = self._near_side()
        near = self._game.turn if self._seat is None else self._seat
        news = " ".join(map(str, shown.news(self._latest_events())))
        if self._game.is_over:
            task = f"★ {self._game.log[-1]}"
        words = self._refused or join(news, " ", tag("strong", task))
        return tag(
            "div",
            shown.far_seat(1 - (near or 0)),
            shown.middle(self._game.rules),
            patter(words, is_warning=bool(self._refused)),
            seat("", cards, tag("div", shown.badges(near or 0), cls="ct-badges"), row(buttons)),
            cls="ct-baize is-wide",
        )

    def _draw(self) -> Markup:
        game, shown = self._game, self._on_show()
        track = score_track(game.players, shown.scores, game.rules)
        if self._is_reviewing:
            panel = (
                row(*self._step_buttons()),
                row(button("Start again", "review", 1), button("Back to the match", "review")),
                self._comment() and callout(with_cards(self._comment())),
                tag("small", "Click a card to try it. The match itself does not change."),
            )
            side = tag("div", panel, cls="ct-panel is-narrow")
            return join(track, tag("div", self._board(), side, cls="ct-pair"))
        rivals = {**self._rivals.labels, PERSON: "A person"}
        chosen = PERSON if self._is_two_people else self._rivals.chosen
        coach = self._has_coach and coach_says(self._advice(), self._marked)
        side = tag("div", shown.story(in_force(game.rules)), coach, cls="ct-panel is-narrow")
        house_rules = self._next_rules and self._next_rules.drawer(game.rules)
        return join(
            track,
            tag("div", self._baize(shown), side, cls="ct-pair"),
            self._foot(
                button("Undo", "undo", enabled=game.moves_made > 0),
                button("New Game", "new_game"),
                select("Opponent", "rival", rivals, chosen),
                drawer=(house_rules, names_drawer(game.players)),
            ),
        )
