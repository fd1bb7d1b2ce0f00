import ast
import json
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache
from math import prod

import pytest

import chicago_teach as ct
from chicago_teach import InputError
from chicago_teach.experiments.luck import RealLuck, Rejected
from chicago_teach.experiments.models import stored
from chicago_teach.experiments.models.arguments import model_of
from chicago_teach.experiments.models.devices import Device
from chicago_teach.experiments.models.drafts import Draft, edited
from chicago_teach.experiments.models.examples import EXAMPLES, PLAIN
from chicago_teach.experiments.models.model import Measure, Scope, Sign, Stage, Stop
from chicago_teach.experiments.models.playing import draws_a_result, play
from chicago_teach.experiments.models.python import THE_REST, code_of, experiment_of
from chicago_teach.experiments.models.words import sentence
from tests.experiments.models import AWKWARD, drafts

OWN_NAMES = {
    *("luck", "bag", "spinner", "coin", "pack", "first", "second", "both", "last", "_"),
    *("counter", "spin", "roll", "flip", "card", "counters", "spins", "rolls", "flips", "cards"),
    *("count", "other", "another", "total", "seen"),
    *("range", "sum", "max", "min", "len", "set", "tuple", "sorted", "int", "str"),
}


@cache
def generated():
    """Wherever some walks lead, and there with each thing that could be recorded."""
    found = dict.fromkeys(draft.model for seed in range(24) for draft in drafts(seed, 25))
    three_ways = built("0.branch", "3.if=if", "3.kind=die", model=EXAMPLES["test"].model)
    for model in [*found, three_ways]:
        for measure in model.view(model.record).measures(to_compare=False):
            found[built(f"record.measure={measure}", model=model)] = None
    return list(found)


def built(*edits, model=PLAIN):
    """Each edit is a button's name, or another control's name and its value."""
    draft = Draft(model)
    for edit in edits:
        name, _, value = edit.partition("=")
        draft = edited(draft, value, name) if "=" in edit else edited(draft, name, "")
    return draft.require_whole()


def exact(model):
    return dict(experiment_of(model).exact())


def pasted(model):
    names = {}
    exec(code_of(model), names)  # noqa: S102
    return names["trial"]


class Scripted(RealLuck):
    """Gives the draws of a trial that has been played, and notes the chances that each had."""

    def __init__(self, draws):
        super().__init__(0)
        self.draws, self.offers = list(draws), []

    def pick(self, things):
        self.offers.append(+Counter(things))
        drawn = self.draws.pop(0)
        return drawn if drawn in things else THE_REST

    def roll(self, sides=6):
        return self.pick(range(1, sides + 1))

    def draw(self, things, count):
        left, drawn = Counter(things), []
        for _ in range(count):
            drawn.append(self.pick(left))
            left[drawn[-1]] -= 1
        return tuple(drawn)


def test_the_dice_games_own_round():
    assert exact(EXAMPLES["dice"].model)[True] == ct.dice.totals()[7] == Fraction(1, 6)


def test_two_counters():
    chances = {0: Fraction(3, 28), 1: Fraction(15, 28), 2: Fraction(10, 28)}
    assert exact(EXAMPLES["counters"].model) == chances


def test_the_medical_test():
    # Of 2,000 people, 18 of the 20 who are ill test positive, and 99 of the 1,980 who are well.
    assert exact(EXAMPLES["test"].model)["ill"] == Fraction(18, 18 + 99)


def test_the_generated_models_reach_every_kind_of_part():
    stages = [stage for model in generated() for stage in model.stages]
    readings = [each for model in generated() for each in (model.record, model.given) if each]
    assert {stage.stop for stage in stages} == set(Stop)
    assert {stage.stop for stage in stages if not stage.replace} >= {Stop.AFTER, Stop.EACH}
    assert len({stage.device.kind for stage in stages}) == 6
    assert {each.measure for each in readings} == set(Measure)
    assert {each.scope for each in readings} == set(Scope)
    assert {each.sign for each in readings} == {None, *Sign}
    assert {len(model.cases) for model in generated()} == {0, 1, 2, 3}


