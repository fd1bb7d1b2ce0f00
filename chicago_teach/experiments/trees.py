"""An experiment's branches as a tree, folded so that it fits on a page."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Any

from chicago_teach.base.inputs import listed
from chicago_teach.cards import Card
from chicago_teach.cards.card import RANK_WORDS
from chicago_teach.experiments.branches import LEFT_OUT
from chicago_teach.experiments.experiment import Branch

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

    def chance_of(self, event: Callable[[Any], object]) -> Fraction:
        counted = (result for result in self.results if result is not LEFT_OUT)
        return sum((self.results[result] for result in counted if event(result)), Fraction(0))


def tree_of(branches: Sequence[Branch]) -> Node:
    """Branches that lead to the same things are joined, but only if the whole would not fit."""
    root = Node("", Fraction(1))
    before: tuple[Any, ...] = ()
    for steps, result in branches:
        node, is_shared = root, True
        for depth, step in enumerate(steps):
            # They come in order, so a branch can share its beginning only with the one before.
            could_share = is_shared and depth < min(len(before), len(steps) - 1)
            is_shared = could_share and before[depth].place == step.place
            if not is_shared:
                node.children.append(Node(step.label, step.chance, out_of=step.out_of))
            node = node.children[-1]
        node.result, before = result, steps
    return root if len(branches) <= MOST_ROWS else _joined([root], "", root.chance)


def _joined(alike: list[Node], label: str, chance: Fraction) -> Node:
    first = alike[0]
    if len(first.results) == 1:
        return Node(label, chance, result=next(iter(first.results)), out_of=first.out_of)
    groups: dict[Hashable, list[Node]] = defaultdict(list)
    for node in alike:
        for child in node.children:
            groups[child.future].append(child)
    labels = {key: list({repr(n.label): n.label for n in groups[key]}.values()) for key in groups}
    overlap = max(Counter(repr(each) for names in labels.values() for each in names).values()) > 1
    largest = max(labels, key=lambda future: len(labels[future]))
    children = []
    for future, group in groups.items():
        own = [child for child in first.children if child.future == future]
        ways = f"{len(own)} way{'s' if len(own) > 1 else ''}"
        rest = "any" if len(groups) == 1 else "other" if future == largest else ways
        # Which labels lead where can depend on an earlier step, as it does for a double.
        name = ways if overlap else _name_for(labels[future]) or rest
        children.append(_joined(group, name, sum((child.chance for child in own), Fraction(0))))
    return Node(label, chance, children, out_of=first.out_of)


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
