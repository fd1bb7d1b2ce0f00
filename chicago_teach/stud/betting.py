"""One street of fixed-limit betting. It knows chips and seats, and nothing of cards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from chicago_teach.base.inputs import listed
from chicago_teach.stud.rules import FIRST_STREET, Rules

ACTIONS = ("bring-in", "complete", "check", "bet", "call", "raise", "fold")
RAISES = ("complete", "bet", "raise")


@dataclass(frozen=True)
class Betting:
    rules: Rules
    street: int
    stacks: tuple[int, ...]
    live: tuple[int, ...]
    """The seats that have not folded."""
    bets: tuple[int, ...]
    """On this street."""
    waiting: tuple[int, ...] = ()
    """Who has yet to answer the price, in order."""
    price: int = 0
    last_full: int = 0
    """The price that the last full bet made. A short all-in lifts the price but not this."""
    full_bets: int = 0
    acted: frozenset[int] = frozenset()
    """Since the last full bet."""

    @property
    def turn(self) -> int | None:
        if not self.waiting or len(self.live) < 2:
            return None
        seat = self.waiting[0]
        has_rival = any(self.stacks[other] for other in self.live if other != seat)
        return seat if has_rival or self.bets[seat] < self.price else None

    @property
    def is_bring_in(self) -> bool:
        return self.street == FIRST_STREET and not self.price

    @property
    def raise_word(self) -> str:
        if self.street == FIRST_STREET and not self.full_bets:
            return "complete"
        return "raise" if self.price else "bet"

    @property
    def costs(self) -> dict[str, int]:
        """Each legal action, and the chips that it takes."""
        if (seat := self.turn) is None:
            return {}
        stack, bet = self.stacks[seat], self.bets[seat]
        if self.is_bring_in:
            costs = {"bring-in": min(self.rules.bring_in, stack)}
        else:
            costs = {"call" if bet < self.price else "check": min(self.price - bet, stack)}
        if not self._bar_to_raising(seat):
            costs[self.raise_word] = min(self._next_full - bet, stack)
        return costs if self.is_bring_in else {**costs, "fold": 0}

    def refusal(self, action: str) -> str:
        """Why an action is not among the `costs`."""
        seat = self.waiting[0]
        if action in RAISES and (bar := self._bar_to_raising(seat)):
            reason = bar
        elif self.is_bring_in:
            reason = "The betting must open with the bring-in."
        elif action == "bring-in":
            reason = "The bring-in comes only once, to open third street."
        elif self.price > self.bets[seat]:
            reason = f"There is a bet of {self.price:,} to meet."
        else:
            reason = "Nobody has bet yet."
        return f"You cannot {action} now. {reason} Say {listed(map(_quoted, self.costs), 'or')}."

    def after(self, action: str, cost: int) -> "Betting":
        seat, waiting = self.waiting[0], self.waiting[1:]
        if action == "fold":
            return replace(self, live=tuple(s for s in self.live if s != seat), waiting=waiting)
        stacks, bets = added(self.stacks, seat, -cost), added(self.bets, seat, cost)
        price = max(self.price, bets[seat], self.rules.bring_in * self.is_bring_in)
        if price > self.price:
            waiting = tuple(s for s in clockwise(self.live, seat) if stacks[s] and s != seat)
        last_full, full_bets, acted = self.last_full, self.full_bets, self.acted | {seat}
        if price > self.price and self._is_full(price):
            last_full, full_bets, acted = price, full_bets + 1, frozenset({seat})
        table = self.rules, self.street, stacks, self.live
        return Betting(*table, bets, waiting, price, last_full, full_bets, acted)

    @property
    def _next_full(self) -> int:
        return self.last_full + self.rules.bet_size(self.street)

    def _is_full(self, price: int) -> bool:
        if self.street == FIRST_STREET and price < self.rules.small_bet:
            return False
        return 2 * (price - self.last_full) >= self.rules.bet_size(self.street)

    def _bar_to_raising(self, seat: int) -> str:
        price = self.rules.bring_in if self.is_bring_in else self.price
        if self.full_bets >= self.rules.max_bets:
            return f"A street allows only {self.rules.max_bets} bets, and they have been made."
        if price >= self._next_full:
            return "The bring-in is already a full bet."
        if self.bets[seat] + self.stacks[seat] <= price:
            return "You have no chips beyond the price."
        if seat in self.acted:
            return "You have acted already, and a short all-in does not reopen the betting."
        if all(self.bets[s] + self.stacks[s] <= price for s in self.live if s != seat):
            return "No opponent has the chips to put in more."
        return ""


def open_street(
    rules: Rules, street: int, stacks: tuple[int, ...], live: tuple[int, ...], opener: int
) -> Betting:
    """If the opener is all-in, the duty passes clockwise."""
    waiting = tuple(seat for seat in clockwise(live, opener) if stacks[seat])
    return Betting(rules, street, stacks, live, (0,) * len(stacks), waiting)


def clockwise(seats: Sequence[int], first: int) -> tuple[int, ...]:
    start = seats.index(first)
    return (*seats[start:], *seats[:start])


def added(chips: tuple[int, ...], seat: int, amount: int) -> tuple[int, ...]:
    return (*chips[:seat], chips[seat] + amount, *chips[seat + 1 :])


def _quoted(action: str) -> str:
    return f'"{action}"'
