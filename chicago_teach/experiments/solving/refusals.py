"""Why there is no exact answer, in terms of the student's own lines and variables."""

from chicago_teach.base.student_code import their_lines
from chicago_teach.experiments.solving.graph import Graph
from chicago_teach.experiments.solving.pieces import Stop
from chicago_teach.experiments.solving.program import Routine
from chicago_teach.experiments.solving.values import Changed
from chicago_teach.experiments.solving.work import RunsOn

TRY_BOUNDS = "Ask .bounds(event) for proven limits on a chance."
NO_MEAN = (
    "its results go on for ever. For an exact mean, keep a whole number such as `rolls += 1`, end "
    "with `return rolls`, and leave out any `luck.given`."
)
DISAGREES = "the answer that was worked out does not agree with a simulation, so it is held back."


def not_understood(why: BaseException | None = None) -> str:
    where = str(why or "")
    if isinstance(why, Changed) and why.args[0] and isinstance(why.args[0], str):
        return f"it changes `{where}`, which is made outside it. Make that inside the function."
    if isinstance(why, Changed):
        return "a helper changes a list that it is given. Have it return a new list."
    if isinstance(why, RunsOn) and (lines := their_lines(why)):
        return f"it goes on for a long time without any luck, at {lines[-1]}. Can that loop end?"
    if not where:
        return (
            "it has too many branches to follow one by one. More can be solved if it is written "
            "in a cell or a file, with numbers, text and lists that it makes for itself."
        )
    return (
        f"it has too many branches to follow one by one, and no short cut gets past {where}. "
        "Write that with only numbers, text, lists and plain functions, and take all chance "
        "from `luck`."
    )


def too_many_branches(stop: Stop) -> str:
    return (
        f"there are too many ways for luck to fall at {_line(stop)}. Take fewer things at once, "
        "or ask less about each, such as only a card's suit."
    )


def too_many_states(graph: Graph) -> str:
    stop, name, example, is_growing = graph.busiest()
    if not name:
        return f"there are too many ways to go through {_line(stop)}. Try smaller numbers."
    if isinstance(example, list | tuple | str) and is_growing:
        return (
            f"{_shown(name, 'the list')} remembers the whole history, at {_line(stop)}. Keep only "
            "what the rule needs, such as a count, or the last three with [-3:]."
        )
    return _too_many_values(
        _shown(name, "the list" if type(example) is list else "the total"), stop
    )


def too_many_totals(graph: Graph) -> str:
    return _too_many_values(_shown(graph.routine.counter, "the total"), graph.busiest()[0])


def _too_many_values(shown: str, stop: Stop) -> str:
    return (
        f"{shown} can have too many different values, at {_line(stop)}. Try smaller numbers, or "
        "put a limit on it."
    )


def never_repeats(graph: Graph) -> str:
    return f"{too_many_states(graph)} {TRY_BOUNDS}"


def counts_for_ever(graph: Graph, is_trial: bool) -> str:
    name = graph.routine.counter.partition(".")[0]
    where = "" if is_trial else f" in `{graph.routine.function.origin.co_name}`"
    return (
        f"`{name}`{where} can grow for ever, so the results cannot all be listed. Ask for .mean(), "
        "or ask .bounds(event) for proven limits on a chance."
    )


def never_ends(graph: Graph) -> str:
    looped = [stop for stop in graph.routine.stops if stop.is_in_while] or graph.routine.stops
    return f"some trials never end, but go round for ever at {_line(looped[-1])}. Check that loop."


def calls_itself(routine: Routine) -> str:
    name = routine.function.origin.co_name
    return f"`{name}` can call itself for ever. Write it with a `while` loop. {TRY_BOUNDS}"


def _shown(name: str, if_ours: str) -> str:
    return if_ours if name.startswith(".") else f"`{name.partition('.')[0]}`"


def _line(stop: Stop) -> str:
    return str(stop.pieces.function.line(stop.statement))
