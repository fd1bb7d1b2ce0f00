import pytest
from hypothesis import given
from hypothesis import strategies as st

from chicago_teach import InputError, cards
from chicago_teach.cards import PACK, Card


@pytest.mark.parametrize(
    "typed",
    [
        *["As Th", "AS 10H", "as,th", "As10h", "AsTh", "A♠ 10♥", "A♤10♡", "A♠\ufe0f 10❤\ufe0f"],
        *[
            "ace of spades, ten of hearts",
            "The Ace of Spades and the 10 of Hearts.",
            "A of ♠ 10 of heart",
        ],
        *["  As;\tTh\r\n", "['As', 'Th']", "\ufeffAs\u00a0Th", "A ♠ T ♥", "\uff21\uff53 Th"],
        ["As", "10h"],
        ("As Th",),
        [Card(14, "spades"), "Th"],
    ],
    ids=ascii,
)
def test_cards_as_people_type_them(typed):
    assert cards.parse(typed) == (Card(14, "spades"), Card(10, "hearts"))


def test_every_card_has_its_id_and_reads_back_in_every_spelling():
    assert [card.id for card in PACK] == list(range(52))
    for card in PACK:
        assert {cards.parse(text) for text in (str(card), card.code, card.name)} == {(card,)}


spellings = st.sampled_from([str, lambda c: c.code, lambda c: c.code.upper(), lambda c: c.name])


@given(
    st.lists(st.tuples(st.sampled_from(PACK), spellings), unique_by=lambda pair: pair[0]),
    st.sampled_from(["", " ", ",", ", "]),
)
def test_no_run_of_cards_is_misread(hand, gap):
    try:
        read = cards.parse(gap.join(spell(card) for card, spell in hand))
    except InputError:
        assert not gap, "Only words run together may be refused."
    else:
        assert read == tuple(card for card, _ in hand)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("As Kd A♠", r"ace of spades \(A♠\) is there twice"),
        *[
            (f"2c {bad} 3c", f"'{bad}' is not a card")
            for bad in ("1h", "11h", "Ax", "A", "♠A", "As-Ks")
        ],
        *[
            (bad, f"'{bad}' is not a card")
            for bad in ("kings", "aces", "tens", "eighth", "ace of spuds")
        ],
        *[(count, "is not a card") for count in ("three hearts", "3 hearts", "a heart", "a club")],
        ("4 seven of clubs", "'4' is not a card"),
        ([7], "7 is not a card"),
        (None, "must be a list"),
    ],
)
def test_errors_name_the_card(typed, cause):
    with pytest.raises(InputError, match=cause):
        cards.parse(typed)


@given(st.text() | st.text("AKQT1092 shdcof♠,."))
def test_any_text_gives_cards_or_a_clear_error(typed):
    try:
        read = cards.parse(typed)
    except InputError as error:
        assert "not a card" in str(error) or "twice" in str(error)
    else:
        assert len(read) <= len(typed)


@pytest.mark.parametrize(("rank", "suit"), [(1, "spades"), (15, "spades"), (5, "s")])
def test_there_is_no_such_card(rank, suit):
    with pytest.raises(InputError, match="A card's"):
        Card(rank, suit)


def test_membership_takes_text():
    assert "A♠" in cards.parse("As Kd")
    assert "ah" not in cards.parse("As Kd")