def test_the_python_does_what_a_watched_trial_does_draw_for_draw():
    for model in generated():
        trial = pasted(model)
        for seed in range(3):
            watched = play(model, RealLuck(seed))
            mine, its = (Scripted(watched.first + watched.second) for _ in range(2))
            play(model, mine)
            try:
                result = repr(trial(its))
            except Rejected:
                result = None
            assert result == (repr(watched.result) if watched.counts else None), code_of(model)
            assert not its.draws
            for offered, held in zip(its.offers, mine.offers, strict=True):
                lumped = Counter(each if each in offered else THE_REST for each in held.elements())
                assert offered == lumped, code_of(model)


def test_the_experiment_has_the_exact_answer_of_a_watched_trial_and_of_the_python():
    def is_small(model):
        sizes = (len(stage.device.amounts) ** stage.number for stage in model.stages)
        can_count = any(play(model, RealLuck(seed)).counts for seed in range(10))
        return not model.first.waits and prod(sizes) <= 200 and can_count

    small = list(filter(is_small, generated()[::10]))
    assert len(small) > 30
    for model in small:

        def watched(luck, model=model):
            trial = play(model, luck)
            luck.given(trial.counts)
            return trial.result

        wanted = ct.Experiment(watched).exact()
        assert experiment_of(model).exact() == wanted == ct.Experiment(pasted(model)).exact()


def test_labels_reach_the_python_only_as_literals():
    awkward = [model_of([label, "b"], draws=2, count=label) for label in AWKWARD]
    for label, model in zip(AWKWARD, awkward, strict=True):
        assert exact(model)[2] == Fraction(1, 4)
        assert set(exact(model_of([label, "b"]))) == {label, "b"}
    for model in [*awkward, *generated()]:
        nodes = list(ast.walk(ast.parse(code_of(model))))
        texts = {n.value for n in nodes if isinstance(n, ast.Constant) and type(n.value) is str}
        assert texts - {THE_REST} <= {
            label for stage in model.stages for label in stage.device.amounts
        }
        assert {node.id for node in nodes if isinstance(node, ast.Name)} <= OWN_NAMES


def test_the_python_is_as_a_student_would_write_it():
    assert code_of(EXAMPLES["test"].model).splitlines() == [
        "def trial(luck):",
        '    spinner = {"ill": 1, "well": 99}',
        "    first = luck.pick(spinner)",
        '    if first == "ill":',
        '        spinner = {"positive": 9, "negative": 1}',
        "        second = luck.pick(spinner)",
        "    else:",
        '        spinner = {"positive": 1, "negative": 19}',
        "        second = luck.pick(spinner)",
        '    luck.given(second == "positive")',
        "    return first",
    ]


def test_a_second_throw_after_a_miss():
    edits = "0.branch", "1.if=if", "1.sign=!=", "1.size=7", "record.scope=last"
    model = built(*edits, model=EXAMPLES["dice"].model)
    assert sentence(model) == (
        "Roll a die twice. If the total is not 7, roll a die twice. "
        "Record whether the total in the last stage is 7."
    )
    assert exact(model)[True] == Fraction(11, 36)


def test_two_different_dice():
    model = built("0.kind=die", "0.branch", "1.sides=4", "record.measure=total")
    assert experiment_of(model).exact() == ct.die(6).plus(ct.die(4))


def test_waiting_for_a_counter_that_is_kept_out():
    model = model_of({"red": 1, "blue": 3}, until="red", replace=False)
    assert exact(model) == dict.fromkeys(range(1, 5), Fraction(1, 4))


def test_dealing_until_the_first_ace():
    experiment = experiment_of(model_of(device="ranks", until="ace", replace=False))
    assert experiment.exact()[2] == Fraction(48, 52) * Fraction(4, 51)
    assert experiment.exact().mean() == Fraction(53, 5)


def test_a_new_name_is_followed_by_all_that_spoke_of_the_old():
    model = built("0.name.0=sick", model=EXAMPLES["test"].model)
    assert exact(model)["sick"] == Fraction(2, 13)
    model = built("0.name.1=green", model=model_of(until="blue", count="blue"))
    assert model == model_of({"red": 5, "green": 3}, until="green", count="green")


