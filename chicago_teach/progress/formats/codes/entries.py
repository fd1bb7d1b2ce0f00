"""A version 2 work code's list of items: what goes in it, and how it is spelt.

An entry has the words of only one answer. So a question is entered again for each other answer,
which a corrected lesson may make right, and a reader merges them. 0.2.0 reads only the last.
Version 3 adds one kind of entry, for an answer that was given by hand.
"""

from dataclasses import replace
from itertools import chain, zip_longest
from typing import NamedTuple

from chicago_teach.course.items import Explain, Item, Question
from chicago_teach.course.lesson import Lesson
from chicago_teach.progress.formats.codes import answers
from chicago_teach.progress.formats.codes.answers import BY_HAND, EXPLANATION, GUESS, QUESTION
from chicago_teach.progress.formats.codes.parts import Reader, Writer
from chicago_teach.progress.formats.codes.prints import KEY_BITS, OPTION_BITS, print_of
from chicago_teach.progress.record.progress import EXPLAINED, Progress, Stamped
from chicago_teach.progress.record.work import Work

MOST_SLIPS, MOST_OTHER_ANSWERS = 3, 16


class Entered(NamedTuple):
    key: str
    held: Work | Stamped | None
    """A question's work, a guess, or nothing for an explanation."""
    item: Item | None = None

    @property
    def by_hand(self) -> str:
        """The answer that it carries, if that was given by hand."""
        if isinstance(self.held, Work):
            answer = self.held.tries[-1].answer if self.held.tries else ""
        else:
            answer = self.held.text if self.held else ""
        return answer if answers.is_by_hand(answer) else ""


def entries(record: Progress, content: Lesson) -> tuple[list[Entered], list[Entered]]:
    """Those that always go in; and those that do while there is room, most wanted first."""
    always, strays, others = list[Entered](), list[Entered](), []
    items = {item.key: item for item in content.items}
    for key, guess in sorted(record.guesses.items()):
        is_asked = key in items and not isinstance(items[key], Question | Explain)
        (always if is_asked else strays).append(Entered(key, guess, items.get(key)))
    for key in sorted(record.explained):
        (always if isinstance(items.get(key), Explain) else strays).append(Entered(key, None))
    for key, work in sorted(record.questions.items()):
        question = item if isinstance(item := items.get(key), Question) else None
        needed, spare = _split(work, question)
        (always if question else strays).extend(Entered(key, each, question) for each in needed)
        others.append([Entered(key, each, question) for each in spare])
    in_turn = list(filter(None, chain.from_iterable(zip_longest(*others))))
    return always, strays + in_turn[:MOST_OTHER_ANSWERS]


def _split(work: Work, question: Question | None) -> tuple[list[Work], list[Work]]:
    """What gives the mark, with the main entry last; and each other answer by itself."""
    if not work.tries:
        return [work], []
    now = {each: each.marked(question) if question else each for each in work.tries}
    last = next((each for each in work.tries if now[each].is_correct), work.tries[-1])
    before = work.tries[: work.tries.index(last) + 1]
    wrong = [each for each in before if not each.is_correct]
    firsts = {each.slip: each for each in reversed(wrong) if each.slip != wrong[-1].slip}
    kept = {*sorted(firsts.values())[: MOST_SLIPS - 1], *wrong[-1:], last}
    # Without its words, a mark that has since changed would be believed.
    overturned = [each for each in work.tries if each.is_correct and not now[each].is_correct]
    is_brief = answers.is_short(last.answer) or (question and (question.options or question.form))
    is_told = is_brief or now[last].is_correct != last.is_correct
    told = {last, *overturned[:1]} if is_told else set(overturned[:1])
    main = replace(
        work, tries=tuple(e if e == last and is_told else replace(e, answer="") for e in kept)
    )
    said = {each.answer for each in told} | {""}
    earliest = {each.answer: each for each in reversed(work.tries) if each.answer not in said}
    spare = sorted(earliest.values(), key=lambda each: (not each.is_correct, each))
    return [*(Work((each,)) for each in told - {last}), main], [Work((each,)) for each in spare]


def write(out: Writer, some: list[Entered]) -> None:
    out.count(len(some))
    for entry in some:
        key, held, item = entry
        out.fixed(print_of(key, KEY_BITS), KEY_BITS)
        if held and entry.by_hand:
            out.fixed(BY_HAND, 2)
            answers.pack_pieces(out, entry.by_hand, item)
            out.fixed(isinstance(held, Work), 1)
            if isinstance(held, Work):
                out.work(_ending_with(held, ""), item)
            else:
                out.time(held.at)
        elif isinstance(held, Work):
            out.fixed(QUESTION, 2)
            out.work(held, item)
        elif held is None:
            out.fixed(EXPLANATION, 2)
        else:
            out.fixed(GUESS, 2)
            out.time(held.at)
            out.fixed(print_of(held.text, OPTION_BITS), OPTION_BITS)


def read(source: Reader, record: Progress) -> None:
    def add(key: str, work: Work) -> None:
        record.questions[key] = record.questions[key] | work if key in record.questions else work

    for _ in range(source.count()):
        key, item = answers.unpack_item(source, source.items)
        if (kind := source.fixed(2)) == QUESTION:
            add(key, source.work(item))
        elif kind == GUESS:
            record.guesses[key] = Stamped(source.time(), answers.unpack_option(source, item))
        elif kind == EXPLANATION:
            record.memos[EXPLAINED + key] = Stamped(1, "yes")
        else:
            answer = answers.unpack_pieces(source, item)
            if source.fixed(1):
                add(key, _ending_with(source.work(item), answer))
            else:
                record.guesses[key] = Stamped(source.time(), answer)


def _ending_with(work: Work, answer: str) -> Work:
    last = (replace(each, answer=answer) for each in work.tries[-1:])
    return replace(work, tries=(*work.tries[:-1], *last))
