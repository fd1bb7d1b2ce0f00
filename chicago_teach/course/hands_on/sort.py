"""Cards to put into groups, or into order."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, count
from typing import Any

from chicago_teach.base.inputs import InputError, as_list, listed, quoted
from chicago_teach.base.numerals import counted
from chicago_teach.course.checking import CORRECT, Feedback, not_yet
from chicago_teach.course.figures import Figure
from chicago_teach.course.hands_on.form import Form, Pieces, in_pairs, stored
from chicago_teach.course.items import Slip
from chicago_teach.pictures.charts.axes import Frame
from chicago_teach.pictures.charts.histogram import Histogram
from chicago_teach.pictures.markup import Markup, classes, div, join, span, symbol, tag
from chicago_teach.pictures.prose import plain

MOST_CARDS, MOST_GROUPS = 12, 4


class _Cards(Form):
    """What both sorts share. A card shows its own words, unless it has one of the `faces`."""

    def __init__(self, cards: Sequence[str], faces: Mapping[str, object] | None) -> None:
        if not 2 <= len(set(cards)) == len(cards) <= MOST_CARDS:
            raise InputError(f"It needs from 2 to {MOST_CARDS} cards, all different.")
        self.cards = list(cards)
        self._faces = {
            self._card(card): face if isinstance(face, str | Histogram) else Figure(face, card)
            for card, face in (faces or {}).items()
        }
        # The order that they are dealt in must be the same every time, and no help.
        deals = (sorted(cards, key=partial(_mixed, number)) for number in count())
        self.dealt: list[str] = next(deal for deal in deals if self._is_shuffled(deal))

    def texts(self) -> list[str]:
        faces = (self._faces.get(card, card) for card in self.cards)
        return [face for face in faces if isinstance(face, str)]

    def _is_shuffled(self, deal: list[str]) -> bool:
        return len(deal) < 3 or deal not in (self.cards, self.cards[::-1])

    def _card(self, given: object) -> str:
        if str(given) not in self.cards:
            raise InputError(f"{quoted(given)} is not one of the cards.")
        return str(given)

    def name_of(self, card: str) -> str:
        face = self._faces.get(card, card)
        return plain(face) if isinstance(face, str) else card

    def _drawn(self, card: str, is_live: bool, mark: Feedback | None) -> Markup:
        face = self._faces.get(card, card)
        if isinstance(face, str):
            inside = span(self.inline(face))
        elif isinstance(face, Histogram):  # Its name takes the place of the axis's title.
            inside = face.chart(Frame(260, 150, left=46), title=card)
        else:
            inside = join(tag("small", card), face.drawn())
        look = classes("ct-sorted", picture=not isinstance(face, str))
        if not is_live:
            is_wrong = mark is not None and mark.status != "correct"
            sign = mark and (symbol("✗", "misplaced") if is_wrong else symbol("✓", "right"))
            return div(classes(look, wrong=is_wrong), inside, sign)
        place = {"data_card": card, "data_key": card, "data_rank": self.dealt.index(card)}
        return tag("button", inside, type="button", cls=look, aria_pressed="false", **place)

    def _scored(self, are_right: Sequence[bool], advice: str = "", slip: str = "") -> Feedback:
        """It says only how many are right. Saying which would leave nothing to think about."""
        right = sum(are_right)
        score = f"{right} of {len(are_right)} {'is' if right == 1 else 'are'} in the right place."
        marks = tuple(CORRECT if each else not_yet("It goes elsewhere.") for each in are_right)
        verdict = CORRECT if all(are_right) else not_yet(f"{score} {advice}".strip(), slip)
        return replace(verdict, marks=marks)


class Sort(_Cards):
    """`answer` gives each card's group. `groups` sets their order, and can add an empty one.

    `wrong` gives what to say to someone who misplaces a card.

    >>> sort = Sort({"A 2": "Even", "A 3": "Odd"})
    >>> sort.mark(sort.read({"A 2": "Odd", "A 3": "Odd"})).parts
    ['incorrect', 'correct']
    """

    kind = "sort"
    direction = "Drag each card to its group, or tap the card and then the group."
    with_a_pencil = "Copy each card into its group."
    by_keyboard = "The arrow keys move a card. Or press Enter on it, and then on its group."

    def __init__(
        self,
        answer: Mapping[Any, Any],
        *,
        groups: Sequence[object] = (),
        faces: Mapping[str, object] | None = None,
        wrong: Mapping[Any, str] | None = None,
    ) -> None:
        if not isinstance(answer, Mapping):
            raise InputError('Give each card its group, as in {"A 2": "Even", "A 3": "Odd"}.')
        self.answer = {str(card): str(group) for card, group in answer.items()}
        named = map(str, as_list(groups, "groups", '["Even", "Odd"]'))
        self.groups = list(dict.fromkeys([*named, *self.answer.values()]))
        if not 2 <= len(self.groups) <= MOST_GROUPS or not all(self.groups):
            raise InputError(f"It needs from 2 to {MOST_GROUPS} groups, each with a name.")
        super().__init__(list(self.answer), faces)
        self.names, self.right = [*self.cards, *self.groups], self.read(self.answer)
        self._wrong = {self._card(card): words for card, words in (wrong or {}).items()}
        self.slips = [
            Slip(f"at:{card}", (stored(self._only_wrong_at(card)),), words)
            for card, words in self._wrong.items()
        ]

    def pieces_of(self, given: Any) -> Iterable[str]:
        if not isinstance(given, Mapping):
            raise InputError(f"Give each card its group, as in {{{self.cards[0]!r}: …}}.")
        return map(str, chain.from_iterable(given.items()))

    def tidy(self, pieces: Pieces) -> Pieces:
        placed = {self._card(card): group for card, group in in_pairs(pieces).items()}
        for group in placed.values():
            if group not in self.groups:
                known = listed(map(repr, self.groups), "or")
                raise InputError(f"A card goes in {known}, not {quoted(group)}.")
        if left := len(self.cards) - len(placed):
            raise InputError(f"Put every card in a group first: {counted(left, 'card')} to go.")
        return tuple(chain.from_iterable(sorted(placed.items())))

    def mark(self, pieces: Pieces) -> Feedback:
        placed = in_pairs(pieces)
        are_right = [placed[card] == group for card, group in self.answer.items()]
        for card, words in self._wrong.items():
            if placed[card] != self.answer[card]:
                return self._scored(are_right, words, f"at:{card}")
        return self._scored(are_right)

    def words(self, pieces: Pieces) -> str:
        placed = in_pairs(pieces)
        return "; ".join(f"{self.name_of(card)}: {plain(placed[card])}" for card in self.cards)

    def remark(self, guessed: Pieces) -> str:
        right = self.mark(guessed).parts.count("correct")
        return f"You had {right} of {len(self.cards)} in the right group."

    def compared(self, guessed: Pieces) -> Markup:
        caption = tag("p", "Here is where they go. A cross marks any that you put elsewhere.")
        return caption + self.picture(self.right, self.mark(guessed).marks if guessed else ())

    def as_python(self, pieces: Pieces) -> object:
        return in_pairs(pieces)

    def texts(self) -> list[str]:
        return [*super().texts(), *self.groups]

    def draw(self, pieces: Pieces, is_live: bool, marks: Sequence[Feedback]) -> Markup:
        placed = {card: group for card, group in in_pairs(pieces).items() if group in self.groups}
        told = dict(zip(self.cards, marks, strict=False))

        def cards(group: str) -> Markup:
            some = (card for card in self.dealt if placed.get(card, "") == group)
            return div("ct-sort-cards", (self._drawn(c, is_live, told.get(c)) for c in some))

        def pile(group: str) -> Markup:
            live = {"type": "button"} if is_live else {}
            name = tag("button" if live else "b", self.inline(group), cls="ct-pile-name", **live)
            about = {"data_group": group, "role": "group", "aria_label": plain(group)}
            return div("ct-sort-group", name, cards(group), **about)

        tray = div(
            "ct-unsorted", cards(""), data_group="", role="group", aria_label="Not sorted yet"
        )
        return join(tray, div("ct-piles", map(pile, self.groups)))

    def _is_shuffled(self, deal: list[str]) -> bool:
        return len(deal) < 3 or deal != self.cards

    def _only_wrong_at(self, card: str) -> Pieces:
        other = next(group for group in self.groups if group != self.answer[card])
        return self.read(self.answer | {card: other})


class Order(_Cards):
    """`answer` lists the cards in order. `ends` names the first place and the last.

    >>> Order(["Flush", "Straight", "Pair"]).mark(("Straight", "Flush", "Pair"))
    Not yet. 1 of 3 is in the right place.
    """

    kind = "order"
    direction = "Drag the cards into order, or tap one and then where it should go."
    with_a_pencil = "Number the cards in order."
    by_keyboard = "The arrow keys move a card. Or press Enter on it, and then on its new place."

    def __init__(
        self,
        answer: Sequence[object],
        *,
        ends: tuple[str, str] = ("First", "Last"),
        faces: Mapping[str, object] | None = None,
    ) -> None:
        super().__init__(list(self.pieces_of(answer)), faces)
        self.names = self.right = tuple(self.cards)
        self.first, self.last = ends

    def pieces_of(self, given: Any) -> Iterable[str]:
        return map(str, as_list(given, "The order", '["First card", "Second card"]'))

    def tidy(self, pieces: Pieces) -> Pieces:
        if sorted(map(self._card, pieces)) != sorted(self.cards):
            raise InputError(f"List each of the {len(self.cards)} cards once.")
        return pieces

    def mark(self, pieces: Pieces) -> Feedback:
        are_right = [card == right for card, right in zip(pieces, self.right, strict=True)]
        is_backwards = len(pieces) > 2 and pieces == self.right[::-1]
        return self._scored(are_right, "Look again at which end is which." * is_backwards)

    def words(self, pieces: Pieces) -> str:
        return "; ".join(map(self.name_of, pieces))

    def remark(self, guessed: Pieces) -> str:
        right = self.mark(guessed).parts.count("correct")
        return f"You had {right} of {len(self.cards)} in the right place."

    def texts(self) -> list[str]:
        return [*super().texts(), self.first, self.last]

    def draw(self, pieces: Pieces, is_live: bool, marks: Sequence[Feedback]) -> Markup:
        order = pieces if sorted(pieces) == sorted(self.cards) else self.dealt
        told = dict(zip(order, marks, strict=False))
        cards = (self._drawn(card, is_live, told.get(card)) for card in order)
        label = f"From {plain(self.first)} to {plain(self.last)}"
        is_long = sum(len(self.name_of(card)) + 6 for card in order) > 130 and not self._faces
        return div(
            classes("ct-line-up", down=is_long, unnumbered=not (is_live or pieces)),
            tag("b", self.inline(self.first)),
            div("ct-sort-cards", cards, role="group", aria_label=label),
            tag("b", self.inline(self.last)),
        )


def _mixed(deal: int, card: str) -> bytes:
    return hashlib.sha256(f"{deal} {card}".encode(errors="replace")).digest()