def test_a_field_that_is_refused_keeps_its_text_until_it_is_mended():
    draft = edited(Draft(PLAIN), "blue", "0.name.0")
    assert draft.model == PLAIN
    assert draft.refused == ("0.name.0", "blue", "There is already one called 'blue'.")
    with pytest.raises(InputError, match="Mend"):
        draft.require_whole()
    assert edited(draft, "red", "0.name.0") == Draft(PLAIN)


def test_a_control_from_an_earlier_drawing_changes_nothing():
    for value, name in (("2.remove", ""), ("3", "0.amount.5"), ("die", "1.kind")):
        assert edited(Draft(PLAIN), value, name).model == PLAIN


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"draws": 9, "replace": False}, "not enough to draw"),
        ({"draws": 101}, "from 1 to 100"),
        ({"device": "die", "replace": False}, "Only counters and cards"),
        ({"count": "green"}, "Nothing here is called 'green'"),
        ({"draws": 2, "record": "total"}, "'total' cannot be recorded"),
        ({"things": {"a": 1, "b": 1000}, "until": "a"}, "too long"),
        ({"things": ["a", "b"], "until": "repeat", "replace": False}, "never happen"),
        ({"things": range(9)}, "from 1 to 8 different"),
        ({"things": {"a": 0.5}}, "whole number"),
        ({"things": ["a\0"]}, "cannot be shown"),
        ({"things": "toy"}, "'toys'"),
        ({"things": "toys", "draws": 2}, "no other arguments"),
        ({"things": ["a"], "device": "coin"}, "Only a bag or a spinner"),
        ({"draws": 2, "until": "red"}, "not both"),
        ({"sides": 6, "draws": 5, "record": "outcome"}, "cannot be recorded"),
        ({"sides": 366}, "from 2 to 365"),
    ],
)
def test_a_model_that_makes_no_sense_is_refused(arguments, words):
    with pytest.raises(InputError, match=words):
        model_of(**arguments)


def test_a_total_that_could_never_be_reached_is_refused():
    for parts in (((0, 1),), ((-1, 1), (2, 1))):
        with pytest.raises(InputError):
            Stage(Device("bag", parts), "total", 5)


def test_a_model_is_stored_whole():
    for model in generated():
        assert stored.loads(stored.dumps(model)) == model


def test_a_model_that_was_stored_by_version_1_opens():
    text = (
        '[1,[["spinner",[["ill",1],["well",99]],0],"after",1,null,true],'
        '["outcome",null,"first",null,null],'
        '[[[["spinner",[["positive",9],["negative",1]],0],"after",1,null,true],'
        '["outcome",null,"all","==","ill"]],'
        '[[["spinner",[["positive",1],["negative",19]],0],"after",1,null,true],null]],'
        '["outcome",null,"last","==","positive"]]'
    )
    assert stored.loads(text) == EXAMPLES["test"].model


def changed(data):
    """With each value in turn put wrong."""
    yield from (None, True, -1, 1e400, 10**40, 2.5, "x\n", "import os", [], {}, [[]], {"a": 1})
    if isinstance(data, list):
        for place, part in enumerate(data):
            yield from ([*data[:place], other, *data[place + 1 :]] for other in changed(part))


@pytest.mark.parametrize("name", ["test", "toys"])
def test_a_damaged_model_is_refused_or_can_be_run(name):
    texts = [*map(json.dumps, changed(json.loads(stored.dumps(EXAMPLES[name].model))))]
    refused = 0
    for text in [*texts, "", "[" * 3000, " " * 5000]:
        try:
            model = stored.loads(text)
        except InputError:
            refused += 1
        else:
            assert play(model, RealLuck(1)).first
            assert "import os" not in code_of(model).replace('"import os"', "")
    assert len(texts) / 2 < refused < len(texts)


def test_a_model_in_which_nothing_counts_is_found_out_quickly():
    model = EXAMPLES["dice"].model
    assert draws_a_result(model) == 2
    assert draws_a_result(replace(model, given=replace(model.record, value=13))) is None
