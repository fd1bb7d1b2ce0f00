"""An experiment's branches as a tree, folded so that it fits on a page."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Any

from chicago_teach.base.inputs import listed
from chicago_teach.base.numerals import counted
from chicago_teach.cards import Card
from chicago_teach.cards.card import RANK_WORDS
from chicago_teach.experiments.branches import LEFT_OUT
from chicago_teach.experiments.experiment import Experiment
from chicago_teach.experiments.paths import GOES_ON, finding_paths
from chicago_teach.experiments.solving.work import Work, finish

MOST_ROWS = 12


@dataclass(eq=False)
class Node:
    """`chance` is that of the step that leads here. A node with no children has a `result`."""

    label: Any
    chance: Fraction
    children: list["Node"] = field(default_factory=list)
    result: Any = None
    out_of: int = 1
    """The bottom of its chance, before any cancelling."""
    is_bundle: bool = False
    """It only stands for some of its parent's branches, to save rows."""

    @cached_property
    def results(self) -> dict[Any, Fraction]:
        """The chance of each, from here on."""
        if not self.children:
            return {self.result: Fraction(1)}
        chances: dict[Any, Fraction] = defaultdict(Fraction)
        for child in self.children:
            for result, chance in child.results.items():
                chances[result] += child.chance * chance
        return chances

    @cached_property
    def future(self) -> Hashable:
        """The same for two nodes from which things go on in the same way, whatever the labels."""
        if len(self.results) == 1:
            return ("ends", *self.results)
        shares: dict[Hashable, Fraction] = defaultdict(Fraction)
        for child in self.children:
            shares[child.future] += child.chance
        return frozenset(shares.items())

    @property
    def endings(self) -> list[Any]:
        """The results of the paths that end, and that count."""
        return [each for each in self.results if each is not LEFT_OUT and each is not GOES_ON]

    @property
    def is_cut(self) -> bool:
        return GOES_ON in self.results

    def chance_of(self, event: Callable[[Any], object]) -> Fraction:
        return sum((self.results[result] for result in self.endings if event(result)), Fraction(0))


Way = tuple[Node, ...]
"""The nodes from the root to one of them."""


def tree_of(experiment: Experiment) -> Node:
    return finish(growing_tree(experiment))


def growing_tree(experiment: Experiment) -> Work[Node]:
    """Branches that lead to the same things are joined, but only if the whole would not fit."""
    paths = yield from finding_paths(experiment)
    root = Node("", Fraction(1))
    before: tuple[Any, ...] = ()
    for number, (steps, result) in enumerate(paths, start=1):
        node, is_shared = root, True
        for depth, step in enumerate(steps):
            # They come in order, so a branch can share its beginning only with the one before.
            could_share = is_shared and depth < min(len(before), len(steps) - 1)
            is_shared = could_share and before[depth].place == step.place
            if not is_shared:
                node.children.append(Node(step.label, step.chance, out_of=step.out_of))
            node = node.children[-1]
        node.result, before = result, steps
        if number % 1000 == 0:
            yield
    for child in root.children[:: 1 + len(root.children) // 100] if len(paths) > 3000 else ():
        _ = child.future  # Most of the work of joining, done in parts.
        yield
    is_plain = len(paths) <= MOST_ROWS or not root.endings
    return root if is_plain else _joined([(root,)], "", root.chance) or root


def _joined(alike: list[Way], label: str, chance: Fraction) -> Node | None:
    """One node in place of some that go on alike. None if its branches would have no good names."""
    first = alike[0][-1]
    if len(first.results) == 1:
        return Node(label, chance, result=next(iter(first.results)), out_of=first.out_of)
    groups: dict[Hashable, list[Way]] = defaultdict(list)
    for way in alike:
        for child in way[-1].children:
            groups[child.future].append((*way, child))
    if not (names := _names_for(list(groups.values()), first)):
        return None
    children: list[Node] = []
    for group, name in zip(groups.values(), names, strict=True):
        share = sum((way[-1].chance for way in group if way[-2] is first), Fraction(0))
        if joined := _joined(group, name, share):
            children.append(joined)
        elif len(alike) > 1:
            return None
        else:
            apart = (_joined([way], str(way[-1].label), way[-1].chance) for way in group)
            children += filter(None, apart)
    if len(children) > len(groups):
        places = {str(child.label): place for place, child in enumerate(first.children)}
        children.sort(key=lambda child: places.get(child.label, len(places)))
    return Node(label, chance, children, out_of=first.out_of)


def _names_for(groups: list[list[Way]], first: Node) -> list[str]:
    labels = [
        list({repr(way[-1].label): way[-1].label for way in each}.values()) for each in groups
    ]
    if len({repr(label) for each in labels for label in each}) == sum(map(len, labels)):
        rest, largest = "any" if len(groups) == 1 else "other", max(labels, key=len)
        return [
            _name_for(each) or (rest if each is largest else f"{each[0]} or {len(each) - 1} more")
            for each in labels
        ]
    # Which labels lead where depends on an earlier step, as it does for a double.
    repeats = [{way[-1].label in [n.label for n in way[1:-1]] for way in each} for each in groups]
    if repeats in ([{True}, {False}], [{False}, {True}]):
        return ["a repeat" if True in each else "new" for each in repeats]
    # Listing every card would make a tree too tall to be of use.
    ways = [counted(sum(way[-2] is first for way in each), "way") for each in groups]
    return ways if len(first.children) > MOST_ROWS and len(set(ways)) == len(ways) else []


def _name_for(labels: list[Any]) -> str:
    if all(isinstance(label, Card) for label in labels) and len(labels) > 3:
        if len({card.rank for card in labels}) == 1:
            return RANK_WORDS[labels[0].rank]
        if len(labels) == 13 and len({card.suit for card in labels}) == 1:
            return str(labels[0].suit[:-1])
    if all(type(label) is int for label in labels):
        labels = sorted(labels)
        if len(labels) > 2 and labels[-1] - labels[0] == len(labels) - 1:
            return f"{labels[0]} to {labels[-1]}"
    words = listed(labels, "or")
    return words if len(labels) == 1 or len(words) <= 12 else ""
