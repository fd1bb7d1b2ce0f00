"""Set up a showdown, guess who gets what, and see the pots divided."""

from dataclasses import dataclass

from chicago_teach import stud
from chicago_teach.base.inputs import InputError, one_of, quoted, whole_number
from chicago_teach.cards import Card, Category
from chicago_teach.cards.pack import parse_hands
from chicago_teach.pictures.games.pot_layers import pot_layers
from chicago_teach.pictures.markup import Markup, div, join, scrolling, symbol, tag, with_cards
from chicago_teach.stud.rules import read_variant
from chicago_teach.stud.settling import Settlement, settle
from chicago_teach.stud.spades import best_spade, ladder
from chicago_teach.widgets.base import Condition, Result, SetUp, Surface
from chicago_teach.widgets.base.controls import button, menu, row, select
from chicago_teach.widgets.base.traits import tuple_of

NAMES, MOST_CHIPS = ("Ana", "Bo", "Cai", "Dee"), 99_999
HANDS: dict[str, Category | None] = {str(kind).lower(): kind for kind in reversed(Category)}
HANDS["folded"] = None
HEADINGS = ("Player", "Put in", "Hand", "Hole spade", "Guess", "Gets")
TASK = "Type what you think each player gets, then divide. Two hands of one kind tie exactly."


def _read_hand(kind: object) -> str:
    return one_of(str(kind).lower(), "A hand", HANDS)


def _read_chips(chips: object, least: int = 1) -> int:
    if isinstance(chips, str):
        if not (chips.strip().isdecimal() and len(chips) < 20):
            raise InputError(f"Chips are whole numbers, such as 40, not {quoted(chips)}.")
        chips = int(chips)
    most = MOST_CHIPS * (1 if least else len(NAMES))
    return whole_number(chips, "A number of chips", least, most)


@dataclass
class Player:
    put_in: int
    hand: str
    spade: Card | None
    guess: int | None = None


@dataclass
class Splitting:
    rules: stud.Rules
    players: list[Player]
    result: Settlement | None = None
    is_set_by_hand: bool = False

    @property
    def spade(self) -> str | None:
        return self.rules.spade

    def settlement(self) -> Settlement:
        seats = list(enumerate(self.players))
        hands = {seat: kind for seat, p in seats if (kind := HANDS[p.hand]) is not None}
        spades = {seat: player.spade for seat, player in seats}
        put_in = [player.put_in for player in self.players]
        return settle(NAMES[: len(seats)], put_in, hands, spades, self.rules)


