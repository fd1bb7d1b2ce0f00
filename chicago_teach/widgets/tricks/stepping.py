"""What the widgets that step through tricks have in common."""

from dataclasses import dataclass
from typing import TypeVar

from chicago_teach.base.inputs import InputError
from chicago_teach.cards import parse
from chicago_teach.pictures.games.card_faces import backs
from chicago_teach.pictures.games.trick_board import trick_row
from chicago_teach.pictures.markup import Markup, div
from chicago_teach.tricks.position import by_suit, refusal
from chicago_teach.tricks.walkthrough import Walkthrough
from chicago_teach.widgets.base import Surface
from chicago_teach.widgets.base.controls import button
from chicago_teach.widgets.cards.held_cards import (
    badge,
    card_button,
    held,
    patter,
    seat,
    still_card,
)


@dataclass(kw_only=True)
class Walking:
    walk: Walkthrough | None = None
    refused: str = ""


WalkT = TypeVar("WalkT", bound=Walking)


class Stepping(Surface[WalkT]):
    """Shows a walk, with seat 0 at the bottom. A click on a card tries it in place of the next."""

    @property
    def _walk(self) -> Walkthrough:
        if self._state.walk is None:
            raise InputError("There is nothing to step through yet.")
        return self._state.walk

    @property
    def _is_open(self) -> bool:
        return True

    def _go_to(self, walk: Walkthrough) -> None:
        self._state.walk, self._state.refused = walk, ""
        self._say(f"{walk.what_happened} {self._comment()}")

    def _do_step(self, by: str) -> None:
        self._go_to(self._walk.at(self._walk.step + int(by)))

    def _do_try(self, code: str) -> None:
        [card], now = parse(code), self._walk.position
        if card not in now.hands[now.turn]:
            return  # A second click on a card that has just been played.
        if reason := refusal(card, now.hands[now.turn], now.led):
            self._state.refused = reason
            self._say(reason)
        else:
            self._go_to(self._walk.trying(card))

    def _comment(self) -> str:
        return self._walk.assessment

    def _step_buttons(self) -> tuple[Markup, Markup]:
        step, last = self._walk.step, len(self._walk.line)
        back = button("Back", "step", -1, enabled=step > 0)
        return back, button("Next card", "step", 1, primary=True, enabled=step < last)

    def _walk_seat(self, place: int) -> Markup:
        now = self._walk.position
        hand, is_to_play = now.hands[place], now.turn == place and not now.is_over
        faces: object
        if place == 1 and not self._is_open:
            faces = [backs(len(hand))]
        elif is_to_play:
            refusals = {card: refusal(card, hand, now.led) for card in by_suit(hand)}
            faces = [card_button(c, "try", c.code, refusal=why) for c, why in refusals.items()]
        else:
            faces = map(still_card, by_suit(hand))
        turn = is_to_play and badge("to follow" if now.led else "to lead", is_loud=True)
        return seat(self._walk.players[place], held([faces]), turn)

    def _board_beside(self, *panel: object) -> Markup:
        walk, now, refused = self._walk, self._walk.position, self._state.refused
        board = div(
            "ct-baize is-wide ct-walk",
            self._walk_seat(1),
            trick_row(walk.players, now.tricks, now.led, now.leader, len(walk.line) // 2),
            self._walk_seat(0),
            patter(refused or walk.what_happened, is_warning=bool(refused)),
        )
        return div("ct-pair", board, div("ct-panel is-narrow", panel))
