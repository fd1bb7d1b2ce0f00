"""How every version of the work code spells an item and an answer. No width here may change."""

from collections.abc import Iterable, Iterator, Mapping

from chicago_teach.base.stored import NewerFormat
from chicago_teach.course.folders import Course
from chicago_teach.course.hands_on.form import pieces_in, stored
from chicago_teach.course.items import Item, Question
from chicago_teach.course.lesson import Lesson
from chicago_teach.progress.formats.codes.packing import Packer, Unpacker, fingerprint
from chicago_teach.progress.formats.codes.prints import (
    KEY_BITS,
    OPTION_BITS,
    STAND_INS,
    is_stand_in,
    name_of,
    print_of,
)

ID_BITS = 48
GUESS, QUESTION, EXPLANATION, BY_HAND = range(4)
NOTHING, NUMERAL, OPTION, WORDS = range(4)
SQUEEZED = NOTHING
"""In a piece of a hands-on answer, where nothing is an empty numeral."""
NUMERAL_SIGNS = "0123456789/.,%- "
LONGEST_ANSWER = 24
CHECK_SLIPS = ("", "close", "range")
"""Those that the checker names by itself."""


def unpack_lesson(source: Unpacker, course: Course) -> Lesson:
    slug = _named(source.fixed(KEY_BITS), (entry.slug for entry in course.lessons), KEY_BITS)
    if slug is None:
        raise NewerFormat(
            "It is for a lesson that this course lacks. Open it in the course's own folder, or "
            "update the package."
        )
    return course.find(slug).content


def items_by_print(content: Lesson) -> dict[int, Item]:
    return {fingerprint(item.key, KEY_BITS): item for item in content.items}


def unpack_item(source: Unpacker, items: Mapping[int, Item]) -> tuple[str, Item | None]:
    """Its key, or a stand-in if the lesson lacks it."""
    item = items.get(mark := source.fixed(KEY_BITS))
    return item.key if item else STAND_INS[KEY_BITS].format(mark), item


def unpack_option(source: Unpacker, item: Item | None) -> str:
    return name_of(source.fixed(OPTION_BITS), OPTION_BITS, item.names if item else ())


def unpack_slip(source: Unpacker, item: Item | None) -> str:
    keys = [slip.key for slip in item.slips] if isinstance(item, Question) else []
    return _named(source.fixed(OPTION_BITS), [*keys, *CHECK_SLIPS]) or ""


def is_short(answer: str) -> bool:
    return len(answer.encode(errors="replace")) <= LONGEST_ANSWER


def pack_answer(out: Packer, answer: str, item: Item | None) -> None:
    """An option that is gone is spelt out if it is short, so that the teacher can be told which."""
    options = item.options if item else {}
    if not answer:
        out.fixed(NOTHING, 2)
    elif (
        answer in options or (options and not is_short(answer)) or is_stand_in(answer, OPTION_BITS)
    ):
        out.fixed(OPTION, 2)
        out.fixed(print_of(answer, OPTION_BITS), OPTION_BITS)
    elif set(answer) <= set(NUMERAL_SIGNS):
        out.fixed(NUMERAL, 2)
        _pack_numeral(out, answer)
    else:
        out.fixed(WORDS, 2)
        out.text(answer)


def _pack_numeral(out: Packer, numeral: str) -> None:
    out.count(len(numeral))
    for sign in numeral:
        out.fixed(NUMERAL_SIGNS.index(sign), 4)


def unpack_answer(source: Unpacker, item: Item | None) -> str:
    return _unpack_as(source.fixed(2), source, item)


def _unpack_as(form: int, source: Unpacker, item: Item | None) -> str:
    if form == NUMERAL:
        return "".join(NUMERAL_SIGNS[source.fixed(4)] for _ in range(source.count()))
    if form == OPTION:
        return unpack_option(source, item)
    return source.text() if form == WORDS else ""


def is_by_hand(answer: str) -> bool:
    return bool(pieces := pieces_in(answer)) and stored(pieces) == answer


def pack_pieces(out: Packer, answer: str, item: Item | None) -> None:
    pieces, names = pieces_in(answer), item.names if item else ()
    out.count(len(pieces))
    for piece in pieces:
        is_numeral = set(piece) <= set(NUMERAL_SIGNS)
        # Of two names with one print, the second is spelt out.
        if name_of(mark := print_of(piece, OPTION_BITS), OPTION_BITS, names) == piece:
            out.fixed(OPTION, 2)
            out.fixed(mark, OPTION_BITS)
        elif is_numeral or is_short(piece):
            out.fixed(NUMERAL if is_numeral else WORDS, 2)
            (_pack_numeral if is_numeral else Packer.text)(out, piece)
        else:
            out.fixed(SQUEEZED, 2)
            out.squeezed(piece)


def unpack_pieces(source: Unpacker, item: Item | None) -> str:
    def piece(form: int) -> str:
        return source.squeezed() if form == SQUEEZED else _unpack_as(form, source, item)

    return stored(piece(source.fixed(2)) for _ in range(source.count()))


def lookalikes(keys: Iterable[str], bits: int) -> Iterator[tuple[str, str]]:
    """Each pair of keys that a code could not tell apart."""
    seen: dict[int, str] = {}
    for key in keys:
        if (mark := fingerprint(key, bits)) in seen:
            yield seen[mark], key
        seen[mark] = key


def _named(wanted: int, keys: Iterable[str], bits: int = OPTION_BITS) -> str | None:
    return next((key for key in keys if fingerprint(key, bits) == wanted), None)