class PotSplitter(Surface[Splitting]):
    """For 2 to 4 players. A hand is its kind, such as "flush", or "folded".

    Until `explore` is earned, a student can ask for another showdown, but cannot set one up.

    >>> PotSplitter([10, 50, 50], ["flush", "straight", "pair"], spades=["", "", "4s"]).payouts
    (15, 40, 55)
    """

    _title, _summary = "Pot splitter", "Guess who gets what, then divide the pots."

    _in_order = ("put_in", "hands", "spades")
    put_in = SetUp((20, 60, 60), tuple_of(_read_chips, "The chips", "[10, 50]"))
    hands = SetUp(("flush", "two pair", "pair"), tuple_of(_read_hand, "The hands", '["pair"]'))
    spades = SetUp((), tuple_of(lambda spade: spade, "The spades", '["As", ""]'))
    spade, explore = SetUp[str]("high"), Condition()

    def _fresh(self) -> Splitting:
        rules, count = read_variant(self.spade), len(self.put_in)
        if len(self.hands) != whole_number(count, "The number of players", 2, len(NAMES)):
            raise InputError(f"There are chips for {count} players, but {len(self.hands)} hands.")
        spades = (best_spade(hole, rules) for hole in parse_hands(self.spades, count, 3))
        fresh = Splitting(rules, list(map(Player, self.put_in, self.hands, spades)))
        fresh.settlement()  # Refuses a showdown that cannot be.
        return fresh

    @Result
    def payouts(self) -> tuple[int, ...]:
        """Any bet that nobody matched is included."""
        return self._state.settlement().payouts

    @property
    def _shown(self) -> Settlement | None:
        return None if self._fields.refusals else self._state.result

    def _losing_entries(self) -> None:
        state = self._state
        has_guesses = state.result is None and any(p.guess is not None for p in state.players)
        if state.is_set_by_hand or has_guesses:
            self._offer_undo("The showdown has changed.")

    def _player(self, seat: str) -> Player:
        """To be changed, which puts the answer away."""
        self._state.result = None
        self._state.is_set_by_hand = True
        return self._state.players[int(seat)]

    def _do_put_in(self, text: str, seat: str) -> None:
        self._player(seat).put_in = _read_chips(text)

    def _do_hand(self, kind: str, seat: str) -> None:
        self._player(seat).hand = kind

    def _do_spade(self, code: str, seat: str) -> None:
        spade = next((card for card in ladder(self._state.rules) if card.code == code), None)
        for player in self._state.players:
            player.spade = None if player.spade == spade else player.spade
        self._player(seat).spade = spade

    def _do_guess(self, text: str, seat: str) -> None:
        self._state.players[int(seat)].guess = _read_chips(text, least=0) if text.strip() else None
        self._state.result = None

    def _do_variant(self, spade: str) -> None:
        self._state.rules, self._state.result = read_variant(spade), None

    def _do_players(self, count: str) -> None:
        state = self._state
        if int(count) < len(state.players):
            self._losing_entries()
        extras = (Player(state.players[-1].put_in, "high card", None) for _ in NAMES)
        state.players, state.result = [*state.players, *extras][: int(count)], None

    def _do_random(self, _: str) -> None:
        self._losing_entries()
        rules, count, rng = self._state.rules, len(self._state.players), self._rng
        chips, spades = (10 * rng.integers(1, 9, count)).tolist(), ladder(rules)
        others = [seat for seat in range(count) if seat != chips.index(max(chips))]
        chips[rng.choice(others)] = max(chips)  # So that the biggest bet is matched.
        kinds, places = rng.permutation(Category.FULL_HOUSE + 1), rng.permutation(2 * len(spades))
        players = [
            Player(amount, str(Category(kind)).lower(), spades[at] if at < len(spades) else None)
            for amount, kind, at in zip(chips, kinds, places, strict=False)
        ]
        self._state = Splitting(rules, players)
        self._say("A new showdown is set up.")

    def _do_divide(self, _: str) -> None:
        self._state.result = self._state.settlement()
        self._say(" ".join([self._verdict(self._state.result), *self._state.result.story]))

    def _verdict(self, result: Settlement) -> str:
        pairs = zip(self._state.players, result.payouts, strict=True)
        marks = [player.guess == paid for player, paid in pairs if player.guess is not None]
        return f"You had {sum(marks)} of {len(marks)} right." if marks else "You made no guesses."

    def _set_up_cells(self, seat: int) -> tuple[object, ...]:
        player, name = self._state.players[seat], NAMES[seat]
        if not self._is_earned(self.explore):
            spade = with_cards(str(player.spade or "None"))
            return f"{player.put_in:,}", player.hand.capitalize(), spade
        hands, held = {kind: kind.capitalize() for kind in HANDS}, player.spade
        spades = {"": "None", **{card.code: str(card) for card in ladder(self._state.rules)}}
        return (
            self._fields.number(f"{name} put in", "put_in", seat, player.put_in),
            menu(f"{name}'s hand", "hand", hands, player.hand, str(seat)),
            menu(f"{name}'s spade", "spade", spades, held.code if held else "", str(seat)),
        )

    def _row(self, seat: int) -> Markup:
        guess, name, result = self._state.players[seat].guess, NAMES[seat], self._shown
        tick = result is not None and guess == result.payouts[seat] and symbol(" ✓", " right")
        cells = (
            *self._set_up_cells(seat),
            self._fields.number(f"Your guess for {name}", "guess", seat, guess),
            tag("b", f"{result.payouts[seat]:,}" if result else "?", tick),
        )
        labelled = zip(HEADINGS[1:], cells, strict=True)
        data = (tag("td", cell, data_label=heading) for heading, cell in labelled)
        return tag("tr", tag("th", name, scope="row"), data)

    def _draw(self) -> Markup:
        players, result = self._state.players, self._shown
        head = tag("thead", tag("tr", (tag("th", words, scope="col") for words in HEADINGS)))
        form = tag("table", head, tag("tbody", map(self._row, range(len(players)))), cls="ct-form")
        live = [seat for seat, player in enumerate(players) if result and player.hand != "folded"]
        story = result and [tag("b", self._verdict(result)), *map(with_cards, result.story)]
        lines = tag("ul", (tag("li", line) for line in story or [join(TASK)]))
        layers = pot_layers(NAMES[: len(players)], [player.put_in for player in players], live)
        settings = join(
            select("Players", "players", range(2, len(NAMES) + 1), len(players)),
            select("Game", "variant", {"high": "High", "low": "Low"}, self._state.rules.spade),
        )
        buttons = button("Divide", "divide", primary=True), button("Another", "random")
        return join(
            row(buttons, self._is_earned(self.explore) and settings),
            div("ct-pair", form, not self._fields.refusals and layers),
            scrolling("The pots", lines, cls="ct-story is-short"),
        )
