"""Edits that would change students' marks, or leave their work with no place."""

from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches

from chicago_teach.base.inputs import listed
from chicago_teach.course.folders import BrokenLesson, Course, Entry
from chicago_teach.publish.building import keys_as_built
from chicago_teach.publish.checks.steps import located
from chicago_teach.publish.keys import Keys, answer_print, is_packaged, keys_of


def risky_edits(course: Course, entry: Entry) -> Iterator[str]:
    """Since the lesson was last built, or else since it was released."""
    with suppress(BrokenLesson):  # That is reported as a flaw.
        before = keys_as_built(course, entry)
        if before is None and entry.slug in course.packaged and not is_packaged(course, entry):
            before = keys_of(course.packaged[entry.slug].content)
        for edit in _differences(before, entry) if before else ():
            yield located(entry, edit)


def _differences(before: Keys, entry: Entry) -> Iterator[str]:
    now = keys_of(entry.content)
    for key, old in before.items():
        if key not in now or now[key].noun != old.noun:
            added = [repr(k) for k in now if k not in before and now[k].noun == old.noun]
            rename = f" If it is now {listed(added, 'or')}, change that back." if added else ""
            yield (
                f"{key}: This key is gone, so any work under it will not count.{rename} Students "
                "never see a key, and all the other words can change."
            )
            continue
        new = now[key]
        added = [option for option in new.options if option not in old.options]
        gone = [option for option in old.options if option not in new.options]
        for option in gone:
            words = next(iter(get_close_matches(option, added, 1, 0)), "New words")
            in_python = f"options={{{option!r}: {words!r}, …}}"
            kept = f"- [ ] {words} {{#{option}}}" if entry.is_markdown else in_python
            yield (
                f"{key}: The option {option!r} is gone, so whoever chose it will have no answer "
                f"that counts. To reword it, keep its key: {kept}."
            )
        is_renamed = old.answer in (answer_print(key, option) for option in gone)
        if old.answer != new.answer and not is_renamed:
            yield f"{key}: Its answer has changed. {_CURES[new.is_python]}"


_CURES = {
    False: "Everyone's answers will be marked again. If it is a new question, give it a new key.",
    True: "Python is never marked again, so old marks stand. To ask afresh, give it a new key.",
}
